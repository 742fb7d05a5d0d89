//! The help of the full screen: the rules of the stage, the controls, and what each tile means.

use crate::board::cell::Cell;
use crate::play::messages;
use crate::play::screen::canvas::{Canvas, centred, wrapped};
use crate::play::screen::labels::{self, Label};
use crate::play::screen::style::Style;
use crate::play::screen::tile::{TILE_SIZES, Tile};
use crate::play::view::View;
use crate::support::language::Language;
use crate::support::wrap::MAX_LINE_WIDTH;

/// The columns that a tile and its meaning take.
const MEANING_WIDTH: usize = 26;

pub fn draw(canvas: &mut Canvas, view: &View<'_>, language: Language) {
    let width = canvas.width.min(MAX_LINE_WIDTH);
    let of_this_game = match view {
        View::Mines(_) => labels::mines_controls(language),
        View::Placing(..) => labels::placing_controls(language),
        View::Battle(_) => labels::latest_shots(language),
        _ => String::new(),
    };
    let (rules, controls) = (messages::help(view, language), labels::controls(language));
    let text = wrapped(&format!("{rules}\n\n{controls}\n{of_this_game}"), width);
    let per_row = (width / MEANING_WIDTH).max(1);
    let meanings = meanings(view);
    let rows = meanings.len().div_ceil(per_row);
    // An empty row stands above each row of tiles, if there is room.
    let gap = usize::from(text.len() + 2 * rows < canvas.height());
    let height = text.len() + (1 + gap) * rows;

    let left = centred(width, canvas.width);
    let mut y = centred(height, canvas.height().saturating_sub(1));
    for line in &text {
        canvas.put(left, y, line, Style::PLAIN);
        y += 1;
    }
    let size = TILE_SIZES[1];
    for row in meanings.chunks(per_row) {
        for (index, (tile, meaning)) in row.iter().enumerate() {
            let x = left + index * MEANING_WIDTH;
            tile.draw(canvas, (x, y + gap), size, Cell::default());
            canvas.put(x + size.width + 1, y + gap, &meaning(language), Style::PLAIN);
        }
        y += 1 + gap;
    }
}

fn meanings(view: &View<'_>) -> Vec<(Tile, Label)> {
    match view {
        View::Mines(_) => vec![
            (Tile::Closed, labels::closed),
            (Tile::Flag, labels::to_flag),
            (Tile::WrongFlag, labels::wrong_flag),
            (Tile::Mine, labels::mine),
            (Tile::Explosion, labels::explosion),
        ],
        View::Placing(..) => vec![
            (Tile::Hull, labels::ship),
            (Tile::Fits, labels::fits),
            (Tile::DoesNotFit, labels::does_not_fit),
            (Tile::ProvenWater, labels::proven_water),
        ],
        View::Battle(battle) => vec![
            (Tile::Hull, labels::ship),
            (Tile::Sea, labels::not_shot),
            (Tile::ProvenWater, labels::proven_water),
            (Tile::Miss(battle.opponent), labels::miss),
            (Tile::Hit, labels::hit),
            (Tile::Sunk, labels::sunk),
            (Tile::InSalvo, labels::in_salvo),
        ],
        _ => vec![],
    }
}
