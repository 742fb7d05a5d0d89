//! The full screen and the console in a real terminal, which tmux lends. Each test has a server of its own.

use super::*;
use std::thread::sleep;
use std::time::{Duration, Instant};

/// The console takes a player's number only after this much silence, and shows nothing new then.
const HAND_OVER_SILENCE: Duration = Duration::from_millis(700);

struct Terminal(Folder, String);

impl Terminal {
    fn new() -> Option<Self> {
        let folder = Folder::new();
        let name = format!("flota-{}", folder.0.file_name().unwrap().to_str().unwrap());
        let terminal = has("tmux").then(|| Self(folder, name))?;
        let shell = "env -u NO_COLOR -u ENV -u LC_ALL LC_CTYPE=C.UTF-8 PS1='ready> ' bash --norc --noediting";
        terminal.tmux(&["new-session", "-d", "-x", "80", "-y", "24", shell]);
        terminal.sees("ready>").line("stty -g > before; echo history").sees("history\nready>");
        Some(terminal)
    }

    fn tmux(&self, arguments: &[&str]) -> String {
        let mut tmux = piped("tmux");
        tmux.args(["-u", "-f", "/dev/null", "-L", &self.1])
            .args(arguments)
            .current_dir(&self.0.0)
            .env_remove("TMUX");
        tmux.env("FLOTA", env!("CARGO_BIN_EXE_flota"))
            .env("XDG_STATE_HOME", &self.0.0)
            .env("HISTFILE", "/dev/null");
        run(&mut tmux, "").stdout
    }

    fn play(&self, options: &str) -> &Self {
        self.line(&format!("sh -c 'echo $$ > pid; exec \"$FLOTA\" play --lang en {options}'"))
    }

    fn keys(&self, keys: &str) -> &Self {
        self.tmux(&[&["send-keys"][..], &keys.split(' ').collect::<Vec<_>>()].concat());
        self
    }

    fn line(&self, text: &str) -> &Self {
        self.tmux(&["send-keys", "-l", &format!("{text}\r")]);
        self
    }

    /// Clicks so many columns right and rows down from the first place that has `label`.
    fn click(&self, button: u8, label: &str, (right, down): Cell) -> &Self {
        let screen = self.sees(label).screen();
        let (y, (before, _)) = screen
            .lines()
            .enumerate()
            .find_map(|(y, line)| Some((y, line.split_once(label)?)))
            .unwrap();
        let (x, y) = (before.chars().count() + right + 1, y + down + 1);
        self.tmux(&["send-keys", "-l", &format!("\x1b[<{button};{x};{y}M\x1b[<{button};{x};{y}m")]);
        self
    }

    fn screen(&self) -> String {
        self.tmux(&["capture-pane", "-p"])
    }

    #[track_caller]
    fn until(&self, holds: impl Fn(&str) -> bool) -> &Self {
        let start = Instant::now();
        while !holds(&self.screen()) {
            assert!(start.elapsed().as_secs() < 60, "the screen is\n{}", self.screen());
            sleep(Duration::from_millis(20));
        }
        self
    }

    #[track_caller]
    fn sees(&self, words: &str) -> &Self {
        self.until(|screen| screen.contains(words))
    }

    /// Answers the console's hand-over.
    fn take_the_seat(&self, player: &str) -> &Self {
        self.sees(&format!("type {player}"));
        sleep(HAND_OVER_SILENCE);
        self.line(player)
    }

    /// Leaves a game that is over, once the screen takes keys again.
    fn leave(&self) -> &Self {
        self.sees("rematch").keys("Escape")
    }

    /// The settings, the screen, the cursor, the mouse, wrapping and the history.
    #[track_caller]
    fn is_as_it_was(&self) -> &Self {
        self.until(|screen| screen.trim_end().ends_with("ready>"));
        self.line("stty -g | cmp - before && echo same-$?")
            .until(|screen| screen.trim_end().ends_with("same-0\nready>"));
        let modes = "#{alternate_on}#{cursor_flag}#{mouse_any_flag}#{wrap_flag}";
        assert_eq!(self.tmux(&["display", "-p", modes]), "0101\n");
        assert!(self.tmux(&["capture-pane", "-p", "-S", "-"]).contains("\nhistory\n"));
        self
    }

    fn records(&self) -> String {
        fs::read_to_string(self.0.0.join("flota/records.txt")).unwrap_or_default()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        self.tmux(&["kill-server"]);
    }
}

