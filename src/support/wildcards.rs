//! Expands `*` and `?` in a file argument, for Windows, whose shells leave that to programs.

use std::ffi::{OsStr, OsString};
use std::fs;
use std::path::{Component, Path, PathBuf};

/// On other systems the shell has already expanded the arguments, so they stay as they are.
pub fn expand_on_windows(arguments: &[OsString]) -> Vec<OsString> {
    if cfg!(windows) {
        arguments.iter().flat_map(|argument| expand(argument)).collect()
    } else {
        arguments.to_vec()
    }
}

pub fn is_pattern(path: &Path) -> bool {
    path.components().any(|part| pattern_in(part).is_some())
}

/// A prefix such as `\\?\C:` has a question mark of its own, so only a name can be a pattern.
fn pattern_in(part: Component<'_>) -> Option<&str> {
    let Component::Normal(name) = part else { return None };
    name.to_str().filter(|name| name.contains(['*', '?']))
}

/// The paths that match the argument, sorted. If none does, the argument itself is returned.
fn expand(argument: &OsStr) -> Vec<OsString> {
    let argument = Path::new(argument);
    let mut paths = vec![PathBuf::new()];
    for part in argument.components() {
        match pattern_in(part) {
            Some(pattern) => {
                paths = paths.iter().flat_map(|folder| entries(folder, pattern)).collect();
            }
            None => paths.iter_mut().for_each(|path| path.push(part)),
        }
    }
    paths.retain(|path| is_pattern(argument) && path.exists());
    paths.sort();
    if paths.is_empty() {
        vec![argument.into()]
    } else {
        paths.into_iter().map(Into::into).collect()
    }
}

fn entries(folder: &Path, pattern: &str) -> Vec<PathBuf> {
    let listed = fs::read_dir(Path::new(".").join(folder)).into_iter().flatten().flatten();
    let names = listed.map(|entry| entry.file_name());
    names
        .filter(|name| matches(pattern, &name.to_string_lossy()))
        .map(|name| folder.join(name))
        .collect()
}

/// Upper and lower case count as the same, as they do in file names on Windows.
fn matches(pattern: &str, name: &str) -> bool {
    let name: Vec<_> = name.to_lowercase().chars().collect();
    // `reached[n]` says whether the pattern read so far matches the first `n` characters of the
    // name.
    let mut reached: Vec<_> = (0..=name.len()).map(|length| length == 0).collect();
    for mark in pattern.to_lowercase().chars() {
        let step = |length: usize| match mark {
            '*' => reached[..=length].contains(&true),
            _ => length > 0 && reached[length - 1] && (mark == '?' || mark == name[length - 1]),
        };
        reached = (0..=name.len()).map(step).collect();
    }
    reached[name.len()]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_star_is_any_text_and_a_question_mark_one_character() {
        for (pattern, name) in [("*", ""), ("*.IN", "a.b.in"), ("a?o*", "Año1"), ("*a*b", "aab")] {
            assert!(matches(pattern, name), "{pattern}");
        }
        for (pattern, name) in [("?", ""), ("*.in", "a.in2"), ("a?", "abc"), ("*a*b", "ba")] {
            assert!(!matches(pattern, name), "{pattern}");
        }
    }

    #[test]
    fn any_part_of_a_path_is_expanded_and_no_match_is_left_alone() {
        let root = Path::new(env!("CARGO_MANIFEST_DIR"));
        let found = expand(root.join("sam*").join("corner-*.i?").as_os_str());
        let names = ["corner-falling.in", "corner-rising.in"];
        assert_eq!(found, names.map(|name| root.join("samples").join(name)));
        for argument in ["-", "samples/*.none", "*/none", "samples//statement.in"] {
            assert_eq!(expand(argument.as_ref()), [argument]);
        }
    }
}
