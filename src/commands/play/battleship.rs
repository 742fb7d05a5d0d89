//! Battleship at the console, between two people or against the computer.

use super::console::{Console, Leave};
use super::deploy::deploy;
use super::screens::{self, View};
use super::typed;
use crate::failure::Failure;
use crate::games::battle::{Battle, Player, Shot, Turns};
use crate::games::chart::Answer;
use crate::games::gunner::aim;
use crate::games::variant::{Opponent, Variant};
use crate::random::Random;
use crate::rules::cell::Cell;
use crate::rules::grid::Grid;
use crate::show::text::list;
use crate::system::files::NamedFile;

pub fn play(
    variant: &Variant,
    console: &mut Console<'_>,
    random: &mut Random,
    log: &mut Option<NamedFile>,
) -> Result<(), Leave> {
    // Separate streams, so that how one fleet is placed changes nothing else.
    let [mut first, mut second, random] = [(); 3].map(|()| random.fork());
    let mut session = Session { variant, console, log, random, news: Vec::new() };
    let ended = session.game(&mut first, &mut second);
    if let (Err(Leave::Quit), Opponent::Person) = (&ended, variant.opponent) {
        session.console.wipe()?;
    }
    ended
}

struct Session<'a, 'b> {
    variant: &'a Variant,
    console: &'a mut Console<'b>,
    log: &'a mut Option<NamedFile>,
    random: Random,
    /// The shots to tell under the next picture, by turn.
    news: Vec<(Player, Vec<Shot>)>,
}

impl Session<'_, '_> {
    fn game(&mut self, first: &mut Random, second: &mut Random) -> Result<(), Leave> {
        let fleets = self.fleets(first, second)?;
        let mut battle = Battle::new(fleets, &self.variant.fleet, self.variant.turns);
        let ended = self.fight(&mut battle);
        if let (Err(Leave::Quit), Opponent::Computer) = (&ended, self.variant.opponent) {
            self.draw(&battle, View::Revealed)?;
        }
        ended
    }

    fn fleets(&mut self, first: &mut Random, second: &mut Random) -> Result<[Grid; 2], Leave> {
        let (language, variant) = (self.console.language, self.variant);
        if variant.opponent == Opponent::Computer {
            let placed = || deploy(&language.place_your_fleet(), variant, self.console, first);
            return Ok([
                variant.board.clone().map_or_else(placed, Ok)?,
                variant.random_fleet(second),
            ]);
        }
        let mut place = |player: Player, random: &mut Random| -> Result<Grid, Leave> {
            let fleet =
                deploy(&language.player_places(player.number()), variant, self.console, random)?;
            self.hand_over(player.other()).map(|()| fleet)
        };
        Ok([place(Player::First, first)?, place(Player::Second, second)?])
    }

    fn fight(&mut self, battle: &mut Battle) -> Result<(), Leave> {
        let is_duel = self.variant.opponent == Opponent::Person;
        let view = |player: Player| if is_duel { View::Duel(player) } else { View::Computer };
        loop {
            let player = battle.player();
            self.draw(battle, view(player))?;
            let cells = match (self.variant.opponent, player) {
                (Opponent::Computer, Player::Second) => aim(
                    self.variant.level,
                    battle.chart(player),
                    battle.shots_due(),
                    &mut self.random,
                ),
                _ => self.ask_shots(battle)?,
            };
            self.record(player, battle.fire(&cells))?;
            if let Some(winner) = battle.winner() {
                self.draw(battle, if is_duel { view(winner) } else { View::Revealed })?;
                let language = self.console.language;
                return self.console.say(&match winner {
                    _ if is_duel => language.player_wins(winner.number()),
                    Player::First => language.you_win(),
                    Player::Second => language.computer_wins(),
                });
            }
            if is_duel && battle.player() != player {
                self.hand_over(battle.player())?;
            }
        }
    }

    fn ask_shots(&mut self, battle: &Battle) -> Result<Vec<Cell>, Leave> {
        let (language, side) = (self.console.language, self.variant.side());
        let (due, chart) = (battle.shots_due(), battle.chart(battle.player()));
        let marks = match self.variant.opponent {
            Opponent::Person => language.duel_marks(),
            Opponent::Computer => language.computer_marks(),
        };
        let turns = match self.variant.turns {
            Turns::Again => language.turns_again(),
            Turns::Alternate => language.turns_alternate(),
            Turns::Salvo => language.turns_salvo(),
        };
        let help = list([language.shot_help(), turns, marks], "\n");
        let mut salvo = Vec::new();
        while salvo.len() < due {
            let prompt = if due == 1 {
                language.shot_prompt()
            } else {
                language.salvo_prompt(salvo.len() + 1, due)
            };
            salvo = self.console.ask(&prompt, &help, |text| {
                let mut longer = salvo.clone();
                for cell in typed::cells(text, due - salvo.len(), (side, side), language)? {
                    if chart.answer(cell).is_some() || longer.contains(&cell) {
                        return Err(language.already_shot(cell));
                    }
                    longer.push(cell);
                }
                Ok(longer)
            })?;
        }
        Ok(salvo)
    }

    fn record(&mut self, player: Player, shots: Vec<Shot>) -> Result<(), Failure> {
        if let Some(log) = self.log {
            for &(cell, answer) in &shots {
                let result = match answer {
                    Answer::Miss => "miss",
                    Answer::Hit => "hit",
                    Answer::Sunk => "sunk",
                };
                let number = player.number();
                log.write(format!(
                    "{{\"player\":{number},\"cell\":\"{cell}\",\"result\":\"{result}\"}}\n"
                ))?;
            }
            log.flush()?;
        }
        match self.news.last_mut() {
            Some((last, earlier)) if *last == player => earlier.extend(shots),
            _ => {
                self.news.retain(|&(earlier, _)| earlier != player);
                self.news.push((player, shots));
            }
        }
        Ok(())
    }

    /// A screen replaces the last, so it repeats each side's latest turn. A pipe is told once.
    fn tell_news(&mut self) -> Result<(), Leave> {
        let language = self.console.language;
        for (player, shots) in &self.news {
            let who = match (self.variant.opponent, player) {
                (Opponent::Person, _) => language.player(player.number()),
                (Opponent::Computer, Player::First) => language.you(),
                (Opponent::Computer, Player::Second) => language.computer(),
            };
            let told = shots.iter().map(|&(cell, answer)| match answer {
                Answer::Miss => language.miss(cell),
                Answer::Hit => language.hit(cell),
                Answer::Sunk => language.sunk(cell),
            });
            self.console.say(&format!("{who}: {}", list(told, ", ")))?;
        }
        if !self.console.is_screen {
            self.news.clear();
        }
        Ok(())
    }

    fn draw(&mut self, battle: &Battle, view: View) -> Result<(), Leave> {
        self.console.new_screen()?;
        self.console.show(&screens::battle(
            battle,
            view,
            self.console.language,
            self.console.coloured,
        ))?;
        self.tell_news()
    }

    fn hand_over(&mut self, player: Player) -> Result<(), Leave> {
        self.console.wipe()?;
        self.tell_news()?;
        let (language, is_screen) = (self.console.language, self.console.is_screen);
        // One shot too many, typed at this prompt, must not bring up the other's fleet.
        let is_ready = |text: &str| {
            if text.is_empty() || !is_screen { Ok(()) } else { Err(language.enter_alone()) }
        };
        self.console.ask(
            &language.hand_over(player.number()),
            &language.hand_over_help(),
            is_ready,
        )?;
        self.console.new_screen()
    }
}
