//! The files of `--grades` and `--reports`: the newest has the name, and nothing is lost.

use std::collections::BTreeMap;
use std::fs;
use std::ops::Range;
use std::path::Path;

use super::{PYTHON, stress};
use crate::support::boards::Dice;
use crate::support::sweep::sweep;
use crate::support::*;

const OUTPUTS: &str = "--grades r/notas --reports r";

/// Programs that do not compile get their reports quickly.
fn graded_class() -> Folder {
    let folder = Folder::new().with("e/Eva/a.py", "print(").with("e/Luis/a.py", "print(");
    let folder = folder.with("r/mine.txt", "mine").with("r/Ana.in", "mine");
    assert_eq!(stress(&folder, &format!("e {OUTPUTS}")).code, 1);
    folder
}

/// Every file in the folder of reports, by its path from there.
fn outputs(folder: &Folder) -> BTreeMap<String, Vec<u8>> {
    fn add(path: &Path, start: &str, files: &mut BTreeMap<String, Vec<u8>>) {
        for entry in fs::read_dir(path).into_iter().flatten().map(Result::unwrap) {
            let name = format!("{start}{}", entry.file_name().to_str().unwrap());
            assert!(!name.starts_with(".flota"), "{name} is left behind");
            if entry.path().is_dir() {
                add(&entry.path(), &format!("{name}/"), files);
            } else {
                files.insert(name, fs::read(entry.path()).unwrap());
            }
        }
    }
    let mut files = BTreeMap::new();
    add(&folder.0.join("r"), "", &mut files);
    files
}

fn names(folder: &Folder) -> Vec<String> {
    outputs(folder).into_keys().collect()
}

fn moved(number: usize, files: &str) -> String {
    let old = Path::new("r").join("old").join(number.to_string());
    let old = old.display();
    format!("flota: the earlier reports that were different have been moved to {old}: {files}\n")
}

