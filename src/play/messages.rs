//! What both faces say of a view: menus, prompts, help, refusals and how a game ended.

use super::battleship::battle::{Player, TURNS, Turns};
use super::battleship::chart::Answer;
use super::battleship::computer::{LEVELS, Level};
use super::battleship::game::{Phase, TurnShots};
use super::battleship::placing::{Placing, PlacingMethod};
use super::battleship::rules::{DEFAULT_SIDE, FleetFitError, MAX_BATTLE_SIDE, Opponent};
use super::menu::{Game, MenuItem, MenuSettings, Page};
use super::mines::minefield::{FieldSetup, NoGuess, Status};
use super::moves::MoveError;
use super::session::{Session, View};
use crate::board::placement::layout::PlacementError;
use crate::support::error_messages;
use crate::support::language::Language;
use crate::support::list::list;
use crate::testcases::generator::{FleetToPlace, GenerateError};
use std::time::Duration;

/// A menu's question, which may be empty, and its options.
pub fn menu(view: &View<'_>, language: Language) -> Option<(String, Vec<String>)> {
    match *view {
        View::Menu(page, settings) => {
            let question = match page {
                Page::Top => String::new(),
                Page::Presets => language.which_level(),
                Page::Opponents => language.who_plays(),
                Page::Size | Page::Mines { .. } | Page::Side | Page::Fleet => return None,
            };
            Some((
                question,
                settings.items(page).into_iter().map(|one| item(one, settings, language)).collect(),
            ))
        }
        View::Placing(player, placing) if placing.method().is_none() => {
            let ways = vec![language.ship_by_ship(), language.cell_by_cell(), language.at_random()];
            Some((placing_title(player, placing, language), ways))
        }
        _ => None,
    }
}

/// A menu as lines of text.
pub fn numbered((question, options): (String, Vec<String>)) -> String {
    let options = options.iter().zip(1..).map(|(option, number)| format!("{number}. {option}"));
    list(Some(question).filter(|question| !question.is_empty()).into_iter().chain(options), "\n")
}

fn item(
    item: MenuItem,
    MenuSettings { no_guess, rules, .. }: &MenuSettings,
    language: Language,
) -> String {
    match item {
        MenuItem::Minesweeper => language.minesweeper(),
        MenuItem::Battleship => language.battleship(),
        MenuItem::Exit => language.exit(),
        MenuItem::Start(Game::Mines(setup)) => field(setup, language),
        MenuItem::Start(Game::Battleship(Opponent::Person)) => language.two_people(),
        MenuItem::Start(Game::Battleship(Opponent::Computer)) => language.against_the_computer(),
        MenuItem::Custom => language.custom(),
        MenuItem::NoGuess if *no_guess => language.no_guess_on(),
        MenuItem::NoGuess => language.no_guess_off(),
        MenuItem::Level => language.level_is(&match rules.level {
            Level::Random => language.random_level(),
            Level::Hunt => language.hunt_level(),
            Level::Smart => language.smart_level(),
        }),
        MenuItem::Turns => language.turns_are(&match rules.turns {
            None => language.default_turns(),
            Some(Turns::Again) => language.again(),
            Some(Turns::Alternate) => language.alternate(),
            Some(Turns::Salvo) => language.salvo(),
        }),
        MenuItem::Side => language.side_is(rules.side),
        MenuItem::Fleet => language.fleet_is(
            &rules
                .fleet
                .as_ref()
                .map_or_else(|| language.default_fleet(), |fleet| list(fleet, " ")),
        ),
    }
}

fn field(setup: FieldSetup, language: Language) -> String {
    let name = match setup {
        FieldSetup::BEGINNER => language.beginner(),
        FieldSetup::INTERMEDIATE => language.intermediate(),
        FieldSetup::EXPERT => language.expert(),
        _ => language.custom(),
    };
    format!("{name} ({})", language.field(setup.size().0, setup.size().1, setup.mines()))
}

pub fn placing_title(player: Option<Player>, placing: &Placing, language: Language) -> String {
    let title = player.map_or_else(
        || language.place_your_fleet(),
        |player| language.player_places(player.number()),
    );
    format!("{title} {}", list(placing.fleet(), " "))
}

