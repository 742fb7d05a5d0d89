use std::fs::File;
use std::io;
use std::os::fd::AsFd;
use std::os::unix::fs::FileExt;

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
