//! The files of `--grades` and `--reports`: a run loses nothing that is not its own to replace.

use std::collections::BTreeMap;
use std::fs;

use super::stress;
use crate::support::*;

const OUTPUTS: &str = "--grades r/notas --reports r";

/// Programs that do not compile get their reports quickly.
fn graded_class() -> Folder {
    let folder = Folder::new().with("e/Eva/a.py", "print(").with("e/Luis/a.py", "print(");
    let folder = folder.with("r/mine.txt", "mine").with("r/Ana.in", "mine");
    assert_eq!(stress(&folder, &format!("e {OUTPUTS}")).code, 1);
    folder
}

fn outputs(folder: &Folder) -> BTreeMap<String, Vec<u8>> {
    let files = fs::read_dir(folder.0.join("r")).unwrap().map(Result::unwrap);
    files
        .map(|file| (file.file_name().into_string().unwrap(), fs::read(file.path()).unwrap()))
        .collect()
}

#[test]
fn a_run_that_ends_with_exit_code_2_changes_nothing() {
    if !has("python3") {
        return;
    }
    let folder = graded_class();
    let folder = folder.with("c/Eva/a.c", "int main() {}").with("c/Pep/a.py", "print(");
    let edited = format!("Well done!\n{}", folder.read("r/Eva.txt"));
    let folder = folder.with("r/Eva.txt", edited).with("r/Eva.in", "1 1 1 1 0");
    let before = outputs(&folder);
    for (class, cause) in [
        ("x", "x: cannot read"),
        ("c", "this needs no-cc"),
        ("e", "Eva.txt, "),
        ("e", "Eva.in, or give"),
    ] {
        let found = run(
            command(&format!("stress {class} {OUTPUTS}")).current_dir(&folder.0).env("CC", "no-cc"),
            "",
        );
        assert!(
            found.stderr.contains(cause)
                && found.stderr.ends_with("no file has been written or deleted\n"),
            "{found:?}"
        );
        assert!(found.code == 2 && outputs(&folder) == before, "{class}");
    }
}

#[test]
fn a_good_run_replaces_only_the_reports_of_its_own_rows() {
    if !has("python3") {
        return;
    }
    let folder = graded_class();
    let edited = folder.read("r/Eva.txt") + "Well done!\n";
    let folder =
        folder.with("r/Eva.txt", &edited).with("f/Pep/a.py", "print(").with("f/Zoe/a.zip", "");
    assert_eq!(stress(&folder, &format!("f {OUTPUTS}")).code, 1);
    let names: Vec<_> = outputs(&folder).into_keys().collect();
    assert_eq!(
        names,
        ["Ana.in", "Eva.txt", "Luis.txt", "Pep.txt", "Zoe.txt", "mine.txt", "notas", "notas.1"]
    );
    assert_eq!(stress(&folder, &format!("e {OUTPUTS}")).code, 2);
    assert_eq!(folder.read("r/Eva.txt"), edited);
}

#[test]
#[ignore = "it compiles several programs"]
fn a_report_points_to_its_input_which_goes_when_the_program_is_fixed() {
    if !has("c++") {
        return;
    }
    let wrong = super::changed(super::CPP, &["[130][130]", "[129][129]"]);
    let folder = Folder::new().with("e/Eva/a.cpp", wrong).with("e/Luis/a.zip", "");
    stress(&folder, "e --reports r");
    assert!(folder.read("r/Eva.txt").contains("(too large to print; it is in Eva.in)"));
    assert!(outputs(&folder).contains_key("Eva.in"));
    let folder = folder.with("e/Eva/a.cpp", super::CPP);
    assert_eq!(stress(&folder, "e --reports r").code, 0);
    assert_eq!(outputs(&folder).into_keys().collect::<Vec<_>>(), ["Eva.txt", "Luis.txt"]);
}

#[test]
fn old_grades_are_kept_whenever_they_differ() {
    if !has("python3") {
        return;
    }
    let folder =
        Folder::new().with("a.py", "print(").with("n.csv", "mine").with("n.1.csv", "older");
    let kept = "flota: the earlier file of grades was different, and has been kept as n.2.csv\n";
    assert_eq!(stress(&folder, "a.py --grades n.csv").stderr, kept);
    assert_eq!(["n.1.csv", "n.2.csv"].map(|name| folder.read(name)), ["older", "mine"]);
    assert_eq!(stress(&folder, "a.py --grades n.csv").stderr, "");
    assert_eq!(fs::read_dir(&folder.0).unwrap().count(), 4);
}

#[test]
fn one_student_is_graded_again_into_the_same_report() {
    if !has("python3") {
        return;
    }
    let students = [
        ("e/Ana/a.py", "e/Ana", "Ana.txt"),
        ("e/Bea/P137/a.py", "e/Bea", "Bea.txt"),
        ("e/G/Cai/a.py", "e/G/Cai/a.py", "G_Cai.txt"),
        ("e/G/Dan/a.py", "e/G/Dan/", "G_Dan.txt"),
        ("e/eva.py", "e/eva.py", "eva_py.txt"),
        ("e/fer_501_9001_a.py", "e/fer_501_9001_a.py", "fer.txt"),
    ];
    let mut folder =
        students.iter().fold(Folder::new(), |folder, row| folder.with(row.0, "print("));
    stress(&folder, "e --reports r");
    for (file, named, report) in students {
        let before = outputs(&folder);
        folder = folder.with(file, "print(]");
        assert_eq!(stress(&folder, &format!("{named} --reports r")).code, 1);
        let mut changed = outputs(&folder);
        assert_eq!(changed.len(), students.len());
        changed.retain(|name, text| before[name] != *text);
        assert_eq!(changed.into_keys().collect::<Vec<_>>(), [report]);
    }
}

