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
use std::fs::{self, File, Metadata};
use std::io;
use std::os::fd::AsFd;
use std::os::unix::fs::{DirBuilderExt, FileExt, MetadataExt};
use std::path::Path;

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

/// Of a regular file only.
pub fn identity(file: &File) -> Option<FileId> {
    identify(file.metadata().ok()?)
}

pub fn identity_at(path: &OsStr) -> Option<FileId> {
    identify(fs::metadata(path).ok()?)
}

fn identify(about: Metadata) -> Option<FileId> {
    about.is_file().then(|| (about.dev(), about.ino()))
}

pub fn enable_escapes(_: Stream) -> bool {
    true
}

pub fn display_language() -> Option<u16> {
    None
}

pub fn create_private_folder(path: &Path) -> io::Result<()> {
    fs::DirBuilder::new().mode(0o700).create(path)
}
