//! What only happens at a terminal. The `script` of util-linux lends one.

use super::*;

#[test]
fn a_duel_keeps_out_of_the_scrollback_and_waits_between_turns() {
    let lines = r"1\na1 h\n\n1\na3 h\n\nc1\nc2\nquit\n";
    let game = "play duel --side 3 --fleet 2 --lang en --color never";
    let Some(output) = at_terminal(&format!("printf '{lines}' | \"$FLOTA\" {game}")) else {
        return;
    };
    let (hidden, after) =
        output.split_once("\x1b[?1049h").unwrap().1.split_once("\x1b[?1049l").unwrap();
    let (waiting, seen) =
        hidden.split_once("Player 1: C1 miss").unwrap().1.split_once("\x1b[2J").unwrap();
    assert!(waiting.contains("Player 2's turn") && !waiting.contains('#'));
    assert!(seen.contains("Player 2's fleet") && seen.matches('#').count() == 2);
    assert!(after == "Game abandoned.\r\n" && !output.contains("\x1b[3J"));
}

#[test]
fn any_piped_line_ends_a_wait_although_the_output_is_a_terminal() {
    let line = r#"printf '3\n2\n3\n1\nA1\n' | "$FLOTA" play duel --seed 1 --lang en"#;
    let Some(output) = at_terminal(line) else { return };
    assert!(output.contains("Player 1: A1 "), "{output}");
}

#[test]
fn a_wrong_fleet_that_cannot_be_shown_gets_the_rule_and_no_cell() {
    let line =
        r#"printf '2\na1\nc3\n' | TERM=dumb "$FLOTA" play duel --side 3 --fleet 2 --lang en"#;
    let Some(output) = at_terminal(line) else { return };
    assert!(output.contains("not right: its ships must be straight") && !output.contains("C3"));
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
