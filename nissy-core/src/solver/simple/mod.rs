//! An optimal solver for short scrambles, which needs no table.
//!
//! It meets in the middle: it notes which arrangements of the edges lie a few moves from solved,
//! and searches from the scramble towards those. Each move past 10 costs 13 times as much as the
//! one before, so give it a [greatest length](Options::with_max_length) or a way to stop.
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

use super::quota::Quota;
use super::{Observer, Options, Report, Setting, Solution, SolveError, Stats};
use crate::cube::Pieces;
use crate::moves::TurnSet;
use crate::schedule::Progress;
use crate::{Cube, Length, Turn};

/// The most workspace that [`solve`] can use. It writes to a tenth of that for up to 9 moves.
pub const WORKSPACE_LEN: usize = shells::FULL_LEN;

const NODES_BETWEEN_PROGRESS: u64 = 1 << 12;

/// Checks that [`solve`] can honour `options`.
///
/// # Errors
/// If they ask for NISS, variants, another metric or fewer faces, or for too many moves.
pub fn check(options: &Options) -> Result<(), SolveError> {
    options.allow_only(&[Setting::All, Setting::MinLength, Setting::Slack, Setting::Target])?;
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
    let mut search = Search {
        start: options.problem(cube)?,
        shells: Shells::new(workspace),
        path: [Turn::U; Solution::CAPACITY],
        length: 0,
        quota: Quota::new(options, observer),
        stats: Stats::default(),
    };
    for length in options.min_length().get()..=Solution::CAPACITY as u8 {
        if search.run(length).is_break() {
            break;
        }
    }
    Ok(search.quota.report(u8::from(search.start != Pieces::SOLVED), search.stats))
}

struct Search<'a, 'o> {
    start: Pieces,
    shells: Shells<'a>,
    path: [Turn; Solution::CAPACITY],
    length: u8,
    quota: Quota<'o, Solution>,
    stats: Stats,
}

impl Search<'_, '_> {
    /// Reports the solutions of exactly `length` moves.
    fn run(&mut self, length: u8) -> ControlFlow<()> {
        self.length = length;
        self.quota.begin(length)?;
        self.shells.grow(usize::from(length / 2));
        self.extend(Edges::of(&self.start), 0)
    }

    fn extend(&mut self, edges: Edges, depth: usize) -> ControlFlow<()> {
        let Some(left) = usize::from(self.length).checked_sub(depth + 1) else {
            return self.report(edges);
        };
        self.stats.nodes += 1;
        if self.stats.nodes.is_multiple_of(NODES_BETWEEN_PROGRESS) {
            let [first, second] = [self.path[0], self.path[1]].map(|turn| turn.index() as u64);
            self.quota.progress(self.length, Progress::new(18 * first + second, 18 * 18))?;
        }
        let children = edges.children();
        let mut turns = TurnSet::after(self.path[..depth].last().copied());
        if let Some(shell) = self.shells.get(left) {
            self.stats.lookups += turns.len() as u64;
            turns = turns.filter(|turn| shell.may_hold(children[turn.index()]));
        }
        for turn in turns {
            self.path[depth] = turn;
            self.extend(children[turn.index()], depth + 1)?;
        }
        ControlFlow::Continue(())
    }

    /// Reports the path if it solves the corners too.
    fn report(&mut self, edges: Edges) -> ControlFlow<()> {
        let turns = &self.path[..self.length.into()];
        let solves = edges == Edges::SOLVED
            && self.start.compose(&Pieces::of_turns(turns.iter().copied())) == Pieces::SOLVED;
        match Solution::new(turns, &[]) {
            Some(solution) if solves => self.quota.solution(&solution, self.length),
            _ => ControlFlow::Continue(()),
        }
    }
}
