//! Files, streams and the display language.

use std::ffi::OsStr;
use std::fs::{self, File, Metadata};
use std::io;
use std::os::fd::AsFd;
use std::os::unix::fs::{FileExt, MetadataExt};

/// The numbers of a device and of a file on it. They are the same under every name of the file.
pub type FileId = (u64, u64);

/// The keys that end the input at a terminal.
pub const END_OF_INPUT_KEYS: &str = "Ctrl-D";

/// A standard stream as a file, without the buffer that `std` puts on it.
pub fn stream_as_file(stream: impl AsFd) -> Option<File> {
    stream.as_fd().try_clone_to_owned().ok().map(File::from)
}

pub fn is_regular(file: &File) -> bool {
    file.metadata().is_ok_and(|about| about.is_file())
}

/// Reads at an offset, whatever other threads do with the file.
pub fn read_at(file: &File, block: &mut [u8], offset: u64) -> io::Result<usize> {
    file.read_at(block, offset)
}

/// Returns `None` for anything but a regular file.
pub fn identity(file: &File) -> Option<FileId> {
    identify(file.metadata().ok()?)
}

pub fn identity_at(path: &OsStr) -> Option<FileId> {
    identify(fs::metadata(path).ok()?)
}

fn identify(about: Metadata) -> Option<FileId> {
    about.is_file().then(|| (about.dev(), about.ino()))
}

pub fn display_language() -> Option<u16> {
    None
}

/// Drops the set-user-id, set-group-id and sticky bits. A replaced file may have a new owner, and
/// it must not run with the rights of that owner.
#[cfg(feature = "subcommands")]
pub fn for_a_new_owner(old: fs::Permissions) -> fs::Permissions {
    use std::os::unix::fs::PermissionsExt;
    fs::Permissions::from_mode(old.mode() & 0o777)
}

/// Waits until a file is on its disk. A network share or a disk with exFAT may not offer that,
/// which is no error.
#[cfg(feature = "subcommands")]
pub fn sync(file: &File) -> io::Result<()> {
    // `ENOTSUP`, which `std` does not know as `Unsupported` on macOS.
    const NOT_SUPPORTED: i32 = if cfg!(target_os = "linux") { 95 } else { 45 };
    // `ENOTTY`, which macOS gives for exFAT.
    const WRONG_DEVICE: i32 = 25;
    file.sync_all().or_else(|error| match (error.kind(), error.raw_os_error()) {
        (io::ErrorKind::Unsupported | io::ErrorKind::InvalidInput, _)
        | (_, Some(NOT_SUPPORTED | WRONG_DEVICE)) => Ok(()),
        _ => Err(error),
    })
}
