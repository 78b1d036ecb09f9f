//! The name and the sizes of a step's table.

use core::fmt;
use core::num::NonZeroUsize;

use crate::Metric;
use crate::table::header::Layout;
use crate::table::spec::const_sizes;
use crate::table::{h48, twophase};

/// The table that steps share with the two-phase solver.
pub(crate) const TWO_PHASE: twophase::Spec =
    twophase::Spec::new(twophase::Size::Large, Metric::HalfTurn);

/// The table that steps share with the optimal solver, which generates it unasked.
pub(crate) const H48: h48::Spec = h48::Spec::recommended(h48::Size::H3);

/// Whose table it is.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Owner {
    Steps(&'static OwnTable),
    TwoPhase,
    H48,
}

/// A table that only steps use.
#[derive(PartialEq, Eq, Hash)]
pub(super) struct OwnTable {
    pub name: &'static str,
    pub entries: u64,
    pub body_len: usize,
    pub scratch_len: usize,
}

/// Names the table of a step; [`Step::table`](crate::solver::step::Step::table) gives it.
///
/// The one for `dr` has the name and the bytes of the two-phase solver's large table, and the
/// one for `eofin` those of `h48h3`.
// What needs the list of steps, which is `all` and the recipe, is in `solver/step/tables.rs`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Spec(Owner);

const_sizes!(Spec);

impl Spec {
    pub(crate) const TWO_PHASE: Self = Self(Owner::TwoPhase);
    pub(crate) const H48: Self = Self(Owner::H48);

    pub(super) const fn own(table: &'static OwnTable) -> Self {
        Self(Owner::Steps(table))
    }

    /// Whether another family of solvers has this table.
    pub(crate) const fn is_shared(self) -> bool {
        !matches!(self.0, Owner::Steps(_))
    }

    pub(crate) const fn header_layout(self) -> Layout {
        match self.0 {
            Owner::Steps(&OwnTable { entries, body_len, .. }) => {
                Layout { encoding: 1, base: 0, entries, body_len: body_len as u64 }
            }
            Owner::TwoPhase => TWO_PHASE.header_layout(),
            Owner::H48 => H48.header_layout(),
        }
    }

    pub(crate) const fn scratch_room(self, workers: NonZeroUsize) -> usize {
        match self.0 {
            Owner::Steps(own) => own.scratch_len,
            Owner::TwoPhase => TWO_PHASE.scratch_room(workers),
            Owner::H48 => H48.scratch_room(workers),
        }
    }
}

impl fmt::Display for Spec {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Owner::Steps(own) => f.pad(own.name),
            Owner::TwoPhase => TWO_PHASE.fmt(f),
            Owner::H48 => H48.fmt(f),
        }
    }
}

impl fmt::Debug for Spec {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Spec({self})")
    }
}

from_name!(Spec, Spec::all(), "the table of a step, such as step-eo");
