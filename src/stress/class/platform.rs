//! The prefixes with which Moodle and Canvas name a student's files and folders.
//!
//! ```text
//! Ana Gil_1240_assignsubmission_file_main.cpp     Moodle; a folder has no name at the end
//! gilana_LATE_1240_90017_main.cpp                 Canvas; LATE is only there if it was late
//! ```

use std::ffi::OsStr;

#[derive(Clone, PartialEq, Eq, Debug)]
pub struct Student {
    pub name: String,
    /// The platform's number for the student.
    pub number: String,
}

/// The student whom the prefix of this name stands for, and the rest of the name.
pub fn split_prefix(name: &OsStr) -> Option<(Student, String)> {
    let name = name.to_string_lossy();
    let (student, number, rest) = moodle(&name).or_else(|| canvas(&name))?;
    Some((Student { name: student.to_owned(), number: number.to_owned() }, rest.to_owned()))
}

fn moodle(name: &str) -> Option<(&str, &str, &str)> {
    let (student, rest) = name.split_once("_assignsubmission_")?;
    let (student, number) = student.rsplit_once('_').unwrap_or((student, ""));
    Some((student, number, rest.split_once('_').map_or("", |(_kind, rest)| rest)))
}

/// The numbers have three digits or more, so that `practica_1_2_eva.cpp` is not taken for this.
fn canvas(name: &str) -> Option<(&str, &str, &str)> {
    let (student, rest) = name.split_once('_')?;
    let rest = rest.strip_prefix("LATE_").or(rest.strip_prefix("late_")).unwrap_or(rest);
    let (number, rest) = rest.split_once('_')?;
    let (file_number, rest) = rest.split_once('_')?;
    let is_number = |text: &str| text.len() > 2 && text.bytes().all(|byte| byte.is_ascii_digit());
    (is_number(number) && is_number(file_number)).then_some((student, number, rest))
}
