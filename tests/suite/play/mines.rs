use super::*;
use std::collections::BTreeSet;

const FIRST: Cell = (2, 3);

fn game(seed: u64, moves: &str) -> String {
    play(&format!("mines --size 7x9 --mines 9 --lang en --seed {seed}"), typed([FIRST]) + moves)
}

fn last(output: &str) -> Vec<Vec<char>> {
    pictures(output).pop().unwrap()
}

fn mines(seed: u64) -> Vec<Cell> {
    marked(&last(&game(seed, "quit\n")), "@")
}

fn neighbours(cell: Cell) -> impl Iterator<Item = Cell> {
    every_cell(7, 9).filter(move |&(r, c)| r.abs_diff(cell.0).max(c.abs_diff(cell.1)) == 1)
}

fn count(mines: &[Cell], cell: Cell) -> usize {
    neighbours(cell).filter(|near| mines.contains(near)).count()
}

#[test]
fn the_first_cell_is_safe_even_with_8_mines_on_3x3() {
    let screen = "
   A B C
 1 . . .
 2 . . .
 3 . . .
Minas restantes: 8
Casilla (B3 abre, !B3 marca): \n
   A B C
 1 ! ! !
 2 ! 8 !
 3 ! ! !
¡Has ganado! No queda ninguna casilla libre por abrir.
";
    assert_eq!(play("mines --size 3x3 --mines 8", "B2\n"), screen);
    for cell in every_cell(3, 3) {
        assert!(play("mines --size 3x3 --mines 8", typed([cell])).contains("¡Has ganado!"));
    }
}

#[test]
fn opening_every_free_cell_wins_and_shows_no_mine_on_the_way() {
    for seed in 0..30 {
        let mines = mines(seed);
        let free = || every_cell(7, 9).filter(|cell| !mines.contains(cell));
        let output = game(seed, &typed(free()));
        assert!(
            output.ends_with("You win! Every free cell is open.\n") && !output.contains('@'),
            "seed {seed}"
        );
        let picture = last(&output);
        assert_eq!(mines.len(), 9);
        assert!(
            free().all(|(r, c)| picture[r][c].to_string() == count(&mines, (r, c)).to_string()),
            "seed {seed}"
        );
    }
}

#[test]
fn no_mine_is_beside_the_first_cell_and_an_opened_cell_loses_its_flag() {
    for seed in 0..30 {
        assert_eq!(count(&mines(seed), FIRST), 0, "seed {seed}");
        // C3 is beside the first cell, which is a zero, so it opens with it.
        let output =
            play(&format!("mines --size 7x9 --mines 9 --lang en --seed {seed}"), "!c3\nd3\n");
        let left: Vec<_> =
            output.lines().filter_map(|line| line.strip_prefix("Mines left: ")).collect();
        assert!(left == ["9", "8", "9"] || output.contains("You win"), "seed {seed}");
    }
}

#[test]
fn a_mine_loses_and_shows_them_all() {
    let mines = mines(1);
    let output = game(1, &typed([mines[4], FIRST]));
    assert!(
        output.ends_with(&format!("Boom! There was a mine at {}. You lose.\n", name(mines[4])))
    );
    assert_eq!((marked(&last(&output), "@"), output.matches('@').count()), (mines, 9));
}

#[test]
fn a_zero_opens_its_whole_area_and_no_more() {
    for seed in 0..60 {
        let mines = mines(seed);
        let (mut open, mut pending) = (BTreeSet::new(), vec![FIRST]);
        while let Some(cell) = pending.pop() {
            if open.insert(cell) && count(&mines, cell) == 0 {
                pending.extend(neighbours(cell));
            }
        }
        assert_eq!(
            marked(&last(&game(seed, "")), "012345678"),
            Vec::from_iter(open),
            "seed {seed}"
        );
    }
}

#[test]
fn flags_are_counted_and_guard_their_cells() {
    let output = play("mines --lang en", "!a1\n! 2b\na1\n!A1\n");
    let left: Vec<&str> =
        output.lines().filter_map(|line| line.strip_prefix("Mines left: ")).collect();
    assert_eq!(left, ["10", "9", "8", "9"]);
    assert!(output.contains("A1 has a flag; !A1 clears it."));
    assert_eq!(
        (marked(&last(&output), "!"), marked(&last(&output), ".").len()),
        (vec![(1, 1)], 80)
    );
}

#[test]
fn a_number_opens_around_it_once_its_flags_are_set() {
    let (mines, picture) = (mines(2), last(&game(2, "")));
    let closed =
        |cell: Cell| neighbours(cell).filter(|&(r, c)| picture[r][c] == '.').collect::<Vec<_>>();
    let one = marked(&picture, "1").into_iter().find(|&cell| closed(cell).len() > 1).unwrap();
    let (mine, free): (Vec<Cell>, Vec<Cell>) =
        closed(one).into_iter().partition(|cell| mines.contains(cell));
    assert!(game(2, &typed([one])).contains("Flags around it: 0 of 1."));
    let opened = last(&game(2, &format!("!{}", typed([mine[0], one]))));
    assert!(free.iter().all(|&(r, c)| opened[r][c].is_ascii_digit()));
    assert!(game(2, &format!("!{}", typed([free[0], one]))).ends_with("You lose.\n"));
}

#[test]
fn presets_and_the_largest_field_fit_80_columns() {
    for (choice, size, mines) in [(1, (9, 9), 10), (2, (16, 16), 40), (3, (16, 30), 99)] {
        let picture = last(&play("", format!("1\n{choice}\na1\nquit\n")));
        assert_eq!(((picture.len(), picture[0].len()), marked(&picture, "@").len()), (size, mines));
    }
    let output = play("mines --size 99x99 --mines 9800", "cu99\n");
    assert!(
        output.contains("¡Has ganado!") && output.lines().all(|line| line.chars().count() <= 80)
    );
}
