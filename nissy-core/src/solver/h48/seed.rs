//! The prefixes that split one iteration into independent parts.

use bytemuck::{Pod, Zeroable};

use super::word::{Word, commute};
use crate::Turn;

/// The most turns in a plain seed.
pub(super) const MAX_HEAD: u8 = 5;

/// The canonical sequences of [`MAX_HEAD`] turns. No shape has more seeds.
pub(super) const MAX_SEEDS: usize = 577_368;

/// The first turns of some solutions, and perhaps their last.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Seed {
    turns: [u8; 6],
    /// The lengths of the head and, in the high half, the tail.
    lengths: u8,
    /// Seeds are searched from the highest priority down.
    pub priority: u8,
}

impl Seed {
    pub fn new(head: &[Turn], tail: &[Turn]) -> Self {
        let mut seed = Self { lengths: (head.len() | tail.len() << 4) as u8, ..Self::zeroed() };
        seed.turns.iter_mut().zip(head.iter().chain(tail)).for_each(|(to, &turn)| *to = turn as u8);
        seed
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

    /// This seed, which has no tail, with one more turn.
    pub fn then(mut self, turn: Turn) -> Self {
        self.turns[usize::from(self.lengths)] = turn as u8;
        Self { lengths: self.lengths + 1, ..self }
    }
}

/// Which turns of a solution its seed fixes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Shape {
    pub head: u8,
    pub tail: u8,
    /// Whether each end takes one more turn rather than part two that commute. Symmetries reorder
    /// such pairs, so only then does a solution's image have the image of its seed.
    pub whole_axes: bool,
}

impl Shape {
    pub const fn plain(head: u8) -> Self {
        Self { head, tail: 0, whole_axes: false }
    }

    /// The head and the tail of a solution, for a shape with whole axes.
    pub fn ends(self, word: &[Turn]) -> (&[Turn], &[Turn]) {
        let splits_pair = |at: usize| at > 0 && at < word.len() && commute(word[at - 1], word[at]);
        let (head, tail) = (usize::from(self.head), word.len() - usize::from(self.tail));
        (
            &word[..head + usize::from(splits_pair(head))],
            &word[tail - usize::from(splits_pair(tail))..],
        )
    }

    /// Visits the head and the tail of every seed.
    pub fn for_each(self, visit: &mut dyn FnMut(&[Turn], &[Turn])) {
        let (head, tail) = (&mut Word::new(), &mut Word::new());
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
        word: &mut Word,
        length: u8,
        fits: fn(Turn, Turn) -> bool,
        visit: &mut dyn FnMut(&mut Word),
    ) {
        let complete = word.len() >= usize::from(length);
        if complete {
            visit(word);
            if !self.whole_axes {
                return;
            }
        }
        for next in Turn::ALL {
            let follows = |&last: &Turn| fits(last, next) && (!complete || commute(last, next));
            if word.last().map_or(!complete, follows) {
                word.extend([next]);
                self.extend(word, length, fits, visit);
                word.pop();
            }
        }
    }
}
