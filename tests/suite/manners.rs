//! Help for someone who has typed the wrong thing, or nothing.

use std::io::{BufRead, BufReader, Write};

use crate::support::*;

#[test]
fn the_name_of_a_command_is_a_file_only_after_dashes_or_in_a_path() {
    assert_eq!(flota("help", ""), flota("--help", ""));
    assert_eq!(flota("help lint", ""), flota("lint --help", ""));
    assert_eq!(flota("help chess", "").code, 2);
    let folder = Folder::new().with("help", "1 1 1 1 0");
    assert_eq!(folder.flota("help", ""), flota("--help", ""));
    assert_eq!(folder.flota("./help -- help", ""), quiet("SI\nSI\n"));
}

#[test]
fn the_main_help_is_one_page_and_bare_boards_have_their_own() {
    for (help, words) in
        [("help", "A bare board is"), ("ayuda", "suelto son"), ("ajuda", "solt són")]
    {
        let main = flota(help, "").stdout;
        assert!(main.lines().count() <= 40 && main.contains("flota help boards"), "{main}");
        assert!(
            !main.contains(words) && flota(&format!("{help} boards"), "").stdout.contains(words)
        );
    }
}

#[test]
fn ayuda_and_ajuda_give_the_help_in_their_language() {
    assert_eq!(flota("ayuda", ""), flota("--help --lang es", ""));
    assert_eq!(flota("ajuda stress", ""), flota("stress --help --lang ca", ""));
    assert_eq!(flota("ayuda --lang en", ""), flota("--help", ""));
}

#[test]
fn the_language_may_come_before_the_command() {
    let menu = flota("play --lang ca", "3\n");
    assert!(menu.stdout.contains("Sortida"));
    assert_eq!(flota("--lang ca play", "3\n"), menu);
    assert_eq!(flota("--lang=ca play", "3\n"), menu);
}

#[test]
fn a_slip_of_one_or_two_letters_gets_a_suggestion() {
    for (arguments, meant) in [
        ("explian", "flota explain"),
        ("genrat", "flota generate"),
        ("Play mines", "flota play"),
        ("--lang en lnt", "flota lint"),
        ("--flet 2", "--fleet"),
        ("-fleet 2", "--fleet"),
        ("explain json", "--json"),
        ("generate --sede=1", "--seed"),
    ] {
        let found = Folder::new().flota(arguments, "");
        assert!(found.stderr.contains(&format!("; did you mean \"{meant}\"?")), "{found:?}");
        assert_eq!(found.code, 2);
    }
    for arguments in ["in", "boards.txt", "-x", "--quick"] {
        assert!(!Folder::new().flota(arguments, "").stderr.contains("mean"), "{arguments}");
    }
}

#[test]
fn a_bare_board_without_its_fleet_is_told_of_the_option() {
    for board in [
        "[[1,0],[0,0]]",
        "board = [[1, 0],\n [0, 0]]",
        "1,0\n0,0\n",
        "#.\n..\n",
        "100\n000\n001\n",
        "0 0 1\n0 0 0\n1 0 0\n",
        "1 1 0\n0 0 0\n0 0 1\n",
    ] {
        let said = flota("", board).stderr;
        assert!(said.contains("--fleet") && !said.contains("spaces"), "{board}: {said}");
    }
}

#[test]
fn at_a_keyboard_the_filter_says_what_it_waits_for() {
    let Some(mut terminal) = start_at_terminal("\"$FLOTA\"") else { return };
    let mut keyboard = terminal.stdin.take().unwrap();
    let mut screen = BufReader::new(terminal.stdout.take().unwrap());
    let (first_line, _screen) = without_hanging(move || {
        let mut line = String::new();
        screen.read_line(&mut line).unwrap();
        (line, screen)
    });
    keyboard.write_all(b"0\n").unwrap();
    assert!(without_hanging(move || terminal.wait().unwrap()).success());
    assert_eq!(
        first_line,
        "flota: waiting for cases; end with 0 or Ctrl-D (for help: flota help)\r\n"
    );
    assert_eq!(at_terminal("echo 0 | \"$FLOTA\"").unwrap(), "");
}

#[test]
fn the_usual_errors_of_the_system_are_in_the_users_language() {
    let folder = Folder::new();
    let spanish = "x: no se puede leer: no existe el fichero o la carpeta";
    assert_eq!(folder.flota("--lang es x", ""), refused(spanish));
    let catalan = "x/y: no es pot escriure: el fitxer o la carpeta no existeix";
    assert_eq!(folder.flota("submission --lang ca -o x/y", ""), refused(catalan));
}
