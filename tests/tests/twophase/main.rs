//! The two-phase solver, against the sticker model and the vectors.

mod halves;
mod hard;
mod steps;
mod storage;
mod whole;

use nissy_core::solver::Solution;
use nissy_core::solver::twophase::Solver;
use nissy_core::table::twophase::{Size, Spec, Table};
use nissy_core::{Cube, Metric, Turn};
use nissy_tests::stickers::Stickers;
use rand::SeedableRng;
use rand::seq::IndexedRandom;

const SUPERFLIP: &str = "F B U2 R F2 R2 B2 U' D F U2 R' L' U B2 D R2 U B2 U";

fn table(size: Size, metric: Metric) -> nissy_std::Table {
    let store = nissy_std::Store::at(concat!(env!("CARGO_TARGET_TMPDIR"), "/tables"));
    store.load(Spec::new(size, metric)).unwrap()
}

fn solver(table: &[u8]) -> Solver<'_> {
    Solver::new(Table::new(table).unwrap())
}

fn cube(scramble: &str) -> Cube {
    scramble.parse().unwrap()
}

/// Seeded scrambles of `length` random turns.
fn scrambles(count: usize, length: usize) -> Vec<String> {
    let mut rng = rand_pcg::Pcg64::seed_from_u64(length as u64);
    let mut turn = move || Turn::ALL.choose(&mut rng).unwrap().to_string();
    (0..count).map(|_| (0..length).map(|_| turn()).collect::<Vec<_>>().join(" ")).collect()
}

/// Checks that `solution` solves the sticker model, and that none of its turns could merge.
fn assert_solves(scramble: &str, solution: &Solution) {
    assert!(Stickers::scrambled(scramble).after(&solution.to_string()).is_solved(), "{solution}");
    for on_one_axis in solution.turns().chunk_by(|a, b| a.face().axis() == b.face().axis()) {
        assert!(on_one_axis.is_sorted_by(|a, b| a.face() < b.face()), "{solution}");
    }
}
