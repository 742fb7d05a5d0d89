//! The full screen, as a function of a view and of where the player is looking.
//!
//! From the top: a heading, the boards or a menu, what there is to say, the typed line, the keys.

use super::board_widget::{Area, Scroll};
use super::canvas::{Canvas, ClickTarget, Style};
use super::{boards, keys};
use crate::board::cell::Cell;
use crate::board::describe::words;
use crate::board::picture::Colour;
use crate::board::placement::layout::Ship;
use crate::play::battleship::game::{Phase, TurnShots};
use crate::play::battleship::placing::Placing;
use crate::play::battleship::rules::Opponent;
use crate::play::menu::{Game, MenuItem, Page};
use crate::play::messages;
use crate::play::mines::minefield::NoGuess;
use crate::play::records::Records;
use crate::play::session::View;
use crate::support::language::Language;
use crate::support::list::list;
use crate::support::text::{wrap_list_to, wrap_to};
use std::time::Duration;

/// All of the screen that is not the game.
#[derive(Default)]
pub struct ScreenState {
    /// In a menu, its row is the option.
    pub cursor: Cell,
    pub is_vertical: bool,
    pub line: String,
    /// Such as why the last move was refused.
    pub notice: String,
    pub shows_help: bool,
    /// Of the board with the cursor, and of the player's own fleet.
    pub scrolls: [Scroll; 2],
}

pub struct Scene<'a> {
    pub view: View<'a>,
    pub language: Language,
    pub time: Duration,
    pub records: &'a Records,
    /// The command that repeats the game.
    pub command: Option<String>,
}

impl ScreenState {
    pub fn preview(&self, placing: &Placing) -> Option<Ship> {
        placing.next_length().map(|length| Ship {
            start: self.cursor,
            length,
            vertical: self.is_vertical,
        })
    }
}

pub fn draw(scene: &Scene<'_>, state: &mut ScreenState, (width, height): (usize, usize)) -> Canvas {
    let (mut canvas, view, language) = (Canvas::new(width, height), &scene.view, scene.language);
    let (heading, score) = heading(scene);
    canvas.put(0, 0, &heading, Colour::Plain);
    canvas.put(
        width.min(80).saturating_sub(score.chars().count()).max(heading.chars().count() + 2),
        0,
        &score,
        Colour::Plain,
    );
    let said = said(scene, state, width);
    // Two lines are always kept for it, so that the boards seldom change size.
    let has_prompt = !view.is_over() || !state.line.is_empty();
    let room = height.saturating_sub(2 + usize::from(has_prompt));
    let lines = said.lines().count().clamp(2, (room / 2).max(2));
    let area = Area { x: 0, y: 1, width, height: room.saturating_sub(lines) };
    let bottom = match view {
        _ if state.shows_help => paragraphs(&mut canvas, 2, &help(view, language)),
        View::Mines(field) => boards::minefield(&mut canvas, area, field, state, language),
        View::Placing(_, placing) if placing.method().is_some() => {
            boards::placing(&mut canvas, area, placing, state)
        }
        View::Battle(battle) => boards::battle(&mut canvas, area, battle, state, language),
        _ => menu(&mut canvas, scene, state),
    };
    // It follows the boards, after an empty line if there is room for one.
    let top = (bottom + 1).min(1 + area.height);
    for (line, y) in said.lines().take(lines).zip(top..).filter(|_| !state.shows_help) {
        canvas.put(0, y, line, Colour::Plain);
    }
    let (y, prompt) = (height.saturating_sub(2), prompt(scene, state));
    let end = canvas.put(0, y, &prompt, Colour::Plain).end + 1;
    let hidden = (end + state.line.chars().count() + 1).saturating_sub(width);
    let end =
        canvas.put(end, y, &state.line.chars().skip(hidden).collect::<String>(), Colour::Plain).end;
    canvas.put(end, y, if state.line.is_empty() { "" } else { " " }, Style::HIGHLIGHTED);
    keys::draw(&mut canvas, view, state, language);
    canvas
}

fn heading(Scene { view, language, time, .. }: &Scene<'_>) -> (String, String) {
    let score = messages::score(view, *time, *language);
    match view {
        View::Mines(field) => (language.mines_left(field.mines_left()), score),
        View::Battle(battle) if battle.outgoing.afloat().is_empty() => (String::new(), score),
        View::Battle(battle) => (language.to_sink(&list(battle.outgoing.afloat(), " ")), score),
        View::Placing(player, placing) if placing.method().is_some() => {
            (messages::placing_title(*player, placing, *language), String::new())
        }
        _ => ("flota".to_owned(), String::new()),
    }
}

