//! What each key does now. The controller obeys this table and the last line of the screen shows
//! it, so the two cannot disagree.

use crate::play::battleship::placing::{Placing, PlacingMethod};
use crate::play::menu::Page;
use crate::play::moves::Move;
use crate::play::screen::canvas::{Canvas, ClickTarget, centred};
use crate::play::screen::events::Key;
use crate::play::screen::labels;
use crate::play::screen::labels::Label;
use crate::play::screen::state::ScreenState;
use crate::play::screen::style::Style;
use crate::play::view::View;
use crate::support::language::Language;
use crate::support::text::list;

pub enum KeyAction {
    Play(Move),
    /// Plays the move only if no other key came just before, so that a held key does nothing.
    PlayAfterSilence(Move),
    /// The controller has dealt with the key before it looks here, so it is only for the legend.
    Listed,
    /// Acts on the option or the cell under the cursor.
    Click,
    FlagOrRotate,
    ShowHelp,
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
    label: Option<Label>,
}

fn bind(key: Key, action: KeyAction, label: Label) -> Binding {
    Binding { key, action, label: Some(label) }
}

fn unlisted(key: Key, action: KeyAction) -> Binding {
    Binding { key, action, label: None }
}

/// `has_menu` says whether the end of a game leads to the menu or out of the program.
pub fn bindings(view: &View<'_>, state: &ScreenState, has_menu: bool) -> Vec<Binding> {
    use KeyAction::{
        ClearLine, Click, FlagOrRotate, GoToExitOption, Listed, Play, PlayAfterSilence, ShowHelp,
        SubmitLine, TypeQuit,
    };
    let help = bind(Key::Character('?'), ShowHelp, labels::to_help);
    let give_up = bind(Key::Escape, TypeQuit, labels::to_give_up);
    let leave_menu = bind(Key::Escape, Play(Move::Quit), labels::to_go_back);
    let submit = bind(Key::Enter, SubmitLine, labels::to_confirm);
    let enter = |label| bind(Key::Enter, Click, label);
    match view {
        _ if state.drops_keys_until.is_some() => Vec::new(),
        _ if state.shows_help => vec![bind(Key::Enter, Listed, labels::to_go_back)],
        _ if !state.line.is_empty() => vec![submit, bind(Key::Escape, ClearLine, labels::to_clear)],
        _ if view.is_over() => {
            let way_out = if has_menu { labels::to_menu } else { labels::to_quit };
            vec![
                bind(Key::Character('r'), Play(Move::Rematch), labels::to_rematch),
                bind(Key::Escape, Play(Move::Continue), way_out),
                unlisted(Key::Character('R'), Play(Move::Rematch)),
                unlisted(Key::Enter, PlayAfterSilence(Move::Continue)),
                unlisted(help.key, ShowHelp),
            ]
        }
        View::Menu(Page::Top, _) => {
            vec![arrows(), enter(labels::to_choose), help, unlisted(Key::Escape, GoToExitOption)]
        }
        View::Menu(Page::Presets | Page::Opponents, _) => {
            vec![arrows(), enter(labels::to_choose), help, leave_menu]
        }
        View::Menu(..) => vec![submit, help, leave_menu],
        View::Mines(_) => {
            let flag = bind(Key::Tab, FlagOrRotate, labels::to_flag);
            vec![arrows(), enter(labels::to_open), flag, help, give_up]
        }
        View::Placing(_, placing) => {
            let mut bindings = placing_bindings(placing, state);
            bindings.extend([help, give_up]);
            bindings
        }
        View::HandOver(player, ..) => {
            let own_number = Key::Character(char::from(b'0' + player.number() as u8));
            let go_on = bind(own_number, Play(Move::Continue), labels::to_go_on);
            vec![go_on, give_up, unlisted(help.key, ShowHelp)]
        }
        View::Battle(battle) if !battle.salvo.is_empty() => {
            vec![arrows(), enter(labels::to_shoot), undo(), help, give_up]
        }
        _ => vec![arrows(), enter(labels::to_shoot), help, give_up],
    }
}

fn arrows() -> Binding {
    bind(Key::Step(0, 0), KeyAction::Listed, labels::to_move)
}

fn undo() -> Binding {
    bind(Key::Backspace, KeyAction::Play(Move::Undo), labels::to_undo)
}

fn placing_bindings(placing: &Placing, state: &ScreenState) -> Vec<Binding> {
    let enter = |label| bind(Key::Enter, KeyAction::Click, label);
    let Some(method) = placing.method() else { return vec![arrows(), enter(labels::to_choose)] };
    let (placed, all) = placing.progress();
    let mut bindings = match (method, state.preview(placing)) {
        _ if placing.is_ready() => {
            vec![bind(Key::Enter, KeyAction::Play(Move::Continue), labels::to_confirm)]
        }
        (PlacingMethod::Cells, _) if placing.grid().get(state.cursor) => {
            vec![arrows(), enter(labels::to_remove)]
        }
        (PlacingMethod::Cells, _) if placed < all => vec![arrows(), enter(labels::to_place)],
        (_, Some(ship)) if ship.length == 1 => vec![enter(labels::to_place)],
        (_, Some(_)) => {
            let rotate = bind(Key::Tab, KeyAction::FlagOrRotate, labels::to_rotate);
            vec![enter(labels::to_place), rotate]
        }
        (_, None) => vec![arrows(), unlisted(Key::Tab, KeyAction::FlagOrRotate)],
    };
    if method != PlacingMethod::Cells {
        let shuffle = KeyAction::Play(Move::Shuffle);
        bindings.push(bind(Key::Character('*'), shuffle, labels::to_shuffle));
    }
    if placed > 0 {
        bindings.push(undo());
    }
    bindings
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
pub fn draw_legend(canvas: &mut Canvas, bindings: &[Binding], language: Language) {
    const GAP: usize = 2;
    let mut entries: Vec<_> = bindings
        .iter()
        .filter_map(|&Binding { key, label, .. }| {
            Some((key, key_name(key, language), label?(language)))
        })
        .collect();
    let width_of = |entries: &[(Key, String, String)]| {
        let texts = entries.iter().map(|(_, name, label)| format!("{name} {label}"));
        list(texts, &" ".repeat(GAP)).chars().count()
    };
    // On a narrow screen whole keys are left out: first the arrows, then from the end. The help stays.
    while width_of(&entries) > canvas.width {
        let arrows = entries.iter().position(|(key, ..)| matches!(key, Key::Step(..)));
        let last = entries.iter().rposition(|(key, ..)| *key != Key::Character('?'));
        entries.remove(arrows.or(last).unwrap_or(0));
    }
    let width = width_of(&entries);
    let y = canvas.height().saturating_sub(1);
    // On a very low screen, something else may have reached this line.
    canvas.put(0, y, &" ".repeat(canvas.width), Style::PLAIN);
    let mut x = centred(width, canvas.width);
    for (key, name, label) in entries {
        let name_end = canvas.put(x, y, &name, Style::HIGHLIGHTED).end;
        let end = canvas.put(name_end + 1, y, &label, Style::PLAIN).end;
        canvas.add_click_target(x..end, y, ClickTarget::Key(key));
        x = end + GAP;
    }
}
