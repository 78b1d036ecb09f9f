//! A step's table file: a name, and one or more [parts](Part) end to end.

use super::part::{Part, PartView, Rows};
use super::spec::{H48, OwnTable, Spec, TWO_PHASE};
use crate::coord::Coordinate;
use crate::schedule::{Progress, Scheduler};
use crate::table::recipe::Recipe;
use crate::table::{GenerateError, Monitor, TableError, ValueCounts, h48, pruning, spec, twophase};

/// Declares a table file. Any number of steps may read it.
pub(crate) trait Table {
    /// The name of the file, less its extension, which starts with `step-`.
    const NAME: &str;

    /// One [`Part`], or two as `(A, B)`, or more as `(A, (B, C))`.
    type Parts: Parts;
}

/// The two-phase solver's large table, for a step that would share it. That solver's first phase is
/// DR, and this table has its exact distances.
pub(crate) struct LargeTwoPhase;

/// A table of the H48 solver, for a step that solves the cube and has no NISS. That solver then
/// searches for the step, given the workspace.
pub(crate) struct Optimal;

/// A [`Table`], [`LargeTwoPhase`] or [`Optimal`].
pub(crate) trait AnyTable {
    const SPEC: Spec;

    /// What a step reads distances from.
    type View<'a>;

    /// `table` must have been checked against [`SPEC`](Self::SPEC). This is cheap enough to do for
    /// each look-up.
    fn view<'a>(table: &'a Checked<'a>) -> Self::View<'a>;

    /// As [`Recipe::fill`].
    fn fill(
        body: &mut [u8],
        scratch: &mut [u8],
        scheduler: &impl Scheduler,
        monitor: Monitor<'_>,
    ) -> Result<(), GenerateError>;

    /// As [`Recipe::count`].
    fn count(offset: u64, piece: &[u8]) -> ValueCounts;
}

/// The bytes of some step's table, whose header and length have been checked.
#[derive(Clone, Copy)]
pub(crate) struct Checked<'a> {
    body: &'a [u8],
    /// Its view, if it is [`LargeTwoPhase`]. That one is too slow to make again and again.
    two_phase: Option<twophase::Table<'a>>,
    /// Its view, if it is [`Optimal`].
    pub h48: Option<h48::Table<'a>>,
}

impl<'a> Checked<'a> {
    pub fn new(spec: Spec, table: &'a [u8]) -> Result<Self, TableError> {
        if spec == Optimal::SPEC {
            // Any size will do, so that a caller can bring the one that it has.
            let h48 = h48::Table::new(table)?;
            let is_usable = h48.spec().metric() == H48.metric();
            let checked = Self { body: &[], two_phase: None, h48: Some(h48) };
            return is_usable.then_some(checked).ok_or(TableError::WrongTable);
        }
        let body = spec::body(spec, table, 1)?;
        let two_phase = (spec == LargeTwoPhase::SPEC).then(|| twophase::Table::new(table));
        Ok(Self { body, two_phase: two_phase.transpose()?, h48: None })
    }
}

impl<T: Table> AnyTable for T {
    const SPEC: Spec = Spec::own(&OwnTable {
        name: T::NAME,
        entries: T::Parts::ENTRIES,
        body_len: T::Parts::LEN,
        scratch_len: T::Parts::SCRATCH_LEN,
    });

    type View<'a> = <T::Parts as Parts>::View<'a>;

    #[inline]
    fn view<'a>(table: &'a Checked<'a>) -> Self::View<'a> {
        T::Parts::view(table.body)
    }

    fn fill(
        body: &mut [u8],
        scratch: &mut [u8],
        scheduler: &impl Scheduler,
        monitor: Monitor<'_>,
    ) -> Result<(), GenerateError> {
        T::Parts::fill(body, scratch, scheduler, monitor)
    }

    fn count(offset: u64, piece: &[u8]) -> ValueCounts {
        T::Parts::count(0, offset, piece)
    }
}

impl AnyTable for LargeTwoPhase {
    const SPEC: Spec = Spec::TWO_PHASE;

    type View<'a> = &'a twophase::Table<'a>;

    #[inline]
    fn view<'a>(table: &'a Checked<'a>) -> Self::View<'a> {
        table.two_phase.as_ref().expect("the table was checked against this spec")
    }

    fn fill(
        body: &mut [u8],
        scratch: &mut [u8],
        scheduler: &impl Scheduler,
        monitor: Monitor<'_>,
    ) -> Result<(), GenerateError> {
        TWO_PHASE.fill(body, scratch, scheduler, monitor)
    }

