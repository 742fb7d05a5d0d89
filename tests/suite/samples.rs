use crate::support::*;
use std::fs::{self, File};

#[test]
fn every_sample_gives_its_output_piped_redirected_and_named() {
    for (path, expected) in samples() {
        let expected = quiet(&expected);
        assert_eq!(judge(fs::read(&path).unwrap()), expected, "{path:?}");
        assert_eq!(run(command("").stdin(File::open(&path).unwrap()), ""), expected, "{path:?}");
        assert_eq!(run(command("").arg(&path), ""), expected, "{path:?}");
    }
}

#[test]
fn files_are_read_in_turn_and_a_dash_is_stdin() {
    let folder = Folder::new().with("yes", "1 1 1 1 0").with("--no", "1 1 1 0 0");
    assert_eq!(folder.flota("yes - -- --no yes", "1 2 1 1 0"), quiet("SI\nNO\nNO\nSI\n"));
}

#[test]
fn help_and_version() {
    for flag in [
        "--help",
        "-h",
        "explain --help",
        "generate -h",
        "lint -h",
        "submission -h",
        "play -h",
        "stress -h",
        "package -h",
    ] {
        let help = flota(flag, "");
        assert!(
            help.stdout.contains("\nExample")
                && help.stdout.lines().all(|line| line.chars().count() <= 80)
        );
        assert!(help.stdout.contains("Usage: flota") && help.stderr.is_empty() && help.code == 0);
    }
    assert_eq!(flota("--version", ""), quiet(&format!("flota {}\n", env!("CARGO_PKG_VERSION"))));
}
