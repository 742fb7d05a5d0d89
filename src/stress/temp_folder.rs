//! A folder of our own, removed with all that is in it.

use std::path::{self, PathBuf};
use std::{env, fs};

use crate::support::create::write_with_folders;
use crate::support::error::{Error, FileAction};
use crate::support::os;
use crate::support::random::new_seed;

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
        write_with_folders(&path, content).map(|()| path)
    }
}

impl Drop for TempFolder {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.0);
    }
}
