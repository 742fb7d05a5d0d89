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
    // Most cases have as many ships as the one before, so this call is rarely needed.
    if fleet.len() != ships {
        fleet.resize(ships, 0);
    }
    let taken = cursor.one_digit_sizes(fleet);
    for size in &mut fleet[taken..] {
        *size = cursor.number().filter(|&size| size > 0)?;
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

    /// Takes sizes while each is one digit with a space after it, and returns how many it took.
    #[inline(always)]
    fn one_digit_sizes(&mut self, fleet: &mut [u32]) -> usize {
        let mut taken = 0;
        while let (Some(size), [digit, space, rest @ ..]) = (fleet.get_mut(taken), self.rest) {
            // A digit and its space are read as one 16-bit number, so one comparison checks both:
            // "4 " is 3 more than "1 ", but "4x" and "0 " are far from it.
            let pair = u16::from_le_bytes([*digit, *space]);
            let above_one = pair.wrapping_sub(u16::from_le_bytes(*b"1 "));
            if above_one >= 9 {
                break;
            }
            *size = u32::from(above_one) + 1;
            self.rest = rest;
            taken += 1;
        }
        taken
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
