//! Fills a two-phase table, part by part.

use core::num::NonZeroUsize;

use super::layout::{FLIP_CLASSES, ORDER_CLASSES, Part, SLICE_CLASSES, padded_len};
use super::{Size, Spec};
use crate::coord::{
    Classes, Coordinate, CornerLayers, CornerOrder, EdgeOrder, Flips, Slice, SliceOrder, Strokes,
    Symmetric, Twists, Upright,
};
use crate::schedule::{Progress, Scheduler};
use crate::table::header::Layout;
use crate::table::pruning::{self, Generator};
use crate::table::spec::Recipe;
use crate::table::{GenerateError, Monitor, ValueCounts};

impl Spec {
    /// Where the classes end and the distances start.
    fn classes_len(self) -> usize {
        Part::FIRST_DISTANCES.range(self.size()).start
    }
}

impl Recipe for Spec {
    fn layout(self) -> Layout {
        let body_len = padded_len(&Part::ALL, self.size()) as u64;
        let entries = 2 * (body_len - self.classes_len() as u64);
        Layout { encoding: 1, base: 0, entries, body_len }
    }

    fn scratch_len(self, _: NonZeroUsize) -> usize {
        match self.size() {
            Size::Tiny => pruning::scratch_len::<Twists>(SLICE_CLASSES),
            Size::Small => pruning::scratch_len::<Twists>(FLIP_CLASSES)
                .max(pruning::scratch_len::<CornerLayers>(ORDER_CLASSES)),
            Size::Large => pruning::scratch_len::<(Twists, Flips)>(SLICE_CLASSES),
        }
    }

    fn fill(
        self,
        body: &mut [u8],
        scratch: &mut [u8],
        scheduler: &impl Scheduler,
        monitor: Monitor<'_>,
    ) -> Result<(), GenerateError> {
        let size = self.size();
        // The padding between parts. The last and largest part has none after it.
        body[..Part::SliceTwistsFlips.range(size).start].fill(u8::MAX);
        let (classes, distances) = body.split_at_mut(self.classes_len());
        let mut filler = Filler { spec: self, distances, scratch, scheduler, monitor, done: 0 };

        let slices =
            Rows::<Slice>::new(&mut classes[Part::SliceClasses.range(size)], &Upright::ALL);
        filler.fill(Part::SliceTwists, slices, plain::<_, Twists>)?;
        filler.fill(Part::SliceFlips, slices, |slice, flips: Flips, symmetry| {
            flips.transform_beside(slice, symmetry)
        })?;
        if size == Size::Large {
            filler.fill(Part::SliceTwistsFlips, slices, super::view::transform_orientations)?;
        }
        if size == Size::Tiny {
            let mut one_class = [0; Classes::<()>::LEN];
            let unreduced = Rows::<()>::new(&mut one_class, Upright::TRIVIAL);
            filler.fill(Part::Corners, unreduced, |(), order: CornerOrder, _| order)?;
            return filler.fill(Part::Edges, unreduced, |(), order: EdgeOrder, _| order);
        }

        let flips = &mut classes[Part::FlipClasses.range(size)];
        let flips = Rows::<Flips>::new(flips, Upright::AXIS_KEEPING);
        filler.fill(Part::FlipsTwists, flips, plain::<_, Twists>)?;
        let corners = &mut classes[Part::CornerClasses.range(size)];
        let corners = Rows::<CornerOrder>::new(corners, &Upright::ALL);
        filler.fill(Part::CornersSlice, corners, plain::<_, SliceOrder>)?;
        let edges =
            Rows::<EdgeOrder>::new(&mut classes[Part::EdgeClasses.range(size)], &Upright::ALL);
        filler.fill(Part::EdgesSlice, edges, plain::<_, SliceOrder>)?;
        filler.fill(Part::EdgesLayers, edges, plain::<_, CornerLayers>)
    }

    fn count(self, offset: u64, piece: &[u8]) -> ValueCounts {
        let classes = (self.classes_len() as u64).saturating_sub(offset) as usize;
        pruning::count(piece.get(classes..).unwrap_or_default())
    }
}

/// How a column is transformed when its row has no bearing on it.
fn plain<R, C: Symmetric>(_: R, column: C, symmetry: Upright) -> C {
    column.transform(symmetry)
}

/// Classes, with the symmetries that made them.
#[derive(Clone, Copy)]
struct Rows<'a, R>(Classes<'a, R>, &'static [Upright]);

impl<'a, R: Symmetric> Rows<'a, R> {
    fn new(bytes: &'a mut [u8], symmetries: &'static [Upright]) -> Self {
        Self(Classes::fill(bytes, symmetries), symmetries)
    }
}

struct Filler<'a, 'm, S> {
    spec: Spec,
    distances: &'a mut [u8],
    scratch: &'a mut [u8],
    scheduler: &'a S,
    monitor: Monitor<'m>,
    done: u64,
}

impl<S: Scheduler> Filler<'_, '_, S> {
    fn fill<R: Symmetric, C: Coordinate>(
        &mut self,
        part: Part,
        Rows(classes, symmetries): Rows<'_, R>,
        transform: impl Fn(R, C, Upright) -> C + Sync,
    ) -> Result<(), GenerateError> {
        let metric = self.spec.metric();
        let phase_2 = matches!(
            part,
            Part::Corners | Part::Edges | Part::CornersSlice | Part::EdgesSlice | Part::EdgesLayers
        );
        let generator = Generator {
            classes,
            symmetries,
            transform,
            goals: &[(R::solved(), C::solved())],
            strokes: Strokes::of(metric) & if phase_2 { Strokes::DOMINO } else { Strokes::ALL },
            metric,
            halved: phase_2 && self.spec.halves_phase_2(),
        };
        let (range, total) = (part.range(self.spec.size()), self.spec.layout().entries);
        let table = &mut self.distances[range.start - self.spec.classes_len()..][..range.len()];
        generator.fill(table, self.scratch, self.scheduler, &mut |progress| {
            (self.monitor)(Progress::new(self.done + progress.done(), total))
        })?;
        self.done += 2 * range.len() as u64;
        Ok(())
    }
}
