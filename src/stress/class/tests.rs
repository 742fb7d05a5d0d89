//! Who owns what, in folders that are made up. No program is built.

use std::fs;
use std::ops::Range;
use std::path::{Path, PathBuf};

use crate::stress::build::temp_folder::TempFolder;
use crate::stress::class::file_kinds::is_built_by_a_tool;
use crate::stress::class::find::class;
use crate::stress::class::listing::Item;
use crate::stress::class::outputs::Outputs;
use crate::stress::class::owners::divide;
use crate::stress::class::rows::{Entry, Program, rows_of};
use crate::stress::class::source::{OwnFile, SourceFile};
use crate::support::endings::is_source_or_header;
use crate::support::language::Language;
use crate::support::random::Random;
use crate::support::tests::sweep;

const MAIN: &str = "int main() {}";

/// The entries of a folder called `class` that holds these files. A name that ends in `/` is a folder.
fn entries(files: &[(&str, &str)]) -> (TempFolder, Vec<Entry>) {
    let folder = TempFolder::new().unwrap();
    for (place, text) in files {
        match place.strip_suffix('/') {
            Some(empty) => fs::create_dir_all(folder.0.join("class").join(empty)).unwrap(),
            None => drop(folder.write(&format!("class/{place}"), text).unwrap()),
        }
    }
    let found = class(&[folder.0.join("class").into()], &[], &Outputs::default());
    (folder, found.unwrap())
}

/// The files that an entry's build may use, with its main file first.
fn given(entry: &Entry) -> Vec<&OwnFile> {
    let Ok(Program::Source(submission)) = &entry.program else { return Vec::new() };
    let others = submission.files.iter().filter(|file| file.path != submission.main.path);
    [&submission.main].into_iter().chain(others).collect()
}

fn in_class(path: &Path, folder: &TempFolder) -> String {
    let place = path.strip_prefix(folder.0.join("class")).unwrap_or(path);
    place.display().to_string().replace('\\', "/")
}

/// Each row as its name and either the files of its build or its reason.
fn rows(files: &[(&str, &str)]) -> Vec<String> {
    let (folder, entries) = entries(files);
    let row = |entry: &Entry| {
        let files = given(entry).into_iter().map(|file| in_class(&file.name, &folder));
        let reason = entry.program.as_ref().err().map(|reason| reason.text(Language::English));
        format!("{}: {}", entry.name, reason.unwrap_or(files.collect::<Vec<_>>().join(" ")))
    };
    entries.iter().map(row).collect()
}

#[test]
fn loose_files_go_together_only_by_their_stem() {
    let needs =
        "it needs t.h, which may be someone else's; if it is theirs, name the main file alone";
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
        "Luis: main is missing, misspelt or never called: eva.h",
        "Zoe: ask for the source; the folder is empty",
        &format!("ana.cpp: {needs}"),
        "bea.pdf: ask for the source; it holds only bea.pdf",
        "cai.py: main is missing, misspelt or never called: cai.py",
        "eva.cpp: eva.cpp eva.h",
        "t.h: main is missing, misspelt or never called: t.h",
    ];
    assert_eq!(rows(&files), expected);
}

#[test]
fn a_folder_with_one_program_is_one_project() {
    assert_eq!(
        rows(&[("g.h", ""), ("lib/g.cpp", ""), ("main.cpp", MAIN)]),
        ["class: main.cpp g.h lib/g.cpp"]
    );
    assert_eq!(rows(&[("include/g.h", ""), ("src/a.cpp", MAIN)]), ["class: src/a.cpp include/g.h"]);
    let tested = [("flota.py", "print(1)"), ("test_flota.py", "import flota\nprint(2)")];
    assert_eq!(rows(&tested), ["class: flota.py test_flota.py"]);
}

