//! What the search asks of a table, whatever its size and wherever its bytes are.

use core::panic::RefUnwindSafe;

use crate::Metric;
use crate::coord::{CornerOrder, EdgeOrder, Flips, Slice, SliceOrder, Twists};
use crate::moves::MoveSet;

/// What phase 1 solves.
pub(crate) type Phase1 = (Slice, (Twists, Flips));

/// What phase 2 solves.
pub(crate) type Phase2 = (CornerOrder, (EdgeOrder, SliceOrder));

/// Lower bounds on the length of each phase. `metric` is always the table's own.
///
/// It is used as a trait object, so firmware links the code of only the size that it opens.
pub(super) trait Heuristic: Sync + RefUnwindSafe {
    /// A length that the phase is no shorter than. Once that is beyond `most`, it may stop looking.
    fn phase_1(&self, state: Phase1, most: u8) -> u8;

    /// Those of `moves` after which the phase may end within `left`, their own cost included.
    fn prune_1(&self, from: &Phase1, moves: MoveSet, metric: Metric, left: u8) -> MoveSet;

    fn phase_2(&self, state: Phase2, metric: Metric, most: u8) -> u8;

    fn prune_2(
        &self,
        from: &Phase2,
        moves: MoveSet,
        metric: Metric,
        left: u8,
        margin: u8,
    ) -> MoveSet;
}

/// Whether the distances of phase 2 are stored halved. In quarter turns they outgrow four bits, and
/// their parity is known from the cube's.
#[inline(always)]
pub(super) const fn halves_phase_2(metric: Metric) -> bool {
    matches!(metric, Metric::QuarterTurn)
}
