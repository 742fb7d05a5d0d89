pub mod minefield;
pub mod no_guess;
