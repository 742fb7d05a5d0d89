//! Who owns what, on listings that are made up. No file is read.

use std::ops::Range;
use std::path::{Path, PathBuf};

use crate::stress::class::find::{Entry, Program, rows_of};
use crate::stress::class::listing::Item;
use crate::stress::class::names::tell_apart;
use crate::stress::class::owners::divide;
use crate::stress::class::source::{OwnFile, SourceFile};
use crate::support::endings::is_source_or_header;
use crate::support::language::Language;
use crate::support::random::Random;
use crate::support::tests::sweep;

const MAIN: &str = "int main() {}";

fn items(files: &[(&str, &str)]) -> Vec<Item> {
    let item = |&(place, text): &(&str, &str)| {
        let file = OwnFile::new(PathBuf::from(place));
        let source =
            is_source_or_header(&file.path).then(|| SourceFile::new(&file, text.as_bytes()));
        Item { place: file.path, is_empty_folder: place.ends_with('/'), source }
    };
    files.iter().map(item).collect()
}

/// The files that an entry's build may use, with its main file first.
fn given(entry: &Entry) -> Vec<&OwnFile> {
    let Ok(Program::Source(submission)) = &entry.program else { return Vec::new() };
    [&submission.main].into_iter().chain(&submission.others).collect()
}

/// Each row as its name and either the files of its build or its reason.
fn rows(files: &[(&str, &str)]) -> Vec<String> {
    let (entries, names): (Vec<_>, Vec<_>) =
        rows_of(Path::new(""), &items(files)).into_iter().unzip();
    let row = |(entry, name): (&Entry, String)| {
        let files = given(entry).into_iter().map(|file| file.name.display().to_string());
        let reason = entry.program.as_ref().err().map(|reason| reason.text(Language::English));
        format!("{name}: {}", reason.unwrap_or(files.collect::<Vec<_>>().join(" ")))
            .replace('\\', "/")
    };
    entries.iter().zip(tell_apart(names)).map(row).collect()
}

#[test]
fn loose_files_go_together_only_by_their_stem() {
    let needs =
        "it needs t.h, which may be someone else's; put them in one folder, or name the main file";
    let files = [
        ("ana.cpp", "#include \"t.h\"\nint main() {}"),
        ("bea.pdf", ""),
        ("cai.py", "def main():\n    pass\n"),
        ("eva.cpp", MAIN),
        ("eva.h", ""),
        ("Luis/include/eva.h", ""),
        ("t.h", ""),
        ("Zoe/", ""),
    ];
    let expected = [
        &format!("ana.cpp: {needs}"),
        "bea.pdf: ask for the source; it holds only bea.pdf",
        "cai.py: main is missing, misspelt or never called: cai.py",
        "eva.cpp: eva.cpp eva.h",
        "Luis: main is missing, misspelt or never called: eva.h",
        "t.h: main is missing, misspelt or never called: t.h",
        "Zoe: ask for the source; the folder is empty",
    ];
    assert_eq!(rows(&files), expected);
}

#[test]
fn a_folder_with_one_program_is_one_project() {
    assert_eq!(
        rows(&[("g.h", ""), ("lib/g.cpp", ""), ("main.cpp", MAIN)]),
        ["main.cpp: main.cpp g.h lib/g.cpp"]
    );
    assert_eq!(rows(&[("include/g.h", ""), ("src/a.cpp", MAIN)]), ["src: src/a.cpp include/g.h"]);
    let tested = [("flota.py", "print(1)"), ("test_flota.py", "import flota\nprint(2)")];
    assert_eq!(rows(&tested), ["flota.py: flota.py test_flota.py"]);
}

