//! What a seed gives must never change. Each checksum was taken from the released binary,
//! commit e9159a5, so a failure here is a broken promise and never a number to update.

use crate::support::*;
use std::fs;

/// FNV-1a, 64 bits.
fn checksum(text: &str) -> u64 {
    let mix = |sum: u64, byte| (sum ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    text.bytes().fold(0xcbf2_9ce4_8422_2325, mix)
}

#[test]
fn seeded_test_data_and_its_answers() {
    for (options, released) in [
        ("--seed 0", 0xcb53_4be7_9ca1_e219),
        ("--seed 1", 0xe98b_8803_cf5b_4511),
        ("--seed 18446744073709551615 --cases 250 --side 1-12", 0x4fb5_9da0_fa8d_4164),
        ("--seed 2 --kind valid --side 1-40", 0xe772_d040_5213_2ae8),
        ("--seed 2 --kind bent --side 1-40", 0xea87_5d3a_8f8a_ecde),
        ("--seed 2 --kind touching --side 1-40", 0x057c_0bf5_8ddb_f842),
        ("--seed 2 --kind missing --side 1-40", 0x2a05_e492_3668_0c83),
        ("--seed 2 --kind extra --side 1-40", 0x37d5_9510_934d_44f2),
        ("--seed 3 --fleet 4,3,3,2,2,2,1,1,1,1 --side 7", 0xdfe3_18cf_7642_b4f0),
        ("--seed 4 --fleet 2,2,2,2 --side 4", 0x1334_05f0_9874_d0cf),
        ("--seed 5 --fleet 3,3,3,3 --side 1-6 --kind touching", 0x8bce_7c23_995b_7e66),
        ("--seed 6 --fleet 98,98,100 --side 100 --cases 9", 0x1cae_bf5b_9c00_278e),
        ("--seed 7 --fleet 3,3 --side 1-9 --kind extra", 0xcedf_bbac_8573_26c9),
    ] {
        let folder = Folder::new();
        let cases = folder.flota(&format!("generate --answers out {options}"), "").stdout;
        let answers = fs::read_to_string(folder.0.join("out")).unwrap();
        assert_eq!(checksum(&(cases + &answers)), released, "{options}");
    }
}

#[test]
fn the_log_of_a_seeded_battle() {
    // Every cell twice, once for each player, with an empty line for a change of players.
    let shots: String = (1..=10)
        .flat_map(|row| ('A'..='J').map(move |column| format!("{column}{row}\n\n").repeat(2)))
        .collect();
    for (options, opening, released) in [
        ("computer --seed 1", "3\n", 0x4a62_e179_961f_d751),
        ("computer --seed 2 --level random", "3\n", 0x0d3d_8efd_ff19_522c),
        ("computer --seed 3 --turns salvo", "3\n", 0x6591_c6e1_c005_5801),
        ("computer --seed 4 --turns again --side 9", "3\n", 0x5427_b5f5_1545_ae74),
        ("duel --seed 5", "3\n\n3\n\n", 0x54e8_42a5_81bc_bc3e),
        ("duel --seed 6 --turns salvo --side 7", "3\n\n3\n\n", 0xa569_4fe0_3687_8bd8),
        ("--seed 7", "1\n1\na1\nquit\n2\n1\n3\nquit\n2\n2\n3\n", 0xaa4c_66b7_c5b2_b08f),
    ] {
        let folder = Folder::new();
        folder.flota(&format!("play {options} --log log"), format!("{opening}{shots}"));
        let log = fs::read_to_string(folder.0.join("log")).unwrap();
        assert_eq!(checksum(&log), released, "{options}");
    }
}

#[test]
fn the_mines_of_a_seeded_field() {
    for (options, first, released) in [
        ("mines --seed 1", "e5", 0x9454_b653_fbac_e310),
        ("mines --seed 2 --size 16x30 --mines 99", "a1", 0x688e_bceb_54b2_1c38),
        ("mines --seed 3 --size 4x4 --mines 12", "b2", 0x481d_86af_4891_ba39),
    ] {
        let screens = flota(&format!("play {options}"), format!("{first}\nquit\n")).stdout;
        let is_row = |line: &&str| line.get(..2).is_some_and(|at| at.trim().parse::<u8>().is_ok());
        let rows: String = screens.lines().filter(is_row).collect();
        assert_eq!(checksum(&rows), released, "{options}");
    }
}
