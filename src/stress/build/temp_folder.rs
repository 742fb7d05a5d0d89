//! A temporary folder for one program. It is removed with all that is in it.

use std::path::{Path, PathBuf};
use std::{env, fs};

use crate::support::create::write_with_folders;
use crate::support::error::Error;
use crate::support::os;
use crate::support::random::new_seed;

pub struct TempFolder(pub PathBuf);

impl TempFolder {
    pub fn new() -> Result<Self, Error> {
        Self::inside(&env::temp_dir(), "flota")
    }

    pub fn inside(parent: &Path, prefix: &str) -> Result<Self, Error> {
        let create = || {
            let path = std::path::absolute(parent.join(format!("{prefix}-{}", new_seed())))?;
            os::create_private_folder(&path)?;
            let folder = Self(path);
            fs::create_dir(folder.work_folder())?;
            Ok(folder)
        };
        create().map_err(Error::writing(parent))
    }

    /// The program runs in this empty folder, so a file that it writes cannot replace one of ours.
    pub fn work_folder(&self) -> PathBuf {
        self.0.join("work")
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) -> Result<PathBuf, Error> {
        let path = self.0.join(name);
        write_with_folders(&path, content)?;
        Ok(path)
    }
}

impl Drop for TempFolder {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.0);
    }
}
