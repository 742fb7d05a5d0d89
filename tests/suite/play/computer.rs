//! Against the computer: its fleet, its answers and its aim.

use super::*;
use crate::support::oracle::components;
use crate::support::sweep::sweep;

const FLEET: [u32; 10] = [5, 4, 4, 3, 3, 3, 2, 2, 2, 2];

/// The ship cells of the player, placed at random, and of the computer.
fn fleets(arguments: &str) -> [Vec<Cell>; 2] {
    let mut shown = pictures(&play(arguments, "3\nquit\n"));
    let theirs = shown.pop().unwrap();
    [marked(&shown.pop().unwrap(), "#"), marked(&theirs, "#")]
}

/// Shoots all the water first.
fn lose(arguments: &str, side: usize) -> (String, Vec<Shot>) {
    let ships = &fleets(arguments)[1];
    let water = every_cell(side, side).filter(|cell| !ships.contains(cell));
    logged(arguments, &format!("3\n{}", typed(water.chain(ships.clone()))))
}

fn distance(a: Cell, b: Cell) -> (usize, usize) {
    (a.0.abs_diff(b.0), a.1.abs_diff(b.1))
}

#[test]
fn every_fleet_of_the_computer_is_valid() {
    for seed in 0..40 {
        for (options, side, fleet) in [
            ("", 10, &FLEET[..]),
            ("--side 9", 9, &FLEET),
            ("--side 26", 26, &FLEET),
            ("--side 7 --fleet 1,1,1,1,2,2,2,3,3,4", 7, &[4, 3, 3, 2, 2, 2, 1, 1, 1, 1]),
        ] {
            for ships in fleets(&format!("computer --seed {seed} {options}")) {
                assert!(
                    oracle::is_valid(fleet, &boards::with_ships(side, ships)),
                    "seed {seed} {options}"
                );
            }
        }
    }
}

#[test]
fn the_player_starts_turns_alternate_and_the_player_can_win() {
    let arguments = "computer --seed 1 --level random";
    let (output, log) = logged(arguments, &format!("3\n{}", typed(fleets(arguments)[1].clone())));
    assert!(output.ends_with("¡Has ganado! Has hundido toda la flota.\n"));
    assert!(log.iter().map(|shot| shot.player).eq([1, 2].into_iter().cycle().take(59)));
    assert_eq!(pictures(&output).len(), 2 * 60, "both boards at the start and after each shot");
}

#[test]
fn the_computer_wins_and_its_ships_stay_hidden_until_then() {
    let (output, _) = lose("computer --seed 2", 10);
    assert!(output.ends_with("Has perdido: el ordenador ha hundido toda tu flota.\n"));
    let hidden: Vec<usize> =
        pictures(&output).chunks(2).map(|pair| marked(&pair[1], "#").len()).collect();
    assert_eq!((hidden.iter().sum::<usize>(), hidden.last()), (30, Some(&30)));
    assert_eq!(lose("computer --seed 2", 10).0, output);
    assert_ne!(lose("computer --seed 3", 10).0, output);
}

sweep!(answers_are_true_and_the_computer_wastes_no_shot, 15 of 120);
fn answers_are_true_and_the_computer_wastes_no_shot(seeds: std::ops::Range<u64>) {
    for seed in seeds.map(|seed| seed as usize) {
        let (turns, level) =
            (["again", "alternate", "salvo"][seed % 3], ["smart", "random"][seed % 5 / 4]);
        let arguments = format!("computer --seed {seed} --turns {turns} --level {level}");
        let ships = fleets(&arguments).map(|cells| components(&boards::with_ships(10, cells)));
        let mut shot: [Vec<Cell>; 2] = Default::default();
        let mut heard = Vec::new();
        let log = lose(&arguments, 10).1;
        for (index, Shot { player, cell, result }) in log.iter().enumerate() {
            let (own, targets) = (usize::from(player - 1), &ships[usize::from(2 - player)]);
            if turns != "salvo" || *player == 1 {
                heard = shot[1].clone();
            }
            assert!(!shot[own].contains(cell), "seed {seed}: shot {index} is a repeat");
            shot[own].push(*cell);
            let expected = match targets.iter().find(|ship| ship.contains(cell)) {
                None => "miss",
                Some(ship) if ship.iter().all(|part| shot[own].contains(part)) => "sunk",
                Some(_) => "hit",
            };
            assert_eq!(result, expected, "seed {seed}: shot {index}");
            let mut in_line = Vec::new();
            for ship in targets.iter().filter(|_| *player == 2 && level == "smart") {
                let hits: Vec<_> = ship
                    .iter()
                    .filter(|part| heard.contains(part))
                    .map(|&hit| distance(hit, *cell))
                    .collect();
                let is_beside = hits.iter().any(|&(down, across)| down + across == 1);
                let is_sunk = hits.len() == ship.len();
                assert!(
                    !(hits.contains(&(1, 1)) || is_sunk && is_beside),
                    "seed {seed}: shot {index} is at known water"
                );
                // The cell that most positions share need not be beside the hit, so it may hit a
                // second ship. Then the computer may go on with either.
                if !hits.is_empty() && !is_sunk {
                    in_line.push(
                        hits.iter()
                            .any(|&(down, across)| down.min(across) == 0 && down + across < 5),
                    );
                }
            }
            let finishes = in_line.is_empty() || in_line.contains(&true);
            assert!(finishes || turns == "salvo", "seed {seed}: shot {index} leaves a hit ship");
        }
        assert!(
            level == "random"
                || log.iter().filter(|shot| shot.player == 2 && shot.result == "sunk").count()
                    == 10
        );
    }
}

