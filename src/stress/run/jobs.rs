//! Works on several items side by side, and hands the results over in the order of the items.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;
use std::thread;

use crate::support::error::Error;
use crate::support::os;

/// Calls `work` for each item on up to `jobs` threads, and `finish` for each result on this thread.
/// After Ctrl-C or an error no more work is started.
pub fn run_in_order<Item: Sync, Done: Send>(
    items: &[Item],
    jobs: usize,
    work: impl Fn(&Item) -> Done + Sync,
    mut finish: impl FnMut(&Item, Done) -> Result<(), Error>,
) -> Result<(), Error> {
    let next_item = AtomicUsize::new(0);
    let (sender, receiver) = mpsc::channel();
    let worker = |sender: mpsc::Sender<(usize, Done)>| {
        while os::stop_signal().is_none() {
            let index = next_item.fetch_add(1, Ordering::SeqCst);
            let Some(item) = items.get(index) else { break };
            if sender.send((index, work(item))).is_err() {
                break;
            }
        }
    };
    thread::scope(|scope| {
        let mut threads_started = 0;
        for _ in 0..jobs.min(items.len()) {
            let sender = sender.clone();
            let started = thread::Builder::new().spawn_scoped(scope, || worker(sender));
            threads_started += usize::from(started.is_ok());
        }
        if threads_started == 0 {
            worker(sender);
        } else {
            drop(sender);
        }
        // A result waits here until all the results before it have come.
        let mut waiting = Vec::from_iter(items.iter().map(|_| None));
        let mut next_to_finish = 0;
        for (index, done) in receiver {
            waiting[index] = Some(done);
            while let Some(done) = waiting.get_mut(next_to_finish).and_then(Option::take) {
                finish(&items[next_to_finish], done)?;
                next_to_finish += 1;
            }
        }
        Ok(())
    })
}
