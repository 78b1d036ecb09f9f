//! `nissy solve --target`, when the cube and the pattern are both given in colours.

mod common;

use common::{run, run_with};

/// The stickers after `moves`, with these `symbols` for the faces URFDLB.
fn painted(moves: &str, format: &str, symbols: &str) -> String {
    let symbol = |letter| "URFDLB".find(letter).and_then(|face| symbols.chars().nth(face));
    let text = run(&["convert", "--to", format, moves]).ok();
    text.trim_end().chars().map(|letter| symbol(letter).unwrap_or(letter)).collect()
}

#[test]
fn colours_are_matched_however_each_is_held() {
    for (format, symbols) in
        [("facelets", "WRGYOB"), ("net", "wrgyob"), ("facelets", "⬜🟥🟩🟨🟧🟦")]
    {
        let cube = painted("y", format, symbols);
        for moves in ["R U F", "R U F x z'"] {
            let target = painted(moves, format, &symbols.to_uppercase());
            assert_eq!(run(&["solve", "-s", "simple", "--target", &target, &cube]).ok(), "F U L\n");
        }
    }
}

#[test]
fn each_cube_of_a_batch_is_held_in_its_own_way() {
    let cubes = ["y", "x2", "y y'"].map(|moves| painted(moves, "facelets", "WRGYOB")).join("\n");
    let target = painted("R U F", "facelets", "WRGYOB");
    let result = run_with(&["solve", "-s", "simple", "--target", &target], cubes);
    assert_eq!(result.ok(), "F U L\nR D B\nR U F\n");
}

#[test]
fn colours_that_cannot_be_matched_are_told() {
    let cube = painted("y", "facelets", "WRGYOB");
    let solve = |target: &str| run(&["solve", "-s", "simple", "--target", target, &cube]);
    for (symbols, why) in [("WOGYRB", "different colour schemes"), ("123456", "different symbols")]
    {
        let result = solve(&painted("R U F", "facelets", symbols));
        assert_eq!(result.fails(0, why).fails(0, "matched by position").stdout, "R U F\n");
    }
    assert_eq!(solve("R U F").ok(), "R U F\n");
}

#[test]
fn a_target_that_does_not_fit_from_is_recognised_by_itself() {
    let solve = |format, flags: &[&str]| {
        let target = run(&["convert", "R", "--to", format]).ok();
        run(&[&["solve", "-M", "3", "--from", "moves", "--target", &target, "R U"], flags].concat())
    };
    for format in ["colors", "nissy", "twizzle"] {
        assert_eq!(solve(format, &[]).ok(), "U'\n");
    }
    // These letters are moves too, so they stay moves.
    solve("facelets", &[]).fails(1, "--target-from facelets");
    assert_eq!(solve("facelets", &["--target-from", "facelets"]).ok(), "U'\n");
}
