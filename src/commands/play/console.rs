//! Questions and answers, a line at a time, at a terminal or through pipes.

use crate::failure::{Failure, Verb};
use crate::show::language::Language;
use crate::show::wrap;
use crate::system::output::Output;
use crate::system::terminal::Stream;
use std::io::{self, BufRead, IsTerminal, Read};

/// Of a longer line, nothing more is kept. A whole salvo fits.
const LONGEST_LINE: usize = 1024;

/// Why a game stops before its end.
pub enum Leave {
    Quit,
    EndOfInput,
    Failed(Failure),
}

impl From<Failure> for Leave {
    fn from(failure: Failure) -> Self {
        Self::Failed(failure)
    }
}

pub struct Console<'a> {
    pub language: Language,
    pub coloured: bool,
    /// Whether the output is a terminal, where screens replace one another.
    pub is_screen: bool,
    takes_escapes: bool,
    output: &'a Output,
}

impl<'a> Console<'a> {
    pub fn new(language: Language, coloured: bool, output: &'a Output) -> Self {
        Self {
            language,
            coloured,
            is_screen: Stream::Stdout.is_terminal(),
            takes_escapes: Stream::Stdout.takes_escapes(),
            output,
        }
    }

    /// Writes text that is already laid out.
    pub fn show(&mut self, text: &str) -> Result<(), Leave> {
        Ok(self.output.write(text)?)
    }

    pub fn say(&mut self, text: &str) -> Result<(), Leave> {
        text.lines().try_for_each(|line| self.show(&wrap(line)))
    }

    pub fn new_screen(&mut self) -> Result<(), Leave> {
        self.show(if self.takes_escapes { "\x1b[H\x1b[2J" } else { "\n" })
    }

    /// Clears the scrollback too. That goes last: some terminals clear the screen into it.
    pub fn wipe(&mut self) -> Result<(), Leave> {
        self.new_screen()?;
        match (self.takes_escapes, self.is_screen) {
            (true, _) => self.show("\x1b[3J"),
            (false, true) => self.show(&"\n".repeat(100)),
            (false, false) => Ok(()),
        }
    }

    /// Asks until `read` accepts the answer, and says each reason that it gives.
    /// `help` and `quit` work in every language.
    pub fn ask<T>(
        &mut self,
        prompt: &str,
        help: &str,
        mut read: impl FnMut(&str) -> Result<T, String>,
    ) -> Result<T, Leave> {
        loop {
            let reason = match self.line(prompt)?.as_deref() {
                Ok("quit" | "salir" | "sortir" | "surt") => return Err(Leave::Quit),
                Ok("help" | "ayuda" | "ajuda" | "?") => {
                    format!("{help}\n{}", self.language.commands())
                }
                Ok(text) => match read(text) {
                    Ok(value) => return Ok(value),
                    Err(reason) => reason,
                },
                Err(reason) => reason.clone(),
            };
            self.say(&reason)?;
        }
    }

    /// Asks for one of `choices` by its number, after the numbered `menu`.
    pub fn choose<T: Copy>(&mut self, menu: &str, choices: &[T]) -> Result<T, Leave> {
        let (language, last) = (self.language, choices.len());
        self.say(menu)?;
        self.ask(&language.option(), menu, |text| {
            super::typed::option(text, choices).ok_or_else(|| language.choose_from(last))
        })
    }

    /// The next line, trimmed and in lower case, or the reason why it is no text.
    pub fn line(&mut self, prompt: &str) -> Result<Result<String, String>, Leave> {
        self.show(&format!("{prompt} "))?;
        self.output.flush()?;
        let mut bytes = Vec::new();
        let failure = |error: io::Error| Failure::io("<stdin>", Verb::Read, &error);
        let mut input = io::stdin().lock();
        (&mut input).take(LONGEST_LINE as u64).read_until(b'\n', &mut bytes).map_err(failure)?;
        let is_long = bytes.len() == LONGEST_LINE && !bytes.ends_with(b"\n");
        if is_long {
            input.skip_until(b'\n').map_err(failure)?;
        }
        // Only a terminal echoes the line break that was typed.
        if bytes.is_empty() || !self.is_screen || !input.is_terminal() {
            self.show("\n")?;
        }
        Ok(match std::str::from_utf8(&bytes) {
            Ok("") => return Err(Leave::EndOfInput),
            _ if is_long => Err(self.language.too_long()),
            Ok(text) => Ok(text.trim_start_matches('\u{feff}').trim().to_lowercase()),
            Err(_) => Err(self.language.not_text()),
        })
    }
}