#[test]
fn a_platform_names_the_student() {
    let files = [
        ("gileva_501_9001_a.cpp", MAIN),
        ("gileva_501_9002_a.h", ""),
        ("pazluis_LATE_502_9007_b.h", ""),
        ("x/grupo_2026_2027_A/a.cpp", MAIN),
        ("x/Ana_1_assignsubmission_file_/a.cpp", MAIN),
        ("x/Ana_2_assignsubmission_file_a.cpp", MAIN),
        ("x/Ana_2_assignsubmission_file_b.cpp", MAIN),
    ];
    let expected = [
        "gileva: a.cpp a.h",
        "pazluis: main is missing, misspelt or never called: b.h",
        "Ana_1: a.cpp",
        "Ana_2/a.cpp: a.cpp b.cpp",
        "Ana_2/b.cpp: b.cpp a.cpp",
        "x: x/grupo_2026_2027_A/a.cpp",
    ];
    assert_eq!(rows(&files), expected);
}

#[test]
fn canvas_is_known_in_all_its_forms() {
    let files = [
        ("anon_k7Qp2_9002_main.c", MAIN),
        ("anon_k7Qp2_9003_t.h", ""),
        ("bea_7_9020_Main.class", ""),
        ("cai_506_9021_a-1.c", MAIN),
        ("cai_506_9022_a.c", MAIN),
        ("dan_507_9023_a.c", "#include \"t-1.h\"\nint main() {}"),
        ("dan_507_9024_t-1.h", ""),
        ("eva_503_9007_main-1.c", MAIN),
        ("eva_503_9008_t-0f8fad5b-d9cb-469f-a165-70867728950e.h", ""),
        ("eva_503_9009_main.o", ""),
        ("grupo_1_509_9013_137_a.c", MAIN),
        ("grupo_1_509_9014_t.h", ""),
        ("grupo_2_510_link.html", ""),
        ("LATE_anon_Zz91m_9004_a.c", MAIN),
        ("paz_LATE_1246_text.html", ""),
        ("roc_511_9030_p.zip", ""),
        ("roc_511_9030_p/a.c", MAIN),
        ("sol_512_9031_a (1).h", ""),
        ("sol_512_9031_a.h", ""),
    ];
    let mut found = rows(&files);
    found.sort();
    let expected = [
        "anon_Zz91m: a.c",
        "anon_k7Qp2: main.c t.h",
        "bea: ask for the source; it holds only Main.class",
        "cai/a-1.c: a-1.c a.c",
        "cai/a.c: a.c a-1.c",
        "dan: a.c t-1.h",
        "eva: main.c t.h",
        "grupo_1: 137_a.c t.h",
        "grupo_2: ask for the source; it holds only link.html",
        "paz: ask for the source; it holds only text.html",
        "roc: p/a.c",
        "sol: main is missing, misspelt or never called: a (1).h, a.h",
    ];
    assert_eq!(found, expected);
}

#[test]
fn a_second_download_from_canvas_gives_the_last_version_of_each_file() {
    let files = [
        ("ana_501_9001_a.c", MAIN),
        ("ana_501_9002_t.h", ""),
        ("ana_501_9003_u.h", ""),
        ("ana_LATE_501_10001_a-1.c", MAIN),
        ("ana_LATE_501_10002_t-1.h", ""),
        ("bea_502_9004_t-1.h", ""),
        ("bea_502_9005_t.h", ""),
        ("bea_502_9006_a.c", "#include \"t-1.h\"\nint main() {}"),
        ("cai_503_9007_p/a.c", MAIN),
        ("cai_503_9007_p/t.h", ""),
        ("cai_503_10003_p-1/a.c", MAIN),
    ];
    let (folder, entries) = entries(&files);
    let row = |entry: &Entry| {
        let built = given(entry).into_iter().map(|file| in_class(&file.path, &folder));
        format!("{}; {}", built.collect::<Vec<_>>().join(" "), entry.files_besides(&[]).join(" "))
    };
    let expected = [
        "ana_LATE_501_10001_a-1.c ana_501_9003_u.h ana_LATE_501_10002_t-1.h; \
         ana_501_9001_a.c ana_501_9002_t.h u.h t.h",
        "bea_502_9006_a.c bea_502_9004_t-1.h bea_502_9005_t.h; t-1.h t.h",
        "cai_503_10003_p-1/a.c; cai_503_9007_p",
    ];
    assert_eq!(entries.iter().map(row).collect::<Vec<_>>(), expected);
}

