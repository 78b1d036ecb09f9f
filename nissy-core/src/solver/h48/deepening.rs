//! Iterative deepening: each length is split into seeds, which workers take a unit at a time.

use core::num::NonZeroUsize;
use core::ops::ControlFlow;

use super::Solver;
use super::lookup::Reader;
use super::order::{self, UNIT_SEEDS};
use super::pipeline::{Pipeline, Supervisor, Task, Workspace};
use super::seed::{MAX_HEAD, MAX_SEEDS, Seed, Shape};
use super::stabilizer::Stabilizer;
use super::word::MAX_LENGTH;
use crate::arch::{Job, Packed, Simd};
use crate::buffer::{Arena, room_for};
use crate::cube::Pieces;
use crate::schedule::{Lock, Progress, Scheduler, Serial};
use crate::solver::quota::Quota;
use crate::solver::{Report, Solution, SolveError, Stats};
use crate::table::h48::{Encoding, WithEncoding};
use crate::{Cube, Turn};

/// How many times more work each further move brings.
const GROWTH: u64 = 13;

/// The look-ups to aim for in a unit: enough to make its lock and its last, small batches cheap.
const UNIT_LOOKUPS: u64 = 1 << 16;

pub(super) const fn room(workers: NonZeroUsize) -> usize {
    room_for::<Workspace>(workers.get()).saturating_add(2 * room_for::<Seed>(MAX_SEEDS))
}

pub(super) fn search(
    solver: &Solver<'_>,
    cube: &Pieces,
    min_length: u8,
    mut quota: Quota<'_, Solution>,
    workspace: &mut [u8],
    scheduler: &impl Scheduler,
) -> Result<Report, SolveError> {
    let mut arena = Arena::new(workspace, room(scheduler.workers()))?;
    let (seeds, ranked) = (arena.take::<Seed>(MAX_SEEDS), arena.take::<Seed>(MAX_SEEDS));
    let workspaces = arena.take::<Workspace>(scheduler.workers().get());

    let sides = [*cube, cube.inverse()];
    let mut lower_bound = 0;
    if *cube != Pieces::SOLVED {
        let bounds = sides.map(|side| solver.table.lower_bound(&Cube::upright(side)).get());
        lower_bound = bounds[0].max(bounds[1]).max(1);
    } else if min_length == 0 {
        let _ = quota.solution(&Solution::EMPTY, 0);
    }
    let stabilizer = Stabilizer::of(cube);
    let mut stats = Stats::default();
    // The last iteration's look-ups, and the shape and number of the seeds that it ranked.
    let (mut last_cost, mut last_ranked) = (0, None);
    for depth in min_length.max(lower_bound).max(1)..=MAX_LENGTH as u8 {
        if quota.begin(depth).is_break() {
            break;
        }
        let blind = depth.saturating_sub(solver.table.spec().top());
        let shape = stabilizer.shape(seed_length(depth, blind, last_cost));
        let count = match last_ranked {
            Some((ranked_shape, count)) if ranked_shape == shape => {
                order::sort(&ranked[..count], seeds);
                count
            }
            _ => list_seeds(shape, &stabilizer, seeds),
        };
        let refines = !shape.whole_axes && shape.head < blind.min(MAX_HEAD);
        let task = Task { root: sides.each_ref().map(Packed::new), depth, shape, refines };
        let cost = (GROWTH * last_cost).max(GROWTH.saturating_pow(u32::from(blind) + 1));
        let mut iteration = Iteration {
            cube,
            task: &task,
            stabilizer: &stabilizer,
            quota: &mut quota,
            workspaces: workspaces.iter_mut(),
            units: seeds[..count].chunks(unit_len(count, cost)),
            seeds: count,
            done: 0,
            ranked,
            ranked_len: 0,
            stats: Stats::default(),
        };
        let worker = |shared: &dyn Lock<Iteration<'_, '_>>| work(solver, &task, shared);
        if iteration.units.len() > 1 {
            scheduler.run(&mut iteration, &worker);
        } else {
            Serial.run(&mut iteration, &worker);
        }
        stats += iteration.stats;
        last_cost = iteration.stats.lookups;
        last_ranked = Some((
            if refines { Shape::plain(shape.head + 1) } else { shape },
            iteration.ranked_len,
        ));
    }
    Ok(quota.report(lower_bound, stats))
}

/// How many turns seeds should fix. `blind` moves can be made before the table prunes anything;
/// and a cube that keeps the table from pruning even then is split by its cost.
fn seed_length(depth: u8, blind: u8, last_cost: u64) -> u8 {
    let by_cost = (last_cost / 8).checked_ilog(GROWTH).unwrap_or(0).min(4) as u8;
    // Ends with whole axes take up to two turns more, and must not meet.
    blind.saturating_sub(1).max(by_cost).min(MAX_HEAD).min(depth.saturating_sub(3))
}

