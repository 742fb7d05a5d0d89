//! A shortcut for a large regular file: every core judges chunks of it.
//!
//! A worker guesses where a case starts in its chunk, and judges from there to the first case
//! past the chunk. Its verdicts count only if the ordinary reader arrives exactly at the guess:
//!
//! ```text
//! chunks    |-----------|-----------|-----------|
//! cases     A--B----C-----D---E--F-----G----H---0
//! workers   A--B----C-----|D--E--F-----|   ?---      a wrong guess, inside G
//! reader    skips to D     skips to G   G----H---0
//! ```
//!
//! A worker only ever accepts. It stops before anything but a right case, and leaves that to
//! the ordinary reader, which alone gives errors and warnings.

use super::case_start::case_start;
use super::kernel::Kernel;
use crate::board::verdict::Judge;
use crate::read::case::{Case, Next};
use crate::read::input::read_on;
use crate::read::reader::CaseReader;
use crate::read::scanner::{Scanner, Source};
use crate::support::error::Error;
use std::fs::File;
use std::sync::Mutex;
use std::sync::mpsc::sync_channel;
use std::{io, thread};

/// Unless told otherwise. Memory is the limit long before this.
const MAX_DEFAULT_THREADS: usize = 8;
/// After so many useless chunks in a row, the workers only take time from the reader.
const MAX_USELESS_CHUNKS: usize = 4;

#[derive(Clone, Copy)]
pub struct Threads {
    /// `None` for one a core.
    pub count: Option<usize>,
    /// In bytes. A file of under two chunks starts no thread.
    pub chunk: u64,
}

impl Threads {
    pub fn new(count: Option<usize>) -> Self {
        Self { count, chunk: 2 << 20 }
    }
}

/// Cases in a row that a worker has judged. Both offsets are of a case's first digit.
#[derive(Default)]
pub struct JudgedCases {
    start: u64,
    pub end: u64,
    pub lines: u64,
    pub cases: usize,
    /// A bit for each case.
    verdicts: Vec<u64>,
}

/// Judges as much of the rest of the file as threads are good for, which may be nothing, and
/// returns how many cases the workers judged.
pub fn judge(
    cases: &mut CaseReader<'_>,
    threads: Threads,
    mut tell: impl FnMut(&[bool]) -> Result<(), Error>,
) -> Result<usize, Error> {
    let Some((file, start)) = cases.plain_file() else { return Ok(0) };
    let length = file.metadata().map_or(0, |about| about.len());
    if length.saturating_sub(start) < 2 * threads.chunk {
        return Ok(0);
    }
    let cores = || thread::available_parallelism().map_or(1, usize::from).min(MAX_DEFAULT_THREADS);
    let (workers @ 2.., Ok(file)) = (threads.count.unwrap_or_else(cores), file.try_clone()) else {
        return Ok(0);
    };
    let (kernel, chunks) = (cases.kernel(), start / threads.chunk..length.div_ceil(threads.chunk));
    let (file, chunks) = (&file, &Mutex::new(chunks));
    thread::scope(|scope| {
        // With each chunk that it takes, a worker queues a promise of its run, so the runs come
        // in order however fast each worker is. It stops when nobody waits for them.
        let (queue, promises) = sync_channel(4 * workers);
        for queue in vec![queue; workers] {
            // What a thread that cannot start would have done is left to the others.
            let _ = thread::Builder::new().spawn_scoped(scope, move || -> Option<()> {
                let mut worker = Worker::new(file, kernel);
                loop {
                    let (keep, promise) = sync_channel(1);
                    let mut left = chunks.lock().ok()?;
                    let from = left.next()? * threads.chunk;
                    queue.send(promise).ok()?;
                    drop(left);
                    let run = worker.judge(from.max(start), from + threads.chunk, from <= start);
                    keep.send(run).ok()?;
                }
            });
        }
        merge(cases, promises.into_iter().map_while(|promise| promise.recv().ok()), &mut tell)
    })
}

