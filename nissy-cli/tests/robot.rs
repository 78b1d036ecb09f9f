//! `nissy solve --robot`.

mod common;

use std::fs;

use common::{Run, run, run_with};
use nissy_core::Cube;
use serde_json::{Value, json};

const RATCHET: &str = r#"
[[action]]
name = "tip \"é\""
moves = "x"
cost = 6

[[action]]
moves = "y"
cost = 3

[[action]]
moves = "D"
cost = 7
"#;

fn solve(robot: &str, more: &[&str]) -> Run {
    run(&[&["solve", "-s", "twophase-small", "--robot", robot], more].concat())
}

#[test]
fn it_prints_the_robots_motions_from_where_it_starts() {
    assert_eq!(solve("flipper", &["B'"]).ok(), "x D\n");
    assert_eq!(solve("Flipper", &["--robot-pose", "FD", "B'"]).ok(), "D\n");
    assert_eq!(solve("flipper", &["--robot-state", "-1", "D2"]).ok(), "D2\n");
    assert_eq!(solve("flipper", &["--target", "R", "R B'"]).ok(), "x D\n");
    assert_eq!(solve("flipper", &[""]).ok(), "\n");
    assert_eq!(
        solve("two-grippers", &["--explain", "B2 D'"]).ok(),
        "D\nregrip-D\nB2\n// cost 900\n"
    );
}

#[test]
fn json_has_the_actions_and_their_cost() {
    let object: Value = solve("two-grippers", &["--json", "B2 D'"]).ok().parse().unwrap();
    let actions = json!([
        { "name": "D", "moves": "D", "cost": 200, "state": "D-crossed", "pose": "UF" },
        { "name": "regrip-D", "moves": "", "cost": 400, "state": "level", "pose": "UF" },
        { "name": "B2", "moves": "B2", "cost": 300, "state": "level", "pose": "UF" },
    ]);
    let solution = json!({ "moves": "D B2", "length": 2, "cost": 900, "actions": actions });
    assert_eq!((&object["solutions"], &object["optimal"]), (&json!([solution]), &json!(false)));
}

#[test]
fn a_batch_on_threads_answers_line_for_line() {
    let cubes = ["R U F D L B R2 U2 F' D' L2 B U R' F2 D", "R U x", "U F2 y M"];
    let args = ["solve", "-s", "twophase-small", "--robot", "five-motors", "-t", "3"];
    let answers = run_with(&args, cubes.join("\n")).ok();
    assert_eq!(answers.lines().count(), cubes.len());
    for (cube, moves) in cubes.iter().zip(answers.lines()) {
        assert!(
            format!("{cube} {moves}").parse::<Cube>().unwrap().is_solved() && !moves.contains('U')
        );
    }
}

#[test]
fn a_file_is_read_however_it_was_saved() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("ratchet.toml");
    let windows = format!("\u{feff}{}", RATCHET.replace('\n', "\r\n"));
    let utf_16 = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [RATCHET.into(), windows.into_bytes(), utf_16] {
        fs::write(&path, bytes).unwrap();
        let object: Value = solve(path.to_str().unwrap(), &["--json", "B2"]).ok().parse().unwrap();
        let solution = &object["solutions"][0];
        assert_eq!((&solution["moves"], &solution["cost"]), (&json!("x D D"), &json!(20)));
        assert_eq!(solution["actions"][0]["name"], "tip \"é\"");
    }
}

#[test]
fn what_cannot_be_honoured_is_refused_with_the_cause() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("robot.toml");
    let from_file = || solve(path.to_str().unwrap(), &["R"]);
    from_file().fails(5, "cannot read");
    fs::write(&path, RATCHET.replace("cost = 3", "cost = 0")).unwrap();
    from_file().fails(2, "robot.toml: line 7: action 2 must cost");
    fs::write(&path, RATCHET.replace("\"y\"", "\"x2\"")).unwrap();
    from_file().fails(2, "needs quarter turns of five faces");
    fs::write(&path, "# a comment\n".repeat(100_000)).unwrap();
    from_file().fails(2, "at most 1 MiB");

    solve("fliper", &["R"]).fails(2, "expected flipper, turntable");
    solve("flipper", &["--robot-state", "2", "R"]).fails(2, "it has 0, -1, 1");
    solve("flipper", &["-O", "1", "R"]).fails(2, "cannot honour -O");
    solve("five-motors", &["--faces", "URFDL", "R"]).fails(2, "--faces and --robot");
    solve("flipper", &["-M", "1", "R U"]).fails(1, "no solution");
    run(&["solve", "--robot", "flipper", "R"]).fails(2, "optimal cannot honour --robot");
    run(&["solve", "-s", "twophase", "--robot-state", "0", "R"]).fails(2, "--robot <NAME|FILE>");
}
