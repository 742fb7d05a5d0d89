//! Turns a terminal's bytes into keys and clicks. A broken sequence is dropped whole.

use std::time::Duration;

const ESCAPE: u8 = 0x1b;
/// This is longer than any escape sequence that is understood here.
const MAX_SEQUENCE_BYTES: usize = 32;
/// How far the cursor moves for Page Up, Home and the like, and for the mouse wheel.
const PAGE: isize = 10;
const WHEEL: isize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// An arrow key, as the rows down and the columns right that it moves.
    Step(isize, isize),
    Enter,
    Tab,
    Backspace,
    Escape,
    Character(char),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Key(Key),
    /// At a column and a row, from 0.
    Mouse(Button, usize, usize),
    Interrupt,
    Suspend,
    Redraw,
    /// A key that means nothing here.
    Other,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Left,
    Middle,
    Right,
    /// The pointer has only moved.
    None,
}

#[derive(Default)]
pub struct KeyReader {
    /// The start of a sequence or of a character.
    pending: Vec<u8>,
}

impl KeyReader {
    pub fn push(&mut self, bytes: &[u8]) -> Vec<Event> {
        bytes.iter().flat_map(|&byte| self.push_byte(byte)).flatten().collect()
    }

    /// How long to wait for the rest of a sequence. The Escape key looks like the start of one.
    pub fn timeout(&self) -> Option<Duration> {
        (!self.pending.is_empty())
            .then(|| Duration::from_millis(if self.pending.len() == 1 { 50 } else { 500 }))
    }

    /// Call this when the rest of a sequence has not come in time.
    pub fn give_up(&mut self) -> Option<Event> {
        (std::mem::take(&mut self.pending) == [ESCAPE]).then_some(Event::Key(Key::Escape))
    }

    fn push_byte(&mut self, byte: u8) -> [Option<Event>; 2] {
        let is_cut = match self.pending[..] {
            [ESCAPE, ..] => byte < b' ',
            _ => !matches!(byte, 0x80..0xc0),
        };
        let cut = if is_cut { self.give_up() } else { None };
        // Past the limit only the last byte is kept, which may end the sequence.
        self.pending.truncate(MAX_SEQUENCE_BYTES);
        self.pending.push(byte);
        let event = match self.pending[..] {
            [ESCAPE] | [ESCAPE, b'[' | b'O'] => return [cut, None],
            // In the older form of a mouse report, three more bytes follow.
            [ESCAPE, b'[', b'M', button, x, y] => {
                mouse([button, x, y].map(|byte| usize::from(byte.saturating_sub(32))))
            }
            [ESCAPE, b'[', b'M', ..] | [ESCAPE, b'[', b'['] | [ESCAPE, b'[', .., 0x20..0x40] => {
                return [cut, None];
            }
            [ESCAPE, b'[' | b'O', ref inside @ .., last] => sequence(inside, last),
            [ESCAPE, ..] => Some(Event::Other),
            ref bytes => match std::str::from_utf8(bytes) {
                Err(error) if error.error_len().is_none() => return [cut, None],
                text => Some(
                    text.ok().and_then(|text| text.chars().next()).map_or(Event::Other, character),
                ),
            },
        };
        self.pending.clear();
        [cut, event]
    }
}

fn character(character: char) -> Event {
    Event::Key(match character {
        '\x03' => return Event::Interrupt,
        '\x1a' => return Event::Suspend,
        '\x0c' => return Event::Redraw,
        '\r' | '\n' => Key::Enter,
        '\t' => Key::Tab,
        '\x08' | '\x7f' => Key::Backspace,
        // The characters that our languages have, each of which is one column wide.
        ' '..='~' | '×' | 'à'..='ÿ' => Key::Character(character),
        _ => return Event::Other,
    })
}

fn sequence(inside: &[u8], last: u8) -> Option<Event> {
    Some(Event::Key(match (inside, last) {
        ([b'<', ..], b'm') => return None,
        ([b'<', numbers @ ..], b'M') => {
            let numbers =
                std::str::from_utf8(numbers).ok()?.split(';').map(|number| number.parse().ok());
            return mouse(numbers.collect::<Option<Vec<_>>>()?.try_into().ok()?);
        }
        (_, b'A') => Key::Step(-1, 0),
        (_, b'B') => Key::Step(1, 0),
        (_, b'C') => Key::Step(0, 1),
        (_, b'D') => Key::Step(0, -1),
        (b"5", b'~') => Key::Step(-PAGE, 0),
        (b"6", b'~') => Key::Step(PAGE, 0),
        (_, b'H') | (b"1", b'~') => Key::Step(0, -PAGE),
        (_, b'F') | (b"4", b'~') => Key::Step(0, PAGE),
        (b"3", b'~') => Key::Backspace,
        _ => return Some(Event::Other),
    }))
}

fn mouse([code, x, y]: [usize; 3]) -> Option<Event> {
    const SHIFT_ALT_CONTROL: usize = 4 | 8 | 16;
    let button = match code & !SHIFT_ALT_CONTROL {
        0 => Button::Left,
        1 => Button::Middle,
        2 => Button::Right,
        32..=35 => Button::None,
        64 => return Some(Event::Key(Key::Step(-WHEEL, 0))),
        65 => return Some(Event::Key(Key::Step(WHEEL, 0))),
        _ => return None,
    };
    Some(Event::Mouse(button, x.checked_sub(1)?, y.checked_sub(1)?))
}
