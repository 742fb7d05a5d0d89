//! What the judge promises. `flota` itself reads more: its own limits are in `cases`.

pub const MAX_JUDGE_SHIPS: usize = 10;
pub const MAX_JUDGE_SIDE: usize = 128;
