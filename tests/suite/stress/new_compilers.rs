//! Right programs, and a crash in each language, with the compilers that people have today.
//! `FLOTA_NEW_COMPILERS` is the folder in which `.ci/run` has installed them.

use std::env;

use super::class::java_in_two_files;
use super::{CPP, ERASING, JAVA, PYTHON, SCANNING, changed, submission};
use crate::support::*;

/// Each program is its name, its text, and words that its report must have. `parts` lie beside it.
fn check(tools: &str, options: &str, parts: &[(&str, &str)], programs: &[(&str, String, &str)]) {
    let Ok(root) = env::var("FLOTA_NEW_COMPILERS") else {
        return skip(&format!("{tools}: set FLOTA_NEW_COMPILERS as .ci/run does"));
    };
    let bin = format!("{root}/{tools}/bin");
    let [cc, cxx] = if tools.starts_with("clang") { ["clang", "clang++"] } else { ["gcc", "g++"] };
    assert!(std::path::Path::new(&bin).is_dir(), "{bin}");
    for (name, text, words) in programs {
        let folder =
            parts.iter().fold(Folder::new(), |folder, (name, text)| folder.with(name, text));
        let folder = folder.with(name, text);
        let mut command = command(&format!("stress --time 60 {name}"));
        command.env("PATH", format!("{bin}:{}", env::var("PATH").unwrap())).env("FORCE_COLOR", "1");
        command.env("CC", format!("{bin}/{cc}")).env("CXX", format!("{bin}/{cxx} {options}"));
        command.env("LD_LIBRARY_PATH", format!("{root}/{tools}/lib"));
        let found = run(command.current_dir(&folder.0), "");
        let report = found.stdout.split_whitespace().collect::<Vec<_>>().join(" ");
        assert!(report.contains(words), "{name}: {found:?}");
        assert_eq!(found.code, i32::from(name.starts_with("crash")), "{name}: {found:?}");
    }
}

fn check_c_and_cpp(tools: &str, options: &str) {
    const AC: &str = "AC (accepted)";
    const LATE_CRASH: &str = "int main(void) { solve(); __builtin_trap(); }";
    const OWN_BUFFER: &str = "int solve() { ios::sync_with_stdio(false); cin.tie(0);";
    let new_c = changed(&submission("c"), &["for (cell = 0;", "for (int cell = 0;"]);
    let with_top = |line: &str| format!("{line}\n{new_c}");
    let without_includes = CPP.lines().filter(|line| !line.starts_with("#include"));
    let everything =
        format!("#include <bits/stdc++.h>\n{}", Vec::from_iter(without_includes).join("\n"));
    let programs = [
        ("right.cpp", CPP.to_owned(), AC),
        ("scanning.cpp", SCANNING.to_owned(), AC),
        ("erasing.cpp", ERASING.to_owned(), AC),
        ("main.C", CPP.to_owned(), AC),
        ("everything.cpp", everything, AC),
        (
            "narrowing.cpp",
            changed(CPP, &["bool ok = true;", "int a[] = {fleet.size()}; bool ok = a[0];"]),
            AC,
        ),
        ("bool.c", with_top("typedef enum {false, true} bool;"), AC),
        (
            "qsort.c",
            with_top(
                "#include <stdlib.h>\nint less(int *a, int *b) { return *a - *b; }\nvoid order(int *all) { qsort(all, 2, sizeof(int), less); }",
            ),
            AC,
        ),
        ("prototype.c", with_top("static int fill();"), AC),
        ("string.c", changed(&new_c, &["#include <string.h>", ""]), AC),
        ("main.c", changed(&new_c, &["int main(void)", "main()"]), AC),
        (
            "crash.cpp",
            changed(CPP, &["found == fleet", "found.at(0) > 0 && found == fleet"]),
            "vector",
        ),
        ("crash.c", changed(&new_c, &["fleet[MAX_SHIPS]", "fleet[9]"]), "It crashed at crash.c:"),
        // These two crash with their answers still in a buffer.
        (
            "crash_late.c",
            changed(&new_c, &["int main(void)", "int solve(void)"]) + LATE_CRASH,
            "14/15",
        ),
        ("crash_late.cpp", changed(CPP, &["int main() {", OWN_BUFFER]) + LATE_CRASH, "14/15"),
    ];
    check(tools, options, &[], &programs);
}

#[test]
#[ignore = "it needs another compiler"]
fn gcc_15() {
    check_c_and_cpp("gcc-15", "");
}

#[test]
#[ignore = "it needs another compiler"]
fn clang_with_libcxx() {
    check_c_and_cpp("clang-22", "-stdlib=libc++");
    let crash = changed(CPP, &["found == fleet", "found.at(0) > 0 && found == fleet"]);
    check("clang-22", "-stdlib=libc++", &[], &[("crash.cpp", crash, "std::out_of_range")]);
}

#[test]
#[ignore = "it needs another compiler"]
fn jdk_25_and_python_3_13() {
    let [main, part] = java_in_two_files("SI");
    let newer = "Runnable idle = () -> {}; switch (0) { case 0 -> idle.run(); } int side =";
    let programs = [
        ("Right.java", JAVA.to_owned(), "could only check that it is Java 8"),
        ("Newer.java", changed(&main, &["int side =", newer]), "also needs Tablero.java"),
        (
            "Short.java",
            changed(JAVA, &["public static void main(String[] arguments)", "static void main()"]),
            "warning (judge-compiler): Short.java:",
        ),
        ("crash.java", changed(JAVA, &["side + 2", "side + 1"]), "It crashed at crash.java:"),
        ("right.py", PYTHON.to_owned(), "AC (accepted)"),
        (
            "crash.py",
            changed(PYTHON, &["while int(input()) != 0:", "while input():"]),
            "It crashed at crash.py:15",
        ),
    ];
    check("jdk-25", "", &[("Tablero.java", &part)], &programs);
}
