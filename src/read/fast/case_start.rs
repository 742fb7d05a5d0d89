//! Guesses where a case starts in the middle of a file, for `threads`.
//!
//! It looks for a line that starts a header whose side ends a line, with a row of that length
//! under it:
//!
//! ```text
//! 1 1 0       1 ship of size 1 on side 0: no
//! 2           <- 2 ships, of sizes 2 and 1, on side 3, and a row of 3 cells
//! 2 1
//! 3
//! 1 1 0
//! ```
//!
//! Side 1 is never guessed, since its cells look like headers. A wrong guess costs only time.

use std::io::BufRead;

use crate::read::case::decimal;
use crate::read::spaces::is_space;

/// This limit keeps the work for each line small.
const MAX_GUESSED_SHIPS: u32 = 100;

/// The offset of the guessed case's first digit. The first line, which may be cut, is skipped.
pub fn case_start(text: &[u8]) -> Option<usize> {
    let mut rest = text;
    while rest.skip_until(b'\n').ok()? > 0 {
        rest = rest.trim_ascii_start();
        if rest.first() != Some(&b'0') && starts_a_case(rest).is_some() {
            return Some(text.len() - rest.len());
        }
    }
    None
}

fn starts_a_case(mut text: &[u8]) -> Option<()> {
    let mut number = || {
        text = text.trim_ascii_start();
        let (token, rest) = text.split_at(text.iter().position(|&byte| is_space(byte))?);
        text = rest;
        decimal(token).filter(|&value| value > 0)
    };
    let ships = number().filter(|&ships| ships <= MAX_GUESSED_SHIPS)?;
    (0..ships).try_for_each(|_| number().map(drop))?;
    let side = number().filter(|&side| side > 1)?;
    let mut lines = text.split(|&byte| byte == b'\n');
    lines.next().filter(|after_side| after_side.trim_ascii().is_empty())?;
    let row = lines.find(|line| !line.trim_ascii().is_empty())?;
    (row.iter().filter(|byte| byte.is_ascii_digit()).count() == side as usize).then_some(())
}
