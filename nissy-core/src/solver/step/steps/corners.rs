//! The corners solved, whatever the edges do.

use super::prelude::*;
use crate::coord::{CornerOrder, Twists};

pub(crate) struct Corners;

impl Definition for Corners {
    const DESCRIPTION: Description = Description {
        family: "corners",
        name: "corners",
        summary: "Solve the corners",
        needs: None,
        goal: &CORNERS,
        moves: MoveSet::TURNS,
        niss: false,
    };

    type Table = CornersTable;
    type Node = (CornerOrder, Twists);

    #[inline(always)]
    fn distance(table: &View<'_, Self>, (order, twists): Self::Node) -> u8 {
        table.distance(order, twists)
    }
}

pub(super) static CORNERS: Goal = Goal {
    name: "solved corners",
    on: On::Neither,
    test: |pieces| pieces.corners == Pieces::SOLVED.corners,
    implies: &[],
};

pub(crate) struct CornersTable;

impl Table for CornersTable {
    const NAME: &str = "step-corners";
    type Parts = Self;
}

impl Part for CornersTable {
    type Rows = ClassesOf<CornerOrder, 16, 2768>;
    type Column = Twists;
    const MOVES: MoveSet = MoveSet::TURNS;
    const GOAL_MOVES: MoveSet = MoveSet::NONE;
}
