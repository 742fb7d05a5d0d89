//! Every kernel, however the input is cut up, reads what the plain path reads.
//!
//! Given a byte at a time, no kernel or shortcut sees a token with a space after it, so that is
//! the plain path.

use std::ops::Range;

use crate::support::tests::sweep;
use std::io::{self, Read};

use super::case::Case;
use super::fast::kernel::Kernel;
use super::fast::threads::{self, Threads};
use super::input::Input;
use super::reader::CaseReader;
use super::scanner::{BLOCK_BYTES, Scanner};
use crate::board::cell::Cell;
use crate::board::grid::Grid;
use crate::board::verdict::Judge;
use crate::read::input::Origin;
use crate::read::scanner::Source;
use crate::support::error::Error;
use crate::support::language::{Language, Message};
use crate::support::random::Random;

type Cases = Vec<(Vec<u32>, Grid)>;

const SIDES: [usize; 20] =
    [1, 2, 3, 4, 5, 10, 11, 15, 16, 17, 31, 32, 33, 34, 63, 64, 65, 127, 128, 129];
const LINE_ENDS: [&str; 8] = ["\n", "\r\n", " \r\n", "\r", "\r\r\n", " ", "\n\n", "\n         "];

fn kernels() -> Vec<Kernel> {
    if matches!(Kernel::fastest(), Kernel::Portable) {
        let expected = cfg!(target_arch = "x86_64") && std::env::var_os("CI").is_some();
        assert!(!expected, "CI needs a CPU with AVX2");
        io::Write::write_all(&mut io::stderr(), b"skipped the AVX2 kernel: not on this CPU\n")
            .unwrap();
        return vec![Kernel::Portable];
    }
    vec![Kernel::Portable, Kernel::fastest()]
}

struct Drip<'a>(&'a [u8], usize);

impl Read for Drip<'_> {
    fn read(&mut self, block: &mut [u8]) -> io::Result<usize> {
        let most = self.1.min(block.len());
        self.0.read(&mut block[..most])
    }
}

/// A source for which no byte above 127 is a space.
struct AsciiSource<'a>(&'a [u8]);

impl Source for AsciiSource<'_> {
    type Error = io::Error;

    fn read(&mut self, block: &mut [u8]) -> io::Result<usize> {
        self.0.read(block)
    }
}

fn words(error: Error) -> String {
    error.message(Language::English)
}

fn stream<'a>(reader: impl Read + 'a) -> Input<'a> {
    Input::new("test".into(), Origin::Stream(Box::new(reader), &|| Ok(())))
}

fn read(reader: impl Read, kernel: Kernel) -> (Cases, Option<String>) {
    let mut file = CaseReader::new(stream(reader), kernel, |_| false);
    if let Err(error) = file.skip_title() {
        return (Vec::new(), Some(words(error)));
    }
    let mut case = Case::default();
    let mut cases = Vec::new();
    loop {
        match file.read(&mut case) {
            Ok(true) => cases.push((case.fleet.clone(), case.grid.clone())),
            end => return (cases, end.err().map(words)),
        }
    }
}

/// Cases of noise, and their text without the closing 0.
fn noise(random: &mut Random, sides: &[usize], blank: &str, line_end: &str) -> (Cases, String) {
    let mut cases = Vec::new();
    let mut text = String::new();
    for &side in sides {
        let largest = random.pick(&[9, 12, 2000]);
        let fleet: Vec<u32> =
            (0..=random.below(11)).map(|_| 1 + random.below(largest) as u32).collect();
        let sizes: Vec<String> = fleet.iter().map(u32::to_string).collect();
        text +=
            &format!("{}{line_end}{}{line_end}{side}{line_end}", fleet.len(), sizes.join(blank));
        let mut grid = Grid::new(side, side);
        for row in 0..side {
            for column in 0..side {
                let ship = random.coin();
                grid.set(Cell { row, column }, ship);
                text += if ship { "1" } else { "0" };
                text += if column + 1 < side { blank } else { line_end };
            }
        }
        cases.push((fleet, grid));
    }
    (cases, text)
}

#[test]
fn every_layout_gives_the_cells_of_small_boards() {
    check_every_layout(&[1, 2, 10, 17, 3]);
}

#[test]
#[ignore = "it reads megabytes one byte at a time"]
fn every_layout_gives_the_cells_of_boards_of_all_sides() {
    check_every_layout(&[&SIDES[..], &[200, 3]].concat());
}

