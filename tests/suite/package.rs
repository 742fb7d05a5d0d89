//! `flota package`. CI also has `verifyproblem` check what it writes.

use crate::support::boards::*;
use crate::support::*;
use std::fs;

#[test]
fn the_secret_data_is_the_suite_with_the_oracles_answers() {
    let folder = Folder::new();
    assert_eq!(folder.flota("package new/flota --seed 5", ""), quiet(""));
    let root = folder.0.join("new/flota");
    let read = |path: &str| fs::read_to_string(root.join(path)).unwrap();
    let mut names: Vec<_> = fs::read_dir(root.join("data/secret"))
        .unwrap()
        .map(|entry| entry.unwrap().file_name())
        .collect();
    names.sort();
    let mut all = Vec::new();
    for stem in names.iter().filter_map(|name| name.to_str()?.strip_suffix(".in")) {
        let cases = parse(&read(&format!("data/secret/{stem}.in")));
        let expected: String = cases.iter().map(|case| verdict(case.is_valid())).collect();
        assert_eq!(read(&format!("data/secret/{stem}.ans")), expected, "{stem}");
        all.extend(cases);
    }
    assert!(file(&all) == flota("generate --kind suite --seed 5", "").stdout);
    assert!(names.contains(&"03-rising-corners.in".into()));
    assert_eq!(read("data/sample/1.in"), include_str!("../../samples/statement.in"));
    assert_eq!(read("submissions/accepted/Main.java"), flota("submission java", "").stdout);
    assert!(read("problem.yaml").contains("137") && !read("problem.yaml").contains("license"));
}

#[test]
fn a_folder_with_anything_in_it_is_refused() {
    let folder = Folder::new().with(".hidden", "");
    assert_eq!(folder.flota("package .", ""), refused(".: the folder is not empty"));
    assert_eq!(folder.flota("package .hidden", "").code, 2);
    assert_eq!(folder.flota("package", "").code, 2);
    assert_eq!(fs::read_dir(&folder.0).unwrap().count(), 1);
}

#[cfg(unix)]
#[test]
fn an_error_half_way_leaves_nothing() {
    let folder = Folder::new();
    for target in [".", "a/b"] {
        // Files may have 100 blocks, which the first ones keep to and the large boards do not.
        let line = format!("trap '' XFSZ; ulimit -f 100; exec \"$0\" package {target}");
        let found = run(
            piped("sh").args(["-c", &line, env!("CARGO_BIN_EXE_flota")]).current_dir(&folder.0),
            "",
        );
        assert!(found.stderr.contains("data/secret") && found.code == 2, "{found:?}");
        assert_eq!(fs::read_dir(&folder.0).unwrap().count(), 0);
    }
}
