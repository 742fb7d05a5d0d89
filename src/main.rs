use std::env;
use std::process::ExitCode;

fn main() -> ExitCode {
    flota::run(env::args_os().skip(1))
}
