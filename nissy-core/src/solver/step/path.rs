//! The turns of a step as one number, which sorts as solutions are listed.

use crate::Turn;
use crate::solver::Solution;

const DIGIT_BITS: u32 = 5;

/// The most turns in a path: one digit goes to the end of the normal side.
pub(super) const CAPACITY: u8 = (u128::BITS / DIGIT_BITS - 1) as u8;

/// The low bits that no digit uses.
const SPARE_BITS: u32 = u128::BITS % DIGIT_BITS;

/// From the top down: a digit for each normal turn, a zero, and a digit for each inverse turn.
#[derive(Clone, Copy, Debug)]
pub(super) struct Path {
    digits: u128,
    unused_bits: u32,
}

impl Path {
    pub const EMPTY: Self = Self { digits: 0, unused_bits: u128::BITS };

    #[inline]
    pub const fn then(self, turn: Turn) -> Self {
        let unused_bits = self.unused_bits - DIGIT_BITS;
        Self { digits: self.digits | (turn.index() as u128 + 1) << unused_bits, unused_bits }
    }

    /// Ends the normal side.
    pub const fn switched(self) -> Self {
        Self { unused_bits: self.unused_bits - DIGIT_BITS, ..self }
    }

    /// These turns on the normal side, and those of `inverse` on the other.
    pub const fn with_inverse(self, inverse: Self) -> Self {
        let used = u128::BITS - self.switched().unused_bits;
        Self {
            digits: self.digits | inverse.digits >> used,
            unused_bits: inverse.unused_bits - used,
        }
    }

    /// The least and the greatest number of a path that starts with this one, which is not empty.
    #[inline]
    pub const fn span(self) -> (u128, u128) {
        (self.digits, self.digits | ((1 << self.unused_bits) - 1))
    }

    /// The number of this path, with the place of the plan that found it to break ties.
    pub const fn key(self, plan: usize) -> u128 {
        self.digits | plan as u128
    }
}

pub(super) const fn plan_of(key: u128) -> usize {
    (key % (1 << SPARE_BITS)) as usize
}

/// The turns that a key stands for.
pub(super) fn decode(key: u128) -> Solution {
    let digit = |i: u32| (key << (DIGIT_BITS * i) >> (u128::BITS - DIGIT_BITS)) as usize;
    let mut digits = (0..=CAPACITY.into()).map(digit);
    let mut side = || -> heapless::Vec<Turn, { CAPACITY as usize + 1 }> {
        digits.by_ref().map_while(|digit| Turn::ALL.get(digit.checked_sub(1)?).copied()).collect()
    };
    Solution::new(&side(), &side()).expect("a path is shorter than a solution")
}
