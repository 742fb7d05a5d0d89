//! Runs someone else's program within limits, and leaves none of its processes running.

use std::io::{self, ErrorKind, Read};
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, RwLock};
use std::time::{Duration, Instant};
use std::{mem, thread};

use super::verdict::{Ending, Run};
use crate::support::os;

/// The right answers of a run take at most 3 KiB.
pub const MAX_OUTPUT_BYTES: usize = 1 << 20;

/// If a pause between two looks at a program is longer than this, `flota` itself was stopped, as
/// by Ctrl-Z. The rest of that pause is not counted against the program.
const MAX_COUNTED_PAUSE: Duration = Duration::from_millis(200);

/// Every run shares this lock, except a run that must have the machine to itself.
static MACHINE: RwLock<()> = RwLock::new(());

/// Says whether what a program has printed so far is all that is wanted from it.
pub type OutputTest<'a> = &'a dyn Fn(&[u8]) -> bool;

#[derive(Clone, Copy)]
pub struct Limits<'a> {
    pub time: Duration,
    pub output_bytes: usize,
    /// The run is stopped when its output passes this test.
    pub has_answered: Option<OutputTest<'a>>,
    /// Whether to wait until nothing else that `flota` has started is running.
    pub alone: bool,
}

impl Limits<'_> {
    pub fn new(time: Duration) -> Self {
        Self { time, output_bytes: MAX_OUTPUT_BYTES, has_answered: None, alone: false }
    }
}

/// Fails with `Interrupted` once the user has asked `flota` to stop.
pub fn run(command: &mut Command, stdin: Stdio, limits: Limits<'_>) -> io::Result<Run> {
    let _exclusive = limits.alone.then(|| MACHINE.write());
    let _shared = (!limits.alone).then(|| MACHINE.read());
    command.stdin(stdin).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut process_tree = os::ProcessTree::spawn(command)?;
    let mut time = Duration::ZERO;
    let mut last_look = Instant::now();
    let (reading, all_read) = mpsc::channel::<()>();
    let stdout = Collector::start(process_tree.child.stdout.take(), Keep::Start, reading.clone())?;
    let stderr = Collector::start(process_tree.child.stderr.take(), Keep::End, reading)?;
    let has_too_much_output = || stdout.bytes().len() > limits.output_bytes;
    let has_answered = || limits.has_answered.is_some_and(|test| test(&stdout.bytes()));
    let ending = loop {
        time += mem::replace(&mut last_look, Instant::now()).elapsed().min(MAX_COUNTED_PAUSE);
        match process_tree.try_wait()? {
            _ if os::stop_signal().is_some() => return Err(ErrorKind::Interrupted.into()),
            Some(status) => {
                break status
                    .code()
                    .map_or_else(|| Ending::Signal(os::signal_of(status)), Ending::Exited);
            }
            None if has_too_much_output() => break Ending::TooMuchOutput,
            None if has_answered() => break Ending::Answered,
            None if time > limits.time => break Ending::OutOfTime,
            None => thread::sleep(
                (time / 16).clamp(Duration::from_micros(200), Duration::from_millis(10)),
            ),
        }
    };
    drop(process_tree);
    // The pipes close when the tree has ended, unless a process that escaped from it still holds
    // them.
    let _ = all_read.recv_timeout(Duration::from_secs(2));
    let ending = if has_too_much_output() { Ending::TooMuchOutput } else { ending };
    Ok(Run { ending, time, stdout: stdout.bytes().clone(), stderr: stderr.bytes().clone() })
}

enum Keep {
    Start,
    End,
}

/// The bytes from a pipe. A thread reads them, so that the program never has to wait.
#[derive(Clone, Default)]
struct Collector(Arc<Mutex<Vec<u8>>>);

impl Collector {
    /// `reading` is dropped when the pipe ends.
    fn start(
        pipe: Option<impl Read + Send + 'static>,
        keep: Keep,
        reading: Sender<()>,
    ) -> io::Result<Self> {
        let collector = Self::default();
        let mut pipe = pipe.ok_or(ErrorKind::BrokenPipe)?;
        let shared = collector.clone();
        thread::Builder::new().spawn(move || {
            let _reading = reading;
            let mut block = [0; 8192];
            while let Ok(count @ 1..) = pipe.read(&mut block) {
                let mut bytes = shared.bytes();
                bytes.extend(&block[..count]);
                match keep {
                    _ if bytes.len() <= MAX_OUTPUT_BYTES => {}
                    Keep::Start => break,
                    Keep::End => drop(bytes.drain(..MAX_OUTPUT_BYTES / 2)),
                }
            }
        })?;
        Ok(collector)
    }

    fn bytes(&self) -> MutexGuard<'_, Vec<u8>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
