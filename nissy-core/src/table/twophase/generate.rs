//! Fills a two-phase table, subtable by subtable.

use core::num::NonZeroUsize;

use super::bounds::transform_orientations;
use super::heuristic::halves_phase_2;
use super::layered::{CoarseRows, Layered};
use super::layout::{
    CoarseFlips, CoarseTwists, EdgesLayers, SLICE_CLASSES, Subtable, TWIST_CLASSES, body_len,
};
use super::{Size, Spec, perimeter};
use crate::buffer::{Arena, room_for};
use crate::coord::{
    Classes, Coordinate, CornerLayers, EdgeLayers, Flips, Slice, SliceOrder, Symmetric, Twists,
    UdSymmetry,
};
use crate::moves::MoveSet;
use crate::schedule::{Progress, Scheduler};
use crate::table::header::Layout;
use crate::table::pruning::{self, Generator};
use crate::table::recipe::Recipe;
use crate::table::spec::const_sizes;
use crate::table::{GenerateError, Monitor, ValueCounts};

const SMALL_SCRATCH_LEN: usize = {
    let phase_1 = pruning::scratch_len::<Flips>(TWIST_CLASSES);
    if phase_1 > EdgesLayers::SCRATCH_LEN { phase_1 } else { EdgesLayers::SCRATCH_LEN }
};

const_sizes!(Spec);

impl Spec {
    fn small(self) -> Self {
        Self::new(Size::Small, self.metric())
    }

    /// Where the classes end and the distances start.
    const fn classes_len(self) -> usize {
        Subtable::FIRST_DISTANCES.range(self.size()).start
    }

    pub(crate) const fn header_layout(self) -> Layout {
        let body_len = body_len(self.size()) as u64;
        let entries = 2 * (body_len - self.classes_len() as u64);
        Layout { encoding: 1 + self.size().has_filters() as u16, base: 0, entries, body_len }
    }

    pub(crate) const fn scratch_room(self, _: NonZeroUsize) -> usize {
        match self.size() {
            Size::Tiny => room_for::<u8>(body_len(Size::Small)) + SMALL_SCRATCH_LEN,
            Size::Small => SMALL_SCRATCH_LEN,
            Size::Large => pruning::scratch_len::<(Twists, Flips)>(SLICE_CLASSES),
            size => {
                let filters = perimeter::scratch_len(size);
                if filters > SMALL_SCRATCH_LEN { filters } else { SMALL_SCRATCH_LEN }
            }
        }
    }
}

impl Recipe for Spec {
    fn layout(self) -> Layout {
        self.header_layout()
    }

    fn scratch_len(self, workers: NonZeroUsize) -> usize {
        self.scratch_room(workers)
    }

    fn fill(
        self,
        body: &mut [u8],
        scratch: &mut [u8],
        scheduler: &impl Scheduler,
        monitor: Monitor<'_>,
    ) -> Result<(), GenerateError> {
        // The padding between subtables. The last and largest subtable has none after it.
        body[..Subtable::SliceTwistsFlips.range(self.size()).start].fill(u8::MAX);
        let searcher = Searcher { spec: self, scheduler, monitor, done: 0 };
        if self.size() != Size::Tiny {
            return Filler { layout: self, body, scratch, searcher }.fill();
        }
        let mut arena = Arena::new(scratch, self.scratch_len(NonZeroUsize::MIN))?;
        let exact = arena.take(body_len(Size::Small));
        let scratch = arena.take(SMALL_SCRATCH_LEN);
        Filler { layout: self.small(), body: exact, scratch, searcher }.fill()?;
        for subtable in Subtable::ALL.into_iter().filter(|subtable| subtable.len(Size::Tiny) > 0) {
            let (packed, exact) =
                (&mut body[subtable.range(Size::Tiny)], &exact[subtable.range(Size::Small)]);
            match subtable {
                Subtable::SliceTwists => CoarseTwists::pack(packed, exact),
                Subtable::SliceFlips => CoarseFlips::pack(packed, exact),
                Subtable::CornersSlice | Subtable::EdgesSlice => CoarseRows::pack(packed, exact),
                _ => packed.copy_from_slice(exact),
            }
        }
        Ok(())
    }

    fn count(self, offset: u64, piece: &[u8]) -> ValueCounts {
        let classes = (self.classes_len() as u64).saturating_sub(offset) as usize;
        pruning::count(piece.get(classes..).unwrap_or_default())
    }
}

/// How a column is transformed when its row has no bearing on it.
fn plain<R, C: Symmetric>(_: R, column: C, symmetry: UdSymmetry) -> C {
    column.transform(symmetry)
}

/// Fills subtables, given as their classes and their distances. It skips those that the size lacks.
struct Filler<'a, 'm, S> {
    /// Where the subtables go. Those of a tiny table are first made as in a small one.
    layout: Spec,
    body: &'a mut [u8],
    scratch: &'a mut [u8],
    searcher: Searcher<'a, 'm, S>,
}

