pub mod case_start;
pub mod header;
pub mod kernel;
pub mod threads;
