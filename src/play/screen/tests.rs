//! The full screen with no terminal: bytes in, and the whole buffer compared.

use std::ops::Range;

use crate::support::tests::sweep;
use std::time::Duration;

use super::canvas::Canvas;
use super::controller::Controller;
use super::events::{Event, KeyReader};
use crate::board::cell::Cell;
use crate::board::grid::Grid;
use crate::play::battleship::battle::Turns;
use crate::play::battleship::computer::Level;
use crate::play::battleship::rules::{BattleshipOptions, Opponent};
use crate::play::menu::{Game, MenuSettings};
use crate::play::mines::minefield::FieldSetup;
use crate::play::records::{GameResult, Records};
use crate::play::screen::canvas::{ClickTarget, Size};
use crate::play::screen::events::Key;
use crate::play::screen::style::{Abilities, Style};
use crate::play::session::Session;
use crate::play::timed_session::{HAND_OVER_SILENCE, TimedSession};
use crate::play::view::View;
use crate::support::language::{LANGUAGES, Language};
use crate::support::random::Random;
use crate::support::text::list;

const DUEL: Option<Game> = Some(Game::Battleship(Opponent::Person));
const COMPUTER: Option<Game> = Some(Game::Battleship(Opponent::Computer));

const LEFT: u8 = 0;
const MIDDLE: u8 = 1;
const RIGHT: u8 = 2;
const UP_KEY: &str = "\x1b[A";
const DOWN_KEY: &str = "\x1b[B";
const RIGHT_KEY: &str = "\x1b[C";

/// The lines of a text that are not empty, without the spaces that centre them.
fn trimmed(text: &str) -> String {
    list(text.lines().map(str::trim).filter(|line| !line.is_empty()), "\n")
}

struct Player {
    controller: Controller,
    decoder: KeyReader,
    size: Size,
    now: Duration,
}

fn rules(side: usize, fleet: &[u32]) -> BattleshipOptions {
    BattleshipOptions {
        side,
        fleet: Some(fleet.to_vec()),
        turns: None,
        level: Level::Smart,
        shared_screen: false,
        cannot_clear: false,
        board: None,
    }
}

fn mines(rows: usize, columns: usize, mines: usize) -> Option<Game> {
    FieldSetup::new((rows, columns), mines).map(Game::Mines)
}

impl Player {
    fn new(game: Option<Game>, rules: BattleshipOptions, (width, height): (usize, usize)) -> Self {
        let size = Size { width, height };
        let settings = MenuSettings { field: None, no_guess: false, rules };
        let timed = TimedSession::new(
            Session::new(settings, game, 1, true).unwrap(),
            Language::English,
            String::new(),
        );
        Self {
            controller: Controller::new(timed, Records::default()),
            decoder: KeyReader::default(),
            size,
            now: Duration::ZERO,
        }
    }

    fn canvas(&mut self) -> Canvas {
        self.controller.draw(self.size, self.now)
    }

    fn text(&mut self) -> String {
        let line = |row: &Vec<(char, Style)>| row.iter().map(|place| place.0).collect::<String>();
        self.canvas().rows.iter().map(|row| line(row).trim_end().to_owned() + "\n").collect()
    }

    /// The column and the row at which these words first stand.
    #[track_caller]
    fn find(&mut self, words: &str) -> (usize, usize) {
        let text = self.text();
        let place = |(y, line): (usize, &str)| Some((line.split_once(words)?.0.chars().count(), y));
        text.lines().enumerate().find_map(place).unwrap_or_else(|| panic!("the screen is\n{text}"))
    }

    /// The top left corner and the size of the area in which a click means this cell.
    fn tile(&mut self, row: usize, column: usize) -> ((usize, usize), (usize, usize)) {
        let canvas = self.canvas();
        let target = Some(ClickTarget::Cell(Cell { row, column }));
        let places = (0..canvas.height()).flat_map(|y| (0..canvas.width).map(move |x| (x, y)));
        let places: Vec<_> = places.filter(|&(x, y)| canvas.target(x, y) == target).collect();
        let (first, last) = (places[0], places[places.len() - 1]);
        (first, (last.0 + 1 - first.0, last.1 + 1 - first.1))
    }

