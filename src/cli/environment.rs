//! The settings that come from the environment, unless an option says otherwise.

use super::args::Args;
use super::values;
use crate::escape::quoted;
use crate::failure::Failure;
use crate::input::kernel::Kernel;
use crate::input::threads::Threads;
use std::env;
use std::io::{self, IsTerminal};

pub fn coloured(args: &Args) -> Result<bool, Failure> {
    let choices = [("always", Some(true)), ("never", Some(false)), ("auto", None)];
    let unwanted = env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
    Ok(args
        .choice("--color", &choices)?
        .flatten()
        .unwrap_or(!unwanted && io::stdout().is_terminal()))
}

pub fn kernel() -> Result<Kernel, Failure> {
    let (name, fastest) = (env::var_os("FLOTA_KERNEL").unwrap_or_default(), Kernel::fastest());
    match name.as_encoded_bytes() {
        b"portable" => Ok(Kernel::Portable),
        b"avx2" if matches!(fastest, Kernel::Portable) => {
            Err(Failure::new("FLOTA_KERNEL: this CPU has no AVX2"))
        }
        b"" | b"avx2" => Ok(fastest),
        other => Err(Failure::new(format!(
            "FLOTA_KERNEL: expected portable or avx2, found {}",
            quoted(other)
        ))),
    }
}

pub fn threads() -> Result<Threads, Failure> {
    let text = env::var_os("FLOTA_THREADS").unwrap_or_default();
    match text.to_str().and_then(|text| values::number(text, 1..=64)) {
        None if !text.is_empty() => Err(Failure::new(format!(
            "FLOTA_THREADS: expected a number from 1 to 64, found {}",
            quoted(text.as_encoded_bytes())
        ))),
        count => Ok(Threads::new(count)),
    }
}
