//! The moves of a sequence, one by one.

use core::iter::FusedIterator;
use core::ops::Range;

use crate::Move;

/// What [`SequenceIn::iter`](super::SequenceIn::iter) gives.
#[derive(Clone, Debug)]
pub struct Moves<S> {
    moves: S,
    normal_len: usize,
    left: Range<usize>,
}

impl<S: AsRef<[Move]>> Moves<S> {
    pub(super) fn new(moves: S, normal_len: usize) -> Self {
        Self { left: 0..moves.as_ref().len(), moves, normal_len }
    }

    fn at(&self, place: usize) -> Move {
        let moves = self.moves.as_ref();
        match place.checked_sub(self.normal_len) {
            None => moves[place],
            Some(from_end) => moves[moves.len() - 1 - from_end].inverse(),
        }
    }
}

impl<S: AsRef<[Move]>> Iterator for Moves<S> {
    type Item = Move;

    fn next(&mut self) -> Option<Move> {
        self.left.next().map(|place| self.at(place))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.left.size_hint()
    }
}

impl<S: AsRef<[Move]>> DoubleEndedIterator for Moves<S> {
    fn next_back(&mut self) -> Option<Move> {
        self.left.next_back().map(|place| self.at(place))
    }
}

impl<S: AsRef<[Move]>> ExactSizeIterator for Moves<S> {}

impl<S: AsRef<[Move]>> FusedIterator for Moves<S> {}
