//! The file of records, in the platform's folder for state.

use super::records::{GameResult, Records};
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::{env, process};

/// A larger file cannot be a file of records, which takes under 200 bytes.
const MAX_RECORDS_BYTES: u64 = 4096;

fn path() -> Option<PathBuf> {
    let folder =
        |name: &str| env::var_os(name).map(PathBuf::from).filter(|path| path.is_absolute());
    let usual = || match env::consts::OS {
        "windows" => folder("LOCALAPPDATA"),
        "macos" => Some(folder("HOME")?.join("Library/Application Support")),
        _ => Some(folder("HOME")?.join(".local/state")),
    };
    let path = folder("XDG_STATE_HOME").or_else(usual)?.join("flota").join("records.txt");
    Some(fs::canonicalize(&path).unwrap_or(path))
}

/// Returns `None` if the file cannot be read, is damaged or comes from a newer version.
pub fn load() -> Option<Records> {
    let path = path()?;
    let mut text = String::new();
    match fs::metadata(&path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Some(Records::default()),
        Ok(about) if about.is_file() && about.len() < MAX_RECORDS_BYTES => {
            File::open(path)
                .and_then(|file| file.take(MAX_RECORDS_BYTES).read_to_string(&mut text))
                .ok()?;
            Records::parse(&text)
        }
        _ => None,
    }
}

/// Adds a result to the file. It is read again first, because another game may have changed it.
/// Returns `None` if it could not be updated.
pub fn add(result: GameResult) -> Option<Records> {
    let mut records = load()?;
    if records.add(result) {
        replace(&path()?, &records.text()).ok()?;
    }
    Some(records)
}

/// A reader sees the old file or the new one, never a part.
fn replace(path: &Path, text: &str) -> io::Result<()> {
    if fs::metadata(path).is_ok_and(|about| about.permissions().readonly()) {
        return Err(ErrorKind::PermissionDenied.into());
    }
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    let new = path.with_extension(process::id().to_string());
    let written = File::create(&new)
        .and_then(|mut file| file.write_all(text.as_bytes()).and_then(|()| file.sync_all()));
    written.and_then(|()| fs::rename(&new, path)).inspect_err(|_| drop(fs::remove_file(&new)))
}
