//! Splits a command line into options and operands, by a command's table of options.

use super::values;
use crate::escape::quoted;
use crate::failure::Failure;
use crate::system::output::Output;
use std::ffi::{OsStr, OsString};
use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

pub struct Command {
    /// The word after `flota`: empty for the filter.
    pub name: &'static str,
    pub help: &'static str,
    pub flags: &'static [&'static str],
    pub valued: &'static [&'static str],
    /// Returns the exit code.
    pub run: fn(&Args, &Output) -> Result<u8, Failure>,
}

pub enum Request {
    Help,
    Version,
    Run(Args),
}

pub struct Args {
    command: &'static str,
    options: Vec<(&'static str, OsString)>,
    pub operands: Vec<OsString>,
}

impl Command {
    pub fn parse(&self, mut words: impl Iterator<Item = OsString>) -> Result<Request, Failure> {
        let mut args = Args { command: self.name, options: Vec::new(), operands: Vec::new() };
        while let Some(word) = words.next() {
            let text = word.to_string_lossy().into_owned();
            match text.as_str() {
                "--" => args.operands.extend(&mut words),
                "-h" | "--help" => return Ok(Request::Help),
                "-V" | "--version" => return Ok(Request::Version),
                _ if text == "-" || !text.starts_with('-') => args.operands.push(word),
                _ => {
                    let (name, attached) = match text.split_once('=') {
                        Some((name, value)) => (name, Some(value)),
                        None => (text.as_str(), None),
                    };
                    let mut known = self.flags.iter().chain(self.valued);
                    let Some(&name) = known.find(|&&option| option == name) else {
                        return Err(args.misuse(format!("unknown option {}", quoted(name))));
                    };
                    let value = match attached {
                        None if self.flags.contains(&name) => Ok(OsString::new()),
                        None => words.next().ok_or("needs a value"),
                        Some(_) if self.flags.contains(&name) => Err("takes no value"),
                        Some(_) if word.to_str().is_none() => Err("needs this value after a space"),
                        Some(value) => Ok(value.into()),
                    };
                    let value = value.map_err(|why| args.misuse(format!("{name} {why}")))?;
                    args.options.push((name, value));
                }
            }
        }
        Ok(Request::Run(args))
    }
}

impl Args {
    pub fn misuse(&self, what: impl Display) -> Failure {
        let command = format!("flota {}", self.command);
        Failure::new(format!("{what} (see {} --help)", command.trim_end()))
    }

    /// An option's value. The last one counts.
    pub fn raw(&self, option: &str) -> Option<&OsStr> {
        self.options.iter().rfind(|(name, _)| *name == option).map(|(_, value)| value.as_os_str())
    }

    pub fn has(&self, option: &str) -> bool {
        self.raw(option).is_some()
    }

    /// An option's value, as `read` reads it. `what` says what it accepts.
    pub fn value<T>(
        &self,
        option: &str,
        what: &str,
        read: impl Fn(&str) -> Option<T>,
    ) -> Result<Option<T>, Failure> {
        let wrong = |word: &OsStr| self.misuse(format!("{option}: {}", expected(what, word)));
        self.raw(option)
            .map(|word| word.to_str().and_then(read).ok_or_else(|| wrong(word)))
            .transpose()
    }

    pub fn number<T>(&self, option: &str, range: RangeInclusive<T>) -> Result<Option<T>, Failure>
    where
        T: Clone + Display + FromStr + PartialOrd,
    {
        let what = format!("a number from {} to {}", range.start(), range.end());
        self.value(option, &what, |text| values::number(text, range.clone()))
    }

    pub fn choice<T: Copy>(
        &self,
        option: &str,
        choices: &[(&str, T)],
    ) -> Result<Option<T>, Failure> {
        let chosen = self.raw(option).map(|word| one_of(word, choices));
        chosen.transpose().map_err(|why| self.misuse(format!("{option}: {why}")))
    }

    /// The only operand, if there is one, which must be among `choices`.
    pub fn operand<T: Copy>(&self, choices: &[(&str, T)]) -> Result<Option<T>, Failure> {
        if let Some(extra) = self.operands.get(choices.len().min(1)) {
            return Err(self.misuse(format!("unexpected {}", quoted(extra.as_encoded_bytes()))));
        }
        let chosen = self.operands.first().map(|word| one_of(word, choices));
        chosen.transpose().map_err(|why| self.misuse(why))
    }

    /// The operands as input files: stdin if there are none.
    pub fn files(&self) -> Vec<OsString> {
        if self.operands.is_empty() { vec!["-".into()] } else { self.operands.clone() }
    }
}

fn one_of<T: Copy>(word: &OsStr, choices: &[(&str, T)]) -> Result<T, String> {
    let names: Vec<&str> = choices.iter().map(|&(name, _)| name).collect();
    let chosen = choices.iter().find(|&&(name, _)| word == name);
    chosen.map(|&(_, value)| value).ok_or_else(|| expected(&names.join("|"), word))
}

fn expected(what: &str, word: &OsStr) -> String {
    format!("expected {what}, found {}", quoted(word.as_encoded_bytes()))
}
