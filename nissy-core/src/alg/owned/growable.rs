//! What a sequence can do without an error if it has a heap.

use core::ops::{Add, AddAssign};

use super::{Growable, SequenceIn, Storage, storage};
use crate::Move;
use crate::alg::TooManyMoves;

impl<S: Growable> SequenceIn<S> {
    #[track_caller]
    pub(crate) fn grown<T>(result: Result<T, TooManyMoves>) -> T {
        result.expect("there is memory for the sequence")
    }

    /// Adds a move to the normal side.
    pub fn push(&mut self, next: impl Into<Move>) {
        Self::grown(self.try_push(next));
    }

    /// This sequence and then `next`, as if their texts were joined. Nothing cancels. `+` does the same.
    #[must_use]
    pub fn join(&self, next: &SequenceIn<impl Storage>) -> Self {
        Self::grown(self.try_join(next))
    }

    /// Each side as face turns, none of which cancel, and then at most two rotations.
    #[must_use]
    pub fn cleanup(&self) -> Self {
        Self::grown(self.try_cleanup())
    }
}

/// Adds moves to the normal side.
impl<S: Growable, M: Into<Move>> Extend<M> for SequenceIn<S> {
    fn extend<I: IntoIterator<Item = M>>(&mut self, moves: I) {
        let before = self.len();
        Self::grown(storage::extend(&mut self.storage, moves.into_iter(), 0));
        let added = self.len() - before;
        self.storage.as_mut()[self.normal_len..].rotate_right(added);
        self.normal_len += added;
    }
}

impl<S: Growable, M: Into<Move>> FromIterator<M> for SequenceIn<S> {
    fn from_iter<I: IntoIterator<Item = M>>(moves: I) -> Self {
        Self::grown(Self::try_from_moves(moves))
    }
}

impl<S: Growable> AddAssign<&Self> for SequenceIn<S> {
    fn add_assign(&mut self, next: &Self) {
        self.extend(next.moves());
        Self::grown(storage::extend(&mut self.storage, next.inverse_moves().iter(), 0));
    }
}

impl<S: Growable> AddAssign for SequenceIn<S> {
    fn add_assign(&mut self, next: Self) {
        *self += &next;
    }
}

/// Takes the next sequence by value or by reference.
impl<S: Growable, Next> Add<Next> for SequenceIn<S>
where
    Self: AddAssign<Next>,
{
    type Output = Self;

    fn add(mut self, next: Next) -> Self {
        self += next;
        self
    }
}

impl<S: Growable> Add for &SequenceIn<S> {
    type Output = SequenceIn<S>;

    fn add(self, next: Self) -> SequenceIn<S> {
        self.join(next)
    }
}