#[test]
fn a_platform_names_the_student() {
    let files = [
        ("gileva_501_9001_a.cpp", MAIN),
        ("gileva_501_9002_a.h", ""),
        ("grupo_2026_2027_A/a.cpp", MAIN),
        ("pazluis_LATE_502_9007_b.h", ""),
        ("x/Ana_1_assignsubmission_file_/a.cpp", MAIN),
        ("x/Ana_2_assignsubmission_file_a.cpp", MAIN),
        ("x/Ana_2_assignsubmission_file_b.cpp", MAIN),
    ];
    let expected = [
        "gileva: a.cpp a.h",
        "grupo_2026_2027_A: grupo_2026_2027_A/a.cpp",
        "pazluis: main is missing, misspelt or never called: b.h",
        "Ana_1: a.cpp",
        "Ana_2/a.cpp: a.cpp b.cpp",
        "Ana_2/b.cpp: b.cpp a.cpp",
    ];
    assert_eq!(rows(&files), expected);
}

#[test]
fn rows_take_the_part_of_the_path_that_tells_them_apart() {
    let places =
        ["A/Eva/src/a.c", "A/Luis/x/a.c", "A/Pep/p.zip", "Eva/v1/a.c", "Eva/v2/a.c", "Zoe/x/a.c"];
    let names = rows(&places.map(|place| (place, MAIN)));
    let names: Vec<_> = names.iter().filter_map(|row| row.split(':').next()).collect();
    assert_eq!(names, ["A/Eva", "A/Luis", "A/Pep", "Eva/v1", "Eva/v2", "Zoe"]);
}

sweep!(every_file_is_accounted_for_and_none_is_borrowed, 200 of 20000);
fn every_file_is_accounted_for_and_none_is_borrowed(seeds: Range<u64>) {
    for seed in seeds {
        let mut random = Random::new(seed);
        let mut files = Vec::new();
        let is_loose = random.coin();
        // Every path holds its student's mark, such as `s3-`, and every file has its own name.
        for student in 0..2 + random.below(5) {
            let outer = if is_loose { "" } else { random.pick(&["", "A/", "B/", "A/C/"]) };
            let start = match random.below(if is_loose { 5 } else { 4 }) {
                0 => format!("{outer}s{student}-_{student}_assignsubmission_file_/"),
                1 => format!("{outer}s{student}-_10{student}_900_"),
                4 => format!("s{student}-."),
                _ => format!("{outer}s{student}-/"),
            };
            for file in 0..1 + random.below(4) {
                let folder = if start.ends_with('/') {
                    random.pick(&["", "", "src/", "v1/", "v2/src/"])
                } else {
                    ""
                };
                let ending = ["cpp", "c", "h", "pdf", "zip"][(file + student) % 5];
                let name =
                    if start.ends_with('.') { String::new() } else { format!("f{student}{file}.") };
                // Two programs make a class. A folder with only one is a project.
                let text = if student < 2 && file == 0 || random.coin() { MAIN } else { "" };
                files.push((format!("{start}{folder}{name}{ending}"), text));
            }
        }
        let files: Vec<_> = files.iter().map(|(place, text)| (&place[..], *text)).collect();
        let items = items(&files);
        let mut owned: Vec<_> = divide(&items)
            .iter()
            .flat_map(|work| &work.files)
            .map(|file| file.item.place.clone())
            .collect();
        let mut listed: Vec<_> = items.iter().map(|item| item.place.clone()).collect();
        owned.sort();
        listed.sort();
        assert_eq!(owned, listed, "seed {seed}");
        let mut shown = String::new();
        for (entry, _) in rows_of(Path::new(""), &items) {
            let student = |path: &Path| {
                path.to_str().unwrap().split_once('-').map(|(start, _)| start.chars().last())
            };
            let own = student(Path::new(&entry.path));
            assert!(
                given(&entry).iter().all(|file| student(&file.path) == own),
                "seed {seed}: {files:?}"
            );
            let reason = entry.program.as_ref().err().map(|reason| reason.text(Language::English));
            shown += &format!("{:?} {:?} {reason:?}", entry.path, entry.other_files);
        }
        for (place, _) in &files {
            let name = place.rsplit(['/', '_']).next().unwrap();
            assert!(shown.contains(name), "seed {seed}: {place} is in no row");
        }
    }
}
