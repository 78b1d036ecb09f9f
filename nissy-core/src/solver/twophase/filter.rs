//! A say in which phases 2 are searched, beyond their length.

use super::rounds::Unit;
use crate::Metric;
use crate::moves::{AxialMove, MoveSet};

/// Chooses among the phases 2, once the moves on either side of them are known.
pub(super) trait Filter {
    /// The moves that may follow `last` where phase 2 meets phase 1 or the premoves.
    fn after(last: Option<AxialMove>, metric: Metric) -> MoveSet;

    /// Whether to look for a phase 2 of `length` between `phase_1` and `premoves`, which are in the
    /// unit's view. If not, no longer one is tried there either.
    fn admits(
        &self,
        unit: &Unit,
        phase_1: impl Iterator<Item = AxialMove>,
        length: u8,
        premoves: impl Iterator<Item = AxialMove>,
    ) -> bool;
}

/// Admits every canonical sequence, and compiles to nothing.
pub(super) struct Unfiltered;

impl Filter for Unfiltered {
    #[inline(always)]
    fn after(last: Option<AxialMove>, metric: Metric) -> MoveSet {
        MoveSet::after(last, metric)
    }

    #[inline(always)]
    fn admits(
        &self,
        _: &Unit,
        _: impl Iterator<Item = AxialMove>,
        _: u8,
        _: impl Iterator<Item = AxialMove>,
    ) -> bool {
        true
    }
}