fn check_every_layout(sides: &[usize]) {
    let kernels = kernels();
    for (seed, line_end) in LINE_ENDS.into_iter().enumerate() {
        for blank in [" ", "\t", "  ", "\n", "\u{a0}", " \t\x0b\x0c", "\r\n", &" ".repeat(70)] {
            let mut random = Random::new(seed as u64);
            let (cases, text) = noise(&mut random, sides, blank, line_end);
            for &kernel in &kernels {
                for step in [1, 61, 67, 4096, usize::MAX] {
                    let (found, error) = read(Drip(text.as_bytes(), step), kernel);
                    let right = found == cases && error.is_none();
                    assert!(right, "seed {seed}, {blank:?}, {kernel:?}, step {step}: {error:?}");
                }
            }
        }
    }
}

sweep!(mutated_input_gives_the_same_cases_and_the_same_error, 200 of 3000);
fn mutated_input_gives_the_same_cases_and_the_same_error(seeds: Range<u64>) {
    let kernels = kernels();
    let mut errors = 0;
    let count = seeds.end as usize;
    for seed in seeds {
        let mut random = Random::new(seed);
        let sides = [random.pick(&SIDES), 3];
        let line_end = random.pick(&LINE_ENDS);
        let blank = random.pick(&[" ", " ", "\t", "\n", "  ", "   ", "\r\n"]);
        let mut text = noise(&mut random, &sides, blank, line_end).1.into_bytes();
        mutate(&mut text, &mut random);
        let plain = read(Drip(&text, 1), Kernel::Portable);
        errors += usize::from(plain.1.is_some());
        for &kernel in &kernels {
            for step in [1 + random.below(700), usize::MAX] {
                let found = read(Drip(&text, step), kernel);
                assert_eq!(found.1, plain.1, "seed {seed}, {kernel:?}, step {step}");
                assert!(found.0 == plain.0, "seed {seed}, {kernel:?}, step {step}");
            }
        }
    }
    assert!(
        (count / 3..count * 29 / 30).contains(&errors),
        "{errors} errors: one outcome is hardly tested"
    );
}

#[test]
fn a_kernel_takes_every_right_cell_and_stops_at_a_wrong_byte() {
    for (kernel, blank) in kernels().into_iter().flat_map(|one| [(one, " "), (one, "  ")]) {
        for side in [2, 5, 16, 17, 33, 65] {
            let row = format!("0{blank}").repeat(side - 1) + "0\n";
            let mut text = (row.repeat(2) + "0").into_bytes();
            // Each cell of the second row, and the space after it.
            for at in
                (row.len()..2 * row.len()).filter(|at| (at % row.len()) % (blank.len() + 1) < 2)
            {
                let right = text[at];
                let before = side + at % row.len() / (blank.len() + 1);
                for byte in [0, 8, 14, 0x1f, b'!', b'/', b'2', b'p', 0x89, 0xa0, 0xb0, 0xff, right]
                {
                    text[at] = byte;
                    let mut scanner = Scanner::new(AsciiSource(&text));
                    let mut grid = Grid::new(side, side);
                    let mut next = Cell::default();
                    while next.row < side
                        && scanner.skip_spaces().unwrap()
                        && kernel.read_cells(&mut scanner, &mut grid, &mut next)
                    {
                    }
                    let expected = if byte == right { 2 * side } else { before };
                    let found = next.row * side + next.column;
                    assert_eq!(found, expected, "{kernel:?}, side {side}, {byte} at {at}");
                }
            }
        }
    }
}

#[test]
fn a_block_can_end_anywhere() {
    let (cases, text) = noise(&mut Random::new(1), &[3, 18], " ", " \r\n");
    let text = text + "1\u{a0}1 2\r\n01\r\n0 x";
    let error = "test:30: case 3, row 2, column 2: expected 0 or 1, found \"x\"".to_owned();
    let expected = (cases, Some(error));
    for kernel in kernels() {
        for cut in 0..text.len() {
            // The first read is a short one, which looks for a byte order mark.
            let block = " ".repeat(BLOCK_BYTES - cut) + &text;
            assert_eq!(
                read(b" ".chain(block.as_bytes()), kernel),
                expected,
                "{kernel:?}, cut {cut}"
            );
        }
    }
}

