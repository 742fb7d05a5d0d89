//! Finds the programs that a command line names, and gives each a short name.
//!
//! In a folder, each source with a `main` is a program, and each subfolder is one student's work.
//! A student with nothing that can be tested still gets an entry, which says what to do.

use std::collections::HashSet;
use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use crate::stress::class::folders::{children, files_under, is_same_folder};
use crate::stress::class::source::{
    OwnFile, SourceFile, SourceKind, extension, is_source_or_header,
};
use crate::stress::class::submission::{MOODLE_MARK, Submission, moodle_student, student_files};
use crate::support::error::{Error, FileAction};
use crate::support::escape;
use crate::support::language::{Language, Message, phrases};
use crate::support::text::list;

/// A folder that holds one of these is one project, and not the work of a class.
const PROJECT_MARKS: [&str; 6] =
    ["src", "nbproject", "pom.xml", "build.xml", "CMakeLists.txt", "Cargo.toml"];
const ARCHIVES: [&str; 6] = ["zip", "rar", "7z", "tar", "gz", "tgz"];
const OTHER_LANGUAGES: [&str; 12] =
    ["js", "ts", "kt", "cs", "go", "rb", "php", "pas", "hs", "swift", "scala", "ipynb"];
/// Files with these endings can be run although they do not start like a program.
const SCRIPTS: [&str; 4] = ["", "sh", "bat", "cmd"];

pub enum Program {
    Source(Submission),
    Executable(PathBuf),
    /// A program and its arguments.
    Command(Vec<OsString>),
}

/// One row of the table.
pub struct Entry {
    /// A short name that no other entry has. It is already escaped.
    pub name: String,
    /// The file, the folder or the command, as the user would type it.
    pub path: OsString,
    /// The program, or why there is nothing to test.
    pub program: Result<Program, Message>,
    /// Who it is from, if it was found in a folder. A student may have several entries.
    pub student: Option<String>,
}

phrases! {
    no_sources(name: &str)
        "{name}: no contiene ficheros .c, .cpp, .cc, .java, .py ni .rs"
        "{name}: no conté fitxers .c, .cpp, .cc, .java, .py ni .rs"
        "{name}: there is no .c, .cpp, .cc, .java, .py or .rs file in it"
    unzip(files: &str)
        "descomprímelo primero: {files}" "descomprimeix-lo primer: {files}" "unzip it first: {files}"
    rename(files: &str)
        "quítale el .txt: {files}" "treu-li el .txt: {files}" "rename it without .txt: {files}"
    run_as_command(files: &str)
        "pruébalo con -- ORDEN: {files}" "prova'l amb -- ORDRE: {files}" "test it with -- COMMAND: {files}"
    add_main(files: &str)
        "falta el fichero con main: {files}" "falta el fitxer amb main: {files}"
        "the file with main is missing: {files}"
    ask_for_source(files: &str)
        "pide el código fuente; solo hay {files}" "demana el codi font; només hi ha {files}"
        "ask for the source; it holds only {files}"
    empty_folder()
        "pide el código fuente; está vacía" "demana el codi font; és buida"
        "ask for the source; the folder is empty"
    cannot_build(name: &str)
        "{name}: flota sabe compilar .c, .cpp, .cc, .java, .py y .rs; para otro lenguaje, indica \
         cómo se ejecuta: flota stress -- ORDEN"
        "{name}: flota sap compilar .c, .cpp, .cc, .java, .py i .rs; per a un altre llenguatge, \
         indica com s'executa: flota stress -- ORDRE"
        "{name}: flota can build .c, .cpp, .cc, .java, .py and .rs; for another language, say how \
         to run it: flota stress -- COMMAND"
}

impl Program {
    pub fn name(&self) -> OsString {
        match self {
            Self::Source(Submission { main: OwnFile { path, .. }, .. })
            | Self::Executable(path) => path.into(),
            Self::Command(words) => words.join(OsStr::new(" ")),
        }
    }
}

impl Entry {
    fn named(program: Program) -> Self {
        let path = program.name();
        Self { name: escape::name(&path), path, program: Ok(program), student: None }
    }

    /// The program's name without what Moodle has added, already escaped.
    pub fn title(&self) -> String {
        match &self.program {
            Ok(Program::Source(submission)) => escape::name(submission.main.name.as_os_str()),
            _ => escape::name(&self.path),
        }
    }
}

