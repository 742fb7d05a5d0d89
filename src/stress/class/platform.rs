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

/// People put short numbers and dates in names too, as in `practica_1_2_eva` or `grupo_2026_2027_A`.
fn canvas(name: &str) -> Option<(&str, &str, &str)> {
    let (student, rest) = name.split_once('_')?;
    let rest = rest.strip_prefix("LATE_").or(rest.strip_prefix("late_")).unwrap_or(rest);
    let (number, rest) = rest.split_once('_')?;
    let (file_number, rest) = rest.split_once('_')?;
    let is_number = |text: &str| text.len() > 2 && text.bytes().all(|byte| byte.is_ascii_digit());
    let is_date = number.len() == 4 && number.starts_with("20") && file_number.len() == 4;
    (is_number(number) && is_number(file_number) && !is_date).then_some((student, number, rest))
}
