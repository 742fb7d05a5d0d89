//! Each command's options, and how they become its settings.

use crate::explain::Style;
use crate::read::limits::JUDGE_SIDE;
use crate::read::options::Format;
use crate::support::error::Failure;
use crate::support::options::arguments::{Args, Command};
use crate::support::options::error::{Misuse, Wanted};
use crate::support::options::values;
use crate::support::output::Output;
use crate::support::{files, os};
use crate::testcases::plan::Kind;
use crate::testcases::solutions::Solution;
use crate::testcases::suite::DEFAULT_SEED;
use crate::{explain, generate, judge, lint, package, submission};
use std::ffi::OsString;
use std::io::{IsTerminal, self};
use super::environment::{coloured, kernel, threads};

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

fn help(args: &Args, output: &Output) -> Result<u8, Failure> {
    let pages: Vec<_> = SUBCOMMANDS.iter().map(|command| (command.name, command.help)).collect();
    output.write(args.operand(&pages)?.unwrap_or(JUDGE.help)).map(|()| 0)
}

/// The files to read, none of which may be where stdout goes.
fn inputs(args: &Args) -> Result<Vec<OsString>, Failure> {
    let inputs = args.files();
    files::refuse_clashes(&inputs, &[]).map(|()| inputs)
}

fn judge(args: &Args, output: &Output) -> Result<u8, Failure> {
    let (inputs, format, threads) = (inputs(args)?, format(args)?, threads()?);
    if inputs.iter().any(|path| path == "-") && io::stdin().is_terminal() {
        let language = output.languages.stderr;
        output.report(match format {
            Format::Judge(_) => language.waiting_for_cases(os::END_OF_INPUT_KEYS),
            Format::Bare { .. } => language.waiting_for_a_board(os::END_OF_INPUT_KEYS),
        });
    }
    judge::run(&inputs, &format, threads, output).map(|()| 0)
}

fn explain(args: &Args, output: &Output) -> Result<u8, Failure> {
    let text = Style::Text { coloured: coloured(args)? };
    let style = if args.has("--json") { Style::Json } else { text };
    let only = args.number("--case", 1..=u64::MAX)?;
    explain::run(&inputs(args)?, &format(args)?, only, style, output).map(|()| 0)
}

fn generate(args: &Args, output: &Output) -> Result<u8, Failure> {
    const KINDS: [(&str, Option<Kind>); 7] = [
        ("mixed", None),
        ("valid", Some(Kind::Valid)),
        ("bent", Some(Kind::Bent)),
        ("touching", Some(Kind::Touching)),
        ("missing", Some(Kind::Missing)),
        ("extra", Some(Kind::Extra)),
        ("suite", None),
    ];
    args.at_most(0)?;
    let settings = generate::Settings {
        cases: args.number("--cases", 0..=u64::MAX)?.unwrap_or(100),
        seed: args.number("--seed", 0..=u64::MAX)?,
        sides: args.value("--side", Wanted::Sides, values::sides)?.unwrap_or(1..=JUDGE_SIDE),
        fleet: args.value("--fleet", Wanted::Fleet, values::fleet)?,
        kind: args.choice("--kind", &KINDS)?.flatten(),
        output: args.output(),
        answers: args.raw("--answers"),
    };
    if args.raw("--kind").is_none_or(|kind| kind != "suite") {
        return generate::run(&settings, output).map(|()| 0);
    }
    match ["--cases", "--side", "--fleet"].into_iter().find(|option| args.has(option)) {
        Some(option) => Err(args.misuse(Misuse::NotWith { option, other: "--kind suite" })),
        None => generate::run_suite(&settings, output).map(|()| 0),
    }
}

fn lint(args: &Args, output: &Output) -> Result<u8, Failure> {
    let (exact, flawed) = if args.has("--kattis") { (42, 43) } else { (0, 1) };
    Ok(if lint::run(&inputs(args)?, output)? { exact } else { flawed })
}

fn submission(args: &Args, output: &Output) -> Result<u8, Failure> {
    let languages = [
        ("rust", Solution::Rust),
        ("c", Solution::C),
        ("cpp", Solution::C),
        ("java", Solution::Java),
    ];
    let solution = args.operand(&languages)?.unwrap_or(Solution::Rust);
    submission::run(solution, args.output(), output).map(|()| 0)
}

fn package(args: &Args, _: &Output) -> Result<u8, Failure> {
    args.at_most(1)?;
    let folder = args.operands.first().ok_or_else(|| args.misuse(Misuse::NoFolder))?;
    let seed = args.number("--seed", 0..=u64::MAX)?.unwrap_or(DEFAULT_SEED);
    package::run(folder.as_ref(), seed).map(|()| 0)
}

fn format(args: &Args) -> Result<Format, Failure> {
    let for_bare =
        ["--in-progress", "--ship", "--water"].into_iter().find(|option| args.has(option));
    match (args.value("--fleet", Wanted::Fleet, values::fleet)?, for_bare) {
        (Some(fleet), _) => Ok(Format::Bare { fleet, symbols: values::symbols(args)? }),
        (None, Some(option)) => Err(args.misuse(Misuse::Needs { option, other: "--fleet" })),
        (None, None) => kernel().map(Format::Judge),
    }
}
