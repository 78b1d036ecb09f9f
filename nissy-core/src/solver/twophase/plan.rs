//! The order in which the search space is visited.
//!
//! A solution is cut into A, B and P, where B is the part that phase 2 finds. P is made of
//! premoves: since `cube A B P` is solved just when `P cube A B` is, phase 1 can start from
//! `P cube`. Round `n` takes every A and P that cost `n` together, in each view of the cube.
//!
//! The first view without premoves would alone find every solution, and that proves the best one
//! optimal. The rest only find short ones sooner.

use super::tuning::Tuning;
use crate::coord::UdSymmetry;
use crate::cube::Pieces;
use crate::moves::MoveSet;
use crate::schedule::Progress;
use crate::solver::{Options, Setting, SolveError};
use crate::table::twophase::Spec;
use crate::{Axis, Cube, Face, FaceSet, Metric, Orientation, Symmetry};

/// No solution that is searched for costs this much.
pub(super) const TOO_LONG: u8 = 41;

/// The cube or its inverse, turned so that one of its axes is the U/D axis.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct View {
    pub rotation: Symmetry,
    pub inverted: bool,
}

/// What is to be solved, and with which moves.
#[derive(Clone, Copy, Debug)]
pub(super) struct Problem {
    pub pieces: Pieces,
    pub metric: Metric,
    pub tuning: Tuning,
    faces: FaceSet,
    /// Solutions are wanted if they cost less than this.
    pub limit: u8,
}

impl Problem {
    pub fn new(spec: Spec, cube: &Cube, options: &Options) -> Result<Self, SolveError> {
        let pieces = options.problem(cube)?;
        super::check(options)?;
        let (metric, faces) = (options.metric(), options.faces());
        if metric != spec.metric() {
            return Err(SolveError::Unsupported(Setting::Metric));
        }
        let limit = options.max_length().map_or(TOO_LONG, |max| max.get().min(TOO_LONG - 1) + 1);
        Ok(Self { pieces, metric, tuning: Tuning::new(spec, faces), faces, limit })
    }

    /// The cube and the moves that can be made, as `view` sees them.
    pub fn seen(&self, view: View) -> (Pieces, MoveSet) {
        let pieces = if view.inverted { self.pieces.inverse() } else { self.pieces };
        let mut moves = MoveSet::of(self.metric);
        if self.faces != FaceSet::ALL {
            let faces = self.faces.iter().map(|face| view.rotation.face(face));
            moves = moves & MoveSet::turning(faces.collect());
        }
        (pieces.transform(view.rotation), moves)
    }

    /// Leaves out the axis of a missing face, where phase 2 would be short of moves.
    fn views(&self) -> heapless::Vec<View, 6> {
        const FRONTS: [(Face, Face); 3] =
            [(Face::U, Face::F), (Face::R, Face::F), (Face::F, Face::U)];
        let whole = |axis: &&Axis| axis.faces().iter().all(|&face| self.faces.contains(face));
        let rotations = Axis::ALL.iter().filter(whole).filter_map(|axis| {
            let (top, front) = FRONTS[axis.index()];
            Orientation::new(top, front).map(|held| Symmetry::rotation(held).inverse())
        });
        rotations
            .flat_map(|rotation| [false, true].map(|inverted| View { rotation, inverted }))
            .collect()
    }

    /// Whether a symmetric cube makes two views the same search.
    fn alike(&self, a: View, b: View) -> bool {
        let (a, b) = (self.seen(a).0, self.seen(b).0);
        self.faces == FaceSet::ALL && UdSymmetry::ALL.iter().any(|s| a.transform(s.symmetry()) == b)
    }
}

/// A piece of the search that one worker does alone.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Unit {
    pub round: u8,
    pub view: View,
    /// The costs of P and A.
    pub premoves: u8,
    pub phase_1: u8,
    /// The moves that P may start with, or A if there is no P.
    pub first: MoveSet,
    /// The least and the greatest cost of B.
    pub phase_2: (u8, u8),
}

/// Hands out units.
#[derive(Clone, Debug)]
pub(super) struct Plan {
    views: heapless::Vec<View, 6>,
    round: u8,
    /// The place in the round: its pass, view, and the first moves that are left for that view.
    pass: u8,
    view: usize,
    firsts: MoveSet,
}

impl Plan {
    pub fn new(problem: &Problem) -> Self {
        Self { views: problem.views(), round: 0, pass: 0, view: 0, firsts: MoveSet::NONE }
    }

    /// The round of the last unit. All units of the rounds before it have been handed out.
    pub fn round(&self) -> u8 {
        self.round
    }

    /// The passes of a round: one with long phases 2, then one for each cost of the premoves.
    fn passes(&self, tuning: Tuning) -> u8 {
        // Premoves that are longer than phase 1 repeat the search of the inverse.
        2 + self.round.saturating_sub(tuning.least_phase_1).min(self.round.saturating_sub(1) / 2)
    }

    pub fn progress(&self, problem: &Problem) -> Progress {
        let views = self.views.len() as u64;
        let done = u64::from(self.pass) * views + self.view as u64;
        Progress::new(done, u64::from(self.passes(problem.tuning)) * views)
    }

    /// The next unit that could hold a solution that costs less than `limit`.
    pub fn next(&mut self, problem: &Problem, limit: u8) -> Option<Unit> {
        let tuning = problem.tuning;
        while self.round < limit {
            if self.view == self.views.len() {
                (self.pass, self.view) = (self.pass + 1, 0);
            }
            if self.pass == self.passes(tuning) {
                (self.round, self.pass) = (self.round + 1, 0);
                if self.round == tuning.long_round {
                    self.drop_repeated_views(problem);
                }
                continue;
            }
            let Some(mut unit) = self.unit(tuning, limit) else {
                (self.view, self.firsts) = (self.view + 1, MoveSet::NONE);
                continue;
            };
            // Long units are split by their first move, to keep all workers busy.
            if unit.premoves + unit.phase_1 >= tuning.long_round {
                if self.firsts.is_empty() {
                    self.firsts = MoveSet::of(problem.metric);
                }
                unit.first = self.firsts.pop().map_or(MoveSet::NONE, MoveSet::from);
            }
            self.view += usize::from(self.firsts.is_empty());
            return Some(unit);
        }
        None
    }

    fn unit(&self, tuning: Tuning, limit: u8) -> Option<Unit> {
        let (round, view) = (self.round, self.views[self.view]);
        let (premoves, phase_1, phase_2) = match self.pass.checked_sub(1) {
            Some(premoves) => (premoves, round - premoves, (0, tuning.usual_phase_2)),
            // A long phase 2 is slow and seldom needed, so it is tried some rounds late.
            None => (0, round.checked_sub(tuning.lag)?, (tuning.usual_phase_2 + 1, TOO_LONG)),
        };
        // In the last rounds, to finish the one complete search is quicker than to go on with all.
        let needed = round + 2 < limit || (self.view == 0 && premoves == 0);
        let fits = premoves + phase_1 + phase_2.0 < limit;
        let unit = Unit { round, view, premoves, phase_1, first: MoveSet::ALL, phase_2 };
        (needed && fits).then_some(unit)
    }

    fn drop_repeated_views(&mut self, problem: &Problem) {
        for index in (1..self.views.len()).rev() {
            if self.views[..index].iter().any(|&view| problem.alike(view, self.views[index])) {
                self.views.remove(index);
            }
        }
    }
}
