//! A folder of our own, removed with all that is in it.

use crate::support::error::{Error, FileAction};
use crate::support::os;
use crate::support::random::new_seed;
use std::path::{self, Path, PathBuf};
use std::{env, fs};

pub struct TempFolder(pub PathBuf);

impl TempFolder {
    pub fn new() -> Result<Self, Error> {
        let parent = env::temp_dir();
        let made = path::absolute(parent.join(format!("flota-{}", new_seed())))
            .and_then(|path| os::create_private_folder(&path).map(|()| Self(path)));
        made.map_err(|error| Error::at_path(&parent, FileAction::Write, &error))
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) -> Result<PathBuf, Error> {
        let path = self.0.join(name);
        write(&path, content).map(|()| path)
    }
}

pub fn write(path: &Path, content: impl AsRef<[u8]>) -> Result<(), Error> {
    let written =
        path.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::write(path, content));
    written.map_err(|error| Error::at_path(path, FileAction::Write, &error))
}

impl Drop for TempFolder {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.0);
    }
}
