//! Half-turn reduction of the corners, whatever the centres are: that of a 2x2x2.

use super::chtr::CornersHtrTable;
use super::cornersx::{URF, recoloured_by_fixed_corner};
use super::htr::has_htr_corners;
use super::prelude::*;
use crate::coord::{CornerOrder, Twists};

pub(crate) struct CornersHtrUrf;

impl Definition for CornersHtrUrf {
    const DESCRIPTION: Description = Description {
        family: "chtr-urf",
        name: "chtr-urf",
        summary: "Half-turn reduction of the corners as a 2x2x2",
        needs: None,
        goal: &LOOSE_HTR_CORNERS,
        moves: URF,
        // A premove would change the corner that decides the colours.
        niss: false,
    };

    type Table = CornersHtrTable;
    type Node = (CornerOrder, Twists);

    #[inline(always)]
    fn distance(table: &View<'_, Self>, (order, twists): Self::Node) -> u8 {
        table.distance(order, twists)
    }

    fn recolourings(pieces: &Pieces) -> impl Iterator<Item = Pieces> {
        recoloured_by_fixed_corner(pieces)
    }
}

static LOOSE_HTR_CORNERS: Goal = Goal {
    name: "corners in HTR as a 2x2x2",
    on: On::Neither,
    test: |pieces| recoloured_by_fixed_corner(pieces).any(|pieces| has_htr_corners(&pieces)),
    implies: &[],
};
