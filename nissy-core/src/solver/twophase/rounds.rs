//! The order in which the search space is visited.
//!
//! A solution is cut into A, B and P. Phase 1 finds A, and phase 2 finds B. P is made of premoves:
//! since `cube A B P` is solved just when `P cube A B` is, phase 1 can start from `P cube`.
//!
//! ```text
//! for round in 0..:
//!     for each view: every A that costs round - lag, each with the long Bs
//!     for p in 0..:
//!         for each view: every P that costs p and A that costs round - p, each with the short Bs
//! ```
//!
//! The first view without premoves would alone find every solution, so once the rounds before `n`
//! are done, none shorter than `n` has been missed. The rest only find short ones sooner.
//!
//! # Guesses
//!
//! A phase 2 of 12 or 13 moves is dear to search in full, but a cube that has one has several. In some
//! of them the corners are nearer to solved, all along, than the moves left would require. So with
//! the tables of filters, the longest of the short Bs are searched only along such paths, which is
//! several times faster. They count as long Bs too, so none is missed for good.
//!
//! # The detour
//!
//! That order suits a random cube, which has a few phases 1 of 8 or 9 moves, and 13 times as many
//! with each move more. Others can keep it busy for hours. The superflip has no phase 1 for many
//! rounds. A cube near the goal of phase 1 has a vast number, which all end where the tables of
//! phase 2 say little.
//!
//! But any cube looks random after a few random premoves. So a search that has found nothing for too
//! long tries one such sequence after another, each with an ordinary phase 1 and phase 2. That soon
//! gives a solution, a few moves longer than a random cube's. Then it goes back to the round that it
//! left. The sequences are the same every time.

use core::num::NonZeroU32;

use super::Half;
use super::problem::{Problem, TOO_LONG, View};
use super::tuning::Tuning;
use crate::moves::{AxialMove, MoveSet};
use crate::schedule::Progress;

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
    /// A B that costs more than this is only [guessed](self#guesses).
    pub thorough: u8,
    /// On the detour P is just one sequence, which this number picks.
    pub seed: Option<NonZeroU32>,
}

impl Unit {
    /// Which of two cores takes it. That depends on the unit alone, since the two may have different
    /// limits, and so be handed different units.
    pub fn half(mut self) -> Half {
        let first = self.first.pop().map_or(0, AxialMove::index);
        let seed = self.seed.map_or(0, |seed| seed.get() as usize);
        if (first ^ seed ^ usize::from(self.view.inverted)) & 1 == 0 {
            Half::First
        } else {
            Half::Second
        }
    }
}

/// Hands out units.
#[derive(Clone, Debug)]
pub(super) struct Rounds {
    views: heapless::Vec<View, 6>,
    round: u8,
    /// The place in the round: its pass, view, and the first moves that are left for that view.
    pass: u8,
    view: usize,
    firsts: MoveSet,
    /// The seed of the next unit, during the detour.
    detour: Option<NonZeroU32>,
}

impl Rounds {
    pub fn new(problem: &Problem) -> Self {
        Self {
            views: problem.views(),
            round: 0,
            pass: 0,
            view: 0,
            firsts: MoveSet::NONE,
            detour: None,
        }
    }

    /// The round of the last unit. All units of the rounds before it have been handed out.
    pub fn round(&self) -> u8 {
        self.round
    }

    /// Goes back to the start of `round`.
    pub fn restart(&mut self, round: u8) {
        (self.round, self.pass, self.view, self.firsts) = (round, 0, 0, MoveSet::NONE);
        self.detour = None;
    }

    /// Hands out units of the [detour](self#the-detour) until the next restart, and stays in its round.
    pub fn start_detour(&mut self) {
        self.detour.get_or_insert(NonZeroU32::MIN);
    }

    pub fn is_on_detour(&self) -> bool {
        self.detour.is_some()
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
        if let Some(seed) = self.detour {
            self.detour = Some(seed.saturating_add(1));
            return Some(Unit {
                round: self.round,
                view: self.views[0],
                premoves: tuning.detour_premoves,
                phase_1: tuning.detour_phase_1,
                first: MoveSet::ALL,
                phase_2: (0, tuning.usual_phase_2),
                thorough: tuning.thorough_phase_2,
                seed: Some(seed),
            });
        }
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
        let premoves = match self.pass.checked_sub(1) {
            Some(_) if tuning.premoves_first && self.pass + 1 == self.passes(tuning) => Some(0),
            Some(_) if tuning.premoves_first => Some(self.pass),
            in_order => in_order,
        };
        let (premoves, phase_1, phase_2, thorough) = match premoves {
            Some(premoves) => {
                (premoves, round - premoves, (0, tuning.usual_phase_2), tuning.thorough_in(round))
            }
            // A long phase 2 is slow and seldom needed, so it is searched in full some rounds late.
            None => {
                let phase_1 = round.checked_sub(tuning.lag)?;
                (0, phase_1, (tuning.thorough_in(phase_1) + 1, TOO_LONG), TOO_LONG)
            }
        };
        // In the last rounds, to finish the one complete search is quicker than to go on with all.
        let needed = round + 2 < limit || (self.view == 0 && premoves == 0);
        let fits = premoves + phase_1 + phase_2.0 < limit;
        let unit = Unit {
            round,
            view,
            premoves,
            phase_1,
            first: MoveSet::ALL,
            phase_2,
            thorough,
            seed: None,
        };
        (needed && fits).then_some(unit)
    }

    /// Keeps the first of the views that a symmetric cube makes alike.
    fn drop_repeated_views(&mut self, problem: &Problem) {
        // To remove them in place would bring `memmove` into firmware, which is over 1 KB.
        let mut kept = 1;
        for index in 1..self.views.len() {
            let view = self.views[index];
            if !self.views[..kept].iter().any(|&earlier| problem.alike(earlier, view)) {
                self.views[kept] = view;
                kept += 1;
            }
        }
        self.views.truncate(kept);
    }
}
