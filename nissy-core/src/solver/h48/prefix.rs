//! The prefixes that split one iteration into independent parts.

use bytemuck::{Pod, Zeroable};

use super::sequence::{Sequence, commute};
use crate::Turn;

/// The most turns in a plain prefix.
pub(super) const MAX_HEAD: u8 = 5;

/// The canonical sequences of [`MAX_HEAD`] turns. No split has more prefixes.
pub(super) const MAX_PREFIXES: usize = 577_368;

/// The first turns of some solutions, and perhaps their last.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Prefix {
    turns: [u8; 6],
    /// The lengths of the head and, in the high half, the tail.
    lengths: u8,
    /// Prefixes are searched from the highest priority down.
    pub priority: u8,
}

impl Prefix {
    pub fn new(head: &[Turn], tail: &[Turn]) -> Self {
        let mut prefix = Self { lengths: (head.len() | tail.len() << 4) as u8, ..Self::zeroed() };
        prefix
            .turns
            .iter_mut()
            .zip(head.iter().chain(tail))
            .for_each(|(to, &turn)| *to = turn as u8);
        prefix
    }

    fn turns(self, range: core::ops::Range<u8>) -> impl DoubleEndedIterator<Item = Turn> {
        range.map(move |i| Turn::ALL[usize::from(self.turns[usize::from(i)])])
    }

    pub fn head(self) -> impl DoubleEndedIterator<Item = Turn> {
        self.turns(0..self.lengths & 15)
    }

    pub fn tail(self) -> impl DoubleEndedIterator<Item = Turn> {
        self.turns(self.lengths & 15..self.len())
    }

    pub fn len(self) -> u8 {
        (self.lengths & 15) + (self.lengths >> 4)
    }

    /// This prefix, which has no tail, with one more turn.
    pub fn then(mut self, turn: Turn) -> Self {
        self.turns[usize::from(self.lengths)] = turn as u8;
        Self { lengths: self.lengths + 1, ..self }
    }
}

/// Which turns of a solution its prefix fixes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct SplitDepth {
    pub head: u8,
    pub tail: u8,
    /// Whether each end takes one more turn rather than part two that commute. Symmetries reorder
    /// such pairs, so only then does a solution's image have the image of its prefix.
    pub whole_axes: bool,
}

impl SplitDepth {
    pub const fn plain(head: u8) -> Self {
        Self { head, tail: 0, whole_axes: false }
    }

    /// The head and the tail of a solution, for a split with whole axes.
    pub fn ends(self, turns: &[Turn]) -> (&[Turn], &[Turn]) {
        let splits_pair =
            |at: usize| at > 0 && at < turns.len() && commute(turns[at - 1], turns[at]);
        let (head, tail) = (usize::from(self.head), turns.len() - usize::from(self.tail));
        (
            &turns[..head + usize::from(splits_pair(head))],
            &turns[tail - usize::from(splits_pair(tail))..],
        )
    }

    /// Visits the head and the tail of every prefix.
    pub fn for_each(self, visit: &mut dyn FnMut(&[Turn], &[Turn])) {
        let (head, tail) = (&mut Sequence::new(), &mut Sequence::new());
        self.extend(
            head,
            self.head,
            |last, next| next.face().may_follow(last.face()),
            &mut |head| {
                // A tail grows from the end.
                self.extend(
                    tail,
                    self.tail,
                    |last, next| last.face().may_follow(next.face()),
                    &mut |tail| {
                        tail.reverse();
                        visit(head, tail);
                        tail.reverse();
                    },
                );
            },
        );
    }

    fn extend(
        self,
        turns: &mut Sequence,
        length: u8,
        fits: fn(Turn, Turn) -> bool,
        visit: &mut dyn FnMut(&mut Sequence),
    ) {
        let complete = turns.len() >= usize::from(length);
        if complete {
            visit(turns);
            if !self.whole_axes {
                return;
            }
        }
        for next in Turn::ALL {
            let follows = |&last: &Turn| fits(last, next) && (!complete || commute(last, next));
            if turns.last().map_or(!complete, follows) {
                turns.extend([next]);
                self.extend(turns, length, fits, visit);
                turns.pop();
            }
        }
    }
}