    fn last_line(&mut self) -> String {
        self.text().lines().last().unwrap().trim().to_owned()
    }

    fn keys(&mut self, bytes: impl AsRef<[u8]>) -> &mut Self {
        for event in self.decoder.push(bytes.as_ref()) {
            let shown = self.canvas();
            self.controller.handle(event, &shown, self.now);
        }
        self
    }

    #[track_caller]
    fn click_on(&mut self, words: &str) -> &mut Self {
        let (x, y) = self.find(words);
        self.click(LEFT, x, y)
    }

    fn click_cell(&mut self, button: u8, row: usize, column: usize) -> &mut Self {
        let ((x, y), _) = self.tile(row, column);
        self.click(button, x, y)
    }
    fn click(&mut self, button: u8, x: usize, y: usize) -> &mut Self {
        self.keys(format!("\x1b[<{button};{0};{1}M\x1b[<{button};{0};{1}m", x + 1, y + 1))
    }

    fn wait(&mut self, milliseconds: u64) -> &mut Self {
        self.now += Duration::from_millis(milliseconds);
        self.controller.tick(self.now);
        self
    }

    #[track_caller]
    fn sees(&mut self, screen: &str) -> &mut Self {
        let text = self.text();
        assert!(trimmed(&text) == trimmed(screen), "the screen is\n{text}");
        self
    }

    #[track_caller]
    fn reads(&mut self, words: &str) -> &mut Self {
        let text = self.text();
        assert!(trimmed(&text).contains(words), "the screen is\n{text}");
        self
    }
}

#[test]
fn the_menu_by_keys_and_by_mouse_with_its_settings() {
    let mut player =
        Player::new(None, BattleshipOptions { fleet: None, ..rules(10, &[]) }, (60, 16));
    player.keys(DOWN_KEY).sees(
        "flota
           1. Minesweeper game
         > 2. Battleship game
           3. Exit
         Arrows move  Enter choose  ? help",
    );
    player.keys("quit\r").reads("Type a number from 1 to 3.").click_on("Battleship");
    player.click_on("Level").keys("4\r").keys("7\r").keys("5\r8\r").keys("6\r3 2\r").sees(
        "flota
           Who plays?
         > 1. Two people
           2. One person against the computer
           3. Level: random
           4. Turns: a hit shoots again
           5. Side: 8
           6. Fleet: 3 2
           7. Shared screen: on
         Arrows move  Enter choose  ? help  Esc back",
    );
    player.keys("2\r3\r\ra1\rquit\r").reads("flota play computer --side 8");
    player.reads("--fleet 3,2 --turns again\n--level random --seed 1");
    assert_eq!(player.wait(1000).last_line(), "r rematch  Esc menu");
    assert!(player.keys("\r3\r").controller.has_left());
}