    fn count(offset: u64, piece: &[u8]) -> ValueCounts {
        TWO_PHASE.count(offset, piece)
    }
}

impl AnyTable for Optimal {
    const SPEC: Spec = Spec::H48;

    type View<'a> = &'a h48::Table<'a>;

    #[inline]
    fn view<'a>(table: &'a Checked<'a>) -> Self::View<'a> {
        table.h48.as_ref().expect("the table was checked against this spec")
    }

    fn fill(
        body: &mut [u8],
        scratch: &mut [u8],
        scheduler: &impl Scheduler,
        monitor: Monitor<'_>,
    ) -> Result<(), GenerateError> {
        H48.fill(body, scratch, scheduler, monitor)
    }

    fn count(offset: u64, piece: &[u8]) -> ValueCounts {
        H48.count(offset, piece)
    }
}

/// A [`Part`], or a pair of `Parts` whose bytes follow each other.
pub(crate) trait Parts {
    const LEN: usize;
    const ENTRIES: u64;
    const SCRATCH_LEN: usize;

    /// A [`PartView`] for each part, nested as they are.
    type View<'a>;

    /// Views the first [`LEN`](Self::LEN) bytes.
    fn view(bytes: &[u8]) -> Self::View<'_>;

    /// Writes the first [`LEN`](Self::LEN) bytes. Progress is counted in entries.
    fn fill(
        bytes: &mut [u8],
        scratch: &mut [u8],
        scheduler: &impl Scheduler,
        monitor: Monitor<'_>,
    ) -> Result<(), GenerateError>;

    /// Counts those of its distances that lie in `piece`. The parts begin `start` bytes into the
    /// body, and the piece `offset` bytes.
    fn count(start: usize, offset: u64, piece: &[u8]) -> ValueCounts;
}

impl<P: Part> Parts for P {
    const LEN: usize = PartView::<P>::LEN;
    const ENTRIES: u64 = P::Rows::COUNT as u64 * P::Column::COUNT as u64;
    const SCRATCH_LEN: usize = PartView::<P>::SCRATCH_LEN;

    type View<'a> = PartView<'a, P>;

    #[inline]
    fn view(bytes: &[u8]) -> Self::View<'_> {
        PartView::new(bytes)
    }

    fn fill(
        bytes: &mut [u8],
        scratch: &mut [u8],
        scheduler: &impl Scheduler,
        monitor: Monitor<'_>,
    ) -> Result<(), GenerateError> {
        PartView::<P>::fill(bytes, scratch, scheduler, monitor)
    }

    fn count(start: usize, offset: u64, piece: &[u8]) -> ValueCounts {
        let in_piece = |place: usize| {
            ((start + place) as u64).saturating_sub(offset).min(piece.len() as u64) as usize
        };
        let distances = PartView::<P>::DISTANCES;
        pruning::count(&piece[in_piece(distances.start)..in_piece(distances.end)])
    }
}

impl<A: Parts, B: Parts> Parts for (A, B) {
    const LEN: usize = A::LEN + B::LEN;
    const ENTRIES: u64 = A::ENTRIES + B::ENTRIES;
    const SCRATCH_LEN: usize =
        if A::SCRATCH_LEN > B::SCRATCH_LEN { A::SCRATCH_LEN } else { B::SCRATCH_LEN };

    type View<'a> = (A::View<'a>, B::View<'a>);

    #[inline]
    fn view(bytes: &[u8]) -> Self::View<'_> {
        (A::view(bytes), B::view(&bytes[A::LEN..]))
    }

    fn fill(
        bytes: &mut [u8],
        scratch: &mut [u8],
        scheduler: &impl Scheduler,
        monitor: Monitor<'_>,
    ) -> Result<(), GenerateError> {
        let overall = |done| Progress::new(done, Self::ENTRIES);
        A::fill(bytes, scratch, scheduler, &mut |own| monitor(overall(own.done())))?;
        B::fill(&mut bytes[A::LEN..], scratch, scheduler, &mut |own| {
            monitor(overall(A::ENTRIES + own.done()))
        })
    }

    fn count(start: usize, offset: u64, piece: &[u8]) -> ValueCounts {
        let mut counts = A::count(start, offset, piece);
        counts += B::count(start + A::LEN, offset, piece);
        counts
    }
}
