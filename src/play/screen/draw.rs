//! The full screen, as a function of a view and of where the player is looking.
//!
//! From the top: a heading, the boards or a menu, what there is to say, the typed line, the keys.

use std::time::Duration;

use super::board_widget::Area;
use super::canvas::{Canvas, ClickTarget, Style};
use super::{boards, keys, labels};
use crate::board::describe::words;
use crate::board::picture::Colour;
use crate::play::battleship::rules::Opponent;
use crate::play::menu::{Game, MenuItem, Page};
use crate::play::records::Records;
use crate::play::screen::state::ScreenState;
use crate::play::view::{Phase, TurnShots, View};
use crate::play::{messages, words};
use crate::support::language::Language;
use crate::support::text::list;
use crate::support::wrap::wrap_to;

pub struct Scene<'a> {
    pub view: View<'a>,
    pub language: Language,
    pub time: Duration,
    pub records: &'a Records,
    /// The lines that say how to repeat the game.
    pub how_to_repeat: Option<String>,
}

pub fn draw(scene: &Scene<'_>, state: &mut ScreenState, (width, height): (usize, usize)) -> Canvas {
    let mut canvas = Canvas::new(width, height);
    let view = &scene.view;
    let language = scene.language;
    let (heading, score) = heading(scene);
    canvas.put(0, 0, &heading, Colour::Plain);
    canvas.put(
        width.min(80).saturating_sub(score.chars().count()).max(heading.chars().count() + 2),
        0,
        &score,
        Colour::Plain,
    );
    let messages_text = messages_text(scene, state, width);
    // At least two lines are kept for messages, so that the boards seldom change size.
    let has_prompt = !view.is_over() || !state.line.is_empty();
    let room = height.saturating_sub(2 + usize::from(has_prompt));
    let lines = messages_text.lines().count().clamp(2, (room / 2).max(2));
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
    // The messages follow the boards, after an empty line if there is room for one.
    let top = (bottom + 1).min(1 + area.height);
    for (line, y) in messages_text.lines().take(lines).zip(top..).filter(|_| !state.shows_help) {
        canvas.put(0, y, line, Colour::Plain);
    }
    let y = height.saturating_sub(2);
    let prompt = prompt(scene, state);
    let end = canvas.put(0, y, &prompt, Colour::Plain).end + 1;
    let hidden = (end + state.line.chars().count() + 1).saturating_sub(width);
    let end =
        canvas.put(end, y, &state.line.chars().skip(hidden).collect::<String>(), Colour::Plain).end;
    canvas.put(end, y, if state.line.is_empty() { "" } else { " " }, Style::HIGHLIGHTED);
    keys::draw_legend(&mut canvas, view, state, language);
    canvas
}

fn heading(&Scene { ref view, language, time, .. }: &Scene<'_>) -> (String, String) {
    let score = messages::score(view, time, language);
    match view {
        View::Mines(field) => (words::mines_left(field.mines_left(), language), score),
        View::Battle(battle) if battle.outgoing.afloat().is_empty() => (String::new(), score),
        View::Battle(battle) => {
            (words::to_sink(&list(battle.outgoing.afloat(), " "), language), score)
        }
        View::Placing(player, placing) if placing.method().is_some() => {
            (messages::placing_title(*player, placing, language), String::new())
        }
        _ => ("flota".to_owned(), String::new()),
    }
}

/// The messages under the boards, with the most urgent first.
fn messages_text(scene: &Scene<'_>, state: &ScreenState, width: usize) -> String {
    let view = &scene.view;
    let language = scene.language;
    let latest_turns =
        |turns: &[TurnShots], opponent| messages::turns(turns, opponent, width, language);
    let wrapped = |text: &str| text.lines().map(|line| wrap_to(line, width)).collect::<String>();
    let note = messages::note(view, language);
    let about = match view {
        _ if view.is_over() => {
            let ending = messages::ending(view, language).unwrap_or_default();
            let how_to_repeat = scene.how_to_repeat.as_deref().unwrap_or_default();
            return wrapped(&format!("{ending} {}\n{how_to_repeat}", state.notice));
        }
        _ if note.is_some() => wrapped(&note.unwrap_or_default()),
        View::Placing(_, placing) => wrapped(&match (
            placing.faults(),
            state.preview(placing).map(|ship| placing.check(ship)),
        ) {
            (Some(findings), _) => {
                list(findings.faults.iter().map(|fault| words(fault, language)), "\n")
            }

            (_, Some(Err(why))) if state.notice.is_empty() => messages::refusal(&why, language),
            _ => String::new(),
        }),
        View::Menu(Page::Fleet, _) if state.notice.is_empty() => {
            wrapped(&words::fleet_rule(language))
        }
        View::HandOver(_, turns) => latest_turns(turns, Opponent::Person),
        View::Battle(battle) if state.notice.is_empty() => {
            latest_turns(battle.latest_turns, battle.opponent)
        }
        _ => String::new(),
    };
    wrapped(&state.notice) + &about
}

fn prompt(&Scene { ref view, language, .. }: &Scene<'_>, state: &ScreenState) -> String {
    match view {
        View::HandOver(player, _) if state.line.is_empty() => {
            labels::next_player(player.number(), language)
        }
        View::Placing(_, placing) if placing.is_ready() && state.line.is_empty() => {
            labels::fleet_ready(language)
        }
        View::Battle(battle) if battle.phase == Phase::ComputersTurn && state.line.is_empty() => {
            labels::computer_aims(language)
        }
        View::Mines(_) | View::HandOver(..) => {
            if state.line.is_empty() { "" } else { ">" }.to_owned()
        }
        _ if view.is_over() || messages::menu(view, language).is_some() => {
            if state.line.is_empty() { "" } else { ">" }.to_owned()
        }
        _ => messages::prompt(view, language),
    }
}

fn help(view: &View<'_>, language: Language) -> String {
    let marks = match view {
        View::Mines(_) => labels::field_marks(language),
        View::Placing(..) => labels::placing_marks(language),
        View::Battle(battle) => labels::sea_marks(boards::miss(battle.opponent), language),
        _ => String::new(),
    };
    format!("{}\n\n{}\n\n{marks}", messages::help(view, language), labels::screen_help(language))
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
    &Scene { ref view, language, records, .. }: &Scene<'_>,
    state: &ScreenState,
) -> usize {
    let Some((question, options)) = messages::menu(view, language) else { return 1 };
    let record = |index: usize| match view {
        View::Menu(page, settings) => match settings.items(*page)[index] {
            MenuItem::Start(Game::Mines(setup)) => {
                records.best(setup).map(|time| labels::best_time(&messages::clock(time), language))
            }
            MenuItem::Level => Some(records.against(settings.rules.level))
                .filter(|&games| games != [0, 0])
                .map(|[won, lost]| labels::won_and_lost(won, lost, language)),
            _ => None,
        },
        _ => None,
    };
    let top = paragraphs(canvas, 2, &question);
    for (index, option) in options.iter().enumerate() {
        let is_highlighted = index == state.cursor.row;
        let y = top + index;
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