#[test]
fn a_preview_shows_whether_a_ship_fits_and_nothing_starts_until_confirmed() {
    let mut player = Player::new(COMPUTER, rules(4, &[3, 2]), (70, 11));
    assert_eq!(
        player.keys("1\r").last_line(),
        "Enter place  Tab rotate  * random  ? help  Esc give up"
    );
    player.keys("\r").sees(
        "Place your fleet: 3 2
             A  B  C  D
          1 █████████ -
          2  -  -  -  -
          3 [O] O  ~  ~
          4  ~  ~  ~  ~
         Ship 2 of 2, length 2:
         Enter place  Tab rotate  * random  Bksp undo  ? help  Esc give up",
    );
    player.keys(UP_KEY).keys(RIGHT_KEY).keys("\t").sees(
        "Place your fleet: 3 2
             A  B  C  D
          1 █████████ -
          2  - [x] -  -
          3  ~  x  ~  ~
          4  ~  ~  ~  ~
         Ship 2 of 2, length 2:
         It would touch the ship at A1.
         Enter place  Tab rotate  * random  Bksp undo  ? help  Esc give up",
    );
    // In the last row and in the last column, the ship slides back onto the board.
    player.keys(DOWN_KEY.repeat(2)).reads("3  ~  O  ~  ~\n4  ~ [O] ~  ~");
    player.click_cell(RIGHT, 3, 3).reads("3  ~  ~  ~  ~\n4  ~  ~  O [O]");
    let fleets: Vec<_> = (0..9)
        .map(|_| player.keys("*").reads("1 █████████ ~").reads("The fleet is ready.").text())
        .collect();
    assert!(fleets.iter().any(|other| *other != fleets[0]));
    player.keys("\x7f\x7f").reads("Ship 1 of 2").keys("a1-a3\rc1-d1\r");
    player.reads("The fleet is ready.").keys("\r").reads("Your shots");
}

#[test]
fn an_answer_stands_alone_before_the_computer_replies() {
    let mut player = Player::new(COMPUTER, rules(3, &[3]), (50, 13));
    player.keys("1\r\r\ra1\r").wait(500).reads("You: A1").reads("The computer aims...");
    assert!(!player.text().contains("Computer:"));
    player.wait(200).reads("Computer: ").reads("Your shot:");
}

/// Player 1 has A1-B1 and D4. Player 2 has A3-A4 and D1.
fn duel(rules: BattleshipOptions) -> Player {
    let has_hand_over = !rules.shared_screen;
    let mut player = Player::new(DUEL, rules, (60, 14));
    player.keys("1\ra1 h\rd4\r\r").wait(1000).keys("2").keys("1\ra3 v\rd1\r\r");
    if has_hand_over {
        player.wait(1000).keys("1");
    }
    player
}

#[test]
fn hits_sunk_ships_proven_water_and_the_latest_shots_differ_without_colour() {
    let mut player = duel(rules(4, &[2, 1]));
    player.keys("d1\ra3\r").keys(UP_KEY).wait(61_000).sees(
        "Shots: 2   Time: 1:01
            Player 1's fleet      Your shots
             A  B  C  D            A  B  C  D
          1 ██████ ~  ~         1  ~  ~  - (*)
          2  ~  ~  ~  ~         2 [~] -  -  -
          3  ~  ~  ~  ~         3 (X) ~  ~  ~
          4  ~  ~  ~ ███        4  ~  -  ~  ~
            2█×1  1×1             2█×1  1×0
         Your shot:
         Player 1: D1 sunk, A3 hit
         Arrows move  Enter shoot  ? help  Esc give up",
    );
}

#[test]
fn a_salvo_is_drawn_and_can_be_taken_back() {
    let mut player = duel(BattleshipOptions { turns: Some(Turns::Salvo), ..rules(4, &[2, 1]) });
    assert!(!player.last_line().contains("undo"));
    player.keys("\r").reads("1 [+] ~").reads("Shot 2 of 2").keys("\r").reads("1 [~] ~");
    player.keys("b1\r").reads("1  ~ [+]").reads("Bksp undo").keys("\x7f").reads("Shot 1 of 2");
}

#[test]
fn no_key_typed_ahead_doubled_or_held_shows_the_next_fleet() {
    let mut player = duel(rules(4, &[2, 1]));
    player.keys("c3\r\r 2b2\r2\r");
    for held in ["\r", " ", "2"] {
        player.wait(600).keys(held);
        for _ in 0..100 {
            player.wait(30).keys(held);
        }
    }
    player.wait(350).keys("2").wait(350).keys("2").reads("Next player: let go of the keyboard");
    assert_eq!(
        player.controller.timeout(player.now).map(|time| time <= HAND_OVER_SILENCE),
        Some(true)
    );
    player.wait(700).keys("\r").keys("1").sees(
        "flota
            Player 1's shots
             A  B  C  D
          1  ~  ~  ~  ~
          2  ~  ~  ~  ~
          3  ~  ~ (@) ~
          4  ~  ~  ~  ~
            2█×1  1×1
         Player 2: when nobody else is looking, press 2.
         Player 1: C3 miss
         2 go on  Esc give up",
    );
    // Once the screen asks for the key, it takes it however soon it follows another one.
    player.keys("2").reads("Player 2's fleet");
}

