//! The states that steps start from and lead to.

use core::ops::Range;

use crate::cube::Pieces;
use crate::{Amount, Axis, Corner, Face, Orientation, Symmetry, Turn};

/// The axes that a step is done on: `A` and `B` in its name.
///
/// Steps are described for `A` = U/D and `B` = F/B, and any other cube is rotated to match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Frame {
    pub a: Axis,
    pub b: Axis,
}

impl Frame {
    pub const ALL: [Self; 6] = {
        use Axis::{FB, RL, UD};
        let pairs = [(UD, RL), (UD, FB), (RL, UD), (RL, FB), (FB, UD), (FB, RL)];
        const_array![Self { a: UD, b: FB }; 6; |i| Self { a: pairs[i].0, b: pairs[i].1 }]
    };

    pub const STANDARD: Self = Self { a: Axis::UD, b: Axis::FB };

    pub const fn with_a(a: Axis) -> Self {
        Self { a, b: Axis::ALL[(a.index() + 2) % 3] }
    }

    pub const fn with_b(b: Axis) -> Self {
        Self { a: Axis::ALL[(b.index() + 1) % 3], b }
    }

    /// The rotation that takes `A` to U/D and `B` to F/B.
    pub const fn to_standard(self) -> Symmetry {
        let held = Orientation::new(self.a.faces()[0], self.b.faces()[0]);
        Symmetry::rotation(held.expect("the axes differ")).inverse()
    }
}

/// The whole cube turned every way, with its centres left behind.
static ROTATIONS: [Pieces; 24] =
    const_array![Pieces::SOLVED; 24; |i| Pieces::of_symmetry(Symmetry::ALL[i])];

/// The U and D layers turned together.
static SLICE_OFFSETS: [Pieces; 4] = const_array![Pieces::SOLVED; 4; |quarters| {
    match Amount::from_quarters(quarters as u8) {
        Some(by) => Pieces::of_turn(Turn::new(Face::U, by)).turn(Turn::new(Face::D, by.inverse())),
        None => Pieces::SOLVED,
    }
}];

/// A subgroup of the cube.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stage {
    Scrambled,
    /// Edges oriented on `B`.
    Eo,
    /// Corners oriented on `A`.
    Co,
    /// Domino reduction on `A`.
    Dr,
    Htr,
    /// Solved, apart from the edges and centres of `A`'s middle slice.
    AllButSlice,
    Corners,
    /// Corners solved relative to each other.
    LooseCorners,
    Solved,
}

impl Stage {
    /// Whether `pieces`, in the standard frame, are at this stage.
    pub fn holds(self, pieces: &Pieces) -> bool {
        let Pieces { corners, edges } = pieces;
        match self {
            Self::Scrambled => true,
            Self::Eo => flipped_edges(pieces) == 0,
            Self::Co => twisted_corners(pieces) == 0,
            Self::Dr => Self::Co.holds(pieces) && sorted_into(edges, &[0..8, 8..12]),
            Self::Htr => {
                // Half turns permute the three ways to pair off a tetrad alike in both tetrads.
                let paired_alike =
                    |i: usize| corners[0] ^ corners[i] == corners[4] ^ corners[4 + i];
                sorted_into(edges, &[0..4, 4..8, 8..12])
                    && sorted_into(corners, &[0..4, 4..8])
                    && (1..3).all(paired_alike)
            }
            Self::AllButSlice => {
                let is_like =
                    |goal: &Pieces| goal.corners == *corners && goal.edges[..8] == edges[..8];
                SLICE_OFFSETS.iter().any(is_like) && Self::Eo.holds(pieces)
            }
            Self::Corners => *corners == Pieces::SOLVED.corners,
            Self::LooseCorners => ROTATIONS.iter().any(|goal| goal.corners == *corners),
            Self::Solved => *pieces == Pieces::SOLVED,
        }
    }

    /// Recolourings of `pieces`, such that reaching this stage means solving the step's coordinate
    /// on one of them. A goal that ignores centres thus needs no table of its own.
    pub fn recolourings(self, pieces: &Pieces) -> impl Iterator<Item = Pieces> {
        const FIXED: usize = Corner::DBL.index();
        let goals: &[Pieces] = match self {
            Self::AllButSlice => &SLICE_OFFSETS,
            Self::LooseCorners => &ROTATIONS,
            _ => &[],
        };
        // U, R and F never move that corner.
        let is_in_reach = move |goal: &&Pieces| {
            self != Self::LooseCorners || goal.corners[FIXED] == pieces.corners[FIXED]
        };
        let recoloured =
            goals.iter().filter(is_in_reach).map(|goal| goal.inverse().compose(pieces));
        recoloured.chain(goals.is_empty().then_some(*pieces))
    }

    /// Whether every cube at this stage in `frame` is at the stage `other` in `other_frame`.
    pub fn implies(self, frame: Frame, other: Self, other_frame: Frame) -> bool {
        match (self, other) {
            (_, Self::Scrambled) | (Self::Solved, _) => true,
            (Self::Htr, Self::Eo | Self::Dr | Self::Htr) => true,
            (Self::Dr | Self::AllButSlice, Self::Dr) => frame.a == other_frame.a,
            (Self::Dr | Self::AllButSlice, Self::Eo) => frame.a != other_frame.b,
            (Self::Eo, Self::Eo) => frame.b == other_frame.b,
            _ => false,
        }
    }
}

/// Whether each group of slots holds its own pieces, all oriented.
fn sorted_into(slots: &[u8], groups: &[Range<u8>]) -> bool {
    groups.iter().all(|group| group.clone().all(|slot| group.contains(&slots[usize::from(slot)])))
}

pub(super) fn flipped_edges(pieces: &Pieces) -> u8 {
    pieces.edges.iter().map(|edge| edge >> 4).sum()
}

pub(super) fn twisted_corners(pieces: &Pieces) -> u8 {
    pieces.corners.iter().map(|&corner| u8::from(corner >= 8)).sum()
}
