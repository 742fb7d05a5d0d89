//! The bare filter: cases in, verdicts out.

use crate::board::verdict::Judge;
use crate::read::bare;
use crate::read::case::Case;
use crate::read::fast::threads::{self, Threads};
use crate::read::input::Input;
use crate::read::options::Format;
use crate::read::reader::CaseReader;
use crate::support::error::Error;
use crate::support::output::Output;
use std::ffi::OsString;

pub fn run(
    files: &[OsString],
    format: &Format,
    threads: Threads,
    output: &Output,
) -> Result<(), Error> {
    let flush = || output.flush();
    for path in files {
        let input = Input::open(path, &flush)?;
        match format {
            Format::Judge(kernel) => judge_cases(CaseReader::new(input, *kernel), threads, output)?,
            Format::Bare { fleet, symbols } => {
                let (mut grid, warning) = bare::read(input, symbols)?;
                output.warn(warning)?;
                output.write(line(Judge::default().is_valid(&mut fleet.clone(), &mut grid)))?;
            }
        }
    }
    Ok(())
}

fn judge_cases(mut file: CaseReader<'_>, threads: Threads, output: &Output) -> Result<(), Error> {
    output.warn(file.skip_title()?)?;
    // A shortcut for large files. What it leaves is judged below.
    threads::judge(&mut file, threads, |verdicts| {
        output.write_each(verdicts.iter().copied().map(line))
    })?;
    let (mut case, mut judge) = (Case::default(), Judge::default());
    while file.read(&mut case)? {
        output.write(line(judge.is_valid(&mut case.fleet, &mut case.grid)))?;
    }
    output.warn(file.finish()?)
}

fn line(valid: bool) -> &'static [u8; 3] {
    [b"NO\n", b"SI\n"][usize::from(valid)]
}
