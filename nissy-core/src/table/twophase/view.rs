//! Lower bounds on the length of each phase, read from a table's bytes.

use core::fmt;

use super::layout::Part;
use super::{Size, Spec};
use crate::coord::{
    Classes, CornerLayers, CornerOrder, EdgeOrder, Flips, Slice, SliceOrder, Strokes, Symmetric,
    Twists, Upright,
};
use crate::table::pruning::Distances;
use crate::table::{Header, TableError, spec};

/// What phase 1 solves.
pub(crate) type Phase1 = (Slice, (Twists, Flips));

/// What phase 2 solves.
pub(crate) type Phase2 = (CornerOrder, (EdgeOrder, SliceOrder));

#[inline(always)]
pub(super) fn transform_orientations(
    slice: Slice,
    (twists, flips): (Twists, Flips),
    symmetry: Upright,
) -> (Twists, Flips) {
    (twists.transform(symmetry), flips.transform_beside(slice, symmetry))
}

/// A two-phase table, wherever its bytes are: in flash, in a mapped file or in memory.
#[derive(Clone, Copy)]
pub struct Table<'a> {
    spec: Spec,
    slices: Classes<'a, Slice>,
    slice_twists: Distances<'a, Twists>,
    slice_flips: Distances<'a, Flips>,
    rest: Rest<'a>,
}

#[derive(Clone, Copy)]
enum Rest<'a> {
    Tiny { corners: Distances<'a, CornerOrder>, edges: Distances<'a, EdgeOrder> },
    Pairs { pairs: Pairs<'a>, exact: Option<Distances<'a, (Twists, Flips)>> },
}

/// The parts that `small` and `large` share.
#[derive(Clone, Copy)]
struct Pairs<'a> {
    flips: Classes<'a, Flips>,
    corners: Classes<'a, CornerOrder>,
    edges: Classes<'a, EdgeOrder>,
    flips_twists: Distances<'a, Twists>,
    corners_slice: Distances<'a, SliceOrder>,
    edges_slice: Distances<'a, SliceOrder>,
    edges_layers: Distances<'a, CornerLayers>,
}

