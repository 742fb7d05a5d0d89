//! Takes the console over, and gives it back however the program ends.

use super::signals::{ENDED_BY_CTRL_C, SetConsoleCtrlHandler};
use crate::support::os::terminal_modes::{InputMode, TerminalEvent, escapes, restore_on_panic};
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
    fn GetConsoleMode(console: RawHandle, mode: *mut u32) -> i32;
    fn SetConsoleMode(console: RawHandle, mode: u32) -> i32;
    fn WaitForSingleObject(object: RawHandle, milliseconds: u32) -> u32;
    fn ReadConsoleInputW(
        console: RawHandle,
        records: *mut Record,
        room: u32,
        count: *mut u32,
    ) -> i32;
    fn GetConsoleScreenBufferInfo(console: RawHandle, about: *mut [i16; 11]) -> i32;
}

/// How the console has been taken, if it has, and the input mode to give back if that was changed.
static STATE: Mutex<Option<(InputMode, Option<u32>)>> = Mutex::new(None);

/// The console is given back when this is dropped. Only one guard may exist at a time.
pub struct TerminalGuard(());

impl TerminalGuard {
    /// Returns `None` if the console does not allow this mode.
    pub fn new(keys: InputMode) -> Option<Self> {
        // Resizes, the mouse, no quick edit, and keys as escape sequences.
        const RAW: u32 = 0x8 | 0x10 | 0x80 | 0x200;
        const ECHO: u32 = 0x4;
        let input = io::stdin().as_raw_handle();
        let change = |new: fn(u32) -> u32| {
            console_mode(input).filter(|&old| set_console_mode(input, new(old)))
        };
        let old_mode = match keys {
            InputMode::Raw => Some(change(|_| RAW)?),
            InputMode::UnseenLines => Some(change(|old| old & !ECHO)?),
            InputMode::Lines => None,
        };
        *STATE.lock().ok()? = Some((keys, old_mode));
        restore_on_panic(restore);
        SetConsoleCtrlHandler(on_event, 1);
        send(escapes(keys)[0]);
        Some(Self(()))
    }

    /// Windows has no Ctrl-Z and `fg`, so nothing comes before a line.
    pub fn wakes_before_a_line(&self) -> bool {
        false
    }

    /// Sleeps until something happens or the time is over.
    pub fn wait(&self, time: Option<Duration>) -> TerminalEvent {
        const KEY: u16 = 1;
        const RESIZE: u16 = 4;
        const TIME_OVER: u32 = 0x102;
        let input = io::stdin().as_raw_handle();
        let mut records = [Record::default(); 256];
        let mut count = 0;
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

    /// Does what Ctrl-C would do if the console were not in raw mode.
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
    let Some((keys, old_mode)) = STATE.lock().ok().and_then(|mut state| state.take()) else {
        return;
    };
    send(escapes(keys)[1]);
    if let Some(mode) = old_mode {
        set_console_mode(io::stdin().as_raw_handle(), mode);
    }
}

/// Returns that the event is not handled, so that the process ends as usual.
extern "system" fn on_event(_: u32) -> i32 {
    restore();
    0
}

fn console_mode(console: RawHandle) -> Option<u32> {
    let mut mode = 0;
    // SAFETY: `mode` can be written, and a handle that is no console only makes the call fail.
    unsafe { GetConsoleMode(console, &mut mode) != 0 }.then_some(mode)
}

fn set_console_mode(console: RawHandle, mode: u32) -> bool {
    // SAFETY: a handle that is no console only makes the call fail.
    unsafe { SetConsoleMode(console, mode) != 0 }
}

/// Switches escape sequences on for stdout. Returns false on a console from before Windows 10.
pub fn enable_escapes() -> bool {
    const PROCESSED_AND_VIRTUAL_TERMINAL: u32 = 0x1 | 0x4;
    let console = io::stdout().as_raw_handle();
    // A terminal that is no console, such as Git Bash's, takes them as it is.
    console_mode(console)
        .is_none_or(|mode| set_console_mode(console, mode | PROCESSED_AND_VIRTUAL_TERMINAL))
}

/// The columns and rows of the console that stdout goes to.
pub fn terminal_size() -> Option<(usize, usize)> {
    let mut info = [0; 11];
    // SAFETY: CONSOLE_SCREEN_BUFFER_INFO is eleven 16-bit fields.
    let found = unsafe { GetConsoleScreenBufferInfo(io::stdout().as_raw_handle(), &mut info) != 0 };
    let [.., left, top, right, bottom, _, _] = info;
    found.then(|| (usize::from(right.abs_diff(left)) + 1, usize::from(bottom.abs_diff(top)) + 1))
}
