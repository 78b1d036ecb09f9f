//! Domino reduction from EO, keeping it.

use super::dr::DR;
use super::eo::{EO, KEEPING_EO};
use super::prelude::*;
use crate::coord::{Slice, Twists};

pub(crate) struct DrFromEo;

impl Definition for DrFromEo {
    const DESCRIPTION: Description = Description {
        family: "dr-eo",
        name: "drA-eoB",
        summary: "Domino reduction from EO, keeping it",
        needs: Some(&EO),
        goal: &DR,
        moves: KEEPING_EO,
        niss: true,
    };

    type Table = DrFromEoTable;
    type Node = (Slice, Twists);

    #[inline(always)]
    fn distance(table: &View<'_, Self>, (slice, twists): Self::Node) -> u8 {
        table.distance(slice, twists)
    }
}

pub(crate) struct DrFromEoTable;

impl Table for DrFromEoTable {
    const NAME: &str = "step-dr-eo";
    type Parts = Self;
}

impl Part for DrFromEoTable {
    // The other eight symmetries take R to F, which is not among the moves.
    type Rows = ClassesOf<Slice, 8, 81>;
    type Column = Twists;
    const MOVES: MoveSet = KEEPING_EO;
    const GOAL_MOVES: MoveSet = MoveSet::NONE;
}
