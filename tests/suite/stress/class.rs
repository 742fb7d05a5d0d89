//! A whole class, as a platform downloads it or as a teacher keeps it.

use super::{CPP, JAVA, PYTHON, changed, stress};
use crate::support::*;

fn student(name: &str, number: u32, file: &str) -> String {
    format!("entregas/{name}_{number}_assignsubmission_file_/{file}")
}

fn class() -> Folder {
    let misspelt = changed(PYTHON, &["\"SI\"", "\"Si\""]);
    Folder::new()
        .with(&student("Alumno 2", 2, "flota.py"), PYTHON)
        .with(
            &student("Alumno 2", 2, "cmake-build-debug/CMakeFiles/CMakeCCompilerId.c"),
            "int main() {}",
        )
        .with(&student("Alumno 2", 2, "__MACOSX/._flota.py"), "print(1)")
        .with(&student("Alumno 2", 2, "venv/lib/site.py"), "print(1)")
        .with("entregas/Alumno 2_2_assignsubmission_onlinetext_/onlinetext.html", "")
        .with(&student("Alumno 3", 3, "entrega.zip"), "PK")
        .with(&student("Alumno 4", 4, "flota.js"), "")
        .with(&student("Alumno 10", 10, "main.cpp.txt"), "")
        .with(&student("=Núñez, Ana", 11, "a.py"), &misspelt)
        .with(&student("=Núñez, Ana", 12, "a.py"), &misspelt)
        .with(&student("Zoe", 13, "memoria.pdf"), "")
}

#[test]
fn a_name_with_an_accent_stands_in_its_alphabetical_place() {
    let names = ["Álvaro", "Berta", "Èlia", "Ibáñez", "Ibarra", "Zoe"];
    let add = |folder: Folder, name: &&str| folder.with(&student(name, 1, "a.zip"), "PK");
    let table = stress(&names.iter().fold(Folder::new(), add), "entregas").stdout;
    let rows = table.lines().take(names.len()).filter_map(|row| row.split(' ').next());
    assert_eq!(rows.collect::<Vec<_>>(), names);
}

#[test]
fn a_combining_mark_after_a_letter_is_ordinary_text() {
    if !has("python3") {
        return;
    }
    // The last three are a mark with no letter, an invisible mark and a change of direction.
    let names = ["A\u{301}lex", "Ana", "Jose\u{301}", "X \u{301}", "Y\u{fe0f}", "Z\u{202e}"];
    let add = |folder: Folder, name: &&str| folder.with(&format!("e/{name}/a.py"), "print(");
    let folder = names.iter().fold(Folder::new(), add);
    let table = stress(&folder, "e --grades notas --reports r").stdout;
    let rows = table.lines().filter_map(|row| Some(row.split_once("  CE ")?.0));
    let expected = [
        "A\u{301}lex     ",
        "Ana      ",
        "Jose\u{301}     ",
        r"X \u{301}",
        r"Y\u{fe0f}",
        r"Z\u{202e}",
    ];
    assert_eq!(rows.collect::<Vec<_>>(), expected);
    assert!(folder.0.join("r/Jose\u{301}.txt").exists());
    let sheet = std::fs::read(folder.0.join("notas")).unwrap();
    let row = &utf16("\nJose\u{301}\tCE", u16::to_le_bytes)[2..];
    assert!(sheet.windows(row.len()).any(|part| part == row));
}

