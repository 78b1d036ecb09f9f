//! Builds `tests/firmware` in several ways, runs each in QEMU, and enforces its budgets.
//!
//! Every answer is replayed on the sticker model. Arguments pick builds whose names contain them.

mod qemu;
mod robot;
mod solver;

use std::env;
use std::process::ExitCode;

use nissy_tests::stickers::Stickers;
use qemu::Build;
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg64;
use solver::Limits;

const M0: &str = "thumbv6m-none-eabi";
const M4: &str = "thumbv7em-none-eabihf";
const MILLION: f64 = 1e6;
const ANY: [f64; 2] = [f64::INFINITY; 2];

/// One of the firmware's programs, and what it must achieve.
#[derive(Clone, Copy)]
enum Program {
    Solver(Limits),
    Robot { seconds: f64 },
}

const fn solver(moves: [f64; 2], length: f64, instructions: [f64; 2]) -> Program {
    Program::Solver(Limits { moves, reach: (length, instructions) })
}

/// The processor, the features, the number of cubes, and limits that catch regressions.
const CASES: [(&str, &str, usize, Program); 17] = [
    (M0, "", 100, solver([21.5, 24.0], 24.0, [50.0, 250.0])),
    (M0, "", 10, Program::Robot { seconds: 39.0 }),
    (M0, "tiny five-faces", 20, solver([24.5, 27.0], 27.0, [300.0, f64::INFINITY])),
    (M0, "tiny", 20, solver([22.5, 24.0], 24.0, [120.0, f64::INFINITY])),
    (M0, "tiny quarter-turn", 20, solver([29.5, 32.0], 32.0, [200.0, f64::INFINITY])),
    (M0, "tiny axial", 20, solver([18.0, 19.0], 19.0, [600.0, f64::INFINITY])),
    (M0, "partition", 10, Program::Robot { seconds: 35.0 }),
    (M4, "1m", 100, solver([19.5, 21.0], 21.0, [10.0, 100.0])),
    (M4, "1m five-faces", 20, solver([23.0, 25.0], 25.0, [120.0, f64::INFINITY])),
    (M4, "2m", 100, Program::Robot { seconds: 33.5 }),
    (M4, "2m two-grippers", 100, Program::Robot { seconds: 12.7 }),
    (M4, "2m", 100, solver([19.5, 20.0], 20.0, [40.0, f64::INFINITY])),
    (M4, "small", 20, solver([20.0, 21.0], 21.0, [12.0, 100.0])),
    (M4, "small", 100, Program::Robot { seconds: 33.8 }),
    (M4, "small two-grippers", 100, Program::Robot { seconds: 12.9 }),
    (M4, "small quarter-turn", 20, solver([27.0, 30.0], 30.0, [120.0, f64::INFINITY])),
    (M4, "small axial", 20, solver([16.5, 18.0], 18.0, [120.0, f64::INFINITY])),
];

/// Prints the mean and the worst of `values`, and tells whether they are within `limits`.
fn report(what: &str, values: impl IntoIterator<Item = f64>, limits: [f64; 2]) -> bool {
    let values: Vec<f64> = values.into_iter().collect();
    let mean = values.iter().sum::<f64>() / values.len() as f64;
    let worst = values.iter().copied().fold(0.0, f64::max);
    let within = mean <= limits[0] && worst <= limits[1];
    let verdict = if within { String::new() } else { format!("  OVER the budget of {limits:?}") };
    println!("  {what:<32} mean {mean:>8.2}  worst {worst:>8.2}{verdict}");
    within
}

fn random_cubes(count: usize) -> Vec<Stickers> {
    let mut rng = Pcg64::seed_from_u64(1);
    let mut scramble = || {
        let turns = (0..100).map(|_| nissy_core::Turn::ALL.choose(&mut rng).unwrap().to_string());
        turns.collect::<Vec<_>>().join(" ")
    };
    (0..count).map(|_| Stickers::scrambled(&scramble())).collect()
}

fn main() -> ExitCode {
    let wanted: Vec<String> = env::args().skip(1).collect();
    let mut within = true;
    for (target, features, count, program) in CASES {
        let kind = if matches!(program, Program::Solver(_)) { "solver" } else { "robot" };
        let name = format!("{target} {kind} [{features}], {count} cubes");
        if wanted.is_empty() || wanted.iter().any(|part| name.contains(part)) {
            println!("{name}");
            let (build, cubes) = (Build { target, features }, random_cubes(count));
            within &= match program {
                Program::Solver(limits) => solver::check(build, &cubes, limits),
                Program::Robot { seconds } => robot::check(build, &cubes, seconds),
            };
        }
    }
    if within { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
