//! What only happens at a terminal. The `script` of util-linux lends one.

use super::*;

const WIPE: &str = "\x1b[H\x1b[2J\x1b[3J";

/// The output of a shell command whose stdout is a terminal, in which `$FLOTA` is the binary.
fn at_terminal(line: &str) -> Option<String> {
    if !piped("script").arg("--version").output().is_ok_and(|said| said.status.success()) {
        skip("a terminal: there is no `script` of util-linux");
        return None;
    }
    let mut script = piped("script");
    script.args(["-qec", line, "/dev/null"]).env("FLOTA", env!("CARGO_BIN_EXE_flota"));
    let mut child = script.env("SHELL", "/bin/sh").env_remove("NO_COLOR").spawn().unwrap();
    let _open = child.stdin.take();
    Some(without_hanging(|| finish(child)).stdout)
}

#[test]
fn a_duel_wipes_the_screen_and_waits_between_turns() {
    let lines = r"1\na1 h\n\n1\na3 h\n\nc1\nc2\n\nquit\n";
    let game = "play duel --side 3 --fleet 2 --lang en --color never";
    let Some(output) = at_terminal(&format!("printf '{lines}' | \"$FLOTA\" {game}")) else {
        return;
    };
    let screens: Vec<&str> = output.split(WIPE).collect();
    assert_eq!(screens.len(), 5, "three changes of player, and giving up");
    let (waiting, seen) = screens[3].split_once("\x1b[2J").unwrap();
    assert!(
        waiting.contains("Player 1: C1 miss")
            && waiting.contains("Enter alone")
            && !waiting.contains('#')
    );
    assert!(seen.contains("Player 2's fleet") && seen.matches('#').count() == 2);
    assert_eq!(screens[4], "Game given up.\r\n");
}

#[test]
fn colour_is_for_terminals_unless_told_otherwise() {
    for (variable, option, coloured) in [
        ("", "", true),
        ("NO_COLOR=1", "", false),
        ("", "--color never", false),
        ("NO_COLOR=1", "--color always", true),
    ] {
        for (input, command) in [("1 2 1 1 0", "explain"), ("!a1", "play mines")] {
            let line = format!("echo '{input}' | {variable} \"$FLOTA\" {command} {option}");
            let Some(output) = at_terminal(&line) else { return };
            assert_eq!(output.contains("\x1b[0m"), coloured, "{line}");
        }
    }
    let piped = play("duel --color always", "3\n\n3\n\n");
    assert!(piped.contains("\x1b[0m") && !piped.contains("\x1b[2J"));
}