#[test]
fn a_run_that_ends_with_exit_code_2_changes_nothing() {
    if !has("python3") {
        return;
    }
    let folder = graded_class();
    let folder = folder.with("c/Eva/a.c", "int main() {}").with("c/Pep/a.py", "print(");
    let before = outputs(&folder);
    for (class, cause) in [("x", "x: cannot read"), ("c", "this needs no-cc")] {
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
fn what_had_the_name_of_a_report_is_moved_unless_it_is_the_same() {
    if !has("python3") {
        return;
    }
    let folder = graded_class();
    let first = outputs(&folder);
    let last_line = format!("\n\nflota stress {}\n", env!("CARGO_PKG_VERSION"));
    assert!(folder.read("r/Eva.txt").ends_with(&last_line));
    assert_eq!(stress(&folder, &format!("e {OUTPUTS}")).stderr, "");
    assert_eq!(outputs(&folder), first);

    let edited = folder.read("r/Eva.txt") + "Well done!\n";
    let folder = folder.with("r/Eva.txt", &edited).with("r/Luis.in", "mine");
    let found = stress(&folder, &format!("e {OUTPUTS}"));
    assert_eq!((found.stderr, found.code), (moved(1, "Eva.txt, Luis.txt, Luis.in"), 1));
    let mut expected = first.clone();
    expected.insert("old/1/Eva.txt".into(), edited.into());
    expected.insert("old/1/Luis.in".into(), "mine".into());
    expected.insert("old/1/Luis.txt".into(), first["Luis.txt"].clone());
    assert_eq!(outputs(&folder), expected);

    // This is another Eva. The report of Luis, who is not in this run, stays.
    let folder = folder.with("f/Eva/a.py", "print(]");
    assert_eq!(stress(&folder, "f/Eva --reports r").stderr, moved(2, "Eva.txt"));
    expected.insert("old/2/Eva.txt".into(), first["Eva.txt"].clone());
    expected.insert("Eva.txt".into(), folder.read("r/Eva.txt").into());
    assert!(outputs(&folder) == expected && folder.read("r/Eva.txt").contains("print(]"));
}

#[test]
#[ignore = "it compiles several programs"]
fn a_report_points_to_its_input_which_is_moved_when_the_program_is_fixed() {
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
    assert_eq!(names(&folder), ["Eva.txt", "Luis.txt", "old/1/Eva.in", "old/1/Eva.txt"]);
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
fn a_report_has_the_name_of_its_row_and_the_number_of_its_student_once() {
    if !has("python3") {
        return;
    }
    let files = [
        "Ana/a.py",
        "Bea_7_assignsubmission_file/a.zip",
        "Eva_11_assignsubmission_file/a.zip",
        "Eva_12_assignsubmission_file/a.zip",
        "anon_k7Qp2_9001_a.zip",
        "fer_501_9002_a.py",
        "fer_501_9003_b.py",
        "x+y/a.zip",
        "x=y/a.zip",
    ];
    let folder = files
        .iter()
        .fold(Folder::new(), |folder, file| folder.with(&format!("e/{file}"), "print("));
    stress(&folder, "e --reports r");
    let expected = [
        "Ana",
        "Bea_7",
        "Eva_11",
        "Eva_12",
        "anon_k7Qp2",
        "fer_a_py_501",
        "fer_b_py_501",
        "x_y (2)",
        "x_y",
    ];
    assert_eq!(names(&folder), expected.map(|name| format!("{name}.txt")));
    // Without her namesake, her row is just Eva. Her report keeps its name.
    let folder = folder.with("e/Eva_12_assignsubmission_file/a.py", "print(");
    let alone = stress(&folder, "e/Eva_12_assignsubmission_file --reports r");
    assert_eq!(alone.stderr, moved(1, "Eva_12.txt"));
}

#[test]
fn a_source_or_a_work_with_the_name_of_a_report_is_refused_before_any_test() {
    for (file, reports, said) in [
        ("e/Ana/Ana.txt", "e/Ana", "Ana.txt: a report needs this name"),
        ("e/Ana/Bea.in", "e/Ana", "Bea.in: a report needs this name"),
        ("r/Ana.txt/main.c", "r", "Ana.txt: a report needs this name"),
        ("r/old", "r", "old: cannot write"),
    ] {
        let text = "I have tested it with\nflota stress a.py\n";
        let folder = Folder::new().with("e/Ana/a.py", "print(").with("e/Bea/a.py", "print(");
        let folder = folder.with(file, text);
        let found = stress(&folder, &format!("e --reports {reports}"));
        assert!(found.stderr.contains(said), "{found:?}");
        assert_eq!((&found.stdout[..], found.code, &folder.read(file)[..]), ("", 2, text));
    }
}

#[test]
fn a_report_of_0_4_0_in_the_class_gets_no_row_and_stays_whole() {
    if has("python3") {
        let sums = "ca19bf83690f f80f6006b8fa ab9aba6c2335 5ec076ba59d4 9ce484222325";
        let report = format!("Old\n\nflota stress {sums}\n");
        let folder = Folder::new().with("Ana/a.py", "print(").with("Eva/a.py", "print(");
        let folder = folder.with("r/Eva.txt", &report).with("r/Eva.in", "0\n");
        assert!(stress(&folder, ". --reports r").stdout.ends_with("2 in all: 2 CE\n"));
        assert_eq!(
            [folder.read("r/old/1/Eva.txt"), folder.read("r/old/1/Eva.in")],
            [&report, "0\n"]
        );
    }
}

#[cfg(unix)]
#[test]
fn a_private_report_stays_private() {
    use std::os::unix::fs::PermissionsExt;
    let folder = Folder::new().with_script("wrong", "echo NO").with("r/wrong.txt", "mine");
    let path = |name: &str| folder.0.join("r").join(name);
    fs::set_permissions(path("wrong.txt"), fs::Permissions::from_mode(0o600)).unwrap();
    stress(&folder, "wrong --reports r");
    for name in ["wrong.txt", "wrong.in", "old/1/wrong.txt"] {
        assert_eq!(path(name).metadata().unwrap().permissions().mode() & 0o777, 0o600, "{name}");
    }
}

#[test]
fn runs_at_the_same_time_lose_no_report() {
    const RUNS: usize = 4;
    const STUDENTS: usize = 200;
    if !has("python3") {
        return;
    }
    let mut folder = Folder::new();
    for group in 0..RUNS {
        folder = folder.with(&format!("{group}/Eva/a.py"), format!("print({group}"));
        for student in 1..STUDENTS {
            folder = folder.with(&format!("{group}/s{student}/{group}.zip"), "");
        }
    }
    // The runs all wait for the lock, so they are ready to move files at the same moment.
    let lock = folder.0.join("r/.flota-lock");
    fs::create_dir_all(&lock).unwrap();
    let runs =
        Vec::from_iter((0..RUNS).map(|group| tested(&folder, &format!("{group} --reports r"))));
    fs::remove_dir(lock).unwrap();
    assert!(runs.into_iter().all(|run| finish(run).code == 1));
    let files = outputs(&folder);
    assert_eq!(files.len(), RUNS * STUDENTS);
    assert!(files.contains_key(&format!("old/{}/Eva.txt", RUNS - 1)));
}

/// Starts a run on a class, and returns when it has printed its table.
fn tested(folder: &Folder, arguments: &str) -> std::process::Child {
    use std::io::{BufRead, BufReader};
    let mut child = command(&format!("stress {arguments}")).current_dir(&folder.0).spawn().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    assert!(lines.any(|line| line.unwrap().contains(" in all: ")));
    child
}

#[cfg(unix)]
#[test]
fn an_interrupt_cannot_come_between_the_grades_and_the_reports() {
    if !has("python3") {
        return;
    }
    let folder = graded_class().with("e/Eva/a.py", "print(]");
    let lock = folder.0.join("r/.flota-lock");
    fs::create_dir(&lock).unwrap();
    let mut child = tested(&folder, &format!("e {OUTPUTS}"));
    assert!(piped("kill").arg(child.id().to_string()).status().unwrap().success());
    fs::remove_dir(lock).unwrap();
    assert_eq!(child.wait().unwrap().code(), None);
    let expected =
        ["Ana.in", "Eva.txt", "Luis.txt", "mine.txt", "notas", "notas.1", "old/1/Eva.txt"];
    assert_eq!(names(&folder), expected);
}

sweep!(whatever_a_teacher_does_no_file_is_lost_and_no_report_is_stale, 2 of 12);
fn whatever_a_teacher_does_no_file_is_lost_and_no_report_is_stale(seeds: Range<u64>) {
    const STUDENTS: [&str; 3] = ["Ana", "Eva", "Pep"];
    // A file, its text, and what its report starts with. The last two take seconds to test.
    let works = [
        ("a.py", "print(", "a.py: CE"),
        ("b.py", "print(]", "b.py: CE"),
        ("a.zip", "", "unzip it first"),
        ("a.py", PYTHON, "a.py: AC"),
        ("a.py", "print('NO')", "a.py: WA"),
    ];
    for seed in seeds.filter(|_| has("python3")) {
        let mut dice = Dice::new(seed);
        let mut folder = Folder::new();
        // Each class has the name of its folder, and the start of each student's report.
        let mut classes = ["A", "B"].map(|name| (name.to_owned(), BTreeMap::new()));
        for step in 0..if seed < 2 { 12 } else { 24 } {
            let (class, verdicts) = &mut classes[dice.below(2)];
            let student = dice.pick(&STUDENTS);
            let report = format!("r/{student}.{}", dice.pick(&["txt", "in"]));
            let text = fs::read(folder.0.join(&report)).unwrap_or_default();
            let _ = fs::remove_dir_all(folder.0.join(&class).join(student));
            let (file, source, verdict) =
                works[dice.below(if seed < 2 || step % 4 > 0 { 3 } else { 5 })];
            folder = folder.with(&format!("{class}/{student}/{file}"), source);
            // With these two, the folder is always a class, and always has something to test.
            folder = folder.with(&format!("{class}/Yago/a.py"), "print(");
            folder = folder.with(&format!("{class}/Zoe/a.zip"), "");
            verdicts.insert(student, verdict);
            match dice.below(5) {
                0 => folder = folder.with(&report, [text, format!("Note {step}").into()].concat()),
                1 => folder = folder.with(&format!("r/{}.txt", dice.pick(&STUDENTS)), text),
                2 => {
                    drop(fs::rename(folder.0.join(&report), folder.0.join(format!("r/{step}.txt"))))
                }
                3 => {
                    fs::rename(folder.0.join(&class), folder.0.join(format!("C{step}"))).unwrap();
                    *class = format!("C{step}");
                }
                _ => {}
            }
            let is_alone = dice.below(3) == 0 && file != "a.zip";
            let named = if is_alone { format!("{class}/{student}") } else { class.clone() };
            let before = outputs(&folder);
            assert!(stress(&folder, &format!("{named} --reports r")).code < 2, "seed {seed}");

            let mut after = Vec::from_iter(outputs(&folder));
            for (path, bytes) in before {
                let name = Path::new(&path).file_name();
                let is_it = |(place, kept): &(String, _)| {
                    Path::new(place).file_name() == name && *kept == bytes
                };
                let at = after.iter().position(is_it);
                after.remove(
                    at.unwrap_or_else(|| panic!("seed {seed}, step {step}: {path} is lost")),
                );
            }
            for (name, verdict) in
                verdicts.iter().filter(|(name, _)| !is_alone || **name == student)
            {
                let report = folder.read(&format!("r/{name}.txt"));
                let has_input = folder.0.join(format!("r/{name}.in")).exists();
                assert!(
                    report.lines().next().unwrap().contains(verdict),
                    "seed {seed}, step {step}"
                );
                assert_eq!(has_input, verdict.ends_with("WA"), "seed {seed}, step {step}");
            }
        }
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
            let edited = folder.read(&format!("e/{reports}/Bea.txt")) + "Well done!\n";
            folder = folder.with(&format!("e/{reports}/Bea.txt"), edited);
        }
        assert!(folder.0.join(format!("e/{reports}/old/2/Bea.txt")).exists());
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
        ("--reports r --grades r/old", "also another output (--reports)"),
    ] {
        let found = stress(&folder, &format!("e {options}"));
        assert!(found.stderr.contains(said) && found.code == 2, "{options}: {found:?}");
        assert!(!folder.0.join("new").exists() && outputs(&folder).len() == 1, "{options}");
    }
}
