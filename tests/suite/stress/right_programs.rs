//! Right programs as courses teach them are accepted, with the warnings that a judge calls for.

use super::{CPP, JAVA, PYTHON, changed, stress};
use crate::support::*;

/// The program of each JSON line and its warnings. Every verdict must be AC.
fn accepted(folder: &Folder, arguments: &str) -> Vec<String> {
    let found = stress(folder, &format!("--json {arguments}"));
    assert_eq!((found.stderr.as_str(), found.code), ("", 0), "{}", found.stdout);
    let short = |line: &str| {
        let (program, rest) =
            line["{\"program\":\"".len()..].split_once("\",\"verdict\":\"AC\"").unwrap();
        let rest = rest.split_once(",\"passed\"").unwrap().0;
        let warnings = rest.replace(",\"warnings\":", " ").replace(['[', ']', '"', '}'], "");
        program.replace("\\\\", "/") + &warnings
    };
    found.stdout.lines().map(short).collect()
}

const TEMPLATE: &str = "
#ifndef DOMJUDGE
    freopen(\"datos.txt\", \"r\", stdin);
    system(\"PAUSE\");
#endif
    int ships;";

#[test]
#[ignore = "it compiles several programs"]
fn the_macros_of_a_course_template_are_defined() {
    if !has("c++") || !has("javac") {
        return;
    }
    let property = "if (System.getProperty(\"ONLINE_JUDGE\") == null) return; Scanner in";
    let folder = Folder::new()
        .with("a.cpp", changed(CPP, &["\n    int ships;", TEMPLATE]))
        .with("b.cpp", changed(CPP, &["\n    int ships;", TEMPLATE, "DOMJUDGE", "ONLINE_JUDGE"]))
        .with("c.java", changed(JAVA, &["Scanner in", property]));
    let expected = ["a.cpp judge-macro", "b.cpp judge-macro", "c.java judge-macro"];
    assert_eq!(accepted(&folder, "a.cpp b.cpp c.java"), expected);
}

#[test]
#[ignore = "it compiles several programs"]
fn c_plus_plus_in_several_files_is_built_whole() {
    if !has("c++") {
        return;
    }
    let (start, main) = CPP.split_once("int main()").unwrap();
    let header = "extern int sea[130][130], side, top, bottom, west, east;\nint fill(int, int);\n";
    let includes = start.split_once("int sea").unwrap().0;
    let main = format!("{includes}#include \"Grafo.h\"\nint main(){main}");
    let folder = Folder::new()
        .with("p/main.cpp", &main)
        .with("p/Grafo.h", header)
        .with("p/Grafo.cpp", start)
        .with("p/roto.cpp", "int broken(")
        .with("p/solo.cpp", CPP)
        .with("q/src/main.cpp", &main)
        .with("q/include/Grafo.h", header)
        .with("q/src/relleno.cpp", start)
        .with("q/src/roto.cpp", "int broken(");
    assert_eq!(
        accepted(&folder, "p/main.cpp p/solo.cpp"),
        ["p/main.cpp several-files", "p/solo.cpp"]
    );
    assert_eq!(
        accepted(&folder, "q q/src/main.cpp"),
        ["q/src/main.cpp several-files,other_files:roto.cpp", "q/src/main.cpp several-files"]
    );
    let part = stress(&folder, "p/Grafo.cpp");
    assert!(
        part.stderr.contains("main is missing, misspelt or never called") && part.code == 2,
        "{part:?}"
    );
    let broken_part =
        stress(&folder.with("p/Grafo.cpp", start.replace("= 2;", "= 2")), "--json p/main.cpp");
    assert!(
        broken_part.stdout.contains(r#""verdict":"CE""#)
            && broken_part.stdout.contains(r#""message":"p"#)
    );
}

#[test]
#[ignore = "it compiles several programs"]
fn java_and_python_in_several_files_are_built_whole() {
    if !has("javac") || !has("python3") {
        return;
    }
    let main = changed(
        JAVA,
        &[
            "import java.util.*;",
            "import java.util.*; import es.clase.flota.util.Texto;",
            "\"SI\"",
            "Texto.SI",
        ],
    );
    let (functions, rest) = PYTHON.split_once("while int").unwrap();
    let folder = Folder::new()
        .with("j/nbproject/project.xml", "")
        .with("j/build/classes/Barcos.class", "")
        .with("j/src/es/clase/flota/Barcos.java", main)
        .with("j/src/es/clase/flota/Roto.java", "class Roto {")
        .with(
            "j/src/es/clase/flota/util/Texto.java",
            "package es.clase.flota.util; public class Texto { public static String SI = \"SI\"; }",
        )
        .with("y/barcos.py", format!("{functions}print(end='')\n"))
        .with("y/main.py", format!("from barcos import take\nopen('input', 'w')\nwhile int{rest}"));
    assert_eq!(
        accepted(&folder, "j y"),
        [
            "j/src/es/clase/flota/Barcos.java several-files,other_files:Roto.java",
            "y/main.py several-files"
        ]
    );
}

#[test]
#[ignore = "it compiles several programs"]
fn what_the_home_judge_cannot_compile_keeps_its_verdict_and_gets_a_warning() {
    if !has("c++") || !has("javac") {
        return;
    }
    for (name, source, place) in [
        (
            "a.cpp",
            changed(CPP, &["bool ok = true;", "auto [ok, n] = make_pair(true, 0);"]),
            "a.cpp:25 is not C++11",
        ),
        ("b.cpp", changed(CPP, &["max(east, c)", "clamp(c, east, 999)"]), "b.cpp:12 is not C++11"),
        ("c.java", changed(JAVA, &["int side =", "var side ="]), "c.java:28 is not Java"),
        ("d.java", format!("\u{feff}{JAVA}"), "d.java:1 starts with a byte order mark"),
    ] {
        let found = stress(&Folder::new().with(name, source), name);
        let warning = format!("warning (judge-compiler): {place}");
        assert!(found.stdout.contains(&warning) && found.code == 0, "{found:?}");
    }
}

#[test]
#[ignore = "it compiles several programs"]
fn a_compilation_error_names_a_well_known_cause() {
    if !has("c++") {
        return;
    }
    let latin1 = changed(CPP, &["ships", "tamaño"]).chars().map(|letter| letter as u8).collect();
    for (source, hint) in [
        (
            format!("#include \"stdafx.h\"\n{CPP}").into_bytes(),
            "stdafx.h exists only in Visual Studio",
        ),
        (
            changed(CPP, &["cin >> side", "scanf_s(\"%d\", &side)"]).into_bytes(),
            "scanf_s exists only",
        ),
        (utf16(CPP, u16::to_le_bytes), "saved as UTF-16"),
        (
            format!("#include \"grafo.h\"\n#error no grafo.h\n{CPP}").into_bytes(),
            "It includes grafo.h, but the file is called Grafo.h",
        ),
        (latin1, "a.cpp:17 has an ñ or an accent in a name"),
    ] {
        let found = stress(&Folder::new().with("a.cpp", source).with("Grafo.h", ""), "a.cpp");
        assert!(found.stdout.starts_with("a.cpp: CE") && found.stdout.contains(hint), "{found:?}");
    }
    if has("python3") {
        let latin1 = [PYTHON.as_bytes(), b"# tama\xf1o\n"].concat();
        let folder =
            Folder::new().with("a.cpp", format!("#include <conio.h>\n{CPP}")).with("b.py", latin1);
        let table = stress(&folder, ".").stdout;
        assert!(
            table.starts_with("a.cpp  CE    0/15  conio.h exists only in Visual Studio"),
            "{table}"
        );
        assert!(table.contains("b.py   CE    0/15  The file is not saved as UTF-8"), "{table}");
    }
}

#[test]
#[ignore = "it starts Java a hundred times"]
fn java_is_built_in_any_locale() {
    if !has("javac") {
        return;
    }
    let [main, part] =
        super::class::java_in_two_files("SI").map(|text| text.replace("Tablero", "Tamaño"));
    let folder = Folder::new().with("Main.java", main).with("Otro.java", part);
    for (name, value) in [("LC_ALL", "C"), ("JAVA_TOOL_OPTIONS", "-Duser.language=ja")] {
        let found =
            run(command("stress --time 60 Main.java").current_dir(&folder.0).env(name, value), "");
        assert!(found.stdout.starts_with("Main.java: AC"), "{name}: {found:?}");
    }
}

#[cfg(unix)]
#[test]
#[ignore = "it compiles several programs"]
fn trouble_with_the_machine_is_an_error_and_never_a_verdict() {
    if !["c++", "javac", "python3"].into_iter().all(has) {
        return;
    }
    let old_java =
        "[ $1 = -version ] || { echo java.lang.UnsupportedClassVersionError >&2; exit 1; }";
    let full_disk = "case \"$*\" in *a.cpp*) echo 'No space left on device' >&2; exit 1;; esac; exec c++ \"$@\"";
    let folder = Folder::new()
        .with("a.cpp", CPP)
        .with("a.java", JAVA)
        .with_script("java", old_java)
        .with_script("full", full_disk);
    let path = format!("{}:{}", folder.0.display(), std::env::var("PATH").unwrap());
    for (name, cause) in [("a.cpp", "No space left"), ("a.java", "older than its javac")] {
        let mut command = command(&format!("stress {name}"));
        let found = run(command.current_dir(&folder.0).env("PATH", &path).env("CXX", "full"), "");
        assert!(
            found.stdout.is_empty() && found.stderr.contains(cause) && found.code == 2,
            "{found:?}"
        );
    }
}

#[cfg(unix)]
#[test]
#[ignore = "it waits for a time limit"]
fn a_compiler_with_an_old_default_or_a_hanging_sanitizer_still_serves() {
    if !has("c++") {
        return;
    }
    let compiler =
        "case \"$*\" in *=address*) echo >> probes; exec c++ \"$@\" -include hang.h;; esac
        exec c++ -std=c++98 \"$@\"";
    let folder = Folder::new()
        .with("a.cpp", CPP)
        .with("b.cpp", CPP)
        .with("hang.h", "#include <unistd.h>\nint hang = pause();\n")
        .with_script("old", compiler);
    let mut command = command("stress --time 60 a.cpp b.cpp");
    let found = run(command.current_dir(&folder.0).env("CXX", "./old"), "");
    assert_eq!((found.code, folder.read("probes").as_str()), (0, "\n"), "{found:?}");
}

#[test]
#[ignore = "it starts Python hundreds of times"]
fn a_much_smaller_input_with_another_verdict_is_shown_too() {
    if has("python3") {
        let source = changed(
            PYTHON,
            &["    found = []", "    found = [1] * (side == 6)\n    assert side > 1"],
        );
        let report = stress(&Folder::new().with("a.py", source), "a.py").stdout;
        assert!(report.starts_with("a.py: WA"), "{report}");
        assert!(
            report.contains("A much smaller input gives RTE (run-time error):\n\n1\n1\n1\n"),
            "{report}"
        );
    }
}

#[cfg(unix)]
#[test]
#[ignore = "it compiles a program and repeats its runs"]
fn a_sanitizer_that_sometimes_fails_to_start_is_never_a_verdict() {
    if !has("c++") {
        return;
    }
    // Every second start of the program dies before `main`, as an old sanitizer does.
    let flaky = "#include <csignal>\n#include <cstdio>
        int flaky = remove(\"due\") == 0 ? (signal(SIGSEGV, SIG_DFL), raise(SIGSEGV)) : fclose(fopen(\"due\", \"w\"));";
    let folder = Folder::new().with("a.cpp", format!("{flaky}\n{CPP}"));
    assert_eq!(accepted(&folder, "a.cpp"), ["a.cpp"]);
}
