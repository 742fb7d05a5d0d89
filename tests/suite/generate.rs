use crate::support::boards::*;
use crate::support::*;
use std::collections::BTreeSet;

const TEN_SHIPS: &str = "4,3,3,2,2,2,1,1,1,1";
const SIXTEEN: &str = "1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1";

/// The cases, checked for their layout and, against the oracle, for their answers.
pub fn generate(arguments: &str) -> Vec<Case> {
    let folder = Folder::new();
    let made = folder.flota(&format!("generate --answers out {arguments}"), "");
    assert_eq!((made.stderr.as_str(), made.code), ("", 0), "{arguments}");
    let cases = parse(&made.stdout);
    assert!(file(&cases) == made.stdout, "{arguments}: not the sample's layout");
    let expected: String = cases.iter().map(|case| verdict(case.is_valid())).collect();
    assert_eq!(std::fs::read_to_string(folder.0.join("out")).unwrap(), expected, "{arguments}");
    cases
}

fn sides(cases: &[Case]) -> Vec<usize> {
    cases.iter().map(|case| case.rows.len()).collect::<BTreeSet<_>>().into_iter().collect()
}

fn kind_of(case: &Case) -> &'static str {
    let parts = oracle::components(&case.rows);
    let lengths = oracle::lengths(&parts);
    let count = |sizes: &[u32], size: &u32| sizes.iter().filter(|&other| other == size).count();
    let exceeds = |a: &[u32], b: &[u32]| a.iter().any(|size| count(a, size) > count(b, size));
    let bent = !parts.iter().all(|part| oracle::is_straight(part));
    let touching = !oracle::contacts(&parts).is_empty();
    match (bent, touching, exceeds(&case.fleet, &lengths), exceeds(&lengths, &case.fleet)) {
        (false, false, false, false) => "valid",
        (true, false, ..) => "bent",
        (false, true, false, false) => "touching",
        (false, false, true, false) => "missing",
        (false, false, false, true) => "extra",
        _ => "several",
    }
}

#[test]
fn the_default_is_100_exact_cases_about_half_of_them_right() {
    for seed in 0..5 {
        let cases = generate(&format!("--seed {seed}"));
        let right = cases.iter().filter(|case| case.is_valid()).count();
        assert!(cases.len() == 100 && (45..=55).contains(&right), "seed {seed}: {right} right");
        assert!(sides(&cases).contains(&1) && sides(&cases).last() == Some(&128), "seed {seed}");
        assert_eq!(flota("lint", file(&cases)), quiet(""), "seed {seed}");
    }
    assert_eq!(flota("generate --seed 1 --cases 0", ""), quiet("0\n"));
}

#[test]
#[ignore = "a long sweep"]
fn answers_hold_on_every_small_side() {
    for side in 1..=12 {
        let cases = generate(&format!("--seed {side} --side {side} --cases 1000"));
        assert_eq!(sides(&cases), [side]);
        assert_eq!(flota("lint", file(&cases)), quiet(""), "seed {side}");
    }
}

#[test]
#[ignore = "a long sweep"]
fn each_kind_has_that_fault_alone_and_a_given_fleet_is_never_varied() {
    for kind in ["mixed", "valid", "bent", "touching", "missing", "extra"] {
        for (fleet, sides) in [
            ("", "1-3"),
            ("", "1-40"),
            ("2,1", "1-5"),
            (TEN_SHIPS, "7"),
            (SIXTEEN, "7-9"),
            ("3,9,3", "1-20"),
        ] {
            let option = if fleet.is_empty() { "" } else { "--fleet" };
            let arguments =
                format!("--seed 3 --cases 200 --kind {kind} --side {sides} {option} {fleet}");
            for case in generate(&arguments) {
                assert!(kind == "mixed" || kind_of(&case) == kind, "{arguments}:\n{}", case.text());
                assert!(
                    fleet.is_empty()
                        || case.text().lines().nth(1) == Some(&fleet.replace(',', " "))
                );
            }
        }
    }
}

