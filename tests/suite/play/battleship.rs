//! Two players: placing fleets, typing cells, and the turn rules.

use super::*;

const SMALL: &str = "duel --side 4 --fleet 2,1";
/// Player 1 has A1-B1 and D4. Player 2 has A3-A4 and D1.
const PLACED: &str = "1\na1 h\nd4\n\n1\na3 v\nd1\n\n";

fn log(arguments: &str, shots: &str) -> String {
    let told = |shot: &Shot| format!("{} {} {}", shot.player, name(shot.cell), shot.result);
    let shots = logged(&format!("{SMALL} {arguments}"), &format!("{PLACED}{shots}")).1;
    shots.iter().map(told).collect::<Vec<_>>().join(", ")
}

#[test]
fn a_whole_duel() {
    let output = play(SMALL, format!("{PLACED}a3\nb2\n\nd4\nc3\n\na4\nd1\n"));
    let ending = "
Jugador 2: C3 agua
Turno del jugador 1. Pulsa Intro cuando nadie más mire: \n

   Flota del jugador 1       Tus disparos
   A B C D                   A B C D
 1 # # ~ ~                 1 ~ ~ ~ ~
 2 ~ ~ ~ ~                 2 ~ @ ~ ~
 3 ~ ~ @ ~                 3 X ~ ~ ~
 4 ~ ~ ~ *                 4 ~ ~ ~ ~
Por hundir: 2 1
Tu disparo: \n
   Flota del jugador 1       Tus disparos
   A B C D                   A B C D
 1 # # ~ ~                 1 ~ ~ ~ ~
 2 ~ ~ ~ ~                 2 ~ @ ~ ~
 3 ~ ~ @ ~                 3 * ~ ~ ~
 4 ~ ~ ~ *                 4 * ~ ~ ~
Por hundir: 1
Jugador 1: A4 hundido
Tu disparo: \n
   Flota del jugador 1       Tus disparos
   A B C D                   A B C D
 1 # # ~ ~                 1 ~ ~ ~ *
 2 ~ ~ ~ ~                 2 ~ @ ~ ~
 3 ~ ~ @ ~                 3 * ~ ~ ~
 4 ~ ~ ~ *                 4 * ~ ~ ~
Jugador 1: D1 hundido
¡Gana el jugador 1!
";
    assert!(output.ends_with(ending), "{output}");
}

#[test]
fn the_second_player_can_win_in_catalan() {
    let output = play(&format!("{SMALL} --lang ca"), format!("{PLACED}b2\n\na1\nb1\nd4\n"));
    for said in ["1: B2 aigua", "2: A1 tocat", "2: B1 enfonsat", "Guanya el jugador 2!\n"] {
        assert!(output.contains(said), "{said}");
    }
}

#[test]
fn each_turn_rule() {
    assert_eq!(
        log("", "a3\nd1\nb2\n\nc3\n\na4\n"),
        "1 A3 hit, 1 D1 sunk, 1 B2 miss, 2 C3 miss, 1 A4 sunk"
    );
    assert_eq!(log("--turns alternate", "a3\n\nd4\n\nd1\n"), "1 A3 hit, 2 D4 sunk, 1 D1 sunk");
    // Player 2 is down to one ship, and the shot after the winning one is not fired.
    let salvos = "d1\nd1\na3\n\nc3 c2\nc3\n\na4 b2\n";
    assert_eq!(log("--turns salvo", salvos), "1 D1 sunk, 1 A3 hit, 2 C3 miss, 1 A4 sunk");
    assert_eq!(log("--turns salvo", "d1\n"), "", "no answer before the salvo is complete");
}

#[test]
fn ways_to_type_a_cell_and_lines_that_cost_no_turn() {
    for cell in ["B3", "b3", "b 3", "3B", "3,b", " b3\r", "B, 3"] {
        assert_eq!(log("", &format!("{cell}\n")), "1 B3 miss", "{cell}");
    }
    assert_eq!(logged("duel", "3\n\n3\n\nB10\n").1[0].cell, (9, 1));
    let (no_cell, off_board) = ("Type a cell as a letter", "the board goes from A1 to D4.");
    let long = [&b"b2"[..], &[b' '; 5_000_000]].concat();
    for (line, reason) in [
        (&b"B5"[..], off_board),
        (b"E1", off_board),
        (b"A0", off_board),
        (b"", no_cell),
        (b"b", no_cell),
        (b"b2 c2", no_cell),
        (b"a3", "You have already shot at A3."),
        (b"b\xff2", "That is not UTF-8 text."),
        (&long, "That line is too long."),
    ] {
        let input = [PLACED.as_bytes(), b"a3\n", line, b"\na4\nd1\n"].concat();
        let output = play(&format!("{SMALL} --lang en"), input);
        assert!(
            output.matches(reason).count() == 1 && output.ends_with("Player 1 wins!\n"),
            "{reason}"
        );
    }
}

