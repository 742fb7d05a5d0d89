//! Starts a child, and later ends it together with everything that it has started.
//!
//! They all form one process group. On Linux a process that leaves the group is found too: each
//! tree gets its own number as a resource limit that the kernel no longer uses, and a limit is
//! inherited by every descendant. So nothing that belongs to somebody else is ever ended.

use std::ffi::c_int;
use std::os::unix::fs::DirBuilderExt;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::Path;
use std::process::{self, Child, Command, ExitStatus};
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicI32, AtomicU64};
use std::{fs, io, ptr};

use super::signals::{
    CONTINUE, Handlers, IS_LINUX, OpaqueStruct, STOP, SUSPEND, keeping_errno, suspend_this_process,
};

unsafe extern "C" {
    safe fn kill(process: c_int, signal: c_int) -> c_int;
    fn waitpid(process: c_int, status: *mut c_int, options: c_int) -> c_int;
    fn waitid(kind: c_int, process: u32, about: *mut OpaqueStruct, options: c_int) -> c_int;
    fn getrlimit(resource: c_int, limits: *mut [u64; 2]) -> c_int;
    fn setrlimit(resource: c_int, limits: *const [u64; 2]) -> c_int;
}

const KILL: c_int = 9;
const BY_PROCESS_ID: c_int = 1;
/// These are `WNOHANG`, `WEXITED` and `WNOWAIT`: only look whether a child has ended.
const ONLY_LOOK: c_int = 1 | 4 | if IS_LINUX { 0x100_0000 } else { 0x20 };
const STACK_SIZE_LIMIT: c_int = 3;
const CORE_SIZE_LIMIT: c_int = 4;
/// Sanitizers make stack frames several times larger, so a right recursion needs more room.
const SANITIZED_STACK_BYTES: u64 = 48 << 20;
/// A tree that keeps starting processes is given up after this many rounds of ending them.
const MAX_KILL_ROUNDS: usize = 1000;

/// The process group of each tree that is running, or 0. The handler of Ctrl-Z reads this.
static RUNNING_GROUPS: [AtomicI32; 256] = [const { AtomicI32::new(0) }; 256];

/// The whole tree is ended when this is dropped.
pub struct ProcessTree {
    pub child: Child,
    /// This is `None` once the group has been ended.
    group: Option<c_int>,
    mark: u64,
}

impl ProcessTree {
    pub fn spawn(command: &mut Command) -> io::Result<Self> {
        static TREES_STARTED: AtomicU64 = AtomicU64::new(0);
        let mark = (u64::from(process::id()) << 32) | TREES_STARTED.fetch_add(1, SeqCst);
        strays::adopt();
        let prepare = move || {
            strays::mark_this_process(mark);
            set_limit(CORE_SIZE_LIMIT, 0);
            Ok(())
        };
        // SAFETY: between fork and exec, `prepare` only makes system calls.
        unsafe { command.pre_exec(prepare) };
        let child = command.process_group(0).spawn()?;
        replace_running_group(0, child.id() as c_int);
        Ok(Self { group: Some(child.id() as c_int), child, mark })
    }

    /// Once the child has been waited for, another process may get its id. So its group is ended
    /// first.
    pub fn try_wait(&mut self) -> io::Result<Option<ExitStatus>> {
        let mut about = [0; 32];
        // SAFETY: `about` is a `siginfo_t`, with room to spare. It stays zero while the child runs.
        if unsafe { waitid(BY_PROCESS_ID, self.child.id(), &mut about, ONLY_LOOK) } == 0 {
            // macOS also reports a child that has only stopped. The third number is `si_code`, and
            // its values 1 to 3 mean that the child has exited or has been killed.
            if !matches!(about[1] as u32, 1..=3) {
                return Ok(None);
            }
            self.end_group();
        }
        self.child.try_wait()
    }

    fn end_group(&mut self) {
        if let Some(group) = self.group.take() {
            replace_running_group(group, 0);
            kill(-group, KILL);
        }
    }
}

impl Drop for ProcessTree {
    fn drop(&mut self) {
        self.end_group();
        let _ = self.child.kill().and_then(|()| self.child.wait());
        // When a process ends, its children become ours, and the next round can wait for them.
        for _ in 0..MAX_KILL_ROUNDS {
            let mut marked = strays::with_mark(self.mark);
            marked.retain(|&id| kill(id, KILL) == 0);
            if marked.is_empty() {
                break;
            }
            for id in marked {
                // SAFETY: a null status is allowed, and means that none is wanted.
                unsafe { waitpid(id, ptr::null_mut(), 0) };
            }
        }
    }
}

