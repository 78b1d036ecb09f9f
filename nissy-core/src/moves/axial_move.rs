//! What a search counts as one move: a turn or, in the axial metrics, two opposite turns together.

use super::{MoveSet, Turn};
use crate::Metric;
use crate::cube::Pieces;

/// A move about one axis: one of the 18 turns, or one of the 27 pairs of turns of opposite faces.
///
/// The turns are numbered as in [`Turn::ALL`]. The pairs follow, nine to an axis: 18 is `U D`, 19 is
/// `U D2`, 21 is `U2 D`, 27 is `R L` and 44 is `F' B'`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct AxialMove(pub(super) u8);

/// Padded to 64, so that a masked index needs no bounds check.
static TURNS: [(Turn, Option<Turn>); 64] = const_array![(Turn::U, None); 64; |i| match i {
    0..18 => (Turn::ALL[i], None),
    18..45 => {
        let (first, amounts) = ((i - 18) / 9 * 6, (i - 18) % 9);
        (Turn::ALL[first + amounts / 3], Some(Turn::ALL[first + 3 + amounts % 3]))
    }
    _ => (Turn::U, None),
}];

impl AxialMove {
    /// The pair with this place among the 27.
    #[inline(always)]
    pub const fn pair(place: u8) -> Self {
        Self(18 + place)
    }

    /// The move's number, which is below 64.
    #[inline(always)]
    pub const fn index(self) -> usize {
        (self.0 & 63) as usize
    }

    /// The turns, in canonical order.
    #[inline(always)]
    pub const fn turns(self) -> (Turn, Option<Turn>) {
        TURNS[self.index()]
    }

    /// The first turn, which in a search without pairs is the whole move.
    #[inline(always)]
    pub const fn turn(self) -> Turn {
        self.turns().0
    }

    pub fn inverse(self) -> Self {
        // Within each run of three turns or nine pairs, inverses mirror each other.
        Self(match self.0 {
            turn @ 0..18 => turn + 2 - turn % 3 * 2,
            pair => pair + 8 - pair % 9 * 2,
        })
    }

    /// `pieces` after this move.
    #[inline]
    pub fn apply(self, pieces: &Pieces) -> Pieces {
        let (first, second) = self.turns();
        let turned = pieces.turn(first);
        second.map_or(turned, |second| turned.turn(second))
    }

    /// 1 or 2.
    #[inline(always)]
    pub fn cost(self, metric: Metric) -> u8 {
        1 + u8::from(MoveSet::costing_two(metric).contains(self))
    }
}

impl From<Turn> for AxialMove {
    #[inline(always)]
    fn from(turn: Turn) -> Self {
        Self(turn as u8)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn costs_and_inverses_agree_with_the_turns() {
        for &metric in Metric::ALL {
            for mv in MoveSet::of(metric) {
                let (first, second) = mv.turns();
                let counted = metric.count([first].into_iter().chain(second));
                assert_eq!(usize::from(mv.cost(metric)), counted);
                assert_eq!(mv.inverse().apply(&mv.apply(&Pieces::SOLVED)), Pieces::SOLVED);
            }
        }
    }
}
