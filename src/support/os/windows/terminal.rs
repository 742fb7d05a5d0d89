//! Takes the console over, and gives it back after every way out.

use super::signals::{ENDED_BY_CTRL_C, SetConsoleCtrlHandler};
use super::{console_mode, set_console_mode};
use crate::support::os::{InputMode, TerminalEvent, escapes, restore_on_panic};
use std::io::{self, Write};
use std::os::windows::io::{AsRawHandle, RawHandle};
use std::process;
use std::sync::Mutex;
use std::time::Duration;

/// An INPUT_RECORD, with the fields that it has for a key.
#[derive(Clone, Copy, Default)]
#[repr(C)]
struct Record {
    kind: u16,
    is_down: u32,
    repeats: u16,
    codes: [u16; 2],
    character: u16,
    modifiers: u32,
}

#[link(name = "kernel32")]
unsafe extern "system" {
    fn WaitForSingleObject(object: RawHandle, milliseconds: u32) -> u32;
    fn ReadConsoleInputW(
        console: RawHandle,
        records: *mut Record,
        room: u32,
        count: *mut u32,
    ) -> i32;
    fn GetConsoleScreenBufferInfo(console: RawHandle, about: *mut [i16; 11]) -> i32;
}

/// While the console is taken: the input's mode as it was found, if that has been changed.
static TAKEN: Mutex<Option<Option<u32>>> = Mutex::new(None);

/// There is one at a time.
pub struct TerminalGuard(());

impl TerminalGuard {
    /// `None` if the console does not allow it.
    pub fn new(keys: InputMode) -> Option<Self> {
        // Resizes, the mouse, no quick edit, and keys as escape sequences.
        const RAW: u32 = 0x8 | 0x10 | 0x80 | 0x200;
        let input = io::stdin().as_raw_handle();
        let found = match keys {
            InputMode::Raw => Some(console_mode(input).filter(|_| set_console_mode(input, RAW))?),
            InputMode::Lines => None,
        };
        *TAKEN.lock().ok()? = Some(found);
        restore_on_panic(restore);
        SetConsoleCtrlHandler(on_event, 1);
        send(escapes(found.is_some())[0]);
        Some(Self(()))
    }

    /// Columns and rows.
    pub fn size(&self) -> Option<(usize, usize)> {
        let mut about = [0; 11];
        // SAFETY: CONSOLE_SCREEN_BUFFER_INFO is eleven 16-bit fields.
        let found =
            unsafe { GetConsoleScreenBufferInfo(io::stdout().as_raw_handle(), &mut about) != 0 };
        let [.., left, top, right, bottom, _, _] = about;
        found
            .then(|| (usize::from(right.abs_diff(left)) + 1, usize::from(bottom.abs_diff(top)) + 1))
    }

    /// Sleeps until something happens or the time is over.
    pub fn wait(&self, time: Option<Duration>) -> TerminalEvent {
        const KEY: u16 = 1;
        const RESIZE: u16 = 4;
        const TIME_OVER: u32 = 0x102;
        let (input, mut records, mut count) =
            (io::stdin().as_raw_handle(), [Record::default(); 256], 0);
        // SAFETY: the handle is open, and `records` has room for as many as are asked for.
        unsafe {
            if WaitForSingleObject(input, time.map_or(u32::MAX, |time| time.as_millis() as u32 + 1))
                == TIME_OVER
            {
                return TerminalEvent::Nothing;
            } else if ReadConsoleInputW(input, records.as_mut_ptr(), 256, &mut count) == 0 {
                return TerminalEvent::End;
            }
        }
        let records = &records[..count as usize];
        let typed = records
            .iter()
            .filter(|record| record.kind == KEY && record.is_down != 0 && record.character != 0);
        match String::from_utf16_lossy(&typed.map(|record| record.character).collect::<Vec<_>>()) {
            text if !text.is_empty() => TerminalEvent::Bytes(text.into()),
            _ if records.iter().any(|record| record.kind == RESIZE) => TerminalEvent::Redraw,
            _ => TerminalEvent::Nothing,
        }
    }

    /// What Ctrl-C does on a console that is not raw.
    pub fn interrupt(&self) {
        restore();
        process::exit(ENDED_BY_CTRL_C);
    }

    /// Windows has no job control.
    pub fn suspend(&self) {}
}

impl Drop for TerminalGuard {
    fn drop(&mut self) {
        restore();
        SetConsoleCtrlHandler(on_event, 0);
    }
}

fn send(bytes: &[u8]) {
    let _ = io::stdout().write_all(bytes).and_then(|()| io::stdout().flush());
}

fn restore() {
    if let Some(found) = TAKEN.lock().ok().and_then(|mut taken| taken.take()) {
        send(escapes(found.is_some())[1]);
        found.map(|mode| set_console_mode(io::stdin().as_raw_handle(), mode));
    }
}

/// Returns that the event is not handled, so that the process ends as usual.
extern "system" fn on_event(_: u32) -> i32 {
    restore();
    0
}
