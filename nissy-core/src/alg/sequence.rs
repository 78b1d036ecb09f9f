//! A sequence that is written out, and what can be done to it in place.

use core::fmt;
use core::ops::ControlFlow;

use super::TooManyMoves;
use super::sides::Sides;
use crate::{Cube, Metric, Move, Symmetry};

/// Moves in a caller's buffer: those on the normal side, and with NISS those on the inverse.
///
/// It prints as `N (I)`. As a scramble that is I inverted, then N; as a solution it is N, then I
/// inverted. If I has only rotations, it prints as `N ^(I)`.
#[derive(Debug, PartialEq, Eq, Hash)]
pub struct Alg<'a> {
    moves: &'a mut [Move],
    normal_len: usize,
}

pub(super) fn invert(moves: &mut [Move]) {
    moves.reverse();
    moves.iter_mut().for_each(|next| *next = next.inverse());
}

impl<'a> Alg<'a> {
    /// A sequence without NISS.
    pub const fn new(moves: &'a mut [Move]) -> Self {
        Self { normal_len: moves.len(), moves }
    }

    pub(super) const fn with_sides(moves: &'a mut [Move], normal_len: usize) -> Self {
        Self { moves, normal_len }
    }

    /// The moves outside parentheses.
    pub fn moves(&self) -> &[Move] {
        &self.moves[..self.normal_len]
    }

    /// The moves inside NISS parentheses.
    pub fn inverse_moves(&self) -> &[Move] {
        &self.moves[self.normal_len..]
    }

    fn sides(&self) -> Sides<'_> {
        Sides([self.moves(), self.inverse_moves()])
    }

    /// A solved cube after this sequence as a scramble.
    pub fn cube(&self) -> Cube {
        self.sides().apply_to(Cube::SOLVED)
    }

    /// Makes this the sequence that undoes it. With NISS the two sides change places, which undoes
    /// it both as a scramble and as a solution.
    pub fn invert(&mut self) {
        if self.inverse_moves().is_empty() {
            invert(self.moves);
        } else {
            self.moves.rotate_left(self.normal_len);
            self.normal_len = self.moves.len() - self.normal_len;
        }
    }

    /// Writes the solution `N (I)` without NISS: N, then I inverted.
    pub fn unniss(&mut self) {
        invert(&mut self.moves[self.normal_len..]);
        self.normal_len = self.moves.len();
    }

    /// Transforms every move. [`Symmetry::reflection`] mirrors.
    pub fn transform(&mut self, symmetry: Symmetry) {
        self.moves.iter_mut().for_each(|next| *next = next.transform(symmetry));
    }

    /// The length as written, both sides together. A wide turn counts as one face turn, a slice
    /// as two, and a rotation as none.
    pub fn count(&self, metric: Metric) -> usize {
        self.sides().count(metric)
    }

    /// The length as written in the slice turn metric, where every move but a rotation counts 1.
    pub fn count_stm(&self) -> usize {
        self.count(Metric::SliceTurn)
    }

    /// The length as written in the execution turn metric, where rotations count 1 too.
    pub const fn count_etm(&self) -> usize {
        self.moves.len()
    }

    /// The room that [`Self::cleanup`] needs.
    pub fn cleanup_len(&self) -> usize {
        self.sides().cleanup_len()
    }

    /// The same sequence with each side as face turns, none of which cancel, and then at most two
    /// rotations.
    ///
    /// # Errors
    /// If `buffer` is shorter than [`Self::cleanup_len`].
    pub fn cleanup<'b>(&self, buffer: &'b mut [Move]) -> Result<Alg<'b>, TooManyMoves> {
        self.sides().cleanup(buffer)
    }

    /// Whether the two differ at most in the order of neighbouring moves on one axis.
    pub fn same_moves(&self, other: &Alg<'_>) -> bool {
        self.sides().same_moves(other.sides())
    }

    /// Whether the two, as solutions, do the same to a cube and to how it is held.
    pub fn same_effect(&self, other: &Alg<'_>) -> bool {
        self.sides().effect() == other.sides().effect()
    }

    /// Shows `visit` this sequence, and then each other choice of direction for the quarter turns
    /// that end a side: its last move, and the one before if that turns the opposite face.
    /// The sequence is left as it was.
    ///
    /// ```
    /// use core::ops::ControlFlow;
    /// use nissy_core::{Move, Turn, alg::Alg};
    ///
    /// let mut moves = [Turn::R, Turn::U, Turn::D2].map(Move::from);
    /// let mut all = Vec::new();
    /// let _ = Alg::new(&mut moves).variations(|alg| {
    ///     all.push(alg.to_string());
    ///     ControlFlow::<()>::Continue(())
    /// });
    /// assert_eq!(all, ["R U D2", "R U' D2"]);
    /// ```
    pub fn variations<B>(
        &mut self,
        mut visit: impl FnMut(&Alg<'_>) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let endings = self.sides().endings();
        endings.choices().try_for_each(|choice| {
            endings.reverse(choice, self.moves);
            let flow = visit(self);
            endings.reverse(choice, self.moves);
            flow
        })
    }
}

/// Writes `N (I)`, with no parentheses if the inverse side is empty.
pub(crate) fn write_sides<M: fmt::Display>(
    f: &mut fmt::Formatter<'_>,
    normal: &[M],
    inverse: &[M],
) -> fmt::Result {
    let mut lead = "";
    for next in normal {
        write!(f, "{lead}{next}")?;
        lead = " ";
    }
    let Some((first, rest)) = inverse.split_first() else { return Ok(()) };
    write!(f, "{lead}({first}")?;
    rest.iter().try_for_each(|next| write!(f, " {next}"))?;
    f.write_str(")")
}

impl fmt::Display for Alg<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.sides().fmt(f)
    }
}
