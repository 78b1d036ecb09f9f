//! Why a set of pieces is not a cube, or is one that no moves can solve.

use core::fmt;

use super::{Corner, Edge, Flip, Pieces, Twist};

/// A piece that was given for two slots.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum RepeatedPiece {
    /// A corner appears twice.
    Corner(Corner),
    /// An edge appears twice.
    Edge(Edge),
}

impl fmt::Display for RepeatedPiece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Corner(corner) => write!(f, "the {corner} corner appears twice"),
            Self::Edge(edge) => write!(f, "the {edge} edge appears twice"),
        }
    }
}

impl core::error::Error for RepeatedPiece {}

/// Every reason why a cube with the right pieces cannot be solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Unsolvable {
    twist: Twist,
    flip: Flip,
    parity: bool,
}

impl Unsolvable {
    /// The sum of the corners' twists.
    pub const fn twist(self) -> Twist {
        self.twist
    }

    /// The sum of the edges' flips.
    pub const fn flip(self) -> Flip {
        self.flip
    }

    /// Whether two pieces are swapped.
    pub const fn has_parity(self) -> bool {
        self.parity
    }
}

impl fmt::Display for Unsolvable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let faults = [
            (self.twist == Twist::Clockwise, "a corner is twisted clockwise"),
            (self.twist == Twist::Anticlockwise, "a corner is twisted anticlockwise"),
            (self.flip == Flip::Flipped, "an edge is flipped"),
            (self.parity, "two pieces are swapped (parity)"),
        ];
        let mut lead = "the cube cannot be solved: ";
        for (_, fault) in faults.iter().filter(|(present, _)| *present) {
            write!(f, "{lead}{fault}")?;
            lead = "; ";
        }
        Ok(())
    }
}

impl core::error::Error for Unsolvable {}

/// Whether sorting the distinct `values` takes an odd number of swaps.
pub(crate) fn is_odd(values: &[u8]) -> bool {
    let inversions = |(i, value): (usize, &u8)| values[..i].iter().filter(|&v| v > value).count();
    values.iter().enumerate().map(inversions).sum::<usize>() % 2 == 1
}

impl Pieces {
    /// Whether the corners and the edges disagree in parity.
    pub(crate) fn has_parity(&self) -> bool {
        is_odd(&self.corners.map(|c| c & 7)) != is_odd(&self.edges.map(|e| e & 15))
    }

    pub(crate) fn check(&self) -> Result<(), Unsolvable> {
        let twists: usize = self.corners.iter().map(|&corner| usize::from(corner >> 3)).sum();
        let flips: usize = self.edges.iter().map(|&edge| usize::from(edge >> 4)).sum();
        match (Twist::ALL[twists % 3], Flip::ALL[flips % 2], self.has_parity()) {
            (Twist::None, Flip::None, false) => Ok(()),
            (twist, flip, parity) => Err(Unsolvable { twist, flip, parity }),
        }
    }
}
