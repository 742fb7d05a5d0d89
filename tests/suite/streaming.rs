//! With a pipe that stays open: nothing waits for input that it does not need.

use crate::support::*;
use std::io::{Read, Write};

#[test]
fn each_verdict_is_out_before_the_next_case_comes() {
    without_hanging(|| {
        let mut child = command("").spawn().unwrap();
        let mut stdin = child.stdin.take().unwrap();
        for (case, expected) in
            [("1 1 1 1\n", b"SI\n"), ("1\r1\r2\r11\r00\r", b"NO\n"), ("1 1 1 1\u{a0}", b"SI\n")]
        {
            stdin.write_all(case.as_bytes()).unwrap();
            let mut verdict = [0; 3];
            child.stdout.as_mut().unwrap().read_exact(&mut verdict).unwrap();
            assert_eq!(&verdict, expected);
        }
        stdin.write_all(b"0\n").unwrap();
        assert_eq!(finish(child), quiet(""));
    });
}

#[test]
fn the_closing_0_and_errors_end_the_run_at_once() {
    let long = "9".repeat(21);
    for (input, code) in
        [("0\nmore", 0), ("1000001 ", 2), ("1 1 4097\n", 2), (&long, 2), ("1 1 9 0 x\n", 2)]
    {
        let mut child = command("").spawn().unwrap();
        let mut stdin = child.stdin.take().unwrap();
        stdin.write_all(input.as_bytes()).unwrap();
        let found = without_hanging(|| finish(child));
        assert_eq!((found.code, found.stderr.lines().count()), (code, 1), "{input:?}");
    }
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    without_hanging(|| {
        let mut child = command("").spawn().unwrap();
        drop(child.stdout.take());
        let mut stdin = child.stdin.take().unwrap();
        while stdin.write_all(b"1 1 1 1\n").is_ok() {}
        assert_eq!(finish(child), quiet(""));
    });
}
