//! Why a bare board is refused.

/// An error has the number of its line.
pub type Located<T> = Result<T, (u64, BareError)>;

/// Rows and columns count from 1, and users' words are already quoted.
#[derive(Debug, PartialEq, Eq)]
pub enum BareError {
    Spreadsheet,
    Nul,
    LongLine,
    TooTall,
    Width(usize),
    NoRows,
    /// `found` are the board's first few symbols.
    Unknown {
        row: usize,
        column: usize,
        symbol: String,
        found: Vec<String>,
    },
    Length {
        row: usize,
        length: usize,
        width: usize,
        by_header: bool,
        no_water: bool,
    },
    RowLabel {
        expected: String,
        found: String,
    },

    OpenList,
    ClosesNothing,
    EmptyItem,
    Stray(String),
    SecondBoard,

    // Each of these has two readings.
    FlatList,
    OneLine {
        cells: usize,
        side: usize,
    },
    Blanks,
    EmptyLine,
    TitleOrRow,
    UnderlineOrRow,
    LabelsOrCells,
}