#[test]
fn on_a_shared_screen_the_turn_passes_with_no_hand_over_and_no_fleet_in_sight() {
    let mut player = duel(BattleshipOptions { shared_screen: true, ..rules(4, &[2, 1]) });
    player.reads("Player 1. Your shot:").keys("a3\rc3\r").click_cell(LEFT, 3, 3).sees(
        "Shots: 1   Time: 0:00
            Player 1's shots      Player 2's shots
             A  B  C  D            A  B  C  D
          1  ~  ~  ~  ~         1  ~  ~  ~  ~
          2  ~  -  ~  ~         2  ~  ~  ~  ~
          3 (X) ~ (@) ~         3  ~  ~  -  -
          4  ~  -  ~  ~         4  ~  ~  - [*]
            2█×1  1×1             2█×1  1×0
         Player 2. Your shot:
         Player 1: A3 hit, C3 miss
         Player 2: D4 sunk
         Arrows move  Enter shoot  ? help  Esc give up",
    );
    player.keys("a1\rb1\r").reads("Player 2 wins!").reads("--shared-screen");
    // The winning shot is announced, and the loser's last cell, A4, shows.
    player.reads("B1 sunk. Player 2 wins!").reads("4 ██");
}

#[test]
fn a_miss_against_the_computer_is_a_dot_and_an_arrow_clears_the_line() {
    let mut player = Player::new(COMPUTER, rules(8, &[1]), (80, 16));
    player.keys("3\r\rx").keys(DOWN_KEY).keys("\r").reads("You: A2 miss").reads("2 · ~");
    let help = player.keys("?").text();
    assert!(help.contains("·  miss") && !help.contains("flag"), "{help}");
}

#[test]
fn the_strip_of_ships_never_hides_a_row_of_the_board() {
    for height in 17..=24 {
        let mut player =
            Player::new(COMPUTER, rules(10, &[5, 4, 4, 3, 3, 3, 2, 2, 2, 2]), (80, height));
        player.keys("3\r\r").reads("\n1 ").reads("\n10 ");
    }
}

#[test]
fn a_minefield_by_mouse_and_its_flags_after_a_loss() {
    // With three mines on 2x2, the first cell is the only free one.
    let mut won = Player::new(mines(2, 2, 3), rules(1, &[1]), (80, 9));
    won.click_cell(RIGHT, 0, 1).reads("1  ■ [!]").click_cell(LEFT, 0, 0).reads("1 [3] !");
    won.reads("You win!").reads("To repeat this game, open A1 first:");
    won.reads("flota play mines --size 2x2 --mines 3 --seed 1");
    assert_eq!(won.wait(1000).last_line(), "r rematch  Esc quit");
    won.keys("r").reads("Mines left: 3").keys("!a1\r").reads("1 [!] ■\n2  ■  ■");
    assert!(!won.keys("quit\r").reads("Game abandoned.").text().contains("repeat"));

    let mut wrong = Player::new(mines(9, 9, 10), rules(1, &[1]), (80, 24));
    for cell in Grid::new(9, 9).cells().skip(1) {
        wrong.keys(format!("!{cell}\r"));
    }
    let text = wrong.keys("a1\rquit\r").text();
    assert!(text.matches('!').count() == 10 && text.contains('X'), "{text}");
}

#[test]
fn an_exclamation_mark_starts_a_line_however_slowly_it_is_typed_and_tab_flags() {
    let mut player = Player::new(mines(9, 9, 10), rules(1, &[1]), (80, 16));
    player.keys("!").reads("Mines left: 10").wait(9000).keys("c").wait(9000).keys("2\r");
    player.reads("Mines left: 9").reads("2  ■  ■ [!] ■").keys("\t").reads("Mines left: 10");
}

