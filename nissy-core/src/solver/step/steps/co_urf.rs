//! Corner orientation, whatever the centres are: the corners show their U and D colours on one axis,
//! which may be any.

use super::cornersx::{ROTATIONS, URF};
use super::prelude::*;
use crate::coord::Twists;

pub(crate) struct CoUrf;

impl Definition for CoUrf {
    const DESCRIPTION: Description = Description {
        family: "co-urf",
        name: "coA-urf",
        summary: "Orient the corners as a 2x2x2",
        needs: None,
        goal: &LOOSE_CO,
        moves: URF,
        niss: false,
    };

    /// U is at the goal, and so is `R L'`, but not `R L' U`.
    const HAS_GROUP_GOAL: bool = false;

    type Table = CoUrfTable;
    type Node = Twists;

    #[inline(always)]
    fn distance(table: &View<'_, Self>, twists: Self::Node) -> u8 {
        table.distance((), twists)
    }
}

static LOOSE_CO: Goal = Goal {
    name: "CO as a 2x2x2",
    on: On::A,
    test: |pieces| {
        let twists = |pieces: &Pieces| pieces.corners.map(|corner| corner / 8);
        ROTATIONS.iter().any(|goal| twists(goal) == twists(pieces))
    },
    implies: &[],
};

pub(crate) struct CoUrfTable;

impl Table for CoUrfTable {
    const NAME: &str = "step-co-urf";
    type Parts = Self;
}

impl Part for CoUrfTable {
    type Rows = OneRow;
    type Column = Twists;
    const MOVES: MoveSet = URF;
    const GOAL_MOVES: MoveSet = MoveSet::ROTATING_CORNERS;
}
