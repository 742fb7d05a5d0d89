//! Takes the terminal over, and gives it back however the program ends.
//!
//! Signal handlers give it back themselves, so that works wherever the program is. They use only
//! atomics and system calls.

use std::ffi::{c_int, c_ulong, c_void};
use std::io::{self, ErrorKind, Read};
use std::os::fd::AsRawFd;
use std::os::unix::net::UnixStream;
use std::sync::OnceLock;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::time::Duration;

use super::signals::{
    Handlers, IS_LINUX, OpaqueStruct, STOP_SIGNALS, SUSPEND, end_with_signal, keeping_errno,
    suspend_this_process,
};
use crate::support::os::terminal_modes::{InputMode, TerminalEvent, escapes, restore_on_panic};

/// The type of the count that `poll` takes.
#[cfg(target_os = "linux")]
type PollCount = c_ulong;
#[cfg(not(target_os = "linux"))]
type PollCount = std::ffi::c_uint;

#[repr(C)]
struct PollEntry {
    descriptor: c_int,
    wanted: i16,
    found: i16,
}

unsafe extern "C" {
    fn tcgetattr(descriptor: c_int, settings: *mut OpaqueStruct) -> c_int;
    fn tcsetattr(descriptor: c_int, when: c_int, settings: *const OpaqueStruct) -> c_int;
    fn cfmakeraw(settings: *mut OpaqueStruct);
    fn ioctl(descriptor: c_int, request: c_ulong, ...) -> c_int;
    fn poll(watched: *mut PollEntry, count: PollCount, milliseconds: c_int) -> c_int;
    fn read(descriptor: c_int, bytes: *mut c_void, count: usize) -> isize;
    fn write(descriptor: c_int, bytes: *const c_void, count: usize) -> isize;

    safe fn kill(process: c_int, signal: c_int) -> c_int;
}

/// The numbers below have been checked for these systems only. Others get the line console.
const IS_KNOWN_SYSTEM: bool = cfg!(target_os = "macos")
    || (IS_LINUX
        && cfg!(any(
            target_arch = "x86_64",
            target_arch = "x86",
            target_arch = "aarch64",
            target_arch = "arm"
        )));
const INTERRUPT: c_int = 2;
const ABORT: c_int = 6;

const RESIZE: c_int = 28;

const GET_SIZE: c_ulong = if IS_LINUX { 0x5413 } else { 0x4008_7468 };

/// The terminal's settings for each `InputMode`. The first are those that were found.
static SETTINGS: OnceLock<Option<[OpaqueStruct; 3]>> = OnceLock::new();
/// A handler writes to the first end to wake whoever waits on the second.
static WAKE_SOCKETS: OnceLock<Option<(UnixStream, UnixStream)>> = OnceLock::new();
static IS_TAKEN: AtomicBool = AtomicBool::new(false);
static MODE: AtomicUsize = AtomicUsize::new(0);

/// The terminal is given back when this is dropped. Only one guard may exist at a time.
pub struct TerminalGuard {
    _handlers: Handlers,
}

impl TerminalGuard {
    /// Returns `None` if the terminal does not allow this mode.
    pub fn new(keys: InputMode) -> Option<Self> {
        if !IS_KNOWN_SYSTEM {
            return None;
        }
        if keys != InputMode::Lines {
            SETTINGS.get_or_init(settings).as_ref()?;
        }
        let (sender, receiver) = WAKE_SOCKETS.get_or_init(|| UnixStream::pair().ok()).as_ref()?;
        sender.set_nonblocking(true).and(receiver.set_nonblocking(true)).ok()?;
        MODE.store(keys as usize, SeqCst);
        restore_on_panic(|| set_taken(false));
        // Lines need no new screen when the size changes.
        let others: &[_] =
            if keys == InputMode::Raw { &[ABORT, SUSPEND, RESIZE] } else { &[ABORT, SUSPEND] };
        let _handlers = Handlers::new(&[&STOP_SIGNALS, others].concat(), on_signal);
        set_taken(true);
        Some(Self { _handlers })
    }

    /// Sleeps until a line has been typed. Returns true if Ctrl-Z and `fg` came first.
    pub fn wakes_before_a_line(&self) -> bool {
        matches!(sleep_until_input(None), Some(TerminalEvent::Redraw))
    }

