//! A folder of our own, removed with all that is in it.

use crate::support::error::{Failure, Verb};
use crate::support::os;
use crate::support::random::fresh_seed;
use std::path::{Path, PathBuf, self};
use std::{env, fs};

pub struct Scratch(pub PathBuf);

impl Scratch {
    pub fn new() -> Result<Self, Failure> {
        let parent = env::temp_dir();
        let made = path::absolute(parent.join(format!("flota-{}", fresh_seed())))
            .and_then(|path| os::create_private_folder(&path).map(|()| Self(path)));
        made.map_err(|error| Failure::at_path(&parent, Verb::Write, &error))
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) -> Result<PathBuf, Failure> {
        let path = self.0.join(name);
        write(&path, content).map(|()| path)
    }
}

pub fn write(path: &Path, content: impl AsRef<[u8]>) -> Result<(), Failure> {
    let written =
        path.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::write(path, content));
    written.map_err(|error| Failure::at_path(path, Verb::Write, &error))
}

impl Drop for Scratch {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.0);
    }
}
