//! Postpones the signals that would end `flota`. The handler only records a signal. The code that
//! is waiting sees the record and cleans up, and then the signal takes effect.

use std::ffi::{CString, c_char, c_int};
use std::path::Path;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicPtr, AtomicU32};

unsafe extern "C" {
    /// The handler must be `DEFAULT`, `IGNORE`, one that this has returned, or a function that does
    /// only what a handler may.
    #[link_name = "signal"]
    fn set_handler(number: c_int, handler: usize) -> usize;
    safe fn raise(number: c_int) -> c_int;
    fn unlink(path: *const c_char) -> c_int;
    fn sigaddset(set: *mut OpaqueStruct, number: c_int) -> c_int;
    fn pthread_sigmask(how: c_int, set: *const OpaqueStruct, before: *mut OpaqueStruct) -> c_int;
    #[cfg_attr(any(target_os = "linux", target_os = "redox"), link_name = "__errno_location")]
    #[cfg_attr(any(target_vendor = "apple", target_os = "freebsd"), link_name = "__error")]
    #[cfg_attr(any(target_os = "solaris", target_os = "illumos"), link_name = "___errno")]
    safe fn __errno() -> *mut c_int;
}

/// Room for a `struct termios` or a `sigset_t`, whose fields differ between systems.
pub(super) type OpaqueStruct = [u64; 32];

/// Where a constant depends on this, the other value is that of macOS.
pub(super) const IS_LINUX: bool = cfg!(any(target_os = "linux", target_os = "android"));
pub(super) const STOP: c_int = if IS_LINUX { 19 } else { 17 };
pub(super) const SUSPEND: c_int = if IS_LINUX { 20 } else { 18 };
pub(super) const CONTINUE: c_int = if IS_LINUX { 18 } else { 19 };
const UNBLOCK: c_int = if IS_LINUX { 1 } else { 2 };

const DEFAULT: usize = 0;
const IGNORE: usize = 1;
/// Hang-up, interrupt, quit and terminate.
pub(super) const STOP_SIGNALS: [c_int; 4] = [1, 2, 3, 15];

/// A bit for each signal that has come.
static RECEIVED: AtomicU32 = AtomicU32::new(0);

extern "C" fn record_signal(number: c_int) {
    RECEIVED.fetch_or(1 << number, SeqCst);
}

/// Handlers that are in place until this is dropped.
pub(super) struct Handlers(Vec<(c_int, usize)>);

impl Handlers {
    pub(super) fn new(numbers: &[c_int], handler: extern "C" fn(c_int)) -> Self {
        let catch = |&number: &c_int| {
            // SAFETY: `handler` is a function, and every handler in `os` does only what one may.
            let before = unsafe { set_handler(number, handler as usize) };
            // A signal that was being ignored, as under `nohup`, stays ignored.
            if before == IGNORE {
                // SAFETY: this is one of the two constants.
                unsafe { set_handler(number, IGNORE) };
            }
            (number, before)
        };
        Self(numbers.iter().map(catch).collect())
    }
}

impl Drop for Handlers {
    fn drop(&mut self) {
        for &(number, before) in &self.0 {
            // SAFETY: `set_handler` has returned this handler.
            unsafe { set_handler(number, before) };
        }
    }
}

/// Lets a signal take its usual effect now, even from inside its own handler.
fn raise_with_default_action(number: c_int) {
    let mut set = [0; 32];
    // SAFETY: `set` is an empty `sigset_t`, with room to spare, and `DEFAULT` is always valid.
    unsafe {
        set_handler(number, DEFAULT);
        sigaddset(&mut set, number);
        pthread_sigmask(UNBLOCK, &set, std::ptr::null_mut());
    }
    raise(number);
}

/// Stops this process until `fg`, and then puts the handler of Ctrl-Z back.
pub(super) fn suspend_this_process(handler: extern "C" fn(c_int)) {
    raise_with_default_action(SUSPEND);
    // SAFETY: `handler` is the function that was handling this signal.
    unsafe { set_handler(SUSPEND, handler as usize) };
}

/// A handler can interrupt code between a failed call and its look at `errno`. So a handler that
/// makes system calls must leave `errno` as it found it.
pub(super) fn keeping_errno(handle: impl FnOnce()) {
    // SAFETY: the address of this thread's `errno` is valid for as long as the thread lives.
    let saved = unsafe { __errno().read() };
    handle();
    // SAFETY: this is the same address.
    unsafe { __errno().write(saved) };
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
        stop_signal().into_iter().for_each(end_with_signal);
    }
}

pub fn stop_signal() -> Option<i32> {
    STOP_SIGNALS.into_iter().find(|number| RECEIVED.load(SeqCst) & (1 << number) != 0)
}

/// The paths that the handler of `RemoveOnSignal` removes. An unused slot is null.
static PATHS_TO_REMOVE: [AtomicPtr<c_char>; 8] =
    [const { AtomicPtr::new(std::ptr::null_mut()) }; 8];

/// While this exists, a signal that ends `flota` first removes the file at this path.
pub struct RemoveOnSignal(Option<&'static AtomicPtr<c_char>>);

impl RemoveOnSignal {
    pub fn new(path: &Path) -> Self {
        for number in STOP_SIGNALS {
            // A signal that is ignored or already has a handler is left as it is.
            // SAFETY: the function makes only system calls, and `before` comes from `set_handler`.
            unsafe {
                let before =
                    set_handler(number, remove_files_and_end as extern "C" fn(c_int) as usize);
                if before != DEFAULT {
                    set_handler(number, before);
                }
            }
        }
        // The text is never freed, because a handler on another thread might be reading it.
        let text = CString::new(path.as_os_str().as_encoded_bytes()).unwrap_or_default().into_raw();
        let take = |slot: &&AtomicPtr<c_char>| {
            slot.compare_exchange(std::ptr::null_mut(), text, SeqCst, SeqCst).is_ok()
        };
        Self(PATHS_TO_REMOVE.iter().find(take))
    }
}

impl Drop for RemoveOnSignal {
    fn drop(&mut self) {
        if let Some(slot) = self.0 {
            slot.store(std::ptr::null_mut(), SeqCst);
        }
    }
}

extern "C" fn remove_files_and_end(number: c_int) {
    end_with_signal(number);
}

/// Removes the files of every `RemoveOnSignal`, and lets the signal end the program.
pub(super) fn end_with_signal(number: c_int) {
    for path in PATHS_TO_REMOVE.iter().map(|slot| slot.load(SeqCst)).filter(|path| !path.is_null())
    {
        // SAFETY: every path in the table ends in a NUL, and is never freed.
        unsafe { unlink(path) };
    }
    raise_with_default_action(number);
}
