//! Splits a stream into tokens and counts its lines, in one fixed buffer.
//!
//! It reads only when it cannot answer from what it holds, so it never waits for input that
//! the current case does not need.

use super::fast::header;

/// Room before the block for a token that the last read cut in two.
const CARRY_BYTES: usize = 8192;
pub const BLOCK_BYTES: usize = 128 * 1024;
/// Room after the block, so that a kernel can load whole vectors at the very end.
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

#[inline]
pub fn is_space(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r')
}

/// Counts the line breaks in a run of spaces. CR is one, unless more CRs and an LF follow it.
#[derive(Default)]
pub struct LineCounter {
    pub count: u64,
    returns: u64,
}

impl LineCounter {
    #[inline]
    pub fn see(&mut self, byte: u8) {
        if byte == b'\n' {
            self.count = self.count + 1 - self.returns;
        }
        self.count += u64::from(byte == b'\r');
        self.returns = if byte == b'\r' { self.returns + 1 } else { 0 };
    }
}

/// Aligned, because the system copies faster into an aligned block.
#[repr(align(4096))]
struct Buffer([u8; CARRY_BYTES + BLOCK_BYTES + SLACK_BYTES]);

pub struct Scanner<S> {
    pub source: S,
    /// The line of the latest token, from 1.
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

    /// What has been read and not yet consumed.
    #[inline]
    pub fn buffered(&self) -> &[u8] {
        &self.buffer.0[self.start..self.end]
    }

    /// The same, followed by `SLACK_BYTES` bytes that mean nothing.
    #[inline]
    pub fn buffered_with_slack(&self) -> &[u8] {
        &self.buffer.0[self.start..self.end + SLACK_BYTES]
    }

    #[inline]
    pub fn consume(&mut self, bytes: usize) {
        self.start += bytes;
    }

    /// Drops what is held, once the source has been moved to another place.
    pub fn restart(&mut self) {
        self.start = self.end;
        self.ended = false;
    }

    /// Adds to what is held, which must be `CARRY_BYTES` bytes at most. False at the end of input.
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

    /// Moves to the next token. False if there is none.
    #[inline(always)]
    pub fn skip_spaces(&mut self) -> Result<bool, S::Error> {
        Ok(header::one_space(self) || self.skip_any_spaces()?)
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

    /// The next token, not yet consumed: empty at the end of input, and cut short one byte
    /// past `longest`, which must be under `CARRY_BYTES`.
    pub fn token(&mut self, longest: usize) -> Result<&[u8], S::Error> {
        self.skip_spaces()?;
        let mut length = 0;
        while length <= longest && (self.start + length < self.end || self.read_more()?) {
            let (token, rest) = self.buffered().split_at(length);
            // The tail of a wide letter must not be taken for a space.
            if is_space(rest[0]) || (S::wide_space(rest) > 0 && token.is_ascii()) {
                break;
            }
            length += 1;
        }
        Ok(&self.buffered()[..length])
    }
}
