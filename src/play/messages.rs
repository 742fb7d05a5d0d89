//! The texts that the console and the full screen share: menus, prompts, help, notes, the latest
//! shots and the end of a game.

use std::time::Duration;

use super::battleship::battle::{Player, TURNS, Turns};
use super::battleship::chart::Answer;
use super::battleship::computer::{LEVELS, Level};
use super::battleship::placing::{Placing, PlacingMethod};
use super::battleship::rules::{DEFAULT_SIDE, MAX_BATTLE_SIDE, Opponent};
use super::menu::{Game, MenuItem, MenuSettings, Page};
use super::mines::minefield::{FieldSetup, NoGuess, Status};
use super::moves::MoveError;
use super::session::Session;
use super::words;
use crate::board::placement::layout::PlacementError;
use crate::inputs::options::FLEET;
use crate::play::battleship::battle::Shot;
use crate::play::options::{LEVEL, MINES, NO_GUESS, SHARED_SCREEN, SIDE, SIZE, TURN_RULE};
use crate::play::view::{BattleView, Phase, TurnShots, View};
use crate::support::language::{Language, out_of};
use crate::support::options::arguments::CliOption;
use crate::support::options::numbers::SEED;
use crate::support::text::list;
use crate::support::wrap::wrap_list;

/// A menu's question, which may be empty, and its options.
pub fn menu(view: &View<'_>, language: Language) -> Option<(String, Vec<String>)> {
    match *view {
        View::Menu(page, settings) => {
            let question = match page {
                Page::Top => String::new(),
                Page::Presets => words::which_level(language),
                Page::Opponents => words::who_plays(language),
                Page::Size | Page::Mines { .. } | Page::Side | Page::Fleet => return None,
            };
            Some((
                question,
                settings.items(page).into_iter().map(|one| item(one, settings, language)).collect(),
            ))
        }
        View::Placing(player, placing) if placing.method().is_none() => {
            let ways = vec![
                words::ship_by_ship(language),
                words::cell_by_cell(language),
                words::at_random(language),
            ];
            Some((placing_title(player, placing, language), ways))
        }
        _ => None,
    }
}

/// Writes a menu as numbered lines.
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
        MenuItem::Minesweeper => words::minesweeper(language),
        MenuItem::Battleship => words::battleship(language),
        MenuItem::Exit => words::exit(language),
        MenuItem::Start(Game::Mines(setup)) => field(setup, language),
        MenuItem::Start(Game::Battleship(Opponent::Person)) => words::two_people(language),
        MenuItem::Start(Game::Battleship(Opponent::Computer)) => {
            words::against_the_computer(language)
        }
        MenuItem::Custom => words::custom(language),
        MenuItem::NoGuess if *no_guess => words::no_guess_on(language),
        MenuItem::NoGuess => words::no_guess_off(language),
        MenuItem::Level => words::level_is(
            &match rules.level {
                Level::Random => words::random_level(language),
                Level::Hunt => words::hunt_level(language),
                Level::Smart => words::smart_level(language),
            },
            language,
        ),
        MenuItem::Turns => words::turns_are(
            &match rules.turns {
                None => words::default_turns(language),
                Some(Turns::Again) => words::again(language),
                Some(Turns::Alternate) => words::alternate(language),
                Some(Turns::Salvo) => words::salvo(language),
            },
            language,
        ),
        MenuItem::SharedScreen if rules.shared_screen => words::shared_screen_on(language),
        MenuItem::SharedScreen => words::shared_screen_off(language),
        MenuItem::Side => words::side_is(rules.side, language),
        MenuItem::Fleet => words::fleet_is(
            &rules
                .fleet
                .as_ref()
                .map_or_else(|| words::default_fleet(language), |fleet| list(fleet, " ")),
            language,
        ),
    }
}

fn field(setup: FieldSetup, language: Language) -> String {
    let name = match setup {
        FieldSetup::BEGINNER => words::beginner(language),
        FieldSetup::INTERMEDIATE => words::intermediate(language),
        FieldSetup::EXPERT => words::expert(language),
        _ => words::custom(language),
    };
    format!("{name} ({})", words::field(setup.size().0, setup.size().1, setup.mines(), language))
}

pub fn placing_title(player: Option<Player>, placing: &Placing, language: Language) -> String {
    let title = player.map_or_else(
        || words::place_your_fleet(language),
        |player| words::player_places(player.number(), language),
    );
    format!("{title} {}", list(placing.fleet(), " "))
}

