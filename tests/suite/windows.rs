//! What differs on Windows. These tests need no compiler, so CI can run them under Wine.

use std::fs;

use crate::support::*;

#[test]
fn wildcards_are_expanded_and_one_that_matches_nothing_says_so() {
    let folder = Folder::new().with("a.in", "1 1 1 1 0").with("b.IN", "1 1 1 0 0").with("c", "x");
    assert_eq!(folder.flota("*.in", ""), quiet("SI\nNO\n"));
    for command in ["", "explain", "stress"] {
        let found = folder.flota(&format!("{command} *.txt"), "");
        assert_eq!(found, refused("*.txt: no file matches this pattern"), "{command}");
    }
}

#[test]
fn a_folder_is_called_a_folder() {
    let folder = Folder::new().with("boards/a.in", "0");
    for arguments in ["boards", "submission -o boards"] {
        assert_eq!(folder.flota(arguments, ""), refused("boards: this is a folder, not a file"));
    }
}

#[test]
fn stress_runs_an_executable() {
    let folder = Folder::new();
    fs::copy(env!("CARGO_BIN_EXE_flota"), folder.0.join("prog.exe")).unwrap();
    for arguments in ["prog.exe", "-- .\\prog.exe"] {
        let found = folder.flota(&format!("stress --time 60 {arguments}"), "");
        assert!(found.stdout.contains("AC (accepted)") && found.code == 0, "{found:?}");
    }
}

#[test]
fn stress_names_a_crash_and_shows_no_carriage_return() {
    let stress = |command: &str| flota(&format!("stress --time 60 -- cmd /c {command}"), "").stdout;
    let crash = stress("exit -1073741819");
    assert!(crash.contains("RTE") && crash.contains("access violation"), "{crash}");
    let wrong = stress("echo SI");
    assert!(wrong.contains("WA") && !wrong.contains("\\r"), "{wrong}");
}
