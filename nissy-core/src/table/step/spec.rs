//! The name and the sizes of a step's table.

use core::fmt;
use core::num::NonZeroUsize;

use crate::Metric;
use crate::table::header::Layout;
use crate::table::spec::const_sizes;
use crate::table::twophase;

/// The table that steps share with the two-phase solver.
pub(crate) const SHARED: twophase::Spec =
    twophase::Spec::new(twophase::Size::Large, Metric::HalfTurn);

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
/// The one for `dr` has the name and the bytes of the two-phase solver's large table.
// What needs the list of steps, which is `all` and the recipe, is in `solver/step/tables.rs`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Spec(Option<&'static OwnTable>);

const_sizes!(Spec);

impl Spec {
    pub(crate) const SHARED: Self = Self(None);

    pub(super) const fn own(table: &'static OwnTable) -> Self {
        Self(Some(table))
    }

    pub(crate) const fn header_layout(self) -> Layout {
        match self.0 {
            Some(&OwnTable { entries, body_len, .. }) => {
                Layout { encoding: 1, base: 0, entries, body_len: body_len as u64 }
            }
            None => SHARED.header_layout(),
        }
    }

    pub(crate) const fn scratch_room(self, workers: NonZeroUsize) -> usize {
        match self.0 {
            Some(own) => own.scratch_len,
            None => SHARED.scratch_room(workers),
        }
    }
}

impl fmt::Display for Spec {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Some(own) => f.pad(own.name),
            None => SHARED.fmt(f),
        }
    }
}

impl fmt::Debug for Spec {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Spec({self})")
    }
}
