pub mod arguments;
pub mod error;
pub mod messages;
pub mod typo;
pub mod values;