    /// Sleeps until something happens or the time is over.
    pub fn wait(&self, time: Option<Duration>) -> TerminalEvent {
        if let Some(event) = sleep_until_input(time) {
            return event;
        }
        let mut bytes = [0; 4096];
        // SAFETY: `bytes` has room for as many as are asked for.
        match unsafe { read(0, bytes.as_mut_ptr().cast(), bytes.len()) } {
            count @ 1.. => TerminalEvent::Bytes(bytes[..count as usize].to_vec()),
            -1 if matches!(
                io::Error::last_os_error().kind(),
                ErrorKind::Interrupted | ErrorKind::WouldBlock
            ) =>
            {
                TerminalEvent::Nothing
            }
            _ => TerminalEvent::End,
        }
    }

    /// Does what Ctrl-C would do if the terminal were not in raw mode.
    pub fn interrupt(&self) {
        kill(0, INTERRUPT);
    }

    /// Does what Ctrl-Z would do if the terminal were not in raw mode.
    pub fn suspend(&self) {
        kill(0, SUSPEND);
    }
}

impl Drop for TerminalGuard {
    fn drop(&mut self) {
        set_taken(false);
    }
}

/// Returns `None` if there is input to read, and otherwise what has happened instead.
fn sleep_until_input(time: Option<Duration>) -> Option<TerminalEvent> {
    let Some(Some((_, receiver))) = WAKE_SOCKETS.get() else { return Some(TerminalEvent::End) };
    let mut watched =
        [0, receiver.as_raw_fd()].map(|descriptor| PollEntry { descriptor, wanted: 1, found: 0 });
    // SAFETY: `watched` is two `struct pollfd`.
    unsafe { poll(watched.as_mut_ptr(), 2, time.map_or(-1, |time| time.as_millis() as c_int + 1)) };
    if (&*receiver).read(&mut [0; 4096]).is_ok() {
        return Some(TerminalEvent::Redraw);
    }
    (watched[0].found == 0).then_some(TerminalEvent::Nothing)
}

fn settings() -> Option<[OpaqueStruct; 3]> {
    let [mut found, mut raw] = [[0; 32]; 2];
    // SAFETY: each is larger than any system's `struct termios`, and as well aligned.
    unsafe {
        let is_terminal = tcgetattr(0, &mut found) == 0 && tcgetattr(0, &mut raw) == 0;
        cfmakeraw(&mut raw);
        // This is the bit `ECHO` in `c_lflag`, the fourth number. Those have 32 bits on Linux.
        let (word, echo) = if IS_LINUX { (1, 8 << 32) } else { (3, 8) };
        let mut unseen = found;
        unseen[word] &= !echo;
        is_terminal.then_some([found, unseen, raw])
    }
}

fn set_taken(take: bool) {
    const NOW: c_int = 0;
    const DROPPING_INPUT: c_int = 2;
    if IS_TAKEN.swap(take, SeqCst) == take {
        return;
    }
    let mode = [InputMode::Lines, InputMode::UnseenLines, InputMode::Raw][MODE.load(SeqCst)];
    let set = |when, index: usize| {
        if let (true, Some(Some(settings))) = (mode != InputMode::Lines, SETTINGS.get()) {
            // SAFETY: these settings came from `tcgetattr`.
            unsafe { tcsetattr(0, when, &settings[index]) };
        }
    };
    // If the process is in the background, changing the settings stops it until `fg`. So that comes
    // before any writing.
    if take {
        set(NOW, mode as usize);
    }
    send(1, escapes(mode)[usize::from(!take)]);
    if !take {
        set(if mode == InputMode::Raw { DROPPING_INPUT } else { NOW }, 0);
    }
}

fn send(descriptor: c_int, bytes: &[u8]) {
    // SAFETY: the count is the slice's own.
    unsafe { write(descriptor, bytes.as_ptr().cast(), bytes.len()) };
}

extern "C" fn on_signal(number: c_int) {
    keeping_errno(|| {
        let was_taken = IS_TAKEN.load(SeqCst);
        if number == SUSPEND {
            set_taken(false);
            suspend_this_process(on_signal);
            set_taken(was_taken);
        } else if number != RESIZE {
            set_taken(false);
            end_with_signal(number);
        }
        if let Some(Some((sender, _))) = WAKE_SOCKETS.get() {
            send(sender.as_raw_fd(), b"!");
        }
    });
}

/// The columns and rows of the terminal that stdout goes to.
pub fn terminal_size() -> Option<(usize, usize)> {
    let mut size = [0_u16; 4];
    if IS_KNOWN_SYSTEM {
        // SAFETY: `struct winsize` is four 16-bit numbers, and rows and columns come first.
        unsafe { ioctl(1, GET_SIZE, &mut size) };
    }
    (size[0] > 0 && size[1] > 0).then(|| (size[1].into(), size[0].into()))
}

/// Every terminal here takes escape sequences as it is.
pub fn enable_escapes() -> bool {
    true
}
