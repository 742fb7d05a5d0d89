//! What the games say and draw.

mod boards;
pub mod canvas;
mod keys;
pub mod lines;
mod panes;
pub mod screen;
mod screen_words;
pub mod told;
mod words;
