//! The line console: a picture, a question and a typed line, at a terminal or through pipes.

pub mod pictures;

use crate::board::describe::describe;
use crate::support::error::{Failure, Verb};
use crate::support::files::NamedFile;
use crate::support::language::Language;
use crate::support::os::{Keys, Takeover};
use crate::support::output::Output;
use crate::support::terminal::Stream;
use crate::support::text::{wrap, wrap_list};
use std::io::{BufRead, IsTerminal, Read, self};
use std::time::Instant;
use super::battleship::game::{Phase, Volley};
use super::battleship::placing::{Placing, Way};
use super::battleship::rules::Opponent;
use super::menu::Page;
use super::messages;
use super::mines::minefield::{Fairness, Status};
use super::moves::Move;
use super::session::View;
use super::timed_session::{QUIET, Table};
use super::typed::{Typed, self};

/// Of a longer line, nothing more is kept. A whole salvo fits.
const LONGEST_LINE: usize = 1024;

struct Console<'a> {
    table: Table,
    output: &'a Output,
    language: Language,
    coloured: bool,
    start: Instant,
    /// Whether the output is a terminal, where screens replace one another.
    is_screen: bool,
    is_keyboard: bool,
    takes_escapes: bool,
    /// A duel is played on the alternate screen, so that no fleet stays in the scrollback.
    hidden: Option<Takeover>,
    /// The shots of the latest move. A pipe is told each only once.
    fired: Option<Volley>,
}

pub fn run(
    table: Table,
    mut log: Option<NamedFile>,
    coloured: bool,
    output: &Output,
) -> Result<(), Failure> {
    let (is_screen, is_keyboard) = (Stream::Stdout.is_terminal(), io::stdin().is_terminal());
    let (language, start) = (table.language, Instant::now());
    let mut console = Console {
        table,
        output,
        language,
        coloured,
        start,
        is_screen,
        is_keyboard,
        takes_escapes: Stream::Stdout.takes_escapes(),
        hidden: None,
        fired: None,
    };
    let mut is_first = true;
    loop {
        console.hide_a_duel()?;
        output.write(console.picture(is_first))?;
        let goes_on = console.next_move();
        output.flush()?;
        if !goes_on? {
            return Ok(());
        }
        console.table.write_log(&mut log)?;
        is_first = false;
    }
}

fn say(text: &str) -> String {
    text.lines().map(wrap).collect()
}

