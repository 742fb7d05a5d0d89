//! A shortcut for the header of a case, as it is nearly always written.
//!
//! It takes numbers of up to three digits, which are within every limit, straight from the
//! buffer. It reads the whole header or nothing. With `$` for a line feed:
//!
//! ```text
//! $3$4 2 1$10$0 1 1 ...
//! ^^                      3 ships
//!   ^^^^^                 sizes of one digit with a space after each are compared two bytes at a time
//!        ^^^^             the last size and the side
//! ```

use crate::read::spaces::is_space;
use std::ops::RangeInclusive;

/// What the shortcut has read, besides the fleet.
pub struct Header {
    pub side: usize,
    /// The length of the text, up to the last digit of the side.
    pub bytes: usize,
    pub line_breaks: u64,
}

/// Reads the header at the start of `text`, and puts its sizes in `fleet`.
#[inline(always)]
pub fn read(text: &[u8], fleet: &mut Vec<u32>) -> Option<Header> {
    let mut cursor = Cursor { rest: text, line_breaks: 0 };
    let ships = cursor.number().filter(|&ships| ships > 0)? as usize;
    cursor.skip_spaces();
    let one_digit_sizes = spaced_digits(cursor.rest, ships, b'1'..=b'9');
    cursor.rest = &cursor.rest[one_digit_sizes.len()..];
    fleet.clear();
    fleet.extend(one_digit_sizes.chunks_exact(2).map(|pair| u32::from(pair[0] - b'0')));
    while fleet.len() < ships {
        fleet.push(cursor.number().filter(|&size| size > 0)?);
    }
    let side = cursor.number()? as usize;
    Some(Header { side, bytes: text.len() - cursor.rest.len(), line_breaks: cursor.line_breaks })
}

struct Cursor<'a> {
    rest: &'a [u8],
    line_breaks: u64,
}

impl Cursor<'_> {
    #[inline(always)]
    fn skip_spaces(&mut self) {
        while let [space @ (b' ' | b'\n'), rest @ ..] | [b'\r', space @ b'\n', rest @ ..] =
            self.rest
        {
            self.line_breaks += u64::from(*space == b'\n');
            self.rest = rest;
        }
    }

    /// Takes a number of one to three digits that has a space after it.
    #[inline(always)]
    fn number(&mut self) -> Option<u32> {
        self.skip_spaces();
        let text = self.rest.get(..4)?;
        let digit = |at: usize| char::from(text[at]).to_digit(10);
        let mut value = digit(0)?;
        let mut length = 1;
        while !is_space(text[length]) {
            value = value * 10 + digit(length).filter(|_| length < 3)?;
            length += 1;
        }
        self.rest = &self.rest[length..];
        Some(value)
    }
}

/// If `text` starts with one space or line feed and then a digit, returns how many lines it skips.
#[inline(always)]
pub fn one_space(text: &[u8]) -> Option<u64> {
    match *text {
        [space @ (b' ' | b'\n'), b'0'..=b'9', ..] => Some(u64::from(space == b'\n')),
        _ => None,
    }
}

/// The start of `text` that holds up to `count` of these digits, each with a space after it.
#[inline(always)]
pub fn spaced_digits(text: &[u8], count: usize, digits: RangeInclusive<u8>) -> &[u8] {
    // A digit and its space are read as one 16-bit number, so one comparison checks both.
    let lowest = u16::from_le_bytes([*digits.start(), b' ']);
    let span = u16::from(digits.end() - digits.start());
    let fits = |pair: &&[u8]| u16::from_le_bytes([pair[0], pair[1]]).wrapping_sub(lowest) <= span;
    &text[..2 * text.chunks_exact(2).take(count).take_while(fits).count()]
}
