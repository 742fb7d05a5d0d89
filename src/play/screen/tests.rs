//! The full screen with no terminal: bytes in, and the whole buffer compared.

use std::time::Duration;

use super::canvas::{Canvas, Key};
use super::controller::Controller;
use super::events::{Event, KeyReader};
use crate::play::battleship::computer::Level;
use crate::play::battleship::rules::{BattleshipOptions, Opponent};
use crate::play::menu::{Game, MenuSettings};
use crate::play::mines::minefield::FieldSetup;
use crate::play::records::Records;
use crate::play::session::Session;
use crate::play::timed_session::TimedSession;
use crate::play::view::View;
use crate::support::language::{LANGUAGES, Language};
use crate::support::random::Random;

const DUEL: Option<Game> = Some(Game::Battleship(Opponent::Person));
const COMPUTER: Option<Game> = Some(Game::Battleship(Opponent::Computer));

struct Player {
    controller: Controller,
    decoder: KeyReader,
    size: (usize, usize),
    now: Duration,
}

fn rules(side: usize, fleet: &[u32]) -> BattleshipOptions {
    BattleshipOptions {
        side,
        fleet: Some(fleet.to_vec()),
        turns: None,
        level: Level::Smart,
        board: None,
    }
}

fn mines(rows: usize, columns: usize, mines: usize) -> Option<Game> {
    FieldSetup::new((rows, columns), mines).map(Game::Mines)
}

impl Player {
    fn new(game: Option<Game>, rules: BattleshipOptions, size: (usize, usize)) -> Self {
        let settings = MenuSettings { field: None, no_guess: false, rules, can_change: true };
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
        self.canvas().text(|_| true)
    }

    fn keys(&mut self, bytes: impl AsRef<[u8]>) -> &mut Self {
        for event in self.decoder.push(bytes.as_ref()) {
            let shown = self.canvas();
            self.controller.handle(event, &shown, self.now);
        }
        self
    }

    /// Button 0 is the left and 2 the right.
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
        assert!(text == screen[1..], "the screen is\n{text}");
        self
    }

    #[track_caller]
    fn reads(&mut self, words: &str) -> &mut Self {
        let text = self.text();
        assert!(text.contains(words), "the screen is\n{text}");
        self
    }
}

#[test]
fn the_menu_by_keys_and_by_mouse_with_its_settings() {
    let mut player =
        Player::new(None, BattleshipOptions { fleet: None, ..rules(10, &[]) }, (60, 13));
    player.keys("\x1b[B").sees(
        "
flota

  1. Minesweeper game
> 2. Battleship game
  3. Exit







Arrows move  Enter choose  ? help
",
    );
    player.keys("quit\r").reads("Type a number from 1 to 3.").click(0, 6, 3);
    player.click(0, 6, 5).keys("4\r").keys("5\r8\r").keys("6\r3 2\r").sees(
        "
flota

Who plays?
> 1. Two people
  2. One person against the computer
  3. Level: random
  4. Turns: a hit shoots again
  5. Side: 8
  6. Fleet: 3 2



Arrows move  Enter choose  ? help  Esc back
",
    );
    player
        .keys("2\r3\r\rquit\r")
        .reads("flota play computer --side 8")
        .reads("--fleet 3,2 --turns again\n    --level random --seed 1");
    assert!(player.wait(1000).keys("\r3\r").controller.has_left());
}

