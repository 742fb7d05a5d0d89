//! Decides whether the output may use colour and other escape sequences.

use std::env;

use crate::support::error::Error;
use crate::support::options::arguments::{Arguments, CliOption};
use crate::support::os;
use crate::support::terminal::Stream;

pub const COLOR: CliOption = CliOption::with_value("--color");

pub fn use_colour(arguments: &Arguments) -> Result<bool, Error> {
    // This is asked in every case, because on Windows the question also switches escapes on.
    let auto =
        stdout_supports_escapes() && env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
    Ok(arguments
        .choice(COLOR, &[("always", true), ("never", false), ("auto", auto)])?
        .unwrap_or(auto))
}

/// Whether escape sequences work on stdout. They are switched on where that is needed.
pub fn stdout_supports_escapes() -> bool {
    let is_dumb = env::var_os("TERM").is_some_and(|name| name == "dumb");
    supports_escapes(Stream::Stdout.is_terminal(), is_dumb, os::enable_escapes)
}

fn supports_escapes(is_terminal: bool, is_dumb: bool, enable: impl FnOnce() -> bool) -> bool {
    is_terminal && !is_dumb && enable()
}

#[cfg(test)]
mod tests {
    use super::supports_escapes;

    #[test]
    fn a_console_that_refuses_escapes_gets_none_and_a_pipe_is_left_alone() {
        assert!(supports_escapes(true, false, || true) && !supports_escapes(true, false, || false));
        assert!(!supports_escapes(false, false, || unreachable!()));
        assert!(!supports_escapes(true, true, || unreachable!()));
    }
}
