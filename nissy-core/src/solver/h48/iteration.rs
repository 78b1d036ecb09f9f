//! What all the workers of one search of one length are to do.

use super::guess::Guess;
use super::prefix::SplitDepth;
use crate::arch::Packed;
use crate::{Metric, Turn};

#[derive(Clone, Copy)]
pub(super) struct Iteration {
    /// The cube and its inverse.
    pub root: [Packed; 2],
    pub depth: u8,
    pub metric: Metric,
    pub split: SplitDepth,
    /// Whether the next iteration's prefixes are one turn longer, so that each turn after a prefix
    /// needs a score of its own.
    pub lengthens_prefixes: bool,
    /// Without one, the search is complete.
    pub guess: Option<Guess>,
}

/// The turns that always cost the same.
#[derive(Clone, Copy)]
pub(super) enum Turns {
    Quarters,
    Halves,
}

impl Iteration {
    /// The part of this iteration that `guess` names.
    pub fn guessing(self, guess: Guess) -> Self {
        Self { split: guess.split, lengthens_prefixes: false, guess: Some(guess), ..self }
    }

    pub fn cost(&self, turns: Turns) -> u8 {
        match turns {
            Turns::Quarters => 1,
            Turns::Halves => Turn::U2.cost(self.metric),
        }
    }

    /// A half turn leaves the other side's bound as it is. With `left` moves to go, this is the least
    /// such bound that rules them out.
    pub fn no_halves(&self, left: u8) -> u8 {
        left + 1 - self.cost(Turns::Halves)
    }
}