#[test]
fn a_program_is_old_only_if_a_later_file_has_its_name_and_a_suffix() {
    let java = "class Main { Tablero t; public static void main(String[] a) {} }";
    let files = [
        ("ana_501_9001_ejercicio-1.c", MAIN),
        ("ana_501_9002_ejercicio-2.c", MAIN),
        ("bea_502_9003_practica-1.c", MAIN),
        ("bea_502_9103_practica-1-1.c", MAIN),
        ("cai_503_9004_a.c", MAIN),
        ("cai_503_9005_t-1.h", ""),
        ("cai_503_9104_a-1.c", MAIN),
        ("cai_503_9204_a-2.c", MAIN),
        ("cai_503_9205_t-2.h", ""),
        ("dan_504_9006_main.py", "import reglas\nreglas.main()"),
        ("dan_504_9106_reglas-1.py", "print(1)"),
        ("dan_504_9206_reglas-2.py", "print(2)"),
        ("eva_505_9007_Main.java", java),
        ("eva_505_9107_Tablero-1.java", "class Tablero { void main() {} }"),
        ("eva_505_9207_Tablero-2.java", "class Tablero { void main() {} }"),
        ("fer_506_9008_p-1/a.c", MAIN),
        ("fer_506_9008_p-1/t.h", ""),
        ("fer_506_9009_p-2/a.c", MAIN),
        ("flota_2026_11111111_main.c", MAIN),
        ("flota_2026_22222222_main.c", MAIN),
    ];
    let expected = [
        "ana/ejercicio-1.c: ejercicio-1.c ejercicio-2.c",
        "ana/ejercicio-2.c: ejercicio-2.c ejercicio-1.c",
        "bea: practica-1.c",
        "cai/a-1.c: a-1.c a-2.c t.h",
        "cai/a-2.c: a-2.c a-1.c t.h",
        "dan: main.py reglas.py",
        "eva/Main.java: Main.java Tablero.java",
        "eva/Tablero.java: Tablero.java Main.java",
        "fer/p-1: p-1/a.c p-1/t.h",
        "fer/p-2: p-2/a.c",
        "flota/11111111_main.c: 11111111_main.c 22222222_main.c",
        "flota/22222222_main.c: 22222222_main.c 11111111_main.c",
    ];
    assert_eq!(rows(&files), expected);
    let (_folder, entries) = entries(&files);
    assert!(Path::new(&entries[2].path).ends_with("bea_502_9103_practica-1-1.c"));
}

#[test]
fn an_archive_and_the_folder_of_its_name_are_one_thing() {
    let names = |places: &[&str]| {
        let files: Vec<_> = places.iter().map(|&place| (place, MAIN)).collect();
        entries(&files).1.into_iter().map(|entry| entry.name).collect::<Vec<_>>()
    };
    assert_eq!(names(&["p.zip", "p/a.c"]), ["class"]);
    assert_eq!(names(&["p.tar.gz", "p/p/a.c", "memoria.pdf"]), ["class"]);
    assert_eq!(names(&["Eva.zip", "Eva/a.c", "Luis.zip", "Pep/a.c"]), ["Eva", "Luis.zip", "Pep"]);
    assert_eq!(names(&["A/Eva.zip", "A/Eva/a.c", "A/Pep/a.c"]), ["A/Eva", "A/Pep"]);
    // The archive of a whole group is no one student's.
    assert_eq!(names(&["A.zip", "A/Eva/a.c", "A/Pep/a.c"]), ["A/Eva", "A/Pep", "A.zip"]);
    let again = [
        ("ana_501_9001_entrega.zip", ""),
        ("ana_501_9001_entrega/a.c", MAIN),
        ("ana_501_9101_entrega-1.zip", ""),
    ];
    assert_eq!(rows(&again), ["ana: unzip it first: entrega-1.zip"]);
}

