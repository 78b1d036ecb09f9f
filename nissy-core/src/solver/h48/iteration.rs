//! What all the workers of one search of one length are to do.

use super::guess::Guess;
use super::prefix::SplitDepth;
use crate::Metric;
use crate::arch::Packed;
use crate::moves::MoveSet;

#[derive(Clone, Copy)]
pub(super) struct Iteration {
    /// The cube and its inverse.
    pub root: [Packed; 2],
    pub depth: u8,
    pub metric: Metric,
    /// The turns that solutions may have, which include their inverses.
    pub moves: MoveSet,
    pub split: SplitDepth,
    /// Whether the next iteration's prefixes are one turn longer, so that each turn after a prefix
    /// needs a score of its own.
    pub lengthens_prefixes: bool,
    /// Without one, the search is complete.
    pub guess: Option<Guess>,
}

/// What a turn counts for. Only a half turn, in quarter turns, counts for two.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Cost {
    One = 1,
    Two = 2,
}

impl Iteration {
    /// The part of this iteration that `guess` names.
    pub fn guessing(self, guess: Guess) -> Self {
        Self { split: guess.split, lengthens_prefixes: false, guess: Some(guess), ..self }
    }

    /// Whether some turns are left out.
    pub fn is_restricted(&self) -> bool {
        self.moves != MoveSet::TURNS
    }

    /// One, or one for each turn.
    pub fn scores_a_prefix(&self) -> usize {
        if self.lengthens_prefixes { 18 } else { 1 }
    }

    /// The cost of a half turn.
    pub fn half(&self) -> Cost {
        if self.metric.counts_quarters() { Cost::Two } else { Cost::One }
    }

    /// A half turn leaves the other side's bound as it is. With `left` moves to go, this is the least
    /// such bound that rules them out.
    pub fn no_halves(&self, left: u8) -> u8 {
        left + 1 - self.half() as u8
    }
}
