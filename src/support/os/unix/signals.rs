//! Postpones the signals that would end `flota`. The handler only records a signal. The code that
//! is waiting sees the record and cleans up, and then the signal takes effect.

use std::ffi::c_int;
use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::SeqCst;

unsafe extern "C" {
    fn signal(number: c_int, handler: usize) -> usize;
    safe fn raise(number: c_int) -> c_int;
}

const DEFAULT: usize = 0;
const IGNORE: usize = 1;
/// Hang-up, interrupt, quit and terminate.
pub(super) const STOP_SIGNALS: [c_int; 4] = [1, 2, 3, 15];

/// A bit for each signal that has come.
static RECEIVED: AtomicU32 = AtomicU32::new(0);

extern "C" fn record_signal(number: c_int) {
    RECEIVED.fetch_or(1 << number, SeqCst);
}

pub(super) fn set_handler(number: c_int, handler: usize) -> usize {
    // SAFETY: the handler is the default, to ignore, one that was set before, or one of this
    // module's, which do only what a handler may.
    unsafe { signal(number, handler) }
}

/// Handlers that are in place until this is dropped.
pub(super) struct Handlers(Vec<(c_int, usize)>);

impl Handlers {
    pub(super) fn new(numbers: &[c_int], handler: extern "C" fn(c_int)) -> Self {
        let catch = |&number: &c_int| {
            let before = set_handler(number, handler as usize);
            // A signal that was being ignored, as under `nohup`, stays ignored.
            if before == IGNORE {
                set_handler(number, IGNORE);
            }
            (number, before)
        };
        Self(numbers.iter().map(catch).collect())
    }
}

impl Drop for Handlers {
    fn drop(&mut self) {
        for &(number, before) in &self.0 {
            set_handler(number, before);
        }
    }
}

/// Lets a signal take its usual course.
pub(super) fn raise_with_default_action(number: c_int) {
    set_handler(number, DEFAULT);
    raise(number);
}

/// While a guard exists, a signal that would end `flota` is only recorded. It takes effect when the
/// guard is dropped.
pub struct SignalGuard(Option<Handlers>);

impl SignalGuard {
    pub fn new() -> Self {
        Self(Some(Handlers::new(&STOP_SIGNALS, record_signal)))
    }
}

impl Drop for SignalGuard {
    fn drop(&mut self) {
        self.0.take();
        stop_signal().into_iter().for_each(raise_with_default_action);
    }
}

pub fn stop_signal() -> Option<i32> {
    STOP_SIGNALS.into_iter().find(|number| RECEIVED.load(SeqCst) & (1 << number) != 0)
}
