//! Why a set of pieces is not a cube, or is one that no moves can solve.

use core::fmt;
use core::ops::RangeInclusive;

use super::{Corner, Edge, Flip, Pieces, Twist};
use crate::Metric;

/// A piece that was given for two slots.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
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
///
/// Only the totals are wrong, so any piece would mend each. The message names the one that brings
/// the cube nearest to solved, which on a nearly solved cube is the culprit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Unsolvable {
    twist: Twist,
    flip: Flip,
    parity: bool,
    corner: Corner,
    edge: Edge,
    swap: Swap,
}

/// Two slots whose pieces could be exchanged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Swap {
    Corners([Corner; 2]),
    Edges([Edge; 2]),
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

    /// Whether the message names the corner in `slot`.
    pub(crate) fn blames_corner(self, slot: Corner) -> bool {
        self.twist != Twist::None && self.corner == slot
            || self.parity && matches!(self.swap, Swap::Corners(pair) if pair.contains(&slot))
    }

    /// The same for an edge.
    pub(crate) fn blames_edge(self, slot: Edge) -> bool {
        self.flip != Flip::None && self.edge == slot
            || self.parity && matches!(self.swap, Swap::Edges(pair) if pair.contains(&slot))
    }

    /// The faults that the corners or the edges have on their own.
    pub(crate) fn without_parity(self) -> Option<Self> {
        (self.twist != Twist::None || self.flip != Flip::None)
            .then_some(Self { parity: false, ..self })
    }

    pub(crate) fn write_faults(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut lead = "";
        if self.twist != Twist::None {
            let [way, back] = match self.twist {
                Twist::Clockwise => ["clockwise", "anticlockwise"],
                _ => ["anticlockwise", "clockwise"],
            };
            let corner = self.corner;
            write!(f, "a corner is twisted {way} (twist {corner}, or any other, {back})")?;
            lead = "; ";
        }
        if self.flip != Flip::None {
            write!(f, "{lead}an edge is flipped (flip {}, or any other)", self.edge)?;
            lead = "; ";
        }
        if self.parity {
            write!(f, "{lead}the parity is odd, so two pieces are swapped (swap ")?;
            match self.swap {
                Swap::Corners([first, second]) => write!(f, "{first} and {second}"),
                Swap::Edges([first, second]) => write!(f, "{first} and {second}"),
            }?;
            f.write_str(", or any two edges or corners)")?;
        }
        Ok(())
    }
}

impl fmt::Display for Unsolvable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the cube cannot be solved: ")?;
        self.write_faults(f)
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

    /// Those of `lengths` that a solution can have in face turns. Every quarter turn changes the
    /// parity of the corners, so in their metric only every other length can.
    pub(crate) fn solution_lengths(
        &self,
        metric: Metric,
        lengths: RangeInclusive<u8>,
    ) -> impl Iterator<Item = u8> + use<> {
        let parity = u8::from(is_odd(&self.corners.map(|c| c & 7)));
        lengths.filter(move |length| metric != Metric::QuarterTurn || length % 2 == parity)
    }

    pub(crate) fn check(&self) -> Result<(), Unsolvable> {
        let twists: usize = self.corners.iter().map(|&corner| usize::from(corner >> 3)).sum();
        let flips: usize = self.edges.iter().map(|&edge| usize::from(edge >> 4)).sum();
        match (Twist::ALL[twists % 3], Flip::ALL[flips % 2], self.has_parity()) {
            (Twist::None, Flip::None, false) => Ok(()),
            (twist, flip, parity) => Err(Unsolvable {
                twist,
                flip,
                parity,
                corner: Corner::ALL[most_misoriented(&self.corners, 8, twist as u8)],
                edge: Edge::ALL[most_misoriented(&self.edges, 16, flip as u8)],
                swap: self.best_swap(),
            }),
        }
    }

    fn best_swap(&self) -> Swap {
        let (corners_homed, corners) = best_swap(&self.corners, 8);
        let (edges_homed, edges) = best_swap(&self.edges, 16);
        if corners_homed > edges_homed {
            Swap::Corners(corners.map(|slot| Corner::ALL[slot]))
        } else {
            Swap::Edges(edges.map(|slot| Edge::ALL[slot]))
        }
    }
}

/// The slot whose piece has `excess` steps of `unit`, at home if there is such a one.
fn most_misoriented(pieces: &[u8], unit: u8, excess: u8) -> usize {
    let at_home = |&slot: &usize| pieces[slot] == slot as u8 + unit * excess;
    let anywhere = || pieces.iter().position(|piece| piece & !(unit - 1) == unit * excess);
    (0..pieces.len()).find(at_home).or_else(anywhere).unwrap_or(0)
}

/// The exchange that brings most pieces home, and how many.
fn best_swap(pieces: &[u8], unit: u8) -> (u8, [usize; 2]) {
    let home = |slot: usize| usize::from(pieces[slot] & (unit - 1));
    let mut best = (0, [0, 1]);
    for slot in (0..pieces.len()).filter(|&slot| home(slot) != slot) {
        let homed = 1 + u8::from(home(home(slot)) == slot);
        if homed > best.0 {
            best = (homed, [slot, home(slot)]);
        }
    }
    best
}
