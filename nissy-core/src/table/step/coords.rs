//! The coordinates that only steps use.

use crate::coord::{Coordinate, SliceOrder, Symmetric, UdSymmetry};
use crate::cube::Pieces;
use crate::{Axis, Orientation, Symmetry, Turn};

/// A bit for each U or D slot that holds an S-slice edge. It has meaning only in DR.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct SliceSplit(u8);

/// `bits` with the slots moved as in `action`.
const fn move_bits(bits: usize, action: &Pieces) -> u8 {
    let (mut moved, mut slot) = (0, 0);
    while slot < 8 {
        moved |= (bits >> (action.edges[slot] & 15) & 1) << slot;
        slot += 1;
    }
    moved as u8
}

static SPLIT_TURNED: [[u8; 18]; 256] = const_array![[0; 18]; 256; |bits| {
    const_array![0; 18; |turn| move_bits(bits, Pieces::of_turn(Turn::ALL[turn]))]
}];

static SPLIT_TRANSFORMED: [[u8; 256]; 16] = const_array![[0; 256]; 16; |i| {
    let sources = Pieces::of_symmetry(UdSymmetry::ALL[i].symmetry().inverse());
    let exchanged = if UdSymmetry::ALL[i].swaps_axes() { u8::MAX } else { 0 };
    const_array![0; 256; |bits| move_bits(bits, &sources) ^ exchanged]
}];

impl Coordinate for SliceSplit {
    const COUNT: usize = 256;

    fn of(pieces: &Pieces) -> Self {
        Self((0..8).fold(0, |bits, slot| bits | (pieces.edges[slot] >> 2 & 1) << slot))
    }

    #[inline]
    fn index(self) -> usize {
        self.0.into()
    }

    #[inline]
    fn from_index(index: usize) -> Self {
        Self(index as u8)
    }

    #[inline]
    fn turn(self, turn: Turn) -> Self {
        Self(SPLIT_TURNED[self.index()][turn.index()])
    }
}

impl Symmetric for SliceSplit {
    #[inline]
    fn transform(self, symmetry: UdSymmetry) -> Self {
        Self(SPLIT_TRANSFORMED[symmetry.index()][self.index()])
    }
}

/// Where in its tetrad each of the [`TRACKED`] corners is, at two bits each. It has meaning only in
/// HTR, where that fixes the other four.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Tetrads(u8);

const TRACKED: [u8; 4] = [0, 1, 2, 4];

static TETRADS_TURNED: [[u8; 256]; 18] = const_array![[0; 256]; 18; |turn| {
    let destinations = Pieces::of_turn(Turn::ALL[turn].inverse()).corners;
    const_array![0; 256; |places| {
        let (mut moved, mut i) = (0, 0);
        while i < TRACKED.len() {
            let slot = (TRACKED[i] & 4) as usize | places >> (2 * i) & 3;
            moved |= (destinations[slot] & 3) << (2 * i);
            i += 1;
        }
        moved
    }]
}];

impl Coordinate for Tetrads {
    const COUNT: usize = 256;

    fn of(pieces: &Pieces) -> Self {
        let slots = pieces.inverse().corners;
        Self(TRACKED.iter().rfold(0, |bits, &piece| bits << 2 | slots[usize::from(piece)] & 3))
    }

    #[inline]
    fn index(self) -> usize {
        self.0.into()
    }

    #[inline]
    fn from_index(index: usize) -> Self {
        Self(index as u8)
    }

    #[inline]
    fn turn(self, turn: Turn) -> Self {
        Self(TETRADS_TURNED[turn.index()][self.index()])
    }
}

/// The order within each of the three slices. It has meaning only in HTR.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct SliceOrders([SliceOrder; 3]);

/// For each axis, a rotation that takes it to U/D.
const TO_UD: [Symmetry; 3] = const_array![Symmetry::IDENTITY; 3; |axis| {
    let (top, front) = (Axis::ALL[axis].faces()[0], Axis::ALL[(axis + 1) % 3].faces()[0]);
    Symmetry::rotation(Orientation::new(top, front).unwrap()).inverse()
}];

static TURNS_ON_UD: [[Turn; 3]; 18] = const_array![[Turn::U; 3]; 18; |turn| {
    const_array![Turn::U; 3; |axis| Turn::ALL[turn].transform(TO_UD[axis])]
}];

impl Coordinate for SliceOrders {
    const COUNT: usize = SliceOrder::COUNT.pow(3);

    fn of(pieces: &Pieces) -> Self {
        Self(TO_UD.map(|rotation| SliceOrder::of(&pieces.transform(rotation))))
    }

    #[inline]
    fn index(self) -> usize {
        self.0.iter().fold(0, |index, order| index * SliceOrder::COUNT + order.index())
    }

    #[inline]
    fn from_index(index: usize) -> Self {
        Self([24 * 24, 24, 1].map(|weight| SliceOrder::from_index(index / weight % 24)))
    }

    #[inline]
    fn turn(self, turn: Turn) -> Self {
        Self([0, 1, 2].map(|axis| self.0[axis].turn(TURNS_ON_UD[turn.index()][axis])))
    }
}
