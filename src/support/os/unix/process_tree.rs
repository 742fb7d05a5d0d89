//! A child and all that it starts, ended together.
//!
//! They are one process group. On Linux, one that leaves the group is still handed to us when
//! its parent ends, and is ended then.

use std::ffi::c_int;
use std::os::unix::fs::DirBuilderExt;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::Path;
use std::process::{self, Child, Command, ExitStatus};
use std::sync::OnceLock;
use std::{fs, io, ptr};

unsafe extern "C" {
    safe fn kill(process: c_int, signal: c_int) -> c_int;
    fn waitpid(process: c_int, status: *mut c_int, options: c_int) -> c_int;
    fn getrlimit(resource: c_int, limits: *mut [u64; 2]) -> c_int;
    fn setrlimit(resource: c_int, limits: *const [u64; 2]) -> c_int;
    #[cfg(target_os = "linux")]
    fn prctl(option: c_int, ...) -> c_int;
}

const KILL: c_int = 9;

pub struct ProcessTree {
    pub child: Child,
}

/// Children that this process had before it ran any program, which are not ours to end.
static EARLIER_CHILDREN: OnceLock<Vec<c_int>> = OnceLock::new();

impl ProcessTree {
    pub fn spawn(command: &mut Command) -> io::Result<Self> {
        const ADOPT_ORPHANS: c_int = 36;
        const SIGNAL_WHEN_PARENT_ENDS: c_int = 1;
        const CORE_SIZE: c_int = 4;
        EARLIER_CHILDREN.get_or_init(children);
        set_option(ADOPT_ORPHANS, 1);
        let prepare = || {
            set_option(SIGNAL_WHEN_PARENT_ENDS, KILL);
            set_limit(CORE_SIZE, 0);
            Ok(())
        };
        // SAFETY: between fork and exec, `prepare` only makes system calls.
        unsafe { command.pre_exec(prepare) };
        Ok(Self { child: command.process_group(0).spawn()? })
    }
}

impl Drop for ProcessTree {
    fn drop(&mut self) {
        kill(-(self.child.id() as c_int), KILL);
        let _ = self.child.kill().and_then(|()| self.child.wait());
        let is_ours =
            |id: &c_int| EARLIER_CHILDREN.get().is_some_and(|strangers| !strangers.contains(id));
        // Each round ends a generation, and hands us the next.
        for _ in 0..1000 {
            let ended: Vec<_> =
                children().into_iter().filter(|id| is_ours(id) && kill(*id, KILL) == 0).collect();
            if ended.is_empty() {
                break;
            }
            for id in ended {
                // SAFETY: a null status is allowed, and means that none is wanted.
                unsafe { waitpid(id, ptr::null_mut(), 0) };
            }
        }
    }
}

/// Sanitizers make frames several times larger, so a right recursion needs more room.
pub fn enlarge_stack(command: &mut Command) {
    const STACK_SIZE: c_int = 3;
    let prepare = || {
        set_limit(STACK_SIZE, 48 << 20);
        Ok(())
    };
    // SAFETY: between fork and exec, `prepare` only makes system calls.
    unsafe { command.pre_exec(prepare) };
}

pub fn signal_of(status: ExitStatus) -> i32 {
    status.signal().unwrap_or(0)
}

/// Sets the soft limit, as far as the hard one allows.
fn set_limit(resource: c_int, value: u64) {
    let mut limits = [0; 2];
    // SAFETY: on a 64-bit system `struct rlimit` is these two numbers.
    unsafe {
        if cfg!(target_pointer_width = "64") && getrlimit(resource, &mut limits) == 0 {
            setrlimit(resource, &[value.min(limits[1]), limits[1]]);
        }
    }
}

#[cfg(target_os = "linux")]
fn set_option(option: c_int, value: c_int) {
    // SAFETY: both options that are used take one number.
    unsafe { prctl(option, value as std::ffi::c_ulong) };
}

#[cfg(not(target_os = "linux"))]
fn set_option(_: c_int, _: c_int) {}

/// None where there is no `/proc`.
fn children() -> Vec<c_int> {
    let own = process::id().to_string();
    let child = |entry: fs::DirEntry| {
        let id = entry.file_name().to_str()?.parse().ok()?;
        // After the name in brackets come the state and the parent.
        let about =
            String::from_utf8_lossy(&fs::read(entry.path().join("stat")).ok()?).into_owned();
        (about.rsplit_once(") ")?.1.split(' ').nth(1)? == own).then_some(id)
    };
    fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(child).collect()
}

pub fn create_private_folder(path: &Path) -> io::Result<()> {
    fs::DirBuilder::new().mode(0o700).create(path)
}