#[test]
fn a_salvo_says_what_is_wrong_with_its_line_and_a_ship_can_be_given_by_its_ends() {
    let output = play(
        &format!("{SMALL} --turns salvo --lang en"),
        format!("{PLACED}a1 a1\na1 a2 a3\na1\nb1 b2\n"),
    );
    for reason in ["A1 is already in this salvo.", "only 2 shots left.", "only one shot left."] {
        assert_eq!(output.matches(reason).count(), 1, "{reason}");
    }
    let output = play(&format!("{SMALL} --lang en"), "1\na1-c1\na1-b2\nB1 - A1\nd4-d4\n\n3\n\n");
    assert!(
        output.contains("That is 3 long, and this ship is 2.") && output.contains("Say which way")
    );
    assert_eq!(
        marked(pictures(&output).iter().nth_back(1).unwrap(), "#"),
        [(0, 0), (0, 1), (3, 3)]
    );
}

#[test]
fn ship_by_ship_each_refusal_has_its_reason() {
    let lines = "1\nundo\nd1 h\nb2\nb2 h\nc2\nd3\nundo\n3,a,v\nc 1\n\n3\n\n";
    let output = play(&format!("{SMALL} --lang en"), lines);
    for reason in [
        "There is nothing to undo.",
        "The ship would stick out of the board.",
        "Say which way: B2 h or B2 v.",
        "There is already a ship at C2.",
        "It would touch the ship at C2.",
    ] {
        assert_eq!(output.matches(reason).count(), 1, "{reason}");
    }
    assert_eq!(
        marked(pictures(&output).iter().nth_back(1).unwrap(), "#"),
        [(0, 2), (2, 0), (3, 0)]
    );
    assert!(play("duel --side 3 --fleet 1,1 --lang en", "1\nb2\n").contains("no room left"));
}

#[test]
fn cell_by_cell_a_wrong_fleet_is_explained_and_fixed() {
    let output =
        play(&format!("{SMALL} --lang en"), "2\na1\na1\nd1\n-d1\nb1\nc2\nd4\nc2\nd4\n\n3\n\n");
    let explained = "
The fleet is not right:
  touching: B1 and C2 meet at a corner
   A B C D
 1 # ! . .
 2 . . ! .
 3 . . . .
 4 . . . .
Cell to remove: \nThere is no ship at D4.
";
    assert!(
        output.contains("There is already a ship at A1.") && output.contains(explained),
        "{output}"
    );
    assert_eq!(
        marked(pictures(&output).iter().nth_back(1).unwrap(), "#"),
        [(0, 0), (0, 1), (3, 3)]
    );
}

#[test]
fn a_player_sees_only_their_own_fleet() {
    for seed in 0..10 {
        // Every cell twice, with an empty line between for the change of players.
        let shots = typed(every_cell(10, 10).flat_map(|cell| [cell, cell])).replace('\n', "\n\n");
        let output =
            play(&format!("duel --turns alternate --seed {seed}"), format!("3\n\n3\n\n{shots}"));
        assert!(output.contains("¡Gana el jugador"), "seed {seed}");
        for pair in pictures(&output).chunks(2) {
            let rows = boards::with_ships(10, marked(&pair[0], "#X*"));
            assert!(oracle::is_valid(&[4, 3, 3, 2, 2, 2, 1, 1, 1, 1], &rows), "seed {seed}");
            assert_eq!(marked(&pair[1], "#"), [], "seed {seed}");
        }
    }
}

#[test]
fn a_duel_on_a_shared_screen_has_one_hand_over_and_shows_only_the_shots() {
    let lines = "1\na1 h\nd4\n\n1\na3 v\nd1\na3\nb2\nd4\nc3\na4\nd1\n";
    let (output, shots) = logged(&format!("{SMALL} --shared-screen --lang en"), lines);
    let players: Vec<_> = shots.iter().map(|shot| shot.player).collect();
    assert_eq!(players, [1, 1, 2, 2, 1, 1]);
    let battle = output.split_once("Player 1's shots").unwrap().1;
    let (during, end) = battle.rsplit_once("Player 1's shots").unwrap();
    assert!(end.ends_with("Player 1 wins!\n") && !during.contains('#'), "{battle}");
    assert_eq!(end.matches('#').count(), 2, "the winner's A1 and B1 have survived: {end}");
    assert_eq!(output.matches("nobody else is looking").count(), 1);
    for game in ["mines", "computer"] {
        assert_eq!(flota(&format!("play {game} --shared-screen"), "").code, 2);
    }
}
