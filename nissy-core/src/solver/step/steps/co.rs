//! Corner orientation: every corner has its U or D colour on U or D.

use super::prelude::*;
use crate::coord::Twists;

pub(crate) struct Co;

impl Definition for Co {
    const DESCRIPTION: Description = Description {
        family: "co",
        name: "coA",
        summary: "Orient the corners",
        needs: None,
        goal: &CO,
        moves: MoveSet::TURNS,
        niss: true,
    };

    type Table = CoTable;
    type Node = Twists;

    #[inline(always)]
    fn distance(table: &View<'_, Self>, twists: Self::Node) -> u8 {
        table.distance((), twists)
    }
}

pub(crate) static CO: Goal =
    Goal { name: "CO", on: On::A, test: |pieces| twisted_corners(pieces) == 0, implies: &[] };

pub(crate) fn twisted_corners(pieces: &Pieces) -> u8 {
    pieces.corners.iter().map(|&corner| u8::from(corner >= 8)).sum()
}

pub(crate) struct CoTable;

impl Table for CoTable {
    const NAME: &str = "step-co";
    type Parts = Self;
}

impl Part for CoTable {
    type Rows = OneRow;
    type Column = Twists;
    const MOVES: MoveSet = MoveSet::TURNS;
    const GOAL_MOVES: MoveSet = MoveSet::NONE;
}
