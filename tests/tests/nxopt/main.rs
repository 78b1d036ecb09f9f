//! The nxopt solver, with its smallest table.

mod search;
mod tables;

use std::num::NonZeroUsize;
use std::ops::ControlFlow;

use nissy_core::Cube;
use nissy_core::buffer::{Block, as_bytes_mut, blocks_for};
use nissy_core::schedule::Scheduler;
use nissy_core::solver::nxopt::Solver;
use nissy_core::solver::{Options, Report, Solution};
use nissy_core::table::nxopt::{Spec, Table};
use nissy_std::{Store, Threads};

/// From a folder that all the tests share.
fn load(spec: Spec) -> nissy_std::Table {
    let store = Store::at(concat!(env!("CARGO_TARGET_TMPDIR"), "/tables"));
    store.load(nissy_core::table::AnySpec::from(spec)).unwrap()
}

fn solver(table: &[u8]) -> Solver<'_> {
    Solver::new(Table::new(table).unwrap())
}

fn threads(count: usize) -> Threads {
    Threads::new(NonZeroUsize::new(count).unwrap()).unwrap()
}

/// Aligned bytes full of rubbish, which nothing may mind.
fn dirty(len: usize) -> Vec<Block> {
    let mut blocks = vec![Block::ZERO; blocks_for(len)];
    as_bytes_mut(&mut blocks).fill(0xa5);
    blocks
}

/// The solutions, sorted, after a check that they came shortest first.
fn list(
    solver: Solver<'_>,
    cube: Cube,
    options: Options,
    scheduler: &impl Scheduler,
) -> (Vec<String>, Report) {
    let mut found = Vec::new();
    let mut keep = |solution: &Solution| {
        found.push(*solution);
        ControlFlow::Continue(())
    };
    let mut blocks = dirty(Solver::workspace_len(scheduler.workers()));
    let report = solver.solve(&cube, &options, as_bytes_mut(&mut blocks), scheduler, &mut keep);
    assert!(found.is_sorted_by_key(|solution| solution.turns().len()));
    let mut found = Vec::from_iter(found.iter().map(Solution::to_string));
    found.sort();
    (found, report.unwrap())
}