impl Pairs<'_> {
    #[inline(always)]
    fn flips_twists(&self, flips: Flips, twists: Twists) -> u8 {
        let class = self.flips.get(flips);
        self.flips_twists.get(class.number, twists.transform(class.symmetry))
    }

    /// The same table read from the side, where it sees the flips on the R/L axis.
    #[inline(always)]
    fn side_flips_twists(&self, (slice, orientations): Phase1) -> u8 {
        let (twists, flips) = transform_orientations(slice, orientations, Upright::QUARTER_TURN);
        self.flips_twists(flips, twists)
    }

    #[inline(always)]
    fn corners(&self, corners: CornerOrder, slice: SliceOrder) -> u8 {
        let class = self.corners.get(corners);
        self.corners_slice.get(class.number, slice.transform(class.symmetry))
    }

    #[inline(always)]
    fn edges(&self, (corners, (edges, slice)): Phase2) -> u8 {
        let class = self.edges.get(edges);
        let layers = CornerLayers::from(corners).transform(class.symmetry);
        let with_slice = self.edges_slice.get(class.number, slice.transform(class.symmetry));
        with_slice.max(self.edges_layers.get(class.number, layers))
    }
}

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
        let part = |part: Part| &body[part.range(spec.size())];
        let rest = if spec.size() == Size::Tiny {
            Rest::Tiny {
                corners: Distances::new(part(Part::Corners)),
                edges: Distances::new(part(Part::Edges)),
            }
        } else {
            let pairs = Pairs {
                flips: Classes::new(part(Part::FlipClasses)),
                corners: Classes::new(part(Part::CornerClasses)),
                edges: Classes::new(part(Part::EdgeClasses)),
                flips_twists: Distances::new(part(Part::FlipsTwists)),
                corners_slice: Distances::new(part(Part::CornersSlice)),
                edges_slice: Distances::new(part(Part::EdgesSlice)),
                edges_layers: Distances::new(part(Part::EdgesLayers)),
            };
            let exact = Distances::new(part(Part::SliceTwistsFlips));
            Rest::Pairs { pairs, exact: (spec.size() == Size::Large).then_some(exact) }
        };
        Ok(Self {
            spec,
            slices: Classes::new(part(Part::SliceClasses)),
            slice_twists: Distances::new(part(Part::SliceTwists)),
            slice_flips: Distances::new(part(Part::SliceFlips)),
            rest,
        })
    }

    fn named_in(bytes: &[u8]) -> Result<Spec, TableError> {
        let header = Header::parse(bytes)?;
        let named = |spec: &Spec| heapless::format!(40; "{spec}").is_ok_and(|n| n == header.name());
        Spec::all().find(named).ok_or(TableError::WrongTable)
    }

    /// Which table it is.
    pub const fn spec(&self) -> Spec {
        self.spec
    }

    #[inline(always)]
    fn slice_twists(&self, (slice, (twists, _)): Phase1) -> u8 {
        let class = self.slices.get(slice);
        self.slice_twists.get(class.number, twists.transform(class.symmetry))
    }

    #[inline(always)]
    fn slice_flips(&self, (slice, (_, flips)): Phase1) -> u8 {
        let class = self.slices.get(slice);
        self.slice_flips.get(class.number, flips.transform_beside(slice, class.symmetry))
    }

    #[inline(always)]
    fn exact_position(&self, (slice, orientations): Phase1) -> usize {
        let class = self.slices.get(slice);
        let column = transform_orientations(slice, orientations, class.symmetry);
        Distances::position(class.number, column)
    }

    /// A length that phase 1 is no shorter than. In a large table it is the exact distance.
    pub(crate) fn phase1_bound(&self, state: Phase1) -> u8 {
        let with_slice = || self.slice_twists(state).max(self.slice_flips(state));
        match &self.rest {
            Rest::Tiny { .. } => with_slice(),
            Rest::Pairs { exact: Some(exact), .. } => exact.at(self.exact_position(state)),
            Rest::Pairs { pairs, exact: None } => {
                let (twists, flips) = state.1;
                let without = pairs.flips_twists(flips, twists).max(pairs.side_flips_twists(state));
                without.max(with_slice())
            }
        }
    }

    /// Those of `strokes` after which [`phase1_bound`](Self::phase1_bound) allows phase 1 to end
    /// within `left`, their own cost included.
    ///
    /// Each part sifts what the one before has left, in a loop with no branch on what it reads.
    #[inline(always)]
    pub(crate) fn phase1_strokes(&self, from: Phase1, strokes: Strokes, left: u8) -> Strokes {
        let twos = Strokes::costing_two(self.spec.metric());
        let sift = Sieve { from, twos, left };
        match &self.rest {
            Rest::Tiny { .. } => {
                let strokes = sift.by(strokes, |state| self.slice_flips(state));
                sift.by(strokes, |state| self.slice_twists(state))
            }
            Rest::Pairs { exact: Some(exact), .. } => {
                // All positions first, so that the reads, which miss the cache, overlap.
                let mut positions = [0_u32; 64];
                strokes.retain(from, |stroke, state| {
                    positions[stroke.index()] = self.exact_position(state) as u32;
                    true
                });
                strokes.retain((), |stroke, ()| {
                    sift.allows(stroke, exact.at(positions[stroke.index()] as usize))
                })
            }
            Rest::Pairs { pairs, exact: None } => {
                let strokes =
                    sift.by(strokes, |(_, (twists, flips))| pairs.flips_twists(flips, twists));
                let strokes = sift.by(strokes, |state| pairs.side_flips_twists(state));
                sift.by(strokes, |state| self.slice_twists(state).max(self.slice_flips(state)))
            }
        }
    }

    /// A length that phase 2 is no shorter than.
    #[inline]
    pub(crate) fn phase2_bound(&self, state: Phase2) -> u8 {
        let (corner_order, (edge_order, slice)) = state;
        let stored = match &self.rest {
            Rest::Tiny { corners, edges } => {
                corners.get(0, corner_order).max(edges.get(0, edge_order))
            }
            Rest::Pairs { pairs, .. } => pairs.corners(corner_order, slice).max(pairs.edges(state)),
        };
        stored << u8::from(self.spec.halves_phase_2())
    }

    /// As [`phase1_strokes`](Self::phase1_strokes), for phase 2.
    #[inline(always)]
    pub(crate) fn phase2_strokes(&self, from: Phase2, strokes: Strokes, left: u8) -> Strokes {
        let twos = Strokes::costing_two(self.spec.metric());
        let (sift, shift) = (Sieve { from, twos, left }, u8::from(self.spec.halves_phase_2()));
        match &self.rest {
            Rest::Tiny { corners, edges } => {
                let strokes = sift.by(strokes, |(order, _)| corners.get(0, order) << shift);
                sift.by(strokes, |(_, (order, _))| edges.get(0, order) << shift)
            }
            Rest::Pairs { pairs, .. } => {
                let strokes = sift.by(strokes, |state| pairs.edges(state) << shift);
                sift.by(strokes, |(order, (_, slice))| pairs.corners(order, slice) << shift)
            }
        }
    }
}

/// Sorts out the strokes from one state.
struct Sieve<C> {
    from: C,
    twos: Strokes,
    left: u8,
}

impl<C: crate::coord::Coordinate> Sieve<C> {
    #[inline(always)]
    fn allows(&self, stroke: crate::coord::Stroke, bound: u8) -> bool {
        bound + u8::from(self.twos.contains(stroke)) < self.left
    }

    #[inline(always)]
    fn by(&self, strokes: Strokes, bound: impl Fn(C) -> u8) -> Strokes {
        strokes.retain(self.from, |stroke, state| self.allows(stroke, bound(state)))
    }
}

impl fmt::Debug for Table<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Table({})", self.spec)
    }
}
