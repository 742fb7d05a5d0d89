//! Puts the outcomes into words, tables and files.

pub mod class_files;
pub mod full;
pub mod json_line;
pub mod table;
