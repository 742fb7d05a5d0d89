//! Which boards each view has, and which tile each of their cells gets.

use crate::board::cell::{CORNERS, Cell, SIDES};
use crate::play::battleship::chart::Answer;
use crate::play::battleship::placing::Placing;
use crate::play::battleship::rules::Opponent;
use crate::play::mines::minefield::{CellView, Minefield, Status};
use crate::play::screen::board_widget::BoardWidget;
use crate::play::screen::state::ScreenState;
use crate::play::screen::tile::Tile;
use crate::play::view::{BattleBoard, BattleView, TurnShots, View, latest_shots};
use crate::play::{messages, words};
use crate::support::language::Language;

/// A menu has no boards.
pub fn of_view<'a>(
    view: &'a View<'a>,
    state: &ScreenState,
    language: Language,
) -> Vec<BoardWidget<'a>> {
    match view {
        View::Mines(field) => vec![minefield(field, state.cursor)],
        View::Placing(_, placing) if placing.method().is_some() => vec![own_fleet(placing, state)],
        View::Battle(battle) => {
            let widget = |board| under_fire(battle, board, state.cursor, language);
            battle.boards().map(widget).into()
        }
        &View::HandOver(next, turns, Some(chart)) => {
            let board = BattleBoard { shooter: next.other(), chart, ships: None };
            let title = words::players_shots(board.shooter.number(), language);
            vec![shots(board, title, Opponent::Person, turns, &[])]
        }
        _ => Vec::new(),
    }
}

fn single_board<'a>(
    (rows, columns): (usize, usize),
    cursor: Cell,
    tile: impl Fn(Cell) -> Tile + 'a,
) -> BoardWidget<'a> {
    BoardWidget {
        title: None,
        rows,
        columns,
        tile: Box::new(tile),
        latest_shots: Vec::new(),
        cursor: Some(cursor),
        fleet: None,
    }
}

fn minefield(field: &Minefield, cursor: Cell) -> BoardWidget<'_> {
    single_board(field.setup().size(), cursor, |cell| match field.cell_view(cell) {
        CellView::Closed => Tile::Closed,
        CellView::Number(count) => Tile::Open(count),
        CellView::Flag | CellView::RightFlag => Tile::Flag,
        CellView::WrongFlag => Tile::WrongFlag,
        CellView::Mine if field.status() == Status::Lost(cell) => Tile::Explosion,
        CellView::Mine => Tile::Mine,
    })
}

fn own_fleet<'a>(placing: &'a Placing, state: &ScreenState) -> BoardWidget<'a> {
    let grid = placing.grid();
    let preview = state.preview(placing);
    let faults = placing.faults();
    let fits = preview.is_some_and(|ship| placing.check(ship).is_ok());
    single_board((grid.rows(), grid.columns()), state.cursor, move |cell| {
        match preview.filter(|ship| ship.distance(cell) == 0) {
            Some(_) if fits => Tile::Fits,
            Some(_) => Tile::DoesNotFit,
            None if faults.as_ref().is_some_and(|faults| faults.faulty.get(cell)) => Tile::Fault,
            None if grid.get(cell) => Tile::Hull,
            None if placing.next_length().is_some()
                && [SIDES, CORNERS].into_iter().any(|steps| grid.has_ship_around(cell, steps)) =>
            {
                Tile::ProvenWater
            }
            None => Tile::Sea,
        }
    })
}

fn under_fire<'a>(
    battle: &'a BattleView<'a>,
    board: BattleBoard<'a>,
    cursor: Cell,
    language: Language,
) -> BoardWidget<'a> {
    let is_target = board.shooter == battle.viewer;
    let title = messages::board_title(battle, board.shooter, language);
    let salvo = if is_target { battle.salvo } else { &[] };
    BoardWidget {
        cursor: is_target.then_some(cursor),
        ..shots(board, title, battle.opponent, battle.latest_turns, salvo)
    }
}

fn shots<'a>(
    BattleBoard { shooter, chart, ships }: BattleBoard<'a>,
    title: String,
    opponent: Opponent,
    turns: &[TurnShots],
    salvo: &'a [Cell],
) -> BoardWidget<'a> {
    let possible_cells = chart.possible_cells();
    let tile = move |cell: Cell| match chart.answer(cell) {
        Some(Answer::Miss) => Tile::Miss(opponent),
        Some(Answer::Hit) => Tile::Hit,
        Some(Answer::Sunk) => Tile::Sunk,
        None if salvo.contains(&cell) => Tile::InSalvo,
        None if ships.is_some_and(|ships| ships.get(cell)) => Tile::Hull,
        None if ships.is_none() && !possible_cells.get(cell) => Tile::ProvenWater,
        None => Tile::Sea,
    };
    BoardWidget {
        title: Some(title),
        rows: chart.side(),
        columns: chart.side(),
        tile: Box::new(tile),
        latest_shots: latest_shots(turns, shooter).collect(),
        cursor: None,
        fleet: Some(chart),
    }
}
