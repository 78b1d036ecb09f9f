//! A command that must end does so, without waiting for more input.

mod common;

use std::fs;
use std::io::Write;
use std::process::Command;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use common::{Run, nissy};

/// Only a test that is failing waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

/// The result of `wait`, after asserting that it came while `pipe` was still open.
fn while_open<R>(pipe: impl Send, wait: impl FnOnce() -> R) -> R {
    let (done, is_done) = mpsc::channel::<()>();
    thread::scope(|scope| {
        scope.spawn(move || {
            let waited = is_done.recv_timeout(PATIENCE);
            drop(pipe);
            assert_eq!(waited, Err(RecvTimeoutError::Disconnected), "it waited for more input");
        });
        let result = wait();
        drop(done);
        result
    })
}

fn run_with_open_input(command: &mut Command, input: &str) -> Run {
    let mut child = command.spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    stdin.write_all(input.as_bytes()).unwrap();
    while_open(stdin, || child.wait_with_output().unwrap().into())
}

#[test]
fn a_damaged_table_ends_a_batch() {
    let folder = tempfile::tempdir().unwrap();
    for table in ["h48h0", "twophase-small-htm"] {
        fs::write(folder.path().join(table).with_extension("tbl"), "damaged").unwrap();
    }
    for args in [&["solve"][..], &["solve", "--json"], &["convert", "--to", "moves"]] {
        let mut command = nissy(args);
        command.env("NISSY_TABLES", folder.path());
        let run = run_with_open_input(&mut command, "R U F D L B R2 U2 F2 D2\n");
        assert_eq!(run.fails(5, "not a nissy table").stdout.lines().count(), 1, "{args:?}");
    }
}

#[test]
fn a_closed_output_ends_a_batch() {
    for args in [&["solve", "-s", "simple"][..], &["check"], &["alg", "invert"]] {
        let run = run_with_open_input(nissy(args).stdout(common::closed_pipe()), "R\n");
        assert_eq!((run.code, &*run.stderr), (Some(0), ""), "{args:?}");
    }
}

#[test]
fn a_command_in_a_script_reads_the_lines_that_follow_it() {
    let script = "alg invert U\nalg invert\nR\nF\n";
    assert_eq!(common::run_with(&["shell"], script).ok(), "U'\nR'\nF'\n");
}

#[cfg(target_os = "linux")]
mod ctrl_c {
    use std::fs::File;
    use std::time::Instant;

    use rustix::pty::{OpenptFlags, ioctl_tiocgptpeer, openpt, unlockpt};

    use super::*;
    use common::{Running, interruptible};

    /// The shell at a terminal, and that terminal's keyboard.
    fn shell() -> (Running, File) {
        let flags = OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC;
        let keyboard = openpt(flags).unwrap();
        unlockpt(&keyboard).unwrap();
        let mut command = interruptible(&nissy(&["shell"]));
        command.env("TERM", "dumb").env("XDG_DATA_HOME", env!("CARGO_TARGET_TMPDIR"));
        command.stdin(ioctl_tiocgptpeer(&keyboard, flags).unwrap());
        (Running::start(&mut command), keyboard.into())
    }

    #[test]
    fn stops_a_command_of_the_shell_whether_its_input_is_endless_or_silent() {
        let commands =
            ["check", "convert", "show", "cube invert", "alg invert", "solve -s simple -t 1"];
        let folder = tempfile::tempdir().unwrap();
        let fifo = folder.path().join("fifo");
        assert!(Command::new("mkfifo").arg(&fifo).status().unwrap().success());
        for (command, is_endless) in commands.into_iter().flat_map(|c| [(c, true), (c, false)]) {
            let (mut shell, mut keyboard) = shell();
            writeln!(keyboard, "{command} --file {}\nexit", fifo.display()).unwrap();
            let mut input = File::options().write(true).open(&fifo).unwrap();
            writeln!(input, "R").unwrap();
            shell.line();
            shell.signal("INT");
            let run = if is_endless {
                let start = Instant::now();
                let feeder = thread::spawn(move || {
                    while writeln!(input, "R").is_ok() {
                        assert!(start.elapsed() < PATIENCE, "{command} went on");
                    }
                });
                (shell.finish(), feeder.join().unwrap()).0
            } else {
                while_open(input, || shell.finish())
            };
            assert_eq!(run.fails(0, "stopped").stderr.matches("error").count(), 1, "{command}");
        }
    }

    #[test]
    fn lets_a_json_object_that_is_being_streamed_end() {
        use std::io::Read;

        let args = ["solve", "-s", "eo", "--all", "-M", "15", "--json"];
        for (cube, input) in [(&["R F"][..], ""), (&[], "R F\nU\n")] {
            let mut child = interruptible(&nissy(&[&args, cube].concat())).spawn().unwrap();
            let (mut stdin, mut stdout) =
                (child.stdin.take().unwrap(), child.stdout.take().unwrap());
            stdin.write_all(input.as_bytes()).unwrap();
            let mut text = vec![0];
            stdout.read_exact(&mut text).unwrap();
            let kill = format!("kill -s INT {}", child.id());
            assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
            stdout.read_to_end(&mut text).unwrap();
            let object: serde_json::Value = serde_json::from_slice(&text).unwrap();
            assert_eq!(object["status"], "timeout");
            let ending = std::os::unix::process::ExitStatusExt::signal(&child.wait().unwrap());
            assert_eq!(ending, Some(2), "it must die of SIGINT, as without JSON");
        }
    }
}
