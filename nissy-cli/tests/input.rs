//! Cubes from arguments, files and pipes.

mod common;

use std::io::{BufRead, BufReader, Write};
use std::thread;

use common::{Run, nissy, run, run_with};
use serde::Deserialize;

const NET: &str = "    BYB\n    YWB\n    YWR\nROO BOY BOO WRW\nGOY GGG WRB YBR\nGRY GGG YBR GRW\n    ROO\n    WYW\n    OBW";
const NET_MOVES: &str = "F' D' B2 U L' F2 U2 R' D'";

fn facelets(cubes: &[&str]) -> String {
    cubes.iter().map(|cube| run(&["convert", cube]).ok()).collect()
}

#[test]
fn input_vectors_as_arguments_and_in_a_pipe() {
    #[derive(Deserialize)]
    struct Vector {
        input: String,
        same_as: Option<String>,
        exit: Option<i32>,
        mentions: Option<Vec<String>>,
    }
    for line in include_str!("../../tests/vectors/inputs.jsonl").lines() {
        let Vector { input, same_as, exit, mentions } = serde_json::from_str(line).unwrap();
        if let Some(moves) = same_as {
            assert_eq!(facelets(&[&input]), facelets(&[&moves]));
            assert_eq!(run_with(&["convert"], &input).ok(), facelets(&[&moves]));
        }
        for mention in mentions.unwrap_or_default() {
            run(&["check", &input]).fails(exit.unwrap(), &mention);
            run_with(&["check"], &input).fails(exit.unwrap(), &mention);
        }
    }
}

#[test]
fn files_are_read_in_any_encoding() {
    let text = format!("# café\n\nR’ U // one\n  // two\n{NET}\n \t\nF2");
    let expected = facelets(&["R' U", NET_MOVES, "F2"]);
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("cubes.txt");
    for ending in ["\n", "\r\n", "\r", "\r\r\n"] {
        let plain = text.replace('\n', ending);
        let windows = plain.chars().map(|c| if c == '’' { 0x92 } else { c as u8 }).collect();
        let mut encodings = vec![windows];
        for text in [format!("\u{FEFF}{plain}"), plain] {
            encodings.push(text.encode_utf16().flat_map(u16::to_le_bytes).collect());
            encodings.push(text.encode_utf16().flat_map(u16::to_be_bytes).collect());
            encodings.push(text.into_bytes());
        }
        for bytes in encodings {
            std::fs::write(&path, &bytes).unwrap();
            assert_eq!(run(&["convert", "--file", path.to_str().unwrap()]).ok(), expected);
        }
    }
    run(&["convert", "--file", folder.path().to_str().unwrap()]).fails(5, "cannot read");
    run(&["convert", "--file", "-", "R"]).fails(2, "not both");
    run(&["convert"]).fails(0, "nothing but blank lines");
}

