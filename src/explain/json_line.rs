//! A case's findings as one line of JSON.

use std::ffi::OsStr;

use crate::bare::reading::Reading;
use crate::board::cell::Cell;
use crate::board::faults::{Fault, Findings};
use crate::support::json;
use crate::support::text::list;

pub fn line(
    case: u64,
    findings: &Findings,
    path: Option<&OsStr>,
    reading: Option<&Reading>,
) -> String {
    let valid = findings.is_valid();
    let faults = list(findings.faults.iter().map(fault), ",");
    let omitted = match findings.omitted {
        0 => String::new(),
        count => format!(r#","omitted":{count}"#),
    };
    let name = path.map(|path| if path == "-" { "<stdin>".into() } else { path.to_string_lossy() });
    let file = name.map(|name| format!(r#","file":{}"#, json::string(&name))).unwrap_or_default();
    let reading = reading.map(reading_field).unwrap_or_default();
    format!(r#"{{"case":{case},"valid":{valid},"faults":[{faults}]{omitted}{file}{reading}}}"#)
        + "\n"
}

fn reading_field(reading: &Reading) -> String {
    let Reading { rows, columns, margins: [left, right], .. } = reading;
    let [ship, water] = [&reading.ship, &reading.water]
        .map(|symbols| list(symbols.iter().map(|symbol| json::string(symbol)), ","));
    let lines =
        list(reading.lines_aside.0.iter().map(|(first, last)| format!("[{first},{last}]")), ",");
    let size = format!(r#""rows":{rows},"columns":{columns}"#);
    let aside = format!(r#""lines_aside":[{lines}],"columns_aside":[{left},{right}]"#);
    format!(r#","reading":{{{size},"ship":[{ship}],"water":[{water}],{aside}}}"#)
}

fn fault(fault: &Fault) -> String {
    match fault {
        Fault::Bent { size, cells, .. } => {
            format!(r#"{{"kind":"bent","size":{size},"cells":[{}]}}"#, pairs(cells))
        }
        Fault::Touching(cells) => format!(r#"{{"kind":"touching","cells":[{}]}}"#, pairs(cells)),
        Fault::Missing { length, count } => {
            format!(r#"{{"kind":"missing","length":{length},"count":{count}}}"#)
        }
        Fault::Extra { length, count, .. } => {
            format!(r#"{{"kind":"extra","length":{length},"count":{count}}}"#)
        }
    }
}

fn pairs(cells: &[Cell]) -> String {
    list(cells.iter().map(|cell| format!("[{},{}]", cell.row + 1, cell.column + 1)), ",")
}
