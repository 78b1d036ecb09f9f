//! Builds `tests/firmware` as several robots, runs each in QEMU, and enforces its budgets.
//!
//! Every answer is replayed on the sticker model. Arguments pick robots whose names contain them.

use std::io::Write;
use std::process::{Command, ExitCode, Stdio};
use std::{env, thread};

use nissy_core::Cube;
use nissy_core::format::facelets;
use nissy_tests::stickers::Stickers;
use nissy_tests::synthetic::Conditions;
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg64;

const M0: &str = "thumbv6m-none-eabi";
const M4: &str = "thumbv7em-none-eabihf";
const SCANS: usize = 3;
const MILLION: f64 = 1e6;

/// A build of the firmware, and what it must achieve.
struct Robot {
    target: &'static str,
    features: &'static str,
    cubes: usize,
    /// The greatest mean, and the greatest worst case.
    moves: [f64; 2],
    /// The greatest mean, in millions.
    instructions: f64,
}

const fn robot(
    target: &'static str,
    features: &'static str,
    moves: [f64; 2],
    instructions: f64,
) -> Robot {
    let cubes = if matches!(features.as_bytes(), b"" | b"small") { 100 } else { 20 };
    Robot { target, features, cubes, moves, instructions }
}

/// The first of each processor has the project's targets. The limits of the rest catch regressions.
const ROBOTS: [Robot; 8] = [
    robot(M0, "", [22.5, 24.0], 100.0),
    robot(M0, "five-faces", [24.5, 26.0], 300.0),
    robot(M0, "quarter-turn", [29.5, 32.0], 200.0),
    robot(M0, "axial", [18.0, 19.0], 600.0),
    robot(M4, "small", [20.0, 21.0], 100.0),
    robot(M4, "small five-faces", [23.0, 25.0], 120.0),
    robot(M4, "small quarter-turn", [27.0, 30.0], 120.0),
    robot(M4, "small axial", [16.5, 18.0], 120.0),
];

/// Lines that are no solvable cube. Each must get an error, and leave the firmware running.
fn bad_lines() -> Vec<Vec<u8>> {
    let solved = Stickers::solved().facelets();
    let twisted = Stickers::solved().reassembled("UFR", "FRU").facelets();
    let long = "U".repeat(9999);
    let texts = ["", "R U", &solved[1..], &long[..54], &"é".repeat(54), &long, &twisted];
    texts.iter().map(|text| text.as_bytes().to_vec()).chain([vec![0xff; 54], vec![0; 54]]).collect()
}

/// All that the firmware prints for `input`.
fn run(robot: &Robot, program: &str, input: &[u8]) -> String {
    let mut child = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()))
        .current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/firmware"))
        .args(["run", "--quiet", "--release", "--locked", "--bin", program])
        .args(["--target", robot.target, "--features", robot.features])
        .args(env::var("CROSS_FLAGS").unwrap_or_default().split_whitespace())
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .expect("cargo starts");
    let mut stdin = child.stdin.take().expect("it is piped");
    let output = thread::scope(|scope| {
        // If the firmware stops reading, its exit status tells more than the broken pipe.
        scope.spawn(move || stdin.write_all(input));
        child.wait_with_output().expect("cargo runs")
    });
    assert!(output.status.success(), "the firmware failed to build or to run: {}", output.status);
    String::from_utf8(output.stdout).expect("the firmware prints text")
}

/// What the firmware said about one line of input.
#[derive(Default)]
struct Answer<'a> {
    remarks: Vec<(&'a str, Vec<f64>)>,
    /// The moves, or the error.
    text: &'a str,
}

impl Answer<'_> {
    fn all(&self, name: &str) -> impl Iterator<Item = &[f64]> {
        self.remarks.iter().filter(move |remark| remark.0 == name).map(|remark| &*remark.1)
    }

    fn last(&self, name: &str) -> f64 {
        self.all(name).last().unwrap_or_else(|| panic!("no `{name}` before `{}`", self.text))[0]
    }
}

/// One answer for each line of input, then one with the closing remarks.
fn answers(output: &str) -> Vec<Answer<'_>> {
    let (mut answers, mut answer) = (Vec::new(), Answer::default());
    for line in output.lines() {
        match line.strip_prefix("// ").and_then(|remark| remark.split_once(' ')) {
            Some((name, values)) if name != "error:" => {
                let values = values.split(' ').map(|value| value.parse().expect("a number"));
                answer.remarks.push((name, values.collect()));
            }
            _ => answers.push(Answer { text: line, ..std::mem::take(&mut answer) }),
        }
    }
    answers.push(answer);
    answers
}

/// Prints the mean and the worst of `values`, and tells whether they are within `limits`.
fn report(what: &str, values: impl Iterator<Item = f64>, limits: [f64; 2]) -> bool {
    let values: Vec<f64> = values.collect();
    let mean = values.iter().sum::<f64>() / values.len() as f64;
    let worst = values.iter().copied().fold(0.0, f64::max);
    let within = mean <= limits[0] && worst <= limits[1];
    let verdict = if within { String::new() } else { format!("  OVER the budget of {limits:?}") };
    println!("  {what:<32} mean {mean:>8.2}  worst {worst:>8.2}{verdict}");
    within
}

