//! The menu, languages, options, and input that makes no sense.

use super::*;
use crate::support::boards::Dice;

const MENU: &str = "1. Juego Buscaminas\n2. Juego Batalla Naval\n3. Salida\nOpción: \n";

#[test]
fn only_3_leaves_the_menu() {
    assert_eq!(play("", "3\n1\n"), MENU);
    let again = format!("Escribe un número del 1 al 3.\n\n{MENU}");
    assert_eq!(play("", "quit\n\n4\n3\n"), format!("{MENU}{}", again.repeat(3)));
}

#[test]
fn the_menu_has_help_and_a_fleet_that_does_not_fit_stops_only_its_game() {
    assert_eq!(play("", "ayuda\n?\n3\n").matches("Escribe 1 o 2 para jugar").count(), 2);
    let output = play("--side 8 --lang en", "2\n2\n8\n1\n");
    assert!(output.contains("The fleet 5,4,4,3,3,3,2,2,2,2 cannot fit on 8x8"), "{output}");
    assert!(output.contains("from 1 to 7.") && output.contains("Player 1, place your fleet"));
}

#[test]
fn every_game_returns_to_the_menu() {
    let games =
        "1\n4\n3x3\n9\n8\nb2\n  2\n1\n3\n\n3\n\na1\n  2\n2\n3\na1\n  1\nquit\n  2\nsalir\n  3\n";
    let output = play("--side 1 --fleet 1", games);
    assert_eq!(output.matches(MENU).count(), 6);
    let mut rest = output.as_str();
    for said in [
        "del 1 al 8",
        "No queda ninguna",
        "¡Gana el jugador 1!",
        "Has hundido",
        "abandonada",
        "abandonada",
    ] {
        rest = rest.split_once(said).unwrap_or_else(|| panic!("{said} in {rest}")).1;
    }
    assert!(rest.ends_with(MENU));
}

#[test]
fn the_language_is_the_option_or_the_locale_or_spanish() {
    let (spanish, catalan, english) = ("3. Salida", "3. Sortida", "3. Exit");
    for (arguments, variables, expected) in [
        ("", &[("LANG", "ca_ES.UTF-8")][..], catalan),
        ("", &[("LANG", "ca_ES"), ("LC_MESSAGES", "en_GB"), ("LC_ALL", "")], english),
        ("", &[("LANG", "en_US"), ("LC_ALL", "fr_FR")], spanish),
        ("", &[("LANG", "C.UTF-8")], spanish),
        ("--lang ca", &[("LC_ALL", "en")], catalan),
    ] {
        let found =
            run(command(&format!("play {arguments}")).envs(variables.iter().copied()), "3\n");
        assert!(found.stdout.contains(expected), "{variables:?}");
    }
}

#[test]
fn help_quit_and_the_end_of_input_work_at_every_prompt() {
    let small = "--side 4 --fleet 2,1";
    for (arguments, before) in [
        ("", "1\n"),
        ("", "1\n4\n"),
        ("", "1\n4\n3x3\n"),
        ("", "2\n"),
        ("mines", ""),
        ("duel", ""),
        ("duel", "1\n"),
        ("duel", "2\n"),
        (&format!("duel {small}"), "2\na1\nb2\nc3\n"),
        ("duel", "3\n"),
        ("duel", "3\n\n3\n\n"),
        ("computer --turns salvo", "3\na1\n"),
    ] {
        for (language, help, quit, helped, given_up) in [
            ("es", "ayuda", "salir", "muestra esto", "Partida abandonada."),
            ("ca", "AJUDA", "sortir", "mostra això", "Partida abandonada."),
            ("en", "help", "quit", "shows this", "Game abandoned."),
            ("es", "help", "Quit", "muestra esto", "Partida abandonada."),
        ] {
            let arguments = format!("{arguments} --lang {language}");
            let output = play(&arguments, format!("{before}{help}\n{quit}\n"));
            assert!(output.contains(helped) && output.contains(given_up), "{arguments}: {output}");
            assert!(!play(&arguments, before).contains(given_up));
        }
    }
}

#[test]
fn any_lines_end_cleanly_and_fit_the_screen() {
    let words: Vec<&[u8]> =
        (b"1|1|2|2|3|4||h|undo|help|3x3|8|b 2 v|a1 h|c1 h|a3 h|-a1|!b2|a1 b2 c3|a0|z99|\
        99999999999999999999999a|\xff\xfe|\x1b[2J|\xc4\xb0|\0|,,|!|-")
            .split(|&byte| byte == b'|')
            .collect();
    for seed in 0..200 {
        let mut dice = Dice::new(seed);
        let mut input = Vec::new();
        for _ in 0..dice.below(300) {
            let cell = name((dice.below(4), dice.below(4)));
            let word = dice.pick(&words);
            input.extend([dice.pick(&[word, cell.as_bytes()]), b"\n"].concat());
        }
        let game = dice.pick(&["", "duel", "computer"]);
        let options = match dice.pick(&["mines", "again", "alternate", "salvo"]) {
            "mines" => "mines --size 4x4 --mines 2".into(),
            turns => format!("{game} --side 4 --fleet 2,1,1 --turns {turns}"),
        };
        let output = play(
            &format!("{options} --seed {seed} --lang {}", dice.pick(&["es", "ca", "en"])),
            input,
        );
        assert!(
            output.lines().all(|line| line.chars().count() <= 80) && !output.contains('\x1b'),
            "seed {seed}"
        );
    }
}

#[test]
fn options_are_checked_before_the_game_starts() {
    for (arguments, message) in [
        ("duel --side 6", "the fleet 4,3,3,2,2,2,1,1,1,1 cannot fit on 6x6 without touching"),
        ("computer --fleet 11", "the fleet cannot fit on 10x10 without touching"),
    ] {
        assert_eq!(flota(&format!("play {arguments}"), ""), refused(message));
    }
    for (arguments, message) in [
        ("chess", "expected mines|duel|computer, found \"chess\""),
        ("duel --side 27", "--side: expected a number from 1 to 26, found \"27\""),
        ("duel --level smart", "--level is not an option of this game"),
        (
            "mines --size 100x9",
            "--size: expected rows by columns, from 1x2 to 99x99, found \"100x9\"",
        ),
        ("mines --size 3x3 --mines 9", "--mines: expected a number from 1 to 8, found \"9\""),
        ("mines --size 3x3", "10 mines do not fit on 3x3: give --mines, 8 at most"),
        ("--lang fr", "--lang: expected es|ca|en, found \"fr\""),
        ("computer --board -", "--board needs a file, since the game reads stdin"),
    ] {
        assert_eq!(
            flota(&format!("play {arguments}"), ""),
            refused(&format!("{message} (see flota play --help)"))
        );
    }
}
