//! What steps start from and lead to, such as EO, DR or the solved cube.

use core::ops::Range;

use super::axes::{Axes, On};
use crate::cube::Pieces;

/// A set of cubes, on the standard axes. It must be a group: the search takes a cube to be at the goal
/// just when its inverse is, and never ends a solution with a turn that is itself in the set. A
/// step whose goal is no group [says so](super::Definition::HAS_GROUP_GOAL).
///
/// Goals are told apart by their addresses, so each is a `static`.
pub(crate) struct Goal {
    /// As in "drud-eofb needs EO on F/B".
    pub name: &'static str,
    pub on: On,
    /// Tells it from the pieces alone. Solutions are replayed against this, so it reads no table.
    pub test: fn(&Pieces) -> bool,
    /// The other goals that all these cubes are at, each with its axes. A chain finds from this which
    /// steps may follow. What those goals imply in turn need not be repeated.
    pub implies: &'static [(&'static Goal, Axes)],
}

impl Goal {
    /// Whether `pieces`, on the standard axes, are at this goal.
    pub fn holds(&self, pieces: &Pieces) -> bool {
        (self.test)(pieces)
    }

    /// Whether every cube at this goal on `axes` is at `other` on `other_axes`.
    pub fn guarantees(&self, axes: Axes, other: &Self, other_axes: Axes) -> bool {
        core::ptr::eq(self, other) && self.on.are_alike(axes, other_axes)
            || self.implies.iter().any(|&(implied, rotated)| {
                implied.guarantees(axes.before_rotating(rotated), other, other_axes)
            })
    }
}

/// Whether each group of slots holds its own pieces, all oriented.
pub(super) fn sorted_into(slots: &[u8], groups: &[Range<u8>]) -> bool {
    groups.iter().all(|group| group.clone().all(|slot| group.contains(&slots[usize::from(slot)])))
}
