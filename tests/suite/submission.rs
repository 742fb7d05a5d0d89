//! Compiles what `flota submission` prints, as judges do, and runs it.

use crate::support::boards::*;
use crate::support::*;
use std::io::Write;
use std::path::PathBuf;
use std::process::Command;
use std::{env, fs};

const C_FLAGS: &str = "-O2 -Wall -Wextra -Werror -pedantic";

fn compile(folder: &Folder, compiler: &str, arguments: &str) -> Result<PathBuf, String> {
    let program = folder.0.join(format!("judge{}", env::consts::EXE_SUFFIX));
    let mut command = piped(compiler);
    command.current_dir(&folder.0).args(arguments.split_whitespace()).arg("-o").arg(&program);
    let output = command.output().map_err(|error| error.to_string())?;
    let said = String::from_utf8_lossy(&output.stderr).into_owned();
    if output.status.success() && said.is_empty() { Ok(program) } else { Err(said) }
}

fn assert_judges_like_flota(program: impl Fn() -> Command) {
    let answer = |input: &str| run(&mut program(), input);
    for (path, expected) in samples() {
        let text = fs::read_to_string(&path).unwrap();
        assert_eq!(answer(&text), quiet(&expected), "{path:?}");
    }
    let side = |seed| Dice::new(seed).pick(&[1, 2, 3, 4, 7, 10, 10, 11, 16, 33, 64, 65, 127, 128]);
    let mut cases: Vec<Case> = (0..500).map(|seed| borderline(seed, side(seed))).collect();
    cases.retain(|case| case.fleet.len() <= 10);
    cases.push(Case { fleet: vec![128 * 128], rows: vec![vec![true; 128]; 128] });
    cases.extend(
        [1, 257, 1281, u32::MAX].map(|size| Case { fleet: vec![size], rows: vec![vec![true]] }),
    );
    let expected: String = cases.iter().map(|case| verdict(case.is_valid())).collect();
    let text = file(&cases);
    let unclosed = text.strip_suffix("\n0\n").unwrap().to_owned();
    let layouts =
        [("\n", "\n"), ("\n", " "), ("\n", " \r\n"), ("\n", "\r"), (" ", "\t"), (" ", " \n ")];
    for input in layouts.map(|(from, to)| text.replace(from, to)).into_iter().chain([unclosed]) {
        assert_eq!(
            answer(&input),
            quiet(&expected),
            "seeds from 0, laid out as {:?}",
            &input[..40]
        );
    }
    assert_eq!(answer(""), quiet(""));

    let mut child = program().spawn().unwrap();
    let mut open_pipe = child.stdin.take().unwrap();
    open_pipe.write_all(b"1 1 1 1 0\nmore").unwrap();
    assert_eq!(without_hanging(|| finish(child)), quiet("SI\n"));
}

/// No submission says SI to a case that the filter does not.
fn assert_failures_exit_2(program: impl Fn() -> Command) {
    let padded = format!("1 {:0>21} 1 1 0", 1);
    for broken in [
        "1 1 1 2  0",
        "1 1 1 \0 1 0\n",
        "1 1 2 1",
        "1 1 2 1 0",
        "1 0 1 0 0",
        "1 1 1 01 0",
        "1 -1 1 1 0",
        &padded,
    ] {
        let input = format!("1 1 1 1\n{broken}");
        assert_eq!(flota("", &input).stdout, "SI\n", "{broken}");
        assert_eq!(run(&mut program(), input), outcome("SI\n", "", 2), "{broken}");
    }
    // This size is 1 in 64 bits.
    assert!(!run(&mut program(), "1 18446744073709551617 1 1 0").stdout.contains("SI"));
    match fs::File::options().write(true).open("/dev/full") {
        Ok(full) => assert_eq!(run(program().stdout(full), "1 1 1 1 0").code, 2),
        Err(_) => skip("a full disk: there is no /dev/full"),
    }
}

fn check_rust(compiler: &str, editions: &[&str]) {
    let folder = Folder::new().with("main.rs", flota("submission", "").stdout);
    for edition in editions {
        let built = compile(&folder, compiler, &format!("-O -D warnings {edition} main.rs"));
        let program = built.unwrap_or_else(|said| panic!("{edition}: {said}"));
        assert_judges_like_flota(|| piped(&program));
        assert_failures_exit_2(|| piped(&program));
    }
}

fn check_c(compiler: &str, flags: &str) {
    let folder = Folder::new().with("main.c", flota("submission c", "").stdout);
    let folder = folder.with("probe.c", "#include <stdio.h>\nint main(void) { return 0; }\n");
    let probe = compile(&folder, compiler, &format!("{flags} probe.c"));
    if !probe.is_ok_and(|program| piped(program).status().is_ok_and(|status| status.success())) {
        return skip(&format!("the C file: `{compiler} {flags}` does not work here"));
    }
    let built = compile(&folder, compiler, &format!("{C_FLAGS} {flags} main.c"));
    let program = built.unwrap_or_else(|said| panic!("{flags}: {said}"));
    assert_judges_like_flota(|| piped(&program));
    assert_failures_exit_2(|| piped(&program));
    let eleven = format!("11 {} 1 1 0", "1 ".repeat(11));
    let wide = format!("1 1 129 {} 0", "1 ".repeat(129 * 129));
    let long = format!("1 1 {} 1 0", "9".repeat(100_000));
    let short =
        ["1", "1 1", "1 1 2 1 0 0", "1 0 1 1 0", "1 1 1 2 0", "1 1 2 10 00 0", "-1", "1 1 1 x"];
    for broken in short.into_iter().chain([&*eleven, &wide, &long]) {
        let found = run(&mut piped(&program), format!("1 1 1 1\n{broken}"));
        assert_eq!(found, outcome("SI\n", "", 2), "{broken:.30}");
    }
}