#[test]
fn only_possible_sides_are_drawn_and_all_of_them() {
    for (arguments, expected) in [
        ("--kind bent --side 1-3", vec![2, 3]),
        ("--kind extra --side 1-4", vec![3, 4]),
        ("--fleet 3,3 --side 1-5", vec![3, 4, 5]),
        ("--fleet 3,3 --side 1-5 --kind touching", vec![4, 5]),
        ("--fleet 3,3 --side 1-5 --kind extra", vec![5]),
        (&format!("--fleet {TEN_SHIPS} --side 1-8"), vec![7, 8]),
    ] {
        assert_eq!(sides(&generate(&format!("--seed 1 {arguments}"))), expected, "{arguments}");
    }
}

#[test]
fn tight_fleets_are_placed() {
    for (fleet, side) in [
        (TEN_SHIPS, 7),
        (SIXTEEN, 7),
        ("3,3,3,3", 5),
        ("2,2,2,2,2,2,2,2,2,2", 7),
        ("98,98,100", 100),
        // Only as a pinwheel, with a ship along each edge, which takes the search.
        ("2,2,2,2", 4),
    ] {
        let cases =
            generate(&format!("--seed 1 --kind valid --cases 20 --side {side} --fleet {fleet}"));
        assert!(cases.iter().all(Case::is_valid), "{fleet}");
    }
}

#[test]
fn a_fleet_is_refused_on_4x4_exactly_when_no_board_holds_it() {
    let own =
        |rows| Case { fleet: oracle::sorted(oracle::lengths(&oracle::components(&rows))), rows };
    let fitting: BTreeSet<Vec<u32>> =
        every_board(4).map(own).filter(Case::is_valid).map(|case| case.fleet).collect();
    for (fleet, size) in fitting.iter().flat_map(|fleet| (1..=4).map(move |size| (fleet, size))) {
        let fleet = oracle::sorted([&fleet[..], &[size]].concat());
        let list = format!("{fleet:?}").replace([' ', '[', ']'], "");
        let found = flota(&format!("generate --seed 1 --cases 1 --side 4 --fleet {list}"), "");
        let refusal = "flota: the fleet cannot fit on 4x4 without touching\n";
        assert_eq!(found.stderr, if fitting.contains(&fleet) { "" } else { refusal }, "{list}");
    }
}

#[test]
fn impossible_requests_are_errors() {
    let unproven = "on 100x100; the search gave up without proof that there is none";
    for (arguments, message) in [
        ("--fleet 5 --side 1-4", "the fleet cannot fit on 4x4 without touching"),
        (&format!("--fleet {SIXTEEN},1 --side 8"), "the fleet cannot fit on 8x8 without touching"),
        (
            &format!("--fleet {SIXTEEN} --side 7 --kind extra"),
            "the fleet and an extra ship cannot fit on 7x7 without touching",
        ),
        ("--kind bent --side 1", "a bend needs a side of 2 or more"),
        ("--kind bent --fleet 1,1", "a bend needs a fleet of 3 cells or more"),
        ("--kind touching --fleet 3", "a corner contact needs a fleet of 2 ships or more"),
        (
            &format!("--side 100 --fleet 60{}", ",60".repeat(80)),
            &format!("found no way to fit the fleet {unproven}"),
        ),
    ] {
        assert_eq!(flota(&format!("generate {arguments}"), ""), refused(message));
    }
    for arguments in [
        "--side 0",
        "--side 4097",
        "--side 5-4",
        "--cases -1",
        "--seed x",
        "--kind",
        "--kind odd",
        "5",
    ] {
        let found = flota(&format!("generate {arguments}"), "");
        assert!(
            found.stderr.ends_with("(see flota generate --help)\n") && found.code == 2,
            "{arguments}"
        );
    }
    let found = Folder::new().flota("generate --answers no/such/folder", "");
    assert!(found.stdout.is_empty() && found.stderr.contains("cannot write") && found.code == 2);
}

#[test]
fn a_picked_seed_is_told_and_repeats_the_run() {
    let first = flota("generate --side 1-20", "");
    let seed = first.stderr.strip_prefix("flota: seed ").unwrap();
    assert_eq!(flota(&format!("generate --side 1-20 --seed {seed}"), ""), quiet(&first.stdout));
    assert_ne!(flota("generate --side 1-20", "").stdout, first.stdout);
}

#[test]
fn cases_are_streamed_until_nobody_reads_them() {
    let mut child = command("generate --seed 1 --cases 1000000000000").spawn().unwrap();
    drop(child.stdout.take());
    assert_eq!(without_hanging(|| finish(child)), quiet(""));
}
