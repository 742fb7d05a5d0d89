//! The calls to the operating system that `std` lacks, or makes differently on each.

#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

#[cfg(unix)]
pub use unix::*;
#[cfg(windows)]
pub use windows::*;

/// A device and a file on it: the same under any name.
pub type FileId = (u64, u64);

/// How a terminal that has been taken over hands us what is typed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum InputMode {
    Lines,
    /// At once and unechoed, with the mouse too.
    Raw,
}

pub enum TerminalEvent {
    Bytes(Vec<u8>),
    /// The terminal has another size, or has shown something else for a while.
    Redraw,
    Nothing,
    End,
}

/// What is written on taking the terminal, and on giving it back: the alternate screen and,
/// for keys one by one, no cursor, no wrapping, and reports of the mouse.
fn escapes(is_raw: bool) -> [&'static [u8]; 2] {
    match is_raw {
        true => [
            b"\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?1003h\x1b[?1006h",
            b"\x1b[?1006l\x1b[?1003l\x1b[?7h\x1b[0m\x1b[2J\x1b[?25h\x1b[?1049l",
        ],
        false => [b"\x1b[?1049h", b"\x1b[2J\x1b[?1049l"],
    }
}

/// Has a panic give the terminal back before its message is written.
fn restore_on_panic(restore: fn()) {
    static ONCE: std::sync::Once = std::sync::Once::new();
    ONCE.call_once(|| {
        let usual = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |about| {
            restore();
            usual(about);
        }));
    });
}