#[test]
fn a_salvo_is_a_shot_for_each_ship_afloat() {
    let (output, log) = lose("computer --seed 4 --turns salvo", 10);
    assert!(
        log.iter().all(|shot| output.contains(&(name(shot.cell) + " "))),
        "a shot stays beside its answer"
    );
    let salvos: Vec<&[Shot]> = log.chunk_by(|a, b| a.player == b.player).collect();
    let mut afloat = [10, 10];
    for salvo in &salvos[..salvos.len() - 1] {
        let own = usize::from(salvo[0].player - 1);
        assert_eq!(salvo.len(), afloat[own]);
        afloat[1 - own] -= salvo.iter().filter(|shot| shot.result == "sunk").count();
    }
    assert!(afloat[0] < 10);
}

#[test]
fn hunt_finishes_what_it_hits_and_is_otherwise_random() {
    let mut first_shots = std::collections::BTreeSet::new();
    for seed in 0..30 {
        let log = lose(&format!("computer --level hunt --seed {seed}"), 10).1;
        let mut wounded: Vec<Cell> = Vec::new();
        for shot in log.iter().filter(|shot| shot.player == 2) {
            let steps: Vec<_> = wounded.iter().map(|&hit| distance(hit, shot.cell)).collect();
            let is_next = steps.iter().any(|step| step.0 + step.1 == 1)
                && steps.iter().all(|step| step.0.min(step.1) == 0);
            assert!(wounded.is_empty() || is_next, "seed {seed}: {shot:?}");
            match shot.result.as_str() {
                "hit" => wounded.push(shot.cell),
                "sunk" => wounded.clear(),
                _ => {}
            }
        }
        first_shots.insert(log[1].cell);
    }
    assert!(first_shots.len() > 20);
}

#[test]
fn a_smart_salvo_is_spread() {
    // A shot beside another finds few positions that the other would not.
    for seed in 0..10 {
        let log =
            lose(&format!("computer --turns salvo --side 12 --fleet 5,5,5,5 --seed {seed}"), 12).1;
        for (index, one) in log[4..8].iter().enumerate() {
            let is_apart = |other: &Shot| {
                distance(one.cell, other.cell).0 + distance(one.cell, other.cell).1 > 1
            };
            assert!(one.player == 2 && log[5 + index..8].iter().all(is_apart), "seed {seed}");
        }
    }
}

#[test]
fn smart_starts_where_ships_can_lie_in_most_ways() {
    // On 5x5 a ship of 3 has six ways through the centre, and at most five through any other cell.
    for seed in 0..10 {
        assert_eq!(
            logged(&format!("computer --side 5 --fleet 3 --seed {seed}"), "3\na1\n").1[1].cell,
            (2, 2)
        );
    }
}

#[test]
fn a_fleet_from_a_file() {
    let folder = Folder::new().with("mine", "###\n...\n...\n").with("bent", "##.\n#..\n...\n");
    let game =
        |options: &str| folder.flota(&format!("play computer --fleet 3 --lang en {options}"), "");
    let screen = "
   Your fleet       Your shots
   A B C            A B C
 1 # # #          1 ~ ~ ~
 2 ~ ~ ~          2 ~ ~ ~
 3 ~ ~ ~          3 ~ ~ ~
Still afloat: 3
Your shot: \n";
    assert_eq!(game("--side 3 --board mine"), quiet(screen));
    assert_eq!(
        game("--board mine"),
        refused("mine: the board is 3x3, but the game's --side is 10")
    );
    let explained = "bent: not right for the fleet 3
  bent: 3 joined cells are not in one row or column: A1, B1, A2
  missing: 1 ship of length 3
   A B C
 1 ! ! .
 2 ! . .
 3 . . .";
    assert_eq!(game("--side 3 --board bent"), refused(explained));
}

#[test]
fn boards_are_side_by_side_as_long_as_80_columns_allow() {
    for (side, headers) in [(18, 1), (19, 2)] {
        let output = play(&format!("computer --side {side}"), "3\n");
        assert_eq!(output.lines().filter(|line| line.contains("A B C")).count(), headers);
        assert!(output.lines().all(|line| line.chars().count() <= 80));
    }
}
