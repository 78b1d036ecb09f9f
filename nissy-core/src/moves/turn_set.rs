//! Sets of face turns, such as those that a search may try next.

use core::ops::BitAnd;

use crate::{Axis, Face, Turn};

/// A bit for each of [`Turn::ALL`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TurnSet(u32);

impl TurnSet {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self((1 << 18) - 1);

    pub const fn of(turns: &[Turn]) -> Self {
        match turns {
            [] => Self::NONE,
            [first, rest @ ..] => Self(1 << first.index() | Self::of(rest).0),
        }
    }

    /// The turns that keep a sequence canonical after `last`.
    #[inline]
    pub fn after(last: Option<Turn>) -> Self {
        const AFTER: [TurnSet; 18] = const_array![TurnSet::ALL; 18; |i| {
            let (mut bits, mut face) = (0, 0);
            while face < 6 {
                if Face::ALL[face].may_follow(Turn::ALL[i].face()) {
                    bits |= 0b111 << (3 * face);
                }
                face += 1;
            }
            TurnSet(bits)
        }];
        last.map_or(Self::ALL, |last| AFTER[last.index()])
    }

    /// The turns of the four faces that are not on `axis`.
    pub const fn across(axis: Axis) -> Self {
        Self(Self::ALL.0 & !(0b11_1111 << (6 * axis.index())))
    }

    pub const fn contains(self, turn: Turn) -> bool {
        self.0 >> turn.index() & 1 == 1
    }

    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// The turns that pass `test`, which is called without branching on its answers.
    #[inline]
    pub fn filter(self, mut test: impl FnMut(Turn) -> bool) -> Self {
        Self(self.into_iter().fold(0, |bits, turn| bits | u32::from(test(turn)) << turn.index()))
    }
}

impl BitAnd for TurnSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl IntoIterator for TurnSet {
    type Item = Turn;
    type IntoIter = Turns;

    fn into_iter(self) -> Turns {
        Turns(self.0)
    }
}

/// The turns of a set, in the order of [`Turn::ALL`].
pub(crate) struct Turns(u32);

impl Iterator for Turns {
    type Item = Turn;

    #[inline]
    fn next(&mut self) -> Option<Turn> {
        let turn = Turn::ALL.get(self.0.trailing_zeros() as usize)?;
        self.0 &= self.0 - 1;
        Some(*turn)
    }
}
