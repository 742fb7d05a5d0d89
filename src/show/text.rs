//! Small pieces of messages.

use crate::rules::placement::NoFit;
use std::fmt::Display;

pub fn list<T: Display>(items: impl IntoIterator<Item = T>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<String>>().join(separator)
}

/// Why `what`, such as "the fleet", was not placed.
pub fn no_fit(what: &str, side: usize, reason: NoFit) -> String {
    match reason {
        NoFit::Impossible => format!("{what} cannot fit on {side}x{side} without touching"),
        NoFit::GaveUp => format!(
            "found no way to fit {what} on {side}x{side}; \
             the search gave up without proof that there is none"
        ),
    }
}