#[test]
#[ignore = "it starts Python hundreds of times"]
fn nobody_vanishes_from_the_table_the_csv_or_the_reports() {
    if !has("python3") {
        return;
    }
    let folder = class();
    let table = "\
=Núñez, Ana_11  WA   14/15  SI or NO is misspelt
=Núñez, Ana_12  WA   14/15  SI or NO is misspelt
Alumno 2        AC   15/15  right on all N cases; not used: onlinetext.html
Alumno 3        N/A         unzip it first: entrega.zip
Alumno 4        N/A         test it with -- COMMAND: flota.js
Alumno 10       N/A         rename it without .txt: main.cpp.txt
Zoe             N/A         ask for the source; it holds only memoria.pdf

7 in all: 1 AC, 2 WA, 4 not tested
Commonest causes:
   2  SI or NO is misspelt
";
    let cases = crate::generate::generate("--kind long-suite").len();
    let table = table.replace("all N", &format!("all {cases}"));
    assert_eq!(
        stress(&folder, "entregas --csv notas.csv --grades grades --reports informes"),
        outcome(&table, "", 1)
    );

    let csv = folder.read("notas.csv").replace('\\', "/");
    let rows: Vec<_> = csv.split("\r\n").collect();
    assert_eq!((rows[0], rows.len()), ("\u{feff}name,program,verdict,cause,input", 9));
    let program = student("=Núñez, Ana", 11, "a.py");
    let input = "1\n1\n1\n1\n0\n";
    assert_eq!(
        rows[1],
        format!("\"'=Núñez, Ana_11\",\"{program}\",WA,SI or NO is misspelt (spelling),\"{input}\"")
    );
    assert!(
        rows[4].starts_with("Alumno 3,entregas/")
            && rows[4].ends_with(",N/A,unzip it first: entrega.zip,")
    );

    let grades = format!(
        "name\tverdict\tscore (of 15)\tcause\tnumber\r
\"'=Núñez, Ana_11\"\tWA\t14\tSI or NO is misspelt\t11\r
\"'=Núñez, Ana_12\"\tWA\t14\tSI or NO is misspelt\t12\r
Alumno 2\tAC\t15\t\"right on all {cases} cases; not used: onlinetext.html\"\t2\r
Alumno 3\tN/A\t\tunzip it first: entrega.zip\t3\r\n"
    );
    let written = std::fs::read(folder.0.join("grades")).unwrap();
    assert!(written.starts_with(&utf16(&grades, u16::to_le_bytes)));

    assert_eq!(std::fs::read_dir(folder.0.join("informes")).unwrap().count(), 9);
    assert_eq!(folder.read("informes/_Núñez, Ana_12.in"), input);
    assert!(folder.read("informes/_Núñez, Ana_11.txt").contains("Print exactly SI or NO"));
    assert!(folder.read("informes/Alumno 3_3.txt").contains("unzip it first"));
}

#[test]
#[ignore = "it tests a class twice"]
fn json_has_a_line_for_each_program_and_a_warning_for_the_rest() {
    if has("python3") {
        let folder = class();
        let found =
            stress(&folder, "entregas --json --jobs 3 --lang es --reports entregas/informes");
        assert_eq!(
            (found.stdout.lines().count(), found.stderr.matches(": aviso: ").count()),
            (3, 4)
        );
        assert!(folder.read("entregas/informes/Alumno 2_2.txt").contains("AC (aceptado)"));
        assert_eq!(
            stress(&folder, "entregas --json --jobs 1 --lang es --reports entregas/informes"),
            found
        );
    }
}

#[test]
fn the_table_fits_a_narrow_terminal() {
    let folder =
        Folder::new().with(&format!("{}/a.zip", "Nombre".repeat(20)), "").with("b/b.js", "");
    let line =
        format!("stty cols 40 rows 24; \"$FLOTA\" stress '{}' 2>/dev/null", folder.0.display());
    let Some(screen) = at_terminal(&line) else { return };
    assert!(
        screen.contains("N/A         unzip") && screen.lines().all(|line| line.len() <= 40),
        "{screen}"
    );
    let words = screen.split_whitespace().collect::<Vec<_>>().join(" ");
    assert!(words.contains("test it with -- COMMAND: b.js"), "{screen}");
}

#[test]
fn a_row_with_nothing_to_test_has_its_whole_remedy() {
    let folder = Folder::new().with("ana.cpp", "#include \"t.h\"\nint main() {}").with("t.h", "");
    let table = stress(&folder.with("bea.c", "#include \"t.h\"\nint main() {}"), ".").stdout;
    let row = "ana.cpp  N/A         it needs t.h, which may be someone else's; \
        if it is theirs, name the main file alone\n";
    assert!(table.starts_with(row), "{table}");
}

