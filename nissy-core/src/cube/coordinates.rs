//! Cubes by number, and so at random.

use core::fmt;

use super::{Cube, Pieces};

/// The four numbers that fix a cube's pieces. All are 0 on a solved cube.
///
/// Slots are in the order of [`Corner::ALL`](crate::Corner::ALL) and
/// [`Edge::ALL`](crate::Edge::ALL). The last slot's twist and flip follow from the others.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub struct Coordinates {
    /// The lexicographic rank of the corners' order, below 8!.
    pub corner_permutation: u32,
    /// The first seven twists in base 3, the first slot's lowest, below 2187.
    pub corner_orientation: u32,
    /// The lexicographic rank of the edges' order, below 12!.
    pub edge_permutation: u32,
    /// The first eleven flips in base 2, the first slot's lowest, below 2048.
    pub edge_orientation: u32,
}

const LIMITS: Coordinates = Coordinates {
    corner_permutation: 40_320,
    corner_orientation: 2187,
    edge_permutation: 479_001_600,
    edge_orientation: 2048,
};

/// One of the [`Coordinates`] is too large.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct CoordinateOutOfRange {
    name: &'static str,
    value: u32,
    limit: u32,
}

impl fmt::Display for CoordinateOutOfRange {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the {} is {}, but must be below {}", self.name, self.value, self.limit)
    }
}

impl core::error::Error for CoordinateOutOfRange {}

/// The lexicographic rank of an order of the numbers below its length: 3 for `[1, 2, 0]`.
pub(crate) fn rank(order: &[u8]) -> u32 {
    order.iter().enumerate().fold(0, |rank, (slot, piece)| {
        let smaller = order[slot..].iter().filter(|&later| later < piece).count();
        rank * (order.len() - slot) as u32 + smaller as u32
    })
}

/// The reverse of [`rank`], modulo the number of orders.
pub(crate) fn permutation<const N: usize>(mut rank: u32) -> [u8; N] {
    let mut order = [0; N];
    for slot in (0..N).rev() {
        let choices = (N - slot) as u32;
        let piece = (rank % choices) as u8;
        rank /= choices;
        order[slot] = piece;
        order[slot + 1..].iter_mut().for_each(|later| *later += u8::from(*later >= piece));
    }
    order
}

/// Twists or flips each piece by a digit of `digits` in `base`, from the lowest, and the last piece so
/// that they add up. A piece gains `unit` for each twist or flip.
fn orient<const N: usize>(mut pieces: [u8; N], mut digits: u32, base: u32, unit: u8) -> [u8; N] {
    let mut total = 0;
    for (slot, piece) in pieces.iter_mut().enumerate() {
        let digit = if slot + 1 < N { digits } else { total * (base - 1) } % base;
        digits /= base;
        total += digit;
        *piece += unit * digit as u8;
    }
    pieces
}

impl Coordinates {
    fn pieces(self) -> Pieces {
        Pieces {
            corners: orient(permutation(self.corner_permutation), self.corner_orientation, 3, 8),
            edges: orient(permutation(self.edge_permutation), self.edge_orientation, 2, 16),
        }
    }
}

/// A uniform number below `limit`, if the generator is sound. A stuck one still gets an answer:
/// 64 bits make the bias too small to see without rejecting any.
pub(crate) fn below(limit: u32, bits: u64) -> u32 {
    ((u128::from(bits) * u128::from(limit)) >> 64) as u32
}

impl Cube {
    /// The cube with these coordinates. It cannot be solved if just one permutation is odd.
    ///
    /// # Errors
    /// If a coordinate is too large.
    pub fn from_coordinates(coordinates: Coordinates) -> Result<Self, CoordinateOutOfRange> {
        let ranges = [
            ("corner permutation", coordinates.corner_permutation, LIMITS.corner_permutation),
            ("corner orientation", coordinates.corner_orientation, LIMITS.corner_orientation),
            ("edge permutation", coordinates.edge_permutation, LIMITS.edge_permutation),
            ("edge orientation", coordinates.edge_orientation, LIMITS.edge_orientation),
        ];
        match ranges.into_iter().find(|(_, value, limit)| value >= limit) {
            Some((name, value, limit)) => Err(CoordinateOutOfRange { name, value, limit }),
            None => Ok(Self::upright(coordinates.pieces())),
        }
    }

    /// One of the 43 quintillion solvable cubes, each as likely, with U on top and F in front.
    /// `random_bits` is any generator, in software or hardware.
    ///
    /// ```
    /// use nissy_core::Cube;
    /// use rand_pcg::rand_core::{RngCore, SeedableRng};
    ///
    /// let mut rng = rand_pcg::Pcg64::seed_from_u64(1);
    /// assert!(Cube::random(|| rng.next_u64()).check().is_ok());
    /// ```
    pub fn random(mut random_bits: impl FnMut() -> u64) -> Self {
        let coordinates = Coordinates {
            corner_permutation: below(LIMITS.corner_permutation, random_bits()),
            corner_orientation: below(LIMITS.corner_orientation, random_bits()),
            edge_permutation: below(LIMITS.edge_permutation, random_bits()),
            edge_orientation: below(LIMITS.edge_orientation, random_bits()),
        };
        let mut pieces = coordinates.pieces();
        if pieces.has_parity() {
            pieces.edges.swap(10, 11);
        }
        Self::upright(pieces)
    }
}
