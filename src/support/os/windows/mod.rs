//! Files and the locale.

mod process_tree;
mod signals;
mod terminal;

pub use process_tree::*;
pub use signals::*;
pub use terminal::*;

use super::FileId;
use crate::support::terminal::Stream;
use std::ffi::OsStr;
use std::fs::File;
use std::io;
use std::os::windows::fs::{FileExt, OpenOptionsExt};
use std::os::windows::io::{AsHandle, AsRawHandle, RawHandle};
use std::path::Path;

#[link(name = "kernel32")]
unsafe extern "system" {
    fn GetFileType(file: RawHandle) -> u32;
    fn GetFileInformationByHandle(file: RawHandle, about: *mut [u32; 13]) -> i32;
    fn GetConsoleMode(console: RawHandle, mode: *mut u32) -> i32;
    fn SetConsoleMode(console: RawHandle, mode: u32) -> i32;
    safe fn GetUserDefaultUILanguage() -> u16;
}

pub const END_OF_INPUT_KEYS: &str = "Ctrl-Z";

/// Only for a redirected file: a console needs `std` to translate its text.
pub fn stream_as_file(stream: impl AsHandle) -> Option<File> {
    stream.as_handle().try_clone_to_owned().ok().map(File::from).filter(is_regular)
}

/// `Metadata::is_file` is true of a pipe too.
pub fn is_regular(file: &File) -> bool {
    const DISK: u32 = 1;
    // SAFETY: the handle is open for as long as `file` is borrowed.
    unsafe { GetFileType(file.as_raw_handle()) == DISK }
}

pub fn read_at(file: &File, block: &mut [u8], offset: u64) -> io::Result<usize> {
    file.seek_read(block, offset)
}

/// Of a regular file only.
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

fn console_mode(console: RawHandle) -> Option<u32> {
    let mut mode = 0;
    // SAFETY: `mode` can be written, and a handle that is no console only makes the call fail.
    unsafe { GetConsoleMode(console, &mut mode) != 0 }.then_some(mode)
}

fn set_console_mode(console: RawHandle, mode: u32) -> bool {
    // SAFETY: a handle that is no console only makes the call fail.
    unsafe { SetConsoleMode(console, mode) != 0 }
}

/// False on a console from before Windows 10.
pub fn enable_escapes(stream: Stream) -> bool {
    const PROCESSED_AND_VIRTUAL_TERMINAL: u32 = 0x1 | 0x4;
    let console = match stream {
        Stream::Stdout => io::stdout().as_raw_handle(),
        Stream::Stderr => io::stderr().as_raw_handle(),
    };
    // A terminal that is no console, such as Git Bash's, takes them as it is.
    console_mode(console)
        .is_none_or(|mode| set_console_mode(console, mode | PROCESSED_AND_VIRTUAL_TERMINAL))
}

pub fn display_language() -> Option<u16> {
    Some(GetUserDefaultUILanguage())
}

/// The temporary folder is already the user's own.
pub fn create_private_folder(path: &Path) -> io::Result<()> {
    std::fs::create_dir(path)
}