pub fn prompt(view: &View<'_>, language: Language) -> String {
    match *view {
        View::Menu(Page::Size, _) => language.size_prompt(),
        View::Menu(Page::Mines { rows, columns }, _) => {
            language.mine_count_prompt(rows * columns - 1)
        }
        View::Menu(Page::Side, _) => language.side_prompt(MAX_BATTLE_SIDE),
        View::Menu(Page::Fleet, _) => language.fleet_prompt(),
        View::Mines(_) => language.mines_prompt(),
        View::Placing(_, placing) if placing.method().is_some() => {
            match (placing.next_length(), placing.progress()) {
                (Some(length), (placed, all)) => language.ship_prompt(placed + 1, all, length),
                (None, (placed, all)) if placed < all => language.cell_prompt(placed + 1, all),
                (None, _) => language.mend_prompt(),
            }
        }
        View::HandOver(player, _) => language.hand_over(player.number()),
        View::Battle(ref battle) => match battle.phase {
            Phase::Aiming(due @ 2..) => language.salvo_prompt(battle.salvo.len() + 1, due),
            _ => language.shot_prompt(),
        },
        View::Menu(..) | View::Placing(..) | View::Abandoned | View::Left => language.option(),
    }
}

/// The rules of this stage, and what can be typed.
pub fn help(view: &View<'_>, language: Language) -> String {
    let rules = match *view {
        View::Menu(Page::Top, _) => return language.menu_help(),
        View::Menu(Page::Size, _) => language.size_rule(),
        View::Menu(Page::Mines { rows, columns }, _) => language.choose_from(rows * columns - 1),
        View::Menu(Page::Side, _) => language.choose_from(MAX_BATTLE_SIDE),
        View::Menu(Page::Fleet, _) => language.fleet_rule(),
        View::Mines(_) => language.mines_help(),
        View::Placing(_, placing) if placing.method() == Some(PlacingMethod::Cells) => {
            language.cell_help()
        }
        View::Placing(_, placing) if placing.method().is_some() => language.ship_help(),
        View::HandOver(..) => language.hand_over_help(),
        View::Battle(ref battle) => {
            let turns = match battle.turns {
                Turns::Again => language.turns_again(),
                Turns::Alternate => language.turns_alternate(),
                Turns::Salvo => language.turns_salvo(),
            };
            format!("{}\n{turns}", language.shot_help())
        }
        View::Menu(..) | View::Placing(..) | View::Abandoned | View::Left => {
            menu(view, language).map(numbered).unwrap_or_default()
        }
    };
    format!("{rules}\n{}", language.commands())
}

pub fn refusal(refusal: &MoveError, language: Language) -> String {
    match *refusal {
        MoveError::NotNow => language.not_now(),
        MoveError::OutOfRange(most) => language.choose_from(most),
        MoveError::BadSize => language.size_rule(),
        MoveError::FleetFitError(FleetFitError { ref fleet, side, why }) => {
            let mut text = error_messages::unfit(
                &GenerateError::Fleet { load: FleetToPlace::Sizes(fleet.clone()), side, why },
                language,
            ) + ".";
            text[..1].make_ascii_uppercase();
            text
        }
        MoveError::OffBoard(last) => language.off_board(last),
        MoveError::Flagged(cell) => language.flagged(cell),
        MoveError::AlreadyOpen(cell) => language.already_open(cell),
        MoveError::Flags { cell, set, needed } => language.wrong_flags(cell, set, needed),
        MoveError::PlacementError(PlacementError::OffBoard) => language.sticks_out(),
        MoveError::PlacementError(PlacementError::Overlaps(cell)) => language.occupied(cell),
        MoveError::PlacementError(PlacementError::Touches(cell)) => language.would_touch(cell),
        MoveError::Length { typed, due } => language.other_length(typed, due),
        MoveError::Unoccupied(cell) => language.unoccupied(cell),
        MoveError::NothingToUndo => language.nothing_to_undo(),
        MoveError::NoRoom => language.rest_do_not_fit(),
        MoveError::AlreadyShot(cell) => language.already_shot(cell),
        MoveError::AlreadyAimed(cell) => language.already_aimed(cell),
        MoveError::TooManyShots { left: 1 } => language.one_shot_left(),
        MoveError::TooManyShots { left } => language.too_many_shots(left),
    }
}