/// The lines under the boards, the most pressing first.
fn said(scene: &Scene<'_>, state: &ScreenState, width: usize) -> String {
    let (view, language) = (&scene.view, scene.language);
    let latest_turns = |turns: &[TurnShots], opponent| {
        let told =
            turns.iter().map(|turn_shots| messages::turn_shots(turn_shots, opponent, language));
        told.map(|(who, shots)| wrap_list_to(&who, shots, width)).collect()
    };
    let wrapped = |text: &str| text.lines().map(|line| wrap_to(line, width)).collect::<String>();
    let about = match view {
        _ if view.is_over() => {
            let ending = messages::ending(view, language).unwrap_or_default();
            let command = scene
                .command
                .as_ref()
                .map(|command| format!("{}\n{command}", language.to_repeat()));
            return wrapped(&list(
                [Some(format!("{ending} {}", state.notice)), command].into_iter().flatten(),
                "\n",
            ));
        }
        View::Mines(field) if field.no_guess_state() == NoGuess::TooDense => {
            wrapped(&language.too_dense())
        }
        View::Placing(_, placing) => wrapped(&match (
            placing.faults(),
            state.preview(placing).map(|ship| placing.check(ship)),
        ) {
            (Some(findings), _) => {
                list(findings.faults.iter().map(|fault| words(fault, language)), "\n")
            }
            _ if placing.is_stuck() => language.no_room(),
            (_, Some(Err(why))) if state.notice.is_empty() => messages::refusal(&why, language),
            _ => String::new(),
        }),
        View::Menu(Page::Fleet, _) if state.notice.is_empty() => wrapped(&language.fleet_rule()),
        View::HandOver(_, turns) => latest_turns(turns, Opponent::Person),
        View::Battle(battle) if state.notice.is_empty() => {
            latest_turns(battle.latest_turns, battle.opponent)
        }
        _ => String::new(),
    };
    wrapped(&state.notice) + &about
}

fn prompt(Scene { view, language, .. }: &Scene<'_>, state: &ScreenState) -> String {
    match view {
        View::HandOver(player, _) if state.line.is_empty() => language.next_player(player.number()),
        View::Placing(_, placing) if placing.is_ready() && state.line.is_empty() => {
            language.fleet_ready()
        }
        View::Battle(battle) if battle.phase == Phase::ComputersTurn && state.line.is_empty() => {
            language.computer_aims()
        }
        View::Mines(_) | View::HandOver(..) => {
            if state.line.is_empty() { "" } else { ">" }.to_owned()
        }
        _ if view.is_over() || messages::menu(view, *language).is_some() => {
            if state.line.is_empty() { "" } else { ">" }.to_owned()
        }
        _ => messages::prompt(view, *language),
    }
}

fn help(view: &View<'_>, language: Language) -> String {
    let marks = match view {
        View::Mines(_) => language.field_marks(),
        View::Placing(..) => language.placing_marks(),
        View::Battle(battle) => language.sea_marks(boards::miss(battle.opponent)),
        _ => String::new(),
    };
    format!("{}\n\n{}\n\n{marks}", messages::help(view, language), language.screen_help())
}

/// Returns the row under what it has drawn, as `menu` does.
fn paragraphs(canvas: &mut Canvas, top: usize, text: &str) -> usize {
    let text: String = text.lines().map(|line| wrap_to(line, canvas.width)).collect();
    let lines = text.lines().zip(top..canvas.height().saturating_sub(2));
    lines.fold(top, |_, (line, y)| {
        canvas.put(0, y, line, Colour::Plain);
        y + 1
    })
}

fn menu(
    canvas: &mut Canvas,
    Scene { view, language, records, .. }: &Scene<'_>,
    state: &ScreenState,
) -> usize {
    let Some((question, options)) = messages::menu(view, *language) else { return 1 };
    let record = |index: usize| match view {
        View::Menu(page, settings) => match settings.items(*page)[index] {
            MenuItem::Start(Game::Mines(setup)) => {
                records.best(setup).map(|time| language.best_time(&messages::clock(time)))
            }
            MenuItem::Level => Some(records.against(settings.rules.level))
                .filter(|&games| games != [0, 0])
                .map(|[won, lost]| language.won_and_lost(won, lost)),
            _ => None,
        },
        _ => None,
    };
    let top = paragraphs(canvas, 2, &question);
    for (index, option) in options.iter().enumerate() {
        let (is_highlighted, y) = (index == state.cursor.row, top + index);
        canvas.put(0, y, if is_highlighted { ">" } else { "" }, Colour::Plain);
        let columns = canvas.put(
            2,
            y,
            &format!("{}. {option}", index + 1),
            Style { colour: Colour::Plain, is_highlighted },
        );
        canvas.put(columns.end + 3, y, &record(index).unwrap_or_default(), Colour::Faint);
        canvas.add_click_target(0..columns.end, y, ClickTarget::Option(index));
    }
    top + options.len()
}
