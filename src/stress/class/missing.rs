//! A program that lacks a file gets no score if we may have failed to give it that file.
//!
//! A platform that we do not know may have renamed it, as Blackboard turns `tablero.h` into
//! `Tarea_egil_attempt_2026-01-15-10-30-00_tablero.h`.

use std::path::{Path, PathBuf};

use crate::stress::class::advice::may_be_missing_file;
use crate::support::escape;
use crate::support::language::Message;

/// Names the file of the class that may be one of the `missing` files of the program at `main`. Of
/// several, it is the one whose path starts most like that of the program.
pub fn reason(missing: &[PathBuf], main: &Path, class: &[PathBuf]) -> Option<Message> {
    let shared_start = |file: &Path| {
        let [own, other] = [main, file].map(|path| path.as_os_str().as_encoded_bytes());
        own.iter().zip(other).take_while(|(own, other)| own == other).count()
    };
    let pairs = missing.iter().flat_map(|wanted| class.iter().map(move |file| (wanted, file)));
    let (wanted, file) = pairs
        .filter(|(wanted, file)| *file != main && holds_name(file, wanted))
        .rev()
        .max_by_key(|(_, file)| shared_start(file))?;
    let near = main.ancestors().find_map(|folder| file.strip_prefix(folder).ok()).unwrap_or(file);
    let [wanted, near] = [wanted, near].map(|path| escape::name(path.as_os_str()));
    Some(Message::new(|language| may_be_missing_file(&wanted, &near, language)))
}

/// `x_tablero.h`, `tablero (1).h` and `tablero.h.txt` hold `tablero.h`, but `tableros.h` does not.
fn holds_name(file: &Path, wanted: &Path) -> bool {
    let [name, stem, ending] = [file.file_name(), wanted.file_stem(), wanted.extension()]
        .map(|part| part.unwrap_or_default().to_string_lossy());
    name.split(&*stem).skip(1).any(|rest| {
        !rest.starts_with(char::is_alphabetic) && rest.split('.').skip(1).any(|part| part == ending)
    })
}
