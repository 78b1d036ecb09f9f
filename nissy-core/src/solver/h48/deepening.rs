//! Iterative deepening, shared among workers.
//!
//! Each **iteration** looks for solutions of one length. Its tree is cut a few moves below the root,
//! and the subtree under each [prefix](super::prefix) is searched on its own. Workers take prefixes
//! a **unit** at a time: as many as should need about a millisecond.
//!
//! Most of the time goes into the last iteration, which can stop at its first solution. So each
//! iteration also [scores](super::order) its prefixes, and the next starts with the most promising.
//!
//! ```text
//! for depth from the table's bound up:
//!     choose how long the prefixes are
//!     if the last iteration scored such prefixes: sort those, the best first
//!     else: list them, less those that a symmetry of the cube makes redundant
//!     each worker, while there are units:
//!         take a unit, and search below it (pipeline.rs)
//!         for each solution: report it and its images under the cube's symmetries
//!         hand in the unit's prefixes, with their scores
//! ```

use core::num::NonZeroUsize;
use core::ops::ControlFlow;

use super::guess::Guess;
use super::lookup::TableReader;
use super::order::{self, UNIT_PREFIXES};
use super::pipeline::{Callbacks, Iteration, Pipeline, Workspace};
use super::prefix::{MAX_HEAD, MAX_PREFIXES, Prefix, SplitDepth};
use super::sequence::max_length;
use super::stabilizer::Stabilizer;
use super::{BeforeLength, Solver};
use crate::arch::{Packed, Simd};
use crate::buffer::{Arena, room_for};
use crate::cube::Pieces;
use crate::schedule::{Lock, Progress, Scheduler, Serial};
use crate::solver::quota::Quota;
use crate::solver::{Report, Solution, SolveError, Stats};
use crate::table::h48::{Encoding, Kernel, dispatch};
use crate::{Cube, Length, Metric, Turn};

/// How many times more work each further move brings.
const fn growth(metric: Metric) -> u64 {
    if metric.counts_quarters() { 9 } else { 13 }
}

/// The look-ups to aim for in a unit. Each unit takes the lock and ends with batches that are not
/// full, and this many make those costs small.
const UNIT_LOOKUPS: u64 = 1 << 16;

pub(super) const fn room(workers: NonZeroUsize) -> usize {
    room_for::<Workspace>(workers.get()).saturating_add(2 * room_for::<Prefix>(MAX_PREFIXES))
}

