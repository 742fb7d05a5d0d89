//! Splits a command line into options and operands, and reads their values.

use std::ffi::{OsStr, OsString};

use crate::support::error::Error;
use crate::support::escape::quoted;
use crate::support::files::check_files_differ;
use crate::support::language::{LANGUAGES, Language, Message};
use crate::support::options::error::UsageError;
use crate::support::options::typo;
use crate::support::text::list;
use crate::support::wildcards;

/// An option, such as `--seed`. Each one is a constant, so a mistyped name does not compile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CliOption {
    pub name: &'static str,
    takes_value: bool,
}

impl CliOption {
    pub const fn flag(name: &'static str) -> Self {
        Self { name, takes_value: false }
    }

    pub const fn with_value(name: &'static str) -> Self {
        Self { name, takes_value: true }
    }
}

const LANG: CliOption = CliOption::with_value("--lang");
const HELP: CliOption = CliOption::flag("--help");
const VERSION: CliOption = CliOption::flag("--version");

/// A command's own options, and then the ones that every command takes.
pub fn with_common_options(options: &[CliOption]) -> impl Iterator<Item = CliOption> {
    options.iter().copied().chain([LANG, HELP, VERSION])
}

/// How many words a `--lang` at the start of a command line takes. That is 0 if there is none.
pub fn leading_language_words(words: &[OsString]) -> usize {
    let first = words.first().map(|word| word.to_string_lossy()).unwrap_or_default();
    match first.strip_prefix(LANG.name) {
        Some("") => 2,
        Some(value) if value.starts_with('=') => 1,
        _ => 0,
    }
}

/// What a command line asks for.
pub enum Request {
    Run,
    Help,
    Version,
    Invalid(UsageError),
}

#[derive(Default)]
pub struct Arguments {
    options: Vec<(CliOption, OsString)>,
    /// The words that are neither options nor their values, such as the names of files.
    pub operands: Vec<OsString>,
    /// How many of the operands came after a `--`.
    pub after_dashes: usize,
}

