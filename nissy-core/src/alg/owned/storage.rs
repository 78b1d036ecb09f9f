//! Where a sequence keeps its moves.

use crate::alg::TooManyMoves;
use crate::{Move, Turn};

/// Where a [`SequenceIn`](super::SequenceIn) keeps its moves: in place, or on the heap of `nissy-std`.
/// It is not for other crates to implement.
pub trait Storage: Clone + Default + AsRef<[Move]> + AsMut<[Move]> {
    /// As `Vec::resize`. If there is no room it changes nothing, and gives how much there is.
    #[doc(hidden)]
    fn try_resize(&mut self, len: usize, filler: Move) -> Result<(), usize>;
}

/// Storage that only the memory limits. Its sequences have methods that return no error, and that
/// panic if the memory runs out.
pub trait Growable: Storage {}

/// Room for `N` moves in the [`Sequence`](super::Sequence) itself.
#[derive(Clone, Debug, Default)]
pub struct Inline<const N: usize>(heapless::Vec<Move, N>);

impl<const N: usize> Storage for Inline<N> {
    fn try_resize(&mut self, len: usize, filler: Move) -> Result<(), usize> {
        self.0.resize(len, filler).or(Err(N))
    }
}

impl<const N: usize> AsRef<[Move]> for Inline<N> {
    fn as_ref(&self) -> &[Move] {
        &self.0
    }
}

impl<const N: usize> AsMut<[Move]> for Inline<N> {
    fn as_mut(&mut self) -> &mut [Move] {
        &mut self.0
    }
}

pub(super) fn resize(storage: &mut impl Storage, len: usize) -> Result<(), TooManyMoves> {
    storage.try_resize(len, Turn::U.into()).map_err(|room| TooManyMoves::new(len, room))
}

/// Appends `moves`, which `to_follow` more will follow. They may be endless, so an error counts only
/// those that are known to be coming.
pub(super) fn extend(
    storage: &mut impl Storage,
    mut moves: impl Iterator<Item: Into<Move>>,
    to_follow: usize,
) -> Result<(), TooManyMoves> {
    while let Some(next) = moves.next() {
        let len = storage.as_ref().len() + 1;
        storage.try_resize(len, next.into()).map_err(|room| {
            let needed = len.saturating_add(moves.size_hint().0).saturating_add(to_follow);
            TooManyMoves::new(needed, room)
        })?;
    }
    Ok(())
}
