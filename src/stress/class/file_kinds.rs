//! What a file is, if it is not a source that can be built.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use crate::support::endings::{SourceKind, has_ending, is_other_language, is_source_or_header};

const ARCHIVES: [&str; 6] = ["zip", "rar", "7z", "tar", "gz", "tgz"];
const DOCUMENTS: [&str; 9] = ["pdf", "doc", "docx", "odt", "rtf", "pages", "pptx", "png", "jpg"];
const TOOL_ENDINGS: [&str; 14] = [
    "class", "o", "obj", "pyc", "pdb", "ilk", "iml", "sln", "vcxproj", "filters", "user", "cbp",
    "depend", "layout",
];
/// Files with these endings can be run although they do not start like a program.
const SCRIPTS: [&str; 4] = ["", "sh", "bat", "cmd"];

pub fn is_archive(file: &Path) -> bool {
    has_ending(file, &ARCHIVES)
}

/// The folder into which an archive is unpacked: `p` for `p.zip` and for `p.tar.gz`. Any other
/// path stays as it is.
pub fn without_archive_ending(file: &Path) -> PathBuf {
    let mut path = file.to_owned();
    while is_archive(&path) {
        path.set_extension("");
    }
    path
}

/// Whether a file is probably a solution that cannot be built as it is, such as `main.cpp.txt`.
pub fn may_hold_a_program(file: &Path) -> bool {
    is_archive(file)
        || is_other_language(file)
        || has_ending(file, &["txt"]) && SourceKind::of(&file.with_extension("")).is_some()
}

/// Such a file is listed, because it may be all that shows that a student has handed something in.
pub fn is_built_by_a_tool(file: &Path) -> bool {
    has_ending(file, &TOOL_ENDINGS)
}

/// Whether this is a source, an archive or a document, and not just data.
pub fn is_handed_in(file: &Path) -> bool {
    is_source_or_header(file) || may_hold_a_program(file) || has_ending(file, &DOCUMENTS)
}

pub fn starts_like_a_program(path: &Path) -> bool {
    let mut start = Vec::new();
    if path.is_file() {
        let _ = File::open(path).and_then(|file| file.take(4).read_to_end(&mut start));
    }
    // These are the first bytes of a script and of a program for Linux, Windows and macOS.
    let marks: [&[u8]; 5] = [b"#!", b"\x7fELF", b"MZ", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe"];
    marks.iter().any(|mark| start.starts_with(mark)) && !is_built_by_a_tool(path)
}

pub fn can_be_run(path: &Path) -> bool {
    starts_like_a_program(path) || has_ending(path, &SCRIPTS)
}
