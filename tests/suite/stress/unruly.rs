//! Programs that misbehave cost bounded time, and nothing of them outlives `flota`.

use super::*;
use std::os::unix::process::ExitStatusExt;
use std::{fs, thread, time::Duration};

fn script(folder: &Folder, options: &str, text: &str) -> std::process::Command {
    let mut command = command(&format!("stress {options} -- sh -c"));
    command.arg(text).current_dir(&folder.0).env("FLOTA", env!("CARGO_BIN_EXE_flota"));
    command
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
        let pids = folder.0.join("pids");
        without_hanging(move || {
            while !pids.exists() {
                thread::sleep(Duration::from_millis(10))
            }
        });
        // A shell starts its background jobs with INT ignored, which `flota` respects.
        let kill = format!("kill -{name} {0}; sleep 2; kill -TERM {0}", child.id());
        let mut killer = piped("sh").args(["-c", &kill]).spawn().unwrap();
        let is_ignored =
            run(piped("sh").args(["-c", "sh -c 'kill -INT $$; echo on'"]), "").stdout == "on\n";
        assert_eq!(child.wait().unwrap().signal(), Some(if is_ignored { 15 } else { number }));
        killer.kill().and_then(|()| killer.wait()).unwrap();
        assert_all_ended(&folder);
        assert_eq!(fs::read_dir(&temporary.0).unwrap().count(), 0);
    }
}
