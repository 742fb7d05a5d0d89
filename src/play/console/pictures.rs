//! The games' pictures for the line console.

use crate::board::cell::Cell;
use crate::board::grid::Grid;
use crate::board::picture::{Colour, Glyph, Viewport};
use crate::play::battleship::chart::{Answer, Chart};
use crate::play::battleship::rules::Opponent;
use crate::play::mines::minefield::{CellView, Minefield, Status};
use crate::play::view::BattleView;
use crate::play::words;
use crate::support::language::Language;
use crate::support::text::list;
use crate::support::wrap::{MAX_LINE_WIDTH, wrap};

pub const SHIP: Glyph = ('#', Colour::Green);
pub const SEA: Glyph = ('~', Colour::Blue);

pub fn fleet(grid: &Grid, coloured: bool) -> String {
    let viewport = Viewport::whole(grid.rows(), grid.columns());
    viewport.draw(coloured, |cell| if grid.get(cell) { SHIP } else { SEA })
}

/// A cell of a board under fire. `fleet` is given if the viewer may see it.
pub fn battle_glyph(cell: Cell, shots: &Chart, fleet: Option<&Grid>, opponent: Opponent) -> Glyph {
    match shots.answer(cell) {
        None if fleet.is_some_and(|fleet| fleet.get(cell)) => SHIP,
        None => SEA,
        Some(Answer::Hit) => ('X', Colour::Red),
        Some(Answer::Sunk) => ('*', Colour::Yellow),
        Some(Answer::Miss) if opponent == Opponent::Person => ('@', Colour::Plain),
        Some(Answer::Miss) => ('·', Colour::Plain),
    }
}

pub fn own_title(battle: &BattleView<'_>, language: Language) -> String {
    match battle.opponent {
        Opponent::Person => words::players_fleet(battle.viewer.number(), language),
        Opponent::Computer => words::your_fleet(language),
    }
}

/// The viewer's fleet and the viewer's shots: side by side if they fit.
pub fn battle(battle: &BattleView<'_>, language: Language, coloured: bool) -> String {
    const GAP: usize = 4;
    let viewport = Viewport::whole(battle.fleet.rows(), battle.fleet.columns());
    let board = |shots, fleet| {
        viewport.draw(coloured, |cell| battle_glyph(cell, shots, fleet, battle.opponent))
    };
    let own = board(battle.incoming, Some(battle.fleet));
    let target = board(battle.outgoing, battle.revealed);
    let own_title = own_title(battle, language);
    let target_title = words::your_shots(language);
    let left = viewport.width().max(3 + own_title.chars().count());
    let mut text = if left + GAP + viewport.width() <= MAX_LINE_WIDTH {
        let gap = " ".repeat(left - viewport.width() + GAP);
        let rows =
            own.lines().zip(target.lines()).map(|(own, target)| format!("{own}{gap}{target}\n"));
        format!("   {own_title:0$}{target_title}\n{1}", left + GAP, list(rows, ""))
    } else {
        format!("   {own_title}\n{own}   {target_title}\n{target}")
    };
    if let afloat @ [_, ..] = battle.outgoing.afloat() {
        text += &wrap(&words::to_sink(&list(afloat, " "), language));
    }
    text
}

pub fn mine_glyph(field: &Minefield, cell: Cell) -> Glyph {
    const NUMBERS: [Colour; 6] =
        [Colour::Faint, Colour::Blue, Colour::Green, Colour::Red, Colour::Magenta, Colour::Cyan];
    match field.cell_view(cell) {
        CellView::Closed => ('.', Colour::Plain),
        CellView::Flag | CellView::WrongFlag => ('!', Colour::Yellow),
        CellView::Number(count) => (char::from(b'0' + count as u8), NUMBERS[count.min(5)]),
        CellView::Mine if field.status() == Status::Lost(cell) => ('@', Colour::Red),
        CellView::Mine | CellView::RightFlag => ('@', Colour::Plain),
    }
}

/// In bands of columns, if the field is too wide for the screen.
pub fn minefield(field: &Minefield, coloured: bool) -> String {
    let (rows, columns) = field.setup().size();
    let glyph = |cell| mine_glyph(field, cell);
    let width = if Viewport::whole(rows, columns).fits_screen() { columns } else { 26 };
    let band =
        |start: usize| Viewport { rows: 0..rows, columns: start..columns.min(start + width) };
    list((0..columns).step_by(width).map(|start| band(start).draw(coloured, glyph)), "\n")
}
