//! The finish from EO, keeping it. That is nearly an optimal solve, so [H48](super::super::by_h48)
//! does the searching.

use super::drfin::SOLVED;
use super::eo::{EO, KEEPING_EO};
use super::prelude::*;
use crate::Cube;

pub(crate) struct EoFinish;

impl Definition for EoFinish {
    const DESCRIPTION: Description = Description {
        family: "eofin",
        name: "eoBfin",
        summary: "Solve the cube from EO, keeping it",
        needs: Some(&EO),
        goal: &SOLVED,
        moves: KEEPING_EO,
        niss: false,
    };

    type Table = Optimal;
    type Node = Pieces;

    fn distance(table: &View<'_, Self>, pieces: Self::Node) -> u8 {
        let bound = |side| table.lower_bound(&Cube::upright(side)).get();
        bound(pieces).max(bound(pieces.inverse())).max(u8::from(pieces != Pieces::SOLVED))
    }
}
