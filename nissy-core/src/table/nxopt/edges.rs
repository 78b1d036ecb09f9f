//! The edges' coordinate: the places of the E slice's edges, some flips, and perhaps an order.
//!
//! Once the places are known, one shuffle **gathers** the slice's edges in the last four slots and
//! the others in the first eight, each in the order of their slots. The rest is read from there.

use super::ranking::{FOUR_OF_TWELVE, ORDERS, bit_of_each, weighted_sum};
use crate::arch::{Packed, Simd};
use crate::cube::Pieces;

pub(super) const PLACES: usize = 495;

/// Bits of an edge's byte.
const IN_SLICE: u32 = 3;
const FLIPPED: u32 = 4;

/// For each of the places, the shuffle that gathers.
static GATHER: [Packed; PLACES] = const_array![Packed::SOLVED; PLACES; |places| {
    let (mut gather, mut next, mut slot) = (Packed::SOLVED, [0, 8], 0);
    while slot < 12 {
        let in_slice = (FOUR_OF_TWELVE.members[places] >> slot & 1) as usize;
        gather.edges[next[in_slice]] = slot;
        next[in_slice] += 1;
        slot += 1;
    }
    gather
}];

/// Whose flips a table knows. The numbers are the A of `nxoptAB`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Orientation {
    Slice = 1,
    Others = 2,
    All = 3,
}

/// What else it knows of where the edges are. The numbers are the B of `nxoptAB`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Permutation {
    Nothing = 1,
    /// The order of the slice's edges.
    SliceOrder = 2,
}

/// One of the coordinates that the edges can have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Edges(pub Orientation, pub Permutation);

/// A value of [`Edges`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Key {
    pub places: usize,
    pub order: usize,
    pub flips: usize,
}

/// The first eight edges, and the last four.
#[inline(always)]
fn words(cube: &Packed) -> (u64, u32) {
    let [low, high] = bytemuck::cast::<_, [[u8; 8]; 2]>(cube.edges).map(u64::from_le_bytes);
    (low, high as u32)
}

/// Bit number `bit` of each of the twelve edges.
#[inline(always)]
fn bit_of_edges((low, high): (u64, u32), bit: u32) -> usize {
    bit_of_each(low, bit) | weighted_sum(high >> bit & 0x0101_0101, [1, 2, 4, 8]) << 8
}

/// Which four slots hold the slice's edges.
#[inline(always)]
pub(super) fn places_of(cube: &Packed) -> u16 {
    FOUR_OF_TWELVE.ranks[bit_of_edges(words(cube), IN_SLICE) % 4096]
}

impl Edges {
    /// The first gathered edge whose flip counts, and how many do. Eleven flips tell the twelfth.
    #[inline(always)]
    const fn flipped_edges(self) -> (u32, u32) {
        match self.0 {
            Orientation::Slice => (8, 4),
            Orientation::Others => (0, 8),
            Orientation::All => (0, 11),
        }
    }

    #[inline(always)]
    pub const fn flips(self) -> usize {
        1 << self.flipped_edges().1
    }

    #[inline(always)]
    pub const fn orders(self) -> usize {
        match self.1 {
            Permutation::Nothing => 1,
            Permutation::SliceOrder => 24,
        }
    }

    /// The number of keys.
    pub const fn count(self) -> usize {
        PLACES * self.orders() * self.flips()
    }

    /// A different number below [`count`](Self::count) for each key.
    #[inline(always)]
    pub fn index(self, key: Key) -> usize {
        (key.places * self.orders() + key.order) * self.flips() + key.flips
    }

    /// The inverse of [`index`](Self::index).
    #[inline(always)]
    pub fn key_at(self, index: usize) -> Key {
        let (rest, orders) = ((index / self.flips()) as u32, self.orders() as u32);
        let (places, order) = ((rest / orders) as usize, (rest % orders) as usize);
        Key { places, order, flips: index % self.flips() }
    }

    #[inline(always)]
    pub fn key(self, simd: impl Simd, cube: &Packed) -> Key {
        self.key_with(simd, cube, places_of(cube))
    }

    /// The key of a cube whose places are known.
    #[inline(always)]
    pub fn key_with(self, simd: impl Simd, cube: &Packed, places: u16) -> Key {
        let places = usize::from(places);
        let gathered @ (_, slice) = words(&simd.compose(cube, &GATHER[places]));
        let order = match self.1 {
            Permutation::Nothing => 0,
            Permutation::SliceOrder => {
                ORDERS.ranks[weighted_sum(slice & 0x0303_0303, [1, 4, 16, 64])]
            }
        };
        let flips = bit_of_edges(gathered, FLIPPED) >> self.flipped_edges().0 & (self.flips() - 1);
        Key { places, order: order.into(), flips }
    }

    /// Pieces that have `key`. They are no cube: edges that the key does not tell apart are alike.
    pub fn example(self, key: Key) -> Pieces {
        let slice_order = ORDERS.members[key.order];
        let mut flips = key.flips << self.flipped_edges().0;
        if self.0 == Orientation::All {
            flips |= (flips.count_ones() as usize & 1) << 11;
        }
        let mut pieces = Pieces::SOLVED;
        for (gathered, &slot) in GATHER[key.places].edges[..12].iter().enumerate() {
            let piece = match gathered.checked_sub(8) {
                Some(nth) => 1 << IN_SLICE | slice_order >> (2 * nth) & 3,
                None => 0,
            };
            pieces.edges[usize::from(slot)] =
                piece as u8 | ((flips >> gathered & 1) as u8) << FLIPPED;
        }
        pieces
    }
}
