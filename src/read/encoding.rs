//! Turns a file as it was saved into UTF-8, without its byte order mark or a final Ctrl-Z.
//!
//! UTF-8 is read straight into the scanner's block, and only the block's last bytes are looked
//! at. No block ends inside a character.

use super::input::{Input, Reader};
use super::scanner::{Source, is_space};
use crate::support::error::Error;
use std::fs::File;

const CTRL_Z: u8 = 0x1a;
/// How far from the end of a file a Ctrl-Z may be, with only spaces and Ctrl-Zs after it.
const MAX_TAIL_BYTES: usize = 256;

#[derive(Clone, Copy)]
enum Encoding {
    Unknown,
    Utf8,
    Utf16(fn([u8; 2]) -> u16),
}

pub struct Decoder<'a> {
    pub input: Input<'a>,
    encoding: Encoding,
    /// Bytes read and not yet decoded.
    raw: Vec<u8>,
    /// The end of the last block, whose meaning depends on what follows.
    tail: Vec<u8>,
    ended: bool,
}

impl<'a> Decoder<'a> {
    pub fn new(input: Input<'a>) -> Self {
        Self { input, encoding: Encoding::Unknown, raw: Vec::new(), tail: Vec::new(), ended: false }
    }

    /// Takes the input to end here if reading on could mean waiting.
    pub fn stop_waiting(&mut self) {
        if self.input.may_wait() {
            self.ended = true;
            self.tail.clear();
        }
    }

    /// A regular file that needs no decoding, and the offset of the next block in it.
    pub fn plain_file(&self) -> Option<(&File, u64)> {
        match (&self.input.reader, self.encoding) {
            (Reader::File(file, offset), Encoding::Utf8) if !self.ended => {
                Some((file, offset - self.tail.len() as u64))
            }
            _ => None,
        }
    }

    /// Moves the next block of a plain file to this offset.
    pub fn seek(&mut self, to: u64) {
        if let Reader::File(_, offset) = &mut self.input.reader {
            *offset = to;
            self.tail.clear();
        }
    }

    /// Reads once, and returns how many bytes that put in `block`, which may be none.
    fn decode(&mut self, block: &mut [u8]) -> Result<usize, Error> {
        // Two bytes of UTF-16 can become three of UTF-8, so leave room.
        let room = match self.encoding {
            Encoding::Utf8 => block.len(),
            _ => block.len() / 2,
        };
        let count = self.input.read(&mut block[..room])?;
        self.ended = count == 0;
        if let Encoding::Utf8 = self.encoding {
            return Ok(count);
        }
        self.raw.extend_from_slice(&block[..count]);
        if let Encoding::Unknown = self.encoding {
            let (encoding, mark) = match self.raw[..] {
                [0xff, 0xfe, ..] => (Encoding::Utf16(u16::from_le_bytes), 2),
                [0xfe, 0xff, ..] => (Encoding::Utf16(u16::from_be_bytes), 2),
                [0xef, 0xbb, 0xbf, ..] => (Encoding::Utf8, 3),
                [0xff] | [0xfe] | [0xef] | [0xef, 0xbb] if !self.ended => return Ok(0),
                _ => (Encoding::Utf8, 0),
            };
            self.encoding = encoding;
            self.raw.drain(..mark);
        }
        if let Encoding::Utf16(unit) = self.encoding {
            return Ok(self.transcode(unit, block));
        }
        let count = self.raw.len();
        block[..count].copy_from_slice(&std::mem::take(&mut self.raw));
        Ok(count)
    }

    fn transcode(&mut self, unit: fn([u8; 2]) -> u16, block: &mut [u8]) -> usize {
        let mut units: Vec<_> =
            self.raw.chunks_exact(2).map(|pair| unit([pair[0], pair[1]])).collect();
        if !self.ended && matches!(units.last(), Some(0xd800..0xdc00)) {
            units.pop();
        }
        let cut_short = self.ended && self.raw.len() % 2 == 1;
        let characters = char::decode_utf16(units.iter().copied())
            .map(|decoded| decoded.unwrap_or(char::REPLACEMENT_CHARACTER))
            .chain(cut_short.then_some(char::REPLACEMENT_CHARACTER));
        let mut count = 0;
        for character in characters {
            count += character.encode_utf8(&mut block[count..]).len();
        }
        let used = 2 * units.len();
        self.raw.drain(..used);
        count
    }
}

impl Source for Decoder<'_> {
    type Error = Error;

    fn read(&mut self, block: &mut [u8]) -> Result<usize, Error> {
        let mut count = self.tail.len();
        block[..count].copy_from_slice(&self.tail);
        while !self.ended {
            count += self.decode(&mut block[count..])?;
            let text = &block[..count];
            let settled = final_ctrl_z(text).unwrap_or_else(|| whole_characters(text));
            if settled > 0 {
                self.tail.clear();
                self.tail.extend_from_slice(&text[settled..]);
                return Ok(settled);
            }
        }
        self.tail.clear();
        Ok(final_ctrl_z(&block[..count]).unwrap_or(count))
    }

    #[inline]
    fn wide_space(text: &[u8]) -> usize {
        match text[0] {
            0..0x80 => 0,
            // A no-break space in Windows-1252 and Latin-1.
            0xa0 => 1,
            // A byte order mark is left in the middle when files are joined.
            _ => first_character(text)
                .filter(|&wide| wide.is_whitespace() || wide == '\u{feff}')
                .map_or(0, char::len_utf8),
        }
    }
}

pub fn first_character(text: &[u8]) -> Option<char> {
    text[..text.len().min(4)].utf8_chunks().next()?.valid().chars().next()
}

/// Where a Ctrl-Z stands that has nothing of meaning after it.
fn final_ctrl_z(text: &[u8]) -> Option<usize> {
    let tail = (0..text.len()).rev().take(MAX_TAIL_BYTES);
    tail.take_while(|&at| text[at] == CTRL_Z || is_space(text[at]))
        .filter(|&at| text[at] == CTRL_Z)
        .last()
}

/// The length of `text` less a character that is cut off at its end.
fn whole_characters(text: &[u8]) -> usize {
    let cut = match text {
        [.., 0xc2..=0xf4] => 1,
        [.., 0xe0..=0xf4, 0x80..=0xbf] => 2,
        [.., 0xf0..=0xf4, 0x80..=0xbf, 0x80..=0xbf] => 3,
        _ => 0,
    };
    text.len() - cut
}
