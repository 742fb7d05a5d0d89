//! `flota package`: the problem as a folder in the Kattis legacy format.

use std::collections::BTreeSet;
use std::fs;
use std::io::ErrorKind;
use std::path::Path;

use crate::support::create::write_with_folders;
use crate::support::error::{Error, FileAction};
use crate::support::language::phrases;
use crate::support::options::arguments::Arguments;
use crate::support::options::command::{Command, help_files};
use crate::support::options::numbers::SEED;
use crate::support::output::Output;
use crate::support::{escape, os};
use crate::testcases::solutions::Solution;
use crate::testcases::suite::{Batch, DEFAULT_SEED, suite};
use crate::testcases::write;

pub const COMMAND: Command = Command {
    name: "package",
    summary,
    help: help_files!(),
    options: &[SEED],
    suggested_for: &[],
    run,
};

phrases! {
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

fn run(arguments: &Arguments, _: &Output) -> Result<u8, Error> {
    arguments.allow_operands(1)?;
    let folder = Path::new(arguments.operands.first().ok_or_else(|| Error::usage(no_folder))?);
    let seed = arguments.seed()?.unwrap_or(DEFAULT_SEED);
    let name = escape::name(folder.as_os_str());
    match fs::read_dir(folder).map(|mut entries| entries.next()) {
        Ok(Some(_)) => return Err(Error::new(|language| not_empty(&name, language))),
        Err(error) if error.kind() != ErrorKind::NotFound || name.is_empty() => {
            return Err(Error::io(&name, FileAction::Write, &error));
        }
        _ => {}
    }
    // Writing takes only a moment, so Ctrl-C is made to wait until the package is whole.
    let _signals = os::SignalGuard::new();
    write_all_or_nothing(folder, &files(seed))?;
    Ok(0)
}

/// After an error, every file and folder that this has created is removed again.
fn write_all_or_nothing(folder: &Path, files: &[(String, String)]) -> Result<(), Error> {
    let paths: Vec<_> = files.iter().map(|(path, _)| folder.join(path)).collect();
    let new_paths: BTreeSet<_> = paths
        .iter()
        .flat_map(|path| path.ancestors())
        .filter(|path| path.symlink_metadata().is_err())
        .collect();
    let written =
        paths.iter().zip(files).try_for_each(|(path, (_, text))| write_with_folders(path, text));
    if written.is_err() {
        for path in new_paths.iter().rev() {
            let _ = fs::remove_file(path).or_else(|_| fs::remove_dir(path));
        }
    }
    written
}

/// The path and the text of each file in the package.
fn files(seed: u64) -> Vec<(String, String)> {
    let fixed = [
        ("problem.yaml", include_str!("problem.yaml").to_owned()),
        ("problem_statement/problem.es.tex", include_str!("problem.es.tex").to_owned()),
        ("problem_statement/problem.en.tex", include_str!("problem.en.tex").to_owned()),
        ("input_validators/format.ctd", include_str!("format.ctd").to_owned()),
        ("submissions/accepted/flota.c", Solution::C.source()),
        ("submissions/accepted/Main.java", Solution::Java.source()),
        ("submissions/accepted/flota.rs", Solution::Rust.source()),
    ];
    let pair = |stem: String, batch: &Batch| {
        let answers = write::answers(batch.answers.iter().copied());
        [(format!("{stem}.in"), write::input(&batch.cases)), (format!("{stem}.ans"), answers)]
    };
    let suite = suite(seed);
    let secret = suite.iter().zip(1..).flat_map(|(batch, number)| {
        pair(format!("data/secret/{number:02}-{}", batch.trap.name()), batch)
    });
    let sample = pair("data/sample/1".to_owned(), &suite[0]);
    fixed
        .into_iter()
        .map(|(path, text)| (path.to_owned(), text))
        .chain(sample)
        .chain(secret)
        .collect()
}
