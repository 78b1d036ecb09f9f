//! Iterative deepening, shared among workers.
//!
//! ```text
//! for length from the table's bound up:
//!     each worker, while there are prefixes:
//!         take the next, and search below it (search.rs)
//! ```

use core::ops::{ControlFlow, Range};

use super::node::{self, Node};
use super::search::{Callbacks, Search, Workspace};
use super::{MAX_LENGTH, Solver, prefix};
use crate::Turn;
use crate::arch::{Simd, WithSimd};
use crate::cube::Pieces;
use crate::schedule::{Lock, Progress, Scheduler, Serial};
use crate::solver::quota::Quota;
use crate::solver::{Report, Solution, Stats};

/// A prefix leaves this many moves more than the table's greatest bound. So none is pruned, and each
/// takes about a millisecond.
const UNPRUNED_MOVES: u8 = 3;

pub(super) fn search(
    solver: &Solver<'_>,
    cube: &Pieces,
    min_length: u8,
    mut quota: Quota<'_, Solution>,
    workspaces: &mut [Workspace],
    scheduler: &impl Scheduler,
) -> Report {
    let (lower_bound, mut stats) = (node::lower_bound(&solver.table, cube), Stats::default());
    if *cube == Pieces::SOLVED && min_length == 0 {
        let _ = quota.solution(&Solution::EMPTY, 0);
    }
    for length in min_length.max(lower_bound).max(1)..=MAX_LENGTH as u8 {
        if quota.begin(length).is_break() {
            break;
        }
        let prefix_len = length.saturating_sub(solver.table.spec().top() + UNPRUNED_MOVES);
        let iteration = Iteration { solver, cube, length, prefix_len };
        let mut shared = Shared {
            iteration,
            quota: &mut quota,
            workspaces: workspaces.iter_mut(),
            prefixes: 0..prefix::count(prefix_len),
            stats: &mut stats,
        };
        let worker = |shared: &dyn Lock<Shared<'_, '_>>| iteration.work(shared);
        match prefix_len {
            0 => Serial.run(&mut shared, &worker),
            _ => scheduler.run(&mut shared, &worker),
        }
    }
    quota.report(lower_bound, stats)
}

/// The search for solutions of one length.
#[derive(Clone, Copy)]
struct Iteration<'a> {
    solver: &'a Solver<'a>,
    cube: &'a Pieces,
    length: u8,
    prefix_len: u8,
}

impl Iteration<'_> {
    /// Runs one worker. It is not generic, so the search is compiled once, in this crate.
    fn work(self, shared: &dyn Lock<Shared<'_, '_>>) {
        self.solver.backend.run(Worker { iteration: self, shared });
    }
}

/// All that the workers of one iteration share.
struct Shared<'a, 'o> {
    iteration: Iteration<'a>,
    quota: &'a mut Quota<'o, Solution>,
    workspaces: core::slice::IterMut<'a, Workspace>,
    /// The numbers of those that no worker has taken.
    prefixes: Range<u64>,
    stats: &'a mut Stats,
}

impl Shared<'_, '_> {
    fn progress(&mut self) -> ControlFlow<()> {
        let Range { start, end } = self.prefixes;
        self.quota.progress(self.iteration.length, Progress::new(start, end))
    }

    fn next_prefix(&mut self) -> Option<u64> {
        self.progress().continue_value()?;
        self.prefixes.next()
    }

    fn solution(&mut self, turns: &[Turn]) -> ControlFlow<()> {
        let Iteration { cube, length, .. } = self.iteration;
        if cube.compose(&Pieces::of_turns(turns.iter().copied())) != Pieces::SOLVED {
            self.stats.count_failed_replay();
            return ControlFlow::Continue(());
        }
        self.quota.solution(&Solution::new(turns, &[]).expect("24 turns fit"), length)
    }
}

/// Takes prefixes and searches below them, until none is left.
struct Worker<'w, 'a, 'o> {
    iteration: Iteration<'w>,
    shared: &'w dyn Lock<Shared<'a, 'o>>,
}

impl Callbacks for Worker<'_, '_, '_> {
    fn solution(&self, turns: &[Turn]) -> ControlFlow<()> {
        self.shared.with(|shared| shared.solution(turns))
    }

    fn poll(&self) -> ControlFlow<()> {
        self.shared.with(Shared::progress)
    }
}

impl WithSimd for Worker<'_, '_, '_> {
    type Output = ();

    fn with(self, simd: impl Simd) {
        let Some(workspace) = self.shared.with(|shared| shared.workspaces.next()) else { return };
        let Iteration { solver: Solver { table, .. }, cube, length, prefix_len } = self.iteration;
        let mut search = Search::new(simd, *table, length, &self, workspace);
        while let Some(number) = self.shared.with(Shared::next_prefix) {
            let root = Node::after(table, cube, &prefix::nth(prefix_len, number), length);
            if search.below(root, length - prefix_len).is_break() {
                break;
            }
        }
        self.shared.with(|shared| *shared.stats += search.stats());
    }
}
