//! Puts the outcomes into words, tables and files.

pub mod class_files;
mod folder;
pub mod full;
pub mod json_line;
mod kinds;
mod owners;
mod seal;
pub mod table;
