//! The corners solved with the moves that keep DR. The edges need not be in DR.

use super::co::CO;
use super::corners::CORNERS;
use super::dr::KEEPING_DR;
use super::prelude::*;
use crate::coord::CornerOrder;

pub(crate) struct CornersFromDr;

impl Definition for CornersFromDr {
    const DESCRIPTION: Description = Description {
        family: "corners-dr",
        name: "corners-drA",
        summary: "Solve the corners with moves that keep DR",
        needs: Some(&CO),
        goal: &CORNERS,
        moves: KEEPING_DR,
        niss: false,
    };

    type Table = CornersFromDrTable;
    type Node = CornerOrder;

    #[inline(always)]
    fn distance(table: &View<'_, Self>, order: Self::Node) -> u8 {
        table.distance((), order)
    }
}

pub(crate) struct CornersFromDrTable;

impl Table for CornersFromDrTable {
    const NAME: &str = "step-corners-dr";
    type Parts = Self;
}

impl Part for CornersFromDrTable {
    type Rows = OneRow;
    type Column = CornerOrder;
    const MOVES: MoveSet = KEEPING_DR;
    const GOAL_MOVES: MoveSet = MoveSet::NONE;
}
