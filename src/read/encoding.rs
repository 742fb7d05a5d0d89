//! What `input` needs to know about the ways in which a text file can be saved.

use crate::read::spaces::is_space;

/// Some Windows programs end a file with this byte.
const CTRL_Z: u8 = 0x1a;
/// A Ctrl-Z ends the file only if it is among this many last bytes.
const MAX_TAIL_BYTES: usize = 256;

#[derive(Clone, Copy)]
pub enum Encoding {
    Utf8,
    /// The function joins two bytes in the order that the file uses.
    Utf16(fn([u8; 2]) -> u16),
}

/// The encoding that the first bytes of a file show, and the length of its byte order mark.
/// Returns `None` if the bytes are only the start of a mark.
pub fn detect(start: &[u8]) -> Option<(Encoding, usize)> {
    match start {
        [0xff, 0xfe, ..] => Some((Encoding::Utf16(u16::from_le_bytes), 2)),
        [0xfe, 0xff, ..] => Some((Encoding::Utf16(u16::from_be_bytes), 2)),
        [0xef, 0xbb, 0xbf, ..] => Some((Encoding::Utf8, 3)),
        [0xff] | [0xfe] | [0xef] | [0xef, 0xbb] => None,
        _ => Some((Encoding::Utf8, 0)),
    }
}

/// Moves the characters in `utf16` to `block` as UTF-8, and returns how many bytes that made.
/// An incomplete character stays behind for the next call, unless this call `is_last`.
pub fn utf16_to_utf8(
    utf16: &mut Vec<u8>,
    join: fn([u8; 2]) -> u16,
    is_last: bool,
    block: &mut [u8],
) -> usize {
    let mut units: Vec<_> = utf16.chunks_exact(2).map(|pair| join([pair[0], pair[1]])).collect();
    let ends_in_half_a_pair = matches!(units.last(), Some(0xd800..0xdc00));
    if ends_in_half_a_pair && !is_last {
        units.pop();
    }
    let has_odd_byte = is_last && utf16.len() % 2 == 1;
    let characters = char::decode_utf16(units.iter().copied())
        .map(|decoded| decoded.unwrap_or(char::REPLACEMENT_CHARACTER))
        .chain(has_odd_byte.then_some(char::REPLACEMENT_CHARACTER));
    let mut count = 0;
    for character in characters {
        count += character.encode_utf8(&mut block[count..]).len();
    }
    utf16.drain(..2 * units.len());
    count
}

/// The length of the non-ASCII space that `text` starts with, or 0 if there is none.
#[inline]
pub fn wide_space(text: &[u8]) -> usize {
    match text[0] {
        0..0x80 => 0,
        // This is the no-break space of Windows-1252 and Latin-1.
        0xa0 => 1,
        _ => {
            let start = text[..text.len().min(4)].utf8_chunks().next();
            let first = start.and_then(|start| start.valid().chars().next());
            first.filter(|&first| is_wide_space(first)).map_or(0, char::len_utf8)
        }
    }
}

/// Joining two files can leave a byte order mark in the middle. It counts as a space.
pub fn is_wide_space(character: char) -> bool {
    !character.is_ascii() && (character.is_whitespace() || character == '\u{feff}')
}

/// The position of a Ctrl-Z that has only spaces and more Ctrl-Zs after it.
pub fn final_ctrl_z(text: &[u8]) -> Option<usize> {
    let tail = (0..text.len()).rev().take(MAX_TAIL_BYTES);
    tail.take_while(|&at| text[at] == CTRL_Z || is_space(text[at]))
        .filter(|&at| text[at] == CTRL_Z)
        .last()
}

/// The length of `text` without a UTF-8 character that is cut off at its end.
pub fn whole_characters(text: &[u8]) -> usize {
    let cut_off = match text {
        [.., 0xc2..=0xf4] => 1,
        [.., 0xe0..=0xf4, 0x80..=0xbf] => 2,
        [.., 0xf0..=0xf4, 0x80..=0xbf, 0x80..=0xbf] => 3,
        _ => 0,
    };
    text.len() - cut_off
}
