//! The games' pictures.

use crate::games::battle::{Battle, Player};
use crate::games::chart::Answer;
use crate::games::minefield::{Minefield, Sight, Status};
use crate::rules::cell::Cell;
use crate::rules::grid::Grid;
use crate::show::language::Language;
use crate::show::picture::{Colour, Mark, Window};
use crate::show::text::list;
use crate::show::{SCREEN, wrap};

const SHIP: Mark = ('#', Colour::Green);
const SEA: Mark = ('~', Colour::Blue);

pub fn fleet(grid: &Grid, coloured: bool) -> String {
    let window = Window::whole(grid.rows(), grid.columns());
    window.draw(coloured, |cell| if grid.get(cell) { SHIP } else { SEA })
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum View {
    Duel(Player),
    Computer,
    /// After a game against the computer, with its ships.
    Revealed,
}

/// The viewer's fleet and the viewer's shots: side by side if they fit.
pub fn battle(battle: &Battle, view: View, language: Language, coloured: bool) -> String {
    const GAP: usize = 4;
    let (viewer, own_title) = match view {
        View::Duel(player) => (player, language.players_fleet(player.number())),
        View::Computer | View::Revealed => (Player::First, language.your_fleet()),
    };
    let side = battle.chart(viewer).side();
    let window = Window::whole(side, side);
    let board = |owner: Player| -> String {
        let is_shown = owner == viewer || view == View::Revealed;
        window.draw(coloured, |cell| match (battle.chart(owner.other()).answer(cell), view) {
            (None, _) if is_shown && battle.fleet(owner).get(cell) => SHIP,
            (None, _) => SEA,
            (Some(Answer::Hit), _) => ('X', Colour::Red),
            (Some(Answer::Miss), View::Duel(_)) => ('@', Colour::Plain),
            (Some(Answer::Sunk), View::Duel(_)) => ('*', Colour::Yellow),
            (Some(Answer::Miss), _) => ('·', Colour::Plain),
            (Some(Answer::Sunk), _) => ('X', Colour::Yellow),
        })
    };
    let (own, target, target_title) = (board(viewer), board(viewer.other()), language.your_shots());
    let left = window.width().max(3 + own_title.chars().count());
    let mut text = if left + GAP + window.width() <= SCREEN {
        let gap = " ".repeat(left - window.width() + GAP);
        let rows =
            own.lines().zip(target.lines()).map(|(own, target)| format!("{own}{gap}{target}\n"));
        format!("   {own_title:0$}{target_title}\n{1}", left + GAP, list(rows, ""))
    } else {
        format!("   {own_title}\n{own}   {target_title}\n{target}")
    };
    if let afloat @ [_, ..] = battle.chart(viewer).afloat() {
        text += &wrap(&language.to_sink(&list(afloat, " ")));
    }
    text
}

/// In bands of columns, if the field is too wide for the screen.
pub fn minefield(field: &Minefield, (rows, columns): (usize, usize), coloured: bool) -> String {
    const NUMBERS: [Colour; 6] =
        [Colour::Faint, Colour::Blue, Colour::Green, Colour::Red, Colour::Magenta, Colour::Cyan];
    let mark = |cell: Cell| -> Mark {
        match field.sight(cell) {
            Sight::Closed => ('.', Colour::Plain),
            Sight::Flag => ('!', Colour::Yellow),
            Sight::Number(count) => (char::from(b'0' + count as u8), NUMBERS[count.min(5)]),
            Sight::Mine if field.status() == Status::Lost(cell) => ('@', Colour::Red),
            Sight::Mine => ('@', Colour::Plain),
        }
    };
    let width = if Window::whole(rows, columns).fits_screen() { columns } else { 26 };
    let band = |start: usize| Window { rows: 0..rows, columns: start..columns.min(start + width) };
    list((0..columns).step_by(width).map(|start| band(start).draw(coloured, mark)), "\n")
}
