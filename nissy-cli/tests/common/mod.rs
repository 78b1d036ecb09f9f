//! Runs the real binary.

#![allow(dead_code, reason = "each test target uses a part")]

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};
use std::thread;

/// The table folder that all tests share, so that each table is generated once.
pub fn shared_tables() -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join("tables")
}

/// The command, kept away from the user's own tables and cache.
pub fn nissy(args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_nissy"));
    command.args(args).env("NISSY_TABLES", shared_tables());
    command.env("XDG_CACHE_HOME", Path::new(env!("CARGO_TARGET_TMPDIR")).join("cache"));
    command.env_remove("NO_COLOR").env_remove("CLICOLOR_FORCE");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

/// What a finished command left.
#[derive(Debug)]
pub struct Run {
    /// `None` if a signal ended it.
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl From<Output> for Run {
    fn from(output: Output) -> Self {
        let text = |bytes| String::from_utf8(bytes).expect("the output is UTF-8");
        Self {
            code: output.status.code(),
            stdout: text(output.stdout),
            stderr: text(output.stderr),
        }
    }
}

impl Run {
    /// Feeds `input` to `command`, and waits for it.
    pub fn of(command: &mut Command, input: &[u8]) -> Self {
        let mut child = command.spawn().expect("the binary starts");
        let mut stdin = child.stdin.take().expect("standard input is a pipe");
        thread::scope(|scope| {
            // The command may well end before it has read everything.
            scope.spawn(move || stdin.write_all(input));
            child.wait_with_output().expect("the binary ends").into()
        })
    }

    /// Standard output, after asserting success.
    #[track_caller]
    pub fn ok(self) -> String {
        assert_eq!(self.code, Some(0), "{self:#?}");
        self.stdout
    }

    /// Asserts the exit code, and that standard error holds `mention`.
    #[track_caller]
    pub fn fails(self, code: i32, mention: &str) -> Self {
        assert!(self.code == Some(code) && self.stderr.contains(mention), "{self:#?}");
        self
    }
}

/// Runs `nissy` with nothing on standard input.
pub fn run(args: &[&str]) -> Run {
    run_with(args, "")
}

/// Runs `nissy` with `input` on standard input.
pub fn run_with(args: &[&str], input: impl AsRef<[u8]>) -> Run {
    Run::of(&mut nissy(args), input.as_ref())
}
