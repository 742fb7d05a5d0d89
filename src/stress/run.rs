//! Runs someone else's program within limits, and leaves nothing of it running.

use super::verdict::{Ending, Run};
use crate::support::os;
use std::io::{self, ErrorKind, Read};
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

/// In bytes. The answers of a run are under 2 KiB.
pub const MAX_OUTPUT_BYTES: usize = 1 << 20;

/// Fails with `Interrupted` once the user has asked `flota` to stop.
pub fn run(command: &mut Command, stdin: Stdio, limit: Duration) -> io::Result<Run> {
    command.stdin(stdin).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut process_tree = os::ProcessTree::spawn(command)?;
    let start = Instant::now();
    let (reading, all_read) = mpsc::channel::<()>();
    let stdout = Collector::start(process_tree.child.stdout.take(), Keep::Start, reading.clone())?;
    let stderr = Collector::start(process_tree.child.stderr.take(), Keep::End, reading)?;
    let ending = loop {
        match process_tree.child.try_wait()? {
            _ if os::stop_signal().is_some() => return Err(ErrorKind::Interrupted.into()),
            Some(status) => {
                break status
                    .code()
                    .map_or_else(|| Ending::Signal(os::signal_of(status)), Ending::Exited);
            }
            None if stdout.is_full() => break Ending::TooMuchOutput,
            None if start.elapsed() > limit => break Ending::OutOfTime,
            None => thread::sleep(
                (start.elapsed() / 16).clamp(Duration::from_micros(200), Duration::from_millis(10)),
            ),
        }
    };
    drop(process_tree);
    // The pipes end with the family, unless something that escaped it still holds them.
    let _ = all_read.recv_timeout(Duration::from_secs(2));
    let ending = if stdout.is_full() { Ending::TooMuchOutput } else { ending };
    Ok(Run { ending, stdout: stdout.take(), stderr: stderr.take() })
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Keep {
    Start,
    End,
}

/// A pipe's bytes, read by a thread so that the program never waits on it.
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
                shared.with(|bytes| bytes.extend(&block[..count]));
                match keep {
                    _ if !shared.is_full() => {}
                    Keep::Start => break,
                    Keep::End => shared.with(|bytes| drop(bytes.drain(..MAX_OUTPUT_BYTES / 2))),
                }
            }
        })?;
        Ok(collector)
    }

    fn with<T>(&self, work: impl FnOnce(&mut Vec<u8>) -> T) -> T {
        work(&mut self.0.lock().unwrap_or_else(PoisonError::into_inner))
    }

    fn is_full(&self) -> bool {
        self.with(|bytes| bytes.len() > MAX_OUTPUT_BYTES)
    }

    fn take(&self) -> Vec<u8> {
        self.with(std::mem::take)
    }
}
