//! The full screen, as a function of a view and of where the player is looking.
//!
//! ```text
//!              the heading
//!         the boards, or a menu          these four are centred together
//!      the prompt and the typed line
//!             the messages
//!
//!               the keys                 this is always the last line
//! ```

use std::time::Duration;

use crate::board::describe::words;
use crate::play::battleship::rules::Opponent;
use crate::play::menu::{Game, MenuItem, Page};
use crate::play::mines::minefield::NoGuess;
use crate::play::records::Records;
use crate::play::screen::canvas::{Canvas, ClickTarget, Size, centred};
use crate::play::screen::layout::Layout;
use crate::play::screen::state::ScreenState;
use crate::play::screen::style::Style;
use crate::play::screen::{boards, help, keys, labels};
use crate::play::view::{BattleView, Phase, TurnShots, View, latest_shots};
use crate::play::{messages, words};
use crate::support::language::Language;
use crate::support::text::list;
use crate::support::wrap::wrap_to;

/// This many rows are kept under the boards, so that the boards stay still when messages change.
const USUAL_FOOTER_ROWS: usize = 3;
const MAX_MESSAGE_WIDTH: usize = 100;
/// A prompt is centred as if this much had been typed, so that it does not move with each key.
const USUAL_TYPED_LENGTH: usize = 5;

pub struct Scene<'a> {
    pub view: View<'a>,
    pub language: Language,
    pub time: Duration,
    pub records: &'a Records,
    /// The lines that say how to repeat the game.
    pub how_to_repeat: Option<String>,
    pub has_menu: bool,
}

pub fn draw(scene: &Scene<'_>, state: &mut ScreenState, size: Size) -> Canvas {
    let mut canvas = Canvas::new(size);
    if state.shows_help {
        help::draw(&mut canvas, &scene.view, scene.language);
    } else {
        draw_game(&mut canvas, scene, state);
    }
    let bindings = keys::bindings(&scene.view, state, scene.has_menu);
    keys::draw_legend(&mut canvas, &bindings, scene.language);
    canvas
}

fn draw_game(canvas: &mut Canvas, scene: &Scene<'_>, state: &mut ScreenState) {
    let prompt = prompt(scene, state);
    let messages = messages_text(scene, state, canvas.width.min(MAX_MESSAGE_WIDTH));
    let footer_rows = usize::from(prompt.is_some()) + messages.lines().count();
    // The heading and the keys take one row each.
    let rows = canvas.height().saturating_sub(2);
    let room_rows = rows - footer_rows.max(USUAL_FOOTER_ROWS).min(rows / 2);

    let boards = boards::of_view(&scene.view, state, scene.language);
    let layout = Layout::new(&boards, Size { width: canvas.width, height: room_rows });
    let menu = menu_lines(scene);
    let body_rows = layout.size().height + menu.len();

    // If there is room, an empty row stands above the body and another one under it.
    let free_rows = room_rows.saturating_sub(body_rows);
    let gap = usize::from(free_rows >= 2 && body_rows > 0);
    let usual_top = centred(body_rows + 2 * gap + USUAL_FOOTER_ROWS, rows);
    let top = usual_top.min(free_rows - 2 * gap);

    canvas.put_centred(top, &heading(scene), Style::BOLD);
    layout.draw(canvas, top + 1 + gap, &boards, &mut state.scrolls);
    draw_menu(canvas, top + 1 + gap, &menu, state.cursor.row);
    let mut y = top + 1 + body_rows + 2 * gap;
    if let Some(prompt) = prompt {
        draw_prompt(canvas, y, &prompt, &state.line);
        y += 1;
    }
    let style = if scene.view.is_over() { Style::BOLD } else { Style::PLAIN };
    for (index, line) in messages.lines().enumerate() {
        canvas.put_centred(y + index, line.trim(), if index == 0 { style } else { Style::PLAIN });
    }
}

fn heading(&Scene { ref view, language, time, .. }: &Scene<'_>) -> String {
    let score = messages::score(view, time, language);
    match view {
        View::Mines(field) => {
            let mines_left = words::mines_left(field.mines_left(), language);
            let no_guess = field.no_guess_state() == NoGuess::On;
            let no_guess = no_guess.then(|| words::no_guess_on(language));
            list([mines_left, score].into_iter().chain(no_guess), "   ")
        }
        View::Battle(_) => score,
        View::Placing(player, placing) if placing.method().is_some() => {
            messages::placing_title(*player, placing, language)
        }
        _ => "flota".to_owned(),
    }
}

