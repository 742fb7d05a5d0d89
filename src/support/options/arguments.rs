//! Splits a command line into options and operands, by a command's table of options.

use super::error::{ExpectedValue, UsageError};
use super::{typo, values};
use crate::support::error::{Error, ErrorDetails};
use crate::support::escape::quoted;
use crate::support::output::Output;
use crate::support::wildcards;
use std::ffi::{OsStr, OsString};
use std::ops::RangeInclusive;

pub struct Command {
    /// The word after `flota`: empty for the filter.
    pub name: &'static str,
    pub help: &'static str,
    pub flags: &'static [&'static str],
    /// Every command takes `--lang` too.
    pub valued: &'static [&'static str],
    /// Returns the exit code.
    pub run: fn(&Arguments, &Output) -> Result<u8, Error>,
}

/// What is to be done in place of running the command.
pub enum Instead {
    Help,
    Version,
    Refuse(UsageError),
}

pub struct Arguments {
    command: &'static str,
    options: Vec<(&'static str, OsString)>,
    pub operands: Vec<OsString>,
    /// How many of the operands stood before a `--`.
    pub before_dashes: Option<usize>,
}

impl Command {
    pub fn options(&self) -> impl Iterator<Item = &'static str> {
        self.flags.iter().chain(self.valued).chain(&["--lang", "--help", "--version"]).copied()
    }

    /// It reads on after a mistake, since a later `--lang` says how to word that.
    pub fn parse(&self, mut words: impl Iterator<Item = OsString>) -> (Arguments, Option<Instead>) {
        let mut arguments = Arguments {
            command: self.name,
            options: vec![],
            operands: vec![],
            before_dashes: None,
        };
        let mut instead = Vec::new();
        while let Some(word) = words.next() {
            match word.as_encoded_bytes() {
                b"--" => {
                    arguments.before_dashes = Some(arguments.operands.len());
                    arguments.operands.extend(&mut words);
                }
                b"-h" | b"--help" => instead.push(Instead::Help),
                b"-V" | b"--version" => instead.push(Instead::Version),
                [b'-', _, ..] => match self.option(&word, &mut words) {
                    Ok(option) => arguments.options.push(option),
                    Err(misuse) => instead.push(Instead::Refuse(misuse)),
                },
                _ => arguments.operands.push(word),
            }
        }
        (arguments, instead.into_iter().next())
    }

    fn option(
        &self,
        word: &OsStr,
        rest: &mut impl Iterator<Item = OsString>,
    ) -> Result<(&'static str, OsString), UsageError> {
        let text = word.to_string_lossy();
        let (typed, attached) = text.split_once('=').map_or((&*text, None), |(a, b)| (a, Some(b)));
        let long = if typed == "-o" { "--output" } else { typed };
        let Some(name) = self.options().find(|&option| option == long) else {
            let meant = typo::nearest(typed, self.options());
            return Err(UsageError::UnknownOption { found: quoted(typed), meant });
        };
        let takes_value = name == "--lang" || self.valued.contains(&name);
        let value = match attached {
            None if !takes_value => OsString::new(),
            None => rest.next().ok_or(UsageError::NeedsValue(name))?,
            Some(_) if !takes_value => return Err(UsageError::TakesNoValue(name)),
            Some(_) if word.to_str().is_none() => return Err(UsageError::NeedsSpace(name)),
            Some(value) => value.into(),
        };
        Ok((name, value))
    }
}

impl Arguments {
    pub fn misuse(&self, what: UsageError) -> Error {
        ErrorDetails::UsageError { command: self.command, what }.into()
    }

    /// An option's value. The last one counts.
    pub fn raw(&self, option: &str) -> Option<&OsStr> {
        self.options.iter().rfind(|(name, _)| *name == option).map(|(_, value)| value.as_os_str())
    }

    pub fn has(&self, option: &str) -> bool {
        self.raw(option).is_some()
    }

    /// An option's value, as `read` reads it.
    pub fn value<T>(
        &self,
        option: &'static str,
        wanted: ExpectedValue,
        read: impl Fn(&str) -> Option<T>,
    ) -> Result<Option<T>, Error> {
        self.read(Some(option), self.raw(option), wanted, read)
    }

    fn read<T>(
        &self,
        option: Option<&'static str>,
        word: Option<&OsStr>,
        wanted: ExpectedValue,
        read: impl Fn(&str) -> Option<T>,
    ) -> Result<Option<T>, Error> {
        let Some(word) = word else { return Ok(None) };
        let wrong = || UsageError::Value { option, wanted, found: quoted(word.as_encoded_bytes()) };
        word.to_str().and_then(read).map(Some).ok_or_else(|| self.misuse(wrong()))
    }

    pub fn number(
        &self,
        option: &'static str,
        range: RangeInclusive<u64>,
    ) -> Result<Option<u64>, Error> {
        let wanted = ExpectedValue::Number { least: *range.start(), most: *range.end() };
        self.value(option, wanted, |text| values::number(text, range.clone()))
    }

    /// From 1 to `most`.
    pub fn count(&self, option: &'static str, most: usize) -> Result<Option<usize>, Error> {
        Ok(self.number(option, 1..=most as u64)?.map(|count| count as usize))
    }

    pub fn choice<T: Copy>(
        &self,
        option: &'static str,
        choices: Choices<'_, T>,
    ) -> Result<Option<T>, Error> {
        self.value(option, one_of(choices), |text| chosen(text, choices))
    }

    /// The only operand, if there is one, which must be among `choices`.
    pub fn operand<T: Copy>(&self, choices: Choices<'_, T>) -> Result<Option<T>, Error> {
        self.at_most(choices.len().min(1))?;
        let word = self.operands.first().map(OsString::as_os_str);
        self.read(None, word, one_of(choices), |text| chosen(text, choices))
    }

    pub fn at_most(&self, operands: usize) -> Result<(), Error> {
        let extra = self.operands.get(operands).map(|extra| quoted(extra.as_encoded_bytes()));
        extra.map_or(Ok(()), |extra| Err(self.misuse(UsageError::Unexpected(extra))))
    }

    /// The operands as input files: stdin if there are none.
    pub fn files(&self) -> Vec<OsString> {
        if self.operands.is_empty() { vec!["-".into()] } else { paths(&self.operands) }
    }

    /// The file of `--output`, unless that is stdout.
    pub fn output(&self) -> Option<&OsStr> {
        self.raw("--output").filter(|&path| path != "-")
    }
}

pub fn paths(operands: &[OsString]) -> Vec<OsString> {
    match cfg!(windows) {
        true => operands.iter().flat_map(|operand| wildcards::expand(operand)).collect(),
        false => operands.to_vec(),
    }
}

type Choices<'a, T> = &'a [(&'static str, T)];

fn one_of<T>(choices: Choices<'_, T>) -> ExpectedValue {
    ExpectedValue::OneOf(choices.iter().map(|&(name, _)| name).collect())
}

fn chosen<T: Copy>(text: &str, choices: Choices<'_, T>) -> Option<T> {
    choices.iter().find(|&&(name, _)| name == text).map(|&(_, value)| value)
}
