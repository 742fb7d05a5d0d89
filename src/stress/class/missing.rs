//! A program that lacks a file gets no score if we may have kept that file from it.
//!
//! That can happen in three ways:
//!
//! ```text
//! Main.java  Prueba.java  Tablero.java   loose files are taken for those of three people
//! Tarea_egil_attempt_10-30_tablero.h     a platform that we do not know has renamed tablero.h
//! gileva_501_9002_tablero.py             Canvas has taken flota/tablero.py out of its folder
//! ```

use std::iter::zip;
use std::path::{Path, PathBuf};

use crate::stress::class::advice::{may_be_missing_file, needs_other_file};
use crate::stress::class::rows::Submission;
use crate::stress::class::source::OwnFile;
use crate::support::escape;
use crate::support::language::Message;

/// Names the file that may be one of the `missing` ones.
pub fn reason(missing: &[PathBuf], submission: &Submission) -> Option<Message> {
    let Submission { main, files, may_own } = submission;
    let main_name = escape::file_name(&main.name);
    let (wanted, file) = missing.iter().find_map(|wanted| {
        // A file was not really given if it has lost its folder, or has the main file's prefix.
        let is_renamed = |file: &&OwnFile| match prefix_before(wanted, &file.name).as_deref() {
            Some("") => file.is_renamed() && wanted.iter().count() > file.name.iter().count(),
            prefix => prefix.is_some_and(|prefix| main_name.to_lowercase().starts_with(prefix)),
        };
        let renamed = files.iter().filter(is_renamed).map(|file| &file.path);
        let kept = may_own.iter().filter(|path| {
            prefix_before(wanted, path).is_some() && files.iter().all(|given| given.path != **path)
        });
        // Of several, the one whose path starts most like that of the program is the likeliest.
        let own = main.path.to_string_lossy();
        let shared_start = |path: &&PathBuf| {
            zip(own.chars(), path.to_string_lossy().chars()).position(|(own, other)| own != other)
        };
        let found = kept.chain(renamed).filter(|path| **path != main.path);
        Some((wanted, found.max_by_key(shared_start)?))
    })?;
    let near =
        main.path.ancestors().find_map(|folder| file.strip_prefix(folder).ok()).unwrap_or(file);
    let is_in_place = *file == main.path.with_file_name(wanted);
    let [wanted, near] = [wanted, near].map(escape::name);
    Some(Message::new(|language| {
        if is_in_place {
            needs_other_file(&wanted, language)
        } else {
            may_be_missing_file(&wanted, &near, &main_name, language)
        }
    }))
}

/// What stands before the `wanted` name in that of a file, if it is there as a whole word. Letter
/// case does not count. So `x_Tablero.h`, `tablero (1).h` and `tablero.h.txt` hold `tablero.h`, but
/// `tableros.h` and `MiTablero.h` do not. A name with no ending, such as that of a Java package, is
/// held only by a name with no ending.
fn prefix_before(wanted: &Path, file: &Path) -> Option<String> {
    let [name, stem, ending] = [file.file_name(), wanted.file_stem(), wanted.extension()]
        .map(|part| part.unwrap_or_default().to_string_lossy().to_lowercase());
    name.match_indices(&stem).find_map(|(at, _)| {
        let (before, after) = (&name[..at], &name[at + stem.len()..]);
        let is_word =
            !before.ends_with(char::is_alphanumeric) && !after.starts_with(char::is_alphanumeric);
        let mut endings = after.split('.').skip(1);
        let has_ending = if ending.is_empty() {
            endings.count() == 0
        } else {
            endings.any(|part| part == ending)
        };
        (is_word && has_ending).then(|| before.to_owned())
    })
}
