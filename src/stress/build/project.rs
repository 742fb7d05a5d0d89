//! The files of a submission, ready to be built, and which of them its program needs.

use std::fs;
use std::path::PathBuf;

use crate::stress::build::result::NotBuilt;
use crate::stress::build::temp_folder::TempFolder;
use crate::stress::class::java_names;
use crate::stress::class::rows::Submission;
use crate::stress::class::source::{OwnFile, SourceFile};
use crate::support::create::{real_path, write_with_folders};
use crate::support::endings::{SourceKind, is_source_or_header};
use crate::support::error::Error;
use crate::support::escape;
use crate::support::language::{Message, say};

/// No program includes a larger file, and a student's report or video need not be copied.
const MAX_COPIED_BYTES: u64 = 16 << 20;

pub struct Project {
    pub main: SourceFile,
    pub others: Vec<OwnFile>,
    /// The files that a platform has renamed are copied to this folder under their own names.
    pub copies: PathBuf,
}

impl Project {
    pub fn new(submission: &Submission, folder: &TempFolder) -> Result<Self, Error> {
        let copies = folder.0.join("own-files").join("");
        let ready = |file: &OwnFile| {
            if !file.is_renamed() {
                return Ok(file.clone());
            }
            let path = copies.join(&file.name);
            let bytes = fs::read(&file.path).map_err(Error::reading(&file.path))?;
            write_with_folders(&path, bytes).map(|()| OwnFile { path, ..file.clone() })
        };
        let is_small = |file: &&OwnFile| {
            file.path.metadata().is_ok_and(|found| found.len() <= MAX_COPIED_BYTES)
        };
        let main = &submission.main.path;
        let is_other = |file: &&OwnFile| {
            file.path.file_name() != main.file_name() || real_path(&file.path) != real_path(main)
        };
        let others = submission
            .files
            .iter()
            .filter(is_other)
            .filter(is_small)
            .map(ready)
            .collect::<Result<_, _>>()?;
        Ok(Self { main: SourceFile::read(&ready(&submission.main)?)?, others, copies })
    }

    /// The other sources and headers. A folder that has a `main` of its own is another program and
    /// is left out, unless it is a Java package.
    pub fn parts(&self) -> Vec<SourceFile> {
        let files = self.others.iter().filter(|file| is_source_or_header(&file.name));
        let sources: Vec<_> = files.filter_map(|file| SourceFile::read(file).ok()).collect();
        let main_path = real_path(&self.main.path);
        let is_another_program = |source: &&SourceFile| {
            source.has_main()
                && !main_path.starts_with(real_path(source.folder()))
                && (source.kind != SourceKind::Java || java_names::read(source).package.is_empty())
        };
        let other_programs: Vec<_> = sources.iter().filter(is_another_program).collect();
        let is_own = |part: &&SourceFile| {
            !other_programs.iter().any(|other| part.path.starts_with(other.folder()))
        };
        sources.iter().filter(is_own).cloned().collect()
    }

    /// The main file and each candidate that it `needs`, directly or through other candidates.
    ///
    /// If taking one candidate ends the need for another, the two supply the same part. A compiler
    /// takes the one beside the file that asks for it. In any other case, neither is chosen.
    pub fn needed_files(
        &self,
        mut candidates: Vec<SourceFile>,
        needs: impl Fn(&[SourceFile], &SourceFile) -> bool,
    ) -> Result<Vec<SourceFile>, NotBuilt> {
        let mut needed = vec![self.main.clone()];
        loop {
            let is_far =
                |part: &SourceFile| needed.iter().all(|file| file.folder() != part.folder());
            let wanted: Vec<_> = candidates.iter().filter(|part| needs(&needed, part)).collect();
            let Some(&next) = wanted.iter().min_by_key(|part| is_far(part)) else {
                return Ok(needed);
            };
            let with_next = [&needed[..], std::slice::from_ref(next)].concat();
            let is_rival = |other: &&&SourceFile| {
                other.path != next.path
                    && is_far(other) == is_far(next)
                    && !needs(&with_next, other)
            };
            if let Some(rival) = wanted.iter().find(is_rival) {
                return Err(two_parts_error([next, rival]));
            }
            let taken = next.path.clone();
            candidates.retain(|part| part.path != taken);
            needed = with_next;
        }
    }
}

pub fn two_parts_error(parts: [&SourceFile; 2]) -> NotBuilt {
    let [one, other] = parts.map(|file| escape::name(&file.name));
    NotBuilt::Unclear(Message::new(|language| {
        say! { language;
            "{one} y {other} pueden ser la misma parte del programa; quita uno de los dos"
            "{one} i {other} poden ser la mateixa part del programa; treu-ne un dels dos"
            "{one} and {other} could each supply the same part of this program; remove one"
        }
    }))
}