#[test]
fn a_ghost_shows_whether_it_fits_and_nothing_starts_until_confirmed() {
    let mut player = Player::new(COMPUTER, rules(4, &[3, 2]), (70, 11));
    player.keys("1\r\r\x1b[B\x1b[C\t").sees(
        "
Place your fleet: 3 2

   A B C D
 1 # # # ·
 2 ·[x]· ·
 3 ~ x ~ ~
 4 ~ ~ ~ ~
It would touch the ship at A1.

Ship 2 of 2, length 2:
Enter place  Tab rotate  * random  Bksp undo  ? help  Esc quit
",
    );
    let lit = player.canvas().text(|style| style.is_highlighted);
    assert!(lit.starts_with("\n\n     B\n\n 2   x\n"), "{lit}");
    player.keys("\x1b[B").reads(" 3 ~[O]~ ~\n 4 ~ O ~ ~").click(2, 5, 5).reads(" 3 ~[O]O ~");
    let fleets: Vec<_> = (0..9)
        .map(|_| player.keys("*").reads(" 1 # # # ~").reads("The fleet is ready.").text())
        .collect();
    assert!(fleets.iter().any(|other| *other != fleets[0]));
    player
        .keys("\x7f\x7f")
        .reads("Ship 1 of 2")
        .keys("a1-a3\rc1-d1\r")
        .reads("The fleet is ready.");
    player.keys("\r").reads("Your shots");
}

#[test]
fn an_answer_stands_alone_before_the_computer_replies() {
    // On 3x3 a ship of 3 has most ways through the centre.
    let mut player = Player::new(COMPUTER, rules(3, &[3]), (50, 11));
    player.keys("1\r\r\ra1\r").wait(500).reads("You: A1").reads("The computer aims...");
    assert!(!player.text().contains("Computer:"));
    player.wait(200).reads("Computer: ").reads("Your shot:");
}

fn duel(rules: BattleshipOptions) -> Player {
    let mut player = Player::new(DUEL, rules, (60, 12));
    player
        .keys("1\ra1 h\rd4\r\r")
        .wait(1000)
        .keys("2")
        .keys("1\ra3 v\rd1\r\r")
        .wait(1000)
        .keys("1");
    player
}

#[test]
fn hits_sunk_ships_proven_water_and_the_latest_shots_differ_without_colour() {
    duel(rules(4, &[2, 1])).keys("d1\ra3\r\x1b[A").wait(61_000).sees(
        "
Still afloat: 2                        Shots: 2   Time: 1:01
   Player 1's fleet     Your shots
   A B C D              A B C D
 1 # # ~ ~            1 ~ ~ ·(*)
 2 ~ ~ ~ ~            2[~]· · ·
 3 ~ ~ ~ ~            3(X)~ ~ ~
 4 ~ ~ ~ #            4 ~ · ~ ~

Player 1: D1 sunk, A3 hit

Your shot:
Arrows move  Enter shoot  ? help  Esc quit
",
    );
}

#[test]
fn a_salvo_is_drawn_and_can_be_taken_back() {
    let mut player = duel(BattleshipOptions {
        turns: Some(crate::play::battleship::battle::Turns::Salvo),
        ..rules(4, &[2, 1])
    });
    player.keys("\r").reads(" 1[+]~").reads("Shot 2 of 2").keys("\r").reads(" 1[~]~");
    player.keys("b1\r").reads(" 1 ~[+]").keys("\x7f").reads("Shot 1 of 2");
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
    player.click(0, 0, 11).wait(5000).keys("\r").wait(5000).keys("1").sees(
        "
flota

Player 1: C3 miss







Next player: when nobody else is looking, player 2 presses 2
2 go on  Esc quit
",
    );
    player.wait(1000).click(0, 0, 11).reads("Player 2's fleet");
}

#[test]
fn a_minefield_by_mouse_and_its_flags_after_a_loss() {
    // With three mines on 2x2, the first cell is the only free one.
    let mut won = Player::new(mines(2, 2, 3), rules(1, &[1]), (80, 10));
    won.click(2, 5, 3).reads(" 1 ■[!]").click(0, 3, 3).reads(" 1[3]!").reads("You win!");
    won.reads("flota play mines --size 2x2 --mines 3 --seed 1").keys("\r").reads("You win!");
    won.keys("r").reads("Mines left: 3").keys("!a1\r").reads(" 1[!]■\n 2 ■ ■");

    let mut wrong = Player::new(mines(9, 9, 10), rules(1, &[1]), (80, 24));
    ('a'..='i')
        .flat_map(|column| (1..=9).map(move |row| format!("!{column}{row}\r")))
        .skip(1)
        .for_each(|flag| _ = wrong.keys(flag));
    let text = wrong.keys("a1\rquit\r").text();
    let board: String = text.lines().skip(3).take(9).collect();
    assert!(board.matches('!').count() == 10 && board.contains('X'), "{text}");
}