impl Console<'_> {
    fn hide_a_duel(&mut self) -> Result<(), Failure> {
        let session = &self.table.session;
        let is_duel = session.variant().is_some_and(|variant| variant.opponent == Opponent::Person);
        if !is_duel || session.view().is_over() {
            self.hidden = None;
        } else if self.hidden.is_none() && self.takes_escapes {
            self.hidden = Takeover::new(Keys::ByLines);
            self.output.write(self.new_screen())?;
        }
        Ok(())
    }

    fn new_screen(&self) -> &'static str {
        if self.takes_escapes { "\x1b[H\x1b[2J" } else { "\n" }
    }

    /// All that comes before the prompt.
    fn picture(&self, is_first: bool) -> String {
        let (view, language, new_screen) =
            (self.table.session.view(), self.language, self.new_screen());
        let mut text = match &view {
            View::Menu(Page::Top, _) if !is_first => "\n".to_owned(),
            View::Placing(player, placing) if placing.way().is_some() && !placing.is_ready() => {
                format!(
                    "{new_screen}{}{}",
                    say(&messages::placing_title(*player, placing, language)),
                    self.placing(placing)
                )
            }
            View::Mines(field) => {
                let is_playing = field.status() == Status::Playing;
                let notes = [
                    (field.fairness() == Fairness::Defeated).then(|| language.too_dense()),
                    is_playing.then(|| language.mines_left(field.mines_left())),
                ];
                let notes: String = notes.iter().flatten().map(|note| say(note)).collect();
                format!("{new_screen}{}{notes}", pictures::minefield(field, self.coloured))
            }
            // With no escape sequences, all that can be done is to scroll the fleet away.
            View::HandOver(_, news) if self.is_screen && self.hidden.is_none() => {
                "\n".repeat(100) + &self.news(news, Opponent::Person)
            }
            View::HandOver(_, news) => format!("{new_screen}{}", self.news(news, Opponent::Person)),
            View::Battle(sea) if sea.salvo.is_empty() => {
                format!(
                    "{new_screen}{}{}",
                    pictures::battle(sea, language, self.coloured),
                    self.news(sea.news, sea.opponent)
                )
            }
            _ => String::new(),
        };
        text.extend(messages::menu(&view, language).map(|menu| say(&messages::numbered(menu))));
        text.extend(messages::ending(&view, language).map(|ending| say(&ending)));
        if let Some(command) = self.table.command().filter(|_| view.is_over() && self.is_screen) {
            let score = messages::score(&view, self.table.time(self.start.elapsed()), language);
            text += &format!("{score}\n{}\n{command}\n", language.to_repeat());
        }
        text
    }

    fn placing(&self, placing: &Placing) -> String {
        let (language, grid) = (self.language, placing.grid());
        let hint = match (placing.faults(), placing.way()) {
            (Some(faults), _) => {
                return say(&language.not_the_fleet())
                    + &describe(&faults, grid, language, self.coloured);
            }
            (None, Some(Way::Cells)) => language.cell_hint(),
            (None, _) if placing.is_stuck() => language.no_room(),
            (None, _) => language.ship_hint(),
        };
        pictures::fleet(grid, self.coloured) + &say(&hint)
    }

    /// A screen replaces the last, so it repeats each side's latest turn.
    fn news(&self, latest: &[Volley], opponent: Opponent) -> String {
        let volleys = if self.is_screen { latest } else { self.fired.as_slice() };
        let told = volleys.iter().map(|volley| messages::volley(volley, opponent, self.language));
        told.map(|(who, shots)| wrap_list(&who, shots)).collect()
    }

    /// Asks until a move is accepted. False when the session or the input has ended.
    fn next_move(&mut self) -> Result<bool, Failure> {
        loop {
            let view = self.table.session.view();
            let is_hand_over = matches!(view, View::HandOver(..));
            let typed = match &view {
                View::Left => return Ok(false),
                View::Placing(_, placing) if placing.is_ready() => Ok(Move::Continue),
                View::Battle(sea) if sea.phase == Phase::ComputersTurn => Ok(Move::Continue),
                _ if view.is_over() => Ok(Move::Continue),
                _ => match self.ask(&view)? {
                    Some(typed) => typed,
                    None => return Ok(false),
                },
            };
            let is_top = matches!(view, View::Menu(Page::Top, _));
            let now = self.start.elapsed();
            match typed.and_then(|made| {
                self.table.play(&made, now).map_err(|why| messages::refusal(&why, self.language))
            }) {
                Ok(fired) => {
                    self.fired = fired;
                    return self
                        .output
                        .write(if is_hand_over { self.new_screen() } else { "" })
                        .map(|()| true);
                }
                Err(reason) => self.output.write(say(&reason))?,
            }
            // The first menu is shown again after every line.
            if is_top {
                return Ok(true);
            }
        }
    }

    /// A move or what to say instead, or `None` at the end of the input.
    fn ask(&self, view: &View<'_>) -> Result<Option<Result<Move, String>>, Failure> {
        let (language, asked) = (self.language, Instant::now());
        let seat = match view {
            View::HandOver(player, _) if self.is_keyboard => Some(player.number()),
            _ => None,
        };
        let prompt = seat
            .map_or_else(|| messages::prompt(view, language), |number| language.take_the_seat(number));
        let read = |line: String| match (
            typed::read(&line, view, self.is_keyboard, language)?,
            view,
            seat,
        ) {
            (Typed::Help, View::Battle(sea), _) => {
                let marks = if sea.opponent == Opponent::Person {
                    language.duel_marks()
                } else {
                    language.computer_marks()
                };
                Err(format!("{}\n{marks}", messages::help(view, language)))
            }
            (Typed::Help, ..) => Err(messages::help(view, language)),
            // A line that was typed ahead is read at once, and so is a key that is held down.
            (Typed::Move(Move::Continue), _, Some(number))
                if line.trim() != number.to_string() || asked.elapsed() < QUIET =>
            {
                Err(String::new())
            }
            (Typed::Move(Move::Continue), _, None) if self.is_screen && !line.trim().is_empty() => {
                Err(language.enter_alone())
            }
            (Typed::Move(made), ..) => Ok(made),
        };
        Ok(self.line(&prompt)?.map(|line| line.and_then(read)))
    }

    /// The next line or the reason why it is no text, or `None` at the end of the input.
    fn line(&self, prompt: &str) -> Result<Option<Result<String, String>>, Failure> {
        self.output.write(format!("{prompt} "))?;
        self.output.flush()?;
        let (mut input, mut bytes) = (io::stdin().lock(), Vec::new());
        let failure = |error: io::Error| Failure::io("<stdin>", Verb::Read, &error);
        (&mut input).take(LONGEST_LINE as u64).read_until(b'\n', &mut bytes).map_err(failure)?;
        let is_long = bytes.len() == LONGEST_LINE && !bytes.ends_with(b"\n");
        if is_long {
            input.skip_until(b'\n').map_err(failure)?;
        }
        // Only a terminal echoes the line break that was typed.
        if bytes.is_empty() || !self.is_screen || !self.is_keyboard {
            self.output.write("\n")?;
        }
        Ok((!bytes.is_empty()).then(|| match String::from_utf8(bytes) {
            _ if is_long => Err(self.language.too_long()),
            text => text.map_err(|_| self.language.not_text()),
        }))
    }
}