#[test]
fn the_files_are_small_and_ascii_wherever_they_are_printed() {
    let rust = flota("submission", "");
    assert!(rust.stdout.is_ascii() && rust.stdout.len() < 48_000, "{} bytes", rust.stdout.len());
    assert!(rust.stdout.contains("avx2") && !rust.stdout.contains("cfg(test)"));
    assert_eq!(Folder::new().flota("submission rust", ""), quiet(&rust.stdout));
    let c = flota("submission c", "").stdout;
    assert!(c.is_ascii() && c.lines().count() <= 200);
    assert!(flota("submission cpp", "").stdout == c);
    let message = "expected rust|c|cpp|java, found \"cobol\" (see flota submission --help)";
    assert_eq!(flota("submission cobol", ""), refused(message));
}

#[test]
fn rust() {
    check_rust("rustc", &[""]);
}

#[test]
#[ignore = "it compiles the file three times"]
fn rust_in_every_edition() {
    check_rust("rustc", &["--edition 2018", "--edition 2021", "--edition 2024"]);
}

#[test]
#[ignore = "it is for an old or a special compiler"]
fn rust_1_56() {
    let compiler = env::var("FLOTA_OLD_RUSTC").unwrap_or("rustc".into());
    match piped(&compiler).arg("--version").output() {
        Ok(version) if version.stdout.starts_with(b"rustc 1.56.") => {
            check_rust(&compiler, &["", "--edition 2018", "--edition 2021"]);
        }
        _ => skip("Rust 1.56: set FLOTA_OLD_RUSTC to its rustc"),
    }
}

#[test]
fn rust_reads_again_after_an_interrupted_read() {
    let source = flota("submission", "").stdout;
    let every_other = "static mut IS_DUE: bool = false;
        if unsafe { IS_DUE = !IS_DUE; IS_DUE } { Err(io::Error::from(ErrorKind::Interrupted)) }
        else { self.0.read(block) }";
    let interrupted =
        source.replace("match self.0.read(block)", &format!("match {{ {every_other} }}"));
    assert_ne!(interrupted, source);
    let folder = Folder::new().with("main.rs", interrupted);
    let program = compile(&folder, "rustc", "-Awarnings main.rs").unwrap();
    assert_eq!(run(&mut piped(program), "1 1 1 1 0"), quiet("SI\n"));
}

#[test]
#[ignore = "it is for an old or a special compiler"]
fn java_7() {
    if !has("javac") {
        return;
    }
    let folder = Folder::new().with("Main.java", flota("submission java", "").stdout);
    let compile = |release: &str| {
        let options =
            ["--release", release, "-Xlint:all,-options", "-Werror", "-encoding", "ascii"];
        run(piped("javac").args(options).arg("Main.java").current_dir(&folder.0), "")
    };
    let mut built = compile("7");
    if built.stderr.contains("release version 7 not supported") {
        skip("Java 7: it takes a JDK from 9 to 19");
        built = compile("8");
    }
    assert_eq!(built.code, 0, "{}", built.stderr);
    let java = || {
        let mut java = piped("java");
        java.arg("Main").current_dir(&folder.0).env_remove("JAVA_TOOL_OPTIONS");
        java
    };
    assert_judges_like_flota(java);
    assert_failures_exit_2(java);
}

#[test]
#[ignore = "it is for an old or a special compiler"]
fn gnu89() {
    check_c("gcc", "-std=gnu89");
    check_c("gcc", "-std=gnu89 -m32");
}

#[test]
#[ignore = "it is for an old or a special compiler"]
fn c99() {
    check_c("gcc", "-std=c99");
    check_c("gcc", "-std=c99 -m32 -march=i686");
}

#[test]
fn cpp11() {
    check_c("g++", "-x c++ -std=c++11");
    check_c("g++", "-x c++ -std=c++11 -m32");
}

#[test]
#[ignore = "it is for an old or a special compiler"]
fn c_under_the_sanitizers() {
    check_c("gcc", "-std=c99 -fsanitize=address,undefined -fno-sanitize-recover=all");
}

#[test]
#[ignore = "it is for an old or a special compiler"]
fn c_with_mingw() {
    const MINGW: &str = "x86_64-w64-mingw32-gcc";
    let folder = Folder::new().with("main.c", flota("submission c", "").stdout);
    for standard in ["gnu89", "c99"].into_iter().filter(|_| has(MINGW)) {
        compile(&folder, MINGW, &format!("{C_FLAGS} -std={standard} main.c")).unwrap();
        // Visual Studio refuses the name `read`.
        let code = run(piped(MINGW).args(["-E", "main.c"]).current_dir(&folder.0), "").stdout;
        assert!(code.contains("_read(0, block"));
    }
}