/// The title of the board at which `shooter` shoots.
pub fn board_title(battle: &BattleView<'_>, shooter: Player, language: Language) -> String {
    match battle.opponent {
        _ if battle.is_on_shared_screen => words::players_shots(shooter.number(), language),
        _ if shooter == battle.viewer => words::your_shots(language),
        Opponent::Person => words::players_fleet(battle.viewer.number(), language),
        Opponent::Computer => words::your_fleet(language),
    }
}

pub fn prompt(view: &View<'_>, language: Language) -> String {
    match *view {
        View::Menu(Page::Size, _) => words::size_prompt(language),
        View::Menu(Page::Mines { rows, columns }, _) => {
            words::mine_count_prompt(rows * columns - 1, language)
        }
        View::Menu(Page::Side, _) => words::side_prompt(MAX_BATTLE_SIDE, language),
        View::Menu(Page::Fleet, _) => words::fleet_prompt(language),
        View::Mines(_) => words::mines_prompt(language),
        View::Placing(_, placing) if placing.method().is_some() => {
            match (placing.next_length(), placing.progress()) {
                (Some(length), (placed, all)) => {
                    words::ship_prompt(&out_of(placed + 1, all, language), length, language)
                }
                (None, (placed, all)) if placed < all => {
                    words::cell_prompt(&out_of(placed + 1, all, language), language)
                }
                (None, _) => words::remove_cell_prompt(language),
            }
        }
        View::HandOver(player, ..) => words::hand_over(player.number(), language),
        View::Battle(ref battle) => {
            let prompt = match battle.phase {
                Phase::Aiming(due @ 2..) => {
                    words::salvo_prompt(&out_of(battle.salvo.len() + 1, due, language), language)
                }
                _ => words::shot_prompt(language),
            };
            if battle.is_on_shared_screen {
                format!("{}. {prompt}", words::player(battle.viewer.number(), language))
            } else {
                prompt
            }
        }
        View::Menu(..) | View::Placing(..) | View::Abandoned | View::Left => {
            words::option(language)
        }
    }
}

/// The rules of this stage, and what can be typed.
pub fn help(view: &View<'_>, language: Language) -> String {
    let rules = match *view {
        View::Menu(Page::Top, _) => return words::menu_help(language),
        View::Menu(Page::Size, _) => words::size_rule(language),
        View::Menu(Page::Mines { rows, columns }, _) => {
            words::choose_from(rows * columns - 1, language)
        }
        View::Menu(Page::Side, _) => words::choose_from(MAX_BATTLE_SIDE, language),
        View::Menu(Page::Fleet, _) => words::fleet_rule(language),
        View::Mines(_) => words::mines_help(language),
        View::Placing(_, placing) if placing.method() == Some(PlacingMethod::Cells) => {
            words::cell_help(language)
        }
        View::Placing(_, placing) if placing.method().is_some() => words::ship_help(language),
        View::HandOver(..) => words::hand_over_help(language),
        View::Battle(ref battle) => {
            let turns = match battle.turns {
                Turns::Again => words::turns_again(language),
                Turns::Alternate => words::turns_alternate(language),
                Turns::Salvo => words::turns_salvo(language),
            };
            format!("{}\n{turns}", words::shot_help(language))
        }
        View::Menu(..) | View::Placing(..) | View::Abandoned | View::Left => {
            menu(view, language).map(numbered).unwrap_or_default()
        }
    };
    format!("{rules}\n{}", words::commands(language))
}

pub fn refusal(refusal: &MoveError, language: Language) -> String {
    match *refusal {
        MoveError::NotNow => words::not_now(language),
        MoveError::OutOfRange(most) => words::choose_from(most, language),
        MoveError::BadSize => words::size_rule(language),
        MoveError::FleetFitError(ref error) => {
            let mut text = error.message(language) + ".";
            text[..1].make_ascii_uppercase();
            text
        }
        MoveError::OffBoard(last) => words::off_board(last, language),
        MoveError::Flagged(cell) => words::flagged(cell, language),
        MoveError::AlreadyOpen(cell) => words::already_open(cell, language),
        MoveError::Flags { cell, set, needed } => {
            words::wrong_flags(cell, &out_of(set, needed, language), language)
        }
        MoveError::PlacementError(PlacementError::OffBoard) => words::sticks_out(language),
        MoveError::PlacementError(PlacementError::Overlaps(cell)) => {
            words::occupied(cell, language)
        }
        MoveError::PlacementError(PlacementError::Touches(cell)) => {
            words::would_touch(cell, language)
        }
        MoveError::Length { typed, due } => words::other_length(typed, due, language),
        MoveError::Unoccupied(cell) => words::unoccupied(cell, language),
        MoveError::NothingToUndo => words::nothing_to_undo(language),
        MoveError::NoRoom => words::rest_do_not_fit(language),
        MoveError::AlreadyShot(cell) => words::already_shot(cell, language),
        MoveError::AlreadyAimed(cell) => words::already_aimed(cell, language),
        MoveError::TooManyShots { left: 1 } => words::one_shot_left(language),
        MoveError::TooManyShots { left } => words::too_many_shots(left, language),
    }
}