#[test]
fn minesweeper_by_keys_and_by_mouse_through_a_resize() {
    let Some(terminal) = Terminal::new() else { return };
    terminal.play("").click(0, "Minesweeper", (0, 0)).sees("No guessing: on").click(
        0,
        "Custom",
        (0, 0),
    );
    terminal
        .sees("Rows x")
        .line("2x2")
        .line("3")
        .sees("Mines left: 3")
        .keys("Up Tab Left")
        .sees("[   ■   ]    !");
    terminal.keys("Space").sees("You win!").sees("rematch").keys("r").sees("Mines left: 3");
    terminal.click(2, "A        B", (0, 1)).sees("[   !   ]");
    terminal.click(0, "A        B", (9, 1)).sees("!    [   3   ]");
    terminal.leave().sees("3. Exit").keys("1 Enter 3 Enter").sees("16 ■");
    terminal.tmux(&["resize-window", "-x", "40", "-y", "12"]);
    terminal.until(|screen| {
        screen.contains('>')
            && screen.lines().last().map(str::trim) == Some("Enter open  Tab flag  ? help")
    });
    terminal.tmux(&["resize-window", "-x", "80", "-y", "24"]);
    terminal.sees("16 ■").line("a1").line("quit").leave().click(0, "Exit", (0, 0));
    terminal
        .is_as_it_was()
        .sees("open A1 first:\nflota play mines --size 16x30 --mines 99 --no-guess --seed ");
}

#[test]
#[ignore = "it plays whole games in tmux"]
fn games_against_the_computer_go_into_the_records_unless_seeded() {
    let Some(terminal) = Terminal::new() else { return };
    let game = "computer --side 1 --fleet 1 --level hunt";
    terminal
        .play(game)
        .sees("At random")
        .keys("Enter Enter")
        .sees("ready.")
        .keys("Enter Enter")
        .sees("won 1, lost 0");
    terminal.click(0, "rematch", (0, 0)).click(0, "At random", (0, 0)).click(0, "confirm", (0, 0));
    terminal.click(0, "Your shots", (0, 2)).sees("won 2, lost 0").leave().is_as_it_was();
    let stored = "flota records 1\nrecord random 0 0\nrecord hunt 2 0\nrecord smart 0 0\n";
    assert_eq!(terminal.records(), stored);
    terminal
        .play(&format!("{game} --seed 1"))
        .sees("At random")
        .keys("3 Enter Enter Enter")
        .sees("You win!");
    assert_eq!(terminal.leave().is_as_it_was().records(), stored);

    let path = terminal.0.0.join("flota/records.txt");
    for (kept, remedy) in [
        ("flota records 2\nrecord hunt 9 9\n", "Update flota"),
        ("flota records 1\nrecord hunt many\n", "damaged. To start again, delete"),
        ("\0", "damaged. To start again, delete"),
    ] {
        fs::write(&path, kept).unwrap();
        terminal
            .play(game)
            .sees("At random")
            .keys("3 Enter Enter Enter")
            .sees("The file of records");
        terminal.leave().is_as_it_was();
        let printed = terminal.tmux(&["capture-pane", "-p", "-J"]);
        let message = printed.rsplit_once("The file of records").unwrap().1;
        assert!(message.contains(remedy) && message.contains(path.to_str().unwrap()), "{message}");
        assert_eq!(terminal.records(), kept);
    }
    fs::write(&path, "").unwrap();
    terminal.play(game).sees("At random").keys("3 Enter Enter Enter").sees("won 1, lost 0");
    assert_eq!(terminal.leave().is_as_it_was().records(), stored.replace('2', "1"));
}

#[test]
fn records_of_version_1_are_shown_and_a_better_time_is_kept() {
    let Some(terminal) = Terminal::new() else { return };
    let rest = "best expert 183250\nrecord random 7 0\nrecord hunt 0 0\nrecord smart 3 5\n";
    fs::create_dir(terminal.0.0.join("flota")).unwrap();
    fs::write(
        terminal.0.0.join("flota/records.txt"),
        format!("flota records 1\nbest beginner 5940000\n{rest}"),
    )
    .unwrap();
    terminal
        .play("")
        .sees("Exit")
        .keys("2 Enter")
        .sees("won 3, lost 5")
        .keys("Escape")
        .sees("Exit");
    terminal
        .keys("1 Enter")
        .sees("best time 3:03")
        .sees("best time 99:00")
        .keys("Enter")
        .sees("Mines left");
    // With no seed the mines are unknown, so the field is cleared by reasoning, as it promises.
    let mut open = vec![(4, 4)];
    while !open.is_empty() {
        let before = terminal.screen();
        open.iter().for_each(|&cell| _ = terminal.line(&name(cell)));
        let screen = terminal
            .line("z99")
            .until(|screen| {
                screen != before && (screen.contains("no such cell") || screen.contains("rematch"))
            })
            .screen();
        // At 80x24 a tile is 5 by 2, and the labels show where the glyphs are.
        let lines: Vec<_> = screen.lines().skip_while(|line| !line.contains("A    B")).collect();
        let left = lines[0].find('A').unwrap();
        let glyphs =
            |line: &&str| format!("{line:80}").chars().skip(left).step_by(5).take(9).collect();
        let rows: Vec<Vec<char>> = lines[1..].iter().step_by(2).take(9).map(glyphs).collect();
        open =
            if screen.contains("rematch") { Vec::new() } else { no_guess::proven_free(&rows, 10) };
    }
    terminal.sees("You win!").until(|_| !terminal.records().contains("5940000"));
    assert!(
        terminal.records().starts_with("flota records 1\nbest beginner ")
            && terminal.records().ends_with(rest)
    );
}

