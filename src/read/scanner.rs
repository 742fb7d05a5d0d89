//! Splits a stream into tokens and counts its lines, in one fixed buffer.
//!
//! It reads more input only when the buffer cannot give the answer, so it never waits for input
//! that the current case does not need.

use super::fast::header;
use crate::read::spaces::{LineCounter, is_space};

/// The buffer has this much room before the block, for a token that the last read cut in two.
const CARRY_BYTES: usize = 8192;
pub const BLOCK_BYTES: usize = 128 * 1024;
/// The buffer has this much room after the block, so that a kernel can load a whole vector at the
/// last byte.
pub const SLACK_BYTES: usize = 136;

pub trait Source {
    type Error;

    /// Reads some bytes and returns their number, which is 0 at the end.
    fn read(&mut self, block: &mut [u8]) -> Result<usize, Self::Error>;

    /// The length of the non-ASCII space that `text` starts with, or 0.
    fn wide_space(_text: &[u8]) -> usize {
        0
    }
}

/// The buffer is aligned to a page, because the system copies faster into such a buffer.
#[repr(align(4096))]
struct Buffer([u8; CARRY_BYTES + BLOCK_BYTES + SLACK_BYTES]);

pub struct Scanner<S> {
    pub source: S,
    /// The line of the latest token, counted from 1.
    pub line: u64,
    buffer: Box<Buffer>,
    start: usize,
    end: usize,
    ended: bool,
}

impl<S: Source> Scanner<S> {
    pub fn new(source: S) -> Self {
        let buffer = Box::new(Buffer([0; CARRY_BYTES + BLOCK_BYTES + SLACK_BYTES]));
        Scanner { source, line: 1, buffer, start: CARRY_BYTES, end: CARRY_BYTES, ended: false }
    }

    /// The bytes that have been read and not yet consumed.
    #[inline]
    pub fn buffered(&self) -> &[u8] {
        &self.buffer.0[self.start..self.end]
    }

    /// The buffered bytes, followed by `SLACK_BYTES` bytes that mean nothing.
    #[inline]
    pub fn buffered_with_slack(&self) -> &[u8] {
        &self.buffer.0[self.start..self.end + SLACK_BYTES]
    }

    #[inline]
    pub fn consume(&mut self, bytes: usize) {
        self.start += bytes;
    }

    /// Forgets the buffered bytes. Call this after moving the source to another place.
    pub fn restart(&mut self) {
        self.start = self.end;
        self.ended = false;
    }

    /// Reads another block, and returns false at the end of the input. At most `CARRY_BYTES` bytes
    /// may still be buffered.
    #[cold]
    pub fn read_more(&mut self) -> Result<bool, S::Error> {
        if !self.ended {
            let start = CARRY_BYTES - (self.end - self.start);
            self.buffer.0.copy_within(self.start..self.end, start);
            self.start = start;
            self.end = CARRY_BYTES;
            self.end +=
                self.source.read(&mut self.buffer.0[CARRY_BYTES..CARRY_BYTES + BLOCK_BYTES])?;
            self.ended = self.end == CARRY_BYTES;
        }
        Ok(!self.ended)
    }

    /// Moves to the next token, and returns false if there is none.
    #[inline(always)]
    pub fn skip_spaces(&mut self) -> Result<bool, S::Error> {
        if let Some(lines) = header::one_space(self.buffered()) {
            self.line += lines;
            self.start += 1;
            return Ok(true);
        }
        self.skip_any_spaces()
    }

    #[inline(never)]
    fn skip_any_spaces(&mut self) -> Result<bool, S::Error> {
        let mut breaks = LineCounter::default();
        while self.start < self.end || self.read_more()? {
            let byte = self.buffer.0[self.start];
            let width = if is_space(byte) { 1 } else { S::wide_space(self.buffered()) };
            if width == 0 {
                self.line += breaks.count;
                return Ok(true);
            }
            breaks.see(byte);
            self.start += width;
        }
        Ok(false)
    }

    /// Returns the next token without consuming it. It is empty at the end of the input. A token of
    /// more than `longest` bytes is cut after one more byte. `longest` must be under `CARRY_BYTES`.
    pub fn token(&mut self, longest: usize) -> Result<&[u8], S::Error> {
        self.skip_spaces()?;
        let mut length = 0;
        while length <= longest && (self.start + length < self.end || self.read_more()?) {
            let (token, rest) = self.buffered().split_at(length);
            // The second byte of an accented letter can look like a Latin-1 space, so a wide space
            // ends only an ASCII token.
            if is_space(rest[0]) || (S::wide_space(rest) > 0 && token.is_ascii()) {
                break;
            }
            length += 1;
        }
        Ok(&self.buffered()[..length])
    }
}
