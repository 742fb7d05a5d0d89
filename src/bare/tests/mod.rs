//! Seeded sweeps over the forms of bare boards. The messages are tested in `tests/suite`.

mod dresses;
mod forms;

use super::BareReader;
use super::error::BareError;
use super::symbols::Symbols;
use crate::board::cell::Cell;
use crate::read::input::{Input, Origin};
use crate::support::language::Language;

type Rows = Vec<Vec<bool>>;

#[derive(Debug)]
struct Found {
    boards: Vec<Rows>,
    warnings: Vec<String>,
    error: Option<String>,
}

impl Found {
    /// The verdicts for the fleet 2, 1.
    fn verdicts(&self) -> Result<Vec<bool>, String> {
        let verdicts = self.boards.iter().map(|rows| crate::is_valid(&[2, 1], rows)).collect();
        self.error.clone().map_or(Ok(verdicts), Err)
    }
}

/// Reads a whole input. The `options` are `--ship`, `--water` and `--many`.
fn read(options: &str, input: impl AsRef<[u8]>) -> Found {
    let value =
        |name: &str| Symbols::list(options.split(' ').skip_while(|word| *word != name).nth(1)?);
    let symbols = Symbols::new(value("--ship"), value("--water"), false);
    let input = Input::new("test".into(), Origin::Stream(Box::new(input.as_ref()), &|| Ok(())));
    let mut reader = BareReader::new(input, &symbols, options.contains("--many"));
    let mut boards = Vec::new();
    let error = loop {
        match reader.read_quietly() {
            Ok(Some(board)) => {
                let grid = board.grid;
                let row = |row| {
                    (0..grid.columns()).map(|column| grid.get(Cell { row, column })).collect()
                };
                boards.push((0..grid.rows()).map(row).collect());
            }
            Ok(None) => break None,
            Err(BareError::Refused { line, reason }) => {
                break Some(format!("{line}: {}", reason.text(Language::English)));
            }
            Err(BareError::Input(error)) => panic!("{}", error.message(Language::English)),
        }
    };
    let warnings = reader.ledger.warnings.iter().map(|said| said.text(Language::English)).collect();
    Found { boards, warnings, error }
}