/// What the player should know about the current board, if anything.
pub fn note(view: &View<'_>, language: Language) -> Option<String> {
    match view {
        View::Mines(field) if field.no_guess_state() == NoGuess::TooDense => {
            Some(words::too_dense(language))
        }
        View::Placing(_, placing) if placing.is_stuck() => Some(words::no_room(language)),
        _ => None,
    }
}

/// A line for each turn, with who shot and the answer to each shot, wrapped to this width.
pub fn turns(turns: &[TurnShots], opponent: Opponent, width: usize, language: Language) -> String {
    let describe_shot = |&(cell, answer): &Shot| match answer {
        Answer::Miss => words::miss(cell, language),
        Answer::Hit => words::hit(cell, language),
        Answer::Sunk => words::sunk(cell, language),
    };
    let mut text = String::new();
    for (player, shots) in turns {
        let who = match (opponent, player) {
            (Opponent::Person, _) => words::player(player.number(), language),
            (Opponent::Computer, Player::First) => words::you(language),
            (Opponent::Computer, Player::Second) => words::computer(language),
        };
        text += &wrap_list(&format!("{who}: "), shots.iter().map(describe_shot), width);
    }
    text
}

/// How the game has ended, if it has.
pub fn ending(view: &View<'_>, language: Language) -> Option<String> {
    Some(match view {
        View::Mines(field) => match field.status() {
            Status::Playing => return None,
            Status::Won => words::field_cleared(language),
            Status::Lost(cell) => words::mine_opened(cell, language),
            Status::GivenUp => words::given_up(language),
        },
        View::Battle(battle) => match battle.phase {
            Phase::Aiming(_) | Phase::ComputersTurn => return None,
            Phase::Won(winner) if battle.opponent == Opponent::Person => {
                words::player_wins(winner.number(), language)
            }
            Phase::Won(Player::First) => words::you_win(language),
            Phase::Won(Player::Second) => words::computer_wins(language),
            Phase::GivenUp => words::given_up(language),
        },
        View::Abandoned => words::given_up(language),
        View::Menu(..) | View::Placing(..) | View::HandOver(..) | View::Left => return None,
    })
}

pub fn clock(time: Duration) -> String {
    format!("{}:{:02}", time.as_secs() / 60, time.as_secs() % 60)
}

/// The time and, in a battle, the viewer's shots.
pub fn score(view: &View<'_>, time: Duration, language: Language) -> String {
    let time = words::time_taken(&clock(time), language);
    match view {
        View::Battle(battle) => {
            format!("{}   {time}", words::shots_fired(battle.outgoing.shots(), language))
        }
        _ => time,
    }
}

/// The command that plays the current game again. `board` is the options that gave its board.
pub fn command(session: &Session, board: &str) -> Option<String> {
    let mut options = String::new();
    let mut add =
        |option: CliOption, value: &str| options += format!(" {} {value}", option.name).trim_end();
    let game = if let View::Mines(field) = session.view() {
        let setup = field.setup();
        if setup != FieldSetup::BEGINNER {
            let (rows, columns) = setup.size();
            add(SIZE, &format!("{rows}x{columns}"));
            add(MINES, &setup.mines().to_string());
        }
        if field.no_guess_state() != NoGuess::Off {
            add(NO_GUESS, "");
        }
        "mines"
    } else {
        let rules = session.game_rules()?;
        let is_duel = rules.opponent == Opponent::Person;
        if rules.side() != DEFAULT_SIDE {
            add(SIDE, &rules.side().to_string());
        }
        if rules.fleet != rules.opponent.default_fleet() {
            add(FLEET, &list(&rules.fleet, ","));
        }
        if rules.turns != rules.opponent.default_turns() {
            add(TURN_RULE, TURNS[rules.turns as usize].0);
        }
        if !is_duel && rules.level != Level::Smart {
            add(LEVEL, LEVELS[rules.level as usize].0);
        }
        if rules.shared_screen {
            add(SHARED_SCREEN, "");
        }
        if rules.board.is_some() {
            options += board;
        }
        if is_duel { "duel" } else { "computer" }
    };
    Some(format!("flota play {game}{options} {} {}", SEED.name, session.seed))
}