#[test]
#[ignore = "it plays whole games in tmux"]
fn a_duel_shows_no_fleet_to_keys_typed_ahead_on_the_screen_or_the_console() {
    let Some(terminal) = Terminal::new() else { return };
    let game = "duel --side 3 --fleet 2 --color never";
    terminal.play(game).sees("At random").keys("Enter Enter Enter 2 2").sees("press 2.").keys("2");
    terminal.click(0, "Ship by", (0, 0)).sees("rotate").keys("Tab Right Right Enter");
    terminal.click(0, "confirm", (0, 0)).sees("press 1.").click(0, "go on", (0, 0));
    terminal.sees("Player 1's fleet").keys("Enter Enter Space 2 Enter").sees("press 2.");
    // The only bar is that of the fleet's sizes, which both players know.
    assert!(!terminal.sees("A1 miss").screen().replacen("2███×1", "", 1).contains('█'));
    terminal.keys("2").sees("Player 2's fleet").click(0, "Your shots", (0, 2));
    terminal.sees("A1 hit").line("b1").sees("Player 2 wins!").leave().is_as_it_was();

    terminal.play(&format!("{game} --plain")).sees("Choice").line("3").take_the_seat("2");
    terminal.sees("Player 2, place").line("1\rc1 v").take_the_seat("1").sees("Your shot:");
    // Each of the three lines that were typed ahead is refused, and the question is asked again.
    terminal.line("a1\r\r2\r2").until(|screen| screen.matches("type 2").count() == 4);
    assert!(!terminal.sees("A1 miss").screen().contains('#'));
    terminal.take_the_seat("2").sees("Player 2's fleet").keys("C-c").is_as_it_was();
    assert!(!terminal.tmux(&["capture-pane", "-p", "-S", "-"]).contains('#'));
}

#[test]
fn outside_a_utf8_locale_the_screen_is_ascii() {
    let Some(terminal) = Terminal::new() else { return };
    terminal.line("LC_ALL=C \"$FLOTA\" play mines --lang es --size 2x2 --mines 3");
    assert!(terminal.sees("[   #   ]").keys("Enter").sees("Has ganado!").screen().is_ascii());
}

#[test]
fn the_terminal_is_given_back_after_every_way_out() {
    let Some(terminal) = Terminal::new() else { return };
    terminal.play("mines").sees("Mines left").keys("C-z").sees("Stopped").is_as_it_was();
    terminal
        .line("fg")
        .sees("Mines left")
        .keys("Tab")
        .sees("Mines left: 9")
        .keys("C-c")
        .is_as_it_was();
    for signal in ["TERM", "HUP", "INT", "ABRT"] {
        terminal.line("ulimit -c 0").play("mines").sees("Mines left");
        run(
            piped("sh")
                .args(["-c", &format!("kill -{signal} $(cat pid)")])
                .current_dir(&terminal.0.0),
            "",
        );
        terminal.is_as_it_was();
    }
    if std::path::Path::new("/dev/full").exists() {
        terminal.play("computer --log /dev/full").sees("At random").keys("3 Enter Enter Enter");
        terminal.sees("cannot write").is_as_it_was();
    }
    terminal
        .line("export TERM=dumb")
        .play("mines")
        .sees("B3 opens")
        .line("b3\rquit")
        .sees("To repeat this game, open B3 first:")
        .is_as_it_was();
}

#[test]
fn a_plain_duel_asks_again_after_ctrl_z() {
    let Some(terminal) = Terminal::new() else { return };
    terminal.play("duel --plain").sees("Choice").keys("C-z").sees("Stopped").is_as_it_was();
    terminal.line("fg").sees("At random").sees("Choice").line("1").sees("Ship 1 of 10");
    terminal.keys("C-c").is_as_it_was();
}

#[test]
fn where_the_screen_cannot_be_cleared_a_duel_shows_no_fleet_and_no_typed_ship() {
    let Some(terminal) = Terminal::new() else { return };
    terminal.line("export TERM=dumb").play("duel --side 5 --fleet 2,1").sees("cannot be cleared");
    terminal.line("1").sees("Ship 1 of 2").line("d4").sees("Type the first cell").line("d4 h");
    terminal.sees("Ship 2 of 2").line("e5").sees("cannot be done there").line("a2");
    terminal.take_the_seat("2").sees("Player 2, place").line("3").sees("Player 1. Your shot");
    let all = terminal.tmux(&["capture-pane", "-p", "-S", "-"]).to_lowercase();
    assert!(!["#", "d4", "e4", "e5", "a2"].iter().any(|secret| all.contains(secret)), "{all}");
    terminal.line("c1").sees("Your shot: c1").line("quit").is_as_it_was();
}
