//! The general solver, against searches of the sticker model and published counts.

mod counts;
mod handover;
mod lists;
mod model;
mod reach;
mod subsets;
mod tables;

use std::num::NonZeroUsize;

use nissy_core::Length;
use nissy_core::solver::{Count, Options};
use nissy_std::{Answer, Error, Solver, Store, Threads};

const T_PERM: &str = "R U R' U' R' F R2 U' R' U' R U R' F'";
const H_PERM: &str = "M2 U M2 U2 M2 U M2";

fn store(threads: usize) -> Store {
    let threads = Threads::new(NonZeroUsize::new(threads).unwrap()).unwrap();
    Store::at(concat!(env!("CARGO_TARGET_TMPDIR"), "/tables")).with_threads(threads)
}

fn general(threads: usize) -> Solver {
    store(threads).solver("general".parse().unwrap())
}

fn with_moves(moves: &str) -> Options {
    Options::new().with_moves(moves.parse().unwrap())
}

fn up_to(options: Options, length: u8) -> Options {
    options.with_count(Count::All).with_max_length(Length::new(length))
}

fn solve(solver: &Solver, scramble: &str, options: &Options) -> Result<Answer, Error> {
    solver.solve(&scramble.parse().unwrap(), options)
}

fn list(solver: &Solver, scramble: &str, options: &Options) -> Vec<String> {
    solve(solver, scramble, options).unwrap().solutions.iter().map(ToString::to_string).collect()
}
