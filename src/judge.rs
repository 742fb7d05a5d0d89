//! The bare filter: cases in, verdicts out.

use crate::failure::Failure;
use crate::input::cases::Case;
use crate::input::feed::Feed;
use crate::input::file::CaseFile;
use crate::input::kernel::Kernel;
use crate::output::Output;
use crate::rules::verdict::Judge;
use std::ffi::OsString;

pub fn run(files: &[OsString], kernel: Kernel, output: &mut Output) -> Result<(), Failure> {
    let (mut case, mut judge) = (Case::default(), Judge::default());
    for path in files {
        let mut file = CaseFile::new(Feed::open(path, output)?, kernel);
        while file.read(&mut case)? {
            let valid: bool = judge.is_valid(&mut case.fleet, &mut case.grid);
            file.output().write([b"NO\n", b"SI\n"][usize::from(valid)])?;
        }
    }
    Ok(())
}