/// The words that an option or an operand may be, each with what it stands for.
type Choices<'a, T> = &'a [(&'static str, T)];

impl Arguments {
    /// The first help, version or mistake on the line decides the request. The rest of the line
    /// is still read, because a later `--lang` says in which language to answer.
    pub fn parse(known: &[CliOption], words: Vec<OsString>) -> (Self, Request) {
        let mut arguments = Self::default();
        let mut requests = Vec::new();
        let mut words = words.into_iter();
        while let Some(word) = words.next() {
            match word.as_encoded_bytes() {
                b"--" => {
                    arguments.after_dashes = words.len();
                    arguments.operands.extend(&mut words);
                }
                [b'-', _, ..] => match parse_option(known, &word, &mut words) {
                    Ok((HELP, _)) => requests.push(Request::Help),
                    Ok((VERSION, _)) => requests.push(Request::Version),
                    Ok(option) => arguments.options.push(option),
                    Err(error) => requests.push(Request::Invalid(error)),
                },
                _ => arguments.operands.push(word),
            }
        }
        if let Err(error) = arguments.choice(LANG, &LANGUAGES) {
            requests.push(Request::Invalid(error));
        }
        (arguments, requests.into_iter().next().unwrap_or(Request::Run))
    }

    /// The language that `--lang` chooses, if it is given.
    pub fn language(&self) -> Option<Language> {
        self.choice(LANG, &LANGUAGES).ok()?
    }

    /// An option's value as it was typed. If the option is repeated, the last one counts.
    pub fn raw(&self, option: CliOption) -> Option<&OsStr> {
        let (_, value) = self.options.iter().rfind(|(given, _)| *given == option)?;
        Some(value)
    }

    pub fn has(&self, option: CliOption) -> bool {
        self.raw(option).is_some()
    }

    /// The first of these options that is on the command line.
    pub fn first_of(&self, options: &[CliOption]) -> Option<CliOption> {
        options.iter().copied().find(|&option| self.has(option))
    }

    /// An option's value, read by `parse`. If that fails, the error says what was `expected`.
    pub fn value<T>(
        &self,
        option: CliOption,
        expected: impl Fn(Language) -> String,
        parse: impl Fn(&str) -> Option<T>,
    ) -> Result<Option<T>, UsageError> {
        let word = self.raw(option);
        word.map(|word| parse_word(Some(option.name), word, expected, parse)).transpose()
    }

    pub fn choice<T: Copy>(
        &self,
        option: CliOption,
        choices: Choices<'_, T>,
    ) -> Result<Option<T>, UsageError> {
        self.raw(option).map(|word| parse_choice(Some(option.name), word, choices)).transpose()
    }

    /// The only operand, if there is one. It must be among the `choices`.
    pub fn operand<T: Copy>(&self, choices: Choices<'_, T>) -> Result<Option<T>, UsageError> {
        self.allow_operands(1)?;
        self.operands.first().map(|word| parse_choice(None, word, choices)).transpose()
    }

    /// Fails if there are more operands than this.
    pub fn allow_operands(&self, count: usize) -> Result<(), UsageError> {
        match self.operands.get(count) {
            Some(extra) => Err(UsageError::Unexpected(quoted(extra.as_encoded_bytes()))),
            None => Ok(()),
        }
    }

    /// The operands as files to read, or stdin if there are none. None may be where stdout goes.
    pub fn input_files(&self) -> Result<Vec<OsString>, Error> {
        let mut paths = wildcards::expand_on_windows(&self.operands);
        if paths.is_empty() {
            paths.push("-".into());
        }
        check_files_differ(&paths, &[])?;
        Ok(paths)
    }
}

/// Reads `--name`, `--name=value` or `--name value`. The last form takes a word from `rest`.
fn parse_option(
    known: &[CliOption],
    word: &OsStr,
    rest: &mut impl Iterator<Item = OsString>,
) -> Result<(CliOption, OsString), UsageError> {
    let text = word.to_string_lossy();
    let (typed, attached_value) = match text.split_once('=') {
        Some((name, value)) => (name, Some(value)),
        None => (&*text, None),
    };
    let long_name = match typed {
        "-o" => "--output",
        "-h" => HELP.name,
        "-V" => VERSION.name,
        _ => typed,
    };
    let Some(option) = with_common_options(known).find(|option| option.name == long_name) else {
        let meant = typo::nearest(typed, with_common_options(known).map(|option| option.name));
        return Err(UsageError::UnknownOption { found: quoted(typed), meant });
    };
    let value = match attached_value {
        None if !option.takes_value => OsString::new(),
        None => rest.next().ok_or(UsageError::NeedsValue(option.name))?,
        Some(_) if !option.takes_value => return Err(UsageError::TakesNoValue(option.name)),
        Some(_) if word.to_str().is_none() => return Err(UsageError::NeedsSpace(option.name)),
        Some(value) => value.into(),
    };
    Ok((option, value))
}

fn parse_word<T>(
    option: Option<&'static str>,
    word: &OsStr,
    expected: impl Fn(Language) -> String,
    parse: impl Fn(&str) -> Option<T>,
) -> Result<T, UsageError> {
    word.to_str().and_then(parse).ok_or_else(|| UsageError::WrongValue {
        option,
        expected: Message::new(expected),
        found: quoted(word.as_encoded_bytes()),
    })
}

fn parse_choice<T: Copy>(
    option: Option<&'static str>,
    word: &OsStr,
    choices: Choices<'_, T>,
) -> Result<T, UsageError> {
    let expected = |_| list(choices.iter().map(|(name, _)| name), "|");
    let parse = |text: &str| Some(choices.iter().find(|(name, _)| *name == text)?.1);
    parse_word(option, word, expected, parse)
}
