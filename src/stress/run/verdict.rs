//! One run of a program, and a judge's verdict on it.

use std::time::Duration;

use crate::stress::run::answers::{answer_words, answered_lines, answers_anywhere};
use crate::support::language::{Language, say};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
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

    pub fn name(self, language: Language) -> String {
        match self {
            Self::Accepted => say! { language; "aceptado" "acceptat" "accepted" },
            Self::WrongAnswer => {
                say! { language; "respuesta incorrecta" "resposta incorrecta" "wrong answer" }
            }
            Self::Presentation => say! { language;
                "error de presentación" "error de presentació" "presentation error"
            },
            Self::Crash => {
                say! { language; "error de ejecución" "error d'execució" "run-time error" }
            }
            Self::TimeLimit => say! { language;
                "límite de tiempo superado" "límit de temps superat" "time limit exceeded"
            },
            Self::OutputLimit => say! { language;
                "límite de salida superado" "límit de sortida superat" "output limit exceeded"
            },
            Self::Compilation => say! { language;
                "error de compilación" "error de compilació" "compilation error"
            },
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Exited(i32),
    Signal(i32),
    OutOfTime,
    TooMuchOutput,
    /// It was stopped because it had printed all that the score needs. Such a run gets no verdict.
    Answered,
}

#[derive(Clone)]
pub struct Run {
    pub ending: Ending,
    pub time: Duration,
    pub stdout: Vec<u8>,
    /// If the program wrote a lot to stderr, this is only the end of it.
    pub stderr: Vec<u8>,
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
            // Only the score stops a run that has answered, and it never asks for a verdict.
            Ending::OutOfTime | Ending::Answered => Verdict::TimeLimit,
            Ending::TooMuchOutput => Verdict::OutputLimit,
            Ending::Exited(0) if is_exact => Verdict::Accepted,
            Ending::Exited(0) if joined(&self.stdout) == joined(expected.as_bytes()) => {
                Verdict::Presentation
            }
            Ending::Exited(0) => Verdict::WrongAnswer,
            Ending::Exited(_) | Ending::Signal(_) => Verdict::Crash,
        }
    }

    /// The words of the output that are answers, in order.
    pub fn answers(&self) -> Vec<bool> {
        answer_words(&String::from_utf8_lossy(&self.stdout)).collect()
    }

    /// Whether the output surely has more answers than this. A line with other words on it counts
    /// only once, because a prompt may hold `SI/NO`.
    pub fn has_more_answers_than(&self, cases: usize) -> bool {
        let count = answers_anywhere(&self.stdout).count();
        let has_only_answers = joined(&self.stdout).len() == 2 * count;
        answered_lines(&self.stdout) > cases || has_only_answers && count > cases
    }
}

/// The text without its spaces and line breaks.
pub fn joined(text: &[u8]) -> Vec<u8> {
    text.iter().copied().filter(|byte| !byte.is_ascii_whitespace()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn crlf_is_exact_only_on_windows() {
        let run = Run {
            ending: Ending::Exited(0),
            time: Duration::ZERO,
            stdout: b"SI\r\nNO\r\n".to_vec(),
            stderr: Vec::new(),
        };
        assert_eq!(run.verdict_where(true, "SI\nNO\n"), Verdict::Accepted);
        assert_eq!(run.verdict_where(false, "SI\nNO\n"), Verdict::Presentation);
    }
}
