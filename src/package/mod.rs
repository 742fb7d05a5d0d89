//! `flota package`: the problem as a folder in the Kattis legacy format.

mod html;
mod wrong_solutions;

use std::fs;
use std::io::ErrorKind;
use std::path::Path;

use crate::support::create::{real_path, write_with_folders};
use crate::support::error::{Error, FileAction};
use crate::support::language::phrases;
use crate::support::options::arguments::Arguments;
use crate::support::options::command::{Command, help_files};
use crate::support::options::numbers::SEED;
use crate::support::output::Output;
use crate::support::{escape, os};
use crate::testcases::solutions::Solution;
use crate::testcases::suite::{Batch, DEFAULT_SEED, long_suite};
use crate::testcases::write;

pub const COMMAND: Command = Command {
    name: "package",
    summary,
    help: help_files!(),
    options: &[SEED],
    suggested_for: &[],
    run,
};

const SPANISH_STATEMENT: &str = include_str!("problem.es.tex");
const ENGLISH_STATEMENT: &str = include_str!("problem.en.tex");

/// The time limit is in seconds.
const DOMJUDGE_SETTINGS: &str = "timelimit = 2\n";

phrases! {
    not_a_short_name(name: &str)
        "{name}: aviso: el nombre corto de un problema solo puede tener letras de la a a la z y \
         cifras; cambia el nombre de la carpeta, por ejemplo a hundirlaflota"
        "{name}: avís: el nom curt d'un problema només pot tenir lletres de la a a la z i xifres; \
         canvia el nom de la carpeta, per exemple a hundirlaflota"
        "{name}: warning: the short name of a problem may have only the letters a to z and \
         digits; rename the folder, for example to hundirlaflota"
    summary()
        "escribe el problema como un paquete de Kattis"
        "escriu el problema com un paquet de Kattis"
        "write the problem as a Kattis package"
    no_folder()
        "falta la carpeta del paquete" "falta la carpeta del paquet" "name the package's folder"
    not_empty(name: &str)
        "{name}: la carpeta no está vacía"
        "{name}: la carpeta no és buida"
        "{name}: the folder is not empty"
}

fn run(arguments: &Arguments, output: &Output) -> Result<u8, Error> {
    arguments.allow_operands(1)?;
    let typed = arguments.operands.first().filter(|name| !name.is_empty());
    let typed = typed.ok_or_else(|| Error::usage(no_folder))?;
    // `gone/../pk` does not exist while `gone` does not, and yet it leads to `pk`.
    let folder = &real_path(Path::new(typed));
    let seed = arguments.seed()?.unwrap_or(DEFAULT_SEED);
    let name = escape::name(typed);
    match fs::read_dir(folder).map(|mut entries| entries.next()) {
        Ok(Some(_)) => return Err(Error::new(|language| not_empty(&name, language))),
        Err(error) if error.kind() != ErrorKind::NotFound => {
            return Err(Error::io(&name, FileAction::Write, &error));
        }
        _ => {}
    }
    // Writing takes only a moment, so Ctrl-C is made to wait until the package is whole.
    let _signals = os::SignalGuard::new();
    write_all_or_nothing(folder, &files(seed))?;
    if !has_a_valid_short_name(folder) {
        output.report(|language| not_a_short_name(&name, language));
    }
    Ok(0)
}

/// The format takes the name of the folder for the short name of the problem.
fn has_a_valid_short_name(folder: &Path) -> bool {
    let name = folder.file_name().unwrap_or_default().as_encoded_bytes();
    name.iter().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit())
}

/// After an error, every file and folder that this has created is removed again.
fn write_all_or_nothing(folder: &Path, files: &[(String, String)]) -> Result<(), Error> {
    let paths: Vec<_> = files.iter().map(|(path, _)| folder.join(path)).collect();
    // Each file comes before the folders that hold it, so they can be removed in this order.
    let ancestors = paths.iter().flat_map(|path| path.ancestors());
    let new_paths: Vec<_> = ancestors.filter(|path| path.symlink_metadata().is_err()).collect();
    let written =
        paths.iter().zip(files).try_for_each(|(path, (_, text))| write_with_folders(path, text));
    if written.is_err() {
        for path in new_paths {
            let _ = fs::remove_file(path).or_else(|_| fs::remove_dir(path));
        }
    }
    written
}

/// The path and the text of each file in the package.
fn files(seed: u64) -> Vec<(String, String)> {
    let suite = long_suite(seed);
    let answers = |batch: &Batch| write::answers(batch.answers.iter().copied());
    let sample = &suite[0];
    let sample_input = write::input(&sample.cases);
    let page = html::page(SPANISH_STATEMENT, ENGLISH_STATEMENT, &sample_input, &answers(sample));
    let fixed = [
        ("problem.yaml", include_str!("problem.yaml").to_owned()),
        ("domjudge-problem.ini", DOMJUDGE_SETTINGS.to_owned()),
        ("problem.html", page),
        ("problem_statement/problem.es.tex", SPANISH_STATEMENT.to_owned()),
        ("problem_statement/problem.en.tex", ENGLISH_STATEMENT.to_owned()),
        ("input_validators/format.ctd", include_str!("format.ctd").to_owned()),
        ("submissions/accepted/flota.c", Solution::C.source()),
        ("submissions/accepted/Main.java", Solution::Java.source()),
        ("submissions/accepted/flota.rs", Solution::Rust.source()),
        ("data/sample/1.in", sample_input),
        ("data/sample/1.ans", answers(sample)),
    ];
    let mut files: Vec<_> = fixed.map(|(path, text)| (path.to_owned(), text)).into();
    files.extend(wrong_solutions::files());
    for (batch, number) in suite.iter().zip(1..).skip(1) {
        let stem = format!("data/secret/{number:02}-{}", batch.trap.name());
        files.push((format!("{stem}.in"), write::input(&batch.cases)));
        files.push((format!("{stem}.ans"), answers(batch)));
    }
    files
}
