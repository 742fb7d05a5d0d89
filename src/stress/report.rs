//! What `flota stress` has found, in words.

use std::collections::HashSet;

use super::names::{known_mistake, short_classic, trap, verdict};
use super::outcome::{Evidence, Report, failing_case};
use super::verdict::{Ending, Verdict};
use crate::board::describe::{describe, more};
use crate::board::faults::find_faults;
use crate::read::case::Case;
use crate::read::error::case_label;
use crate::support::escape;
use crate::support::language::{Language, phrases};
use crate::support::text::list;
use crate::support::wrap::{wrap, wrap_list};
use crate::testcases::suite::{Trap, has_sizes_up_to_max_side};
use crate::testcases::write;

/// An input with more rows than this is described.
const MAX_PRINTED_ROWS: usize = 30;
const MAX_PRINTED_LINES: usize = 8;
const MAX_LISTED_TRAPS: usize = 6;

phrases! {
    pub building() "compilando" "compilant" "building"
    pub testing(run: usize, runs: usize)
        "prueba {run} de {runs}" "prova {run} de {runs}" "run {run} of {runs}"
    pub shrinking(attempt: usize)
        "reduciendo, intento {attempt}" "reduint, intent {attempt}" "shrinking, try {attempt}"
    all_right(cases: usize)
        "acierta los {cases} casos" "encerta els {cases} casos" "right on all {cases} cases"
    smallest()
        "La entrada más pequeña que lo muestra:"
        "L'entrada més petita que ho mostra:"
        "The smallest input that shows it:"
    smallest_in_time()
        "La entrada más pequeña que ha dado tiempo a encontrar:"
        "L'entrada més petita que ha donat temps de trobar:"
        "The smallest input that there was time to find:"
    large_case(side: usize, cells: usize, fleet: &str)
        "lado {side}; casillas de barco: {cells}; flota: {fleet}"
        "costat {side}; caselles de vaixell: {cells}; flota: {fleet}"
        "side {side}; ship cells: {cells}; fleet: {fleet}"
    save_it()
        "(es demasiado grande para mostrarla; --save FICHERO la guarda)"
        "(és massa gran per mostrar-la; --save FITXER la desa)"
        "(too large to print; --save FILE writes it)"
    expected_and_got(expected: &str, got: &str)
        "se esperaba {expected} y ha escrito {got}"
        "s'esperava {expected} i ha escrit {got}"
        "expected {expected}, got {got}"
    got_nothing(expected: &str)
        "se esperaba {expected} y no ha escrito nada"
        "s'esperava {expected} i no ha escrit res"
        "expected {expected}, got nothing"
    exit_code(code: i32)
        "Ha terminado con el código de salida {code}."
        "Ha acabat amb el codi de sortida {code}."
        "It ended with exit code {code}."
    signal(number: i32, name: &str)
        "Lo ha detenido la señal {number}{name}."
        "L'ha aturat el senyal {number}{name}."
        "It was ended by signal {number}{name}."
    stderr_ends()
        "Así acaba su salida de error:" "Així acaba la seva sortida d'error:" "The end of its stderr:"
    passes_alone()
        "El último caso, por sí solo, sale bien: algo queda del caso anterior."
        "L'últim cas, tot sol, surt bé: hi queda alguna cosa del cas anterior."
        "The last case passes alone: something is left over from the case before."
    not_always()
        "No siempre falla con esta entrada: busca variables sin inicializar o azar."
        "No sempre falla amb aquesta entrada: busca variables sense inicialitzar o atzar."
        "It does not always fail on this input: look for unset variables or chance."
    may_not_be_asked()
        "El enunciado permite tamaños mayores que 128, pero puede que el juez no los use."
        "L'enunciat permet mides més grans que 128, però pot ser que el jutge no en tingui."
        "The statement allows sizes above 128, but the judge's data may not hold any."
    only_huge()
        " (puede que el juez no los use)" " (pot ser que el jutge no en faci servir)" " (the judge may have none)"
    fails_on() "Falla con: " "Falla amb: " "It fails on: "
}

/// The whole story of one program.
pub fn report(name: &str, report: &Report, language: Language, coloured: bool) -> String {
    let heading =
        format!("{name}: {} ({})\n", report.verdict().code(), verdict(report.verdict(), language));
    heading
        + &match report {
            Report::Accepted { cases } => format!("  {}\n", all_right(*cases, language)),
            Report::NotBuilt(said) => indented(lines(said).iter().take(2 * MAX_PRINTED_LINES)),
            Report::Failed(evidence) => failure(evidence, language, coloured),
        }
}

/// One program's row of a table.
pub fn row(name: &str, width: usize, report: &Report, language: Language) -> String {
    let reason = match report {
        Report::Accepted { cases } => all_right(*cases, language),
        Report::NotBuilt(said) => {
            let error = lines(said).into_iter().find(|line| line.to_lowercase().contains("error"));
            error.unwrap_or_else(|| verdict(Verdict::Compilation, language))
        }
        Report::Failed(evidence) => match (evidence.known_mistake, &evidence.traps[..]) {
            (Some(known), _) => short_classic(known, language),
            (_, [Trap::HugeSizes]) => trap(Trap::HugeSizes, language) + &only_huge(language),
            // The example says the least about what is wrong.
            (_, [Trap::Sample, rest @ ..]) if !rest.is_empty() => {
                format!("{}, {}", trap(rest[0], language), more(rest.len(), language))
            }
            (_, all) => list(traps(all, 1, language), ", "),
        },
    };
    format!("{name:width$}  {:3}  {reason}\n", report.verdict().code())
}

