//! Files, streams and the display language.

use std::ffi::OsStr;
use std::fs::File;
use std::io;
use std::os::windows::fs::{FileExt, OpenOptionsExt};
use std::os::windows::io::{AsHandle, AsRawHandle, RawHandle};

#[link(name = "kernel32")]
unsafe extern "system" {
    fn GetFileType(file: RawHandle) -> u32;
    fn GetFileInformationByHandle(file: RawHandle, about: *mut [u32; 13]) -> i32;
    safe fn GetUserDefaultUILanguage() -> u16;
}

/// The numbers of a device and of a file on it. They are the same under every name of the file.
pub type FileId = (u64, u64);

/// The keys that end the input at a terminal.
pub const END_OF_INPUT_KEYS: &str = "Ctrl-Z";

/// Returns the stream as a file only if it is redirected to one. A console needs `std` to translate
/// its text.
pub fn stream_as_file(stream: impl AsHandle) -> Option<File> {
    stream.as_handle().try_clone_to_owned().ok().map(File::from).filter(is_regular)
}

/// This asks the system, because `Metadata::is_file` is also true for a pipe.
pub fn is_regular(file: &File) -> bool {
    const DISK: u32 = 1;
    // SAFETY: the handle is open for as long as `file` is borrowed.
    unsafe { GetFileType(file.as_raw_handle()) == DISK }
}

pub fn read_at(file: &File, block: &mut [u8], offset: u64) -> io::Result<usize> {
    file.seek_read(block, offset)
}

/// Returns `None` for anything but a regular file.
pub fn identity(file: &File) -> Option<FileId> {
    let mut about = [0; 13];
    // SAFETY: the handle is open, and BY_HANDLE_FILE_INFORMATION is thirteen 32-bit fields.
    let found = unsafe { GetFileInformationByHandle(file.as_raw_handle(), &mut about) != 0 };
    let [volume, high, low] = [about[7], about[11], about[12]].map(u64::from);
    (found && is_regular(file)).then_some((volume, (high << 32) | low))
}

pub fn identity_at(path: &OsStr) -> Option<FileId> {
    identity(&File::options().access_mode(0).open(path).ok()?)
}

pub fn display_language() -> Option<u16> {
    Some(GetUserDefaultUILanguage())
}

#[cfg(feature = "subcommands")]
pub fn for_a_new_owner(old: std::fs::Permissions) -> std::fs::Permissions {
    old
}

#[cfg(feature = "subcommands")]
pub fn sync(file: &File) -> io::Result<()> {
    file.sync_all()
}
