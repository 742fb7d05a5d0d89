//! How many shots the computer needs to sink a fleet.

use crate::board::placement::placer::Placer;
use crate::play::battleship::battle::{Battle, Turns};
use crate::play::battleship::computer::{Level, aim};
use crate::support::random::Random;
use std::time::{Duration, Instant};

const GAMES: u64 = 10_000;
const COMPUTER: [u32; 10] = [5, 4, 4, 3, 3, 3, 2, 2, 2, 2];
const DUEL: [u32; 10] = [4, 3, 3, 2, 2, 2, 1, 1, 1, 1];

/// The first player's shots, and the time that the slowest of them took.
fn game(fleet: &[u32], placer: &Placer, level: Level, seed: u64) -> (u64, Duration) {
    let mut random = Random::new(seed);
    let grid = placer.place(placer.side(), &mut random).grid().clone();
    let mut battle = Battle::new([grid.clone(), grid], fleet, Turns::Alternate);
    let (mut shots, mut slowest) = (0, Duration::ZERO);
    loop {
        let start = Instant::now();
        let cells = aim(level, battle.chart(battle.player()), 1, &mut random);
        (shots, slowest) = (shots + 1, slowest.max(start.elapsed()));
        battle.fire(&cells);
        if battle.winner().is_some() {
            return (shots, slowest);
        }
        // The second player copies the shot on the same fleet, and so is never first to win.
        battle.fire(&cells);
    }
}

pub fn run() {
    println!("\nMean shots over {GAMES} games on 10x10, ships placed largest first.");
    for fleet in [COMPUTER, DUEL] {
        let placer = Placer::new(&fleet, 10).unwrap();
        let [smart, hunt, random] = [Level::Smart, Level::Hunt, Level::Random].map(|level| {
            (0..GAMES).map(|seed| game(&fleet, &placer, level, seed).0).sum::<u64>() as f64
                / GAMES as f64
        });
        println!("{fleet:?}: smart {smart:.2}, hunt {hunt:.2}, random {random:.2}");
    }
    let fleet: Vec<u32> = (1..=16).collect();
    let placer = Placer::new(&fleet, 26).unwrap();
    let slowest = (0..10).map(|seed| game(&fleet, &placer, Level::Smart, seed).1).max().unwrap();
    println!("Slowest move in 10 games on 26x26 with sizes 1 to 16: {slowest:.1?}");
}
