//! The limits that the problem's statement promises. `flota` itself reads larger cases: its own
//! limits are in `case`.

pub const MAX_JUDGE_SHIPS: usize = 10;
pub const MAX_JUDGE_SIDE: usize = 128;
