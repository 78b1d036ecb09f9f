//! From what the search of one iteration finds to what its observer hears.

use core::ops::ControlFlow;

use super::iteration::Iteration;
use super::stabilizer::Stabilizer;
use crate::Turn;
use crate::cube::Pieces;
use crate::schedule::Progress;
use crate::solver::quota::Quota;
use crate::solver::{Solution, Stats};

pub(super) struct Reporter<'a, 'o> {
    pub cube: &'a Pieces,
    pub iteration: &'a Iteration,
    pub stabilizer: &'a Stabilizer,
    pub quota: &'a mut Quota<'o, Solution>,
    /// The iteration's prefixes, and how many of them have been searched.
    pub prefixes: usize,
    pub done: usize,
    pub stats: Stats,
}

impl Reporter<'_, '_> {
    pub fn advance(&mut self, prefixes: usize) {
        // A guess brings the end of the length no nearer.
        if self.iteration.guess.is_none() {
            self.done += prefixes;
        }
    }

    pub fn progress(&mut self) -> ControlFlow<()> {
        let progress = Progress::new(self.done as u64, self.prefixes as u64);
        self.quota.progress(self.iteration.depth, progress)
    }

    /// Ends the search as if the observer had, so that it claims no proof of this length.
    pub fn give_up(&mut self) -> ControlFlow<()> {
        self.quota.pause_for(|_| ControlFlow::Break(()))
    }

    /// Replays `solution` and its images under the cube's symmetries, and reports them.
    pub fn solution(&mut self, solution: &[Turn]) -> ControlFlow<()> {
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
