//! Shortcuts past `Scanner::token` for a header as it is nearly always written.
//!
//! The scanner stands just after a token. Each shortcut looks at the next few bytes, and either
//! takes what it recognises or moves nothing. With `$` for a line feed:
//!
//! ```text
//! $3$4 2 1$10$0 1 1 ...
//! ^^                      short_number: 3
//!   ^^^^                  one_digit_sizes: 4 and 2, each with a blank after it
//!       ^^^^^             short_number, twice: 1 and 10
//!            ^            one_space
//! ```

use crate::read::scanner::{Scanner, Source, is_space};
use std::ops::RangeInclusive;

/// Takes one blank or line feed that has a digit after it.
#[inline(always)]
pub fn one_space<S: Source>(scanner: &mut Scanner<S>) -> bool {
    match *scanner.buffered() {
        [space @ (b' ' | b'\n'), b'0'..=b'9', ..] => {
            scanner.line += u64::from(space == b'\n');
            scanner.consume(1);
            true
        }
        _ => false,
    }
}

/// Takes a number of a few digits that is in the range, and one blank or line feed before it.
#[inline(always)]
pub fn short_number<S: Source>(
    scanner: &mut Scanner<S>,
    range: &RangeInclusive<u32>,
) -> Option<u32> {
    let text = scanner.buffered().get(..5)?;
    let digit = |at: usize| char::from(text[at]).to_digit(10);
    let (space, start) = (text[0], usize::from(text[0] == b' ' || text[0] == b'\n'));
    let (mut value, mut length) = (digit(start)?, start + 1);
    while !is_space(text[length]) {
        value = value * 10 + digit(length).filter(|_| length < 4)?;
        length += 1;
    }
    if !range.contains(&value) {
        return None;
    }
    scanner.line += u64::from(space == b'\n');
    scanner.consume(length);
    Some(value)
}

/// Takes up to `ships` sizes from 1 to 9, each with a blank after it.
#[inline(always)]
pub fn one_digit_sizes<S: Source>(scanner: &mut Scanner<S>, ships: usize, fleet: &mut Vec<u32>) {
    if one_space(scanner) {
        let text = spaced_digits(scanner.buffered(), ships, b'1'..=b'9');
        fleet.extend(text.chunks_exact(2).map(|pair| u32::from(pair[0] - b'0')));
        let before_last_blank = text.len().saturating_sub(1);
        scanner.consume(before_last_blank);
    }
}

/// The start of `text` that is up to `count` of these digits, each with a blank after it.
#[inline(always)]
pub fn spaced_digits(text: &[u8], count: usize, digits: RangeInclusive<u8>) -> &[u8] {
    // As one number, a pair is right if it is no more than the span above the lowest pair.
    let lowest = u16::from_le_bytes([*digits.start(), b' ']);
    let span = u16::from(digits.end() - digits.start());
    let fits = |pair: &&[u8]| u16::from_le_bytes([pair[0], pair[1]]).wrapping_sub(lowest) <= span;
    &text[..2 * text.chunks_exact(2).take(count).take_while(fits).count()]
}
