use crate::board::verdict::Judge;
use crate::read::case::{Case, Next};
use crate::read::fast::kernel::Kernel;
use crate::read::scanner::{Scanner, Source};
use std::io::{self, BufWriter, ErrorKind, Read, Write};

struct Input(io::Stdin);

impl Source for Input {
    type Error = io::Error;

    fn read(&mut self, block: &mut [u8]) -> io::Result<usize> {
        loop {
            match self.0.read(block) {
                Err(ref error) if error.kind() == ErrorKind::Interrupted => {}
                count => return count,
            }
        }
    }
}

fn main() {
    let mut output = BufWriter::with_capacity(1 << 16, io::stdout());
    let judged = judge_all(&mut output);
    if output.flush().is_err() || judged.is_none() {
        ::std::process::exit(2);
    }
}

/// `None` after input that is out of format, or a failure to read or write.
fn judge_all<W: Write>(output: &mut W) -> Option<()> {
    let mut scanner = Scanner::new(Input(io::stdin()));
    let mut case = Case::default();
    let mut judge = Judge::default();
    let kernel = Kernel::fastest();
    while case.read(&mut scanner, kernel).ok()? == Next::Case {
        let valid = judge.is_valid(&mut case.fleet, &mut case.grid);
        output.write_all([b"NO\n", b"SI\n"][usize::from(valid)]).ok()?;
    }
    Some(())
}
