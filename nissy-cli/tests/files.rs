//! Files as people have them, and what is said of doubtful input.

mod common;

use common::{Running, nissy, run, run_with};
use serde::Deserialize;
use serde_json::{Value, json};

fn facelets(cubes: &[&str]) -> String {
    cubes.iter().map(|cube| run(&["convert", "--from", "moves", cube]).ok()).collect()
}

fn objects(args: &[&str], input: &str) -> Vec<Value> {
    run_with(args, input).stdout.lines().map(|line| line.parse().unwrap()).collect()
}

#[test]
fn file_vectors() {
    #[derive(Deserialize)]
    struct Vector {
        args: Vec<String>,
        text: String,
        same_as: Option<Vec<String>>,
        #[serde(default)]
        exit: i32,
        #[serde(default)]
        mentions: Vec<String>,
    }
    fn borrowed(words: &[String]) -> Vec<&str> {
        words.iter().map(String::as_str).collect()
    }
    for line in include_str!("../../tests/vectors/files.jsonl").lines() {
        let Vector { args, text, same_as, exit, mentions } = serde_json::from_str(line).unwrap();
        let result = run_with(&borrowed(&args), text).fails(exit, "");
        let result = mentions.iter().fold(result, |result, mention| result.fails(exit, mention));
        assert!(same_as.is_none_or(|cubes| result.stdout == facelets(&borrowed(&cubes))), "{line}");
    }
}

#[test]
fn each_note_names_a_flag_that_gives_the_other_reading() {
    for (text, flag, other) in [
        ("E\tF R", "--column 2", "F R"),
        ("1,F R,R' F'", "--column 3", "R' F'"),
        ("L D, U2", "--commas commutator", "L D U2 D' L' U2"),
        ("R (U)", "--parens group", "R U"),
        ("UUUURRRRFFFFDDDDLLLLBBBB", "--from 2x2x2", ""),
        ("alg.cubing.net/?setup=R&alg=U", "--link both", "R U"),
        ("alg.cubing.net/?alg=R_U&type=alg", "--link case", "U' R'"),
    ] {
        run_with(&["convert"], text).fails(0, flag);
        for command in ["check", "solve"] {
            let object = &objects(&[command, "--json"], text)[0];
            assert!(object["notes"][0].as_str().unwrap().contains(flag), "{object}");
        }
        let args: Vec<_> = ["convert"].into_iter().chain(flag.split(' ')).collect();
        assert_eq!(run_with(&args, text).ok(), facelets(&[other]));
    }
}

#[test]
fn a_note_is_given_once_and_then_counted() {
    let result = run_with(&["convert"], "E\tR U\nR\nF\tR U\nS\tR U\n");
    assert_eq!(result.stderr.lines().nth(1), Some("note: 2 more like line 1 (lines 3, 4)"));
    run_with(&["convert"], "hello\nR\n").fails(0, "--plain");
    run_with(&["convert", "--plain"], "hello\nR\n").fails(2, "line 1");
    assert_eq!(run_with(&["convert"], "hello\n").fails(2, "'h'").stdout, "// error in line 1\n");
    let escaped = run_with(&["convert"], r#"{"\u001b[2J": "R Q"}"#).fails(2, "line 1, \\u{1b}");
    assert!(!(escaped.stdout + &escaped.stderr).contains('\x1B'));
    run_with(&["convert"], r#"{"sheets":[{"event":"222","scrambles":["R"]}]}"#)
        .fails(2, "has no cube");
}

#[test]
fn every_command_that_reads_cubes_takes_a_column() {
    let sheet = "one,two\nR U,F D\n";
    assert_eq!(run_with(&["solve", "--column", "two"], sheet).ok(), "D' F'\n");
    assert_eq!(run_with(&["alg", "invert", "--column", "one"], sheet).ok(), "U' R'\n");
    assert_eq!(
        run_with(&["cube", "apply", "--column", "2", "B"], sheet).ok(),
        facelets(&["F D B"])
    );
    let bench = ["bench", "-s", "simple", "--json", "--file", "-", "--column", "all"];
    assert_eq!(objects(&bench, sheet)[0]["solved"], 2);
    run_with(&["show", "--column", "c"], sheet).fails(2, "no column \"c\"");
}

#[test]
fn json_says_where_each_cube_was() {
    let found = objects(&["solve", "--json"], "id;scramble\n\n1;R U\n[\"F\", \"Q\"]\n");
    let places: Vec<_> =
        found.iter().map(|o| json!([o["input"], o["line"], o["place"], o["notes"]])).collect();
    assert_eq!(
        json!(places),
        json!([["R U", 3, null, []], ["F", 4, "item 1", []], ["Q", 4, "item 2", []]])
    );
    assert!(objects(&["solve", "--json", "R"], "")[0].get("line").is_none());
}

#[test]
fn a_pipe_answers_each_row_before_the_next() {
    let mut running = Running::start(&mut nissy(&["solve"]));
    assert_eq!(running.ask("Name;Scramble\nAda;R U"), "U' R'");
    assert!(running.ask("Ben;R Q").starts_with("// 'Q'"));
    assert_eq!(running.ask("E;F2"), "F2");
}

#[test]
fn a_comment_ends_with_its_argument() {
    assert_eq!(run(&["convert", "R U // first", "F"]).ok(), facelets(&["R U F"]));
    assert_eq!(run(&["cube", "apply", "R", "U // first", "F"]).ok(), facelets(&["R U F"]));
    assert_eq!(run(&["convert", "R", "//", "first", "try"]).ok(), facelets(&["R"]));
    assert_eq!(
        run(&["convert", "R", "//", "then", "F"]).fails(0, "comment").stdout,
        facelets(&["R"])
    );
    let faces = ["U", "R", "F", "D", "L", "B"].map(|letter| letter.repeat(9) + "//");
    let args: Vec<_> = ["convert"].into_iter().chain(faces.iter().map(String::as_str)).collect();
    assert_eq!(run(&args).ok(), facelets(&[""]));
}

#[test]
fn a_script_and_its_commands_share_one_encoding() {
    let script = "\u{FEFF}alg invert R’ U\r\nalg invert\r\nF D\r\nB’\r\n";
    for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        let bytes: Vec<_> = script.encode_utf16().flat_map(to_bytes).collect();
        assert_eq!(run_with(&["shell"], bytes).ok(), "U' R\nD' F'\nB\n");
    }
}

#[test]
fn habits_get_the_right_spelling() {
    for (args, advice) in [
        (&["solve", "--optimal", "R"][..], "optimal unless -s"),
        (&["solve", "-N", "R"], "--niss all"),
        (&["solve", "eofb", "R U"], "use -s eofb"),
        (&["solve", "drud", "--file", "-"], "use -s drud"),
        (&["twophase", "R"], "nissy solve -s twophase"),
        (&["convert", "Cargo.toml"], "use --file"),
        (&["convert", "WWWWRRRRGGGGYYYYOOOOBBBB"], "--from 2x2x2"),
    ] {
        run(args).fails(2, advice);
    }
    run(&["solve", "dr", "R"]).fails(0, "use -s dr");
    run_with(&["shell"], "solve -N R").fails(2, "--niss all");
    assert!(!run(&["convert", "-N"]).stderr.contains("--niss"));
}