/// Gives the firmware synthetic colour readings of `cubes`.
fn check_scans(robot: &Robot, cubes: &[Stickers], rng: &mut Pcg64) -> bool {
    let mut lines = vec!["#000000 ".repeat(54), "#12".into()];
    let bad = lines.len();
    lines.extend(cubes.iter().map(|cube| {
        let readings =
            Conditions::MIXED.times(0.5).read(&cube.facelets(), rng).map(<[u8; 3]>::from);
        readings.map(|[r, g, b]| format!("#{r:02x}{g:02x}{b:02x}")).join(" ")
    }));
    let output = run(robot, "nissy-firmware", lines.join("\n").as_bytes());
    let answers = answers(&output);
    assert_eq!(answers.len(), lines.len() + 1, "{output}");
    assert!(answers[..bad].iter().all(|answer| answer.text.starts_with("// error: ")), "{output}");
    let (closing, solves) = answers[bad..].split_last().unwrap();
    for (cube, answer) in cubes.iter().zip(solves) {
        assert!(cube.after(answer.text).is_solved(), "`{}` solves nothing", answer.text);
    }
    let ram = (closing.last("statics") + closing.last("stack")) / 1024.0;
    // A stack that fills all 16 KiB may have overflowed.
    report(
        "M instructions to scan",
        solves.iter().map(|answer| answer.last("scan") / MILLION),
        [f64::MAX; 2],
    ) & report("KiB of RAM, with the scanner", [ram].into_iter(), [15.9; 2])
}

fn check(robot: &Robot) -> bool {
    let mut rng = Pcg64::seed_from_u64(1);
    let mut scramble = || {
        let turns = (0..100).map(|_| nissy_core::Turn::ALL.choose(&mut rng).unwrap().to_string());
        turns.collect::<Vec<_>>().join(" ")
    };
    let cubes: Vec<_> = (0..robot.cubes).map(|_| Stickers::scrambled(&scramble())).collect();
    let mut lines = bad_lines();
    let bad = lines.len();
    lines.push(facelets::display(Cube::SOLVED).to_string().into());
    lines.extend(cubes.iter().map(|cube| cube.facelets().into()));

    let output = run(robot, "nissy-firmware", &lines.join(&b'\n'));
    let answers = answers(&output);
    assert_eq!(answers.len(), lines.len() + 1, "{output}");
    assert!(answers[..bad].iter().all(|answer| answer.text.starts_with("// error: ")), "{output}");
    assert_eq!(answers[bad].text, "", "a solved cube needs no moves");
    let (closing, solves) = answers[bad + 1..].split_last().unwrap();
    for (cube, answer) in cubes.iter().zip(solves) {
        assert!(cube.after(answer.text).is_solved(), "`{}` solves nothing", answer.text);
        assert!(!(robot.features.contains("five") && answer.text.contains('U')), "{}", answer.text);
    }

    let small = robot.features.contains("small");
    let (flash, ram) = if small { (900.0, 16.0) } else { (200.0, 8.0) };
    let kib = |names: &[&str]| [names.iter().map(|name| closing.last(name)).sum::<f64>() / 1024.0];
    let each = |name, unit| solves.iter().map(move |answer| answer.last(name) / unit);
    let per_node = solves.iter().map(|answer| answer.last("instructions") / answer.last("nodes"));
    let bare = self::answers(&run(robot, "bare", &[]))[0].last("flash");
    let mut within = report("moves", each("found", 1.0), robot.moves)
        & report("M instructions", each("instructions", MILLION), [robot.instructions, f64::MAX])
        & report("instructions a node", per_node, [f64::MAX; 2])
        & report("M instructions, longest step", each("step", MILLION), [1.0; 2])
        & report("KiB of flash, solver and table", [bare / 1024.0].into_iter(), [flash; 2])
        // The linker holds the whole program to the size of the part.
        & report("KiB of flash, whole program", kib(&["flash"]).into_iter(), [f64::MAX; 2])
        & report("KiB of RAM", kib(&["statics", "stack"]).into_iter(), [ram - 0.1; 2]);
    if robot.cubes == 100 {
        within &= check_scans(robot, &cubes[..SCANS], &mut rng);
    }
    if robot.features == "small" {
        let reaches_21 = |answer: &Answer<'_>| {
            answer
                .all("found")
                .find(|found| found[0] <= 21.0)
                .map_or(f64::MAX, |found| found[1] / MILLION)
        };
        within &=
            report("M instructions to 21 moves", solves.iter().map(reaches_21), [10.0, 100.0]);
    }
    within
}

fn main() -> ExitCode {
    let wanted: Vec<String> = env::args().skip(1).collect();
    let mut within = true;
    for robot in &ROBOTS {
        let name = format!("{} [{}], {} cubes", robot.target, robot.features, robot.cubes);
        if wanted.is_empty() || wanted.iter().any(|part| name.contains(part)) {
            println!("{name}");
            within &= check(robot);
        }
    }
    if within { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
