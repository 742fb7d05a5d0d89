//! Puts the outcomes into words, tables and files.

pub mod class_files;
mod file_names;
mod folder;
pub mod full;
pub mod json_line;
mod kinds;
pub mod table;
