//! A judge's verdict on one run of a program, and the classic mistakes that a run shows.

/// The names are those that judges print.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    Presentation,
    Crash,
    TimeLimit,
    OutputLimit,
    Compilation,
}

impl Verdict {
    pub fn code(self) -> &'static str {
        match self {
            Self::Accepted => "AC",
            Self::WrongAnswer => "WA",
            Self::Presentation => "PE",
            Self::Crash => "RTE",
            Self::TimeLimit => "TLE",
            Self::OutputLimit => "OLE",
            Self::Compilation => "CE",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Exited(i32),
    Signal(i32),
    OutOfTime,
    TooMuchOutput,
}

#[derive(Clone)]
pub struct Run {
    pub ending: Ending,
    pub stdout: Vec<u8>,
    /// Its end, if it was long.
    pub stderr: Vec<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KnownMistake {
    Spelling,
    NoNewline,
    Prompts,
    PastTheEnd,
    StackOverflow,
}

impl Run {
    pub fn verdict(&self, expected: &str) -> Verdict {
        self.verdict_where(cfg!(windows), expected)
    }

    fn verdict_where(&self, crlf_is_fine: bool, expected: &str) -> Verdict {
        let is_exact = self.stdout == expected.as_bytes()
            || (crlf_is_fine
                && String::from_utf8_lossy(&self.stdout).replace("\r\n", "\n") == expected);
        match self.ending {
            Ending::OutOfTime => Verdict::TimeLimit,
            Ending::TooMuchOutput => Verdict::OutputLimit,
            Ending::Exited(0) if is_exact => Verdict::Accepted,
            Ending::Exited(0) if joined(&self.stdout) == joined(expected.as_bytes()) => {
                Verdict::Presentation
            }
            Ending::Exited(0) => Verdict::WrongAnswer,
            Ending::Exited(_) | Ending::Signal(_) => Verdict::Crash,
        }
    }

    /// What the run shows by itself. `PastTheEnd` takes more runs to tell.
    pub fn known_mistake(&self, expected: &str) -> Option<KnownMistake> {
        const WINDOWS_OVERFLOW: Ending = Ending::Exited(0xc000_00fd_u32 as i32);
        let overflows =
            ["StackOverflowError", "RecursionError", "stack-overflow", "overflowed its stack"];
        let said = String::from_utf8_lossy(&self.stdout);
        let stderr = String::from_utf8_lossy(&self.stderr);
        // `SÍ` in another encoding is `S` and a byte that is not UTF-8, or `S?`.
        let respelt =
            said.to_uppercase().replace(['Í', 'Ì', '?', '\u{fffd}'], "I").replace("YES", "SI");
        let (answers, others): (Vec<_>, Vec<_>) = said
            .split(|next: char| !next.is_alphanumeric())
            .partition(|word| matches!(*word, "SI" | "NO"));
        match self.verdict(expected) {
            Verdict::Crash if overflows.iter().any(|sign| stderr.contains(sign)) => {
                Some(KnownMistake::StackOverflow)
            }
            Verdict::Crash if self.ending == WINDOWS_OVERFLOW => Some(KnownMistake::StackOverflow),
            Verdict::Presentation if said.matches('\n').count() < answers.len().max(1) => {
                Some(KnownMistake::NoNewline)
            }
            Verdict::WrongAnswer if joined(respelt.as_bytes()) == joined(expected.as_bytes()) => {
                Some(KnownMistake::Spelling)
            }
            Verdict::WrongAnswer
                if answers.into_iter().eq(expected.lines())
                    && others.iter().any(|word| !word.is_empty()) =>
            {
                Some(KnownMistake::Prompts)
            }
            _ => None,
        }
    }
}

fn joined(text: &[u8]) -> Vec<u8> {
    text.iter().copied().filter(|byte| !byte.is_ascii_whitespace()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn crlf_is_exact_only_on_windows() {
        let run =
            Run { ending: Ending::Exited(0), stdout: b"SI\r\nNO\r\n".to_vec(), stderr: Vec::new() };
        assert_eq!(run.verdict_where(true, "SI\nNO\n"), Verdict::Accepted);
        assert_eq!(run.verdict_where(false, "SI\nNO\n"), Verdict::Presentation);
    }
}
