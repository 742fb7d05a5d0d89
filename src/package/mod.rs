//! `flota package`: the problem as a folder in the Kattis legacy format.

use crate::stress::temp_folder;
use crate::support::error::{Error, ErrorDetails, FileAction};
use crate::support::{escape, os};
use crate::testcases::solutions::Solution;
use crate::testcases::suite::{Batch, suite};
use crate::testcases::write;
use std::fs;
use std::io::ErrorKind;
use std::path::Path;

pub fn run(folder: &Path, seed: u64) -> Result<(), Error> {
    let name = escape::name(folder.as_os_str());
    match fs::read_dir(folder).map(|mut entries| entries.next()) {
        Ok(Some(_)) => return Err(ErrorDetails::NotEmpty(name).into()),
        Err(error) if error.kind() != ErrorKind::NotFound || name.is_empty() => {
            return Err(Error::io(&name, FileAction::Write, &error));
        }
        _ => {}
    }
    // Writing takes a moment, so Ctrl-C waits for a whole package.
    let (_signals, files) = (os::SignalGuard::new(), files(seed));
    let paths = files.iter().map(|(path, _)| folder.join(path)).collect::<Vec<_>>();
    let mut new: Vec<_> = paths
        .iter()
        .flat_map(|path| path.ancestors())
        .filter(|path| path.symlink_metadata().is_err())
        .collect();
    paths
        .iter()
        .zip(&files)
        .try_for_each(|(path, (_, text))| temp_folder::write(path, text))
        .inspect_err(|_| {
            new.sort_unstable();
            for path in new.iter().rev() {
                let _ = fs::remove_file(path).or_else(|_| fs::remove_dir(path));
            }
        })
}

/// Each file's path and text.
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
