//! An optimal solver for short scrambles, which needs no table.
//!
//! It meets in the middle: it notes which arrangements of the edges lie a few moves from solved,
//! and searches from the scramble towards those. Each move past 10 costs 13 times as much as the
//! one before, and each quarter turn past 12 costs 9 times, so give it a [greatest length](Options::with_max_length) or a way to stop.
//!
//! ```
//! use nissy_core::solver::{Collector, Options, simple};
//!
//! let mut workspace = vec![0; simple::WORKSPACE_LEN];
//! let mut found = Collector::<1>::new();
//! simple::solve(&"R U F".parse()?, &Options::new(), &mut workspace, &mut found)?;
//! assert_eq!(found.solutions()[0].to_string(), "F' U' R'");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod edges;
mod shells;

use core::ops::ControlFlow;

use self::edges::Edges;
use self::shells::Shells;

use super::dfs::{Dfs, NodeBudget, Stop, Tree};
use super::quota::Quota;
use super::{Observer, Options, Report, Solution, SolveError, Stats};
use crate::cube::Pieces;
use crate::moves::{AxialMove, MoveSet};
use crate::schedule::Progress;
use crate::{Cube, Length, Turn};

/// The most workspace that [`solve`] can use. It writes to a tenth of that for up to 9 moves.
pub const WORKSPACE_LEN: usize = shells::FULL_LEN;

const NODES_BETWEEN_PROGRESS: u32 = 1 << 12;

/// Checks that [`solve`] can honour `options`.
///
/// # Errors
/// If they ask for NISS, variants, an axial metric or fewer faces, or for too many moves.
pub fn check(options: &Options) -> Result<(), SolveError> {
    options.allow_only_optimal()?;
    options.allow_up_to(Length::new(Solution::CAPACITY as u8))
}

/// Lists the solutions of `cube`, shortest first, and those of one length in the order of
/// [`Turn::ALL`].
///
/// `workspace` may have any size and alignment. With fewer than [`WORKSPACE_LEN`] bytes, the longer
/// searches are slower.
///
/// # Errors
/// If the cube or the target cannot be solved, or the options fail the [`check`].
pub fn solve(
    cube: &Cube,
    options: &Options,
    workspace: &mut [u8],
    observer: &mut dyn Observer,
) -> Result<Report, SolveError> {
    check(options)?;
    let start = options.problem(cube)?;
    options.allow_up_to_for(&start, Solution::CAPACITY as u8)?;
    let mut search = Search {
        start,
        shells: Shells::new(workspace, options.metric()),
        dfs: Dfs::new(Edges::SOLVED),
        quota: Quota::new(options, observer),
        stats: Stats::default(),
    };
    let lengths =
        |least| start.solution_lengths(options.metric(), least..=Solution::CAPACITY as u8);
    for length in lengths(options.min_length().get()) {
        if search.run(length).is_break() {
            break;
        }
    }
    let known_bound = lengths(u8::from(start != Pieces::SOLVED)).next().unwrap_or(0);
    Ok(search.quota.report(known_bound, search.stats))
}

struct Search<'a, 'o> {
    start: Pieces,
    shells: Shells<'a>,
    dfs: Dfs<Edges, { Solution::CAPACITY }>,
    quota: Quota<'o, Solution>,
    stats: Stats,
}

impl Search<'_, '_> {
    /// Reports the solutions of exactly `length` moves.
    fn run(&mut self, length: u8) -> ControlFlow<()> {
        self.quota.begin(length)?;
        self.shells.grow(usize::from(length / 2));
        let mut budget = NodeBudget::new(NODES_BETWEEN_PROGRESS);
        self.dfs.start(&self.shells, Edges::of(&self.start), MoveSet::TURNS, length, &mut budget);
        let flow = loop {
            let flow = match self.dfs.advance(&self.shells, &mut budget) {
                Stop::Leaf(Edges::SOLVED) => self.report(length),
                Stop::Leaf(_) => continue,
                Stop::Paused => {
                    self.stats += budget.stats();
                    budget = NodeBudget::new(NODES_BETWEEN_PROGRESS);
                    self.quota.progress(length, self.progress())
                }
                Stop::Exhausted => break ControlFlow::Continue(()),
            };
            if flow.is_break() {
                break flow;
            }
        };
        self.stats += budget.stats();
        flow
    }

    /// How far the first two turns have come.
    fn progress(&self) -> Progress {
        let mut indices = self.dfs.path().map(|mv| mv.index() as u64);
        let (first, second) = (indices.next().unwrap_or(0), indices.next().unwrap_or(0));
        Progress::new(18 * first + second, 18 * 18)
    }

    /// Reports the path, which solves the edges, if it solves the corners too.
    fn report(&mut self, length: u8) -> ControlFlow<()> {
        let turns: heapless::Vec<Turn, { Solution::CAPACITY }> =
            self.dfs.path().map(AxialMove::turn).collect();
        let solves = self.start.compose(&Pieces::of_turns(turns.iter().copied())) == Pieces::SOLVED;
        match Solution::new(&turns, &[]) {
            Some(solution) if solves => self.quota.solution(&solution, length),
            _ => ControlFlow::Continue(()),
        }
    }
}

/// The search follows the edges alone. Near its end, each must lie in the next shell inwards.
impl Tree for Shells<'_> {
    type Node = Edges;

    #[inline(always)]
    fn moves(&self, last: Option<AxialMove>, left: u8) -> MoveSet {
        shells::affordable(self.metric, last, left)
    }

    #[inline(always)]
    fn cost(&self, mv: AxialMove) -> u8 {
        mv.cost(self.metric)
    }

    #[inline(always)]
    fn prune(&self, edges: &Edges, moves: MoveSet, left: u8, lookups: &mut u64) -> MoveSet {
        let mut within = |moves: MoveSet, cost: u8| match self.get(left.wrapping_sub(cost).into()) {
            Some(shell) if !moves.is_empty() => {
                *lookups += u64::from(moves.len());
                let children = edges.children();
                moves.filter_turns(|turn| shell.may_hold(children[turn.index()]))
            }
            _ => moves,
        };
        let dear = moves & MoveSet::costing_two(self.metric);
        within(moves - dear, 1) | within(dear, 2)
    }

    #[inline(always)]
    fn child(&self, edges: &Edges, mv: AxialMove) -> Option<Edges> {
        Some(edges.turn(mv.turn()))
    }
}
