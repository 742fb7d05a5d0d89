//! Opens an input, and calls a hook before anything that may wait for more.

use super::scanner::Source;
use crate::support::error::{Error, FileAction};
use crate::support::{escape, os};
use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, ErrorKind, Read, Seek, SeekFrom};

/// The caller's chance to send its pending answers on their way.
pub type BeforeWaiting<'a> = &'a dyn Fn() -> Result<(), Error>;

pub struct Input<'a> {
    /// Escaped, for messages.
    pub name: String,
    pub reader: Reader<'a>,
}

pub enum Reader<'a> {
    /// A regular file, which never waits, and where the next read starts.
    File(File, u64),
    Stream(Box<dyn Read + 'a>, BeforeWaiting<'a>),
}

impl<'a> Input<'a> {
    /// Opens a file, or stdin for `-`.
    pub fn open(path: &OsStr, before_waiting: BeforeWaiting<'a>) -> Result<Self, Error> {
        // Opening a named pipe waits too.
        before_waiting()?;
        let name = display_name(path);
        let file = match path.to_str() {
            Some("-") => os::stream_as_file(io::stdin()),
            _ => {
                Some(File::open(path).map_err(|error| Error::io(&name, FileAction::Read, &error))?)
            }
        };
        let reader = match file {
            None => Reader::Stream(Box::new(io::stdin()), before_waiting),
            Some(mut file) => match file.stream_position() {
                Ok(offset) if os::is_regular(&file) => Reader::File(file, offset),
                _ => Reader::Stream(Box::new(file), before_waiting),
            },
        };
        Ok(Self { name, reader })
    }

    pub fn may_wait(&self) -> bool {
        matches!(self.reader, Reader::Stream(..))
    }
}

pub fn display_name(path: &OsStr) -> String {
    if path == "-" { "<stdin>".to_owned() } else { escape::name(path) }
}

/// Reads at the offset and moves it on. From inside a page it reads only to the page's end,
/// because some CPUs copy several times slower out of step with the block.
pub fn read_on(file: &File, offset: &mut u64, block: &mut [u8]) -> io::Result<usize> {
    const PAGE: usize = 4096;
    let room = match (*offset % PAGE as u64) as usize {
        0 => block.len(),
        inside => block.len().min(PAGE - inside),
    };
    os::read_at(file, &mut block[..room], *offset).inspect(|&count| *offset += count as u64)
}

impl Source for Input<'_> {
    type Error = Error;

    fn read(&mut self, block: &mut [u8]) -> Result<usize, Error> {
        loop {
            let count = match &mut self.reader {
                Reader::File(file, offset) => read_on(file, offset, block),
                Reader::Stream(stream, before_waiting) => {
                    before_waiting()?;
                    stream.read(block)
                }
            };
            match count {
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                _ => return count.map_err(|error| Error::io(&self.name, FileAction::Read, &error)),
            }
        }
    }
}

/// Stdin shares its position with whoever reads it next.
impl Drop for Reader<'_> {
    fn drop(&mut self) {
        if let Self::File(file, offset) = self {
            let _ = file.seek(SeekFrom::Start(*offset));
        }
    }
}
