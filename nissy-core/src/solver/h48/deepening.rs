//! Iterative deepening.
//!
//! Each **iteration** looks for solutions of one length. Its tree is cut a few moves below the root,
//! and the subtree under each [prefix](super::prefix) is searched on its own.
//!
//! Most of the time goes into the last iteration, which can stop at its first solution. So each
//! iteration also [scores](super::order) its prefixes, and the next starts with the most promising.
//!
//! ```text
//! for each depth that a solution can have, from the table's bound up:
//!     choose how long the prefixes are
//!     if the last iteration scored such prefixes: sort those, the best first
//!     else: list them, less those that a symmetry of the cube makes redundant
//!     if one solution will do: search below the prefixes of each guess (guess.rs)
//!     search below the prefixes, and collect their scores (workers.rs)
//! ```

use core::num::NonZeroUsize;

use super::device;
use super::guess::Guess;
use super::iteration::Iteration;
use super::order;
use super::pipeline::Workspace;
use super::prefix::{MAX_HEAD, MAX_PREFIXES, Prefix, SplitDepth};
use super::sequence::max_length;
use super::stabilizer::Stabilizer;
use super::workers::Workers;
use super::{BeforeLength, Solver};
use crate::arch::Packed;
use crate::buffer::{Arena, room_for};
use crate::cube::Pieces;
use crate::moves::MoveSet;
use crate::schedule::Scheduler;
use crate::solver::quota::Quota;
use crate::solver::{Report, Solution, SolveError, Stats};
use crate::{Cube, Length, Metric, Turn};

/// About how many times more work each further move brings.
fn growth(metric: Metric, moves: MoveSet) -> u64 {
    let with_all = if metric.counts_quarters() { 9 } else { 13 };
    u64::from(with_all * moves.len() / MoveSet::TURNS.len()).max(2)
}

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
    let (metric, top) = (solver.table.spec().metric(), solver.table.spec().top());
    let lower_bound = cube.solution_lengths(metric, lower_bound..=u8::MAX).next().unwrap_or(0);
    let moves = solver.moves;
    let (stabilizer, stats) = (&Stabilizer::of(cube, moves), Stats::default());
    let mut workers = Workers { solver, scheduler, workspaces, cube, stabilizer, quota, stats };
    let has_device = workers.device().is_some();
    let max_head = if has_device { device::MAX_HEAD } else { MAX_HEAD };
    // The last iteration's look-ups, and the split and number of the prefixes that it scored.
    let (mut last_cost, mut last_scored) = (0, None);
    let depths = min_length.max(lower_bound).max(1)..=max_length(metric);
    for depth in cube.solution_lengths(metric, depths) {
        let Workers { quota, stats, .. } = &mut workers;
        if quota.begin(depth).is_break()
            || quota
                .pause_for(|observer| before_length(Length::new(depth), *stats, observer))
                .is_break()
        {
            break;
        }
        let unpruned = depth.saturating_sub(top);
        let turns = prefix_length(metric, moves, depth, unpruned, last_cost).min(max_head);
        let split = stabilizer.split(turns);
        let count = match last_scored {
            Some((scored_split, count)) if scored_split == split => {
                order::sort(&scored[..count], prefixes);
                count
            }
            _ => list_prefixes(split, moves, stabilizer, prefixes),
        };
        // The next iteration will cut one move deeper, so score the prefixes that it will have.
        let lengthens_prefixes = !split.whole_axes && split.head < unpruned.min(max_head);
        let root = sides.each_ref().map(Packed::new);
        let iteration =
            Iteration { root, depth, metric, moves, split, lengthens_prefixes, guess: None };
        let (growth, step) = (growth(metric, moves), u32::from(Turn::U2.cost(metric)));
        let cost =
            (growth.pow(step) * last_cost).max(growth.saturating_pow(u32::from(unpruned) + 1));
        // Guesses are dozens of small searches in a row, which is what a device is worst at.
        if !has_device {
            try_guesses(&mut workers, &iteration, cost, scored);
        }

        let before = workers.stats.lookups;
        let count = workers.search(&iteration, &prefixes[..count], cost, scored);
        let next_split = if lengthens_prefixes { SplitDepth::plain(split.head + 1) } else { split };
        (last_cost, last_scored) = (workers.stats.lookups - before, Some((next_split, count)));
    }
    Ok(workers.quota.report(lower_bound, workers.stats))
}

/// Looks for a solution of `iteration` by guesses, if any one will do. The whole iteration would take
/// about `cost` look-ups.
fn try_guesses(
    workers: &mut Workers<'_, '_, impl Scheduler>,
    iteration: &Iteration,
    cost: u64,
    prefixes: &mut [Prefix],
) {
    // Symmetry, or a cube near H, can make guesses a poor bargain.
    let budget = workers.stats.lookups + cost / 50;
    for guess in Guess::all(iteration.metric, iteration.depth, workers.solver.table.spec().top()) {
        if !workers.quota.wants_just_one() || workers.stats.lookups > budget {
            break;
        }
        let count = guess.list_prefixes(iteration.moves, prefixes);
        workers.search(&iteration.guessing(guess), &prefixes[..count], cost / 1000, &mut []);
    }
}

/// How many turns the prefixes should have.
///
/// The table rules nothing out in the first `unpruned` moves, so a cut above those costs nothing and
/// gives subtrees of like size. For a cube near H it rules out little further down too, which shows
/// in the last iteration's cost.
pub(super) fn prefix_length(
    metric: Metric,
    moves: MoveSet,
    depth: u8,
    unpruned: u8,
    last_cost: u64,
) -> u8 {
    let by_cost = (last_cost / 8).checked_ilog(growth(metric, moves)).unwrap_or(0).min(4) as u8;
    let fewest_turns = depth.div_ceil(Turn::U2.cost(metric));
    // With whole axes a head and a tail can each take one more turn, and must still not meet.
    unpruned.saturating_sub(1).max(by_cost).min(MAX_HEAD).min(fewest_turns.saturating_sub(3))
}

fn list_prefixes(
    split: SplitDepth,
    moves: MoveSet,
    stabilizer: &Stabilizer,
    prefixes: &mut [Prefix],
) -> usize {
    let mut count = 0;
    split.for_each(moves, &mut |head, tail| {
        if stabilizer.is_least_prefix(split, head, tail) {
            prefixes[count] = Prefix::new(head, tail);
            count += 1;
        }
    });
    count
}
