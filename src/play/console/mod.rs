//! The line console: a picture, a question and a typed line, at a terminal or through pipes.

mod pictures;

use std::io::{self, BufRead, IsTerminal, Read};
use std::time::Instant;

use super::battleship::placing::{Placing, PlacingMethod};
use super::battleship::rules::Opponent;
use super::menu::Page;
use super::mines::minefield::Status;
use super::moves::{Move, MoveError};
use super::timed_session::{HAND_OVER_SILENCE, TimedSession};
use super::typed::{self, Typed};
use super::{messages, words};
use crate::board::describe::describe;
use crate::play::view::{Phase, TurnShots, View};
use crate::support::colour::stdout_supports_escapes;
use crate::support::create::NewFile;
use crate::support::error::{Error, FileAction};
use crate::support::language::Language;
use crate::support::os::{InputMode, TerminalGuard};
use crate::support::output::Output;
use crate::support::terminal::Stream;
use crate::support::wrap::{MAX_LINE_WIDTH, wrap};

/// A longer line is refused. A whole salvo fits in this.
const MAX_TYPED_BYTES: usize = 1024;

struct Console<'a> {
    timed: TimedSession,
    output: &'a Output,
    language: Language,
    coloured: bool,
    start: Instant,
    /// Whether the output is a terminal, where screens replace one another.
    is_screen: bool,
    is_keyboard: bool,
    supports_escapes: bool,
    /// A duel is played on the alternate screen, so that no fleet stays in the scrollback. Where
    /// there is none, this keeps what is typed while placing from being echoed.
    hidden: Option<TerminalGuard>,
    /// The shots of the latest move. Through a pipe, each shot is printed only once.
    fired: Option<TurnShots>,
}

pub fn run(
    timed: TimedSession,
    mut log: Option<NewFile>,
    coloured: bool,
    output: &Output,
) -> Result<(), Error> {
    let mut console = Console {
        language: timed.language,
        timed,
        output,
        coloured,
        start: Instant::now(),
        is_screen: Stream::Stdout.is_terminal(),
        is_keyboard: io::stdin().is_terminal(),
        supports_escapes: stdout_supports_escapes(),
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
        console.timed.write_log(&mut log)?;
        is_first = false;
    }
}

/// What has come after a prompt.
enum Reply {
    Move(Move),
    /// The line is not a move. This is the answer to it: the help, or why it cannot be used.
    Refusal(String),
    /// The game has been stopped and continued, so its screen is empty.
    Redraw,
    EndOfInput,
}

