//! The two formats that boards come in.

use super::bare::{self, Codes};
use super::cases::Case;
use super::feed::Feed;
use super::file::CaseFile;
use super::kernel::Kernel;
use crate::failure::Failure;
use crate::system::output::Output;
use std::ffi::OsStr;
use std::ops::ControlFlow;

pub enum Format {
    Judge(Kernel),
    /// One board to a file, with the fleet given apart.
    Bare {
        fleet: Vec<u32>,
        codes: Codes,
    },
}

impl Format {
    /// Hands each case of a file to `visit`, until that breaks off.
    #[inline]
    pub fn read(
        &self,
        path: &OsStr,
        output: &mut Output,
        mut visit: impl FnMut(&mut Case, &mut Output) -> Result<ControlFlow<()>, Failure>,
    ) -> Result<(), Failure> {
        let feed = Feed::open(path, output)?;
        match self {
            Self::Judge(kernel) => {
                let (mut file, mut case) = (CaseFile::new(feed, *kernel), Case::default());
                while file.read(&mut case)? && visit(&mut case, file.output())?.is_continue() {}
                Ok(())
            }
            Self::Bare { fleet, codes } => {
                let mut case = Case { fleet: fleet.clone(), grid: bare::read(feed, *codes)? };
                visit(&mut case, output).map(drop)
            }
        }
    }
}
