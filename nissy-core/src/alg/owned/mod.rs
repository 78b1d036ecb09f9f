//! A sequence that owns its moves.

mod growable;
mod moves;
mod storage;

use core::cmp::Ordering;
use core::fmt;
use core::hash::{Hash, Hasher};
use core::str::FromStr;

pub use moves::Moves;
pub use storage::{Growable, Inline, Storage};

use super::sides::Sides;
use super::{Alg, Effort, Notation, Parentheses, SequenceError, TooManyMoves};
use crate::{Axis, Cube, Metric, Move, Symmetry};

/// A sequence of up to `N` moves, with no heap. By default it has room for any solution.
///
/// ```
/// use nissy_core::alg::Sequence;
///
/// let scramble: Sequence = "R U F".parse()?;
/// let solution: Sequence<3> = "F' (R U)".parse()?;
/// assert!(solution.apply_to(scramble.cube()).is_solved());
/// assert_eq!(solution.unniss().to_string(), "F' U' R'");
/// assert!(solution.try_join(&scramble).is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub type Sequence<const N: usize = 64> = SequenceIn<Inline<N>>;

/// Moves, kept in `S`: those on the normal side, and with NISS those on the inverse. Use it as a
/// [`Sequence`], or as `nissy_std::Sequence`, which has no limit.
///
/// It prints as an [`Alg`] does, and parses from any notation, with parentheses as NISS. For other
/// settings, convert a [`Notation`]. Two are equal if they have the same moves in the same order.
#[derive(Clone, Default)]
pub struct SequenceIn<S> {
    storage: S,
    normal_len: usize,
}

impl<S: Storage> SequenceIn<S> {
    /// No moves.
    pub fn new() -> Self {
        Self::default()
    }

    /// These moves, without NISS.
    ///
    /// # Errors
    /// As soon as there is no room for one.
    pub fn try_from_moves(
        moves: impl IntoIterator<Item: Into<Move>>,
    ) -> Result<Self, TooManyMoves> {
        Self::try_from_sides(moves, None::<Move>)
    }

    /// The sequence `normal (inverse)`.
    ///
    /// # Errors
    /// As soon as there is no room for a move.
    pub fn try_from_sides(
        normal: impl IntoIterator<Item: Into<Move>>,
        inverse: impl IntoIterator<Item: Into<Move>>,
    ) -> Result<Self, TooManyMoves> {
        let (mut storage, inverse) = (S::default(), inverse.into_iter());
        storage::extend(&mut storage, normal.into_iter(), inverse.size_hint().0)?;
        let normal_len = storage.as_ref().len();
        storage::extend(&mut storage, inverse, 0)?;
        Ok(Self { storage, normal_len })
    }

    /// What `write` makes at the start of a buffer of `room` moves.
    fn written(
        room: usize,
        write: impl FnOnce(&mut [Move]) -> Result<Alg<'_>, TooManyMoves>,
    ) -> Result<Self, TooManyMoves> {
        let mut storage = S::default();
        storage::resize(&mut storage, room)?;
        let alg = write(storage.as_mut())?;
        let (normal_len, len) = (alg.moves().len(), alg.count_etm());
        storage::resize(&mut storage, len)?;
        Ok(Self { storage, normal_len })
    }

    fn expanded(notation: Notation<'_>) -> Result<Self, TooManyMoves> {
        Self::written(notation.len(), |buffer| notation.expand(buffer))
    }

    /// A copy that `edit` has changed in place.
    fn edited(&self, edit: impl FnOnce(&mut Alg<'_>)) -> Self {
        let mut storage = self.storage.clone();
        let mut alg = Alg::with_sides(storage.as_mut(), self.normal_len);
        edit(&mut alg);
        Self { normal_len: alg.moves().len(), storage }
    }

    fn sides(&self) -> Sides<'_> {
        Sides([self.moves(), self.inverse_moves()])
    }

    /// The moves outside parentheses.
    pub fn moves(&self) -> &[Move] {
        &self.storage.as_ref()[..self.normal_len]
    }

    /// The moves inside NISS parentheses.
    pub fn inverse_moves(&self) -> &[Move] {
        &self.storage.as_ref()[self.normal_len..]
    }

    /// The moves to make, in order. With NISS, `N (I)` is read as a solution: N, then I inverted.
    pub fn iter(&self) -> Moves<&[Move]> {
        Moves::new(self.storage.as_ref(), self.normal_len)
    }

    /// The number of moves on both sides, with rotations: its length in the execution turn metric.
    pub fn len(&self) -> usize {
        self.storage.as_ref().len()
    }

    /// Whether there are no moves.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The length as written, as [`Alg::count`] gives it.
    pub fn count(&self, metric: Metric) -> usize {
        self.sides().count(metric)
    }

    /// How hard the moves are to turn by hand, as they are written.
    pub fn effort(&self) -> Effort {
        Effort::of(self.storage.as_ref().iter().copied())
    }

    /// A solved cube after this sequence as a scramble.
    pub fn cube(&self) -> Cube {
        self.apply_to(Cube::SOLVED)
    }

    /// `cube` after these moves. Those of the inverse side are made on its inverse.
    #[must_use]
    pub fn apply_to(&self, cube: Cube) -> Cube {
        self.sides().apply_to(cube)
    }

