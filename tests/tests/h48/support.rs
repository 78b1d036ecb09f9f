//! Tables, and a way to list solutions.

use std::num::NonZeroUsize;
use std::ops::ControlFlow;

use nissy_core::Cube;
use nissy_core::buffer::{self, Block};
use nissy_core::schedule::Scheduler;
use nissy_core::solver::h48::Solver;
use nissy_core::solver::{Count, Options, Report, Solution};
use nissy_std::{Store, Threads};

pub const ALL: Options = Options::new().with_count(Count::All);

#[derive(serde::Deserialize)]
pub struct Vector {
    pub scramble: String,
    pub length: u8,
    pub solutions: Vec<String>,
}

/// The table called `name`, from a folder that all the tests share.
pub fn table(name: &str) -> nissy_std::Table {
    let spec: nissy_core::table::h48::Spec = name.parse().unwrap();
    Store::at(concat!(env!("CARGO_TARGET_TMPDIR"), "/tables")).load(spec).unwrap()
}

pub fn solver(table: &[u8]) -> Solver<'_> {
    Solver::new(nissy_core::table::h48::Table::new(table).unwrap())
}

pub fn threads(count: usize) -> Threads {
    Threads::new(NonZeroUsize::new(count).unwrap()).unwrap()
}

/// A workspace full of rubbish, which the solver must not mind.
pub fn workspace(scheduler: &impl Scheduler) -> Vec<Block> {
    let mut blocks =
        vec![Block::ZERO; buffer::blocks_for(Solver::workspace_len(scheduler.workers()))];
    buffer::as_bytes_mut(&mut blocks).fill(0xa5);
    blocks
}

/// The solutions, sorted, after a check that they came shortest first.
pub fn list(
    solver: Solver<'_>,
    cube: Cube,
    options: Options,
    scheduler: &impl Scheduler,
) -> (Vec<String>, Report) {
    let mut found: Vec<Solution> = Vec::new();
    let mut keep = |solution: &Solution| {
        found.push(*solution);
        ControlFlow::Continue(())
    };
    let mut blocks = workspace(scheduler);
    let report =
        solver.solve(&cube, &options, buffer::as_bytes_mut(&mut blocks), scheduler, &mut keep);
    assert!(found.is_sorted_by_key(|solution| solution.length(options.metric())));
    let mut found: Vec<String> = found.iter().map(Solution::to_string).collect();
    found.sort();
    (found, report.unwrap())
}

/// Checks that `solver` lists just the vector's solutions.
pub fn check_vector(solver: Solver<'_>, vector: &Vector, scheduler: &impl Scheduler) {
    let (found, report) = list(solver, vector.scramble.parse().unwrap(), ALL, scheduler);
    let mut expected = vector.solutions.clone();
    expected.sort();
    assert_eq!(found, expected, "{solver:?}: {}", vector.scramble);
    assert_eq!(found[0].split(' ').count(), usize::from(vector.length));
    assert!(report.optimal);
}
