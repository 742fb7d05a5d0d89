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
    let before = outputs(&folder);
    let folder = folder.with("c/Eva/a.c", "int main() {}").with("c/Pep/a.py", "print(");
    let folder = folder.with("f/Ana/a.py", "print(").with("f/Eva/a.py", "print(");
    for (class, cause) in
        [("x", "x: cannot read"), ("c", "this needs no-cc"), ("f", "Ana.in: this is not a report")]
    {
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
fn a_good_run_removes_only_the_earlier_reports() {
    if !has("python3") {
        return;
    }
    let folder = graded_class();
    let edited = folder.read("r/Eva.txt") + "Well done!\n";
    let folder =
        folder.with("r/Eva.txt", &edited).with("f/Pep/a.py", "print(").with("f/Zoe/a.zip", "");
    assert_eq!(stress(&folder, &format!("f {OUTPUTS}")).code, 1);
    let names: Vec<_> = outputs(&folder).into_keys().collect();
    assert_eq!(names, ["Ana.in", "Eva.txt", "Pep.txt", "Zoe.txt", "mine.txt", "notas"]);
    assert_eq!(stress(&folder, &format!("e {OUTPUTS}")).code, 2);
    assert_eq!(folder.read("r/Eva.txt"), edited);
}

#[test]
#[ignore = "it compiles several programs"]
fn a_report_points_to_its_input_which_goes_when_the_program_is_mended() {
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
