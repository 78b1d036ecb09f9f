//! Replays `release.txt`, which holds what the released command printed. Its head gives the syntax.
//!
//! `NISSY_BINARY=/path/to/nissy` replays it on another binary, such as the release itself.

mod common;

use std::path::Path;
use std::process::{Command, Stdio};
use std::{env, fs};

use common::Run;
use serde_json::Value;

/// One command of the transcript, and what it must give.
#[derive(Default)]
struct Case {
    line: usize,
    command: &'static str,
    input: String,
    output: Vec<&'static str>,
    growth: Growth,
    code: i32,
}

/// What a later release may add to an output.
#[derive(Default)]
enum Growth {
    #[default]
    Nothing,
    /// Lines at the end.
    Lines,
    /// Rows anywhere, which may widen the columns.
    Rows,
}

fn parse(transcript: &'static str) -> Vec<Case> {
    let mut cases: Vec<Case> = Vec::new();
    for (line, text) in (1..).zip(transcript.lines()) {
        if text.is_empty() || text == "#" || text.starts_with("# ") {
            continue;
        }
        if let Some(command) = text.strip_prefix("$ ") {
            cases.push(Case { line, command, ..Case::default() });
            continue;
        }
        let case = cases.last_mut().expect("a command comes first");
        if let Some(input) = text.strip_prefix("< ") {
            case.input.extend([input, "\n"]);
        } else if let Some(code) = text.strip_prefix("[exit ") {
            case.code = code.trim_end_matches(']').parse().expect("an exit code is a number");
        } else {
            match text {
                "[more lines]" => case.growth = Growth::Lines,
                "[more rows]" => case.growth = Growth::Rows,
                "[empty line]" => case.output.push(""),
                _ => case.output.push(text),
            }
        }
    }
    cases
}

/// Splits at spaces, except between double quotes.
fn words(command: &str) -> Vec<&str> {
    let pieces = command.split('"').zip([false, true].into_iter().cycle());
    let split = |(piece, quoted)| match quoted {
        true => vec![piece],
        false => str::split_whitespace(piece).collect(),
    };
    pieces.flat_map(split).collect()
}

fn run_in(folder: &Path, args: &[&str], input: &str) -> Run {
    let binary = env::var_os("NISSY_BINARY").unwrap_or(env!("CARGO_BIN_EXE_nissy").into());
    let mut command = Command::new(binary);
    command.args(args).current_dir(folder).env("NISSY_TABLES", "tables");
    command.env("XDG_CACHE_HOME", folder).env_remove("CLICOLOR_FORCE");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut run = Run::of(&mut command, input.as_bytes());
    if cfg!(windows) {
        run.stdout = run.stdout.replace(r"tables\\", "tables/").replace(r"tables\", "tables/");
    }
    run
}

impl Case {
    fn allows(&self, run: &Run) -> bool {
        // Not `lines`, which would forgive a carriage return.
        let mut lines = run.stdout.split_terminator('\n');
        let mut wanted = self.output.iter();
        let squeezed = |row: &str| row.split_whitespace().collect::<Vec<_>>().join(" ");
        let is_next = |want: &&str| lines.next().is_some_and(|line| line_fits(want, line));
        let output_fits = match self.growth {
            Growth::Nothing => wanted.all(is_next) && lines.next().is_none(),
            Growth::Lines => wanted.all(is_next),
            Growth::Rows => {
                wanted.all(|want| lines.any(|row| line_fits(&squeezed(want), &squeezed(row))))
            }
        };
        let is_terminated = run.stdout.is_empty() || run.stdout.ends_with('\n');
        output_fits && is_terminated && run.code == Some(self.code)
    }
}

/// The output of `--json` is compared by value, and all else as text.
fn line_fits(want: &str, line: &str) -> bool {
    match want.strip_prefix("json ") {
        Some(want) => {
            let want = want.parse().expect("the transcript's JSON is sound");
            line.parse().is_ok_and(|value| json_fits(&want, Some(&value)))
        }
        None => text_fits(want, line),
    }
}

fn text_fits(want: &str, text: &str) -> bool {
    let Some((start, rest)) = want.split_once("<any>") else { return want == text };
    text.strip_prefix(start).is_some_and(|text| {
        (1..=text.len()).filter_map(|skip| text.get(skip..)).any(|end| text_fits(rest, end))
    })
}

fn json_fits(want: &Value, value: Option<&Value>) -> bool {
    let Some(value) = value else { return want == "<absent>" };
    match (want, value) {
        (Value::Object(want), Value::Object(fields)) => {
            want.iter().all(|(name, want)| json_fits(want, fields.get(name)))
        }
        (Value::Array(want), Value::Array(items)) => {
            want.len() == items.len()
                && want.iter().zip(items).all(|(want, item)| json_fits(want, Some(item)))
        }
        (Value::String(want), _) => match want.as_str() {
            "<integer>" => value.is_u64(),
            "<float>" => value.is_f64(),
            "<float or null>" => value.is_f64() || value.is_null(),
            _ => value.as_str().is_some_and(|text| text_fits(want, text)),
        },
        _ => want == value,
    }
}

#[test]
fn the_command_does_what_the_release_did() {
    let folder = tempfile::tempdir().unwrap();
    let cases = parse(include_str!("release.txt"));
    let mut broken = Vec::new();
    for case in &cases {
        match words(case.command)[..] {
            ["cat", ">", file] => fs::write(folder.path().join(file), &case.input).unwrap(),
            ["rm", file] => fs::remove_file(folder.path().join(file)).unwrap(),
            ["nissy", ref args @ ..] => {
                let run = run_in(folder.path(), args, &case.input);
                if !case.allows(&run) {
                    let Run { code, stdout, stderr } = run;
                    println!("release.txt:{}: {}", case.line, case.command);
                    println!("exit code {code:?}, and this output:\n{stdout}{stderr}");
                    broken.push(case.line);
                }
            }
            _ => panic!("release.txt:{}: no such command", case.line),
        }
    }
    assert!(!cases.is_empty() && broken.is_empty(), "see these lines of release.txt: {broken:?}");
}

#[test]
fn a_transcript_allows_growth_and_nothing_else() {
    let object = "$ nissy\njson {\"a\":[1],\"n\":\"<integer>\",\"e\":\"<absent>\"}";
    let (lines, rows) = ("$ nissy\na\nb\n[more lines]", "$ nissy\na 1\nb 2\n[more rows]");
    for (transcript, stdout, is_allowed) in [
        ("$ nissy\na <any> c", "a b c\n", true),
        ("$ nissy\na <any> c", "a b d\n", false),
        ("$ nissy\na", "a\nb\n", false),
        ("$ nissy\na", "a\r\n", false),
        ("$ nissy\na", "a", false),
        ("$ nissy\n[exit 1]", "", false),
        (lines, "a\nb\nc\n", true),
        (lines, "a\nc\nb\n", false),
        (rows, "a    1\nnew  3\nb    2\n", true),
        (rows, "b 2\na 1\n", false),
        (object, "{\"n\":7,\"a\":[1],\"new\":0}\n", true),
        (object, "{\"n\":7.5,\"a\":[1]}\n", false),
        (object, "{\"n\":7,\"a\":[1,2]}\n", false),
        (object, "{\"n\":7,\"a\":[1],\"e\":null}\n", false),
        (object, "{\"a\":[1]}\n", false),
    ] {
        let run = Run { code: Some(0), stdout: stdout.into(), stderr: String::new() };
        assert_eq!(parse(transcript)[0].allows(&run), is_allowed, "{transcript}\n{stdout}");
    }
}
