//! Splits a command line into options and operands, by a command's table of options.

use crate::escape::quoted;
use crate::failure::Failure;
use std::ffi::OsString;
use std::fmt::Display;

pub struct Syntax {
    /// As typed, such as `flota explain`.
    pub command: &'static str,
    pub help: &'static str,
    pub flags: &'static [&'static str],
    pub valued: &'static [&'static str],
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

impl Syntax {
    pub fn parse(&self, mut words: impl Iterator<Item = OsString>) -> Result<Request, Failure> {
        let mut args = Args { command: self.command, options: Vec::new(), operands: Vec::new() };
        while let Some(word) = words.next() {
            let text: String = word.to_string_lossy().into_owned();
            match text.as_str() {
                "--" => args.operands.extend(&mut words),
                "-h" | "--help" => return Ok(Request::Help),
                "-V" | "--version" => return Ok(Request::Version),
                _ if text == "-" || !text.starts_with('-') => args.operands.push(word),
                _ => {
                    let (name, attached): (&str, Option<&str>) = match text.split_once('=') {
                        Some((name, value)) => (name, Some(value)),
                        None => (&text, None),
                    };
                    let mut known = self.flags.iter().chain(self.valued);
                    let Some(&name) = known.find(|&&option| option == name) else {
                        return Err(args.misuse(format!("unknown option {}", quoted(name))));
                    };
                    let value: Result<OsString, &str> = match attached {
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
        Failure::new(format!("{what} (see {} --help)", self.command))
    }

    /// The operands as input files: stdin if there are none.
    pub fn files(&self) -> Vec<OsString> {
        if self.operands.is_empty() { vec!["-".into()] } else { self.operands.clone() }
    }
}
