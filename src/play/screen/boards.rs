//! The games' boards on the full screen. Each function returns the row under what it has drawn.
//!
//! Every state of a cell has a character of its own, so none needs colour.

use crate::board::cell::{CORNERS, Cell, SIDES};
use crate::board::grid::Grid;
use crate::board::picture::{Colour, Mark};
use crate::play::battleship::chart::{Answer, Chart};
use crate::play::battleship::game::Sea;
use crate::play::battleship::placing::Placing;
use crate::play::battleship::rules::Opponent;
use crate::play::console::pictures::{SEA, SHIP, mine_mark, own_title, sea_mark};
use crate::play::mines::minefield::{Fairness, Minefield, Sight, Status};
use crate::support::language::Language;
use super::board_widget::{Area, Pane};
use super::canvas::Canvas;
use super::draw::Look;

const PROVEN_WATER: Mark = ('·', Colour::Faint);

pub fn minefield(
    canvas: &mut Canvas,
    area: Area,
    field: &Minefield,
    look: &mut Look,
    language: Language,
) -> usize {
    let mark = |cell: Cell| match field.sight(cell) {
        Sight::Closed => ('■', Colour::Faint),
        Sight::Number(0) => (' ', Colour::Plain),
        Sight::RightFlag => ('!', Colour::Yellow),
        Sight::WrongFlag => ('X', Colour::Red),
        Sight::Mine if field.status() == Status::Lost(cell) => ('*', Colour::Red),
        Sight::Flag | Sight::Number(_) | Sight::Mine => mine_mark(field, cell),
    };
    let (rows, columns) = field.setup().size();
    let title =
        if field.fairness() == Fairness::Promised { language.no_guess_on() } else { String::new() };
    Pane { title, rows, columns, mark: &mark, latest: Vec::new(), cursor: Some(look.cursor) }.draw(
        canvas,
        area,
        &mut look.scrolls[0],
    )
}

pub fn placing(canvas: &mut Canvas, area: Area, placing: &Placing, look: &mut Look) -> usize {
    let (grid, ghost, faults) = (placing.grid(), look.ghost(placing), placing.faults());
    let fits = ghost.is_some_and(|ship| placing.check(ship).is_ok());
    let is_touched =
        |cell: Cell| SIDES.iter().chain(&CORNERS).any(|&step| grid.ship_at(cell, step).is_some());
    let mark = |cell: Cell| match ghost.filter(|ship| ship.distance(cell) == 0) {
        Some(_) if fits => ('O', Colour::Green),
        Some(_) => ('x', Colour::Red),
        None if faults.as_ref().is_some_and(|findings| findings.faulty.get(cell)) => {
            ('!', Colour::Red)
        }
        None if grid.get(cell) => SHIP,
        None if ghost.is_some() && is_touched(cell) => PROVEN_WATER,
        None => SEA,
    };
    let (rows, columns, cursor) = (grid.rows(), grid.columns(), Some(look.cursor));
    Pane { title: String::new(), rows, columns, mark: &mark, latest: Vec::new(), cursor }.draw(
        canvas,
        area,
        &mut look.scrolls[0],
    )
}

/// On the full screen a dot is water that needs no shot.
pub fn miss(opponent: Opponent) -> char {
    if opponent == Opponent::Person { '@' } else { 'o' }
}

/// Side by side, unless only one above the other shows both whole.
pub fn battle(
    canvas: &mut Canvas,
    area: Area,
    sea: &Sea<'_>,
    look: &mut Look,
    language: Language,
) -> usize {
    const GAP: usize = 2;
    let marked = |cell: Cell, shots: &Chart, fleet: Option<&Grid>| match shots.answer(cell) {
        Some(Answer::Miss) => (miss(sea.opponent), Colour::Plain),
        _ => sea_mark(cell, shots, fleet, sea.opponent),
    };
    let open_sea = sea.outgoing.open_sea();
    let own_mark = |cell| marked(cell, sea.incoming, Some(sea.fleet));
    let target_mark = |cell| match marked(cell, sea.outgoing, sea.revealed) {
        _ if sea.salvo.contains(&cell) => ('+', Colour::Magenta),
        SEA if !open_sea.get(cell) => PROVEN_WATER,
        mark => mark,
    };
    let latest = |are_own: bool| {
        let volleys = sea.news.iter().filter(|(player, _)| (*player == sea.viewer) == are_own);
        volleys.flat_map(|(_, shots)| shots.iter().map(|&(cell, _)| cell)).collect()
    };
    let (rows, columns) = (sea.fleet.rows(), sea.fleet.columns());
    let own = Pane {
        title: own_title(sea, language),
        rows,
        columns,
        mark: &own_mark,
        latest: latest(false),
        cursor: None,
    };
    let target = Pane {
        title: language.your_shots(),
        rows,
        columns,
        mark: &target_mark,
        latest: latest(true),
        cursor: Some(look.cursor),
    };
    let ((own_width, height), (target_width, _)) = (own.size(), target.size());
    let [target_scroll, own_scroll] = &mut look.scrolls;
    if own_width + GAP + target_width > area.width && 2 * height <= area.height {
        let y = own.draw(canvas, area, own_scroll);
        return target.draw(canvas, Area { y, ..area }, target_scroll);
    }
    let width = own_width
        .min(area.width.saturating_sub(GAP) / 2)
        .max(area.width.saturating_sub(GAP + target_width).min(own_width));
    own.draw(canvas, Area { width, ..area }, own_scroll);
    target.draw(
        canvas,
        Area { x: width + GAP, width: area.width.saturating_sub(width + GAP), ..area },
        target_scroll,
    )
}