    /// The sequence that undoes this one, as [`Alg::invert`] makes it.
    #[must_use]
    pub fn inverse(&self) -> Self {
        self.edited(|alg| alg.invert())
    }

    /// The solution `N (I)` without NISS: N, then I inverted.
    #[must_use]
    pub fn unniss(&self) -> Self {
        self.edited(|alg| alg.unniss())
    }

    /// The sequence with every move transformed.
    #[must_use]
    pub fn transform(&self, symmetry: Symmetry) -> Self {
        self.edited(|alg| alg.transform(symmetry))
    }

    /// The image in a mirror that exchanges the faces of `axis`. [`Axis::RL`] gives the other hand's.
    #[must_use]
    pub fn mirror(&self, axis: Axis) -> Self {
        self.transform(Symmetry::reflection(axis))
    }

    /// Adds a move to the normal side.
    ///
    /// # Errors
    /// If there is no room. The sequence is then as it was.
    pub fn try_push(&mut self, next: impl Into<Move>) -> Result<(), TooManyMoves> {
        storage::extend(&mut self.storage, [next].into_iter(), 0)?;
        self.storage.as_mut()[self.normal_len..].rotate_right(1);
        self.normal_len += 1;
        Ok(())
    }

    /// This sequence and then `next`, as if their texts were joined. Nothing cancels.
    ///
    /// # Errors
    /// If there is no room for both.
    pub fn try_join(&self, next: &SequenceIn<impl Storage>) -> Result<Self, TooManyMoves> {
        Self::try_from_sides(
            self.moves().iter().chain(next.moves()),
            self.inverse_moves().iter().chain(next.inverse_moves()),
        )
    }

    /// Each side as face turns, none of which cancel, and then at most two rotations.
    ///
    /// # Errors
    /// If there is no room for the turns before they cancel. A slice is two.
    pub fn try_cleanup(&self) -> Result<Self, TooManyMoves> {
        let sides = self.sides();
        Self::written(sides.cleanup_len(), |buffer| sides.cleanup(buffer))
    }

    /// Whether the two differ at most in the order of neighbouring moves on one axis.
    pub fn same_moves(&self, other: &SequenceIn<impl Storage>) -> bool {
        self.sides().same_moves(other.sides())
    }

    /// Whether the two, as solutions, do the same to a cube and to how it is held.
    pub fn same_effect(&self, other: &SequenceIn<impl Storage>) -> bool {
        self.sides().effect() == other.sides().effect()
    }

    /// This sequence, and then the others that [`Alg::variations`] shows.
    pub fn variations(&self) -> impl ExactSizeIterator<Item = Self> + Clone {
        let endings = self.sides().endings();
        endings.choices().map(move |choice| {
            let mut variation = self.clone();
            endings.reverse(choice, variation.storage.as_mut());
            variation
        })
    }
}

into_sequence!(Notation<'_>, |notation| Self::expanded(notation));
into_sequence!(&Alg<'_>, |alg| Self::try_from_sides(alg.moves(), alg.inverse_moves()));
into_sequence!(&[Move], |moves| Self::try_from_moves(moves));
into_sequence!(where [M: Into<Move>, const LEN: usize] [M; LEN], |moves| {
    Self::try_from_moves(moves)
});
into_sequence!(where [T: Storage] &SequenceIn<T>, |other| {
    Self::try_from_sides(other.moves(), other.inverse_moves())
});

impl<S: Storage> From<&SequenceIn<S>> for Cube {
    fn from(scramble: &SequenceIn<S>) -> Self {
        scramble.cube()
    }
}

impl<S: Storage> FromStr for SequenceIn<S> {
    type Err = SequenceError;

    fn from_str(text: &str) -> Result<Self, SequenceError> {
        Ok(Self::expanded(Notation::parse(text, Parentheses::Niss)?)?)
    }
}

impl<S: Storage> fmt::Display for SequenceIn<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.sides().fmt(f)
    }
}

impl<S: Storage> fmt::Debug for SequenceIn<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Sequence({self})")
    }
}

impl<S: Storage> PartialEq for SequenceIn<S> {
    fn eq(&self, other: &Self) -> bool {
        self.sides() == other.sides()
    }
}

impl<S: Storage> Eq for SequenceIn<S> {}

/// As in a dictionary: by the normal side, and then by the inverse one.
impl<S: Storage> Ord for SequenceIn<S> {
    fn cmp(&self, other: &Self) -> Ordering {
        self.sides().0.cmp(&other.sides().0)
    }
}

impl<S: Storage> PartialOrd for SequenceIn<S> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<S: Storage> Hash for SequenceIn<S> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.sides().hash(state);
    }
}

/// As [`SequenceIn::iter`].
impl<S: Storage> IntoIterator for SequenceIn<S> {
    type Item = Move;
    type IntoIter = Moves<S>;

    fn into_iter(self) -> Moves<S> {
        Moves::new(self.storage, self.normal_len)
    }
}

/// As [`SequenceIn::iter`].
impl<'a, S: Storage> IntoIterator for &'a SequenceIn<S> {
    type Item = Move;
    type IntoIter = Moves<&'a [Move]>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}
