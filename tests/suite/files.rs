//! Files that `flota` writes: nothing that the user had is lost.

use crate::support::*;
use std::fs::{self, File};

#[test]
fn the_output_option_writes_what_stdout_would_get() {
    let folder = Folder::new().with("out", "old ".repeat(100_000));
    for arguments in ["generate --seed 1 --cases 3", "submission c"] {
        let expected = flota(arguments, "");
        for option in ["-o out", "--output out", "--output=out"] {
            assert_eq!(folder.flota(&format!("{arguments} {option}"), ""), quiet(""));
            assert_eq!(folder.read("out"), expected.stdout);
        }
        assert_eq!(folder.flota(&format!("{arguments} -o -"), ""), expected);
    }
}

#[test]
fn a_refused_run_changes_and_leaves_no_file() {
    let folder = Folder::new().with("old", "#\n");
    fs::hard_link(folder.0.join("old"), folder.0.join("link")).unwrap();
    for (arguments, reason) in [
        ("generate -o old --side 0", "--side"),
        ("generate -o old --answers new --side 2 --fleet 3", "cannot fit"),
        ("generate -o old --answers no/folder", "cannot write"),
        ("generate -o new --answers no/folder", "cannot write"),
        ("generate -o old --answers new/", "new/: "),
        ("generate -o old --answers new/.", "new/.: "),
        ("stress --csv old --grades new/ -- no-such-command", "new/: "),
        ("submission cobol -o old", "cobol"),
        ("generate -o old --answers ./old", "also another output (old)"),
        ("generate -o old --answers link", "also another output (old)"),
        ("generate -o new --answers ./new", "also another output (new)"),
        ("play computer --side 1 --fleet 1 --board old --log link", "also an input (old)"),
    ] {
        let found = folder.flota(arguments, "");
        assert!(found.stderr.contains(reason) && found.code == 2, "{arguments}: {found:?}");
        assert!(folder.read("old") == "#\n" && !folder.0.join("new").exists(), "{arguments}");
    }
}

#[test]
fn a_redirected_stream_counts_as_the_file_that_it_is() {
    let folder = Folder::new().with("t", "0\n");
    let open = || File::options().read(true).append(true).open(folder.0.join("t")).unwrap();
    let found = run(command("play duel --log t").current_dir(&folder.0).stdin(open()), "");
    assert_eq!(found, refused("t: this is also an input (<stdin>); write to another file"));
    for arguments in ["generate --answers t", "t", "explain t", "lint t", "play duel --log t"] {
        let found = run(command(arguments).current_dir(&folder.0).stdout(open()), "");
        assert!(found.stderr.contains("this is also") && found.code == 2, "{arguments}");
    }
    assert_eq!(folder.read("t"), "0\n");
    let both = run(command("generate --cases 0").stdout(open()).stderr(open()), "");
    assert_eq!(both.code, 0, "stdout and stderr may share a file");
    if cfg!(unix) {
        assert_eq!(flota("generate --seed 1 -o /dev/null --answers /dev/null", ""), quiet(""));
    }
}

#[cfg(unix)]
#[test]
fn a_run_that_fails_or_is_interrupted_leaves_the_old_files() {
    let folder = Folder::new().with("t.in", "old").with("t.out", "old");
    let files = || fs::read_dir(&folder.0).unwrap().count();
    // A limit on the size of files stands in for a full disk.
    let line = "trap '' XFSZ; ulimit -f 4; exec \"$0\" submission rust -o t.in";
    let found =
        run(piped("sh").args(["-c", line, env!("CARGO_BIN_EXE_flota")]).current_dir(&folder.0), "");
    assert!(found.stderr.contains("t.in: cannot write") && found.code == 2, "{found:?}");

    let endless = "generate --cases 99999999999 --side 1 -o t.in --answers t.out";
    let mut child = command(endless).current_dir(&folder.0).spawn().unwrap();
    wait_until(|| files() == 4);
    assert!(piped("kill").arg(child.id().to_string()).status().unwrap().success());
    assert!(!child.wait().unwrap().success());

    assert_eq!(folder.flota("play computer --log t.out", "3\n").code, 0);
    assert_eq!((folder.read("t.in") + &folder.read("t.out"), files()), ("oldold".into(), 2));
}

