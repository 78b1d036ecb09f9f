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

use core::ops::ControlFlow;

use super::Solver;
use super::iteration::Iteration;
use super::lookup::TableReader;
use super::order::UNIT_PREFIXES;
use super::pipeline::{Callbacks, Pipeline, Workspace};
use super::prefix::Prefix;
use super::stabilizer::Stabilizer;
use crate::Turn;
use crate::arch::Simd;
use crate::cube::Pieces;
use crate::schedule::{Lock, Progress, Scheduler, Serial};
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

impl<S: Scheduler> Workers<'_, '_, S> {
    /// Searches below `prefixes`, which should take about `cost` look-ups. It writes the next
    /// iteration's prefixes to `scored`, and counts them.
    pub fn search(
        &mut self,
        iteration: &Iteration,
        prefixes: &[Prefix],
        cost: u64,
        scored: &mut [Prefix],
    ) -> usize {
        let mut shared = Shared {
            cube: self.cube,
            iteration,
            stabilizer: self.stabilizer,
            quota: &mut self.quota,
            workspaces: self.workspaces.iter_mut(),
            units: prefixes.chunks(unit_len(prefixes.len(), cost)),
            prefixes: prefixes.len(),
            done: 0,
            scored,
            scored_len: 0,
            stats: Stats::default(),
        };
        let solver = self.solver;
        let worker = |shared: &dyn Lock<Shared<'_, '_>>| run_worker(solver, iteration, shared);
        if shared.units.len() > 1 {
            self.scheduler.run(&mut shared, &worker);
        } else {
            Serial.run(&mut shared, &worker);
        }
        self.stats += shared.stats;
        shared.scored_len
    }
}

/// The prefixes in a unit, if all `count` take about `cost` look-ups.
fn unit_len(count: usize, cost: u64) -> usize {
    (count as u64 * UNIT_LOOKUPS / cost.max(1)).clamp(1, UNIT_PREFIXES as u64) as usize
}

/// All that the workers of one iteration share.
struct Shared<'a, 'o> {
    cube: &'a Pieces,
    iteration: &'a Iteration,
    stabilizer: &'a Stabilizer,
    quota: &'a mut Quota<'o, Solution>,
    workspaces: core::slice::IterMut<'a, Workspace>,
    units: core::slice::Chunks<'a, Prefix>,
    prefixes: usize,
    done: usize,
    /// The prefixes for the next iteration, as their units are finished.
    scored: &'a mut [Prefix],
    scored_len: usize,
    stats: Stats,
}

impl<'a> Shared<'a, '_> {
    fn progress(&mut self) -> ControlFlow<()> {
        // A guess brings the end of the length no nearer.
        let done = if self.iteration.guess.is_some() { 0 } else { self.done };
        self.quota.progress(self.iteration.depth, Progress::new(done as u64, self.prefixes as u64))
    }

    /// None for a worker that comes too late to be of use.
    fn next_workspace(&mut self) -> Option<&'a mut Workspace> {
        self.workspaces.next().filter(|_| self.units.len() > 0)
    }

    fn next_unit(&mut self) -> Option<&'a [Prefix]> {
        let unit = self.units.next()?;
        self.progress().continue_value().map(|()| unit)
    }

    fn finish_unit(&mut self, prefixes: usize, scored: &[Prefix]) {
        self.done += prefixes;
        self.scored[self.scored_len..][..scored.len()].copy_from_slice(scored);
        self.scored_len += scored.len();
    }

    fn solution(&mut self, solution: &[Turn]) -> ControlFlow<()> {
        let Iteration { split, depth, .. } = *self.iteration;
        // Several images of one solution may be found, and just one must report them all. That does
        // not matter if the search ends with the first.
        if !self.quota.wants_just_one() && !self.stabilizer.is_representative(split, solution) {
            return ControlFlow::Continue(());
        }
        self.stabilizer.for_each_image(split, solution, |turns| {
            let replayed = turns.iter().fold(*self.cube, |cube, &turn| cube.turn(turn));
            if replayed != Pieces::SOLVED {
                self.stats.count_failed_replay();
                return ControlFlow::Continue(());
            }
            self.quota.solution(&Solution::new(turns, &[]).expect("a sequence fits"), depth)
        })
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
        self.shared.with(|shared| shared.solution(turns))
    }

    fn poll(&self) -> ControlFlow<()> {
        self.shared.with(Shared::progress)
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
        self.shared.with(|shared| shared.stats += pipeline.stats);
    }
}
