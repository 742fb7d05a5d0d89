//! The full screen, as a function of a view and of where the player is looking.
//!
//! From the top: a heading, the boards or a menu, what there is to say, the typed line, the keys.

use crate::board::cell::Cell;
use crate::board::describe::words;
use crate::board::picture::Colour;
use crate::board::placement::layout::Ship;
use crate::play::battleship::game::{Phase, Volley};
use crate::play::battleship::placing::Placing;
use crate::play::battleship::rules::Opponent;
use crate::play::menu::{Game, Item, Page};
use crate::play::messages;
use crate::play::mines::minefield::Fairness;
use crate::play::records::Records;
use crate::play::session::View;
use crate::support::language::Language;
use crate::support::list::list;
use crate::support::text::{wrap_list_to, wrap_to};
use std::time::Duration;
use super::board_widget::{Area, Scroll};
use super::canvas::{Canvas, Ink, Target};
use super::{boards, keys};

/// All of the screen that is not the game.
#[derive(Default)]
pub struct Look {
    /// In a menu, its row is the option.
    pub cursor: Cell,
    pub is_upright: bool,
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

impl Look {
    pub fn ghost(&self, placing: &Placing) -> Option<Ship> {
        placing.next_length().map(|length| Ship {
            bow: self.cursor,
            length,
            upright: self.is_upright,
        })
    }
}

pub fn draw(scene: &Scene<'_>, look: &mut Look, (width, height): (usize, usize)) -> Canvas {
    let (mut canvas, view, language) = (Canvas::new(width, height), &scene.view, scene.language);
    let (heading, score) = heading(scene);
    canvas.put(0, 0, &heading, Colour::Plain);
    canvas.put(
        width.min(80).saturating_sub(score.chars().count()).max(heading.chars().count() + 2),
        0,
        &score,
        Colour::Plain,
    );
    let said = said(scene, look, width);
    // Two lines are always kept for it, so that the boards seldom change size.
    let has_prompt = !view.is_over() || !look.line.is_empty();
    let room = height.saturating_sub(2 + usize::from(has_prompt));
    let lines = said.lines().count().clamp(2, (room / 2).max(2));
    let area = Area { x: 0, y: 1, width, height: room.saturating_sub(lines) };
    let bottom = match view {
        _ if look.shows_help => paragraphs(&mut canvas, 2, &help(view, language)),
        View::Mines(field) => boards::minefield(&mut canvas, area, field, look, language),
        View::Placing(_, placing) if placing.way().is_some() => {
            boards::placing(&mut canvas, area, placing, look)
        }
        View::Battle(sea) => boards::battle(&mut canvas, area, sea, look, language),
        _ => menu(&mut canvas, scene, look),
    };
    // It follows the boards, after an empty line if there is room for one.
    let top = (bottom + 1).min(1 + area.height);
    for (line, y) in said.lines().take(lines).zip(top..).filter(|_| !look.shows_help) {
        canvas.put(0, y, line, Colour::Plain);
    }
    let (y, prompt) = (height.saturating_sub(2), prompt(scene, look));
    let end = canvas.put(0, y, &prompt, Colour::Plain).end + 1;
    let hidden = (end + look.line.chars().count() + 1).saturating_sub(width);
    let end =
        canvas.put(end, y, &look.line.chars().skip(hidden).collect::<String>(), Colour::Plain).end;
    canvas.put(end, y, if look.line.is_empty() { "" } else { " " }, Ink::LIT);
    keys::draw(&mut canvas, view, look, language);
    canvas
}

fn heading(Scene { view, language, time, .. }: &Scene<'_>) -> (String, String) {
    let score = messages::score(view, *time, *language);
    match view {
        View::Mines(field) => (language.mines_left(field.mines_left()), score),
        View::Battle(sea) if sea.outgoing.afloat().is_empty() => (String::new(), score),
        View::Battle(sea) => (language.to_sink(&list(sea.outgoing.afloat(), " ")), score),
        View::Placing(player, placing) if placing.way().is_some() => {
            (messages::placing_title(*player, placing, *language), String::new())
        }
        _ => ("flota".to_owned(), String::new()),
    }
}

/// The lines under the boards, the most pressing first.
fn said(scene: &Scene<'_>, look: &Look, width: usize) -> String {
    let (view, language) = (&scene.view, scene.language);
    let news = |volleys: &[Volley], opponent| {
        let told = volleys.iter().map(|volley| messages::volley(volley, opponent, language));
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
                [Some(format!("{ending} {}", look.notice)), command].into_iter().flatten(),
                "\n",
            ));
        }
        View::Mines(field) if field.fairness() == Fairness::Defeated => {
            wrapped(&language.too_dense())
        }
        View::Placing(_, placing) => wrapped(&match (
            placing.faults(),
            look.ghost(placing).map(|ship| placing.check(ship)),
        ) {
            (Some(findings), _) => {
                list(findings.faults.iter().map(|fault| words(fault, language)), "\n")
            }
            _ if placing.is_stuck() => language.no_room(),
            (_, Some(Err(why))) if look.notice.is_empty() => messages::refusal(&why, language),
            _ => String::new(),
        }),
        View::Menu(Page::Fleet, _) if look.notice.is_empty() => wrapped(&language.fleet_rule()),
        View::HandOver(_, volleys) => news(volleys, Opponent::Person),
        View::Battle(sea) if look.notice.is_empty() => news(sea.news, sea.opponent),
        _ => String::new(),
    };
    wrapped(&look.notice) + &about
}

