//! What `flota` is measured against. Each runs as a process of its own, as `flota` does.

use std::io::{self, BufWriter, Read, Write};

pub fn read_loop() {
    let (mut input, mut block) = (io::stdin().lock(), vec![0; 1 << 16]);
    while input.read(&mut block).unwrap() > 0 {}
}

/// Each reads the whole file. This takes as long as one only if there really are two cores.
pub fn two_read_loops(path: &str) {
    let read = || {
        let (mut input, mut block) = (std::fs::File::open(path).unwrap(), vec![0; 1 << 16]);
        while input.read(&mut block).unwrap() > 0 {}
    };
    std::thread::scope(|scope| {
        scope.spawn(read);
        read();
    });
}

/// A solution as one would first write it: buffered bytes, a cell to a `bool`, a fill on a stack.
pub fn plain() {
    let mut bytes = io::BufReader::with_capacity(1 << 16, io::stdin().lock()).bytes();
    // A plain loop is used, because the release build leaves iterator adaptors as calls.
    let mut number = || {
        let mut value = None;
        for byte in &mut bytes {
            match byte.unwrap() {
                digit @ b'0'..=b'9' => {
                    value = Some(value.unwrap_or(0) * 10 + usize::from(digit - b'0'));
                }
                _ if value.is_some() => break,
                _ => {}
            }
        }
        value.unwrap_or(0)
    };
    let mut output = BufWriter::new(io::stdout().lock());
    while let ships @ 1.. = number() {
        let mut fleet: Vec<usize> = (0..ships).map(|_| number()).collect();
        let side = number();
        let width = side + 2;
        let mut sea = vec![false; width * width];
        for row in 1..=side {
            sea[row * width + 1..][..side].fill_with(|| number() == 1);
        }
        fleet.sort_unstable();
        let valid = lengths(&mut sea, width) == Some(fleet);
        output.write_all(if valid { b"SI\n" } else { b"NO\n" }).unwrap();
    }
}

/// Fills through corners too, so that a bend and a contact both make a crooked component.
fn lengths(sea: &mut [bool], width: usize) -> Option<Vec<usize>> {
    let (mut lengths, mut stack) = (Vec::new(), Vec::new());
    for first in 0..sea.len() {
        if !std::mem::take(&mut sea[first]) {
            continue;
        }
        let (mut length, mut in_row, mut in_column) = (0, true, true);
        stack.push(first);
        while let Some(at) = stack.pop() {
            length += 1;
            in_row &= at / width == first / width;
            in_column &= at % width == first % width;
            for middle in [at - width, at, at + width] {
                stack.extend(
                    (middle - 1..=middle + 1).filter(|&near| std::mem::take(&mut sea[near])),
                );
            }
        }
        lengths.push((in_row || in_column).then_some(length)?);
    }
    lengths.sort_unstable();
    Some(lengths)
}
