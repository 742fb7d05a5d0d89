//! Programs that misbehave cost bounded time, and nothing of them outlives `flota`.

use std::fs;
use std::os::unix::process::{CommandExt, ExitStatusExt};

use super::*;

fn script(folder: &Folder, options: &str, text: &str) -> std::process::Command {
    let mut command = command(&format!("stress {options} -- sh -c"));
    command.arg(text).current_dir(&folder.0).env("FLOTA", env!("CARGO_BIN_EXE_flota"));
    command
}

fn signal(name: &str, id: u32) {
    assert!(piped("kill").args([format!("-{name}"), id.to_string()]).status().unwrap().success());
}

/// Each process that wrote its id to `pids` is gone.
fn assert_all_ended(folder: &Folder) {
    let pids = fs::read_to_string(folder.0.join("pids")).unwrap();
    let alive = format!("for id in {}; do kill -0 $id && echo $id; done", pids.replace('\n', " "));
    assert_eq!(
        (pids.is_empty(), run(piped("sh").args(["-c", &alive]), "").stdout.as_str()),
        (false, "")
    );
}

#[test]
#[ignore = "it waits for time limits"]
fn each_misbehaviour_has_its_verdict_and_is_shown_escaped() {
    for (text, options, words) in [
        ("yes", "", "OLE"),
        ("yes >&2", "--time 0.2", "TLE"),
        ("exec <&- >&- 2>&-; sleep 100", "--time 0.2", "TLE"),
        ("exec <&-", "", "got nothing"),
        ("kill -SEGV $$", "", "signal 11 (SIGSEGV)"),
        (r"printf '\033[2J\377'; printf '\033]0;x\007' >&2", "", r#"got "\u{1b}[2J\xff""#),
        (r#""$FLOTA" | tr '\n' ' '"#, "", "PE"),
        (r#"[ -e flag ] && exec "$FLOTA"; touch flag"#, "", "does not always fail"),
    ] {
        let found = without_hanging(move || {
            let folder = Folder::new();
            run(&mut script(&folder, options, text), "")
        });
        assert!(found.stdout.contains(words) && found.code == 1, "{text}: {found:?}");
        assert!(found.stdout.len() < 4000 && !found.stdout.contains(['\x1b', '\x07']), "{text}");
    }
}

#[test]
fn children_that_are_left_behind_are_ended() {
    let escape = if cfg!(target_os = "linux") { "setsid sleep 100 & echo $! >> pids;" } else { "" };
    let (folder, text) =
        (Folder::new(), format!("sleep 100 & echo $! >> pids; {escape} exec \"$FLOTA\""));
    assert_eq!(run(&mut script(&folder, "", &text), "").code, 0);
    assert_all_ended(&folder);
}

#[test]
fn an_interrupt_ends_the_program_and_removes_the_folder() {
    for (name, number) in [("INT", 2), ("TERM", 15)] {
        let (folder, temporary) = (Folder::new(), Folder::new());
        let mut command =
            script(&folder, "--time 100", "sleep 100 & echo $! $$ > ids; mv ids pids; wait");
        let mut child = command.env("TMPDIR", &temporary.0).spawn().unwrap();
        wait_until(|| folder.0.join("pids").exists());
        // A shell starts its background jobs with INT ignored, which `flota` respects.
        let is_ignored =
            run(piped("sh").args(["-c", "sh -c 'kill -INT $$; echo on'"]), "").stdout == "on\n";
        signal(name, child.id());
        if is_ignored && name == "INT" {
            signal("TERM", child.id());
        }
        assert_eq!(child.wait().unwrap().signal(), Some(if is_ignored { 15 } else { number }));
        assert_all_ended(&folder);
        assert_eq!(fs::read_dir(&temporary.0).unwrap().count(), 0);
    }
}

#[test]
fn an_orphan_that_belongs_to_somebody_else_is_left_alone() {
    // The stranger is orphaned while the first run of the program is waiting for it.
    let program = "touch started; until [ -e orphaned ]; do sleep 0.01; done; exec \"$FLOTA\"";
    let folder = Folder::new().with_script("slow", program);
    let line = "((until [ -e started ]; do sleep 0.01; done; sleep 100 & echo $! > pid); touch orphaned) >/dev/null 2>&1 &
        exec \"$FLOTA\" stress --time 60 ./slow";
    let mut shell = piped("sh");
    let found = run(
        shell.args(["-c", line]).current_dir(&folder.0).env("FLOTA", env!("CARGO_BIN_EXE_flota")),
        "",
    );
    let pid = folder.read("pid");
    assert!(found.code == 0 && !["", "Z"].contains(&state(&pid).as_str()), "{found:?}");
    assert!(piped("kill").arg(pid.trim()).status().unwrap().success());
}

/// The letter that `ps` gives for the state of a process.
fn state(id: &str) -> String {
    run(piped("ps").args(["-o", "stat=", "-p", id.trim()]), "")
        .stdout
        .trim()
        .chars()
        .take(1)
        .collect()
}

#[test]
fn ctrl_z_stops_the_program_too() {
    let folder = Folder::new();
    let text = "echo $$ > new; mv new pid; until [ -e go ]; do sleep 0.01; done; exec \"$FLOTA\"";
    // A process group of its own is what a shell gives to a job.
    let child = script(&folder, "--time 60", text).process_group(0).spawn().unwrap();
    wait_until(|| folder.0.join("pid").exists());
    signal("TSTP", child.id());
    // A shell that is starting a command shows as waiting for it, so its whole group is looked at.
    let states = || run(piped("ps").args(["-ax", "-o", "pgid=", "-o", "stat="]), "").stdout;
    let group = format!("{} T", folder.read("pid").trim());
    wait_until(|| {
        state(&child.id().to_string()) == "T"
            && states().lines().any(|line| {
                line.split_whitespace().collect::<Vec<_>>().join(" ").starts_with(&group)
            })
    });
    fs::write(folder.0.join("go"), "").unwrap();
    signal("CONT", child.id());
    assert_eq!(finish(child).code, 0);
}