#[test]
fn encodings_survive_any_cut() {
    let (cases, text) = noise(&mut Random::new(2), &[4, 2], "\u{202f}", "\r\n");
    let text = format!("\u{feff}Flota \u{1f6a2} à\r\n{text}0\u{1a}\r\n");
    let utf16 = |unit: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(unit).collect::<Vec<u8>>();
    for bytes in [text.clone().into_bytes(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)] {
        for step in 1..=bytes.len() {
            assert_eq!(
                read(Drip(&bytes, step), Kernel::fastest()),
                (cases.clone(), None),
                "step {step}"
            );
        }
    }
}

#[test]
fn a_failed_read_keeps_earlier_cases_and_drops_the_one_it_cut() {
    struct Broken;
    impl Read for Broken {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::Error::other("bad disk"))
        }
    }
    let (cases, error) = read(b"1 1 1 1\n1 1 1 0".chain(Broken), Kernel::fastest());
    assert_eq!((cases.len(), error), (1, Some("test: cannot read: bad disk".into())));
}

fn mutate(text: &mut Vec<u8>, random: &mut Random) {
    for _ in 0..=random.below(3) {
        let at = random.below(text.len());
        let any = random.below(256) as u8;
        let byte =
            random.pick(&[b'0', b'1', b'2', b' ', b'\n', b'\r', b'!', 0xa0, 0xb1, 0x1a, any]);
        match random.below(3) {
            0 => text[at] = byte,
            1 => text.insert(at, byte),
            _ => drop(text.remove(at)),
        }
    }
}

type Ending = Result<Option<Message>, Error>;

/// The verdicts of a regular file and how it ends, and how many cases the workers judged.
fn judged(path: &std::path::Path, threads: Threads) -> ((Vec<bool>, Ending), usize) {
    let input = Input::open(path.as_os_str(), &|| Ok(())).unwrap();
    let mut file = CaseReader::new(input, Kernel::fastest(), |_| false);
    let mut verdicts = Vec::new();
    let mut by_workers = 0;
    let mut case = Case::default();
    let read = file.skip_title().and_then(|_| {
        by_workers = threads::judge(&mut file, threads, |more| {
            verdicts.extend(more);
            Ok(())
        })?;
        while file.read(&mut case)? {
            verdicts.push(Judge::default().is_valid(&mut case.fleet, &mut case.grid));
        }
        Ok(())
    });
    ((verdicts, read.and_then(|()| file.finish())), by_workers)
}

sweep!(threads_with_tiny_chunks_give_what_one_thread_gives, 100 of 1500);
fn threads_with_tiny_chunks_give_what_one_thread_gives(seeds: Range<u64>) {
    let count = seeds.end as usize;
    let path = std::env::temp_dir().join(format!("flota-threads-{}-{count}", std::process::id()));
    let mut all = 0;
    let mut by_workers = 0;
    let mut errors = 0;
    for seed in seeds {
        let mut random = Random::new(seed);
        let blank = random.pick(&[" ", " ", "  ", "\t"]);
        let line_end = random.pick(&LINE_ENDS);
        let mut text = random.pick(&["", "", "\u{feff}", "Title\n\n"]).to_owned();
        for _ in 0..random.pick(&[5, 30, 200]) {
            let side = random.pick(&[1, 2, 2, 3, 3, 4, 11]);
            text += &match random.below(3) {
                0 => "1\n2\n2\n1 1\n0 0\n".replace(' ', blank).replace('\n', line_end),
                _ => noise(&mut random, &[side], blank, line_end).1,
            };
        }
        text +=
            random.pick(&["", "0", "0\n", "\x1a", "0\n1\n1\n2\n1 0\n0 0\n0\n", "1 1", "\u{a0}\n"]);
        let mut text = text.into_bytes();
        if random.coin() {
            mutate(&mut text, &mut random);
        }
        std::fs::write(&path, text).unwrap();
        let (expected, _) = judged(&path, Threads::new(Some(1)));
        errors += usize::from(expected.1.is_err());
        for longest in [30, 300, 3000] {
            let threads = Threads {
                count: Some(random.between(2, 3)),
                chunk: random.between(1, longest) as u64,
            };
            let (found, count) = judged(&path, threads);
            assert_eq!(found, expected, "seed {seed}, chunks of {}", threads.chunk);
            (all, by_workers) = (all + found.0.len(), by_workers + count);
        }
    }
    std::fs::remove_file(path).unwrap();
    assert!(
        by_workers > all / 5 && errors > count / 5,
        "{by_workers} of {all} cases, {errors} errors"
    );
}