#[test]
fn numbers_in_names_do_not_make_a_download_from_canvas() {
    let names = |places: &[&str]| {
        let files: Vec<_> = places.iter().map(|&place| (place, MAIN)).collect();
        entries(&files).1.into_iter().map(|entry| entry.name).collect::<Vec<_>>()
    };
    let loose = ["flota_137_2026_ana.c", "flota_137_2026_eva.zip", "flota_137_2026_luis.c"];
    assert_eq!(names(&loose), loose);
    let dated = ["Ana/a.c", "Eva/a.pdf", "Luis/a.c"].map(|end| format!("e_20260115_1030_A/{end}"));
    let expected = ["Ana", "Eva", "Luis"].map(|end| format!("e_20260115_1030_A/{end}"));
    assert_eq!(names(&dated.each_ref().map(String::as_str)), expected);
}

#[test]
fn a_document_among_several_programs_has_its_own_row() {
    let files =
        ["Ana.cpp", "Ana.pdf", "Hugo.pdf", "Luis.cpp", "Luis.o"].map(|end| format!("A/{end}"));
    let (folder, entries) = entries(&files.each_ref().map(|place| (place.as_str(), MAIN)));
    let row = |entry: &Entry| {
        let others = entry.other_files.iter().map(|file| in_class(file, &folder));
        format!("{} {:?}", entry.name, others.collect::<Vec<_>>())
    };
    let expected = [r#"A/Ana.cpp ["A/Ana.pdf"]"#, "A/Luis.cpp []", "A/Hugo.pdf []"];
    assert_eq!(entries.iter().map(row).collect::<Vec<_>>(), expected);
}

#[test]
fn rows_take_the_part_of_the_path_that_tells_them_apart() {
    let places =
        ["A/Eva/src/a.c", "A/Luis/x/a.c", "A/Pep/p.zip", "Eva/v1/a.c", "Eva/v2/a.c", "Zoe/x/a.c"];
    let names = rows(&places.map(|place| (place, MAIN)));
    let names: Vec<_> = names.iter().filter_map(|row| row.split(':').next()).collect();
    assert_eq!(names, ["A/Eva", "A/Luis", "A/Pep", "Eva/v1", "Eva/v2", "Zoe"]);
}

/// A made-up file of a class, and the number of the student whose it is.
type Made = (usize, String, &'static str);

/// Every path holds its student's mark, such as `s3-`, and every file has its own name.
fn random_class(seed: u64) -> Vec<Made> {
    let mut random = Random::new(seed);
    let mut files = Vec::new();
    let is_loose = random.coin();
    for student in 0..2 + random.below(5) {
        let outer = if is_loose { "" } else { random.pick(&["", "A/", "B/", "A/C/"]) };
        let start = match random.below(if is_loose { 5 } else { 4 }) {
            0 => format!("{outer}s{student}-_{student}_assignsubmission_file_/"),
            1 => format!("{outer}s{student}-_10{student}_NUMBER_"),
            4 => format!("s{student}-."),
            _ => format!("{outer}s{student}-/"),
        };
        for file in 0..1 + random.below(4) {
            let folder = if start.ends_with('/') {
                random.pick(&["", "", "src/", "v1/", "v2/src/"])
            } else {
                ""
            };
            let ending = ["cpp", "c", "h", "pdf", "zip", "class"][(file + student) % 6];
            let name =
                if start.ends_with('.') { String::new() } else { format!("f{student}{file}.") };
            // Two programs make a class. A folder with only one is a project.
            let text = if student < 2 && file == 0 || random.coin() { MAIN } else { "" };
            let mut add = |number: usize, name: &str| {
                let start = start.replace("NUMBER", &format!("{number}{student}{file}"));
                files.push((student, format!("{start}{folder}{name}{ending}"), text));
            };
            add(8, &name);
            if start.contains("NUMBER") && random.below(4) == 0 {
                add(9, &name.replace('.', "-1."));
            }
        }
    }
    files
}

fn items<'a>(files: impl IntoIterator<Item = &'a Made>) -> Vec<Item> {
    let item = |(_, place, text): &Made| {
        let file = OwnFile::new(place.into());
        let source =
            is_source_or_header(&file.path).then(|| SourceFile::new(&file, text.as_bytes()));
        Item { place: file.path, is_empty_folder: false, source }
    };
    files.into_iter().map(item).collect()
}

fn entries_of(items: &[Item]) -> Vec<Entry> {
    let works = rows_of(Path::new(""), items, true).into_iter();
    works.flat_map(|work| work.rows).map(|(entry, _)| entry).collect()
}

sweep!(every_file_has_one_owner_and_a_row_and_none_is_borrowed, 200 of 20000);
fn every_file_has_one_owner_and_a_row_and_none_is_borrowed(seeds: Range<u64>) {
    for seed in seeds {
        let files = random_class(seed);
        let items = items(&files);
        let works = divide(&items, true);
        let owned = || works.iter().flat_map(|work| work.files.iter().chain(&work.old_files));
        let student = |path: &Path| files.iter().find(|file| path == Path::new(&file.1)).unwrap().0;
        let mut shown = String::new();
        for entry in entries_of(&items) {
            let is_own = |file: &&OwnFile| student(&file.path) == student(entry.path.as_ref());
            assert!(given(&entry).iter().all(is_own), "seed {seed}: {files:?}");
            let reason = entry.program.as_ref().err().map(|reason| reason.text(Language::English));
            shown += &format!("{:?} {:?} {reason:?}", entry.path, entry.other_files);
        }
        for (student, place, _) in &files {
            let owners = owned().filter(|file| file.item.place == Path::new(place)).count();
            if is_built_by_a_tool(place.as_ref()) {
                // Such a file need not be named, but its student must have a row. A loose file has
                // no student, and a group with one program is taken for one student.
                let is_known =
                    place.contains("-_") || place.starts_with('s') && place.contains('/');
                let has_row = shown.contains(&format!("s{student}-"));
                assert!(owners <= 1 && (has_row || !is_known), "seed {seed}: {place}");
            } else {
                let name = place.rsplit(['/', '_']).next().unwrap().replace("-1.", ".");
                assert!(owners == 1 && shown.contains(&name), "seed {seed}: {place}");
            }
        }
    }
}

sweep!(a_student_is_given_the_same_files_without_a_classmate, 200 of 20000);
fn a_student_is_given_the_same_files_without_a_classmate(seeds: Range<u64>) {
    for seed in seeds {
        let files = random_class(seed);
        // The files of each program, with its main file first.
        let builds = |absent: Option<usize>| -> Vec<Vec<PathBuf>> {
            let entries = entries_of(&items(files.iter().filter(|file| Some(file.0) != absent)));
            let paths = |entry| Vec::from_iter(given(entry).iter().map(|file| file.path.clone()));
            entries.iter().map(paths).collect()
        };
        let whole = builds(None);
        for absent in 0..=files.last().unwrap().0 {
            let fewer = builds(Some(absent));
            for (_, place, _) in files.iter().filter(|file| file.0 != absent) {
                let starts_there = |build: &&Vec<PathBuf>| build.first() == Some(&place.into());
                if place.contains("-/") || place.contains("_assignsubmission_") {
                    let [before, after] = [&whole, &fewer].map(|all| all.iter().find(starts_there));
                    assert_eq!(before, after, "seed {seed}, without s{absent}-: {files:?}");
                }
            }
        }
    }
}
