//! Whatever the input asks for, a command works in bounded memory, or refuses with a message.

mod common;

use common::{run, run_with};
use serde_json::Value;

#[test]
fn a_batch_of_long_lists_is_the_lists_of_its_cubes() {
    // Each list is longer than what may wait behind the foremost.
    let args = ["solve", "-s", "eo", "-n", "40000", "-t", "2"];
    let cubes = ["R F", "U B L"];
    let lists = cubes.map(|cube| run(&[&args[..], &[cube]].concat()).ok());
    let [first, second] = &lists;
    assert!(
        run_with(&args, cubes.join("\n")).ok() == format!("// line 1\n{first}// line 2\n{second}")
    );

    let objects = run_with(&[&args[..], &["--json"]].concat(), cubes.join("\n")).ok();
    assert_eq!(objects.lines().count(), 2);
    for ((object, cube), list) in objects.lines().zip(cubes).zip(&lists) {
        let object: Value = object.parse().unwrap();
        assert!(object["input"] == cube && object["status"] == "solved" && object["nodes"] != 0);
        let solutions = object["solutions"].as_array().unwrap().iter();
        let moves = solutions.map(|solution| solution["moves"].as_str().unwrap());
        assert!(moves.eq(list.lines().map(|line| line.split("//").next().unwrap().trim())));
    }
}

#[test]
fn bench_refuses_more_cubes_than_its_limit() {
    run(&["bench", "-s", "simple", "-n", "4000000000"]).fails(2, "at most 100000000 cubes");
}

#[test]
fn the_lines_of_one_scan_have_the_limit_of_one_line() {
    let line = format!("1 2 3 // {}\n", "x".repeat(100_000));
    run_with(&["scan"], line.repeat(54)).fails(2, "longer than");
}

#[cfg(target_os = "linux")]
mod under_ulimit {
    use std::io::{Read, Write};
    use std::process::Command;
    use std::thread;

    use super::common::{Run, nissy, wrapped};

    /// `nissy`, with so many megabytes of address space.
    fn within(megabytes: u32, args: &[&str]) -> Command {
        let script = format!("ulimit -c 0; ulimit -v {}; exec \"$@\"", megabytes << 10);
        wrapped(&["sh", "-c", &script, "sh"], &nissy(args))
    }

    fn run_on_endless(command: &mut Command, text: &str) -> Run {
        let mut child = command.spawn().unwrap();
        let (mut stdin, text) = (child.stdin.take().unwrap(), text.repeat(1 << 12));
        thread::spawn(move || while stdin.write_all(text.as_bytes()).is_ok() {});
        child.wait_with_output().unwrap().into()
    }

    /// The least limit under which the command starts at all.
    fn floor() -> u32 {
        let starts = |&limit: &u32| within(limit, &["-V"]).output().unwrap().status.success();
        (1..100).find(starts).unwrap()
    }

    #[test]
    fn endless_lists_of_solutions_stream() {
        let args = ["solve", "-s", "eo", "--niss", "all", "--all", "-M", "15", "-t", "2"];
        let cases: [(&[&str], &str); 3] =
            [(&[], "R F\nU B\nF\n"), (&["--json"], "R F\nU B\nF\n"), (&["--json", "R F"], "")];
        for (flags, input) in cases {
            let mut child = within(floor() + 50, &[&args, flags].concat()).spawn().unwrap();
            child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
            child.stdout.take().unwrap().read_exact(&mut vec![0; 1 << 20]).unwrap();
            Run::from(child.wait_with_output().unwrap()).ok();
        }
    }

    #[test]
    fn what_the_input_sizes_is_refused_with_a_message() {
        let within = |room, args: &[&str]| within(floor() + room, args);
        run_on_endless(&mut within(50, &["shell"]), "R").fails(2, "seems to have no end");
        run_on_endless(&mut within(5, &["check"]), "R").fails(5, "out of memory");
        run_on_endless(&mut within(5, &["bench", "--file", "-"]), "R\n").fails(5, "out of memory");
        let many_words = format!("check {}\n", "R ".repeat(500_000));
        Run::of(&mut within(20, &["shell"]), many_words.as_bytes()).fails(5, "out of memory");
        let cases: [&[&str]; 3] = [
            &["bench", "-n", "50000000"],
            &["alg", "invert", "((R U)1000)5000"],
            &["solve", "-s", "twophase-tiny", "-n", "4000000000", "R"],
        ];
        for args in cases {
            Run::of(&mut within(7, args), b"").fails(5, "refused");
        }
        let threads = ["solve", "-s", "simple", "-t", "1024", "R"];
        Run::of(&mut within(50, &threads), b"").fails(2, "cannot start 1024 threads");
    }

    #[test]
    fn every_limit_too_low_for_a_generator_or_a_batch_gets_a_message() {
        let batch = ["solve", "-s", "eo", "-t", "2"];
        for args in [&["tables", "gen", "twophase-small"][..], &batch] {
            let works = |&limit: &u32| {
                let (folder, mut command) = (tempfile::tempdir().unwrap(), within(limit, args));
                let run = Run::of(command.env("NISSY_TABLES", folder.path()), b"R F\nU\n");
                let is_refused = matches!(run.code, Some(2 | 5)) && run.stderr.contains("error: ");
                assert!(is_refused || run.code == Some(0), "{limit} MB: {run:?}");
                !is_refused
            };
            let least = floor() + 1;
            assert!((least..least + 200).find(works).unwrap() > least);
        }
    }
}
