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
use crate::play::screen::canvas::{Canvas, ClickTarget, Size, centred, wrapped};
use crate::play::screen::layout::Layout;
use crate::play::screen::state::ScreenState;
use crate::play::screen::style::Style;
use crate::play::screen::{boards, help, keys, labels};
use crate::play::view::{BattleView, Phase, TurnShots, View, latest_shots};
use crate::play::{messages, words};
use crate::support::language::Language;
use crate::support::text::list;

/// This many rows are kept under the boards, so that the boards stay still when messages change.
const USUAL_FOOTER_ROWS: usize = 3;
const POINTER: &str = "> ";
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
    let width = canvas.width.min(MAX_MESSAGE_WIDTH);
    let heading = wrapped(&heading(scene), width);
    let prompt = wrapped(
        &prompt(scene, state).unwrap_or_default(),
        width.saturating_sub(1 + USUAL_TYPED_LENGTH),
    );
    let messages = wrapped(&messages_text(scene, state, width), width);
    let footer_rows = prompt.len() + messages.len();
    // The keys take one row.
    let rows = canvas.height().saturating_sub(heading.len() + 1);
    let room_rows = rows - footer_rows.max(USUAL_FOOTER_ROWS).min(rows / 2);

    let boards = boards::of_view(&scene.view, state, scene.language);
    let layout = Layout::new(&boards, Size { width: canvas.width, height: room_rows });
    let menu = menu_lines(scene, canvas.width.saturating_sub(POINTER.len()));
    let body_rows = layout.size().height + menu.len();

    // If there is room, an empty row stands above the body and another one under it.
    let free_rows = room_rows.saturating_sub(body_rows);
    let gap = usize::from(free_rows >= 2 && body_rows > 0);
    let usual_top = centred(body_rows + 2 * gap + USUAL_FOOTER_ROWS, rows);
    let top = usual_top.min(free_rows - 2 * gap);

    let mut y = top;
    for line in &heading {
        canvas.put_centred(y, line, Style::BOLD);
        y += 1;
    }
    layout.draw(canvas, y + gap, &boards, &mut state.scrolls);
    draw_menu(canvas, y + gap, &menu, state.cursor.row);
    y += body_rows + 2 * gap;
    for (index, line) in prompt.iter().enumerate() {
        draw_prompt(canvas, y, line, if index + 1 == prompt.len() { &state.line } else { "" });
        y += 1;
    }
    let style = if scene.view.is_over() { Style::BOLD } else { Style::PLAIN };
    for (index, line) in messages.iter().enumerate() {
        canvas.put_centred(y + index, line, if index == 0 { style } else { Style::PLAIN });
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
            return format!("{sunk}{ending} {}\n{how_to_repeat}", state.notice);
        }
        _ if !note.is_empty() => note,
        View::Placing(_, placing) => {
            let preview_check = state.preview(placing).map(|ship| placing.check(ship));
            match (placing.faults(), preview_check) {
                (Some(findings), _) => {
                    list(findings.faults.iter().map(|fault| words(fault, language)), "\n")
                }
                (_, Some(Err(why))) if state.notice.is_empty() => messages::refusal(&why, language),
                _ => String::new(),
            }
        }
        View::Menu(Page::Fleet, _) if state.notice.is_empty() => words::fleet_rule(language),
        View::HandOver(_, turns, _) => latest_turns(turns, Opponent::Person),
        View::Battle(battle) if state.notice.is_empty() => {
            latest_turns(battle.latest_turns, battle.opponent)
        }
        _ => String::new(),
    };
    list(state.notice.lines().chain(about.lines()), "\n")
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

fn menu_lines(scene: &Scene<'_>, width: usize) -> Vec<MenuLine> {
    let (question, options) = messages::menu(&scene.view, scene.language).unwrap_or_default();
    let mut lines = Vec::new();
    let mut add = |text: &str, option| {
        lines.extend(wrapped(text, width).into_iter().map(|text| MenuLine { text, option }));
    };
    add(&question, None);
    for (index, option) in options.iter().enumerate() {
        let record = record(scene, index).unwrap_or_default();
        add(&format!("{}. {option}   {record}", index + 1), Some(index));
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
    let width = lines.iter().map(|line| line.text.chars().count()).max().unwrap_or(0);
    let left = centred(POINTER.len() + width, canvas.width);
    // An option may take several lines, and only the first has the pointer.
    let mut pointer = POINTER;
    for (MenuLine { text, option }, y) in lines.iter().zip(top..) {
        if *option == Some(chosen) {
            canvas.put(left, y, &format!("{pointer:2}{text:width$} "), Style::CURSOR);
            pointer = "";
        } else {
            canvas.put(left + POINTER.len(), y, text, Style::PLAIN);
        }
        if let Some(index) = *option {
            let columns = left..left + POINTER.len() + width;
            canvas.add_click_target(columns, y, ClickTarget::Option(index));
        }
    }
}