#[test]
fn keys_typed_ahead_at_the_end_of_a_game_are_dropped() {
    let mut player = Player::new(mines(2, 2, 3), rules(1, &[1]), (80, 9));
    player.keys("a1\rr2\r\x1b\x1b").wait(300).keys("r\r").reads("You win!");
    assert_eq!(player.last_line(), "");
    player.wait(300).keys("\r").reads("You win!").keys("r").reads("Mines left: 3");
}

#[test]
fn the_middle_button_opens_only_around_a_number() {
    // A closed cell stays closed.
    let mut player = Player::new(mines(1, 3, 1), rules(1, &[1]), (80, 6));
    player.click_cell(MIDDLE, 0, 0).reads("1 [■] ■  ■");
    // With seven mines on 3x3, the centre is a 7 and one of its neighbours is free.
    let mut player = Player::new(mines(3, 3, 7), rules(1, &[1]), (80, 10));
    player.keys("b2\r").click_cell(MIDDLE, 1, 1).reads("Flags around it: 0 of 7.");
    player.keys("!a1\r!b1\r!c1\r!a2\r!c2\r!a3\r!b3\r").click_cell(MIDDLE, 1, 1);
    assert!(player.controller.timed.session.view().is_over());
}

#[test]
fn the_clock_and_the_computer_wait_while_the_help_is_open() {
    let mut player = Player::new(COMPUTER, rules(3, &[3]), (80, 24));
    player.keys("1\r\r\r").wait(2000).keys("a1\r?").reads("no ship can be here").wait(60_000);
    assert_eq!(player.controller.timeout(player.now), None);
    player.keys("x").reads("Time: 0:02").reads("The computer aims...");
    player.wait(1000).reads("Time: 0:03").reads("Computer: ");
}

#[test]
fn tiles_grow_with_the_terminal_and_the_game_is_centred() {
    let usual = BattleshipOptions { fleet: None, ..rules(10, &[]) };
    for (game, keys, (rows, columns), screen, tile) in [
        (mines(9, 9, 10), "", (9, 9), (80, 24), (5, 2)),
        (mines(9, 9, 10), "", (9, 9), (150, 45), (9, 4)),
        (mines(16, 30, 99), "", (16, 30), (80, 24), (2, 1)),
        (mines(16, 30, 99), "", (16, 30), (150, 45), (4, 2)),
        (COMPUTER, "3\r\r", (10, 10), (80, 24), (3, 1)),
        (COMPUTER, "3\r\r", (10, 10), (150, 45), (7, 3)),
    ] {
        let mut player = Player::new(game, usual.clone(), screen);
        let (first, _) = player.keys(keys).tile(0, 0);
        let (last, size) = player.tile(rows - 1, columns - 1);
        assert_eq!((size, last.0 - first.0), (tile, (columns - 1) * tile.0), "{screen:?}");
        let labels = if rows > 9 { player.find("10 ").0 } else { player.find("9 ").0 - 1 };
        let left_margin = if game == COMPUTER { labels } else { first.0 - 3 };
        assert!(left_margin.abs_diff(screen.0 - last.0 - size.0) <= 1, "{}", player.text());
        assert!(first.1.abs_diff(screen.1 - last.1 - size.1) <= 6, "{}", player.text());
        // A message must not move the board from under the pointer.
        assert_eq!(player.keys("zz99\r").tile(0, 0).0, first);
    }
}

