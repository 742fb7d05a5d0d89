//! Tools that know nothing about boards: options, languages, errors, files and the system.

pub mod error;
pub mod escape;
pub mod files;
pub mod language;
pub mod options;
#[allow(unsafe_code)]
pub mod os;
pub mod output;
pub mod terminal;
pub mod text;
pub mod wildcards;

#[cfg(feature = "subcommands")]
pub mod accents;
#[cfg(feature = "subcommands")]
pub mod colour;
#[cfg(feature = "subcommands")]
pub mod create;
#[cfg(feature = "subcommands")]
pub mod endings;
#[cfg(feature = "subcommands")]
pub mod json;
#[cfg(any(test, feature = "subcommands"))]
pub mod random;
#[cfg(test)]
pub mod tests;
#[cfg(feature = "subcommands")]
pub mod wrap;
