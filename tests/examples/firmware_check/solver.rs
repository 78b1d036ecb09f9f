//! The program that only solves: its lengths, instructions and memory.

use nissy_tests::stickers::Stickers;

use crate::qemu::{Answer, Build, answers};
use crate::{ANY, MILLION, report};

/// Each is the greatest mean, and the greatest worst case.
#[derive(Clone, Copy)]
pub struct Limits {
    pub moves: [f64; 2],
    /// A length, and the millions of instructions to a solution that is no longer.
    pub reach: (f64, [f64; 2]),
}

/// Lines that are no solvable cube. Each must get an error, and leave the firmware running.
fn bad_lines() -> Vec<Vec<u8>> {
    let solved = Stickers::solved().facelets();
    let twisted = Stickers::solved().reassembled("UFR", "FRU").facelets();
    let long = "U".repeat(9999);
    let texts = ["", "R U", &solved[1..], &long[..54], &"é".repeat(54), &long, &twisted];
    texts.iter().map(|text| text.as_bytes().to_vec()).chain([vec![0xff; 54], vec![0; 54]]).collect()
}

pub fn check(build: Build, cubes: &[Stickers], limits: Limits) -> bool {
    let mut lines = bad_lines();
    let bad = lines.len();
    lines.extend([Stickers::solved()].iter().chain(cubes).map(|cube| cube.facelets().into()));

    let output = build.run("solver", &[], &lines.join(&b'\n'));
    let all = answers(&output);
    assert_eq!(all.len(), lines.len() + 1, "{output}");
    assert!(all[..bad].iter().all(Answer::is_error), "{output}");
    assert_eq!(all[bad].text, "", "a solved cube needs no moves");
    let (closing, solves) = all[bad + 1..].split_last().unwrap();
    for (cube, answer) in cubes.iter().zip(solves) {
        assert!(cube.after(answer.text).is_solved(), "`{}` solves nothing", answer.text);
        assert!(!(build.has("five-faces") && answer.text.contains('U')), "{}", answer.text);
    }

    let flash = match () {
        () if build.has("2m") => 1950.0,
        () if build.has("1m") || build.has("small") => 900.0,
        () => 200.0,
    };
    let each = |name, unit| solves.iter().map(move |answer| answer.last(name) / unit);
    let per_node = solves.iter().map(|answer| answer.last("instructions") / answer.last("nodes"));
    let bare = answers(&build.run("bare", &[], &[]))[0].kib(&["flash"]);
    let (length, instructions) = limits.reach;
    let reaching = solves.iter().map(|answer| {
        let found = answer.all("found").find(|found| found[0] <= length);
        found.map_or(f64::MAX, |found| found[1] / MILLION)
    });
    report("moves", each("found", 1.0), limits.moves)
        & report(&format!("M instructions to {length} moves"), reaching, instructions)
        & report("instructions a node", per_node, ANY)
        & report("M instructions, longest step", each("step", MILLION), [1.5; 2])
        & report("KiB of flash, solver and table", bare, [flash; 2])
        & report("KiB of RAM", closing.kib(&["statics", "stack"]), [7.9; 2])
}