fn prompt(Scene { view, language, .. }: &Scene<'_>, look: &Look) -> String {
    match view {
        View::HandOver(player, _) if look.line.is_empty() => language.next_player(player.number()),
        View::Placing(_, placing) if placing.is_ready() && look.line.is_empty() => {
            language.fleet_ready()
        }
        View::Battle(sea) if sea.phase == Phase::ComputersTurn && look.line.is_empty() => {
            language.computer_aims()
        }
        View::Mines(_) | View::HandOver(..) => {
            if look.line.is_empty() { "" } else { ">" }.to_owned()
        }
        _ if view.is_over() || messages::menu(view, *language).is_some() => {
            if look.line.is_empty() { "" } else { ">" }.to_owned()
        }
        _ => messages::prompt(view, *language),
    }
}

fn help(view: &View<'_>, language: Language) -> String {
    let marks = match view {
        View::Mines(_) => language.field_marks(),
        View::Placing(..) => language.placing_marks(),
        View::Battle(sea) => language.sea_marks(boards::miss(sea.opponent)),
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
    look: &Look,
) -> usize {
    let Some((question, options)) = messages::menu(view, *language) else { return 1 };
    let record = |index: usize| match view {
        View::Menu(page, settings) => match settings.items(*page)[index] {
            Item::Start(Game::Mines(setup)) => {
                records.best(setup).map(|time| language.best_time(&messages::clock(time)))
            }
            Item::Level => Some(records.against(settings.rules.level))
                .filter(|&games| games != [0, 0])
                .map(|[won, lost]| language.won_and_lost(won, lost)),
            _ => None,
        },
        _ => None,
    };
    let top = paragraphs(canvas, 2, &question);
    for (index, option) in options.iter().enumerate() {
        let (is_lit, y) = (index == look.cursor.row, top + index);
        canvas.put(0, y, if is_lit { ">" } else { "" }, Colour::Plain);
        let columns = canvas.put(
            2,
            y,
            &format!("{}. {option}", index + 1),
            Ink { colour: Colour::Plain, is_lit },
        );
        canvas.put(columns.end + 3, y, &record(index).unwrap_or_default(), Colour::Faint);
        canvas.offer(0..columns.end, y, Target::Option(index));
    }
    top + options.len()
}
