use crate::input::cases::{Case, Next};
use crate::input::kernel::Kernel;
use crate::input::scanner::{Scanner, Source};
use crate::rules::verdict::Judge;
use std::io::{self, BufWriter, Read, Write};

struct Input(io::Stdin);

impl Source for Input {
    type Error = io::Error;

    fn read(&mut self, block: &mut [u8]) -> io::Result<usize> {
        self.0.read(block)
    }
}

fn main() {
    let mut scanner = Scanner::new(Input(io::stdin()));
    let mut output = BufWriter::with_capacity(1 << 16, io::stdout());
    let (mut case, mut judge, kernel) = (Case::default(), Judge::default(), Kernel::fastest());
    while let Ok(Next::Case) = case.read(&mut scanner, kernel) {
        let valid = judge.is_valid(&mut case.fleet, &mut case.grid);
        if output.write_all([b"NO\n", b"SI\n"][usize::from(valid)]).is_err() {
            break;
        }
    }
}
