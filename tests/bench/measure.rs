//! Runs programs on a file, for their time or their memory.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, thread};

pub fn flota(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_flota"));
    command
        .args(arguments.split_whitespace())
        .env_remove("FLOTA_KERNEL")
        .env_remove("FLOTA_THREADS");
    command
}

pub fn baseline(name: &str) -> Command {
    let mut command = Command::new(env::current_exe().unwrap());
    command.arg(name);
    command
}

/// A file that is removed when dropped.
pub struct Scratch(pub PathBuf);

impl Scratch {
    pub fn new(name: &str) -> Self {
        Self(Path::new(env!("CARGO_TARGET_TMPDIR")).join(name))
    }

    /// Cases, so many times over, without the closing 0.
    pub fn repeating(name: &str, cases: &[u8], times: usize) -> Self {
        let scratch = Self::new(name);
        let mut file = File::create(&scratch.0).unwrap();
        (0..times).for_each(|_| file.write_all(cases).unwrap());
        file.sync_all().unwrap();
        scratch
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.0);
    }
}

/// The seconds that a run takes, and its output.
pub fn timed(command: &mut Command, input: &Scratch) -> (f64, Vec<u8>) {
    let output = Scratch::new("bench.out");
    command.stdin(File::open(&input.0).unwrap()).stdout(File::create(&output.0).unwrap());
    let start = Instant::now();
    assert!(command.stderr(Stdio::null()).status().unwrap().success());
    (start.elapsed().as_secs_f64(), fs::read(&output.0).unwrap())
}

/// Peak resident memory, read from Linux's /proc while the program waits on an open stdin.
fn peak_mib(command: &mut Command) -> Option<f64> {
    let mut child =
        command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
    let status = || {
        thread::sleep(Duration::from_millis(100));
        fs::read_to_string(format!("/proc/{}/status", child.id())).ok()
    };
    let idle = std::iter::from_fn(status)
        .find(|status| !status.contains("State:\tR") && status.contains("Threads:\t1\n"));
    child.wait().unwrap();
    let kib = idle?.split_once("VmHWM:")?.1.split_whitespace().next()?.parse::<f64>().ok()?;
    Some(kib / 1024.0)
}

/// Of `flota` once it has read the named file.
pub fn memory(arguments: &str, input: &Scratch) -> String {
    let ours = peak_mib(flota(arguments).arg(&input.0).arg("-"));
    match (ours, peak_mib(&mut baseline("read-loop"))) {
        (Some(ours), Some(floor)) => format!("{ours:.1} MiB ({:.1}x)", ours / floor),
        _ => "not measured".into(),
    }
}
