//! A shortcut for a large regular file: all cores judge it, each one a chunk at a time.
//!
//! A worker guesses where a case starts in its chunk, and judges from there up to the first case
//! after the chunk. Its verdicts count only if the cases before them end exactly at the guess. The
//! main thread checks that, and judges any gap itself:
//!
//! ```text
//! chunks    |-----------|-----------|-----------|
//! cases     A--B----C-----D---E--F-----G----H---0
//! workers   A--B----C-----|D--E--F-----|   ?---      a wrong guess, inside G
//! main      takes A to C   takes D to F G----H---0
//! ```
//!
//! This stops before anything that is not a right case. The plain reader goes on from there, and it
//! alone gives errors and warnings.

use std::fs::File;
use std::io::{self, Seek, SeekFrom};
use std::sync::Mutex;
use std::sync::mpsc::sync_channel;
use std::thread;

use super::case_start::case_start;
use super::kernel::Kernel;
use crate::board::verdict::Judge;
use crate::read::case::{Case, Next};
use crate::read::reader::CaseReader;
use crate::read::scanner::{Scanner, Source};
use crate::support::error::{Error, FileAction};
use crate::support::os;

/// More threads than this do not help, because the speed of memory is the limit by then.
const MAX_DEFAULT_THREADS: usize = 8;
/// After this many chunks in a row without a right guess, the plain reader takes over.
const MAX_USELESS_CHUNKS: usize = 4;
/// The address space that one more thread may take: 64 MiB that the C library reserves for it, and
/// then its stack and the largest case.
const MAX_BYTES_PER_THREAD: usize = 80 << 20;
/// Long reads start at a multiple of this, because some CPUs copy several times slower otherwise.
const PAGE_BYTES: u64 = 4096;

#[derive(Clone, Copy)]
pub struct Threads {
    /// `None` means one thread for each core.
    pub count: Option<usize>,
    /// The size of a chunk in bytes. No thread is started for a file of less than two chunks.
    pub chunk: u64,
}

impl Threads {
    pub fn new(count: Option<usize>) -> Self {
        Self { count, chunk: 2 << 20 }
    }
}

/// Consecutive cases that have been judged. `start` is the offset of the first digit of the first
/// case, and `end` is that of the case after the last.
#[derive(Default)]
struct JudgedCases {
    start: u64,
    end: u64,
    lines: u64,
    cases: usize,
    /// There is one bit for each case, which is set for `SI`.
    verdicts: Vec<u64>,
}

/// Judges the cases from the reader's position on, as far as threads help, and moves the reader
/// past them. Returns how many cases the workers judged, which may be none.
pub fn judge(
    reader: &mut CaseReader<'_>,
    threads: Threads,
    mut report: impl FnMut(&[bool]) -> Result<(), Error>,
) -> Result<usize, Error> {
    let Some(mut file) = reader.scanner.source.plain_file() else { return Ok(0) };
    let length = file.metadata().map_or(0, |metadata| metadata.len());
    let buffered = reader.scanner.buffered().len() as u64;
    let Ok(start) = file.stream_position().map(|position| position - buffered) else {
        return Ok(0);
    };
    if length.saturating_sub(start) < 2 * threads.chunk || buffered == 0 {
        return Ok(0);
    }
    let cores = || thread::available_parallelism().map_or(1, usize::from).min(MAX_DEFAULT_THREADS);
    let workers = threads.count.unwrap_or_else(cores);
    if workers < 2 || !has_memory_for(workers) {
        return Ok(0);
    }
    let kernel = reader.kernel;
    let chunks = &Mutex::new(start / threads.chunk..length.div_ceil(threads.chunk));
    let total = thread::scope(|scope| {
        // For each chunk that it takes, a worker first queues the channel on which its result
        // will come. So the results arrive in the order of the file, however fast each worker is.
        let (queue, channels) = sync_channel(4 * workers);
        for queue in vec![queue; workers] {
            // If a thread cannot be started, the others do its work.
            let _ = thread::Builder::new().spawn_scoped(scope, move || -> Option<()> {
                let mut worker = Worker::new(file, kernel);
                loop {
                    let (sender, receiver) = sync_channel(1);
                    let mut chunks_left = chunks.lock().ok()?;
                    let from = chunks_left.next()? * threads.chunk;
                    queue.send(receiver).ok()?;
                    drop(chunks_left);
                    let judged = worker.judge(from.max(start), from + threads.chunk, from <= start);
                    sender.send(judged).ok()?;
                }
            });
        }
        let results = channels.into_iter().map_while(|channel| channel.recv().ok());
        merge(start, results, Worker::new(file, kernel), &mut report)
    })?;
    move_reader(reader, &total)?;
    Ok(total.cases_by_workers)
}