#[test]
fn a_large_board_scrolls_with_its_labels_in_view_and_a_margin_around_the_cursor() {
    let mut player = Player::new(mines(99, 99, 10), rules(1, &[1]), (29, 13));
    player.keys("!ab40\r").sees(
        "Mines left: 9   Time: 0:00
              A A A A A A A A A A A A
           <Z A B C D E F G H I J K L>
         38^■ ■ ■ ■ ■ ■ ■ ■ ■ ■ ■ ■ ■
         39 ■ ■ ■ ■ ■ ■ ■ ■ ■ ■ ■ ■ ■
         40 ■ ■ ! ■ ■ ■ ■ ■ ■ ■ ■ ■ ■
         41 ■ ■ ■ ■ ■ ■ ■ ■ ■ ■ ■ ■ ■
         42 ■ ■ ■ ■ ■ ■ ■ ■ ■ ■ ■ ■ ■
         43v■ ■ ■ ■ ■ ■ ■ ■ ■ ■ ■ ■ ■
         Enter open  Tab flag  ? help",
    );
    // A click in the margin does not scroll, or a second click would land on another cell.
    player.click_cell(RIGHT, 42, 25).reads("38^■").reads("43v! ");
    let (x, y) = player.keys(DOWN_KEY).reads("46v■").find("44 ■ ■ ■");
    let is_lit = |x: usize| player.canvas().rows[y][x].1 == Style::CURSOR;
    assert_eq!([x + 6, x + 7, x + 8, x + 9].map(is_lit), [false, true, true, false]);

    let mut player = Player::new(COMPUTER, rules(26, &[2]), (80, 24));
    let text = player.keys("3\r\rz26\r").text();
    assert!(text.matches("X Y Z").count() == 2 && text.contains("Your fleet"), "{text}");
    player.size.height = 70;
    assert_eq!(
        player.text().matches("A B C D E F G H I J K L M N O P Q R S T U V W X Y Z").count(),
        2
    );
}

const EVERYTHING: Abilities = Abilities { has_colour: true, has_unicode: true };

#[test]
fn a_terminal_gets_no_colour_and_no_unicode_that_it_cannot_show() {
    let nothing = Abilities { has_colour: false, has_unicode: false };
    for (_, language) in LANGUAGES {
        for (game, keys) in
            [(None, "2\r"), (mines(2, 2, 3), "a1\r"), (COMPUTER, "1\r\r"), (COMPUTER, "3\r\r?")]
        {
            let mut player = Player::new(game, rules(5, &[2, 1]), (80, 24));
            player.controller.timed.language = language;
            let questions = player.keys(keys).text().matches('?').count();
            let sent = player.canvas().changes(&Canvas::default(), nothing);
            assert!(sent.is_ascii() && !sent.contains(";5;"), "{sent:?}");
            assert_eq!(sent.matches('?').count(), questions, "a character has no ASCII form");
            let sent = player.canvas().changes(&Canvas::default(), EVERYTHING);
            assert_eq!(sent.matches(";38;5;").count(), sent.matches(";48;5;").count());
        }
    }
}

#[test]
fn only_changed_rows_are_sent_and_nothing_is_cleared() {
    let mut player = Player::new(mines(9, 9, 10), rules(1, &[1]), (80, 16));
    let before = player.canvas();
    assert_eq!(player.canvas().changes(&before, EVERYTHING), "");
    let changes = player.keys(DOWN_KEY).canvas().changes(&before, EVERYTHING);
    assert!(changes.matches(";1H").count() == 2 && !changes.contains("[2J"));
    assert_eq!(player.controller.timeout(player.now), None, "with no clock running, it sleeps");
}

#[test]
fn a_sequence_cut_anywhere_is_one_event_and_a_broken_one_types_nothing() {
    let mut decoder = KeyReader::default();
    let events: Vec<_> = "\x1b[A\x1bOBñ".bytes().flat_map(|byte| decoder.push(&[byte])).collect();
    assert_eq!(events, [Key::Step(-1, 0), Key::Step(1, 0), Key::Character('ñ')].map(Event::Key));
    let long = format!("\x1b[{}m", "2;".repeat(999));
    for broken in [
        "\x1b[<0;2M",
        "\x1b[<0;0;0M",
        "\x1b[<0;99999999999999999999;1M",
        "\x1b2",
        "\x1b[200~",
        &long,
    ] {
        assert!(
            decoder.push(broken.as_bytes()).iter().all(|event| *event == Event::Other),
            "{broken:?}"
        );
    }
    assert_eq!((decoder.push(b"\x1b"), decoder.give_up()), (vec![], Some(Event::Key(Key::Escape))));
}

