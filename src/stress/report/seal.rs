//! The last line of a report, which says whose it is and whether anyone has changed it.
//!
//! It is `flota stress` and five checksums. A checksum shows no path of the teacher's machine.

use std::fs;
use std::path::Path;

use crate::stress::class::outputs::SEAL;

/// No report or input that `flota` writes comes near this size.
const MAX_OWN_FILE_BYTES: u64 = 4 << 20;

pub struct Seal {
    /// The name of the report's file, without its ending. A copy under another name is not ours.
    pub name: String,
    /// The checksums of the student, and of the path of the program.
    pub student: String,
    pub program: String,
}

impl Seal {
    /// The report with its seal, which also covers the failing `input` beside it.
    pub fn put_on(&self, text: &str, input: &str) -> String {
        let Self { name, student, program } = self;
        let [name, text_sum, input_sum] = [name, text, input].map(checksum);
        format!("{text}{SEAL}{name} {student} {program} {text_sum} {input_sum}\n")
    }

    /// The seal of a report, and whether that report and its input are still as they were written.
    /// An input that has been deleted does not count as a change.
    pub fn read(report: &Path) -> Option<(Self, bool)> {
        let name = report.file_name()?.to_str()?.strip_suffix(".txt")?;
        let sealed = read_small(report)?;
        let (text, line) = sealed.rsplit_once(SEAL)?;
        let sums: Vec<&str> = line.strip_prefix(&checksum(name))?.split_whitespace().collect();
        let [student, program, text_sum, input_sum, ref added @ ..] = sums[..] else { return None };
        let input = report.with_extension("in");
        let is_unchanged = added.is_empty()
            && checksum(text) == text_sum
            && (!input.exists()
                || read_small(&input).is_some_and(|text| checksum(text) == input_sum));
        Some((
            Self { name: name.into(), student: student.into(), program: program.into() },
            is_unchanged,
        ))
    }
}

fn read_small(path: &Path) -> Option<String> {
    let about = path.symlink_metadata().ok()?;
    (about.is_file() && about.len() < MAX_OWN_FILE_BYTES).then(|| fs::read_to_string(path).ok())?
}

/// These are the last 48 bits of FNV-1a, which gives the same number in every version of Rust.
pub fn checksum(text: impl AsRef<[u8]>) -> String {
    let add = |sum: u64, &byte: &u8| (sum ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    format!("{:012x}", text.as_ref().iter().fold(0xcbf2_9ce4_8422_2325, add) % (1 << 48))
}
