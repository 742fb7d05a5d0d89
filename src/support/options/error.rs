//! What can be wrong with a command line.

#[derive(Debug, PartialEq, Eq)]
pub enum UsageError {
    UnknownOption {
        found: String,
        meant: Option<&'static str>,
    },
    NeedsValue(&'static str),
    TakesNoValue(&'static str),
    /// `--option=VALUE` with a value that is not Unicode.
    NeedsSpace(&'static str),
    /// With no option, it is the operand that is wrong.
    Value {
        option: Option<&'static str>,
        wanted: ExpectedValue,
        found: String,
    },
    Unexpected(String),
    Needs {
        option: &'static str,
        other: &'static str,
    },
    OtherGame(&'static str),
    TooManyMines {
        mines: usize,
        rows: usize,
        columns: usize,
    },
    BoardFromStdin,
    NotWith {
        option: &'static str,
        other: &'static str,
    },
    NoProgram,
    NoFolder,
    SaveOfSeveral,
    ShipAndWater(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ExpectedValue {
    Number { least: u64, most: u64 },
    OneOf(Vec<&'static str>),
    Either(&'static str, &'static str),
    Fleet,
    Sides,
    FieldSize,
    Symbols,
    Seconds,
}
