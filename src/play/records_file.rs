//! The file of records, in the platform's folder for state.

use std::env;
use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use super::records::{GameResult, Records, RecordsError};
use crate::support::create::NewFile;
use crate::support::error::Error;
use crate::support::escape;
use crate::support::language::{Language, phrases};

/// A larger file cannot be a file of records, which takes under 200 bytes.
const MAX_RECORDS_BYTES: u64 = 4096;

phrases! {
    no_folder()
        "No se guardan los récords, porque no hay carpeta de usuario."
        "No es desen els rècords, perquè no hi ha carpeta d'usuari."
        "No records are kept, because there is no home folder."
    damaged(path: &str)
        "El fichero de récords está dañado. Para empezar de nuevo, borra {path}"
        "El fitxer de rècords està malmès. Per començar de nou, esborra {path}"
        "The file of records is damaged. To start again, delete {path}"
    newer(path: &str)
        "El fichero de récords es de una versión más nueva. Actualiza flota o borra {path}"
        "El fitxer de rècords és d'una versió més nova. Actualitza flota o esborra {path}"
        "The file of records is from a newer version. Update flota, or delete {path}"
}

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

/// The records to show. If the file cannot be used, there are none, and `add` will say why.
pub fn load() -> Records {
    path().and_then(|path| read(&path).ok()).unwrap_or_default()
}

/// Adds a result to the file. The file is read again first, because another game may have changed
/// it. After an error the file is as it was.
pub fn add(result: GameResult) -> Result<Records, Error> {
    let path = path().ok_or_else(|| Error::new(no_folder))?;
    let mut records = read(&path)?;
    if records.add(result) {
        let folders = path.parent().map_or(Ok(()), fs::create_dir_all);
        folders.map_err(Error::writing(&path))?;
        let mut file = NewFile::open(path.as_os_str())?;
        file.write(records.text())?;
        file.publish()?;
    }
    Ok(records)
}

fn read(path: &Path) -> Result<Records, Error> {
    let about_path = |phrase: fn(&str, Language) -> String| {
        Error::new(|language| phrase(&escape::name(path), language))
    };
    let bytes = match fs::metadata(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Vec::new(),
        Ok(about) if !about.is_file() || about.len() >= MAX_RECORDS_BYTES => {
            return Err(about_path(damaged));
        }
        _ => fs::read(path).map_err(Error::reading(path))?,
    };
    Records::parse(&String::from_utf8_lossy(&bytes)).map_err(|error| match error {
        RecordsError::Damaged => about_path(damaged),
        RecordsError::NewerVersion => about_path(newer),
    })
}
