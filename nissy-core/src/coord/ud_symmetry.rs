//! The 16 symmetries that keep the U/D axis, and with it the goal of phase 1.

use crate::cube::Pieces;
use crate::{Axis, Face, Symmetry, Turn};

/// A symmetry that keeps the U/D axis. The first eight keep the other two axes as well.
///
/// In its number, 8 means that it exchanges the F/B and R/L axes, and 4 that it exchanges U and D.
/// The low two bits tell apart the four of each kind, so 13 is the second of those that do both.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct UdSymmetry(u8);

const SYMMETRIES: [Symmetry; 16] = {
    let (mut found, mut next) = ([Symmetry::IDENTITY; 16], [0, 4, 8, 12]);
    let mut i = 0;
    while i < Symmetry::ALL.len() {
        let symmetry = Symmetry::ALL[i];
        if matches!(symmetry.face(Face::U).axis(), Axis::UD) {
            let swaps = matches!(symmetry.face(Face::F).axis(), Axis::RL) as usize;
            let kind = 2 * swaps + symmetry.face(Face::U).is(Face::D) as usize;
            found[next[kind]] = symmetry;
            next[kind] += 1;
        }
        i += 1;
    }
    found
};

/// For each symmetry, the slot whose piece it brings to each slot.
pub(super) const SOURCES: [Pieces; 16] = const_array![Pieces::SOLVED; 16; |i| {
    let Pieces { corners, edges } = Pieces::of_symmetry(SYMMETRIES[i].inverse());
    Pieces { corners, edges: const_array![0; 12; |slot| edges[slot] & 15] }
}];

impl UdSymmetry {
    pub const ALL: [Self; 16] = const_array![Self(0); 16; |i| Self(i as u8)];

    pub const IDENTITY: Self = Self(0);

    /// Those that keep every axis.
    pub const AXIS_KEEPING: &[Self] = Self::ALL.split_at(8).0;

    /// The identity alone.
    pub const TRIVIAL: &[Self] = Self::ALL.split_at(1).0;

    /// A quarter turn of the whole cube about the U/D axis.
    pub const QUARTER_TURN: Self = Self(8);

    /// The symmetry that the low four bits number.
    #[inline(always)]
    pub const fn from_bits(bits: u16) -> Self {
        Self(bits as u8 & 15)
    }

    #[inline(always)]
    pub const fn index(self) -> usize {
        (self.0 & 15) as usize
    }

    pub const fn symmetry(self) -> Symmetry {
        SYMMETRIES[self.index()]
    }

    /// Whether it exchanges the F/B and R/L axes.
    #[inline(always)]
    pub const fn swaps_axes(self) -> bool {
        self.0 & 8 != 0
    }

    /// Whether it exchanges U and D.
    #[inline(always)]
    pub const fn is_upside_down(self) -> bool {
        self.0 & 4 != 0
    }

    /// The turn that it takes to `image`.
    #[inline(always)]
    pub fn undo(self, image: Turn) -> Turn {
        static TURNS: [[Turn; 18]; 16] = const_array![[Turn::U; 18]; 16; |i| {
            const_array![Turn::U; 18; |turn| Turn::ALL[turn].transform(SYMMETRIES[i].inverse())]
        }];
        TURNS[self.index()][image.index()]
    }

    pub const fn inverse(self) -> Self {
        Self(const_find!(|i| SYMMETRIES[i].index() == self.symmetry().inverse().index()) as u8)
    }
}
