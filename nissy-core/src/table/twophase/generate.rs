//! Fills a two-phase table, part by part.

use core::num::NonZeroUsize;

use super::bounds::transform_orientations;
use super::layered::{CoarseRows, Layered};
use super::layout::{
    CoarseFlips, CoarseTwists, EdgesLayers, Part, SLICE_CLASSES, TWIST_CLASSES, body_len,
};
use super::{Size, Spec};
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
        Part::FIRST_DISTANCES.range(self.size()).start
    }

    pub(crate) const fn header_layout(self) -> Layout {
        let body_len = body_len(self.size()) as u64;
        let entries = 2 * (body_len - self.classes_len() as u64);
        Layout { encoding: 1, base: 0, entries, body_len }
    }

    pub(crate) const fn scratch_room(self, _: NonZeroUsize) -> usize {
        match self.size() {
            Size::Tiny => room_for::<u8>(body_len(Size::Small)) + SMALL_SCRATCH_LEN,
            Size::Small => SMALL_SCRATCH_LEN,
            Size::Large => pruning::scratch_len::<(Twists, Flips)>(SLICE_CLASSES),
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
        // The padding between parts. The last and largest part has none after it.
        body[..Part::SliceTwistsFlips.range(self.size()).start].fill(u8::MAX);
        let searcher = Searcher { spec: self, scheduler, monitor, done: 0 };
        if self.size() != Size::Tiny {
            return Filler { layout: self, body, scratch, searcher }.fill();
        }
        let mut arena = Arena::new(scratch, self.scratch_len(NonZeroUsize::MIN))?;
        let exact = arena.take(body_len(Size::Small));
        let scratch = arena.take(SMALL_SCRATCH_LEN);
        Filler { layout: self.small(), body: exact, scratch, searcher }.fill()?;
        for part in Part::ALL.into_iter().filter(|part| part.len(Size::Tiny) > 0) {
            let (packed, exact) =
                (&mut body[part.range(Size::Tiny)], &exact[part.range(Size::Small)]);
            match part {
                Part::SliceTwists => CoarseTwists::pack(packed, exact),
                Part::SliceFlips => CoarseFlips::pack(packed, exact),
                Part::CornersSlice | Part::EdgesSlice => CoarseRows::pack(packed, exact),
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

/// Fills parts, given as their classes and their distances. It skips those that the size lacks.
struct Filler<'a, 'm, S> {
    /// Where the parts go. Those of a tiny table are first made as in a small one.
    layout: Spec,
    body: &'a mut [u8],
    scratch: &'a mut [u8],
    searcher: Searcher<'a, 'm, S>,
}

impl<S: Scheduler> Filler<'_, '_, S> {
    fn fill(mut self) -> Result<(), GenerateError> {
        let slices = (Part::SliceClasses, &UdSymmetry::ALL[..]);
        let twists = (Part::TwistClasses, UdSymmetry::AXIS_KEEPING);
        self.phase_1(slices, Part::SliceTwists, plain::<Slice, Twists>)?;
        self.phase_1(slices, Part::SliceFlips, |slice, flips: Flips, symmetry| {
            flips.transform_beside(slice, symmetry)
        })?;
        self.phase_1(twists, Part::TwistsFlips, plain::<Twists, Flips>)?;
        self.phase_2::<false, SliceOrder>(Part::CornersSliceClasses, Part::CornersSlice)?;
        self.phase_2::<true, SliceOrder>(Part::EdgesSliceClasses, Part::EdgesSlice)?;
        self.phase_2::<false, EdgeLayers>(Part::CornersLayersClasses, Part::CornersLayers)?;
        self.phase_2::<true, CornerLayers>(Part::EdgesLayersClasses, Part::EdgesLayers)?;
        self.phase_1(slices, Part::SliceTwistsFlips, transform_orientations)
    }

    fn phase_1<R: Symmetric, C: Coordinate>(
        &mut self,
        (classes, symmetries): (Part, &[UdSymmetry]),
        distances: Part,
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
        classes: Part,
        distances: Part,
    ) -> Result<(), GenerateError> {
        let spec = self.searcher.spec;
        let Some(parts) = split(self.body, [spec, self.layout], classes, distances) else {
            return Ok(());
        };
        Layered::<EDGES, C>::fill(parts, self.scratch, |classes, table, scratch| {
            let generator = Generator {
                classes,
                symmetries: &UdSymmetry::ALL,
                transform: plain,
                goals: &[(Coordinate::solved(), C::solved())],
                moves: MoveSet::of(spec.metric()) & MoveSet::DOMINO,
                metric: spec.metric(),
                halved: spec.halves_phase_2(),
                reach: u8::MAX,
            };
            self.searcher.run(&generator, distances, table, scratch)
        })
    }
}

/// The bytes of two parts as `layout` places them, if `wanted` has them.
fn split(
    body: &mut [u8],
    [wanted, layout]: [Spec; 2],
    first: Part,
    second: Part,
) -> Option<(&mut [u8], &mut [u8])> {
    let ranges = [first, second].map(|part| part.range(layout.size()));
    let [classes, distances] = body.get_disjoint_mut(ranges).expect("parts lie apart in the body");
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
        part: Part,
        table: &mut [u8],
        scratch: &mut [u8],
    ) -> Result<(), GenerateError> {
        let (total, end) =
            (self.spec.layout().entries, self.done + 2 * part.len(self.spec.size()) as u64);
        generator.fill(table, scratch, self.scheduler, &mut |progress| {
            (self.monitor)(Progress::new(end.min(self.done + progress.done()), total))
        })?;
        self.done = end;
        Ok(())
    }
}
