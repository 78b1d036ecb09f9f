//! The solvers, on one thread, so that every sample does the same work. A sample solves a few cubes,
//! and the second line of its figures is in cubes a second. Tables are kept in `target/tmp`.

use std::num::NonZeroUsize;

use divan::Bencher;
use nissy_core::solver::{Count, Niss, Options};
use nissy_core::{Cube, Length};
use nissy_std::{Store, Threads};

use crate::random_cubes;

fn solve_each(bencher: Bencher, name: &str, cubes: &[Cube], options: Options) {
    let store = Store::at(concat!(env!("CARGO_TARGET_TMPDIR"), "/tables"));
    let store = store.with_threads(Threads::new(NonZeroUsize::MIN).unwrap());
    let solver = store.solver(name.parse().unwrap());
    solver.prepare(&options).unwrap();
    bencher.counter(cubes.len()).bench_local(|| {
        for cube in cubes {
            assert!(!solver.solve(cube, &options).unwrap().solutions.is_empty());
        }
    });
}

#[divan::bench(args = ["twophase-tiny", "twophase-256k", "twophase-small", "twophase-1m"], sample_count = 10)]
fn random_in_21_moves(bencher: Bencher, name: &str) {
    let options = Options::new().with_max_length(Length::new(21));
    solve_each(bencher, name, &random_cubes::<10>(), options);
}

#[divan::bench(args = ["h48h0", "h48h3"], sample_count = 10)]
fn optimal_in_14_moves(bencher: Bencher, name: &str) {
    let scrambles = [
        "R U F' D2 L B' U2 R' F D L2 B U' R2",
        "F2 L' D B2 U R' F D2 L U' B R2 D' F'",
        "D2 F' L2 U B' R' U' B' D L' F' R2 D' R",
    ];
    solve_each(bencher, name, &scrambles.map(|moves| moves.parse().unwrap()), Options::new());
}

#[divan::bench(sample_count = 10)]
fn every_eo_in_5_moves_with_niss(bencher: Bencher) {
    let options = Options::new().with_count(Count::All).with_max_length(Length::new(5));
    solve_each(bencher, "eo", &random_cubes::<10>(), options.with_niss(Niss::All));
}

#[divan::bench(args = ["cross", "xcross", "223"], sample_count = 10)]
fn random_to_a_goal(bencher: Bencher, goal: &str) {
    let options = Options::new().with_goal(goal.parse().unwrap());
    solve_each(bencher, "general", &random_cubes::<10>(), options);
}

#[divan::bench(sample_count = 10)]
fn every_t_perm_in_14_moves_of_ruf(bencher: Bencher) {
    let options = Options::new().with_count(Count::All).with_max_length(Length::new(14));
    let t_perm = "R U R' U' R' F R2 U' R' U' R U R' F'".parse().unwrap();
    solve_each(bencher, "general", &[t_perm], options.with_moves("R U F".parse().unwrap()));
}

#[divan::bench(sample_count = 10)]
fn chain_to_htr(bencher: Bencher) {
    solve_each(bencher, "eo,dr-eo,htr", &random_cubes::<3>(), Options::new());
}