impl Console<'_> {
    fn hide_a_duel(&mut self) -> Result<(), Error> {
        let session = &self.timed.session;
        let is_duel =
            session.game_rules().is_some_and(|game_rules| game_rules.opponent == Opponent::Person);
        if self.is_placing_unseen() {
            self.hidden = self.hidden.take().or_else(|| TerminalGuard::new(InputMode::UnseenLines));
        } else if !is_duel || session.view().is_over() || !self.supports_escapes {
            self.hidden = None;
        } else if self.hidden.is_none() {
            self.hidden = TerminalGuard::new(InputMode::Lines);
            self.output.write(self.new_screen())?;
        }
        Ok(())
    }

    /// Whether a player of a duel is placing ships on a screen that cannot be cleared. Nothing that
    /// names a cell may then be shown.
    fn is_placing_unseen(&self) -> bool {
        let session = &self.timed.session;
        session.settings.rules.cannot_clear
            && matches!(session.view(), View::Placing(Some(_), placing) if placing.method().is_some())
    }

    fn new_screen(&self) -> &'static str {
        if self.supports_escapes { "\x1b[H\x1b[2J" } else { "\n" }
    }

    /// Without the alternate screen, all that can be done is to scroll a fleet out of sight.
    fn screen_that_hides(&self) -> String {
        if self.is_screen && self.hidden.is_none() {
            "\n".repeat(100)
        } else {
            self.new_screen().to_owned()
        }
    }

    /// Everything that is printed before the prompt.
    fn picture(&self, is_first: bool) -> String {
        let view = self.timed.session.view();
        let language = self.language;
        let new_screen = self.new_screen();
        let mut text = match &view {
            View::Menu(Page::Top, _) if !is_first => "\n".to_owned(),
            View::Placing(Some(_), placing)
                if placing.method().is_none() && self.timed.session.settings.rules.cannot_clear =>
            {
                wrap(&words::cannot_clear(language))
            }
            View::Placing(player, placing) if placing.method().is_some() && !placing.is_ready() => {
                format!(
                    "{new_screen}{}{}",
                    wrap(&messages::placing_title(*player, placing, language)),
                    self.placing(&view, placing)
                )
            }
            View::Mines(field) => {
                let is_playing = field.status() == Status::Playing;
                let mines_left =
                    is_playing.then(|| words::mines_left(field.mines_left(), language));
                let notes = [messages::note(&view, language), mines_left];
                let notes: String = notes.iter().flatten().map(|note| wrap(note)).collect();
                format!("{new_screen}{}{notes}", pictures::minefield(field, self.coloured))
            }
            View::HandOver(next, latest_turns, chart) => {
                let shots = chart
                    .filter(|_| self.is_screen)
                    .map(|chart| pictures::shots(next.other(), chart, language, self.coloured));
                self.screen_that_hides()
                    + &shots.unwrap_or_default()
                    + &self.latest_turns(latest_turns, Opponent::Person)
            }
            View::Battle(battle) if battle.salvo.is_empty() => {
                // On a shared screen, no hand-over has hidden the fleet that was placed last.
                let is_first_shot = battle.latest_turns.is_empty();
                let must_hide = battle.is_on_shared_screen && is_first_shot;
                format!(
                    "{}{}{}",
                    if must_hide { self.screen_that_hides() } else { new_screen.to_owned() },
                    pictures::battle(battle, language, self.coloured),
                    self.latest_turns(battle.latest_turns, battle.opponent)
                )
            }
            _ => String::new(),
        };
        text.extend(messages::menu(&view, language).map(|menu| wrap(&messages::numbered(menu))));
        text.extend(messages::ending(&view, language).map(|ending| wrap(&ending)));
        if view.is_over() && self.is_screen {
            text.extend(self.timed.summary(self.start.elapsed()));
        }
        text
    }

    fn placing(&self, view: &View<'_>, placing: &Placing) -> String {
        let language = self.language;
        let grid = placing.grid();
        let hint = match (placing.faults(), placing.method()) {
            (Some(_), _) if self.is_placing_unseen() => words::not_the_unseen_fleet(language),
            (Some(faults), _) => {
                return wrap(&words::not_the_fleet(language))
                    + &describe(&faults, grid, language, self.coloured);
            }
            (None, Some(PlacingMethod::Cells)) => words::cell_hint(language),
            (None, _) => {
                messages::note(view, language).unwrap_or_else(|| words::ship_hint(language))
            }
        };
        let picture = (!self.is_placing_unseen()).then(|| pictures::fleet(grid, self.coloured));
        picture.unwrap_or_default() + &wrap(&hint)
    }

    /// At a terminal each screen replaces the one before, so the latest turn of both sides is
    /// printed again.
    fn latest_turns(&self, latest: &[TurnShots], opponent: Opponent) -> String {
        let turns = if self.is_screen { latest } else { self.fired.as_slice() };
        messages::turns(turns, opponent, MAX_LINE_WIDTH, self.language)
    }

    /// Asks until a move is accepted. Returns false when the session or the input has ended.
    fn next_move(&mut self) -> Result<bool, Error> {
        loop {
            let view = self.timed.session.view();
            let is_hand_over = matches!(view, View::HandOver(..));
            let reply = match &view {
                View::Left => Reply::EndOfInput,
                View::Placing(_, placing) if placing.is_ready() => Reply::Move(Move::Continue),
                View::Battle(battle) if battle.phase == Phase::ComputersTurn => {
                    Reply::Move(Move::Continue)
                }
                _ if view.is_over() => Reply::Move(Move::Continue),
                _ => self.ask(&view)?,
            };
            let is_top = matches!(view, View::Menu(Page::Top, _));
            let refusal = match reply {
                Reply::EndOfInput => return Ok(false),
                Reply::Redraw => return Ok(true),
                Reply::Refusal(reason) => reason,
                Reply::Move(action) => match self.timed.play(&action, self.start.elapsed()) {
                    Ok(fired) => {
                        self.fired = fired;
                        self.output.write(if is_hand_over { self.new_screen() } else { "" })?;
                        return Ok(true);
                    }
                    Err(MoveError::PlacementError(_) | MoveError::Unoccupied(_))
                        if self.is_placing_unseen() =>
                    {
                        words::not_there(self.language)
                    }
                    Err(why) => messages::refusal(&why, self.language),
                },
            };
            self.output.write(wrap(&refusal))?;
            // The first menu is shown again after every line.
            if is_top {
                return Ok(true);
            }
        }
    }

    fn ask(&self, view: &View<'_>) -> Result<Reply, Error> {
        let language = self.language;
        let asked = Instant::now();
        let seat = match view {
            View::HandOver(player, ..) if self.is_keyboard => Some(player.number()),
            _ => None,
        };
        let prompt = seat.map_or_else(
            || messages::prompt(view, language),
            |number| words::take_the_seat(number, language),
        );
        self.read_line(&prompt, |line| {
            match (typed::read(line, view, language), view, seat) {
                (Err(_), ..) if self.is_placing_unseen() => {
                    Reply::Refusal(messages::help(view, language))
                }
                (Err(reason), ..) => Reply::Refusal(reason),
                (Ok(Typed::Help), View::Battle(battle), _) => {
                    let marks = words::marks(battle.opponent.miss_mark(), language);
                    Reply::Refusal(format!("{}\n{marks}", messages::help(view, language)))
                }
                (Ok(Typed::Help), ..) => Reply::Refusal(messages::help(view, language)),
                // A line that arrives at once was typed ahead, or comes from a key that is held down.
                // It must not show the next fleet.
                (Ok(Typed::Move(Move::Continue)), _, Some(number))
                    if line.trim() != number.to_string() || asked.elapsed() < HAND_OVER_SILENCE =>
                {
                    Reply::Refusal(String::new())
                }
                (Ok(Typed::Move(action)), ..) => Reply::Move(action),
            }
        })
    }

    /// Shows the prompt, and gives the line to `understand` if it is text.
    fn read_line(
        &self,
        prompt: &str,
        understand: impl FnOnce(&str) -> Reply,
    ) -> Result<Reply, Error> {
        self.output.write(format!("{prompt} "))?;
        self.output.flush()?;
        if self.is_keyboard && self.hidden.as_ref().is_some_and(TerminalGuard::wakes_before_a_line)
        {
            return Ok(Reply::Redraw);
        }
        let mut input = io::stdin().lock();
        let mut bytes = Vec::new();
        let error = |error: io::Error| Error::io("<stdin>", FileAction::Read, &error);
        (&mut input).take(MAX_TYPED_BYTES as u64).read_until(b'\n', &mut bytes).map_err(error)?;
        let is_long = bytes.len() == MAX_TYPED_BYTES && !bytes.ends_with(b"\n");
        if is_long {
            input.skip_until(b'\n').map_err(error)?;
        }
        // Only a terminal echoes the line break that was typed.
        if bytes.is_empty() || !self.is_screen || !self.is_keyboard || self.is_placing_unseen() {
            self.output.write("\n")?;
        }
        Ok(match std::str::from_utf8(&bytes) {
            Ok("") => Reply::EndOfInput,
            _ if is_long => Reply::Refusal(words::too_long(self.language)),
            Ok(line) => understand(line),
            Err(_) => Reply::Refusal(words::not_text(self.language)),
        })
    }
}