/// The entries for the `named` files and folders, and then for the `command` if it has any words.
/// The folder of the `reports` is never taken for a student's.
pub fn entries(
    named: &[OsString],
    command: &[OsString],
    reports: Option<&Path>,
) -> Result<Vec<Entry>, Error> {
    let mut entries = Vec::new();
    for path in named.iter().map(Path::new) {
        if !path.is_dir() {
            entries.push(Entry::named(match SourceKind::of(path) {
                Some(_) => Program::Source(Submission::of_file(path)),
                None => Program::Executable(path.to_owned()),
            }));
        } else if named.len() > 1 && moodle_student(path).is_some() {
            add_student(&mut entries, path);
        } else {
            let found = class_entries(path, reports)?;
            if found.is_empty() && named.len() == 1 {
                return Err(Error::new(|language| {
                    no_sources(&escape::name(path.as_os_str()), language)
                }));
            }
            if found.is_empty() {
                add_student(&mut entries, path);
            }
            entries.extend(found);
        }
    }
    if !command.is_empty() {
        entries.push(Entry::named(Program::Command(command.to_vec())));
    }
    make_names_unique(&mut entries);
    Ok(entries)
}

fn class_entries(folder: &Path, reports: Option<&Path>) -> Result<Vec<Entry>, Error> {
    let mut children =
        children(folder).map_err(|error| Error::at_path(folder, FileAction::Read, &error))?;
    children.retain(|child| !reports.is_some_and(|reports| is_same_folder(child, reports)));
    let files: Vec<_> =
        children.iter().flat_map(|child| files_under(child)).map(OwnFile::new).collect();
    let programs = main_files(&files);
    let is_project = !children.iter().any(|child| moodle_student(child).is_some())
        && (PROJECT_MARKS.iter().any(|mark| folder.join(mark).exists())
            || matches!(&programs[..], [only] if only.path.parent() == Some(folder)));
    let mut entries = Vec::new();
    for child in &children {
        let is_under_child = |file: &&OwnFile| file.path.starts_with(child);
        let own_files: Vec<_> = files.iter().filter(is_under_child).cloned().collect();
        let own_programs: Vec<_> = programs.iter().filter(is_under_child).cloned().collect();
        // Unzipping a download often puts one more folder around all the students.
        let is_from_moodle = |file: &OwnFile| {
            file.path.to_string_lossy()[folder.to_string_lossy().len()..].contains(MOODLE_MARK)
        };
        if moodle_student(child).is_some() {
            add_student(&mut entries, child);
        } else if own_files.iter().any(is_from_moodle) {
            entries.extend(class_entries(child, reports)?);
        } else if !own_programs.is_empty()
            || (child.is_dir() && !is_project)
            || own_files.iter().any(|file| advice_for(&file.name).is_some())
        {
            entries.extend(entries_of(child, own_programs, &own_files));
        }
    }
    Ok(entries)
}

/// Moodle makes a folder or a file for each thing that a student hands in. The first adds them all.
fn add_student(entries: &mut Vec<Entry>, path: &Path) {
    let student = moodle_student(path);
    let is_same = |entry: &Entry| {
        entry.student == student && Path::new(&entry.path).starts_with(path.with_file_name(""))
    };
    if student.is_none() || !entries.iter().any(is_same) {
        let files = student_files(path);
        entries.extend(entries_of(path, main_files(&files), &files));
    }
}

/// An entry for each of a student's programs or, if there are none, one that says why.
fn entries_of(place: &Path, programs: Vec<OwnFile>, files: &[OwnFile]) -> Vec<Entry> {
    let student = moodle_student(place);
    let name = match &student {
        Some(student) => {
            escape::name(student.rsplit_once('_').map_or(&student[..], |(name, _)| name).as_ref())
        }
        None => file_name(place),
    };
    let student = student.or_else(|| Some(name.clone()));
    let entry = |path: PathBuf, program| Entry {
        name: name.clone(),
        path: path.into(),
        program,
        student: student.clone(),
    };
    if programs.is_empty() {
        return vec![entry(place.to_owned(), Err(why_nothing_to_test(files)))];
    }
    let program =
        |main: OwnFile| entry(main.path.clone(), Ok(Program::Source(Submission::new(main, files))));
    programs.into_iter().map(program).collect()
}

fn file_name(path: &Path) -> String {
    escape::name(path.file_name().unwrap_or(path.as_os_str()))
}

