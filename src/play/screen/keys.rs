//! The last line of the full screen: the keys that work now.

use super::canvas::{Canvas, ClickTarget, Key, Style};
use super::draw::ScreenState;
use crate::board::picture::Colour;
use crate::play::battleship::battle::Turns;
use crate::play::battleship::placing::PlacingMethod;
use crate::play::menu::Page;
use crate::play::session::View;
use crate::support::language::Language;

/// Each key, and what it does now.
fn keys(view: &View<'_>, state: &ScreenState, language: Language) -> Vec<(Key, String)> {
    let arrows = (Key::Step(0, 0), language.to_move());
    let (undo, shuffle) =
        ((Key::Backspace, language.to_undo()), (Key::Character('*'), language.to_shuffle()));
    let (help, quit) =
        ((Key::Character('?'), language.to_help()), (Key::Escape, language.to_quit()));
    let enter = |what: String| (Key::Enter, what);
    match view {
        _ if state.shows_help => vec![enter(language.to_go_back())],
        _ if !state.line.is_empty() => {
            vec![enter(language.to_confirm()), (Key::Escape, language.to_go_back())]
        }
        _ if view.is_over() => vec![(Key::Character('r'), language.to_rematch()), quit],
        View::Menu(Page::Top, _) => vec![arrows, enter(language.to_choose()), help],
        View::Menu(Page::Presets | Page::Opponents, _) => {
            vec![arrows, enter(language.to_choose()), help, (Key::Escape, language.to_go_back())]
        }
        View::Menu(..) => {
            vec![enter(language.to_confirm()), help, (Key::Escape, language.to_go_back())]
        }
        View::Mines(_) => vec![
            arrows,
            enter(language.to_open()),
            (Key::Character('!'), language.to_flag()),
            help,
            quit,
        ],
        View::Placing(_, placing) => match placing.method() {
            None => vec![arrows, enter(language.to_choose()), help, quit],
            Some(PlacingMethod::Cells) if placing.is_ready() => {
                vec![enter(language.to_confirm()), undo, help, quit]
            }
            Some(PlacingMethod::Cells) => {
                vec![arrows, enter(language.to_place()), undo, help, quit]
            }
            Some(_) if placing.is_ready() => {
                vec![enter(language.to_confirm()), shuffle, undo, help, quit]
            }
            Some(_) => vec![
                enter(language.to_place()),
                (Key::Tab, language.to_rotate()),
                shuffle,
                undo,
                help,
                quit,
            ],
        },
        View::HandOver(player, _) => vec![
            (Key::Character(char::from(b'0' + player.number() as u8)), language.to_go_on()),
            quit,
        ],
        View::Battle(battle) if battle.turns == Turns::Salvo => {
            vec![arrows, enter(language.to_shoot()), undo, help, quit]
        }
        View::Battle(_) | View::Abandoned | View::Left => {
            vec![arrows, enter(language.to_shoot()), help, quit]
        }
    }
}

fn key_name(key: Key, language: Language) -> String {
    match key {
        Key::Step(..) => language.arrows(),
        Key::Enter => language.enter(),
        Key::Tab => "Tab".to_owned(),
        Key::Backspace => language.backspace(),
        Key::Escape => "Esc".to_owned(),
        Key::Character(character) => character.to_string(),
    }
}

/// A click on a key is that key.
pub fn draw(canvas: &mut Canvas, view: &View<'_>, state: &ScreenState, language: Language) {
    let (mut x, y) = (0, canvas.height().saturating_sub(1));
    for (key, what) in &keys(view, state, language) {
        let name = canvas.put(x, y, &key_name(*key, language), Style::HIGHLIGHTED);
        x = canvas.put(name.end + 1, y, what, Colour::Plain).end + 2;
        canvas.add_click_target(name.start..x - 2, y, ClickTarget::Key(*key));
    }
}
