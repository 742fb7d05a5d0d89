//! Each command's options, and how they become its settings.

use super::args::{Args, Command};
use super::environment::{coloured, kernel, threads};
use super::values;
use crate::commands::explain::{self, Style};
use crate::commands::generate::{self, Kind};
use crate::commands::{judge, lint, submission};
use crate::failure::Failure;
use crate::input::bare::Codes;
use crate::input::format::Format;
use crate::input::limits::JUDGE_SIDE;
use crate::system::output::Output;

pub const JUDGE: Command = Command {
    name: "",
    help: include_str!("help/flota.txt"),
    flags: &["--in-progress"],
    valued: &["--fleet"],
    run: judge,
};

pub const SUBCOMMANDS: &[Command] = &[
    Command {
        name: "explain",
        help: include_str!("help/explain.txt"),
        flags: &["--json", "--in-progress"],
        valued: &["--case", "--color", "--fleet"],
        run: explain,
    },
    Command {
        name: "generate",
        help: include_str!("help/generate.txt"),
        flags: &[],
        valued: &["--cases", "--seed", "--side", "--fleet", "--kind", "--answers"],
        run: generate,
    },
    Command {
        name: "lint",
        help: include_str!("help/lint.txt"),
        flags: &["--kattis"],
        valued: &[],
        run: lint,
    },
    Command {
        name: "submission",
        help: include_str!("help/submission.txt"),
        flags: &[],
        valued: &[],
        run: submission,
    },
    super::play::PLAY,
];

fn judge(args: &Args, output: &Output) -> Result<u8, Failure> {
    judge::run(&args.files(), &format(args)?, threads()?, output).map(|()| 0)
}

fn explain(args: &Args, output: &Output) -> Result<u8, Failure> {
    let text = Style::Text { coloured: coloured(args)? };
    let style = if args.has("--json") { Style::Json } else { text };
    let only = args.number("--case", 1..=u64::MAX)?;
    explain::run(&args.files(), &format(args)?, only, style, output).map(|()| 0)
}

fn generate(args: &Args, output: &Output) -> Result<u8, Failure> {
    const KINDS: [(&str, Option<Kind>); 6] = [
        ("mixed", None),
        ("valid", Some(Kind::Valid)),
        ("bent", Some(Kind::Bent)),
        ("touching", Some(Kind::Touching)),
        ("missing", Some(Kind::Missing)),
        ("extra", Some(Kind::Extra)),
    ];
    args.operand::<()>(&[])?;
    let settings = generate::Settings {
        cases: args.number("--cases", 0..=u64::MAX)?.unwrap_or(100),
        seed: args.number("--seed", 0..=u64::MAX)?,
        sides: args.value("--side", values::SIDES, values::sides)?.unwrap_or(1..=JUDGE_SIDE),
        fleet: args.value("--fleet", values::FLEET, values::fleet)?,
        kind: args.choice("--kind", &KINDS)?.flatten(),
        answers: args.raw("--answers"),
    };
    generate::run(&settings, output).map(|()| 0)
}

fn lint(args: &Args, output: &Output) -> Result<u8, Failure> {
    let (exact, flawed) = if args.has("--kattis") { (42, 43) } else { (0, 1) };
    Ok(if lint::run(&args.files(), output)? { exact } else { flawed })
}

fn submission(args: &Args, output: &Output) -> Result<u8, Failure> {
    let in_c = args.operand(&[("rust", false), ("c", true)])?;
    let file = if in_c == Some(true) { submission::C.to_owned() } else { submission::rust() };
    output.write(file).map(|()| 0)
}

fn format(args: &Args) -> Result<Format, Failure> {
    let codes = if args.has("--in-progress") { Codes::InProgress } else { Codes::Plain };
    match (args.value("--fleet", values::FLEET, values::fleet)?, codes) {
        (Some(fleet), _) => Ok(Format::Bare { fleet, codes }),
        (None, Codes::InProgress) => Err(args.misuse("--in-progress needs --fleet")),
        (None, Codes::Plain) => kernel().map(Format::Judge),
    }
}
