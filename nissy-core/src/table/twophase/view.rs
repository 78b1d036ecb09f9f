//! Lower bounds on the length of each phase, read from a table's bytes.

use core::fmt;

use bytemuck::Pod;

use super::bounds::{Large, Small, Tiny};
use super::heuristic::{Heuristic, Phase1, Phase2};
use super::layout::body_len;
use super::perimeter::Mapped;
use super::{Size, Spec};
use crate::moves::MoveSet;
use crate::table::{Header, TableError, TableSpec};

/// A two-phase table, wherever its bytes are: in flash, in a mapped file, in memory, or in
/// [storage that is not mapped](super::External).
#[derive(Clone, Copy)]
pub struct Table<'a> {
    pub(super) spec: Spec,
    pub(super) heuristic: &'a dyn Heuristic,
}

impl<'a> Table<'a> {
    /// Views a table of any [`Spec`], at any address, in constant time.
    ///
    /// Only [`verify`](crate::table::TableSpec::verify) reads all the bytes. Damage that it would
    /// find can make a search miss solutions, but never return a wrong one.
    ///
    /// Where the length of `bytes` is a constant, as from
    /// [`include_twophase!`](crate::include_twophase), only the code for that size is linked.
    ///
    /// # Errors
    /// If the header or the length is not that of a two-phase table.
    #[inline(always)]
    pub fn new(bytes: &'a [u8]) -> Result<Self, TableError> {
        #[inline(always)]
        fn view<Body: Heuristic + Pod>(bytes: &[u8]) -> Option<&dyn Heuristic> {
            Some(bytemuck::try_from_bytes::<Body>(bytes.get(Header::LEN..)?).ok()?)
        }

        let spec = Self::checked(bytes)?;
        // No two sizes have the same length, so just one of these fits.
        let heuristic = view::<Tiny>(bytes)
            .or(view::<Small>(bytes))
            .or(view::<Large>(bytes))
            .or(view::<Mapped<{ body_len(Size::Kib256) }>>(bytes))
            .or(view::<Mapped<{ body_len(Size::Mib1) }>>(bytes))
            .or(view::<Mapped<{ body_len(Size::Mib2) }>>(bytes))
            .or(view::<Mapped<{ body_len(Size::Mib16) }>>(bytes));
        Ok(Self { spec, heuristic: heuristic.ok_or(TableError::WrongTable)? })
    }

    #[inline(never)]
    fn checked(bytes: &[u8]) -> Result<Spec, TableError> {
        let spec = Spec::named_in(&Header::parse(bytes)?)?;
        spec.check(bytes).map(|_| spec)
    }

    /// Which table it is.
    #[inline]
    pub const fn spec(&self) -> Spec {
        self.spec
    }

    /// A length that phase 1 is no shorter than. In a large table it is the exact distance.
    #[inline(always)]
    pub(crate) fn phase1_bound(&self, state: Phase1) -> u8 {
        self.heuristic.phase_1(state, u8::MAX)
    }

    /// Whether phase 1 may end within `left`.
    #[inline(always)]
    pub(crate) fn admits_phase_1(&self, state: Phase1, left: u8) -> bool {
        self.heuristic.phase_1(state, left) <= left
    }

    /// Those of `moves` after which phase 1 may end within `left`, their own cost included.
    #[inline(always)]
    pub(crate) fn prune_phase_1(&self, from: &Phase1, moves: MoveSet, left: u8) -> MoveSet {
        self.heuristic.prune_1(from, moves, self.spec.metric(), left)
    }

    /// A length that phase 2 is no shorter than. Once that is beyond `most`, it may stop looking.
    #[inline(always)]
    pub(crate) fn phase2_bound(&self, state: Phase2, most: u8) -> u8 {
        self.heuristic.phase_2(state, self.spec.metric(), most)
    }

    /// As [`prune_phase_1`](Self::prune_phase_1), for phase 2. With a `margin` it is a guess: a table
    /// of filters then also prunes, far from the goal, where the corners have less than that to spare.
    #[inline(always)]
    pub(crate) fn prune_phase_2(
        &self,
        from: &Phase2,
        moves: MoveSet,
        left: u8,
        margin: u8,
    ) -> MoveSet {
        self.heuristic.prune_2(from, moves, self.spec.metric(), left, margin)
    }
}

impl fmt::Debug for Table<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Table({})", self.spec)
    }
}
