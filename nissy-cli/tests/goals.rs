//! `--goal`, `--moves`, `--auf`, `--neutral`, `--sort`, targets with `?`, and `random --subset`.

mod common;

use common::{run, run_with};
use serde_json::{Value, json};

const T_PERM: &str = "R U R' U' R' F R2 U' R' U' R U R' F'";

fn solve(args: &[&str]) -> common::Run {
    run(&[&["solve"], args].concat())
}

fn object(args: &[&str]) -> Value {
    solve(&[args, &["--json"]].concat()).ok().parse().unwrap()
}

#[test]
fn goals_moves_and_metrics_go_to_the_default_solver() {
    assert_eq!(solve(&["--goal", "cross", "R U R' F"]).ok(), "F'\n");
    assert_eq!(solve(&["--goal", "rd fr", "R U"]).ok(), "U' R'\n");
    assert_eq!(solve(&["--moves", "<M,U>", "--metric", "stm", "M U2"]).ok(), "U2 M'\n");
    assert_eq!(solve(&["--moves", "r U", "r U"]).ok(), "U' Rw'\n");
    let answer = object(&["--auf", "U R U2"]);
    assert_eq!(answer["solutions"], json!([{"moves": "U2 R' U'", "length": 1}]));
    assert_eq!((&answer["solver"], &answer["optimal"]), (&json!("general"), &json!(true)));
    assert_eq!(object(&["--moves", "M U", "M2"])["solutions"][0]["length"], 2);
    assert_eq!(object(&["--moves", "U D R L F B", "R U"])["solver"], "simple");
}

#[test]
fn the_best_cross_of_any_colour_starts_with_its_rotation() {
    let cross = |flag| solve(&["--goal", "cross", flag, "D"]).ok();
    assert_eq!(cross("--neutral"), "z2\n");
    assert_eq!(cross("--neutral=D"), "D'\n");
    assert_eq!(cross("--neutral=f"), "x' B'\n");
}

#[test]
fn what_the_moves_cannot_reach_is_refused_with_its_reason() {
    solve(&["--moves", "R U", T_PERM]).fails(3, "cannot arrange the corners");
    solve(&["--moves", "R U", "--goal", "eoline", "F"]).fails(3, "the DF edge");
    let batch = run_with(&["solve", "--moves", "R U"], "R\nF\nU\n");
    assert_eq!(batch.code, Some(3));
    assert!(
        batch.stdout.starts_with("R'\n// the goal is out of reach")
            && batch.stdout.ends_with("U'\n")
    );
    solve(&["--moves", "R U", "-M", "1", "R U"]).fails(1, "no solution within the bounds");
}

#[test]
fn bad_flags_are_named() {
    for (args, mention) in [
        (&["--goal", "DF DU"][..], "word 2 is no piece"),
        (&["--goal", ""], "cross, xcross"),
        (&["--moves", "R x"], "no rotation"),
        (&["--moves", "R Q"], "such as R U F2"),
        (&["--moves", ""], "such as R U F2"),
        (&["--neutral="], "at least one face"),
        (&["--goal", "f2l", "--memory", "12"], "at least 1kB"),
        (&["--goal", "eo"], "use -s eo"),
        (&["-s", "twophase", "--memory", "1GB"], "cannot honour --memory"),
        (&["--goal", "f2l", "--metric", "axial"], "cannot honour --metric axial"),
        (&["--goal", "f2l", "--niss", "all"], "cannot honour --niss"),
        (&["--goal", "f2l", "-m", "61"], "at most 60 moves"),
        (&["-s", "twophase", "--metric", "stm"], "cannot honour --metric stm"),
        (&["-s", "h48h0", "--auf"], "cannot honour --auf"),
        (&["-s", "eo", "--goal", "cross"], "cannot honour --goal"),
        (&["-s", "simple", "--moves", "R U"], "cannot honour --moves"),
        (&["-s", "twophase", "--robot", "flipper", "--sort", "ease"], "for hands"),
        (&["--target", "UUU?"], "54"),
    ] {
        solve(&[args, &["R"]].concat()).fails(2, mention);
    }
}

#[test]
fn what_may_have_been_meant_otherwise_gets_a_note() {
    for (args, note) in [
        (&["--goal", "cross", "--neutral", "UD", "R2 F"][..], "`UD` was read as part of the cube"),
        (&["--goal", "DF", "DR", "R F"], "as in --goal \"DF DR\""),
        (&["--goal", "dr", "R"], "read as that edge; for the step use -s dr"),
        (&["--moves", "ru", "r"], "read as Uw Rw"),
    ] {
        assert!(object(args)["notes"][0].as_str().unwrap().contains(note), "{args:?}");
    }
    assert_eq!(object(&["--moves", "R U", "--memory", "1MB", "R", "U"])["notes"], json!([]));
}

