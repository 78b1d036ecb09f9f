//! A sequence that is written out, and what can be done to it in place.

use core::fmt;
use core::ops::ControlFlow;

use super::TooManyMoves;
use super::cleanup::{self, fixed_turns};
use crate::{Amount, Cube, Layer, Metric, Move, Symmetry};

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

    fn sides(&self) -> [&[Move]; 2] {
        [self.moves(), self.inverse_moves()]
    }

    fn side_cubes(&self) -> [Cube; 2] {
        self.sides().map(|side| side.iter().copied().collect())
    }

    /// A solved cube after this sequence as a scramble.
    pub fn cube(&self) -> Cube {
        let [normal, inverse] = self.side_cubes();
        inverse.inverse().compose(normal)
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
        if metric == Metric::SliceTurn {
            return self.count_stm();
        }
        let count = |side| metric.count(fixed_turns(side));
        self.sides().into_iter().map(count).sum()
    }

    /// The length as written in the slice turn metric, where every move but a rotation counts 1.
    pub fn count_stm(&self) -> usize {
        self.moves.iter().filter(|next| !is_rotation(next)).count()
    }

    /// The length as written in the execution turn metric, where rotations count 1 too.
    pub const fn count_etm(&self) -> usize {
        self.moves.len()
    }

    /// The room that [`Self::cleanup`] needs.
    pub fn cleanup_len(&self) -> usize {
        self.sides().into_iter().map(cleanup::room_for).sum()
    }

    /// The same sequence with each side as face turns, none of which cancel, and then at most two
    /// rotations.
    ///
    /// # Errors
    /// If `buffer` is shorter than [`Self::cleanup_len`].
    pub fn cleanup<'b>(&self, buffer: &'b mut [Move]) -> Result<Alg<'b>, TooManyMoves> {
        let buffer = TooManyMoves::take(buffer, self.cleanup_len())?;
        let normal_len = cleanup::rewrite(self.moves(), buffer);
        let inverse_len = cleanup::rewrite(self.inverse_moves(), &mut buffer[normal_len..]);
        Ok(Alg::with_sides(&mut buffer[..normal_len + inverse_len], normal_len))
    }

    /// Whether the two differ at most in the order of neighbouring moves on one axis.
    pub fn same_moves(&self, other: &Alg<'_>) -> bool {
        let same = |(ours, theirs)| runs(ours).map(tally).eq(runs(theirs).map(tally));
        self.sides().into_iter().zip(other.sides()).all(same)
    }

    /// Whether the two, as solutions, do the same to a cube and to how it is held.
    pub fn same_effect(&self, other: &Alg<'_>) -> bool {
        let effect = |[normal, inverse]: [Cube; 2]| normal.compose(inverse.inverse());
        effect(self.side_cubes()) == effect(other.side_cubes())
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
        let inverse = last_quarter_turns(self.inverse_moves()).map(|at| self.normal_len + at);
        let free: heapless::Vec<usize, 4> =
            last_quarter_turns(self.moves()).chain(inverse).collect();
        // Each bit of `choice` says whether to reverse one of those turns.
        (0..1 << free.len()).try_for_each(|choice: usize| {
            let reverse = |moves: &mut [Move]| {
                let chosen = free.iter().enumerate().filter(|(bit, _)| choice >> bit & 1 == 1);
                chosen.for_each(|(_, &at)| moves[at] = moves[at].inverse());
            };
            reverse(self.moves);
            let flow = visit(self);
            reverse(self.moves);
            flow
        })
    }
}

/// The stretches of moves that commute because they share an axis.
fn runs(moves: &[Move]) -> impl Iterator<Item = &[Move]> {
    moves.chunk_by(|a, b| a.layer().axis() == b.layer().axis())
}

fn is_rotation(next: &Move) -> bool {
    matches!(next.layer(), Layer::Rotation(_))
}

/// How often each move occurs.
fn tally(moves: &[Move]) -> [usize; Move::ALL.len()] {
    let mut counts = [0; Move::ALL.len()];
    moves.iter().for_each(|next| counts[next.index()] += 1);
    counts
}

fn last_quarter_turns(moves: &[Move]) -> impl Iterator<Item = usize> {
    let free = match *moves {
        [.., before, last] => match (before.layer(), last.layer()) {
            (Layer::Face(before), Layer::Face(last)) if before == last.opposite() => 2,
            _ => 1,
        },
        _ => moves.len(),
    };
    let varies = |next: Move| next.amount() != Amount::Half && !is_rotation(&next);
    (moves.len() - free..moves.len()).rev().filter(move |&at| varies(moves[at]))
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
        let [normal, inverse] = self.sides();
        if inverse.is_empty() || !inverse.iter().all(is_rotation) {
            return write_sides(f, normal, inverse);
        }
        // Without the caret, `(y)` would read back as a plain `y`.
        write_sides(f, normal, &[])?;
        f.write_str(if normal.is_empty() { "^" } else { " ^" })?;
        write_sides(f, &[], inverse)
    }
}
