pub mod boards;
pub mod oracle;
#[path = "../../../src/support/tests.rs"]
pub mod sweep;

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::{self, Child, Command, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;
use std::{env, fs, thread};

#[derive(Debug, PartialEq, Eq)]
pub struct Outcome {
    pub stdout: String,
    pub stderr: String,
    pub code: i32,
}

pub fn outcome(stdout: &str, stderr: &str, code: i32) -> Outcome {
    Outcome { stdout: stdout.into(), stderr: stderr.into(), code }
}

pub fn quiet(stdout: &str) -> Outcome {
    outcome(stdout, "", 0)
}

pub fn refused(message: &str) -> Outcome {
    outcome("", &format!("flota: {message}\n"), 2)
}

/// `flota` with these arguments, its streams piped.
pub fn command(arguments: &str) -> Command {
    let mut command = piped(env!("CARGO_BIN_EXE_flota"));
    command.args(arguments.split_whitespace());
    for name in ["FLOTA_KERNEL", "FLOTA_THREADS", "NO_COLOR", "LANGUAGE", "LC_ALL", "LC_MESSAGES"] {
        command.env_remove(name);
    }
    command.env_remove("PYTHONUNBUFFERED");
    // With no locale at all, the games would follow the display language of Windows.
    command.env("LANG", "C");
    command
}

pub fn piped(program: impl AsRef<Path>) -> Command {
    let mut command = Command::new(program.as_ref());
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

pub fn flota(arguments: &str, input: impl AsRef<[u8]>) -> Outcome {
    run(&mut command(arguments), input)
}

pub fn run(command: &mut Command, input: impl AsRef<[u8]>) -> Outcome {
    let mut child = command.spawn().unwrap();
    let (stdin, input) = (child.stdin.take(), input.as_ref());
    thread::scope(|scope| {
        // A program may rightly exit before it has read everything.
        scope.spawn(move || stdin.map(|mut stdin| stdin.write_all(input)));
        finish(child)
    })
}

pub fn finish(child: Child) -> Outcome {
    let output = child.wait_with_output().unwrap();
    Outcome {
        stdout: String::from_utf8(output.stdout).unwrap(),
        stderr: String::from_utf8(output.stderr).unwrap(),
        code: output.status.code().expect("killed by a signal"),
    }
}

/// Runs the filter with each kernel, which must agree.
pub fn judge(input: impl AsRef<[u8]>) -> Outcome {
    let fastest = flota("", &input);
    assert_eq!(run(command("").env("FLOTA_KERNEL", "portable"), &input), fastest);
    fastest
}

/// Fails the test, where it would otherwise hang, if `work` waits for what never comes.
pub fn without_hanging<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> T {
    let (sender, receiver) = std::sync::mpsc::channel();
    thread::spawn(move || sender.send(work()));
    receiver.recv_timeout(Duration::from_secs(60)).expect("no answer")
}

/// Waits until something has happened, and fails the test if it never does.
#[track_caller]
#[cfg(unix)]
pub fn wait_until(has_happened: impl Fn() -> bool) {
    let start = std::time::Instant::now();
    while !has_happened() {
        assert!(start.elapsed().as_secs() < 60, "it never happened");
        thread::sleep(Duration::from_millis(10));
    }
}

/// Says, past the test runner's capture, that something is not tested here. In CI it fails.
pub fn skip(what: &str) {
    assert!(env::var_os("CI").is_none(), "CI skips nothing: {what}");
    io::stderr().write_all(format!("skipped {what}\n").as_bytes()).unwrap();
}

pub fn utf16(text: &str, unit: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(unit).collect()
}

/// Each sample's path, and its expected output.
pub fn samples() -> Vec<(PathBuf, String)> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("samples");
    let paths: Vec<PathBuf> = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.is_file())
        .collect();
    let inputs = paths.iter().filter(|path| path.extension().is_some_and(|ending| ending == "in"));
    let pairs: Vec<_> = inputs
        .map(|path| (path.clone(), fs::read_to_string(path.with_extension("out")).unwrap()))
        .collect();
    assert!(!pairs.is_empty() && 2 * pairs.len() == paths.len(), "samples come in pairs");
    pairs
}

/// A scratch folder, removed when dropped.
pub struct Folder(pub PathBuf);

impl Folder {
    pub fn new() -> Self {
        static COUNT: AtomicUsize = AtomicUsize::new(0);
        let name = format!("{}-{}", process::id(), COUNT.fetch_add(1, Ordering::Relaxed));
        let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
        fs::create_dir_all(&path).unwrap();
        Self(path)
    }

    pub fn with(self, name: &str, content: impl AsRef<[u8]>) -> Self {
        let path = self.0.join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
        self
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.join(name)).unwrap()
    }

    /// Adds a shell script that can be run.
    #[cfg(unix)]
    pub fn with_script(self, name: &str, text: &str) -> Self {
        use std::os::unix::fs::PermissionsExt;
        let folder = self.with("script", format!("#!/bin/sh\n{text}\n"));
        fs::set_permissions(folder.0.join("script"), fs::Permissions::from_mode(0o755)).unwrap();
        // If this process had written the script itself, a child that another test is starting could
        // still hold it open, and it could not be run.
        assert!(
            piped("cp").args(["script", name]).current_dir(&folder.0).status().unwrap().success()
        );
        folder
    }

    pub fn flota(&self, arguments: &str, input: impl AsRef<[u8]>) -> Outcome {
        run(command(arguments).current_dir(&self.0), input)
    }
}

impl Drop for Folder {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.0);
    }
}

/// The output of a shell command whose stdout is a terminal, in which `$FLOTA` is the binary.
pub fn at_terminal(line: &str) -> Option<String> {
    let mut child = start_at_terminal(line)?;
    let _open = child.stdin.take();
    Some(without_hanging(|| finish(child)).stdout)
}

/// Starts such a command. The child's stdin is the keyboard, and its stdout is the screen.
pub fn start_at_terminal(line: &str) -> Option<Child> {
    if !piped("script").arg("--version").output().is_ok_and(|said| said.status.success()) {
        skip("a terminal: there is no `script` of util-linux");
        return None;
    }
    let mut script = piped("script");
    script.args(["-qec", line, "/dev/null"]).env("FLOTA", env!("CARGO_BIN_EXE_flota"));
    for name in ["LANGUAGE", "LANG", "LC_ALL", "LC_MESSAGES"] {
        script.env_remove(name);
    }
    script.env("SHELL", "/bin/sh").env("TERM", "xterm").env_remove("NO_COLOR");
    Some(script.spawn().unwrap())
}

/// Whether a tool works. If not, that is said. A new Mac or Windows has a `javac` and a `python3`
/// that start and then fail.
pub fn has(tool: &str) -> bool {
    let option = match tool {
        "javac" | "java" => "-version",
        "tmux" => "-V",
        _ => "--version",
    };
    let found = piped(tool).arg(option).output().is_ok_and(|output| output.status.success());
    if !found {
        skip(&format!("what needs `{tool}`"));
    }
    found
}
