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
    let mut all = parse(&read("data/sample/1.in"));
    for stem in names.iter().filter_map(|name| name.to_str()?.strip_suffix(".in")) {
        let cases = parse(&read(&format!("data/secret/{stem}.in")));
        let expected: String = cases.iter().map(|case| verdict(case.is_valid())).collect();
        assert_eq!(read(&format!("data/secret/{stem}.ans")), expected, "{stem}");
        all.extend(cases);
    }
    assert!(file(&all) == flota("generate --kind long-suite --seed 5", "").stdout);
    assert!(names.contains(&"03-rising-corners.in".into()));
    assert_eq!(read("data/sample/1.in"), include_str!("../../samples/statement.in"));
    assert_eq!(read("submissions/accepted/Main.java"), flota("submission java", "").stdout);
    assert!(read("problem.yaml").contains("137") && !read("problem.yaml").contains("license"));
}

#[test]
fn domjudge_finds_a_statement_and_a_time_limit() {
    let folder = Folder::new();
    assert_eq!(folder.flota("package p", ""), quiet(""));
    assert!(folder.read("p/domjudge-problem.ini").starts_with("timelimit = "));
    assert!(folder.read("p/problem.yaml").contains("\nuuid: "));
    let page = folder.read("p/problem.html");
    let sample = include_str!("../../samples/statement.in");
    for part in ["<h1>Hundir la flota</h1>", "<h2>Output</h2>", "(1 &le; N &le; 128)", sample] {
        assert!(page.contains(part), "{part}");
    }
    let body = page.split_once("</style>").unwrap().1;
    assert!(!body.contains(['\\', '{', '}', '$', '^']), "some LaTeX is left: {body}");
}

#[test]
#[ignore = "it compiles several programs"]
fn the_data_rejects_each_wrong_solution() {
    if !has("javac") {
        return;
    }
    let folder = Folder::new();
    assert_eq!(folder.flota("package p", ""), quiet(""));
    let paths = |name: &str| -> Vec<_> {
        fs::read_dir(folder.0.join(name)).unwrap().map(|entry| entry.unwrap().path()).collect()
    };
    let (mut inputs, mut answers) = (String::new(), String::new());
    for path in paths("p/data/secret").iter().filter(|path| path.extension().unwrap() == "in") {
        inputs += fs::read_to_string(path).unwrap().strip_suffix("0\n").unwrap();
        answers += &fs::read_to_string(path.with_extension("ans")).unwrap();
    }
    let sources = paths("p/submissions/wrong_answer");
    assert_eq!(sources.len(), 3);
    assert_eq!(run(piped("javac").arg("-d").arg(&folder.0).args(&sources), "").code, 0);
    for source in sources {
        let class = source.file_stem().unwrap();
        let found = run(piped("java").arg("-cp").arg(&folder.0).arg(class), &inputs);
        assert!(found.stdout.len() == answers.len() && found.stdout != answers, "{class:?}");
    }
}

#[test]
fn a_name_that_is_no_short_name_gets_a_warning() {
    for name in ["hundir-la-flota", "h.zip", "Flota"] {
        let folder = Folder::new();
        let found = folder.flota(&format!("package {name}"), "");
        assert!(found.stderr.starts_with(&format!("flota: {name}: warning: the short name")));
        assert!(found.code == 0 && folder.0.join(name).join("problem.yaml").exists());
    }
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
