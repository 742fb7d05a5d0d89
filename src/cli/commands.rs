//! Each command's options, and how they become its settings.

use super::environment::{coloured, kernel, threads};
use crate::explain::Style;
use crate::read::limits::MAX_JUDGE_SIDE;
use crate::read::options::Format;
use crate::support::error::Error;
use crate::support::options::arguments::{Arguments, Command};
use crate::support::options::error::{ExpectedValue, UsageError};
use crate::support::options::values;
use crate::support::output::Output;
use crate::support::{files, os};
use crate::testcases::plan::Kind;
use crate::testcases::solutions::Solution;
use crate::testcases::suite::DEFAULT_SEED;
use crate::{explain, generate, judge, lint, package, submission};
use std::ffi::OsString;
use std::io::{self, IsTerminal};

pub const JUDGE: Command = Command {
    name: "",
    help: include_str!("../judge/help.en.txt"),
    flags: &["--in-progress"],
    valued: &["--fleet", "--ship", "--water"],
    run: judge,
};

pub const SUBCOMMANDS: &[Command] = &[
    Command {
        name: "explain",
        help: include_str!("../explain/help.en.txt"),
        flags: &["--json", "--in-progress"],
        valued: &["--case", "--color", "--fleet", "--ship", "--water"],
        run: explain,
    },
    Command {
        name: "generate",
        help: include_str!("../generate/help.en.txt"),
        flags: &[],
        valued: &["--cases", "--seed", "--side", "--fleet", "--kind", "--answers", "--output"],
        run: generate,
    },
    Command {
        name: "lint",
        help: include_str!("../lint/help.en.txt"),
        flags: &["--kattis"],
        valued: &[],
        run: lint,
    },
    Command {
        name: "submission",
        help: include_str!("../submission/help.en.txt"),
        flags: &[],
        valued: &["--output"],
        run: submission,
    },
    Command {
        name: "package",
        help: include_str!("../package/help.en.txt"),
        flags: &[],
        valued: &["--seed"],
        run: package,
    },
    crate::stress::options::STRESS,
    crate::play::options::PLAY,
    Command { name: "help", help: JUDGE.help, flags: &[], valued: &[], run: help },
];

/// The first release read these words as files. Given alone, they still are if the file exists.
pub const ONCE_FILE_NAMES: [&str; 3] = ["help", "stress", "package"];

fn help(arguments: &Arguments, output: &Output) -> Result<u8, Error> {
    let pages: Vec<_> = SUBCOMMANDS.iter().map(|command| (command.name, command.help)).collect();
    output.write(arguments.operand(&pages)?.unwrap_or(JUDGE.help)).map(|()| 0)
}

/// The files to read, none of which may be where stdout goes.
fn inputs(arguments: &Arguments) -> Result<Vec<OsString>, Error> {
    let inputs = arguments.files();
    files::check_files_differ(&inputs, &[]).map(|()| inputs)
}

fn judge(arguments: &Arguments, output: &Output) -> Result<u8, Error> {
    let (inputs, format, threads) = (inputs(arguments)?, format(arguments)?, threads()?);
    if inputs.iter().any(|path| path == "-") && io::stdin().is_terminal() {
        let language = output.languages.stderr;
        output.report(match format {
            Format::Judge(_) => language.waiting_for_cases(os::END_OF_INPUT_KEYS),
            Format::Bare { .. } => language.waiting_for_a_board(os::END_OF_INPUT_KEYS),
        });
    }
    judge::run(&inputs, &format, threads, output).map(|()| 0)
}

fn explain(arguments: &Arguments, output: &Output) -> Result<u8, Error> {
    let text = Style::Text { coloured: coloured(arguments)? };
    let style = if arguments.has("--json") { Style::Json } else { text };
    let only = arguments.number("--case", 1..=u64::MAX)?;
    explain::run(&inputs(arguments)?, &format(arguments)?, only, style, output).map(|()| 0)
}

fn generate(arguments: &Arguments, output: &Output) -> Result<u8, Error> {
    const KINDS: [(&str, Option<Kind>); 7] = [
        ("mixed", None),
        ("valid", Some(Kind::Valid)),
        ("bent", Some(Kind::Bent)),
        ("touching", Some(Kind::Touching)),
        ("missing", Some(Kind::Missing)),
        ("extra", Some(Kind::Extra)),
        ("suite", None),
    ];
    arguments.at_most(0)?;
    let settings = generate::Settings {
        cases: arguments.number("--cases", 0..=u64::MAX)?.unwrap_or(100),
        seed: arguments.number("--seed", 0..=u64::MAX)?,
        sides: arguments
            .value("--side", ExpectedValue::Sides, values::sides)?
            .unwrap_or(1..=MAX_JUDGE_SIDE),
        fleet: arguments.value("--fleet", ExpectedValue::Fleet, values::fleet)?,
        kind: arguments.choice("--kind", &KINDS)?.flatten(),
        output: arguments.output(),
        answers: arguments.raw("--answers"),
    };
    if arguments.raw("--kind").is_none_or(|kind| kind != "suite") {
        return generate::run(&settings, output).map(|()| 0);
    }
    match ["--cases", "--side", "--fleet"].into_iter().find(|option| arguments.has(option)) {
        Some(option) => {
            Err(arguments.misuse(UsageError::NotWith { option, other: "--kind suite" }))
        }
        None => generate::run_suite(&settings, output).map(|()| 0),
    }
}

fn lint(arguments: &Arguments, output: &Output) -> Result<u8, Error> {
    let (exact, flawed) = if arguments.has("--kattis") { (42, 43) } else { (0, 1) };
    Ok(if lint::run(&inputs(arguments)?, output)? { exact } else { flawed })
}

fn submission(arguments: &Arguments, output: &Output) -> Result<u8, Error> {
    let languages = [
        ("rust", Solution::Rust),
        ("c", Solution::C),
        ("cpp", Solution::C),
        ("java", Solution::Java),
    ];
    let solution = arguments.operand(&languages)?.unwrap_or(Solution::Rust);
    submission::run(solution, arguments.output(), output).map(|()| 0)
}

fn package(arguments: &Arguments, _: &Output) -> Result<u8, Error> {
    arguments.at_most(1)?;
    let folder =
        arguments.operands.first().ok_or_else(|| arguments.misuse(UsageError::NoFolder))?;
    let seed = arguments.number("--seed", 0..=u64::MAX)?.unwrap_or(DEFAULT_SEED);
    package::run(folder.as_ref(), seed).map(|()| 0)
}

fn format(arguments: &Arguments) -> Result<Format, Error> {
    let for_bare =
        ["--in-progress", "--ship", "--water"].into_iter().find(|option| arguments.has(option));
    match (arguments.value("--fleet", ExpectedValue::Fleet, values::fleet)?, for_bare) {
        (Some(fleet), _) => Ok(Format::Bare { fleet, symbols: values::symbols(arguments)? }),
        (None, Some(option)) => {
            Err(arguments.misuse(UsageError::Needs { option, other: "--fleet" }))
        }
        (None, None) => kernel().map(Format::Judge),
    }
}
