pub mod error;
pub mod error_messages;
pub mod escape;
pub mod files;
pub mod language;
pub mod list;
pub mod options;
#[allow(unsafe_code)]
pub mod os;
pub mod output;
pub mod random;
pub mod terminal;
pub mod text;
pub mod wildcards;