sweep!(random_bytes_never_panic_or_show_what_is_hidden, 20 of 300);
fn random_bytes_never_panic_or_show_what_is_hidden(seeds: Range<u64>) {
    let count = seeds.end;
    let pieces = [
        "\r", "\r", " ", "\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D", "\t", "*", "!", "\x7f", "1", "2",
        "3", "r", "\x1b\x1b", "\x1b[", "\x1b[<", "b2\r", "?",
    ];
    let mut battles = 0;
    for seed in seeds {
        let mut random = Random::new(seed);
        let size = random.pick(&[(80, 24), (80, 24), (40, 12), (7, 5), (1, 1), (0, 0)]);
        let game = random.pick(&[None, DUEL, COMPUTER, mines(5, 20, 20)]);
        let rules = BattleshipOptions { shared_screen: random.coin(), ..rules(5, &[2, 1]) };
        let mut player = Player::new(game, rules, size);
        player.controller.timed.language = random.pick(&LANGUAGES).1;
        for _ in 0..400 {
            match random.below(6) {
                0 => player.keys([random.below(256) as u8]),
                1 => player.click(
                    random.pick(&[LEFT, MIDDLE, RIGHT]),
                    random.below(45),
                    random.below(25),
                ),
                _ => player.keys(random.pick(&pieces)).wait(random.pick(&[0, 900])),
            };
            let text = player.text();
            // These are the rows of the boards that start with a row's number.
            let is_row = |line: &&str| {
                line.trim()
                    .split([' ', '^', 'v'])
                    .next()
                    .is_some_and(|word| word.parse::<u8>().is_ok())
            };
            let boards: String = text.lines().filter(is_row).collect();
            assert!(!text.contains(|next: char| next != '\n' && next.is_control()), "seed {seed}");
            let hidden = match player.controller.timed.session.view() {
                view if view.is_over() => 0,
                View::Mines(_) => boards.matches(['@', '*']).count(),
                View::HandOver(..) => boards.matches('█').count(),
                View::Battle(battle) => {
                    battles += 1;
                    let own_cells = battle.fleet.iter().flat_map(|fleet| fleet.ships());
                    let unhit = own_cells.filter(|&cell| battle.incoming.answer(cell).is_none());
                    let tile_width = if size == (80, 24) { 7 } else { 3 };
                    boards.matches('█').count().saturating_sub(unhit.count() * tile_width)
                }
                _ => 0,
            };
            assert_eq!(hidden, 0, "seed {seed}\n{text}");
        }
    }
    assert!(3 * battles > 20 * count, "{battles} screens of a battle");
}

#[test]
fn the_default_fleets_fit_on_one_line_at_80_by_24() {
    for (opponent, fleet) in [
        (Opponent::Computer, "5████×1  4███×2  3██×3  2█×4"),
        (Opponent::Person, "4███×1  3██×2  2█×3  1×4"),
    ] {
        let mut player = Player::new(COMPUTER, rules(10, &opponent.default_fleet()), (80, 24));
        assert_eq!(player.keys("3\r\r").text().matches(fleet).count(), 2, "{}", player.text());
    }
}

#[test]
fn giving_up_is_a_loss_once_a_shot_has_been_fired() {
    for (shot, is_loss) in [("", false), ("a1\r", true)] {
        let mut player = Player::new(COMPUTER, rules(8, &[2]), (80, 24));
        player.controller.timed.session.is_seeded = false;
        player.keys("3\r\r").keys(shot).keys("quit\r");
        let mut records = Records::default();
        assert_eq!(player.controller.result.is_some_and(|result| records.add(result)), is_loss);
        assert_eq!(records.against(Level::Smart), [0, u64::from(is_loss)]);
    }
}

