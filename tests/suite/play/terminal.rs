//! What only happens at a terminal. The `script` of util-linux lends one.

use super::*;

#[test]
fn a_duel_keeps_out_of_the_scrollback_and_waits_between_turns() {
    let lines = r"1\na1 h\n\n1\na3 h\n\nc1\nc2\n\nquit\n";
    let game = "play duel --side 3 --fleet 2 --lang en --color never";
    let Some(output) = at_terminal(&format!("printf '{lines}' | \"$FLOTA\" {game}")) else {
        return;
    };
    let (hidden, after) =
        output.split_once("\x1b[?1049h").unwrap().1.split_once("\x1b[?1049l").unwrap();
    let (waiting, seen) =
        hidden.split_once("Player 1: C1 miss").unwrap().1.split_once("\x1b[2J").unwrap();
    assert!(waiting.contains("Next player: press Enter alone") && !waiting.contains('#'));
    assert!(seen.contains("Player 2's fleet") && seen.matches('#').count() == 2);
    assert!(after == "Game abandoned.\r\n" && !output.contains("\x1b[3J"));
}

#[test]
fn colour_is_for_terminals_unless_told_otherwise() {
    for (variable, option, coloured) in [
        ("", "", true),
        ("NO_COLOR=1", "", false),
        ("", "--color never", false),
        ("TERM=dumb", "", false),
        ("NO_COLOR=1", "--color always", true),
    ] {
        for (input, command) in [("1 2 1 1 0", "explain"), ("!a1", "play mines")] {
            let line = format!("echo '{input}' | {variable} \"$FLOTA\" {command} {option}");
            let Some(output) = at_terminal(&line) else { return };
            assert_eq!(output.contains("\x1b[0m"), coloured, "{line}");
            assert!(variable != "TERM=dumb" || !output.contains('\x1b'), "{line}");
        }
    }
    let piped = play("duel --color always", "3\n\n3\n\n");
    assert!(piped.contains("\x1b[0m") && !piped.contains("\x1b[2J"));
}
