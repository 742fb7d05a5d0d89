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
        for (language, usage, example) in
            [("en", "Usage", "Example"), ("es", "Uso", "Ejemplo"), ("ca", "Ús", "Exemple")]
        {
            let help = flota(&format!("{flag} --lang {language}"), "");
            assert!(help.stdout.contains(&format!("\n{usage}: flota")), "{flag} {language}");
            assert!(help.stdout.contains(&format!("\n{example}")), "{flag} {language}");
            assert_eq!(help.stdout.lines().find(|line| line.chars().count() > 80), None);
            assert!(help.stderr.is_empty() && help.code == 0);
        }
        assert_eq!(flota(flag, ""), flota(&format!("{flag} --lang en"), ""));
    }
    assert_eq!(flota("--version", ""), quiet(&format!("flota {}\n", env!("CARGO_PKG_VERSION"))));
}
