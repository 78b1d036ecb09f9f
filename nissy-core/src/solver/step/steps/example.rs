//! The four edges of the middle slice, anywhere in that slice and either way up.

use super::prelude::*;

pub(crate) struct Belt;

impl Definition for Belt {
    const DESCRIPTION: Description = Description {
        family: "belt",
        name: "beltA",
        summary: "Bring the middle edges into their slice",
        needs: None,
        goal: &BELT,
        moves: MoveSet::TURNS,
        niss: false,
    };

    type Table = BeltTable;
    type Node = BeltSlots;

    fn distance(table: &View<'_, Self>, slots: Self::Node) -> u8 {
        table.distance((), slots)
    }
}

static BELT: Goal = Goal {
    name: "the belt",
    on: On::A,
    test: |pieces| pieces.edges[8..].iter().all(|edge| edge % 16 >= 8),
    implies: &[],
};

pub(crate) struct BeltTable;

impl Table for BeltTable {
    const NAME: &str = "step-belt";
    type Parts = Self;
}

impl Part for BeltTable {
    type Rows = OneRow;
    type Column = BeltSlots;
    const MOVES: MoveSet = MoveSet::TURNS;
    const GOAL_MOVES: MoveSet = MoveSet::NONE;
}

/// A bit for each slot that holds a middle edge. Solved is `0b1111_0000_0000`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct BeltSlots(usize);

impl Coordinate for BeltSlots {
    const COUNT: usize = 1 << 12;

    fn of(pieces: &Pieces) -> Self {
        Self((0..12).map(|slot| usize::from(pieces.edges[slot] % 16 >= 8) << slot).sum())
    }

    fn index(self) -> usize {
        self.0
    }

    fn from_index(index: usize) -> Self {
        Self(index)
    }

    fn turn(self, turn: Turn) -> Self {
        // A solved cube after the turn shows which slot each slot takes its edge from.
        let sources = Pieces::of_turn(turn).edges.map(|edge| edge % 16);
        Self((0..12).map(|slot| (self.0 >> sources[slot] & 1) << slot).sum())
    }
}
