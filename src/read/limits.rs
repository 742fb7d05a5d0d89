//! What the judge promises. `flota` itself reads more: its own limits are in `cases`.

pub const JUDGE_SHIPS: usize = 10;
pub const JUDGE_SIDE: usize = 128;
