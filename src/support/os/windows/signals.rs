//! Postpones Ctrl-C and the other events that would end `flota`. The handler only records an event.
//! The code that is waiting sees the record and cleans up, and then the event takes effect.

use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;
use std::{process, thread};

#[link(name = "kernel32")]
unsafe extern "system" {
    pub(super) safe fn SetConsoleCtrlHandler(
        handler: extern "system" fn(u32) -> i32,
        add: i32,
    ) -> i32;
}

pub(super) const ENDED_BY_CTRL_C: i32 = 0xc000_013a_u32 as i32;

static RECEIVED: AtomicBool = AtomicBool::new(false);

/// Windows runs this in a thread of its own.
extern "system" fn record_signal(event: u32) -> i32 {
    const CLOSE: u32 = 2;
    RECEIVED.store(true, SeqCst);
    // When the window is closed, the process ends as soon as this returns.
    if event >= CLOSE {
        thread::sleep(Duration::from_secs(3));
    }
    1
}

/// While a guard exists, an event that would end `flota` is only recorded. It takes effect when the
/// guard is dropped.
pub struct SignalGuard(());

impl SignalGuard {
    pub fn new() -> Self {
        SetConsoleCtrlHandler(record_signal, 1);
        Self(())
    }
}

impl Drop for SignalGuard {
    fn drop(&mut self) {
        SetConsoleCtrlHandler(record_signal, 0);
        if let Some(code) = stop_signal() {
            process::exit(code);
        }
    }
}

pub fn stop_signal() -> Option<i32> {
    RECEIVED.load(SeqCst).then_some(ENDED_BY_CTRL_C)
}

static PATHS_TO_REMOVE: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

/// While this exists, an event that ends `flota` first removes the file at this path.
pub struct RemoveOnSignal(PathBuf);

impl RemoveOnSignal {
    pub fn new(path: &Path) -> Self {
        static ONCE: std::sync::Once = std::sync::Once::new();
        ONCE.call_once(|| _ = SetConsoleCtrlHandler(remove_files, 1));
        PATHS_TO_REMOVE.lock().unwrap_or_else(PoisonError::into_inner).push(path.to_owned());
        Self(path.to_owned())
    }
}

impl Drop for RemoveOnSignal {
    fn drop(&mut self) {
        PATHS_TO_REMOVE
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .retain(|path| *path != self.0);
    }
}

/// Returns that the event is not handled, so that it goes on to the next handler.
extern "system" fn remove_files(_: u32) -> i32 {
    for path in PATHS_TO_REMOVE.lock().unwrap_or_else(PoisonError::into_inner).iter() {
        let _ = std::fs::remove_file(path);
    }
    0
}
