//! The bare filter: cases in, verdicts out.

use crate::failure::Failure;
use crate::input::format::Format;
use crate::rules::verdict::Judge;
use crate::system::output::Output;
use std::ffi::OsString;
use std::ops::ControlFlow;

pub fn run(files: &[OsString], format: &Format, output: &mut Output) -> Result<(), Failure> {
    let mut judge = Judge::default();
    for path in files {
        format.read(
            path,
            output,
            #[inline(always)]
            |case, output| {
                let valid = judge.is_valid(&mut case.fleet, &mut case.grid);
                output.write([b"NO\n", b"SI\n"][usize::from(valid)]).map(ControlFlow::Continue)
            },
        )?;
    }
    Ok(())
}