fn failure(evidence: &Evidence, language: Language, coloured: bool) -> String {
    let Evidence { cases, expected, run, .. } = evidence;
    let heading =
        if evidence.is_smallest { smallest(language) } else { smallest_in_time(language) };
    let mut text = format!(
        "{heading}\n\n{}\n{}\n",
        input(cases, language),
        comparison(expected, &run.stdout, language)
    );
    let case = failing_case(cases, expected, run);
    let mut findings = find_faults(&case.fleet, &case.grid);
    findings.omitted += findings.faults.drain(findings.faults.len().min(3)..).count();
    text += &describe(&findings, &case.grid, language, coloured);
    text += &match run.ending {
        Ending::Exited(0) | Ending::OutOfTime | Ending::TooMuchOutput => String::new(),
        Ending::Exited(code) => wrap(&exit_code(code, language)),
        Ending::Signal(number) => wrap(&signal(number, signal_name(number), language)),
    };
    if let said @ [_, ..] = &lines(&run.stderr)[..] {
        text += &(wrap(&stderr_ends(language))
            + &indented(&said[said.len().saturating_sub(MAX_PRINTED_LINES)..]));
    }
    let notes = [
        evidence.known_mistake.map(|known| known_mistake(known, language)),
        evidence.last_passes_alone.then(|| passes_alone(language)),
        (!evidence.always_fails).then(|| not_always(language)),
        (!cases.iter().all(has_sizes_up_to_max_side)).then(|| may_not_be_asked(language)),
    ];
    text.extend(notes.iter().flatten().map(|note| wrap(note)));
    text + &wrap_list(&fails_on(language), traps(&evidence.traps, MAX_LISTED_TRAPS, language))
}

fn traps(all: &[Trap], most: usize, language: Language) -> Vec<String> {
    let rest = (all.len() > most).then(|| more(all.len() - most, language));
    all.iter().take(most).map(|&one| trap(one, language)).chain(rest).collect()
}

fn input(cases: &[Case], language: Language) -> String {
    if cases.iter().map(|case| case.grid.rows()).sum::<usize>() <= MAX_PRINTED_ROWS {
        return write::input(cases);
    }
    let described =
        cases.iter().zip(1..).take(MAX_PRINTED_LINES).map(|(Case { fleet, grid }, number)| {
            let cells = grid.ships().count();
            format!(
                "{}: {}",
                case_label(number, language),
                large_case(grid.rows(), cells, &list(fleet, " "), language)
            )
        });
    let rest =
        (cases.len() > MAX_PRINTED_LINES).then(|| more(cases.len() - MAX_PRINTED_LINES, language));
    indented(described.chain(rest).chain([save_it(language)]))
}

/// Plain answers are shown bare. Anything else is quoted, so that every space is seen.
fn comparison(expected: &str, got: &[u8], language: Language) -> String {
    let is_plain = got.len() < 40
        && got.chunks(3).all(|line| line == b"SI\n" || line == b"NO\n")
        && expected.len() < 40;
    let shown = |text: &[u8]| match is_plain {
        true => list(String::from_utf8_lossy(text).lines(), " "),
        false => escape::quoted_up_to(text, 100),
    };
    match got {
        [] => got_nothing(&shown(expected.as_bytes()), language),
        _ => expected_and_got(&shown(expected.as_bytes()), &shown(got), language),
    }
}

/// Each different line once, escaped, and without the map that ends a sanitizer's report.
fn lines(text: &[u8]) -> Vec<String> {
    let mut seen = HashSet::new();
    let lines = text.split(|&byte| byte == b'\n').map(<[u8]>::trim_ascii_end);
    let told = lines.take_while(|line| !line.starts_with(b"Shadow bytes around"));
    told.filter(|line| !line.is_empty() && seen.insert(*line)).map(escape_line).collect()
}

fn indented(lines: impl IntoIterator<Item: AsRef<str>>) -> String {
    lines.into_iter().map(|line| format!("  {}\n", line.as_ref())).collect()
}

fn signal_name(number: i32) -> &'static str {
    match number {
        4 => " (SIGILL)",
        6 => " (SIGABRT)",
        8 => " (SIGFPE)",
        9 => " (SIGKILL)",
        11 => " (SIGSEGV)",
        _ => "",
    }
}

/// Escapes and shortens a line that a program has written.
fn escape_line(text: &[u8]) -> String {
    const MAX_SHOWN_LINE_BYTES: usize = 200;
    let tab_to_space = |&byte: &u8| if byte == b'\t' { b' ' } else { byte };
    let start: Vec<_> = text.iter().take(MAX_SHOWN_LINE_BYTES).map(tab_to_space).collect();
    let ellipsis = if text.len() > MAX_SHOWN_LINE_BYTES { "..." } else { "" };
    escape::escaped(&start, &['\\', '"', '\'']) + ellipsis
}