/// Under a tight limit such as `ulimit -v`, a thread can start and then find no memory, which would
/// end the program. So the memory is asked for first. It is never touched, and so costs nothing.
fn has_memory_for(workers: usize) -> bool {
    let mut memory = Vec::<u8>::new();
    let has_room = memory.try_reserve_exact(workers.saturating_mul(MAX_BYTES_PER_THREAD)).is_ok();
    // Without this, the compiler would see that the memory is not used, and would not ask for it.
    std::hint::black_box(memory);
    has_room
}

/// All the cases that have been reported so far.
#[derive(Default)]
struct Total {
    end: u64,
    lines: u64,
    cases: usize,
    cases_by_workers: usize,
}

impl Total {
    fn add(
        &mut self,
        judged: &JudgedCases,
        report: &mut impl FnMut(&[bool]) -> Result<(), Error>,
    ) -> Result<(), Error> {
        for (index, bits) in judged.verdicts.iter().enumerate() {
            let mut verdicts = [false; 64];
            for (at, verdict) in verdicts.iter_mut().enumerate() {
                *verdict = (bits >> at) & 1 == 1;
            }
            report(&verdicts[..(judged.cases - 64 * index).min(64)])?;
        }
        self.end = judged.end;
        self.lines += judged.lines;
        self.cases += judged.cases;
        Ok(())
    }
}

/// Reports each result that starts where the one before it ended. `gap_worker` judges the cases
/// that lie between two results.
fn merge(
    start: u64,
    results: impl Iterator<Item = Option<JudgedCases>>,
    mut gap_worker: Worker<'_>,
    report: &mut impl FnMut(&[bool]) -> Result<(), Error>,
) -> Result<Total, Error> {
    let mut total = Total { end: start, ..Total::default() };
    let mut useless_chunks = 0;
    for result in results {
        useless_chunks += 1;
        if let Some(judged) = result {
            if total.end < judged.start {
                let Some(gap) = gap_worker.judge(total.end, judged.start - 1, true) else { break };
                total.add(&gap, report)?;
            }
            if total.end == judged.start {
                total.add(&judged, report)?;
                total.cases_by_workers += judged.cases;
                useless_chunks = 0;
            }
        }
        if useless_chunks == MAX_USELESS_CHUNKS {
            break;
        }
    }
    Ok(total)
}

/// Puts the plain reader at the first case that has not been judged.
fn move_reader(reader: &mut CaseReader<'_>, total: &Total) -> Result<(), Error> {
    let scanner = &mut reader.scanner;
    let mut bytes_to_skip = (total.end % PAGE_BYTES) as usize;
    if let Some(mut file) = scanner.source.plain_file() {
        let moved = file.seek(SeekFrom::Start(total.end - bytes_to_skip as u64));
        moved.map_err(|error| Error::io(&scanner.source.name, FileAction::Read, &error))?;
    }
    scanner.restart();
    while bytes_to_skip > 0 && scanner.read_more()? {
        let skipped = bytes_to_skip.min(scanner.buffered().len());
        scanner.consume(skipped);
        bytes_to_skip -= skipped;
    }
    scanner.line += total.lines;
    reader.cases_read += total.cases as u64;
    Ok(())
}

/// A part of the file. It has an offset of its own, so many can be read at the same time.
struct Chunk<'a> {
    file: &'a File,
    offset: u64,
    end: u64,
}

impl Source for Chunk<'_> {
    type Error = io::Error;

    fn read(&mut self, block: &mut [u8]) -> io::Result<usize> {
        // After the end of the chunk only the rest of one case is needed. Its size is unknown, so
        // each read is as long as all the reads after the end together.
        let wanted = self.end.abs_diff(self.offset).max(8192).min(block.len() as u64);
        let length = match self.offset % PAGE_BYTES {
            0 => wanted,
            inside_page => wanted.min(PAGE_BYTES - inside_page),
        };
        let count = os::read_at(self.file, &mut block[..length as usize], self.offset)?;
        self.offset += count as u64;
        Ok(count)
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

    /// Judges the cases that start between `from` and `end`, up to the first one that is not right.
    fn judge(&mut self, from: u64, end: u64, starts_with_a_case: bool) -> Option<JudgedCases> {
        self.scanner.source.offset = from;
        self.scanner.source.end = end;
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
            run.end = self.offset();
            run.lines = self.scanner.line;
            run.cases += 1;
            if run.cases % 64 == 0 {
                run.verdicts.push(std::mem::take(&mut bits));
            }
        }
        if run.cases % 64 > 0 {
            run.verdicts.push(bits);
        }
        (run.cases > 0).then_some(run)
    }

    /// A case counts only if a digit follows it, so the end of the file is left to the plain
    /// reader.
    #[inline(always)]
    fn read_case(&mut self) -> bool {
        matches!(self.case.read(&mut self.scanner, self.kernel), Ok(Next::Case))
            && matches!(self.scanner.skip_spaces(), Ok(true))
            && self.scanner.buffered()[0].is_ascii_digit()
    }
}