#[cfg(unix)]
#[test]
fn a_link_stays_a_link_and_permissions_stay() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = Folder::new().with("real/file", "old");
    let file = folder.0.join("real/file");
    fs::set_permissions(&file, fs::Permissions::from_mode(0o640)).unwrap();
    symlink("real/file", folder.0.join("link")).unwrap();
    assert_eq!(folder.flota("generate --seed 1 --cases 0 -o link", ""), quiet(""));
    assert!(folder.0.join("link").is_symlink() && folder.read("real/file") == "0\n");
    assert_eq!(file.metadata().unwrap().permissions().mode() & 0o777, 0o640);
}

#[test]
fn the_answers_go_to_stdout_if_it_is_free() {
    let folder = Folder::new();
    let arguments = "generate --seed 1 --cases 2 --kind valid --answers -";
    assert_eq!(folder.flota(&format!("{arguments} -o t.in"), ""), quiet("SI\nSI\n"));
    assert!(folder.flota(arguments, "").stderr.contains("--answers - needs -o FILE"));
    assert!(!folder.0.join("-").exists());
}

#[cfg(unix)]
#[test]
fn a_file_in_a_read_only_folder_is_refused() {
    // An administrator may write anywhere, so the program runs as another user, from a copy that
    // everybody can reach.
    let script = r#"top=$(mktemp -d) && cd "$top" && cp "$0" flota && mkdir locked
        echo old > locked/out; chmod 666 locked/out; chmod 555 locked; chmod 755 . flota
        [ "$(id -u)" = 0 ] && as="setpriv --reuid 65534"
        $as ./flota generate -o locked/out --seed 1 --cases 2; cat locked/out
        chmod 755 locked; rm -r "$top""#;
    let found = run(piped("sh").args(["-c", script, env!("CARGO_BIN_EXE_flota")]), "");
    assert_eq!(found.stdout, "old\n");
    assert!(found.stderr.contains("locked/out: you may not write in its folder"), "{found:?}");
}

#[test]
fn no_command_replaces_a_source_file() {
    let edited = flota("submission c", "").stdout + "/* mine */\n";
    let folder =
        Folder::new().with("mio.cpp", "mine").with("Mio.JAVA", "mine").with("a.c", &edited);
    for arguments in [
        "submission cpp -o mio.cpp",
        "submission c -o a.c",
        "generate -o Mio.JAVA",
        "generate --answers mio.cpp",
        "play computer --log mio.cpp",
    ] {
        let found = folder.flota(arguments, "");
        assert!(found.stderr.contains("choose another name") && found.code == 2, "{found:?}");
    }
    assert_eq!(
        ["mio.cpp", "Mio.JAVA", "a.c"].map(|name| folder.read(name)),
        ["mine", "mine", &edited]
    );
    for _ in 0..2 {
        assert_eq!(folder.flota("submission cpp -o ours.cpp", ""), quiet(""));
        assert_eq!(folder.read("ours.cpp"), flota("submission cpp", "").stdout);
    }
}

#[cfg(unix)]
#[test]
fn a_replaced_file_does_not_run_as_its_new_owner() {
    use std::os::unix::fs::PermissionsExt;
    let folder = Folder::new().with("out", "old");
    let path = folder.0.join("out");
    fs::set_permissions(&path, fs::Permissions::from_mode(0o6750)).unwrap();
    assert_eq!(folder.flota("generate --seed 1 -o out", "").code, 0);
    assert_eq!(fs::metadata(path).unwrap().permissions().mode() & 0o7777, 0o750);
}

#[test]
fn a_package_is_not_written_over_a_folder_under_any_of_its_names() {
    let folder = Folder::new().with("pk/problem.yaml", "mine");
    for name in ["pk", "gone/../pk", "pk/gone/.."] {
        let found = folder.flota(&format!("package {name}"), "");
        assert_eq!(found, refused(&format!("{name}: the folder is not empty")));
    }
    assert!(folder.read("pk/problem.yaml") == "mine" && !folder.0.join("gone").exists());
}
