//! One iteration, shared among workers.
//!
//! They take its prefixes a **unit** at a time: as many as should need about a millisecond.
//!
//! ```text
//! each worker, while there are units:
//!     take a unit, and search below it (pipeline/)
//!     for each solution: report it and its images under the cube's symmetries
//!     hand in the unit's prefixes, with their scores
//! ```
//!
//! If the scheduler has a [device](super::device), that takes their place.

use core::ops::ControlFlow;

use super::Solver;
use super::device::{Device, Offload};
use super::iteration::Iteration;
use super::lookup::TableReader;
use super::order::UNIT_PREFIXES;
use super::pipeline::{Callbacks, Pipeline, Workspace};
use super::prefix::Prefix;
use super::reporter::Reporter;
use super::stabilizer::Stabilizer;
use crate::Turn;
use crate::arch::Simd;
use crate::cube::Pieces;
use crate::schedule::{Lock, Scheduler, Serial};
use crate::solver::quota::Quota;
use crate::solver::{Solution, Stats};
use crate::table::h48::{Encoding, Kernel, dispatch};

/// The look-ups to aim for in a unit. Each unit takes the lock and ends with batches that are not
/// full, and this many make those costs small.
const UNIT_LOOKUPS: u64 = 1 << 16;

/// The workers of one search, and what lasts from one iteration to the next.
pub(super) struct Workers<'a, 'o, S> {
    pub solver: &'a Solver<'a>,
    pub scheduler: &'a S,
    pub workspaces: &'a mut [Workspace],
    pub cube: &'a Pieces,
    pub stabilizer: &'a Stabilizer,
    pub quota: Quota<'o, Solution>,
    pub stats: Stats,
}

impl<'a, S: Scheduler> Workers<'a, '_, S> {
    /// The scheduler's device, if it has this search's table.
    pub fn device(&self) -> Option<&'a dyn Device> {
        self.scheduler.device().filter(|device| device.spec() == self.solver.table.spec())
    }

    /// Searches below `prefixes`, which should take about `cost` look-ups. It writes the next
    /// iteration's prefixes to `scored`, and counts them.
    pub fn search(
        &mut self,
        iteration: &Iteration,
        prefixes: &[Prefix],
        cost: u64,
        scored: &mut [Prefix],
    ) -> usize {
        let device = self.device().filter(|&device| Offload::suits(device, iteration, cost));
        let reporter = Reporter {
            cube: self.cube,
            iteration,
            stabilizer: self.stabilizer,
            quota: &mut self.quota,
            prefixes: prefixes.len(),
            done: 0,
            stats: Stats::default(),
        };
        if let Some(device) = device {
            let mut offload = Offload::new(device, reporter, scored);
            offload.search(prefixes, cost);
            self.stats += offload.reporter.stats;
            return offload.scored_len;
        }
        let mut shared = Shared {
            reporter,
            workspaces: self.workspaces.iter_mut(),
            units: prefixes.chunks(unit_len(prefixes.len(), cost)),
            scored,
            scored_len: 0,
        };
        let solver = self.solver;
        let worker = |shared: &dyn Lock<Shared<'_, '_>>| run_worker(solver, iteration, shared);
        if shared.units.len() > 1 {
            self.scheduler.run(&mut shared, &worker);
        } else {
            Serial.run(&mut shared, &worker);
        }
        self.stats += shared.reporter.stats;
        shared.scored_len
    }
}

/// The prefixes in a unit, if all `count` take about `cost` look-ups.
fn unit_len(count: usize, cost: u64) -> usize {
    (count as u64 * UNIT_LOOKUPS / cost.max(1)).clamp(1, UNIT_PREFIXES as u64) as usize
}

/// All that the workers of one iteration share.
struct Shared<'a, 'o> {
    reporter: Reporter<'a, 'o>,
    workspaces: core::slice::IterMut<'a, Workspace>,
    units: core::slice::Chunks<'a, Prefix>,
    /// The prefixes for the next iteration, as their units are finished.
    scored: &'a mut [Prefix],
    scored_len: usize,
}

impl<'a> Shared<'a, '_> {
    /// None for a worker that comes too late to be of use.
    fn next_workspace(&mut self) -> Option<&'a mut Workspace> {
        self.workspaces.next().filter(|_| self.units.len() > 0)
    }

    fn next_unit(&mut self) -> Option<&'a [Prefix]> {
        let unit = self.units.next()?;
        self.reporter.progress().continue_value().map(|()| unit)
    }

    fn finish_unit(&mut self, prefixes: usize, scored: &[Prefix]) {
        self.reporter.advance(prefixes);
        self.scored[self.scored_len..][..scored.len()].copy_from_slice(scored);
        self.scored_len += scored.len();
    }
}

/// Runs one worker. It is not generic, so the search is compiled once, in this crate.
fn run_worker(solver: &Solver<'_>, iteration: &Iteration, shared: &dyn Lock<Shared<'_, '_>>) {
    dispatch(solver.table.spec(), solver.backend, SearchWorker { solver, iteration, shared });
}

/// Takes units of prefixes and searches them, until none is left.
struct SearchWorker<'w, 'a, 'o> {
    solver: &'w Solver<'w>,
    iteration: &'w Iteration,
    shared: &'w dyn Lock<Shared<'a, 'o>>,
}

impl Callbacks for SearchWorker<'_, '_, '_> {
    fn solution(&self, turns: &[Turn]) -> ControlFlow<()> {
        self.shared.with(|shared| shared.reporter.solution(turns))
    }

    fn poll(&self) -> ControlFlow<()> {
        self.shared.with(|shared| shared.reporter.progress())
    }
}

impl Kernel for SearchWorker<'_, '_, '_> {
    type Output = ();

    fn run(self, simd: impl Simd, encoding: impl Encoding) {
        let Some(memory) = self.shared.with(Shared::next_workspace) else { return };
        let reader = TableReader { simd, encoding, table: self.solver.table };
        let mut pipeline = Pipeline::new(reader, self.iteration, &self, memory);
        while let Some(unit) = self.shared.with(Shared::next_unit) {
            if pipeline.search(unit).is_break() {
                break;
            }
            let scored = pipeline.scored(unit);
            self.shared.with(|shared| shared.finish_unit(unit.len(), scored));
        }
        self.shared.with(|shared| shared.reporter.stats += pipeline.stats);
    }
}