/// Takes the runs that the reader arrives at, and reads what lies between them.
fn merge(
    cases: &mut CaseReader<'_>,
    runs: impl Iterator<Item = Option<JudgedCases>>,
    tell: &mut impl FnMut(&[bool]) -> Result<(), Error>,
) -> Result<usize, Error> {
    let (mut case, mut judge) = (Case::default(), Judge::default());
    let (mut misses, mut taken) = (0, 0);
    for run in runs {
        misses += 1;
        while let Some(run) = &run {
            match cases.next_offset()? {
                Some(offset) if offset > run.start => break,
                Some(offset) if offset == run.start => {
                    for (index, bits) in run.verdicts.iter().enumerate() {
                        let verdicts: [bool; 64] = std::array::from_fn(|at| (bits >> at) & 1 == 1);
                        tell(&verdicts[..(run.cases - 64 * index).min(64)])?;
                    }
                    cases.skip(run);
                    (misses, taken) = (0, taken + run.cases);
                }
                Some(_) if cases.read(&mut case)? => {
                    tell(&[judge.is_valid(&mut case.fleet, &mut case.grid)])?;
                }
                _ => return Ok(taken),
            }
        }
        if misses == MAX_USELESS_CHUNKS {
            break;
        }
    }
    Ok(taken)
}

struct Chunk<'a> {
    file: &'a File,
    offset: u64,
    end: u64,
}

impl Source for Chunk<'_> {
    type Error = io::Error;

    fn read(&mut self, block: &mut [u8]) -> io::Result<usize> {
        // Past the end only the rest of one case is wanted, so read about as much again.
        let wanted = self.end.abs_diff(self.offset).max(8192).min(block.len() as u64);
        read_on(self.file, &mut self.offset, &mut block[..wanted as usize])
    }
}

struct Worker<'a> {
    scanner: Scanner<Chunk<'a>>,
    kernel: Kernel,
    case: Case,
    judge: Judge,
}

impl<'a> Worker<'a> {
    fn new(file: &'a File, kernel: Kernel) -> Self {
        let scanner = Scanner::new(Chunk { file, offset: 0, end: 0 });
        Self { scanner, kernel, case: Case::default(), judge: Judge::default() }
    }

    fn offset(&self) -> u64 {
        self.scanner.source.offset - self.scanner.buffered().len() as u64
    }

    /// The cases that start after `from` and no later than `end`, as far as they are right.
    fn judge(&mut self, from: u64, end: u64, starts_with_a_case: bool) -> Option<JudgedCases> {
        (self.scanner.source.offset, self.scanner.source.end) = (from, end);
        self.scanner.restart();
        if !starts_with_a_case {
            self.scanner.read_more().ok()?;
            self.scanner.consume(case_start(self.scanner.buffered())?);
        }
        self.scanner.line = 0;
        let mut run =
            JudgedCases { start: self.offset(), end: self.offset(), ..JudgedCases::default() };
        let mut bits = 0;
        while run.end <= end && self.read_case() {
            let valid = self.judge.is_valid(&mut self.case.fleet, &mut self.case.grid);
            bits |= u64::from(valid) << (run.cases % 64);
            (run.end, run.lines, run.cases) = (self.offset(), self.scanner.line, run.cases + 1);
            if run.cases % 64 == 0 {
                run.verdicts.push(std::mem::take(&mut bits));
            }
        }
        run.verdicts.extend((run.cases % 64 > 0).then_some(bits));
        (run.cases > 0).then_some(run)
    }

    /// A case counts only with a digit after it: the end of a file is the reader's business.
    #[inline(always)]
    fn read_case(&mut self) -> bool {
        matches!(self.case.read(&mut self.scanner, self.kernel), Ok(Next::Case))
            && matches!(self.scanner.skip_spaces(), Ok(true))
            && self.scanner.buffered()[0].is_ascii_digit()
    }
}