/// Who shot, and each shot with its answer.
pub fn turn_shots(
    (player, shots): &TurnShots,
    opponent: Opponent,
    language: Language,
) -> (String, Vec<String>) {
    let who = match (opponent, player) {
        (Opponent::Person, _) => language.player(player.number()),
        (Opponent::Computer, Player::First) => language.you(),
        (Opponent::Computer, Player::Second) => language.computer(),
    };
    let told = shots.iter().map(|&(cell, answer)| match answer {
        Answer::Miss => language.miss(cell),
        Answer::Hit => language.hit(cell),
        Answer::Sunk => language.sunk(cell),
    });
    (format!("{who}: "), told.collect())
}

/// How the game has ended, if it has.
pub fn ending(view: &View<'_>, language: Language) -> Option<String> {
    Some(match view {
        View::Mines(field) => match field.status() {
            Status::Playing => return None,
            Status::Won => language.field_cleared(),
            Status::Lost(cell) => language.mine_opened(cell),
            Status::GivenUp => language.given_up(),
        },
        View::Battle(battle) => match battle.phase {
            Phase::Aiming(_) | Phase::ComputersTurn => return None,
            Phase::Won(winner) if battle.opponent == Opponent::Person => {
                language.player_wins(winner.number())
            }
            Phase::Won(Player::First) => language.you_win(),
            Phase::Won(Player::Second) => language.computer_wins(),
            Phase::GivenUp => language.given_up(),
        },
        View::Abandoned => language.given_up(),
        View::Menu(..) | View::Placing(..) | View::HandOver(..) | View::Left => return None,
    })
}

pub fn clock(time: Duration) -> String {
    format!("{}:{:02}", time.as_secs() / 60, time.as_secs() % 60)
}

/// The time and, in a battle, the viewer's shots.
pub fn score(view: &View<'_>, time: Duration, language: Language) -> String {
    let time = language.time_taken(&clock(time));
    match view {
        View::Battle(battle) => {
            format!("{}   {time}", language.shots_fired(battle.outgoing.shots()))
        }
        _ => time,
    }
}

/// The command that plays the present game again. `board` is the options that gave its board.
pub fn command(session: &Session, board: &str) -> Option<String> {
    let unless = |is_usual: bool, option: String| if is_usual { String::new() } else { option };
    let game = match (session.view(), session.game_rules()) {
        (View::Mines(field), _) => {
            let (setup, (rows, columns)) = (field.setup(), field.setup().size());
            let size = unless(
                setup == FieldSetup::BEGINNER,
                format!(" --size {rows}x{columns} --mines {}", setup.mines()),
            );
            format!(
                "mines{size}{}",
                unless(field.no_guess_state() == NoGuess::Off, " --no-guess".into())
            )
        }
        (_, game_rules) => {
            let (game_rules, opponent) = (game_rules?, game_rules?.opponent);
            let is_duel = opponent == Opponent::Person;
            [
                if is_duel { "duel" } else { "computer" }.to_owned(),
                unless(game_rules.side() == DEFAULT_SIDE, format!(" --side {}", game_rules.side())),
                unless(
                    game_rules.fleet == opponent.default_fleet(),
                    format!(" --fleet {}", list(&game_rules.fleet, ",")),
                ),
                unless(
                    game_rules.turns == opponent.default_turns(),
                    format!(" --turns {}", TURNS[game_rules.turns as usize].0),
                ),
                unless(
                    is_duel || game_rules.level == Level::Smart,
                    format!(" --level {}", LEVELS[game_rules.level as usize].0),
                ),
                unless(game_rules.board.is_none(), board.to_owned()),
            ]
            .concat()
        }
    };
    Some(format!("flota play {game} --seed {}", session.seed))
}
