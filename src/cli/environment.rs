//! The settings that come from the environment, unless an option says otherwise.

use crate::read::fast::kernel::Kernel;
use crate::read::fast::threads::Threads;
use crate::support::error::{Error, ErrorDetails};
use crate::support::escape::quoted;
use crate::support::language::{LANGUAGES, Language};
use crate::support::options::arguments::Arguments;
use crate::support::options::error::ExpectedValue;
use crate::support::options::values;
use crate::support::output::Languages;
use crate::support::terminal::{Stream, locale};
use std::env;

/// A pipe or a file gets English whatever the locale, so that scripts can rely on it.
pub fn languages(arguments: &Arguments) -> Languages {
    let chosen = arguments.choice("--lang", &LANGUAGES).ok().flatten();
    let [stdout, stderr] = [Stream::Stdout, Stream::Stderr].map(|stream| {
        chosen.or_else(|| stream.is_terminal().then(locale)?).unwrap_or(Language::English)
    });
    Languages { stdout, stderr }
}

pub fn coloured(arguments: &Arguments) -> Result<bool, Error> {
    let choices = [("always", Some(true)), ("never", Some(false)), ("auto", None)];
    let unwanted = env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
    let works = Stream::Stdout.supports_escapes();
    Ok(arguments.choice("--color", &choices)?.flatten().unwrap_or(works && !unwanted))
}

pub fn kernel() -> Result<Kernel, Error> {
    let fastest = Kernel::fastest();
    let read = |text: &str| matches!(text, "portable" | "avx2").then(|| text == "avx2");
    match variable("FLOTA_KERNEL", ExpectedValue::Either("portable", "avx2"), read)? {
        Some(false) => Ok(Kernel::Portable),
        Some(true) if matches!(fastest, Kernel::Portable) => Err(ErrorDetails::NoAvx2.into()),
        Some(true) | None => Ok(fastest),
    }
}

pub fn threads() -> Result<Threads, Error> {
    let wanted = ExpectedValue::Number { least: 1, most: 64 };
    variable("FLOTA_THREADS", wanted, |text| values::number(text, 1..=64)).map(Threads::new)
}

/// An empty variable is as good as none.
fn variable<T>(
    name: &'static str,
    wanted: ExpectedValue,
    read: impl Fn(&str) -> Option<T>,
) -> Result<Option<T>, Error> {
    let text = env::var_os(name).unwrap_or_default();
    match text.to_str().and_then(read) {
        None if !text.is_empty() => {
            Err(ErrorDetails::Variable { name, wanted, found: quoted(text.as_encoded_bytes()) }
                .into())
        }
        value => Ok(value),
    }
}
