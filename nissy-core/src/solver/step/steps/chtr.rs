//! Half-turn reduction of the corners, whatever the edges do.

use super::co::CO;
use super::htr::{HALF_TURNS, has_htr_corners};
use super::prelude::*;
use crate::coord::{CornerOrder, Twists};

pub(crate) struct CornersHtr;

impl Definition for CornersHtr {
    const DESCRIPTION: Description = Description {
        family: "chtr",
        name: "chtr",
        summary: "Half-turn reduction of the corners",
        needs: None,
        goal: &HTR_CORNERS,
        moves: MoveSet::TURNS,
        niss: true,
    };

    type Table = CornersHtrTable;
    type Node = (CornerOrder, Twists);

    #[inline(always)]
    fn distance(table: &View<'_, Self>, (order, twists): Self::Node) -> u8 {
        table.distance(order, twists)
    }
}

static HTR_CORNERS: Goal = Goal {
    name: "corners in HTR",
    on: On::Neither,
    test: has_htr_corners,
    implies: &[
        (&CO, Axes::with_a(Axis::UD)),
        (&CO, Axes::with_a(Axis::RL)),
        (&CO, Axes::with_a(Axis::FB)),
    ],
};

pub(crate) struct CornersHtrTable;

impl Table for CornersHtrTable {
    const NAME: &str = "step-chtr";
    type Parts = Self;
}

impl Part for CornersHtrTable {
    type Rows = ClassesOf<CornerOrder, 16, 2768>;
    type Column = Twists;
    const MOVES: MoveSet = MoveSet::TURNS;
    const GOAL_MOVES: MoveSet = HALF_TURNS;
}
