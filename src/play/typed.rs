//! Turns a line that a player has typed into a move. The console and the full screen take the same
//! lines.

use super::battleship::battle::Turns;
use super::battleship::placing::{Placing, PlacingMethod};
use super::menu::Page;
use super::moves::Move;
use super::words;
use crate::board::cell::{Cell, column_index};
use crate::board::placement::layout::Ship;
use crate::play::view::View;
use crate::support::language::Language;
use crate::support::text::parse_number;

pub enum Typed {
    Move(Move),
    Help,
}

/// An error is the text to show to the player.
pub fn read(line: &str, view: &View<'_>, language: Language) -> Result<Typed, String> {
    let text = line.trim_start_matches('\u{feff}').trim().to_lowercase();
    let is_undo = matches!(&*text, "undo" | "deshacer" | "desfer" | "desfés");
    let is_shuffle = matches!(&*text, "random" | "azar" | "atzar");
    // No option has the number 0, so the game refuses it and says which it has.
    let option = || Move::Number(number(text.strip_suffix('.').unwrap_or(&text)).unwrap_or(0));
    Ok(Typed::Move(match (&*text, view) {
        ("help" | "ayuda" | "ajuda" | "?", _) => return Ok(Typed::Help),
        (_, View::Menu(Page::Top, _)) => option(),
        ("quit" | "salir" | "sortir" | "surt", _) => Move::Quit,
        (_, View::Menu(Page::Size, _)) => field_size(&text)
            .map(|(rows, columns)| Move::Size(rows, columns))
            .ok_or(words::size_rule(language))?,
        (_, View::Menu(Page::Fleet, _)) => {
            let size = |part: &&str| part.parse().ok().filter(|&size| size > 0);
            Move::Fleet(
                parts(&text)
                    .iter()
                    .map(size)
                    .collect::<Option<_>>()
                    .ok_or(words::fleet_rule(language))?,
            )
        }
        (_, View::Menu(Page::Mines { .. }, _)) => Move::Number(number(&text).unwrap_or(0)),
        (_, View::Menu(..)) => option(),
        (_, View::Mines(_)) => match text.strip_prefix('!') {
            Some(rest) => Move::Flag(cell(&parts(rest), language)?),
            None => Move::Open(cell(&parts(&text), language)?),
        },
        (_, View::Placing(_, placing)) => match placing.method() {
            None => option(),
            Some(_) if is_undo => Move::Undo,
            Some(PlacingMethod::Cells) => match text.strip_prefix('-') {
                None if placing.faults().is_none() => Move::AddCell(cell(&parts(&text), language)?),
                rest => Move::RemoveCell(cell(&parts(rest.unwrap_or(&text)), language)?),
            },
            Some(_) if is_shuffle => Move::Shuffle,
            Some(_) => Move::Place(ship(&text, placing, language)?),
        },
        (_, View::Battle(_)) if is_undo => Move::Undo,
        (_, View::Battle(battle)) => match parts(&text) {
            parts if battle.turns == Turns::Salvo && parts.len() > 2 => Move::Aim(
                parts.chunks(2).map(|pair| cell(pair, language)).collect::<Result<_, _>>()?,
            ),
            parts => Move::Aim(vec![cell(&parts, language)?]),
        },
        (_, View::HandOver(..) | View::Abandoned | View::Left) => Move::Continue,
    }))
}

fn is_separator(character: char) -> bool {
    character == ',' || character.is_whitespace()
}

fn number(text: &str) -> Option<usize> {
    parse_number(text, 0..=usize::MAX)
}

/// Cuts a line into runs of letters and runs of digits: `b3 h` gives `b`, `3` and `h`.
fn parts(text: &str) -> Vec<&str> {
    let mut parts = Vec::new();
    for mut word in text.split(is_separator) {
        while let Some(first) = word.chars().next() {
            let end = word.find(|next: char| next.is_ascii_digit() != first.is_ascii_digit());
            let (part, rest) = word.split_at(end.unwrap_or(word.len()));
            parts.push(part);
            word = rest;
        }
    }
    parts
}

/// Reads a cell that is written as `b3`, `b 3`, `3b` or `3,b`.
fn cell(parts: &[&str], language: Language) -> Result<Cell, String> {
    const OFF_EVERY_BOARD: usize = 999;
    let read = |letters: &str, digits: &str| {
        let row = number(digits)?.wrapping_sub(1).min(OFF_EVERY_BOARD);
        Some(Cell { row, column: column_index(letters)? })
    };
    match *parts {
        [a, b] => read(a, b).or_else(|| read(b, a)),
        _ => None,
    }
    .ok_or_else(|| words::not_a_cell(language))
}

/// Reads a ship as its two ends, or as a cell and then `h` or `v`. A ship of one cell needs no
/// direction.
fn ship(text: &str, placing: &Placing, language: Language) -> Result<Ship, String> {
    if let Some((one, other)) = text.split_once('-') {
        let ends = [cell(&parts(one), language)?, cell(&parts(other), language)?];
        let start = ends[0].min(ends[1]);
        let end = ends[0].max(ends[1]);
        let down = end.row - start.row;
        let across = end.column.abs_diff(start.column);
        let ship = Ship { start, length: down + across + 1, vertical: down > 0 };
        return if down.min(across) == 0 {
            Ok(ship)
        } else {
            Err(words::which_way(start, language))
        };
    }
    let parts = parts(text);
    let length = placing.next_length().unwrap_or(1);
    let (first, direction) = parts.split_at(parts.len().min(2));
    let start = cell(first, language)?;
    let vertical = match direction {
        ["h" | "horizontal" | "horitzontal"] => false,
        ["v" | "vertical"] => true,
        [] if length == 1 => false,
        // A cell off the board is the more important mistake, so the game is left to report it.
        _ if !placing.grid().contains(start) => false,
        _ => return Err(words::which_way(start, language)),
    };
    Ok(Ship { start, length, vertical })
}

/// Rows by columns, such as `9x9`.
pub fn field_size(text: &str) -> Option<(usize, usize)> {
    let (rows, columns) =
        text.split_once(['x', 'X', '×']).or_else(|| text.split_once(is_separator))?;
    number(rows.trim()).zip(number(columns.trim()))
}
