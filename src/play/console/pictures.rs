//! The games' pictures for the line console.

use crate::board::cell::Cell;
use crate::board::grid::Grid;
use crate::board::picture::{Colour, Glyph, Viewport};
use crate::play::battleship::battle::Player;
use crate::play::battleship::chart::{Answer, Chart};
use crate::play::battleship::rules::Opponent;
use crate::play::mines::minefield::{CellView, Minefield, Status};
use crate::play::view::BattleView;
use crate::play::{messages, words};
use crate::support::language::Language;
use crate::support::text::list;
use crate::support::wrap::{MAX_LINE_WIDTH, wrap};

const SHIP: Glyph = ('#', Colour::Green);
const SEA: Glyph = ('~', Colour::Blue);

pub fn fleet(grid: &Grid, coloured: bool) -> String {
    let viewport = Viewport::whole(grid.rows(), grid.columns());
    viewport.draw(coloured, |cell| if grid.get(cell) { SHIP } else { SEA })
}

/// A cell of a board under fire. `fleet` is given if the viewer may see it.
fn battle_glyph(cell: Cell, shots: &Chart, fleet: Option<&Grid>, opponent: Opponent) -> Glyph {
    match shots.answer(cell) {
        None if fleet.is_some_and(|fleet| fleet.get(cell)) => SHIP,
        None => SEA,
        Some(Answer::Hit) => ('X', Colour::Red),
        Some(Answer::Sunk) => ('*', Colour::Yellow),
        Some(Answer::Miss) => (opponent.miss_mark(), Colour::Plain),
    }
}

/// The shots of one player of a duel.
pub fn shots(shooter: Player, chart: &Chart, language: Language, coloured: bool) -> String {
    let viewport = Viewport::whole(chart.side(), chart.side());
    let board = viewport.draw(coloured, |cell| battle_glyph(cell, chart, None, Opponent::Person));
    format!("   {}\n{board}", words::players_shots(shooter.number(), language))
}

/// The two boards of a battle, side by side if they fit.
pub fn battle(battle: &BattleView<'_>, language: Language, coloured: bool) -> String {
    const GAP: usize = 4;
    let viewport = Viewport::whole(battle.outgoing.side(), battle.outgoing.side());
    let boards = battle.boards();
    let [first_title, second_title] =
        boards.map(|board| messages::board_title(battle, board.shooter, language));
    let [first, second] = boards.map(|board| {
        viewport
            .draw(coloured, |cell| battle_glyph(cell, board.chart, board.ships, battle.opponent))
    });
    let first_width = viewport.width().max(3 + first_title.chars().count());
    let mut text = if first_width + GAP + viewport.width() <= MAX_LINE_WIDTH {
        let gap = " ".repeat(first_width - viewport.width() + GAP);
        let rows =
            first.lines().zip(second.lines()).map(|(one, other)| format!("{one}{gap}{other}\n"));
        format!("   {first_title:0$}{second_title}\n{1}", first_width + GAP, list(rows, ""))
    } else {
        format!("   {first_title}\n{first}   {second_title}\n{second}")
    };
    if let afloat @ [_, ..] = battle.outgoing.afloat() {
        text += &wrap(&words::to_sink(&list(afloat, " "), language));
    }
    text
}

fn mine_glyph(field: &Minefield, cell: Cell) -> Glyph {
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