#[cfg(unix)]
#[test]
fn a_time_out_is_confirmed_with_nothing_else_running() {
    // The first program is slow for exactly as long as a run of the second is alive.
    let victim = "until [ -e pid ]; do sleep 0.01; done
        kill -0 $(cat pid) 2>/dev/null && echo >> slowed && sleep 1000; exec \"$FLOTA\"";
    let hog = "[ -e pid ] && exec \"$FLOTA\"; echo $$ > new; mv new pid; exec sleep 1000";
    let accepted = r#""verdict":"AC","warnings":["timeout-not-repeated"],"#;
    // On a busy machine a right run can time out too. Then the test is repeated with more time.
    for seconds in [1, 4, 16, 64] {
        let folder =
            Folder::new().with("slowed", "").with_script("victim", victim).with_script("hog", hog);
        let mut command = command(&format!("stress --json --jobs 2 --time {seconds} victim hog"));
        command.current_dir(&folder.0).env("FLOTA", env!("CARGO_BIN_EXE_flota"));
        let found = run(&mut command, "");
        assert!(folder.read("slowed").len() <= 1, "the second run was not alone: {found:?}");
        if (found.stdout.matches(accepted).count(), found.code) == (2, 0) {
            return;
        }
        eprintln!("with {seconds} s: {found:?}");
    }
    panic!("the programs were never accepted with their warning");
}

#[cfg(unix)]
#[test]
fn an_interrupt_keeps_the_finished_rows_and_the_old_csv() {
    let folder = Folder::new()
        .with("notas.csv", "old")
        .with_script("slow", "echo $$ > new1; mv new1 first; exec sleep 100")
        .with_script("quick", "exec \"$FLOTA\"")
        .with_script("last", "echo $$ > new2; mv new2 second; exec sleep 100");
    let mut command = command("stress --jobs 2 --time 100 --csv notas.csv slow quick last");
    let child =
        command.current_dir(&folder.0).env("FLOTA", env!("CARGO_BIN_EXE_flota")).spawn().unwrap();
    wait_until(|| folder.0.join("first").exists() && folder.0.join("second").exists());
    assert!(piped("kill").arg(child.id().to_string()).status().unwrap().success());
    let printed = String::from_utf8(child.wait_with_output().unwrap().stdout).unwrap();
    assert!(printed.starts_with("quick  AC") && printed.lines().count() == 1, "{printed}");
    for file in ["first", "second"] {
        assert!(!piped("kill").args(["-0", folder.read(file).trim()]).status().unwrap().success());
    }
    assert_eq!(folder.read("notas.csv"), "old");
    assert!(
        !std::fs::read_dir(&folder.0)
            .unwrap()
            .any(|entry| entry.unwrap().path().extension() == Some("tmp".as_ref()))
    );
}

/// A `Main` that needs a second file for its answers, and that file.
pub fn java_in_two_files(yes: &str) -> [String; 2] {
    let main = changed(JAVA, &["package es.clase.flota;", "", "\"SI\"", "Tablero.SI"]);
    [main, format!("class Tablero {{ static String SI = \"{yes}\"; }}")]
}

