//! What can be read from a sequence, whoever owns its moves.

use core::fmt;
use core::ops::Range;

use super::cleanup::{self, fixed_turns};
use super::sequence::write_sides;
use super::{Alg, TooManyMoves};
use crate::{Amount, Cube, Layer, Metric, Move};

/// The normal side, then the inverse one.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Sides<'a>(pub [&'a [Move]; 2]);

impl Sides<'_> {
    fn cubes(self) -> [Cube; 2] {
        self.0.map(|side| side.iter().copied().collect())
    }

    pub fn apply_to(self, cube: Cube) -> Cube {
        let [normal, inverse] = self.cubes();
        inverse.inverse().compose(cube).compose(normal)
    }

    /// What it does as a solution.
    pub fn effect(self) -> Cube {
        let [normal, inverse] = self.cubes();
        normal.compose(inverse.inverse())
    }

    pub fn count(self, metric: Metric) -> usize {
        let count = |side: &[Move]| match metric {
            Metric::SliceTurn => side.iter().filter(|next| !is_rotation(next)).count(),
            _ => metric.count(fixed_turns(side)),
        };
        self.0.into_iter().map(count).sum()
    }

    pub fn cleanup_len(self) -> usize {
        self.0.into_iter().map(cleanup::room_for).sum()
    }

    pub fn cleanup(self, buffer: &mut [Move]) -> Result<Alg<'_>, TooManyMoves> {
        let buffer = TooManyMoves::take(buffer, self.cleanup_len())?;
        let normal_len = cleanup::rewrite(self.0[0], buffer);
        let inverse_len = cleanup::rewrite(self.0[1], &mut buffer[normal_len..]);
        Ok(Alg::with_sides(&mut buffer[..normal_len + inverse_len], normal_len))
    }

    pub fn same_moves(self, other: Sides<'_>) -> bool {
        let same = |(ours, theirs)| runs(ours).map(tally).eq(runs(theirs).map(tally));
        self.0.into_iter().zip(other.0).all(same)
    }

    pub fn endings(self) -> Endings {
        let [normal, inverse] = self.0;
        let on_inverse = last_quarter_turns(inverse).map(|at| normal.len() + at);
        Endings(last_quarter_turns(normal).chain(on_inverse).collect())
    }
}

impl fmt::Display for Sides<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [normal, inverse] = self.0;
        if inverse.is_empty() || !inverse.iter().all(is_rotation) {
            return write_sides(f, normal, inverse);
        }
        // Without the caret, `(y)` would read back as a plain `y`.
        write_sides(f, normal, &[])?;
        f.write_str(if normal.is_empty() { "^" } else { " ^" })?;
        write_sides(f, &[], inverse)
    }
}

/// The places of the quarter turns that end a side.
#[derive(Clone)]
pub(super) struct Endings(heapless::Vec<usize, 4>);

impl Endings {
    /// Each bit of a choice says whether to reverse one of those turns.
    pub fn choices(&self) -> Range<usize> {
        0..1 << self.0.len()
    }

    pub fn reverse(&self, choice: usize, moves: &mut [Move]) {
        let chosen = self.0.iter().enumerate().filter(|(bit, _)| choice >> bit & 1 == 1);
        chosen.for_each(|(_, &at)| moves[at] = moves[at].inverse());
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