/// Students with the same name get their numbers from Moodle. Entries that still have the same
/// name get the name of their file too, and then a number if need be.
fn make_names_unique(entries: &mut [Entry]) {
    let describe = |entry: &Entry| {
        (entry.name.clone(), entry.student.clone(), file_name(entry.title().as_ref()))
    };
    let all: Vec<_> = entries.iter().map(describe).collect();
    let mut used = HashSet::new();
    for (entry, (name, student, file)) in entries.iter_mut().zip(&all) {
        let with_same_name = || all.iter().filter(|(other, _, _)| other == name);
        let has_other_student = with_same_name().any(|(_, other, _)| other != student);
        let has_other_file =
            with_same_name().any(|(_, owner, other)| owner == student && other != file);
        if let (Some(student), true) = (student, has_other_student) {
            entry.name = escape::name(student.as_ref());
        }
        if entry.program.is_ok() && has_other_file {
            entry.name += &format!("/{file}");
        }
        entry.name = first_free_name(&entry.name, |name| used.insert(name.to_owned()));
    }
}

/// The first of `Ana`, `Ana (2)`, `Ana (3)` and so on for which `try_to_take` returns true.
pub fn first_free_name(base: &str, mut try_to_take: impl FnMut(&str) -> bool) -> String {
    let mut name = base.to_owned();
    let mut number = 1;
    while !try_to_take(&name) {
        number += 1;
        name = format!("{base} ({number})");
    }
    name
}

/// The files in which a program starts. A Python file that a neighbour imports is only a part.
fn main_files(files: &[OwnFile]) -> Vec<OwnFile> {
    let mut mains = Vec::new();
    let mut imported = Vec::new();
    for file in files.iter().filter(|file| SourceKind::of(&file.name).is_some()) {
        // A file that cannot be read is kept, so that the error is reported when it is tested.
        let source = SourceFile::read(file).ok();
        if source.as_ref().is_none_or(SourceFile::has_main) {
            mains.push(file.clone());
        }
        if let Some(source) = source.filter(|source| source.kind == SourceKind::Python) {
            let others = source.imported_names().filter(|name| *name != source.stem());
            imported.extend(others.map(|name| file.name.with_file_name(format!("{name}.py"))));
        }
    }
    mains.retain(|file| {
        let is_in_a_package = || file.path.with_file_name("__init__.py").exists();
        !imported.iter().any(|module| {
            *module == file.name
                || (module.file_name() == file.name.file_name() && is_in_a_package())
        })
    });
    mains
}

/// What to do about a file that is probably a solution, but that cannot be built as it is.
fn advice_for(file: &Path) -> Option<fn(&str, Language) -> String> {
    match extension(file).as_str() {
        ending if ARCHIVES.contains(&ending) => Some(unzip),
        ending if OTHER_LANGUAGES.contains(&ending) => Some(run_as_command),
        "txt" if SourceKind::of(&file.with_extension("")).is_some() => Some(rename),
        _ => None,
    }
}

fn why_nothing_to_test(files: &[OwnFile]) -> Message {
    let files: Vec<_> = files.iter().map(|file| &file.name).collect();
    if let Some((file, advice)) = files.iter().find_map(|file| Some((file, advice_for(file)?))) {
        return Message::new(|language| advice(&file_name(file), language));
    }
    let names = list(files.iter().take(5).map(|file| file_name(file)), ", ");
    Message::new(|language| match files[..] {
        [] => empty_folder(language),
        _ if files.iter().any(|file| is_source_or_header(file)) => add_main(&names, language),
        _ => ask_for_source(&names, language),
    })
}

/// Refuses a file that is neither a source that can be built nor something that can be run.
pub fn check_runnable(path: &Path) -> Result<(), Error> {
    let mut start = Vec::new();
    let metadata =
        path.metadata().map_err(|error| Error::at_path(path, FileAction::Read, &error))?;
    if metadata.is_file() {
        let _ = File::open(path).and_then(|file| file.take(4).read_to_end(&mut start));
    }
    // These are the first bytes of a script and of a program for Linux, Windows and macOS.
    let marks: [&[u8]; 5] = [b"#!", b"\x7fELF", b"MZ", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe"];
    let is_program = marks.iter().any(|mark| start.starts_with(mark)) && extension(path) != "class";
    if is_program || SCRIPTS.contains(&extension(path).as_str()) {
        return Ok(());
    }
    Err(Error::new(|language| {
        let name = escape::name(path.as_os_str());
        match advice_for(path).filter(|_| !OTHER_LANGUAGES.contains(&extension(path).as_str())) {
            Some(advice) => {
                format!("{}; {}", cannot_build(&name, language), advice(&name, language))
            }
            None => cannot_build(&name, language),
        }
    }))
}