impl<S: Scheduler> Filler<'_, '_, S> {
    fn fill(mut self) -> Result<(), GenerateError> {
        let slices = (Subtable::SliceClasses, &UdSymmetry::ALL[..]);
        let twists = (Subtable::TwistClasses, UdSymmetry::AXIS_KEEPING);
        self.phase_1(slices, Subtable::SliceTwists, plain::<Slice, Twists>)?;
        self.phase_1(slices, Subtable::SliceFlips, |slice, flips: Flips, symmetry| {
            flips.transform_beside(slice, symmetry)
        })?;
        self.phase_1(twists, Subtable::TwistsFlips, plain::<Twists, Flips>)?;
        self.phase_2::<false, SliceOrder>(Subtable::CornersSliceClasses, Subtable::CornersSlice)?;
        self.phase_2::<true, SliceOrder>(Subtable::EdgesSliceClasses, Subtable::EdgesSlice)?;
        self.phase_2::<false, EdgeLayers>(Subtable::CornersLayersClasses, Subtable::CornersLayers)?;
        self.phase_2::<true, CornerLayers>(Subtable::EdgesLayersClasses, Subtable::EdgesLayers)?;
        self.phase_1(slices, Subtable::SliceTwistsFlips, transform_orientations)?;
        self.filters()
    }

    fn filters(self) -> Result<(), GenerateError> {
        let Searcher { spec, monitor, done, .. } = self.searcher;
        if !spec.size().has_filters() {
            return Ok(());
        }
        perimeter::fill(spec, self.body, self.scratch, &mut |bytes| {
            monitor(Progress::new(done + 2 * bytes.done(), spec.layout().entries))
        })
    }

    fn phase_1<R: Symmetric, C: Coordinate>(
        &mut self,
        (classes, symmetries): (Subtable, &[UdSymmetry]),
        distances: Subtable,
        transform: impl Fn(R, C, UdSymmetry) -> C + Sync,
    ) -> Result<(), GenerateError> {
        let spec = self.searcher.spec;
        let Some((classes, table)) = split(self.body, [spec, self.layout], classes, distances)
        else {
            return Ok(());
        };
        let generator = Generator {
            classes: Classes::fill(classes, symmetries),
            symmetries,
            transform,
            goals: &[(R::solved(), C::solved())],
            moves: MoveSet::of(spec.metric()),
            metric: spec.metric(),
            halved: false,
            reach: u8::MAX,
        };
        self.searcher.run(&generator, distances, table, self.scratch)
    }

    fn phase_2<const EDGES: bool, C: Symmetric>(
        &mut self,
        classes: Subtable,
        distances: Subtable,
    ) -> Result<(), GenerateError> {
        let spec = self.searcher.spec;
        let Some(subtables) = split(self.body, [spec, self.layout], classes, distances) else {
            return Ok(());
        };
        Layered::<EDGES, C>::fill(subtables, self.scratch, |classes, table, scratch| {
            let generator = Generator {
                classes,
                symmetries: &UdSymmetry::ALL,
                transform: plain,
                goals: &[(Coordinate::solved(), C::solved())],
                moves: MoveSet::of(spec.metric()) & MoveSet::DOMINO,
                metric: spec.metric(),
                halved: halves_phase_2(spec.metric()),
                reach: u8::MAX,
            };
            self.searcher.run(&generator, distances, table, scratch)
        })
    }
}

/// The bytes of two subtables as `layout` places them, if `wanted` has them.
fn split(
    body: &mut [u8],
    [wanted, layout]: [Spec; 2],
    first: Subtable,
    second: Subtable,
) -> Option<(&mut [u8], &mut [u8])> {
    let ranges = [first, second].map(|subtable| subtable.range(layout.size()));
    let [classes, distances] =
        body.get_disjoint_mut(ranges).expect("subtables lie apart in the body");
    (second.len(wanted.size()) > 0).then_some((classes, distances))
}

/// Runs generators, and reports their progress as that of the whole table.
struct Searcher<'a, 'm, S> {
    spec: Spec,
    scheduler: &'a S,
    monitor: Monitor<'m>,
    done: u64,
}

impl<S: Scheduler> Searcher<'_, '_, S> {
    fn run<R: Symmetric, C: Coordinate>(
        &mut self,
        generator: &Generator<'_, R, C, impl Fn(R, C, UdSymmetry) -> C + Sync>,
        subtable: Subtable,
        table: &mut [u8],
        scratch: &mut [u8],
    ) -> Result<(), GenerateError> {
        let (total, end) =
            (self.spec.layout().entries, self.done + 2 * subtable.len(self.spec.size()) as u64);
        generator.fill(table, scratch, self.scheduler, &mut |progress| {
            (self.monitor)(Progress::new(end.min(self.done + progress.done()), total))
        })?;
        self.done = end;
        Ok(())
    }
}

#[cfg(test)]
pub(crate) fn generated(spec: Spec) -> std::vec::Vec<u8> {
    use crate::buffer::{Block, as_bytes_mut, blocks_for};
    use crate::table::TableSpec;

    let blocks = |bytes| std::vec![Block::ZERO; blocks_for(bytes)];
    let mut buffer = blocks(spec.table_len() as usize);
    let mut scratch = blocks(spec.generate_workspace_len(NonZeroUsize::MIN));
    let (buffer, scratch) = (as_bytes_mut(&mut buffer), as_bytes_mut(&mut scratch));
    let go_on = &mut |_| core::ops::ControlFlow::Continue(());
    spec.generate(buffer, scratch, &crate::schedule::Serial, go_on).unwrap().to_vec()
}
