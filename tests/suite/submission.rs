//! Compiles what `flota submission` prints, as judges do, and runs it.

use crate::support::boards::*;
use crate::support::*;
use std::io::Write;
use std::path::{Path, PathBuf};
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

fn assert_judges_like_flota(program: &Path) {
    let answer = |input: &str| run(&mut piped(program), input);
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
    let expected: String =
        cases.iter().map(|case| verdict(flota::is_valid(&case.fleet, &case.rows))).collect();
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

    let mut child = piped(program).spawn().unwrap();
    let mut open_pipe = child.stdin.take().unwrap();
    open_pipe.write_all(b"1 1 1 1 0\nmore").unwrap();
    assert_eq!(without_hanging(|| finish(child)), quiet("SI\n"));
}

fn check_rust(compiler: &str, editions: &[&str]) {
    let folder = Folder::new().with("main.rs", flota("submission", "").stdout);
    for edition in editions {
        let built = compile(&folder, compiler, &format!("-O -D warnings {edition} main.rs"));
        assert_judges_like_flota(&built.unwrap_or_else(|said| panic!("{edition}: {said}")));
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
    assert_judges_like_flota(&program);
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
    assert!(c.is_ascii() && c.lines().count() <= 150);
    let message = "expected rust|c, found \"java\" (see flota submission --help)";
    assert_eq!(flota("submission java", ""), refused(message));
}

#[test]
fn rust_in_every_edition() {
    check_rust("rustc", &["", "--edition 2018", "--edition 2021", "--edition 2024"]);
}

#[test]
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
fn c_under_the_sanitizers() {
    check_c("gcc", "-std=c99 -fsanitize=address,undefined -fno-sanitize-recover=all");
}
