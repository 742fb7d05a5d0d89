use std::fs::File;
use std::io;
use std::os::windows::fs::FileExt;
use std::os::windows::io::{AsHandle, AsRawHandle, RawHandle};

#[link(name = "kernel32")]
unsafe extern "system" {
    fn GetFileType(file: RawHandle) -> u32;
}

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