#[test]
fn a_report_is_replaced_only_by_the_next_one_of_its_student() {
    if !has("python3") {
        return;
    }
    let first = [
        "A/Ana/p.zip",
        "A/Bea/p.zip",
        "A/Eva/a.py",
        "A/G/Cai/a.py",
        "A/G/Dan/p.zip",
        "A/fer_501_9001_a.py",
    ];
    let folder = first.iter().fold(Folder::new(), |folder, file| folder.with(file, "print("));
    let folder = folder.with("r/Pep.txt", "Pep: AC\n\nflota stress 1c9e44b0 811c9dc5\n");
    stress(&folder, "A --reports r");
    let copy = folder.read("r/Eva.txt");
    let mut folder = folder.with("r/Copia de Eva.txt", &copy).with("r/Eva - copia.txt", &copy);
    for (file, named, report) in [
        ("A/Ana/main.py", "A/Ana", "Ana.txt"),
        ("A/Bea/p/main.py", "A/Bea/p/main.py", "Bea.txt"),
        ("A/Eva/a.py", "A/Eva", "Eva.txt"),
        ("B/Eva/a.py", "B/Eva", "Eva (2).txt"),
        ("B/Eva/a.py", "./B/Eva/a.py", "Eva (2).txt"),
        ("B/Pep/a.py", "B/Pep", "Pep (2).txt"),
        ("A/G/Dan/a.py", "A/G/Dan/a.py", "A_G_Dan_a_py.txt"),
        ("new/fer_501_9900_a-1.py", "new", "fer.txt"),
        ("B/fer_502_9002_a.py", "B/fer_502_9002_a.py", "fer (2).txt"),
    ] {
        let before = outputs(&folder);
        folder = folder.with(file, format!("print(] # {named}"));
        assert_eq!(stress(&folder, &format!("{named} --reports r")).code, 1);
        let mut changed = outputs(&folder);
        assert!(before.keys().all(|name| changed.contains_key(name)), "{named}");
        changed.retain(|name, text| before.get(name) != Some(text));
        assert_eq!(changed.into_keys().collect::<Vec<_>>(), [report], "{named}");
    }
}

/// The checksums come from FNV-1a, worked out in Python. Each seal has those of its name, its
/// student, its program, the text `Old\n` and an empty input. The students are `1 e/Eva`, which is
/// one step up from `r`, and `fer_501`. Their programs, `1 e/Eva/old.py` and
/// `1 e/fer_501_9000_a.py`, are gone.
#[test]
#[cfg(unix)]
fn a_seal_in_the_format_of_0_4_0_still_says_whose_report_it_is() {
    if !has("python3") {
        return;
    }
    for (program, report, sums) in [
        (
            "e/Eva/a.py",
            "One.txt",
            "ca19bf83690f f80f6006b8fa ab9aba6c2335 5ec076ba59d4 9ce484222325",
        ),
        (
            "e/fer_501_9001_a.py",
            "Two.txt",
            "f319e235a369 5e2e5b036549 c33736c870d3 5ec076ba59d4 9ce484222325",
        ),
    ] {
        let folder = Folder::new().with(program, "print(");
        let folder = folder.with(&format!("r/{report}"), format!("Old\n\nflota stress {sums}\n"));
        assert_eq!(stress(&folder, "e --reports r").code, 1);
        assert_eq!(outputs(&folder).into_keys().collect::<Vec<_>>(), [report]);
        assert!(folder.read(&format!("r/{report}")).contains("SyntaxError"));
    }
}

#[test]
fn outputs_in_the_class_get_no_row_and_hide_nobody() {
    if !has("python3") {
        return;
    }
    for reports in ["r", "Ana"] {
        let folder = Folder::new().with("e/Ana/a.py", "print(").with("e/Bea/a.py", "print(");
        let mut folder = folder.with("e/Cai.pdf", "mine");
        let table = stress(&folder, "e").stdout;
        let options = format!("--grades e/n.csv --csv e/t.csv --reports e/{reports}");
        for _ in 0..3 {
            assert_eq!(stress(&folder, &format!("e {options}")).stdout, table);
            folder = folder.with("e/n.csv", "edited");
        }
        let all = fs::read_dir(folder.0.join("e")).unwrap().map(|file| file.unwrap().file_name());
        let all: String = all.map(|name| format!("e/{} ", name.to_str().unwrap())).collect();
        let found = stress(&folder, &format!("{all} {options}"));
        assert!(found.stdout.ends_with("3 in all: 2 CE, 1 not tested\n"), "{found:?}");
        assert!(stress(&folder, "e --csv e/Cai.pdf").stderr.contains("this is also an input"));
    }
}

#[test]
fn a_run_that_is_refused_or_fails_leaves_no_new_folder() {
    let folder = Folder::new().with("e/Eva/a.zip", "").with("e/Luis/a.zip", "").with("r/mine", "");
    for (options, said) in [
        ("--reports new/inner", "no file has been written"),
        ("--reports new --csv new", "also another output (--reports)"),
        ("--reports new/inner --grades new", "also another output (--reports)"),
        ("--reports r --grades r/Eva.txt", "also another output (--reports)"),
    ] {
        let found = stress(&folder, &format!("e {options}"));
        assert!(found.stderr.contains(said) && found.code == 2, "{options}: {found:?}");
        assert!(!folder.0.join("new").exists() && outputs(&folder).len() == 1, "{options}");
    }
}
