//! Opens a file or stdin, and delivers it as UTF-8 without a byte order mark or a final Ctrl-Z.
//!
//! UTF-8 is read straight into the scanner's block, and only the last bytes of the block are
//! looked at. No block ends in the middle of a character.

use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::mem;

use crate::read::encoding::{self, Encoding, final_ctrl_z, utf16_to_utf8, whole_characters};
use crate::read::scanner::Source;
use crate::support::error::{Error, FileAction};
use crate::support::{escape, os};

/// This is called before every read that may wait, so that pending verdicts are printed first.
pub type BeforeWaiting<'a> = &'a dyn Fn() -> Result<(), Error>;

pub enum Origin<'a> {
    /// A regular file. Reading it never waits.
    File(File),
    /// A pipe, a terminal or anything else.
    Stream(Box<dyn Read + 'a>, BeforeWaiting<'a>),
}

pub struct Input<'a> {
    /// The name for messages, already escaped.
    pub name: String,
    origin: Origin<'a>,
    /// This is `None` until the first bytes have been seen.
    encoding: Option<Encoding>,
    /// Bytes that have been read but not yet turned into UTF-8.
    undecoded: Vec<u8>,
    /// The last bytes of the previous block, kept back because their meaning depends on what follows.
    kept_back: Vec<u8>,
    has_ended: bool,
}

impl<'a> Input<'a> {
    pub fn new(name: String, origin: Origin<'a>) -> Self {
        Self {
            name,
            origin,
            encoding: None,
            undecoded: Vec::new(),
            kept_back: Vec::new(),
            has_ended: false,
        }
    }

    /// Opens a file, or stdin if the path is `-`.
    pub fn open(path: &OsStr, before_waiting: BeforeWaiting<'a>) -> Result<Self, Error> {
        // Even opening can wait, if the file is a named pipe.
        before_waiting()?;
        let name = escape::input_name(path);
        let file = if path == "-" {
            os::stream_as_file(io::stdin())
        } else {
            Some(File::open(path).map_err(Error::reading(path))?)
        };
        let origin = match file {
            Some(file) if os::is_regular(&file) => Origin::File(file),
            Some(file) => Origin::Stream(Box::new(file), before_waiting),
            None => Origin::Stream(Box::new(io::stdin()), before_waiting),
        };
        Ok(Self::new(name, origin))
    }

    /// Treats the input as ended if reading more of it could mean waiting.
    pub fn stop_waiting(&mut self) {
        if let Origin::Stream(..) = self.origin {
            self.has_ended = true;
            self.kept_back.clear();
        }
    }

    /// Reads some bytes exactly as they were saved, and returns how many. That is 0 at the end.
    pub fn read_raw(&mut self, block: &mut [u8]) -> Result<usize, Error> {
        loop {
            let count = match &mut self.origin {
                Origin::File(file) => file.read(block),
                Origin::Stream(stream, before_waiting) => {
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

    /// Reads once, and returns how many bytes of UTF-8 that has put in `block`. It may be none.
    fn read_utf8(&mut self, block: &mut [u8]) -> Result<usize, Error> {
        let is_utf8 = matches!(self.encoding, Some(Encoding::Utf8));
        // Two bytes of UTF-16 can become three bytes of UTF-8, so only half the block is filled.
        let room = if is_utf8 { block.len() } else { block.len() / 2 };
        let count = self.read_raw(&mut block[..room])?;
        self.has_ended = count == 0;
        if is_utf8 {
            return Ok(count);
        }
        self.undecoded.extend_from_slice(&block[..count]);
        if self.encoding.is_none() {
            let (encoding, mark_length) = match encoding::detect(&self.undecoded) {
                Some(detected) => detected,
                None if self.has_ended => (Encoding::Utf8, 0),
                None => return Ok(0),
            };
            self.encoding = Some(encoding);
            self.undecoded.drain(..mark_length);
        }
        if let Some(Encoding::Utf16(join)) = self.encoding {
            return Ok(utf16_to_utf8(&mut self.undecoded, join, self.has_ended, block));
        }
        let text = mem::take(&mut self.undecoded);
        block[..text.len()].copy_from_slice(&text);
        Ok(text.len())
    }

    /// The file, if it is a regular one whose bytes are delivered just as they are saved.
    pub fn plain_file(&self) -> Option<&File> {
        match (&self.origin, self.encoding) {
            (Origin::File(file), Some(Encoding::Utf8))
                if self.kept_back.is_empty() && !self.has_ended =>
            {
                Some(file)
            }
            _ => None,
        }
    }
}

impl Source for Input<'_> {
    type Error = Error;

    fn read(&mut self, block: &mut [u8]) -> Result<usize, Error> {
        let mut count = self.kept_back.len();
        block[..count].copy_from_slice(&self.kept_back);
        self.kept_back.clear();
        while !self.has_ended {
            count += self.read_utf8(&mut block[count..])?;
            let text = &block[..count];
            let ready = final_ctrl_z(text).unwrap_or_else(|| whole_characters(text));
            if ready > 0 {
                self.kept_back.extend_from_slice(&text[ready..]);
                return Ok(ready);
            }
        }
        Ok(final_ctrl_z(&block[..count]).unwrap_or(count))
    }

    #[inline]
    fn wide_space(text: &[u8]) -> usize {
        encoding::wide_space(text)
    }
}
