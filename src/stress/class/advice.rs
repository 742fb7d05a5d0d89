//! Says what to do about a file or a work that cannot be tested.

use std::path::Path;

use crate::stress::class::file_kinds::{can_be_run, is_archive, may_hold_a_program};
use crate::support::endings::{is_other_language, is_source_or_header};
use crate::support::error::Error;
use crate::support::escape;
use crate::support::language::{Language, Message, phrases};
use crate::support::text::list;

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
        "necesita {file}, que puede ser de otra persona; si es suyo, pasa a flota stress solo el fichero con main"
        "necessita {file}, que pot ser d'algú altre; si és seu, passa a flota stress només el fitxer amb main"
        "it needs {file}, which may be someone else's; if it is theirs, name the main file alone"
    pub may_be_missing_file(wanted: &str, file: &str, main: &str)
        "necesita {wanted}, que puede ser {file}; si lo es, prueba una carpeta nueva con {main} y {wanted}"
        "necessita {wanted}, que pot ser {file}; si ho és, prova una carpeta nova amb {main} i {wanted}"
        "it needs {wanted}, which may be {file}; if so, test a new folder with {main} and {wanted}"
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

/// What to do about this file, if it is the nearest thing to a program that a student has.
fn advice_for(file: &Path) -> fn(&str, Language) -> String {
    match file {
        _ if is_archive(file) => unzip,
        _ if is_other_language(file) => run_as_command,
        _ if may_hold_a_program(file) => rename,
        _ if is_source_or_header(file) => no_main,
        _ => ask_for_source,
    }
}

/// The message names every file, and first the one that its advice is about.
pub fn why_nothing_to_test(mut files: Vec<&Path>) -> Message {
    files.sort_by_key(|file| (!may_hold_a_program(file), !is_source_or_header(file)));
    let Some(advice) = files.first().map(|file| advice_for(file)) else {
        return Message::new(empty_folder);
    };
    let names = list(files.into_iter().map(escape::file_name), ", ");
    Message::new(|language| advice(&names, language))
}

/// Refuses a file that is neither a source that can be built nor something that can be run.
pub fn check_runnable(path: &Path) -> Result<(), Error> {
    if can_be_run(path) {
        return Ok(());
    }
    Err(Error::new(|language| {
        let name = escape::name(path);
        if may_hold_a_program(path) && !is_other_language(path) {
            format!("{}; {}", cannot_build(&name, language), advice_for(path)(&name, language))
        } else {
            cannot_build(&name, language)
        }
    }))
}
