//! What the author of a program should know, although it does not change the verdict.

use std::path::PathBuf;

use crate::stress::build::messages::escape_line;
use crate::stress::class::source::SourceLine;
use crate::support::escape;
use crate::support::language::{Language, say};
use crate::support::text::list;

#[derive(Clone)]
pub enum Warning {
    /// The source uses a name that only some judges define.
    JudgeMacro(&'static str, SourceLine),
    /// These are the files that the program needs besides its main file.
    SeveralFiles(Vec<PathBuf>),
    /// The program does not compile with the old standard that Acepta el reto uses.
    JudgeCompiler {
        standard: &'static str,
        line: SourceLine,
        message: String,
    },
    /// The `javac` on this machine cannot compile for Java 7.
    JudgeCompilerUnchecked {
        checked: &'static str,
    },
    ByteOrderMark(SourceLine),
    /// Only Java 25 and later start a `main` that is not public and static, with its arguments.
    ShortMain(SourceLine),
    /// A run took too long, but the same input was answered in time when it was run again.
    TimeoutNotRepeated,
    /// The compiler has warned about something that is nearly always a bug.
    Compiler(SourceLine, String),
}

impl Warning {
    /// The name in JSON.
    pub fn name(&self) -> &'static str {
        match self {
            Self::JudgeMacro(..) => "judge-macro",
            Self::SeveralFiles(_) => "several-files",
            Self::JudgeCompiler { .. } | Self::ByteOrderMark(_) | Self::ShortMain(_) => {
                "judge-compiler"
            }
            Self::JudgeCompilerUnchecked { .. } => "judge-compiler-unchecked",
            Self::TimeoutNotRepeated => "timeout-not-repeated",
            Self::Compiler(..) => "compiler-warning",
        }
    }

    /// A few words, for a row of the table.
    pub fn summary(&self, language: Language) -> String {
        match self {
            Self::JudgeMacro(name, _) => {
                say! { language; "usa {name}" "fa servir {name}" "uses {name}" }
            }
            Self::SeveralFiles(_) => {
                say! { language; "son varios ficheros" "són diversos fitxers" "it is in several files" }
            }
            Self::JudgeCompiler { .. } | Self::ByteOrderMark(_) | Self::ShortMain(_) => {
                say! { language;
                    "el compilador del juez no lo acepta" "el compilador del jutge no l'accepta" "the judge's compiler refuses it"
                }
            }
            Self::JudgeCompilerUnchecked { .. } => {
                say! { language; "no comprobado con Java 7" "no comprovat amb Java 7" "not checked with Java 7" }
            }
            Self::TimeoutNotRepeated => {
                say! { language; "una ejecución fue lenta" "una execució va ser lenta" "one run was slow" }
            }
            Self::Compiler(..) => self.message(language),
        }
    }

    pub fn message(&self, language: Language) -> String {
        match self {
            Self::JudgeMacro(name, line) => {
                let place = line.place();
                say! { language;
                    "{place} usa {name}, que flota ha definido. No sabemos si Acepta el reto lo \
                     define, así que puede que tengas que quitar ese bloque antes de enviar."
                    "{place} fa servir {name}, que flota ha definit. No sabem si Acepta el reto el \
                     defineix, així que potser hauràs de treure aquest bloc abans d'enviar."
                    "{place} uses {name}, which flota has defined. We do not know that Acepta el \
                     reto does, so that block may have to go before you submit."
                }
            }
            Self::SeveralFiles(paths) => {
                let names = paths.iter().map(|path| escape::file_name(path));
                let names = list(names, ", ");
                say! { language;
                    "Un juez acepta un solo fichero, y este programa necesita también {names}."
                    "Un jutge accepta un sol fitxer, i aquest programa també necessita {names}."
                    "A judge takes one file, and this program also needs {names}."
                }
            }
            Self::JudgeCompiler { standard, line, message } => {
                let place = line.place();
                let message = escape_line(message);
                say! { language;
                    "{place} no es {standard}, y Acepta el reto usa C++11 y Java 7: {message}"
                    "{place} no és {standard}, i Acepta el reto fa servir C++11 i Java 7: {message}"
                    "{place} is not {standard}, and Acepta el reto uses C++11 and Java 7: {message}"
                }
            }
            Self::JudgeCompilerUnchecked { checked } => say! { language;
                "Acepta el reto usa Java 7, pero este javac solo ha podido comprobar que es {checked}."
                "Acepta el reto fa servir Java 7, però aquest javac només ha pogut comprovar que és {checked}."
                "Acepta el reto uses Java 7, but this javac could only check that it is {checked}."
            },
            Self::ByteOrderMark(line) => {
                let place = line.place();
                say! { language;
                    "{place} empieza por una marca BOM, que javac rechaza. Guárdalo como UTF-8 sin BOM."
                    "{place} comença amb una marca BOM, que javac rebutja. Desa'l com a UTF-8 sense BOM."
                    "{place} starts with a byte order mark, which javac refuses. Save it as UTF-8 without one."
                }
            }
            Self::ShortMain(line) => {
                let place = line.place();
                say! { language;
                    "{place}: el Java de Acepta el reto solo arranca public static void main(String[] args)."
                    "{place}: el Java d'Acepta el reto només engega public static void main(String[] args)."
                    "{place}: the Java of Acepta el reto starts only public static void main(String[] args)."
                }
            }
            Self::TimeoutNotRepeated => say! { language;
                "Una ejecución superó el límite de tiempo, pero no se repitió con la misma entrada."
                "Una execució va superar el límit de temps, però no es va repetir amb la mateixa entrada."
                "A run took too long, but the time-out did not repeat on the same input."
            },
            Self::Compiler(line, message) => format!("{}: {}", line.place(), escape_line(message)),
        }
    }
}