#[test]
fn a_batch_goes_on_past_bad_lines() {
    let flipped = "UUUUUUUFURRRRRRRRRFUFFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB";
    let batch = run_with(&["check"], format!("R\r\n\r\n{flipped}\r\nR’ Q\x07\r\nU\r\n"));
    let batch = batch.fails(3, "line 3: the cube cannot be solved: an edge is flipped");
    let batch = batch.fails(3, r#"line 4: 'Q' is not a move (character 4, at "Q\u{7}")"#);
    let verdicts: Vec<_> = batch.stdout.lines().filter_map(|line| line.split(';').next()).collect();
    assert_eq!(verdicts, ["solvable", "unsolvable", "invalid", "solvable"]);
}

#[test]
fn a_broken_net_is_one_error_and_spares_the_next_cube() {
    let rows: Vec<_> = NET.lines().collect();
    let mut broken: Vec<_> =
        (0..9).map(|at| [&rows[..at], &rows[at + 1..]].concat().join("\n")).collect();
    broken.extend([NET.replacen("BYB", "BB", 1), NET.replace("WRB", "WR"), "    UUU".into()]);
    for net in broken {
        let result = run_with(&["convert"], format!("{net}\nR2\n")).fails(2, "net");
        assert_eq!(result.stdout, format!("// error in line 1\n{}", facelets(&["R2"])));
    }
    let indented = run_with(&["convert"], "  R U F\n  R U' F\n\tR U\n").ok();
    assert_eq!(indented, facelets(&["R U F", "R U' F", "R U"]));
    let forced = run_with(&["convert", "--from", "moves"], "    UUU\n    RRR\n").ok();
    assert_eq!(forced, facelets(&["U'", "R'"]));
}

#[test]
fn stickers_on_several_lines_are_not_scrambles() {
    let cube = facelets(&[NET_MOVES]);
    let faces: Vec<_> = (0..6).map(|face| &cube[9 * face..][..9]).collect();
    assert_eq!(run_with(&["convert"], faces.repeat(2).join("\n")).ok(), cube.repeat(2));
    run_with(&["convert"], faces[1..].join("\n")).fails(2, "45");
    assert_eq!(run_with(&["convert"], "RUFRUFRUF\nR").ok(), facelets(&["(R U F)3", "R"]));
    run_with(&["convert"], run(&["show", "R"]).ok().replace("    ", "")).fails(2, "net");
}

#[test]
fn answers_come_before_the_input_ends() {
    let mut child = nissy(&["convert"]).spawn().unwrap();
    let mut questions = child.stdin.take().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for (question, moves) in [("R", "R"), (NET, NET_MOVES), ("U2\r", "U2")] {
        writeln!(questions, "{question}").unwrap();
        assert_eq!(answers.next().unwrap().unwrap() + "\n", facelets(&[moves]));
    }
    drop(questions);
    assert!(child.wait().unwrap().success());
}

#[test]
fn long_lines_work_and_endless_ones_are_refused() {
    let long = "R U R' U' ".repeat(25_002);
    assert_eq!(run_with(&["convert"], long).ok(), facelets(&[""]));

    let too_long = run_with(&["convert"], "R ".repeat(3 << 20) + "\nU").fails(2, "longer than");
    assert_eq!(too_long.stdout, format!("// error in line 1\n{}", facelets(&["U"])));

    // Only the start of such a line is kept, which must not pass for the last face of a cube.
    let faces = ["U", "R", "F", "D", "L", "B"].map(|letter| letter.repeat(9)).join("\n");
    run_with(&["convert"], faces + &" ".repeat(5 << 20) + "R").fails(2, "longer than");

    let mut child = nissy(&["convert"]).spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    let writer = thread::spawn(move || while input.write_all(&[b'R'; 1 << 16]).is_ok() {});
    Run::from(child.wait_with_output().unwrap()).fails(2, "no end");
    writer.join().unwrap();
}

#[test]
fn the_reading_of_parentheses_is_told_once() {
    let niss = run_with(&["convert"], "R (U F)\n(R)\n");
    assert_eq!(niss.stderr.matches("NISS").count(), 1);
    assert_eq!(niss.ok(), facelets(&["F' U' R", "R'"]));
    let group = run(&["convert", "--parens", "group", "R", "(U", "F)"]).fails(0, "grouping");
    assert_eq!(group.stdout, facelets(&["R U F"]));
    assert_eq!(run(&["convert", "(R U)2"]).stderr, "");
}

#[test]
fn an_error_names_the_flag_that_would_help() {
    let other = "UUUUUUUUU FFFLLLLLL RRRFFFFFF BBBRRRRRR LLLBBBBBB DDDDDDDDD";
    run(&["convert", other]).fails(2, "--layout ULFRBD");
    assert_eq!(run(&["convert", other, "--layout", "ulfrbd"]).ok(), facelets(&["U"]));
    run(&["convert", &"R U ".repeat(20)]).fails(2, "--from moves");
    run(&["convert", "[F: (R U)]"]).fails(2, "--parens group");
}
