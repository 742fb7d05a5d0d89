//! What to do about a work in which nothing can be tested.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use crate::support::endings::{
    SourceKind, extension, has_ending, is_other_language, is_source_or_header,
};
use crate::support::error::Error;
use crate::support::escape;
use crate::support::language::{Language, Message, phrases};
use crate::support::text::list;

const ARCHIVES: [&str; 6] = ["zip", "rar", "7z", "tar", "gz", "tgz"];
const DOCUMENTS: [&str; 9] = ["pdf", "doc", "docx", "odt", "rtf", "pages", "pptx", "png", "jpg"];
const TOOL_ENDINGS: [&str; 14] = [
    "class", "o", "obj", "pyc", "pdb", "ilk", "iml", "sln", "vcxproj", "filters", "user", "cbp",
    "depend", "layout",
];
/// Files with these endings can be run although they do not start like a program.
const SCRIPTS: [&str; 4] = ["", "sh", "bat", "cmd"];

phrases! {
    unzip(files: &str)
        "descomprímelo primero: {files}" "descomprimeix-lo primer: {files}" "unzip it first: {files}"
    rename(files: &str)
        "quítale el .txt: {files}" "treu-li el .txt: {files}" "rename it without .txt: {files}"
    run_as_command(files: &str)
        "pruébalo con -- ORDEN: {files}" "prova'l amb -- ORDRE: {files}" "test it with -- COMMAND: {files}"
    pub no_main(files: &str)
        "falta main, está mal escrito o nadie lo llama: {files}"
        "falta main, està mal escrit o ningú no el crida: {files}"
        "main is missing, misspelt or never called: {files}"
    pub needs_other_file(file: &str)
        "necesita {file}, que puede ser de otra persona; ponlos en una carpeta o indica el fichero con main"
        "necessita {file}, que pot ser d'algú altre; posa'ls en una carpeta o indica el fitxer amb main"
        "it needs {file}, which may be someone else's; put them in one folder, or name the main file"
    pub may_be_missing_file(wanted: &str, file: &str)
        "necesita {wanted}, que puede ser {file}; si es suyo, ponlo junto al programa con ese nombre"
        "necessita {wanted}, que pot ser {file}; si és seu, posa'l al costat del programa amb aquest nom"
        "it needs {wanted}, which may be {file}; if that is theirs, put it beside the program under that name"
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

/// What to do about a file that is probably a solution, but that cannot be built as it is.
pub fn advice_for(file: &Path) -> Option<fn(&str, Language) -> String> {
    match extension(file).as_str() {
        ending if ARCHIVES.contains(&ending) => Some(unzip),
        _ if is_other_language(file) => Some(run_as_command),
        "txt" if SourceKind::of(&file.with_extension("")).is_some() => Some(rename),
        _ => None,
    }
}

/// Such a file is listed, because it may be all that shows that a student has handed something in.
pub fn is_built_by_a_tool(file: &Path) -> bool {
    has_ending(file, &TOOL_ENDINGS)
}

/// Whether this is a source, an archive or a document, and not just data.
pub fn is_handed_in(file: &Path) -> bool {
    is_source_or_header(file) || advice_for(file).is_some() || has_ending(file, &DOCUMENTS)
}

/// The message names every file, and first the one that its advice is about.
pub fn why_nothing_to_test(mut files: Vec<&Path>) -> Message {
    files.sort_by_key(|file| (advice_for(file).is_none(), !is_source_or_header(file)));
    let advice = match files.first() {
        None => return Message::new(empty_folder),
        Some(file) if is_source_or_header(file) => no_main,
        Some(file) => advice_for(file).unwrap_or(ask_for_source),
    };
    let names = list(files.into_iter().map(file_name), ", ");
    Message::new(|language| advice(&names, language))
}

/// The last part of a path, already escaped.
pub fn file_name(path: &Path) -> String {
    escape::name(path.file_name().unwrap_or(path.as_os_str()))
}

pub fn starts_like_a_program(path: &Path) -> bool {
    let mut start = Vec::new();
    if path.is_file() {
        let _ = File::open(path).and_then(|file| file.take(4).read_to_end(&mut start));
    }
    // These are the first bytes of a script and of a program for Linux, Windows and macOS.
    let marks: [&[u8]; 5] = [b"#!", b"\x7fELF", b"MZ", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe"];
    marks.iter().any(|mark| start.starts_with(mark)) && !is_built_by_a_tool(path)
}

/// Refuses a file that is neither a source that can be built nor something that can be run.
pub fn check_runnable(path: &Path) -> Result<(), Error> {
    if starts_like_a_program(path) || has_ending(path, &SCRIPTS) {
        return Ok(());
    }
    Err(Error::new(|language| {
        let name = escape::name(path.as_os_str());
        match advice_for(path).filter(|_| !is_other_language(path)) {
            Some(advice) => {
                format!("{}; {}", cannot_build(&name, language), advice(&name, language))
            }
            None => cannot_build(&name, language),
        }
    }))
}