#[test]
#[ignore = "it compiles several programs"]
fn without_folders_each_student_is_built_from_their_own_files() {
    if !["c++", "javac", "python3"].into_iter().all(has) {
        return;
    }
    let ([main, right], [_, wrong]) = (java_in_two_files("SI"), java_in_two_files("Si"));
    let cpp = format!("#include \"texto.h\"\n{}", changed(CPP, &["\"SI\"", "YES"]));
    let python = format!("from texto import yes\n{}", changed(PYTHON, &["\"SI\"", "yes()"]));
    let mut folder = Folder::new();
    for (student, name, text) in [
        ("Ana_1", "Main.java", &main[..]),
        ("Ana_1", "Tablero.java", &right),
        ("Bea_2", "Main.java", &main),
        ("Bea_2", "Tablero.java", &wrong),
        ("Cai_3", "Main.java", &main),
        ("Dan_4", "main.cpp", &cpp),
        ("Dan_4", "texto.h", "#define YES \"SI\""),
        ("Eva_5", "main.cpp", &cpp),
        ("Gil_7", "main.cpp", "#include \"nadie.h\"\nint main() {}"),
        ("Fer_6", "main.py", &python),
        ("Fer_6", "texto.py", "def yes():\n    return 1 / 0\n"),
    ] {
        folder = folder.with(&format!("e/{student}_assignsubmission_file_{name}"), text);
    }
    let table = stress(&folder, "e --reports r").stdout;
    let rows: Vec<_> = table.lines().take(6).map(|row| row[..8].trim_end()).collect();
    assert_eq!(
        rows,
        ["Ana  AC", "Bea  WA", "Cai  CE", "Dan  AC", "Eva  CE", "Fer  RTE"],
        "{table}"
    );
    for (student, words) in [
        ("Bea_2", " Tablero.java"),
        ("Gil_7", "\n  main.cpp:1:"),
        ("Fer_6", "It crashed at texto.py:2"),
    ] {
        let report = folder.read(&format!("r/{student}.txt"));
        assert!(report.contains(words) && !report.contains("assignsubmission"), "{report}");
    }
    let named = stress(&folder, "--json e/Fer_6_assignsubmission_file_main.py").stdout;
    assert!(named.contains(r#"Fer_6_assignsubmission_file_texto.py","line":2"#), "{named}");
}

#[test]
#[ignore = "it compiles several programs"]
fn of_two_files_that_could_be_the_missing_part_neither_is_picked() {
    if !has("c++") || !has("javac") {
        return;
    }
    let [main, part] = java_in_two_files("SI");
    let cpp = format!("const char *yes();\n{}", changed(CPP, &["\"SI\"", "yes()"]));
    for (name, main, [one, other], part) in [
        ("Main.java", main, ["Tablero.java", "Tablero2.java"], &part[..]),
        ("a.cpp", cpp, ["one.cpp", "other.cpp"], "const char *yes() { return \"SI\"; }"),
        ("a.cpp", format!("#include \"t.h\"\n{CPP}"), ["x/t.h", "y/t.h"], ""),
    ] {
        let mut found =
            stress(&Folder::new().with(name, main).with(one, part).with(other, part), name);
        found.stderr = found.stderr.replace('\\', "/");
        let message = format!(
            "{name}: {one} and {other} could each supply the same part of this program; remove one"
        );
        assert_eq!(found, refused(&message));
    }
}

#[test]
fn only_what_tools_leave_gets_no_row() {
    let folder = Folder::new()
        .with(".git/hooks/a.py", "print(1)")
        .with(".Ana/a.pdf", "")
        .with("Eva/pyvenv.cfg", "")
        .with("Eva/bin/activate_this.py", "print(1)")
        .with("Eva/a.zip", "")
        .with("env/pyvenv.cfg", "")
        .with("luis.java", "class A { public static void Main(String[] a) {} }");
    let table = "\
.Ana       N/A         ask for the source; it holds only a.pdf
Eva        N/A         unzip it first: a.zip
luis.java  N/A         main is missing, misspelt or never called: luis.java

3 in all: 3 not tested
";
    assert_eq!(stress(&folder, "."), outcome(table, "", 2));
}

#[test]
#[ignore = "it compiles several programs"]
fn nobody_is_built_with_a_file_of_a_classmate() {
    if !["c++", "javac", "python3"].into_iter().all(has) {
        return;
    }
    let [main, part] = java_in_two_files("SI");
    let folder = Folder::new()
        .with("a.cpp", format!("#include \"t.h\"\n{CPP}"))
        .with("b/include/t.h", "")
        .with("c.cpp", format!("const char *yes();\n{}", changed(CPP, &["\"SI\"", "yes()"])))
        .with("d.cpp", "const char *yes() { return \"SI\"; }")
        .with("e.java", &main)
        .with("f.java", &part)
        .with("g_501_9001_Main.java", &main)
        .with("h_LATE_502_9007_Tablero.java", &part)
        .with("i/flota.py", PYTHON)
        .with("i/test_flota.py", "import flota\nprint(1)")
        .with("i/viejo.zip", "");
    let table = stress(&folder, ".").stdout;
    let rows = [
        "a.cpp   CE ",
        "b       N/A",
        "c.cpp   CE ",
        "d.cpp   N/A",
        "e.java  CE ",
        "f.java  N/A",
        "g       CE ",
        "h       N/A",
        "i       AC   15/15  right on all 4279 cases; not used: test_flota.py, viejo.zip",
    ];
    assert!(rows.iter().zip(table.lines()).all(|(start, row)| row.starts_with(start)), "{table}");
    assert!(table.contains("\n9 in all"), "{table}");
    let json = stress(&folder, "--json .").stdout;
    assert!(json.contains(r#""other_files":["test_flota.py","viejo.zip"]"#), "{json}");
}

#[test]
#[ignore = "it compiles several programs"]
fn a_file_that_an_unknown_platform_has_renamed_costs_no_points() {
    if !["c++", "javac", "python3"].into_iter().all(has) {
        return;
    }
    let [java, part] = java_in_two_files("SI");
    let cpp = format!("#include \"tablero.h\"\n{CPP}");
    let python = format!("import tablero\n{PYTHON}");
    let mut folder = Folder::new();
    for (student, name, text) in [
        ("ana", "main.cpp", &cpp[..]),
        ("ana", "tablero.h", ""),
        ("bea", "main.cpp", &cpp),
        ("bea", "tablero.h", ""),
        ("cai", "Main.java", &java),
        ("cai", "Tablero.java", &part),
        ("dan", "main.py", &python),
        ("dan", "tablero.py", ""),
        ("eva", "Main.java", &changed(JAVA, &["\"SI\"", "a"])),
        ("fer", "Main.java", &java),
        ("fer", "tablero.java", &part),
    ] {
        folder = folder.with(&format!("e/Tarea_{student}_attempt_2026-01-15_{name}"), text);
    }
    // In the folder above it, the download is one subfolder with several programs.
    for (named, missing) in [("e", 5), (".", 3)] {
        stress(&folder, &format!("{named} --csv notas"));
        let csv = folder.read("notas");
        let parts = [
            ("ana", "tablero.h"),
            ("bea", "tablero.h"),
            ("dan", "tablero.py"),
            ("cai", "Tablero.java"),
            ("fer", "tablero.java"),
        ];
        for (student, part) in &parts[..missing] {
            let reason = format!("which may be Tarea_{student}_attempt_2026-01-15_{part};");
            assert!(csv.contains(&reason), "{csv}");
        }
        assert!(named == "." || csv.contains("Main.java,CE,cannot find symbol"), "{csv}");
    }
}

#[test]
#[ignore = "it compiles several programs"]
fn only_a_file_that_was_kept_from_a_program_hides_its_error() {
    if !has("javac") || !has("python3") {
        return;
    }
    let [main, part] = java_in_two_files("SI");
    let no_import = changed(JAVA, &["import java.util.*;", ""]);
    let python = format!("from flota.tablero import caso\n{PYTHON}");
    let folder = Folder::new()
        .with("e/Ana/Main.java", &main)
        .with("e/Bea/Main.java", &main)
        .with("e/Bea/Prueba.java", JAVA)
        .with("e/Bea/Tablero.java", &part)
        .with("e/Cai/Main.java", &main)
        .with("e/Cai/Tablero.java", "class tablero {}")
        .with("e/FastScanner.java", "class FastScanner {}")
        .with("e/Tablero.java", &part)
        .with("e/dan.java", no_import)
        .with("e/gil.java", changed(JAVA, &["import java", "import flota.Tablero; import java"]))
        .with("e/hugo_flota.py", "print(")
        .with("e/eva_501_9001_main.py", &python)
        .with("e/eva_501_9002_tablero.py", "caso = 1")
        .with("e/fer_502_9003_main.py", &python)
        .with("new/main.py", &python)
        .with("new/flota/tablero.py", "caso = 1");
    stress(&folder, "e --reports r");
    for (student, words) in [
        ("Ana", "error: cannot find symbol"),
        ("Bea_Main_java", "Main.java: AC"),
        ("Cai", "error: cannot find symbol"),
        ("dan_java", "error: cannot find symbol"),
        (
            "eva_501",
            "may be eva_501_9002_tablero.py; if so, test a new folder with main.py and flota/tablero.py",
        ),
        ("fer_502", "main.py: RTE"),
        ("gil_java", "error: package flota does not exist"),
    ] {
        let report = folder.read(&format!("r/{student}.txt"));
        assert!(report.contains(words), "{report}");
    }
    let alone = stress(&folder, "e/Bea --json").stderr;
    assert!(
        alone.contains(
            "it needs Tablero.java, which may be someone else's; if it is theirs, name the main"
        ),
        "{alone}"
    );
    for remedy in ["new", "e/Bea/Main.java"] {
        assert!(stress(&folder, remedy).stdout.contains(": AC"), "{remedy}");
    }
}

#[test]
#[ignore = "it starts Python hundreds of times"]
fn a_package_that_canvas_has_flattened_costs_no_points_however_it_is_imported() {
    if !has("python3") {
        return;
    }
    let imports = [
        ("from flota import LADO, tablero", "N/A"),
        ("from flota import (tablero)", "N/A"),
        ("from flota import (  # the parts\n    LADO as n,\n    tablero as t,\n)", "N/A"),
        ("from flota import LADO, \\\n    tablero", "N/A"),
        ("import sys, flota.tablero as t", "N/A"),
        ("import tablero; from flota import otro as tablero", "RTE"),
    ];
    let mut folder = Folder::new();
    for (at, (import, _)) in imports.iter().enumerate() {
        folder =
            folder.with(&format!("s{at}_50{at}_900{at}_main.py"), format!("{import}\n{PYTHON}"));
        folder = folder.with(&format!("s{at}_50{at}_910{at}_tablero.py"), "caso = int()");
    }
    let table = stress(&folder, ".").stdout;
    let verdicts = table.lines().take_while(|row| !row.is_empty()).map(|row| &row[4..7]);
    assert_eq!(verdicts.collect::<Vec<_>>(), imports.map(|(_, verdict)| verdict), "{table}");
}

#[test]
fn named_files_get_the_rows_that_their_folder_would_give() {
    if !has("python3") {
        return;
    }
    let files = [
        "bea_502_9003_a.zip",
        "eva_501_9001_a.py",
        "eva_501_9002_memoria.pdf",
        "hugo.pdf",
        "luis.o",
        "luis.pdf",
        "luis.py",
    ];
    let folder = files.iter().fold(Folder::new(), |folder, name| folder.with(name, "print("));
    let whole = stress(&folder, ".");
    assert!(
        whole.code == 1 && whole.stdout.ends_with("4 in all: 2 CE, 2 not tested\n"),
        "{whole:?}"
    );
    assert_eq!(stress(&folder, &files.join(" ")), whole);
}

#[test]
fn naming_the_children_of_a_class_gives_the_rows_of_the_class() {
    if !has("python3") {
        return;
    }
    let files = [
        "Ana/captura.png",
        "Ana/memoria.pdf",
        "Bea/p.zip",
        "Bea/q.pdf",
        "Cai/a.py",
        "Cai/b.py",
        "Cai/a.pdf",
    ];
    let folder = files
        .iter()
        .fold(Folder::new(), |folder, name| folder.with(&format!("e/{name}"), "print("));
    let whole = stress(&folder, "e");
    assert!(whole.stdout.ends_with("4 in all: 2 CE, 2 not tested\n"), "{whole:?}");
    assert_eq!(stress(&folder, "e/Ana e/Bea e/Cai"), whole);
    let some = "\
Ana  N/A         ask for the source; it holds only captura.png, memoria.pdf
Bea  N/A         unzip it first: p.zip, q.pdf
";
    assert!(stress(&folder, "e/Ana e/Bea").stdout.starts_with(some));
}

#[cfg(unix)]
#[test]
fn a_program_keeps_the_locale_of_its_user() {
    if has("python3") {
        let folder = Folder::new().with("a.py", "import os\nprint(os.environ.get('LC_ALL'))");
        assert!(stress(&folder, "--json a.py").stdout.contains(r#""got":"None\n""#));
    }
}