pub(super) fn search(
    solver: &Solver<'_>,
    cube: &Pieces,
    min_length: u8,
    mut quota: Quota<'_, Solution>,
    workspace: &mut [u8],
    scheduler: &impl Scheduler,
    before_length: BeforeLength<'_>,
) -> Result<Report, SolveError> {
    let mut arena = Arena::new(workspace, room(scheduler.workers()))?;
    let (prefixes, scored) =
        (arena.take::<Prefix>(MAX_PREFIXES), arena.take::<Prefix>(MAX_PREFIXES));
    let workspaces = arena.take::<Workspace>(scheduler.workers().get());

    let sides = [*cube, cube.inverse()];
    let mut lower_bound = 0;
    if *cube != Pieces::SOLVED {
        let bounds = sides.map(|side| solver.table.lower_bound(&Cube::upright(side)).get());
        lower_bound = bounds[0].max(bounds[1]).max(1);
    } else if min_length == 0 {
        let _ = quota.solution(&Solution::EMPTY, 0);
    }
    let metric = solver.table.spec().metric();
    let lower_bound = cube.solution_lengths(metric, lower_bound..=u8::MAX).next().unwrap_or(0);
    let stabilizer = Stabilizer::of(cube);
    let mut stats = Stats::default();
    // The last iteration's look-ups, and the split and number of the prefixes that it scored.
    let (mut last_cost, mut last_scored) = (0, None);
    for depth in
        cube.solution_lengths(metric, min_length.max(lower_bound).max(1)..=max_length(metric))
    {
        if quota.begin(depth).is_break()
            || quota
                .pause_for(|observer| before_length(Length::new(depth), stats, observer))
                .is_break()
        {
            break;
        }
        let unpruned = depth.saturating_sub(solver.table.spec().top());
        let split = stabilizer.split(prefix_length(metric, depth, unpruned, last_cost));
        let count = match last_scored {
            Some((scored_split, count)) if scored_split == split => {
                order::sort(&scored[..count], prefixes);
                count
            }
            _ => list_prefixes(split, &stabilizer, prefixes),
        };
        // The next iteration will cut one move deeper, so score the prefixes that it will have.
        let lengthens_prefixes = !split.whole_axes && split.head < unpruned.min(MAX_HEAD);
        let root = sides.each_ref().map(Packed::new);
        let iteration = Iteration { root, depth, metric, split, lengthens_prefixes, guess: None };
        let (growth, step) = (growth(metric), u32::from(Turn::U2.cost(metric)));
        let cost =
            (growth.pow(step) * last_cost).max(growth.saturating_pow(u32::from(unpruned) + 1));
        let mut run = |iteration: &Iteration,
                       prefixes: &[Prefix],
                       cost,
                       scored: &mut [Prefix],
                       quota: &mut Quota<'_, Solution>| {
            let mut shared = Shared {
                cube,
                iteration,
                stabilizer: &stabilizer,
                quota,
                workspaces: workspaces.iter_mut(),
                units: prefixes.chunks(unit_len(prefixes.len(), cost)),
                prefixes: prefixes.len(),
                done: 0,
                scored,
                scored_len: 0,
                stats: Stats::default(),
            };
            let worker = |shared: &dyn Lock<Shared<'_, '_>>| run_worker(solver, iteration, shared);
            if shared.units.len() > 1 {
                scheduler.run(&mut shared, &worker);
            } else {
                Serial.run(&mut shared, &worker);
            }
            (shared.stats, shared.scored_len)
        };
        let before = stats.lookups;
        for guess in Guess::all(metric, depth, solver.table.spec().top()) {
            if !quota.wants_just_one() || stats.lookups - before > cost / 8 {
                break;
            }
            let iteration = Iteration {
                split: guess.split,
                lengthens_prefixes: false,
                guess: Some(guess),
                ..iteration
            };
            let count = guess.list_prefixes(scored);
            stats += run(&iteration, &scored[..count], cost / 1000 + 1, &mut [], &mut quota).0;
        }
        if crate::table::h48::X.load(core::sync::atomic::Ordering::Relaxed) >= 100 {
            break;
        }
        let (work, scored_len) = run(&iteration, &prefixes[..count], cost, scored, &mut quota);
        stats += work;
        last_cost = work.lookups;
        last_scored = Some((
            if lengthens_prefixes { SplitDepth::plain(split.head + 1) } else { split },
            scored_len,
        ));
    }
    Ok(quota.report(lower_bound, stats))
}

/// How many turns the prefixes should have.
///
/// The table rules nothing out in the first `unpruned` moves, so a cut above those costs nothing and
/// gives subtrees of like size. For a cube near H it rules out little further down too, which shows
/// in the last iteration's cost.
fn prefix_length(metric: Metric, depth: u8, unpruned: u8, last_cost: u64) -> u8 {
    let by_cost = (last_cost / 8).checked_ilog(growth(metric)).unwrap_or(0).min(4) as u8;
    let fewest_turns = depth.div_ceil(Turn::U2.cost(metric));
    // With whole axes a head and a tail can each take one more turn, and must still not meet.
    unpruned.saturating_sub(1).max(by_cost).min(MAX_HEAD).min(fewest_turns.saturating_sub(3))
}

fn list_prefixes(split: SplitDepth, stabilizer: &Stabilizer, prefixes: &mut [Prefix]) -> usize {
    let mut count = 0;
    split.for_each(&mut |head, tail| {
        if stabilizer.is_least_prefix(split, head, tail) {
            prefixes[count] = Prefix::new(head, tail);
            count += 1;
        }
    });
    count
}

/// The prefixes in a unit, if all `count` take about `cost` look-ups.
fn unit_len(count: usize, cost: u64) -> usize {
    (count as u64 * UNIT_LOOKUPS / cost).clamp(1, UNIT_PREFIXES as u64) as usize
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
        self.quota
            .progress(self.iteration.depth, Progress::new(self.done as u64, self.prefixes as u64))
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
