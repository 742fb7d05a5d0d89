//! What each key does now. The controller obeys this table and the last line of the screen shows
//! it, so the two cannot disagree.

use crate::board::picture::Colour;
use crate::play::battleship::battle::Turns;
use crate::play::battleship::placing::PlacingMethod;
use crate::play::menu::Page;
use crate::play::moves::Move;
use crate::play::screen::canvas::{Canvas, ClickTarget, Key, Style};
use crate::play::screen::labels;
use crate::play::screen::state::ScreenState;
use crate::play::view::View;
use crate::support::language::Language;

#[derive(Clone)]
pub enum KeyAction {
    Play(Move),
    /// Plays the move only if no other key came just before, so that a held key does nothing.
    PlayAfterSilence(Move),
    MoveCursor,
    /// Acts on the option or the cell under the cursor.
    Click,
    FlagOrRotate,
    ShowHelp,
    CloseHelp,
    /// Types the word for "quit", which Enter then confirms.
    TypeQuit,
    GoToExitOption,
    SubmitLine,
    ClearLine,
}

pub struct Binding {
    pub key: Key,
    pub action: KeyAction,
    /// What the legend says about the key. A key with no label is left out of the legend.
    label: Option<fn(Language) -> String>,
}

fn bind(key: Key, action: KeyAction, label: fn(Language) -> String) -> Binding {
    Binding { key, action, label: Some(label) }
}

fn unlisted(key: Key, action: KeyAction) -> Binding {
    Binding { key, action, label: None }
}

pub fn bindings(view: &View<'_>, state: &ScreenState) -> Vec<Binding> {
    use KeyAction::{
        ClearLine, Click, CloseHelp, FlagOrRotate, GoToExitOption, MoveCursor, Play,
        PlayAfterSilence, ShowHelp, SubmitLine, TypeQuit,
    };
    let arrows = bind(Key::Step(0, 0), MoveCursor, labels::to_move);
    let undo = bind(Key::Backspace, Play(Move::Undo), labels::to_undo);
    let shuffle = bind(Key::Character('*'), Play(Move::Shuffle), labels::to_shuffle);
    let help = bind(Key::Character('?'), ShowHelp, labels::to_help);
    let quit = bind(Key::Escape, TypeQuit, labels::to_quit);
    let leave_menu = bind(Key::Escape, Play(Move::Quit), labels::to_go_back);
    let submit = bind(Key::Enter, SubmitLine, labels::to_confirm);
    let confirm_fleet = bind(Key::Enter, Play(Move::Continue), labels::to_confirm);
    let enter = |label| bind(Key::Enter, Click, label);
    match view {
        _ if state.shows_help => vec![bind(Key::Enter, CloseHelp, labels::to_go_back)],
        _ if !state.line.is_empty() => {
            vec![submit, bind(Key::Escape, ClearLine, labels::to_go_back)]
        }
        _ if view.is_over() => vec![
            bind(Key::Character('r'), Play(Move::Rematch), labels::to_rematch),
            bind(Key::Escape, Play(Move::Continue), labels::to_quit),
            unlisted(Key::Character('R'), Play(Move::Rematch)),
            unlisted(Key::Enter, PlayAfterSilence(Move::Continue)),
            unlisted(help.key, ShowHelp),
        ],
        View::Menu(Page::Top, _) => {
            vec![arrows, enter(labels::to_choose), help, unlisted(Key::Escape, GoToExitOption)]
        }
        View::Menu(Page::Presets | Page::Opponents, _) => {
            vec![arrows, enter(labels::to_choose), help, leave_menu]
        }
        View::Menu(..) => vec![submit, help, leave_menu],
        View::Mines(_) => {
            let flag = bind(Key::Character('!'), FlagOrRotate, labels::to_flag);
            vec![arrows, enter(labels::to_open), flag, help, quit]
        }
        View::Placing(_, placing) => match (placing.method(), placing.is_ready()) {
            (None, _) => vec![arrows, enter(labels::to_choose), help, quit],
            (Some(PlacingMethod::Cells), true) => vec![confirm_fleet, undo, help, quit],
            (Some(PlacingMethod::Cells), false) => {
                vec![arrows, enter(labels::to_place), undo, help, quit]
            }
            (Some(_), true) => vec![confirm_fleet, shuffle, undo, help, quit],
            (Some(_), false) => {
                let rotate = bind(Key::Tab, FlagOrRotate, labels::to_rotate);
                vec![enter(labels::to_place), rotate, shuffle, undo, help, quit]
            }
        },
        View::HandOver(player, _) => {
            let own_number = Key::Character(char::from(b'0' + player.number() as u8));
            let go_on = bind(own_number, PlayAfterSilence(Move::Continue), labels::to_go_on);
            vec![go_on, quit, unlisted(help.key, ShowHelp)]
        }
        View::Battle(battle) if battle.turns == Turns::Salvo => {
            vec![arrows, enter(labels::to_shoot), undo, help, quit]
        }
        View::Battle(_) | View::Abandoned | View::Left => {
            vec![arrows, enter(labels::to_shoot), help, quit]
        }
    }
}

fn key_name(key: Key, language: Language) -> String {
    match key {
        Key::Step(..) => labels::arrows(language),
        Key::Enter => labels::enter(language),
        Key::Tab => "Tab".to_owned(),
        Key::Backspace => labels::backspace(language),
        Key::Escape => "Esc".to_owned(),
        Key::Character(character) => character.to_string(),
    }
}

/// Draws the keys on the last line. A click on one of them counts as pressing it.
pub fn draw_legend(canvas: &mut Canvas, view: &View<'_>, state: &ScreenState, language: Language) {
    let y = canvas.height().saturating_sub(1);
    let mut x = 0;
    for Binding { key, label, .. } in bindings(view, state) {
        let Some(label) = label else { continue };
        let name = canvas.put(x, y, &key_name(key, language), Style::HIGHLIGHTED);
        let end = canvas.put(name.end + 1, y, &label(language), Colour::Plain).end;
        canvas.add_click_target(name.start..end, y, ClickTarget::Key(key));
        x = end + 2;
    }
}
