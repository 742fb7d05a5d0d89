//! What is odd about an input that can still be read.

#[derive(Debug, PartialEq, Eq)]
pub struct Warning {
    pub name: String,
    pub line: u64,
    pub kind: WarningKind,
    /// Whether the input may be a bare board that was given without its fleet.
    pub looks_bare: bool,
}

#[derive(Debug, PartialEq, Eq)]
pub enum WarningKind {
    Title { last_line: u64 },
    Empty,
    Unclosed,
    InputAfterTheEnd,
}
