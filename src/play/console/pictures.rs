//! The games' pictures for the line console.

use crate::board::cell::Cell;
use crate::board::grid::Grid;
use crate::board::picture::{Colour, Mark, Window};
use crate::play::battleship::chart::{Answer, Chart};
use crate::play::battleship::game::Sea;
use crate::play::battleship::rules::Opponent;
use crate::play::mines::minefield::{Minefield, Sight, Status};
use crate::support::language::Language;
use crate::support::list::list;
use crate::support::text::{SCREEN, wrap};

pub const SHIP: Mark = ('#', Colour::Green);
pub const SEA: Mark = ('~', Colour::Blue);

pub fn fleet(grid: &Grid, coloured: bool) -> String {
    let window = Window::whole(grid.rows(), grid.columns());
    window.draw(coloured, |cell| if grid.get(cell) { SHIP } else { SEA })
}

/// A cell of a board under fire. `fleet` is given if the viewer may see it.
pub fn sea_mark(cell: Cell, shots: &Chart, fleet: Option<&Grid>, opponent: Opponent) -> Mark {
    match shots.answer(cell) {
        None if fleet.is_some_and(|fleet| fleet.get(cell)) => SHIP,
        None => SEA,
        Some(Answer::Hit) => ('X', Colour::Red),
        Some(Answer::Sunk) => ('*', Colour::Yellow),
        Some(Answer::Miss) if opponent == Opponent::Person => ('@', Colour::Plain),
        Some(Answer::Miss) => ('·', Colour::Plain),
    }
}

pub fn own_title(sea: &Sea<'_>, language: Language) -> String {
    match sea.opponent {
        Opponent::Person => language.players_fleet(sea.viewer.number()),
        Opponent::Computer => language.your_fleet(),
    }
}

/// The viewer's fleet and the viewer's shots: side by side if they fit.
pub fn battle(sea: &Sea<'_>, language: Language, coloured: bool) -> String {
    const GAP: usize = 4;
    let window = Window::whole(sea.fleet.rows(), sea.fleet.columns());
    let board =
        |shots, fleet| window.draw(coloured, |cell| sea_mark(cell, shots, fleet, sea.opponent));
    let (own, target) = (board(sea.incoming, Some(sea.fleet)), board(sea.outgoing, sea.revealed));
    let (own_title, target_title) = (own_title(sea, language), language.your_shots());
    let left = window.width().max(3 + own_title.chars().count());
    let mut text = if left + GAP + window.width() <= SCREEN {
        let gap = " ".repeat(left - window.width() + GAP);
        let rows =
            own.lines().zip(target.lines()).map(|(own, target)| format!("{own}{gap}{target}\n"));
        format!("   {own_title:0$}{target_title}\n{1}", left + GAP, list(rows, ""))
    } else {
        format!("   {own_title}\n{own}   {target_title}\n{target}")
    };
    if let afloat @ [_, ..] = sea.outgoing.afloat() {
        text += &wrap(&language.to_sink(&list(afloat, " ")));
    }
    text
}

pub fn mine_mark(field: &Minefield, cell: Cell) -> Mark {
    const NUMBERS: [Colour; 6] =
        [Colour::Faint, Colour::Blue, Colour::Green, Colour::Red, Colour::Magenta, Colour::Cyan];
    match field.sight(cell) {
        Sight::Closed => ('.', Colour::Plain),
        Sight::Flag | Sight::WrongFlag => ('!', Colour::Yellow),
        Sight::Number(count) => (char::from(b'0' + count as u8), NUMBERS[count.min(5)]),
        Sight::Mine if field.status() == Status::Lost(cell) => ('@', Colour::Red),
        Sight::Mine | Sight::RightFlag => ('@', Colour::Plain),
    }
}

/// In bands of columns, if the field is too wide for the screen.
pub fn minefield(field: &Minefield, coloured: bool) -> String {
    let ((rows, columns), mark) = (field.setup().size(), |cell| mine_mark(field, cell));
    let width = if Window::whole(rows, columns).fits_screen() { columns } else { 26 };
    let band = |start: usize| Window { rows: 0..rows, columns: start..columns.min(start + width) };
    list((0..columns).step_by(width).map(|start| band(start).draw(coloured, mark)), "\n")
}
