//! The loop over the files of a command line, for every command that reads boards.

pub mod options;

use std::ffi::{OsStr, OsString};

use crate::bare::{BareReader, looks_like_a_board};
use crate::inputs::options::Format;
use crate::read::input::Input;
use crate::read::reader::CaseReader;
use crate::support::error::Error;
use crate::support::output::Output;

/// The reader of one file.
pub enum Boards<'a> {
    /// The file is in the judge's format. Its title has already been skipped.
    Cases(Box<CaseReader<'a>>),
    /// The file holds bare boards, and `--fleet` has given their ships.
    Bare(Box<BareReader<'a>>, &'a [u32]),
}

/// Opens each of the `paths` in turn and hands it to `read`.
pub fn for_each_file(
    paths: &[OsString],
    format: &Format,
    output: &Output,
    mut read: impl FnMut(&OsStr, Boards<'_>) -> Result<(), Error>,
) -> Result<(), Error> {
    let flush = || output.flush();
    for path in paths {
        let input = Input::open(path, &flush)?;
        let boards = match format {
            Format::Judge(kernel) => {
                let mut reader = CaseReader::new(input, *kernel, looks_like_a_board);
                output.warn(reader.skip_title()?)?;
                Boards::Cases(Box::new(reader))
            }
            Format::Bare { fleet, symbols, has_many } => {
                Boards::Bare(Box::new(BareReader::new(input, symbols, *has_many)), fleet)
            }
        };
        read(path, boards)?;
    }
    Ok(())
}
