//! The corners solved relative to each other, whatever the centres are: a 2x2x2.

use super::corners::CornersTable;
use super::prelude::*;
use crate::Turn::{F, F2, F3, R, R2, R3, U, U2, U3};
use crate::coord::{CornerOrder, Twists};
use crate::{Corner, Symmetry};

pub(crate) struct CornersX;

impl Definition for CornersX {
    const DESCRIPTION: Description = Description {
        family: "cornersx",
        name: "cornersx",
        summary: "Solve the corners as a 2x2x2",
        needs: None,
        goal: &LOOSE_CORNERS,
        moves: URF,
        niss: false,
    };

    type Table = CornersTable;
    type Node = (CornerOrder, Twists);

    #[inline(always)]
    fn distance(table: &View<'_, Self>, (order, twists): Self::Node) -> u8 {
        table.distance(order, twists)
    }

    fn recolourings(pieces: &Pieces) -> impl Iterator<Item = Pieces> {
        recoloured_by_fixed_corner(pieces)
    }
}

pub(super) const URF: MoveSet = MoveSet::of_turns(&[U, U2, U3, R, R2, R3, F, F2, F3]);

/// `pieces` in the colours that solve DBL. U, R and F never move that corner, so it decides which
/// way the others must face.
pub(super) fn recoloured_by_fixed_corner(pieces: &Pieces) -> impl Iterator<Item = Pieces> {
    const FIXED: usize = Corner::DBL.index();
    let in_reach = ROTATIONS.iter().filter(|goal| goal.corners[FIXED] == pieces.corners[FIXED]);
    in_reach.map(|goal| goal.inverse().compose(pieces))
}

static LOOSE_CORNERS: Goal = Goal {
    name: "corners solved as a 2x2x2",
    on: On::Neither,
    test: |pieces| ROTATIONS.iter().any(|goal| goal.corners == pieces.corners),
    implies: &[],
};

/// The whole cube turned every way, with its centres left behind.
pub(super) static ROTATIONS: [Pieces; 24] =
    const_array![Pieces::SOLVED; 24; |i| Pieces::of_symmetry(Symmetry::ALL[i])];
