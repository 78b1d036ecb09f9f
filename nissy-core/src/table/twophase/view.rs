//! Lower bounds on the length of each phase, read from a table's bytes.

use core::fmt;

use super::bounds::{Exact, Small, Tiny};
use super::candidates::prune;
use super::layout::Subtable;
use super::{Size, Spec};
use crate::coord::{CornerOrder, EdgeOrder, Flips, Slice, SliceOrder, Twists};
use crate::moves::MoveSet;
use crate::table::{Header, TableError, spec};

/// What phase 1 solves.
pub(crate) type Phase1 = (Slice, (Twists, Flips));

/// What phase 2 solves.
pub(crate) type Phase2 = (CornerOrder, (EdgeOrder, SliceOrder));

/// A two-phase table, wherever its bytes are: in flash, in a mapped file or in memory.
#[derive(Clone, Copy)]
pub struct Table<'a> {
    spec: Spec,
    bounds: Bounds<'a>,
}

#[derive(Clone, Copy)]
enum Bounds<'a> {
    Tiny(Tiny<'a>),
    /// A large table is a small one and more.
    Small(Small<'a>, Option<Exact<'a>>),
}

/// With this much left or less, the small subtables are nearly exact, and stay in the cache.
const NEAR: u8 = 5;

impl<'a> Table<'a> {
    /// Views a table of any [`Spec`], at any address, in constant time.
    ///
    /// Only [`verify`](crate::table::TableSpec::verify) reads all the bytes. Damage that it would
    /// find can make a search miss solutions, but never return a wrong one.
    ///
    /// # Errors
    /// If the header or the length is not that of a two-phase table.
    pub fn new(bytes: &'a [u8]) -> Result<Self, TableError> {
        let spec = Self::named_in(bytes)?;
        let body = spec::body(spec, bytes, 1)?;
        let subtable = |subtable: Subtable| &body[subtable.range(spec.size())];
        let bounds = match spec.size() {
            Size::Tiny => Bounds::Tiny(Tiny::new(&subtable)),
            size => Bounds::Small(
                Small::new(&subtable),
                (size == Size::Large).then(|| Exact::new(&subtable)),
            ),
        };
        Ok(Self { spec, bounds })
    }

    fn named_in(bytes: &[u8]) -> Result<Spec, TableError> {
        let header = Header::parse(bytes)?;
        let named = |spec: &Spec| heapless::format!(40; "{spec}").is_ok_and(|n| n == header.name());
        Spec::all().find(named).ok_or(TableError::WrongTable)
    }

    /// Which table it is.
    #[inline]
    pub const fn spec(&self) -> Spec {
        self.spec
    }

    /// A length that phase 1 is no shorter than. In a large table it is the exact distance.
    #[inline]
    pub(crate) fn phase1_bound(&self, state: Phase1) -> u8 {
        match &self.bounds {
            Bounds::Tiny(tiny) => tiny.phase_1(state),
            Bounds::Small(small, None) => small.phase_1(state),
            Bounds::Small(_, Some(exact)) => exact.phase_1(state),
        }
    }

    /// Those of `moves` after which phase 1 may end within `left`, their own cost included.
    #[inline(always)]
    pub(crate) fn prune_phase_1(&self, from: &Phase1, moves: MoveSet, left: u8) -> MoveSet {
        let twos = MoveSet::costing_two(self.spec.metric());
        match &self.bounds {
            Bounds::Tiny(tiny) => {
                prune(from, moves, twos, |from, turns| tiny.prune_1(from, turns, left))
            }
            Bounds::Small(_, Some(exact)) if left > NEAR => exact.prune_1(from, moves, twos, left),
            Bounds::Small(small, _) => {
                prune(from, moves, twos, |from, turns| Some(small.prune_1(from, turns, left)))
            }
        }
    }

    /// A length that phase 2 is no shorter than.
    #[inline(never)]
    pub(crate) fn phase2_bound(&self, state: Phase2) -> u8 {
        let stored = match &self.bounds {
            Bounds::Tiny(tiny) => tiny.phase_2(state),
            Bounds::Small(small, _) => small.phase_2(state),
        };
        stored << u8::from(self.spec.halves_phase_2())
    }

    /// As [`prune_phase_1`](Self::prune_phase_1), for phase 2.
    #[inline(always)]
    pub(crate) fn prune_phase_2(&self, from: &Phase2, moves: MoveSet, left: u8) -> MoveSet {
        let twos = MoveSet::costing_two(self.spec.metric());
        // Among halves, a cost of 2 differs from a cost of 1 only where an odd amount is left.
        let (twos, left) = match self.spec.halves_phase_2() {
            true if left.is_multiple_of(2) => (MoveSet::NONE, left / 2),
            true => (twos, left / 2 + 1),
            false => (twos, left),
        };
        match &self.bounds {
            Bounds::Tiny(tiny) => {
                prune(from, moves, twos, |from, turns| tiny.prune_2(from, turns, left))
            }
            Bounds::Small(small, _) => {
                prune(from, moves, twos, |from, turns| Some(small.prune_2(from, turns, left)))
            }
        }
    }
}

impl fmt::Debug for Table<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Table({})", self.spec)
    }
}
