//! Short sequences of turns in canonical order.

use crate::alg::merge;
use crate::{Metric, Symmetry, Turn};

/// The longest solutions in any metric. No cube needs more quarter turns.
pub(super) const MAX_LENGTH: usize = 26;

/// The longest solutions in `metric`.
pub(super) const fn max_length(metric: Metric) -> u8 {
    if metric.counts_quarters() { MAX_LENGTH as u8 } else { 24 }
}

pub(super) type Sequence = heapless::Vec<Turn, MAX_LENGTH, u8>;

/// A map of sequences that takes solutions of one cube to solutions of another.
#[derive(Clone, Copy, Debug)]
pub(super) struct Transformation {
    pub symmetry: Symmetry,
    pub inverts: bool,
}

impl Transformation {
    /// The image of the canonical `turns`, in canonical order.
    pub fn apply(self, turns: &[Turn]) -> Sequence {
        let mut image: Sequence = turns.iter().map(|turn| turn.transform(self.symmetry)).collect();
        if self.inverts {
            image.reverse();
            image.iter_mut().for_each(|turn| *turn = turn.inverse());
        }
        merge::order_parallel(&mut image);
        image
    }
}
