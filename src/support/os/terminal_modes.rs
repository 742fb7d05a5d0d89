//! What taking over a terminal means on every system.

/// How a terminal that has been taken over hands us what is typed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum InputMode {
    Lines,
    /// The lines are not echoed. This needs no escape sequences.
    UnseenLines,
    /// Each key arrives at once and is not echoed. The mouse is reported too.
    Raw,
}

pub enum TerminalEvent {
    Bytes(Vec<u8>),
    /// The terminal has been resized, or has shown something else for a while.
    Redraw,
    Nothing,
    End,
}

/// The escape sequences that take the terminal and that give it back. They switch to the alternate
/// screen. In raw mode they also hide the cursor, stop lines from wrapping and ask for mouse
/// reports. Some terminals, such as Termux, know mode 1000 (clicks) but not 1003 (all movements).
/// A terminal keeps the last mode that it knows, so 1000 comes first.
pub fn escapes(mode: InputMode) -> [&'static [u8]; 2] {
    match mode {
        InputMode::Raw => [
            b"\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?1000h\x1b[?1003h\x1b[?1006h",
            b"\x1b[?1006l\x1b[?1003l\x1b[?1000l\x1b[?7h\x1b[0m\x1b[2J\x1b[?25h\x1b[?1049l",
        ],
        InputMode::UnseenLines => [b"", b""],
        InputMode::Lines => [b"\x1b[?1049h", b"\x1b[2J\x1b[?1049l"],
    }
}

/// Makes a panic give the terminal back before its message is printed.
pub fn restore_on_panic(restore: fn()) {
    static ONCE: std::sync::Once = std::sync::Once::new();
    ONCE.call_once(|| {
        let usual = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |about| {
            restore();
            usual(about);
        }));
    });
}