fn replace_running_group(old: c_int, new: c_int) {
    for slot in &RUNNING_GROUPS {
        if slot.compare_exchange(old, new, SeqCst, SeqCst).is_ok() {
            break;
        }
    }
}

/// While this exists, Ctrl-Z stops the running trees together with `flota`, and `fg` continues them.
pub struct SuspendGuard {
    _handlers: Handlers,
}

impl SuspendGuard {
    pub fn new() -> Self {
        Self { _handlers: Handlers::new(&[SUSPEND], on_suspend) }
    }
}

extern "C" fn on_suspend(_: c_int) {
    let signal_groups = |signal: c_int| {
        for group in RUNNING_GROUPS.iter().map(|slot| slot.load(SeqCst)).filter(|&id| id != 0) {
            kill(-group, signal);
        }
    };
    keeping_errno(|| {
        signal_groups(STOP);
        suspend_this_process(on_suspend);
        signal_groups(CONTINUE);
    });
}

pub fn enlarge_stack(command: &mut Command) {
    let prepare = || {
        set_limit(STACK_SIZE_LIMIT, SANITIZED_STACK_BYTES);
        Ok(())
    };
    // SAFETY: between fork and exec, `prepare` only makes system calls.
    unsafe { command.pre_exec(prepare) };
}

/// The signal that has ended a process which has no exit code.
pub fn signal_of(status: ExitStatus) -> i32 {
    status.signal().unwrap_or(0)
}

/// Creates a folder that no other user can enter.
pub fn create_private_folder(path: &Path) -> io::Result<()> {
    fs::DirBuilder::new().mode(0o700).create(path)
}

/// Sets the soft limit, as far as the hard limit allows.
fn set_limit(resource: c_int, value: u64) {
    let mut limits = [0; 2];
    // SAFETY: on a 64-bit system `struct rlimit` is these two numbers.
    unsafe {
        if cfg!(target_pointer_width = "64") && getrlimit(resource, &mut limits) == 0 {
            setrlimit(resource, &[value.min(limits[1]), limits[1]]);
        }
    }
}

/// Finds the processes that have left their process group.
#[cfg(all(target_os = "linux", target_pointer_width = "64"))]
mod strays {
    use std::ffi::{c_int, c_ulong};
    use std::{fs, ptr};

    unsafe extern "C" {
        fn prctl(option: c_int, ...) -> c_int;
        fn prlimit(
            process: c_int,
            resource: c_int,
            new: *const [u64; 2],
            old: *mut [u64; 2],
        ) -> c_int;
    }

    /// This is the limit on file locks, which Linux has ignored since version 2.4.
    const UNUSED_LIMIT: c_int = 10;
    const SIGNAL_WHEN_PARENT_ENDS: c_int = 1;
    const ADOPT_ORPHANS: c_int = 36;

    /// Makes orphans our children, so that we can wait until they are really gone.
    pub fn adopt() {
        set_option(ADOPT_ORPHANS, 1);
    }

    pub fn mark_this_process(mark: u64) {
        set_option(SIGNAL_WHEN_PARENT_ENDS, super::KILL);
        super::set_limit(UNUSED_LIMIT, mark);
    }

    pub fn with_mark(mark: u64) -> Vec<c_int> {
        let has_mark = |&id: &c_int| {
            let mut limits = [0; 2];
            // SAFETY: no new limit is given, and `limits` is a `struct rlimit`.
            unsafe { prlimit(id, UNUSED_LIMIT, ptr::null(), &mut limits) == 0 && limits[0] == mark }
        };
        let entries = fs::read_dir("/proc").into_iter().flatten().flatten();
        entries
            .filter_map(|entry| entry.file_name().to_str()?.parse().ok())
            .filter(has_mark)
            .collect()
    }

    fn set_option(option: c_int, value: c_int) {
        // SAFETY: both options that are used take one number.
        unsafe { prctl(option, value as c_ulong) };
    }
}

/// Other systems offer no way to find a process that has left its group.
#[cfg(not(all(target_os = "linux", target_pointer_width = "64")))]
mod strays {
    pub fn adopt() {}

    pub fn mark_this_process(_: u64) {}

    pub fn with_mark(_: u64) -> Vec<std::ffi::c_int> {
        Vec::new()
    }
}
