//! Opens an input, and sends pending output on its way before waiting for more.

use super::scanner::Source;
use crate::escape;
use crate::failure::Failure;
use crate::system::output::Output;
use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, ErrorKind, Read};

pub struct Feed<'a> {
    /// Escaped, for messages.
    pub name: String,
    pub output: &'a mut Output,
    /// True for all but a regular file.
    pub may_wait: bool,
    reader: Box<dyn Read + 'a>,
}

impl<'a> Feed<'a> {
    pub fn new(name: String, reader: impl Read + 'a, output: &'a mut Output) -> Self {
        Self { name, output, may_wait: true, reader: Box::new(reader) }
    }

    /// Opens a file, or stdin for `-`.
    pub fn open(path: &OsStr, output: &'a mut Output) -> Result<Self, Failure> {
        // Opening a named pipe waits too.
        output.flush()?;
        let name = display_name(path);
        let file = match path.to_str() {
            Some("-") => match stdin_as_file() {
                Some(file) => file,
                None => return Ok(Self::new(name, io::stdin(), output)),
            },
            _ => File::open(path).map_err(|error| Failure::io(&name, "read", &error))?,
        };
        let may_wait = !file.metadata().is_ok_and(|about| about.is_file());
        Ok(Self { may_wait, ..Self::new(name, file, output) })
    }
}

pub fn display_name(path: &OsStr) -> String {
    if path == "-" { "<stdin>".to_owned() } else { escape::name(path) }
}

fn stdin_as_file() -> Option<File> {
    #[cfg(unix)]
    return std::os::fd::AsFd::as_fd(&io::stdin()).try_clone_to_owned().ok().map(File::from);
    #[cfg(not(unix))]
    None
}

impl Source for Feed<'_> {
    type Error = Failure;

    fn read(&mut self, block: &mut [u8]) -> Result<usize, Failure> {
        if self.may_wait {
            self.output.flush()?;
        }
        loop {
            match self.reader.read(block) {
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                result => return result.map_err(|error| Failure::io(&self.name, "read", &error)),
            }
        }
    }
}
