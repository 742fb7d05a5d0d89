//! Settings that come from environment variables.

use std::env;

use crate::support::error::{Error, expected_but_found};
use crate::support::escape::quoted;
use crate::support::language::Language;

/// The value of a variable, read by `parse`. An empty variable counts as one that is not set.
pub fn variable<T>(
    name: &str,
    expected: impl Fn(Language) -> String,
    parse: impl Fn(&str) -> Option<T>,
) -> Result<Option<T>, Error> {
    let text = env::var_os(name).unwrap_or_default();
    let value = text.to_str().and_then(parse);
    if value.is_some() || text.is_empty() {
        return Ok(value);
    }
    let found = quoted(text.as_encoded_bytes());
    Err(Error::new(|language| {
        format!("{name}: {}", expected_but_found(&expected(language), &found, language))
    }))
}
