//! The games' boards on the full screen. Each function returns the row under what it has drawn.
//!
//! Every state of a cell has a character of its own, so none needs colour.

use super::board_widget::{Area, BoardWidget};
use super::canvas::Canvas;
use crate::board::cell::{CORNERS, Cell, SIDES};
use crate::board::grid::Grid;
use crate::board::picture::{Colour, Glyph};
use crate::play::battleship::chart::{Answer, Chart};
use crate::play::battleship::placing::Placing;
use crate::play::battleship::rules::Opponent;
use crate::play::console::pictures::{SEA, SHIP, battle_glyph, mine_glyph, own_title};
use crate::play::mines::minefield::{CellView, Minefield, NoGuess, Status};
use crate::play::screen::state::ScreenState;
use crate::play::view::BattleView;
use crate::play::words;
use crate::support::language::Language;

const PROVEN_WATER: Glyph = ('·', Colour::Faint);

pub fn minefield(
    canvas: &mut Canvas,
    area: Area,
    field: &Minefield,
    state: &mut ScreenState,
    language: Language,
) -> usize {
    let glyph = |cell: Cell| match field.cell_view(cell) {
        CellView::Closed => ('■', Colour::Faint),
        CellView::Number(0) => (' ', Colour::Plain),
        CellView::RightFlag => ('!', Colour::Yellow),
        CellView::WrongFlag => ('X', Colour::Red),
        CellView::Mine if field.status() == Status::Lost(cell) => ('*', Colour::Red),
        CellView::Flag | CellView::Number(_) | CellView::Mine => mine_glyph(field, cell),
    };
    let (rows, columns) = field.setup().size();
    let title = if field.no_guess_state() == NoGuess::On {
        words::no_guess_on(language)
    } else {
        String::new()
    };
    BoardWidget {
        title,
        rows,
        columns,
        glyph: &glyph,
        latest: Vec::new(),
        cursor: Some(state.cursor),
    }
    .draw(canvas, area, &mut state.scrolls[0])
}

pub fn placing(
    canvas: &mut Canvas,
    area: Area,
    placing: &Placing,
    state: &mut ScreenState,
) -> usize {
    let grid = placing.grid();
    let preview = state.preview(placing);
    let faults = placing.faults();
    let fits = preview.is_some_and(|ship| placing.check(ship).is_ok());
    let is_touched =
        |cell: Cell| SIDES.iter().chain(&CORNERS).any(|&step| grid.ship_at(cell, step).is_some());
    let glyph = |cell: Cell| match preview.filter(|ship| ship.distance(cell) == 0) {
        Some(_) if fits => ('O', Colour::Green),
        Some(_) => ('x', Colour::Red),
        None if faults.as_ref().is_some_and(|findings| findings.faulty.get(cell)) => {
            ('!', Colour::Red)
        }
        None if grid.get(cell) => SHIP,
        None if preview.is_some() && is_touched(cell) => PROVEN_WATER,
        None => SEA,
    };
    let rows = grid.rows();
    let columns = grid.columns();
    let cursor = Some(state.cursor);
    BoardWidget { title: String::new(), rows, columns, glyph: &glyph, latest: Vec::new(), cursor }
        .draw(canvas, area, &mut state.scrolls[0])
}

/// On the full screen a dot is water that needs no shot.
pub fn miss(opponent: Opponent) -> char {
    if opponent == Opponent::Person { '@' } else { 'o' }
}

/// Side by side, unless only one above the other shows both whole.
pub fn battle(
    canvas: &mut Canvas,
    area: Area,
    battle: &BattleView<'_>,
    state: &mut ScreenState,
    language: Language,
) -> usize {
    const GAP: usize = 2;
    let marked = |cell: Cell, shots: &Chart, fleet: Option<&Grid>| match shots.answer(cell) {
        Some(Answer::Miss) => (miss(battle.opponent), Colour::Plain),
        _ => battle_glyph(cell, shots, fleet, battle.opponent),
    };
    let possible_cells = battle.outgoing.possible_cells();
    let own_glyph = |cell| marked(cell, battle.incoming, Some(battle.fleet));
    let target_glyph = |cell| match marked(cell, battle.outgoing, battle.revealed) {
        _ if battle.salvo.contains(&cell) => ('+', Colour::Magenta),
        SEA if !possible_cells.get(cell) => PROVEN_WATER,
        glyph => glyph,
    };
    let latest = |are_own: bool| {
        let turns =
            battle.latest_turns.iter().filter(|(player, _)| (*player == battle.viewer) == are_own);
        turns.flat_map(|(_, shots)| shots.iter().map(|&(cell, _)| cell)).collect()
    };
    let (rows, columns) = (battle.fleet.rows(), battle.fleet.columns());
    let own = BoardWidget {
        title: own_title(battle, language),
        rows,
        columns,
        glyph: &own_glyph,
        latest: latest(false),
        cursor: None,
    };
    let target = BoardWidget {
        title: words::your_shots(language),
        rows,
        columns,
        glyph: &target_glyph,
        latest: latest(true),
        cursor: Some(state.cursor),
    };
    let (own_width, height) = own.size();
    let (target_width, _) = target.size();
    let [target_scroll, own_scroll] = &mut state.scrolls;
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