/// The messages under the boards, with the most urgent first.
fn messages_text(scene: &Scene<'_>, state: &ScreenState, width: usize) -> String {
    let view = &scene.view;
    let language = scene.language;
    let latest_turns =
        |turns: &[TurnShots], opponent| messages::turns(turns, opponent, width, language);
    let wrapped = |text: &str| wrap_to(text, width);
    let note = messages::note(view, language).unwrap_or_default();
    let about = match view {
        _ if view.is_over() => {
            let ending = messages::ending(view, language).unwrap_or_default();
            let how_to_repeat = scene.how_to_repeat.as_deref().unwrap_or_default();
            let sunk = match view {
                View::Battle(battle @ BattleView { phase: Phase::Won(winner), .. }) => {
                    latest_shots(battle.latest_turns, *winner)
                        .last()
                        .map(|cell| words::sunk(cell, language) + ". ")
                }
                _ => None,
            };
            let sunk = sunk.unwrap_or_default();
            return wrapped(&format!("{sunk}{ending} {}\n{how_to_repeat}", state.notice));
        }
        _ if !note.is_empty() => wrapped(&note),
        View::Placing(_, placing) => {
            let preview_check = state.preview(placing).map(|ship| placing.check(ship));
            wrapped(&match (placing.faults(), preview_check) {
                (Some(findings), _) => {
                    list(findings.faults.iter().map(|fault| words(fault, language)), "\n")
                }
                (_, Some(Err(why))) if state.notice.is_empty() => messages::refusal(&why, language),
                _ => String::new(),
            })
        }
        View::Menu(Page::Fleet, _) if state.notice.is_empty() => {
            wrapped(&words::fleet_rule(language))
        }
        View::HandOver(_, turns, _) => latest_turns(turns, Opponent::Person),
        View::Battle(battle) if state.notice.is_empty() => {
            latest_turns(battle.latest_turns, battle.opponent)
        }
        _ => String::new(),
    };
    wrapped(&state.notice) + &about
}

/// The text in front of the typed line. A screen that asks nothing has none until a key is typed.
fn prompt(&Scene { ref view, language, .. }: &Scene<'_>, state: &ScreenState) -> Option<String> {
    let is_typing = !state.line.is_empty();
    let asks_for_a_line = !view.is_over()
        && messages::menu(view, language).is_none()
        && !matches!(view, View::Mines(_) | View::HandOver(..));
    match view {
        View::HandOver(..) if state.drops_keys_until.is_some() => Some(labels::hands_off(language)),
        View::HandOver(player, ..) if !is_typing => {
            Some(labels::next_player(player.number(), language))
        }
        View::Placing(_, placing) if placing.is_ready() && !is_typing => {
            Some(labels::fleet_ready(language))
        }
        View::Battle(battle) if battle.phase == Phase::ComputersTurn && !is_typing => {
            Some(labels::computer_aims(language))
        }
        _ if asks_for_a_line => Some(messages::prompt(view, language)),
        _ => is_typing.then(|| ">".to_owned()),
    }
}

/// If the line is too long for the screen, its end is shown.
fn draw_prompt(canvas: &mut Canvas, y: usize, prompt: &str, line: &str) {
    let typed_length = line.chars().count();
    let length = prompt.chars().count() + 1 + typed_length.max(USUAL_TYPED_LENGTH);
    let x = canvas.put(centred(length, canvas.width), y, prompt, Style::BOLD).end + 1;
    let hidden = (x + typed_length + 1).saturating_sub(canvas.width);
    let end = canvas.put(x, y, &line.chars().skip(hidden).collect::<String>(), Style::PLAIN).end;
    if !line.is_empty() {
        canvas.put(end, y, " ", Style::HIGHLIGHTED);
    }
}

struct MenuLine {
    text: String,
    /// The index of the option on this line. The question has none.
    option: Option<usize>,
}

fn menu_lines(scene: &Scene<'_>) -> Vec<MenuLine> {
    let (question, options) = messages::menu(&scene.view, scene.language).unwrap_or_default();
    let mut lines = Vec::new();
    if !question.is_empty() {
        lines.push(MenuLine { text: question, option: None });
    }
    for (index, option) in options.iter().enumerate() {
        let record = record(scene, index).map(|record| format!("   {record}")).unwrap_or_default();
        let text = format!("{}. {option}{record}", index + 1);
        lines.push(MenuLine { text, option: Some(index) });
    }
    lines
}

/// The record that is shown beside an option of a menu.
fn record(&Scene { ref view, language, records, .. }: &Scene<'_>, index: usize) -> Option<String> {
    let View::Menu(page, settings) = view else { return None };
    match settings.items(*page)[index] {
        MenuItem::Start(Game::Mines(setup)) => {
            records.best(setup).map(|time| labels::best_time(&messages::clock(time), language))
        }
        MenuItem::Level => {
            let [won, lost] = records.against(settings.rules.level);
            (won > 0 || lost > 0).then(|| labels::won_and_lost(won, lost, language))
        }
        _ => None,
    }
}

fn draw_menu(canvas: &mut Canvas, top: usize, lines: &[MenuLine], chosen: usize) {
    const POINTER: &str = "> ";
    let width = lines.iter().map(|line| line.text.chars().count()).max().unwrap_or(0);
    let left = centred(POINTER.len() + width, canvas.width);
    for (MenuLine { text, option }, y) in lines.iter().zip(top..) {
        if *option == Some(chosen) {
            canvas.put(left, y, &format!("{POINTER}{text:width$} "), Style::CURSOR);
        } else {
            canvas.put(left + POINTER.len(), y, text, Style::PLAIN);
        }
        if let Some(index) = *option {
            let columns = left..left + POINTER.len() + width;
            canvas.add_click_target(columns, y, ClickTarget::Option(index));
        }
    }
}
