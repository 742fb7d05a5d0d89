//! Starts a child, and later ends it together with everything that it has started.
//!
//! They all belong to one job, which ends them when its handle is closed. The child starts
//! suspended, so that it cannot start anything before it is in the job.

use std::ffi::c_void;
use std::os::windows::io::{AsRawHandle, HandleOrNull, OwnedHandle, RawHandle};
use std::os::windows::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command, ExitStatus};
use std::{fs, io, ptr};

/// This is JOBOBJECT_BASIC_LIMIT_INFORMATION.
#[derive(Default)]
#[repr(C, align(8))]
struct BasicLimits {
    user_times: [i64; 2],
    flags: u32,
    working_set_sizes: [usize; 2],
    active_processes: u32,
    affinity: usize,
    priority_class: u32,
    scheduling_class: u32,
}

/// This is JOBOBJECT_EXTENDED_LIMIT_INFORMATION.
#[derive(Default)]
#[repr(C, align(8))]
struct JobLimits {
    basic: BasicLimits,
    io_counters: [u64; 6],
    memory_sizes: [usize; 4],
}

#[link(name = "kernel32")]
unsafe extern "system" {
    fn CreateJobObjectW(attributes: *const c_void, name: *const u16) -> HandleOrNull;
    fn SetInformationJobObject(
        job: RawHandle,
        class: u32,
        limits: *const JobLimits,
        size: u32,
    ) -> i32;
    fn AssignProcessToJobObject(job: RawHandle, process: RawHandle) -> i32;
}

#[link(name = "ntdll")]
unsafe extern "system" {
    fn NtResumeProcess(process: RawHandle) -> i32;
}

const EXTENDED_LIMITS: u32 = 9;
const END_WHEN_CLOSED: u32 = 0x2000;
const NO_CRASH_DIALOG: u32 = 0x400;
const START_SUSPENDED: u32 = 0x4;

/// The whole tree is ended when this is dropped.
pub struct ProcessTree {
    pub child: Child,
    job: OwnedHandle,
}

impl ProcessTree {
    pub fn try_wait(&mut self) -> io::Result<Option<ExitStatus>> {
        self.child.try_wait()
    }

    pub fn spawn(command: &mut Command) -> io::Result<Self> {
        let job = new_job()?;
        let tree = Self { child: command.creation_flags(START_SUSPENDED).spawn()?, job };
        let process = tree.child.as_raw_handle();
        // SAFETY: both handles are open for as long as `tree` lives.
        if unsafe { AssignProcessToJobObject(tree.job.as_raw_handle(), process) } == 0 {
            return Err(io::Error::last_os_error());
        }
        // SAFETY: the handle is open for as long as `tree` lives.
        match unsafe { NtResumeProcess(process) } {
            0.. => Ok(tree),
            status => Err(io::Error::other(format!("NtResumeProcess: {status:#x}"))),
        }
    }
}

fn new_job() -> io::Result<OwnedHandle> {
    // SAFETY: both arguments may be null.
    let job = unsafe { CreateJobObjectW(ptr::null(), ptr::null()) };
    let job = OwnedHandle::try_from(job).map_err(|_| io::Error::last_os_error())?;
    let mut limits = JobLimits::default();
    limits.basic.flags = END_WHEN_CLOSED | NO_CRASH_DIALOG;
    let size = size_of::<JobLimits>() as u32;
    // SAFETY: the handle is open, and `limits` is the structure that this class asks for.
    match unsafe { SetInformationJobObject(job.as_raw_handle(), EXTENDED_LIMITS, &limits, size) } {
        0 => Err(io::Error::last_os_error()),
        _ => Ok(job),
    }
}

impl Drop for ProcessTree {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

/// Windows has no Ctrl-Z that stops a program, so this guard has nothing to do.
pub struct SuspendGuard;

impl SuspendGuard {
    pub fn new() -> Self {
        Self
    }
}

/// On Windows it is the linker that sets the size of a program's stack.
pub fn enlarge_stack(_: &mut Command) {}

/// Every process has an exit code on Windows, so this is never needed.
pub fn signal_of(_: ExitStatus) -> i32 {
    0
}

/// The temporary folder already belongs to the user alone.
pub fn create_private_folder(path: &Path) -> io::Result<()> {
    fs::create_dir(path)
}