#[test]
fn a_large_board_scrolls_with_its_labels_in_view() {
    let mut player = Player::new(mines(99, 99, 10), rules(1, &[1]), (24, 10));
    player.keys("!ab40\r").sees(
        "
Mines left: 9  Time: 0:0

   A A A A A A A A A A
 < B C D E F G H I J K >
40[!]■ ■ ■ ■ ■ ■ ■ ■ ■ ^
41 ■ ■ ■ ■ ■ ■ ■ ■ ■ ■ v



Arrows move  Enter open
",
    );
    let mut player = Player::new(COMPUTER, rules(26, &[2]), (80, 24));
    let text = player.keys("3\r\rz26\r").text();
    assert!(text.matches("X Y Z").count() == 2 && text.contains("Your fleet"), "{text}");
    player.size = (80, 70);
    assert_eq!(
        player.text().matches("A B C D E F G H I J K L M N O P Q R S T U V W X Y Z").count(),
        2
    );
}

#[test]
fn only_changed_rows_are_sent_and_nothing_is_cleared() {
    let mut player = Player::new(mines(9, 9, 10), rules(1, &[1]), (80, 24));
    let before = player.canvas();
    assert_eq!(player.canvas().changes(&before, true), "");
    let changes = player.keys("\x1b[B").canvas().changes(&before, true);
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

#[test]
fn random_bytes_never_panic_or_show_what_is_hidden() {
    let pieces = [
        "\r", "\r", " ", "\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D", "\t", "*", "!", "\x7f", "1", "2",
        "3", "r", "\x1b\x1b", "\x1b[", "\x1b[<", "b2\r", "?",
    ];
    let mut battles = 0;
    for seed in 0..300 {
        let mut random = Random::new(seed);
        let size = random.pick(&[(80, 24), (80, 24), (40, 12), (7, 5), (1, 1), (0, 0)]);
        let game = random.pick(&[None, DUEL, COMPUTER, mines(5, 20, 20)]);
        let mut player = Player::new(game, rules(5, &[2, 1]), size);
        player.controller.timed.language = random.pick(&LANGUAGES).1;
        for _ in 0..400 {
            match random.below(6) {
                0 => player.keys([random.below(256) as u8]),
                1 => player.click(random.pick(&[0, 2]), random.below(45), random.below(25)),
                _ => player.keys(random.pick(&pieces)).wait(random.pick(&[0, 900])),
            };
            let text = player.text();
            let boards: String = text
                .lines()
                .filter(|line| {
                    line.get(..2).is_some_and(|label| label.trim().parse::<u8>().is_ok())
                        && line.starts_with(' ')
                })
                .collect();
            assert!(!text.contains(|next: char| next != '\n' && next.is_control()), "seed {seed}");
            let hidden = match player.controller.timed.session.view() {
                view if view.is_over() => 0,
                View::Mines(_) => boards.matches(['@', '*']).count(),
                View::HandOver(..) => boards.matches('#').count(),
                View::Battle(battle) => {
                    battles += 1;
                    let afloat = battle.fleet.cells().filter(|&cell| {
                        battle.fleet.get(cell) && battle.incoming.answer(cell).is_none()
                    });
                    boards.matches('#').count().saturating_sub(afloat.count())
                }
                _ => 0,
            };
            assert_eq!(hidden, 0, "seed {seed}\n{text}");
        }
    }
    assert!(battles > 2000, "{battles} screens of a battle");
}