fn list_seeds(shape: Shape, stabilizer: &Stabilizer, seeds: &mut [Seed]) -> usize {
    let mut count = 0;
    shape.for_each(&mut |head, tail| {
        if stabilizer.keeps(shape, head, tail) {
            seeds[count] = Seed::new(head, tail);
            count += 1;
        }
    });
    count
}

/// The seeds in a unit, if all `count` take about `cost` look-ups.
fn unit_len(count: usize, cost: u64) -> usize {
    (count as u64 * UNIT_LOOKUPS / cost).clamp(1, UNIT_SEEDS as u64) as usize
}

/// All that the workers of one iteration share.
struct Iteration<'a, 'o> {
    cube: &'a Pieces,
    task: &'a Task,
    stabilizer: &'a Stabilizer,
    quota: &'a mut Quota<'o, Solution>,
    workspaces: core::slice::IterMut<'a, Workspace>,
    units: core::slice::Chunks<'a, Seed>,
    seeds: usize,
    done: usize,
    /// The seeds for the next iteration, as their units are finished.
    ranked: &'a mut [Seed],
    ranked_len: usize,
    stats: Stats,
}

impl<'a> Iteration<'a, '_> {
    fn progress(&mut self) -> ControlFlow<()> {
        self.quota.progress(self.task.depth, Progress::new(self.done as u64, self.seeds as u64))
    }

    /// None for a worker that comes too late to be of use.
    fn next_workspace(&mut self) -> Option<&'a mut Workspace> {
        self.workspaces.next().filter(|_| self.units.len() > 0)
    }

    fn next_unit(&mut self) -> Option<&'a [Seed]> {
        let unit = self.units.next()?;
        self.progress().continue_value().map(|()| unit)
    }

    fn finish_unit(&mut self, seeds: usize, ranked: &[Seed]) {
        self.done += seeds;
        self.ranked[self.ranked_len..][..ranked.len()].copy_from_slice(ranked);
        self.ranked_len += ranked.len();
    }

    fn solution(&mut self, word: &[Turn]) -> ControlFlow<()> {
        let Task { shape, depth, .. } = *self.task;
        // Any solution of a class will do if it is the only one to be reported.
        if !self.quota.wants_just_one() && !self.stabilizer.is_representative(shape, word) {
            return ControlFlow::Continue(());
        }
        self.stabilizer.restore(shape, word, |turns| {
            let replayed = turns.iter().fold(*self.cube, |cube, &turn| cube.turn(turn));
            if replayed != Pieces::SOLVED {
                self.stats.failed_replays = self.stats.failed_replays.saturating_add(1);
                return ControlFlow::Continue(());
            }
            self.quota.solution(&Solution::new(turns, &[]).expect("a word fits"), depth)
        })
    }
}

/// One worker's part in an iteration. It is not generic, so the search is compiled once, here.
fn work(solver: &Solver<'_>, task: &Task, shared: &dyn Lock<Iteration<'_, '_>>) {
    solver.table.spec().with_encoding(Work { solver, task, shared, encoding: () });
}

/// That part, on its way to an encoding and a back end.
struct Work<'w, 'a, 'o, E> {
    solver: &'w Solver<'w>,
    task: &'w Task,
    shared: &'w dyn Lock<Iteration<'a, 'o>>,
    encoding: E,
}

impl<E> Supervisor for Work<'_, '_, '_, E> {
    fn solution(&self, turns: &[Turn]) -> ControlFlow<()> {
        self.shared.with(|iteration| iteration.solution(turns))
    }

    fn poll(&self) -> ControlFlow<()> {
        self.shared.with(Iteration::progress)
    }
}

impl WithEncoding for Work<'_, '_, '_, ()> {
    type Output = ();

    fn with(self, encoding: impl Encoding) {
        let Self { solver, task, shared, .. } = self;
        solver.backend.run(Work { solver, task, shared, encoding });
    }
}

impl<E: Encoding> Job for Work<'_, '_, '_, E> {
    type Output = ();

    fn with(self, simd: impl Simd) {
        let Some(memory) = self.shared.with(Iteration::next_workspace) else { return };
        let reader = Reader { simd, encoding: self.encoding, table: self.solver.table };
        let mut pipeline = Pipeline::new(reader, self.task, &self, memory);
        while let Some(unit) = self.shared.with(Iteration::next_unit) {
            if pipeline.search(unit).is_break() {
                break;
            }
            let ranked = pipeline.ranked(unit);
            self.shared.with(|iteration| iteration.finish_unit(unit.len(), ranked));
        }
        self.shared.with(|iteration| iteration.stats += pipeline.stats);
    }
}
