//! A child and all that it starts, ended together. They are one job, which ends when closed.

use std::ffi::c_void;
use std::os::windows::io::{AsRawHandle, HandleOrNull, OwnedHandle, RawHandle};
use std::path::Path;
use std::process::{Child, Command, ExitStatus};
use std::{io, ptr};

#[link(name = "kernel32")]
unsafe extern "system" {
    fn CreateJobObjectW(attributes: *const c_void, name: *const u16) -> HandleOrNull;
    fn SetInformationJobObject(
        job: RawHandle,
        class: u32,
        limits: *const [u32; 36],
        size: u32,
    ) -> i32;
    fn AssignProcessToJobObject(job: RawHandle, process: RawHandle) -> i32;
}

pub struct ProcessTree {
    pub child: Child,
    _job: OwnedHandle,
}

impl ProcessTree {
    pub fn spawn(command: &mut Command) -> io::Result<Self> {
        const EXTENDED_LIMITS: u32 = 9;
        const END_WHEN_CLOSED: u32 = 0x2000;
        const NO_CRASH_DIALOG: u32 = 0x400;
        // JOBOBJECT_EXTENDED_LIMIT_INFORMATION, whose flags follow two 64-bit times.
        let mut limits = [0; 36];
        let size = if cfg!(target_pointer_width = "64") { 144 } else { 112 };
        limits[4] = END_WHEN_CLOSED | NO_CRASH_DIALOG;
        // SAFETY: both arguments may be null.
        let job = unsafe { CreateJobObjectW(ptr::null(), ptr::null()) };
        let job = OwnedHandle::try_from(job).map_err(|_| io::Error::last_os_error())?;
        let child = command.spawn()?;
        // SAFETY: both handles are open, and `limits` has at least `size` bytes.
        unsafe {
            SetInformationJobObject(job.as_raw_handle(), EXTENDED_LIMITS, &limits, size);
            AssignProcessToJobObject(job.as_raw_handle(), child.as_raw_handle());
        }
        Ok(Self { child, _job: job })
    }
}

impl Drop for ProcessTree {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

/// Here the linker sets a program's stack.
pub fn enlarge_stack(_: &mut Command) {}

/// Every process has an exit code here, so this is never asked.
pub fn signal_of(_: ExitStatus) -> i32 {
    0
}

/// The temporary folder is already the user's own.
pub fn create_private_folder(path: &Path) -> io::Result<()> {
    std::fs::create_dir(path)
}