#[test]
fn an_option_that_wraps_has_one_pointer() {
    let mut player = Player::new(None, rules(10, &[1; 20]), (40, 24));
    let text = player.keys("2\r6").text();
    let pointed: Vec<_> = text.lines().filter(|line| line.contains('>')).collect();
    assert!(matches!(pointed[..], [line] if line.contains("> 6. Fleet")), "{text}");
    assert!(pointed[0].matches('1').count() < 20, "the option must wrap: {text}");
}

#[test]
fn a_narrow_screen_cuts_no_word() {
    let mut player = Player::new(mines(16, 30, 99), rules(1, &[1]), (24, 24));
    assert_eq!(player.last_line(), "Enter open  ? help");
    assert!(trimmed(&player.text()).starts_with("Mines left: 99\n"), "{}", player.text());
}

/// The lines of a screen above its keys. A narrow screen may leave keys out.
fn lines_on(player: &mut Player, width: usize, height: usize) -> Vec<String> {
    player.size = Size { width, height };
    player.text().lines().take(height - 1).map(Into::into).collect()
}

fn words_in(lines: &[String]) -> Vec<&str> {
    let words = lines.iter().flat_map(|line| line.split(|mark: char| !mark.is_alphanumeric()));
    words.filter(|word| !word.is_empty()).collect()
}

#[test]
fn at_40_columns_every_screen_says_all_that_a_wide_one_says() {
    let usual = || BattleshipOptions { fleet: None, ..rules(10, &[]) };
    let shared = BattleshipOptions { shared_screen: true, turns: Some(Turns::Salvo), ..usual() };
    // The screen is looked at after each of these steps, and so is its help.
    let games = [
        (None, usual(), "1\r 4\r x\r 9x9\r 0\r quit\r 2\r 4\r 4\r 5\r 9\r 6\r 9,9,9,9,9,9\r 1\r"),
        (mines(9, 9, 10), usual(), "e5\r e5\r z\r !a1\r a1\r quit\r"),
        (mines(3, 3, 7), usual(), "a1\r b2\r c3\r"),
        (COMPUTER, usual(), "1\r a1-e1\r a2-d2\r * \r a1\r z99\r a1\r quit\r"),
        (COMPUTER, rules(10, &[2]), "2\r a1\r c3\r undo\r a2\r \r"),
        (COMPUTER, rules(1, &[1]), "3\r \r a1\r"),
        (DUEL, usual(), "3\r \r 2 3\r \r 1 a1\r j10\r e5\r 2 quit\r"),
        (DUEL, shared, "3\r \r 2 3\r \r a1\r a1\r quit\r"),
    ];
    for (_, language) in LANGUAGES {
        for (game, rules, steps) in &games {
            let mut player = Player::new(*game, rules.clone(), (40, 24));
            player.controller.timed.language = language;
            let mut records = Records::default();
            records
                .add(GameResult::FieldCleared(FieldSetup::INTERMEDIATE, Duration::from_secs(754)));
            let battle = GameResult::BattleEnded { level: Level::Smart, won: true };
            records.add(battle);
            player.controller.recorded(battle, Ok(records));
            for step in [""].into_iter().chain(steps.split(' ')) {
                for keys in [step, "", "?", "\r"] {
                    player.keys(keys);
                    // The rows of a board may scroll, and they have no small letters.
                    let mut wide = lines_on(&mut player, 200, 60);
                    wide.retain(|line| line.contains(char::is_lowercase));
                    let narrow = lines_on(&mut player, 40, 24);
                    let mut shown = words_in(&narrow);
                    for word in words_in(&wide) {
                        let at = shown.iter().position(|other| *other == word);
                        shown.remove(
                            at.unwrap_or_else(|| panic!("{word} is not in\n{}", narrow.join("\n"))),
                        );
                    }
                    player.wait(2000);
                }
            }
        }
    }
}
