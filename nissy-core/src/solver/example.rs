//! Tries every sequence, shortest first.

use core::ops::ControlFlow;

use super::dfs::{Dfs, NodeBudget, Stop, Tree};
use super::quota::Quota;
use super::{Observer, Options, Report, Setting, Solution, SolveError, Stats};
use crate::cube::Pieces;
use crate::moves::{AxialMove, MoveSet};
use crate::schedule::Progress;
use crate::{Cube, Length, Turn};

const MAX_LENGTH: usize = 20;
const NODES_BETWEEN_PROGRESS: u32 = 1000;

/// Checks that [`solve`] can honour `options`.
pub fn check(options: &Options) -> Result<(), SolveError> {
    options.allow_only(&[Setting::All, Setting::MinLength, Setting::Slack, Setting::Target])?;
    options.allow_up_to(Length::new(MAX_LENGTH as u8))
}

/// Gives `observer` the solutions of `cube`.
pub fn solve(
    cube: &Cube,
    options: &Options,
    observer: &mut dyn Observer,
) -> Result<Report, SolveError> {
    check(options)?;
    let start = options.problem(cube)?;
    let (mut quota, mut stats) = (Quota::new(options, observer), Stats::default());
    let mut lengths = options.min_length().get()..=MAX_LENGTH as u8;
    let _ = lengths.try_for_each(|length| search(start, length, &mut quota, &mut stats));
    let known_without_searching = u8::from(start != Pieces::SOLVED);
    Ok(quota.report(known_without_searching, stats))
}

fn search(
    start: Pieces,
    length: u8,
    quota: &mut Quota<'_, Solution>,
    stats: &mut Stats,
) -> ControlFlow<()> {
    quota.begin(length)?;
    let mut dfs = Dfs::<Pieces, MAX_LENGTH>::new(start);
    let mut budget = NodeBudget::new(NODES_BETWEEN_PROGRESS);
    dfs.start(&Unpruned, start, MoveSet::TURNS, length, &mut budget);
    loop {
        match dfs.advance(&Unpruned, &mut budget) {
            // The node is the whole cube, so to reach solved is the replay.
            Stop::Leaf(Pieces::SOLVED) => {
                let turns: heapless::Vec<Turn, MAX_LENGTH> =
                    dfs.path().map(AxialMove::turn).collect();
                quota.solution(&Solution::new(&turns, &[]).expect("20 turns fit"), length)?;
            }
            Stop::Leaf(_) => {}
            Stop::Paused => {
                *stats += budget.stats();
                budget = NodeBudget::new(NODES_BETWEEN_PROGRESS);
                quota.progress(length, Progress::default())?;
            }
            Stop::Exhausted => {
                *stats += budget.stats();
                return ControlFlow::Continue(());
            }
        }
    }
}

struct Unpruned;

impl Tree for Unpruned {
    type Node = Pieces;

    fn moves(&self, last: Option<AxialMove>, _left: u8) -> MoveSet {
        MoveSet::turns_after(last)
    }

    fn prune(&self, _: &Pieces, moves: MoveSet, _left: u8, _lookups: &mut u64) -> MoveSet {
        moves
    }

    fn child(&self, pieces: &Pieces, mv: AxialMove) -> Option<Pieces> {
        Some(mv.apply(pieces))
    }
}