#[test]
fn a_question_mark_is_a_sticker_that_does_not_matter() {
    let face = |text: &str| format!("{text:?<54}");
    let white_cross = "?W?WWW?W??R??R?????G??G????????Y?????O??O?????B??B????";
    for (target, cube, solution) in [
        (&*face("UUUUUUUUU"), "R D U", "U' D' R'"),
        (&face("wwwwwwwww"), "D R", "R'"),
        (white_cross, "F D", "F'"),
        // The colours are matched, however the cube is held.
        (white_cross, "F x", "U'"),
        // A scramble starts with white on top, even if the pattern is drawn with it on the bottom.
        ("????Y????????O??O?????G??G??W?WWW?W?????R??R?????B??B?", "F D", "F'"),
        (&format!("{:?>36}{:?>18}", "WWWWWWWWW", ""), "x2 R", "R'"),
    ] {
        let found = solve(&["--target", target, "--all", cube]).ok();
        assert!(found.lines().any(|line| line == solution), "{target} {cube}: {found}");
    }
    let net = run(&["convert", "--to", "net", "R"]).ok().replace(['D', 'B'], "?");
    assert_eq!(solve(&["--target", &net, ""]).ok(), "R\n");
    solve(&["--target", &face("UUUUUUUUUU"), "R"]).fails(3, "no piece has the stickers");
    solve(&["--target", &face("UUUUU1"), "R"]).fails(2, "no centre has the colour `1`");
    solve(&["--target", &face("????U????????U"), "R"]).fails(2, "those centres");
    solve(&["--target", &face("U"), "--goal", "cross", "R"]).fails(2, "drop --goal");
}

#[test]
fn ease_ranks_all_that_are_within_the_bounds() {
    let sune = ["--moves", "R U F", "--auf", "-O", "5", "R U2 R' U' R U' R'"];
    let solutions =
        |more: &[&str]| object(&[&sune, more].concat())["solutions"].as_array().unwrap().clone();
    let (plain, ranked) = (solutions(&[]), solutions(&["--sort", "ease"]));
    assert!(plain.len() > 3 && plain.len() == ranked.len() && plain[0]["effort"].is_null());
    assert!(ranked.is_sorted_by_key(|solution| solution["effort"].as_u64().unwrap()));
    assert_eq!(ranked[0]["moves"], "R U R' U R U2 R'");
    assert_eq!(solutions(&["--sort", "ease", "-n", "2"]), ranked[..2]);
}

#[test]
fn a_random_cube_from_a_subset_is_in_it() {
    let draw = |flag, name| {
        run(&["random", flag, name, "-n", "5", "--seed", "1", "--to", "facelets"]).ok()
    };
    for (subset, args) in [
        ("ll", ["--goal", "f2l"]),
        ("oll", ["--goal", "oll"]),
        ("eoline", ["--goal", "eoline"]),
        ("corners", ["--goal", "UF UB UR UL DF DB DR DL FR FL BR BL"]),
        ("edges", ["-s", "corners"]),
        ("eo", ["-s", "eofb"]),
    ] {
        let cubes = draw("--subset", subset);
        assert_eq!(run_with(&[&["solve"], &args[..]].concat(), &cubes).ok(), "\n".repeat(5));
        assert_eq!(cubes.lines().collect::<std::collections::HashSet<_>>().len(), 5);
    }
    for (subset, moves) in [("dr", "U D R2 L2 F2 B2"), ("htr", "U2 D2 R2 L2 F2 B2")] {
        assert_eq!(draw("--subset", subset), draw("--moves", moves));
    }
    assert_eq!(
        run_with(&["solve", "--moves", "R U"], draw("--moves", "R U")).ok().lines().count(),
        5
    );
    run(&["random", "--subset", "zbls"]).fails(2, "corners, edges, eo");
}

#[test]
fn a_stored_table_is_listed_verified_and_removed_by_name() {
    let folder = tempfile::tempdir().unwrap();
    let tables = |args: &[&str]| {
        run(&[&["tables", "--tables", folder.path().to_str().unwrap()], args].concat())
    };
    let path = tables(&["gen", "general", "--moves", "R U"]).ok();
    let name = &path[path.find("goal-r").unwrap()..path.find(".tbl").unwrap()];
    assert!(
        tables(&["list"])
            .ok()
            .lines()
            .any(|row| row.starts_with(name) && row.ends_with("verified"))
    );
    assert!(tables(&["verify"]).ok().ends_with(&format!("{name}.tbl: ok\n")));
    tables(&["rm", name]).ok();
    tables(&["gen", "general", "--moves", "R U"]).ok();
    assert!(tables(&["rm", "goals"]).ok().ends_with(&format!("{name}.tbl: removed\n")));
    tables(&["gen", name]).fails(5, "has no file that says what");
}
