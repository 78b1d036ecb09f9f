//! The number under which a state is entered in a filter. Symmetric states share it.
//!
//! One coordinate of the state leads: a symmetry takes it to the representative of its class, and the
//! rest of the state goes along. If the representative is itself symmetric, each symmetry of its
//! stabilizer gives one more image of the state, and they all have the same leading coordinate.
//!
//! In phase 1 few states have several images. A filter holds them all, and a look-up takes whichever
//! it gets. In phase 2 they would double the filter, so it holds the least, and a look-up finds that.

use super::Head;
use crate::coord::{
    Class, Classes, Coordinate, CornerLayers, CornerOrder, EdgeOrder, SliceOrder, Symmetric,
    Twists, UdSymmetry,
};
use crate::table::twophase::layout::{Subtable, subtable};
use crate::table::twophase::{Phase1, Phase2, Size};

/// For each class, a bit for each symmetry that leaves its representative as it is, little-endian.
type Stabilizers = [[u8; 2]; 256];

/// The bytes of the stabilizers of both phases.
pub(in super::super) const STABILIZERS_LEN: usize = 2 * size_of::<Stabilizers>();

/// The state of a phase.
pub(super) trait Keyed: Coordinate {
    /// 0 for phase 1, and 1 for phase 2.
    const PHASE: usize;
    const CLASSES: Subtable;

    type Leading: Symmetric;

    fn leading(self) -> Self::Leading;

    fn transformed(self, symmetry: UdSymmetry) -> Self;

    /// A different number for each state whose leading coordinate represents `class`.
    fn number(self, class: usize) -> u32;

    /// What a look-up asks a filter for.
    fn key(self, head: &Head) -> u32;

    /// Every key that a look-up of this state, or of a symmetric one, may ask for.
    fn keys(self, head: &Head) -> impl Iterator<Item = u32>;

    #[inline(always)]
    fn class(self, head: &Head) -> Class {
        Classes::new(&head[const { Self::CLASSES.range(Size::Kib256) }]).get(self.leading())
    }

    /// The symmetries other than the identity that leave the representative of `class` as it is.
    #[inline(always)]
    fn stabilizer(head: &Head, class: Class) -> impl Iterator<Item = UdSymmetry> {
        let stabilizers: &[Stabilizers] =
            bytemuck::cast_slice(subtable!(head, Kib256, Stabilizers));
        let mut rest = u16::from_le_bytes(stabilizers[Self::PHASE][class.number & 255]) & !1;
        core::iter::from_fn(move || {
            let bits = (rest != 0).then(|| rest.trailing_zeros() as u16)?;
            rest &= rest - 1;
            Some(UdSymmetry::from_bits(bits))
        })
    }

    /// The numbers of the state's images whose leading coordinate is a representative, each with the
    /// two symmetries that lead there.
    fn images(self, head: &Head) -> impl Iterator<Item = (u32, [UdSymmetry; 2])> {
        let class = self.class(head);
        let image = self.transformed(class.symmetry);
        let symmetries =
            core::iter::once(UdSymmetry::IDENTITY).chain(Self::stabilizer(head, class));
        symmetries
            .map(move |then| (image.transformed(then).number(class.number), [class.symmetry, then]))
    }

    /// The same for symmetric states, and different for any others.
    #[inline(always)]
    fn least_image(self, head: &Head) -> u32 {
        let class = self.class(head);
        let image = self.transformed(class.symmetry);
        let mut least = image.number(class.number);
        for symmetry in Self::stabilizer(head, class) {
            least = least.min(image.transformed(symmetry).number(class.number));
        }
        least
    }

    /// Writes the classes of the leading coordinate, and their stabilizers.
    fn fill_classes(head: &mut Head) {
        let ranges = [Self::CLASSES, Subtable::Stabilizers].map(|name| name.range(Size::Kib256));
        let [classes, stabilizers] = head.get_disjoint_mut(ranges).expect("subtables lie apart");
        let classes = Classes::<Self::Leading>::fill(classes, &UdSymmetry::ALL);
        let stabilizers = &mut bytemuck::cast_slice_mut::<_, Stabilizers>(stabilizers)[Self::PHASE];
        for (stabilizer, value) in stabilizers.iter_mut().zip(classes.representatives()) {
            let keeping = UdSymmetry::ALL.iter().filter(|&&s| value.transform(s) == value);
            *stabilizer = keeping.map(|symmetry| 1 << symmetry.index()).sum::<u16>().to_le_bytes();
        }
    }
}

impl Keyed for Phase1 {
    const PHASE: usize = 0;
    const CLASSES: Subtable = Subtable::TwistClasses;

    type Leading = Twists;

    #[inline(always)]
    fn leading(self) -> Twists {
        self.1.0
    }

    /// It leaves the twists as they are, since their class stands for them.
    #[inline(always)]
    fn transformed(self, symmetry: UdSymmetry) -> Self {
        let (slice, (twists, flips)) = self;
        (slice.transform(symmetry), (twists, flips.transform_beside(slice, symmetry)))
    }

    #[inline(always)]
    fn number(self, class: usize) -> u32 {
        let (slice, (_, flips)) = self;
        (class as u32) << 22 | u32::from(slice.bits()) << 11 | flips.index() as u32
    }

    #[inline(always)]
    fn key(self, head: &Head) -> u32 {
        let class = self.class(head);
        self.transformed(class.symmetry).number(class.number)
    }

    fn keys(self, head: &Head) -> impl Iterator<Item = u32> {
        self.images(head).map(|(number, _)| number)
    }
}

impl Keyed for Phase2 {
    const PHASE: usize = 1;
    const CLASSES: Subtable = Subtable::CornersSliceClasses;

    type Leading = (CornerLayers, SliceOrder);

    #[inline(always)]
    fn leading(self) -> Self::Leading {
        (self.0.layers(), self.1.1)
    }

    /// It leaves the slice's order as it is, since the class stands for it.
    #[inline(always)]
    fn transformed(self, symmetry: UdSymmetry) -> Self {
        let (corners, (edges, slice)) = self;
        (corners.transform(symmetry), (edges.transform(symmetry), slice))
    }

    /// The 180 classes just fit. Only a damaged table has more.
    #[inline(always)]
    fn number(self, class: usize) -> u32 {
        let (corners, (edges, _)) = self;
        let corners = class * CornerOrder::WITHIN_LAYERS + corners.index_within_layers();
        (corners as u32).wrapping_mul(EdgeOrder::COUNT as u32).wrapping_add(edges.index() as u32)
    }

    #[inline(always)]
    fn key(self, head: &Head) -> u32 {
        self.least_image(head)
    }

    fn keys(self, head: &Head) -> impl Iterator<Item = u32> {
        core::iter::once(self.key(head))
    }
}
