//! The prefixes that split one iteration into independent subtrees.
//!
//! Each canonical sequence has exactly one prefix. A prefix is usually just a **head**, the first
//! turns of the solution. For a cube that is its own inverse it also has a **tail**, the last turns,
//! so that [inversion](super::stabilizer) maps prefixes to prefixes.

use bytemuck::{Pod, Zeroable};

use super::sequence::Sequence;
use crate::moves::MoveSet;
use crate::{Metric, Turn};

/// The most turns in a plain prefix.
pub(super) const MAX_HEAD: u8 = 5;

/// The canonical sequences of [`MAX_HEAD`] turns. No [`SplitDepth`] has more prefixes.
pub(super) const MAX_PREFIXES: usize = 577_368;

/// The first turns of some solutions, and perhaps their last.
///
/// `R U2 ... F'` has the turns `[6, 1, 14, 0, 0, 0]` and the lengths 0x12.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Prefix {
    /// The head and then the tail, as places in [`Turn::ALL`].
    turns: [u8; 6],
    /// The lengths of the head and, in the high half, the tail.
    lengths: u8,
    /// Prefixes are searched from the highest priority down.
    pub priority: u8,
}

impl Prefix {
    pub fn new(head: &[Turn], tail: &[Turn]) -> Self {
        let mut prefix = Self { lengths: (head.len() | tail.len() << 4) as u8, ..Self::zeroed() };
        for (place, &turn) in prefix.turns.iter_mut().zip(head.iter().chain(tail)) {
            *place = turn as u8;
        }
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

    /// Its length in `metric`.
    pub fn cost(self, metric: Metric) -> u8 {
        match metric {
            Metric::HalfTurn => self.len(),
            _ => self.turns(0..self.len()).map(|turn| turn.cost(metric)).sum(),
        }
    }

    /// This prefix, which has no tail, with one more turn.
    pub fn then(self, turn: Turn) -> Self {
        // As one word it stays in a register.
        let added = (turn as u64) << (8 * self.lengths) | 1 << 48;
        bytemuck::cast((u64::from_le_bytes(bytemuck::cast(self)) + added).to_le_bytes())
    }

    pub fn with_priority(self, priority: u8) -> Self {
        Self { priority, ..self }
    }
}

/// How many turns the prefixes of one iteration fix, at each end of the solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct SplitDepth {
    pub head: u8,
    pub tail: u8,
    /// Whether an end takes one more turn rather than stop between two parallel ones.
    ///
    /// Symmetric cubes need that. Turned upside down, `R U D2` is `L U2 D`, so the image of the prefix
    /// `R U` is not the prefix of the image. That of `R U D2` is.
    pub whole_axes: bool,
}

impl SplitDepth {
    pub const fn plain(head: u8) -> Self {
        Self { head, tail: 0, whole_axes: false }
    }

    /// The head and the tail of the solution `turns`, if the prefixes have whole axes.
    pub fn ends(self, turns: &[Turn]) -> (&[Turn], &[Turn]) {
        let axis = |at: usize| turns[at].face().axis();
        let splits_pair = |at: usize| at > 0 && at < turns.len() && axis(at - 1) == axis(at);
        let (head, tail) = (usize::from(self.head), turns.len() - usize::from(self.tail));
        (
            &turns[..head + usize::from(splits_pair(head))],
            &turns[tail - usize::from(splits_pair(tail))..],
        )
    }

    /// Visits the head and the tail of every prefix that is made of `moves`.
    pub fn for_each(self, moves: MoveSet, visit: &mut dyn FnMut(&[Turn], &[Turn])) {
        let (head, tail) = (&mut Sequence::new(), &mut Sequence::new());
        let after = |last: Turn| MoveSet::turns_after(Some(last.into()));
        let before =
            |next: Turn| MoveSet::TURNS.filter_turns(|turn| next.face().may_follow(turn.face()));
        self.extend(head, self.head, moves, after, &mut |head| {
            // A tail grows from the end.
            self.extend(tail, self.tail, moves, before, &mut |tail| {
                tail.reverse();
                visit(head, tail);
                tail.reverse();
            });
        });
    }

    /// Visits each way to bring `turns` to `length` or, with whole axes, one parallel turn beyond.
    fn extend(
        self,
        turns: &mut Sequence,
        length: u8,
        moves: MoveSet,
        next_to: fn(Turn) -> MoveSet,
        visit: &mut dyn FnMut(&mut Sequence),
    ) {
        let is_complete = turns.len() >= usize::from(length);
        if is_complete {
            visit(turns);
        }
        let choices = match turns.last() {
            None if !is_complete => MoveSet::TURNS,
            Some(&last) if !is_complete => next_to(last),
            Some(&last) if self.whole_axes => next_to(last) - MoveSet::across(last.face().axis()),
            _ => MoveSet::NONE,
        };
        for turn in (choices & moves).turns() {
            turns.extend([turn]);
            self.extend(turns, length, moves, next_to, visit);
            turns.pop();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_example_is_true() {
        let prefix = Prefix::new(&[Turn::R, Turn::U2], &[Turn::F3]);
        assert_eq!((prefix.turns, prefix.lengths), ([6, 1, 14, 0, 0, 0], 0x12));
    }
}
