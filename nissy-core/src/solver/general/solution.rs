//! One answer of the general solver.

use core::fmt;

use crate::alg::SequenceIn;
use crate::alg::sequence::write_sides;
use crate::solver::Solution;
use crate::table::perimeter::Path;
use crate::{Length, Move, Turn};

/// Two rotations and two turns of U, beside the moves that count.
const CAPACITY: usize = Path::CAPACITY + 4;

/// Moves that reach a goal. They may be slices and wide turns, and it displays as all of them.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct GoalSolution {
    /// Places in [`Move::ALL`].
    moves: [u8; CAPACITY],
    len: u8,
    length: Length,
    turns: Solution,
}

impl GoalSolution {
    /// `None` if the moves are too many.
    pub(crate) fn new(moves: impl IntoIterator<Item = Move>, length: u8) -> Option<Self> {
        let mut all = heapless::Vec::<Move, CAPACITY>::new();
        moves.into_iter().try_for_each(|mv| all.push(mv)).ok()?;
        let mut turns = heapless::Vec::<Turn, { Solution::CAPACITY }>::new();
        crate::alg::fixed_turns(&all).try_for_each(|turn| turns.push(turn)).ok()?;
        Some(Self {
            moves: core::array::from_fn(|place| all.get(place).map_or(0, |mv| mv.index() as u8)),
            len: all.len() as u8,
            length: Length::new(length),
            turns: Solution::new(&turns, &[])?,
        })
    }

    /// All that there is to do: any rotations of a [neutral](crate::solver::Options::with_neutral)
    /// search, then the moves that count, with any [free turn of U](crate::solver::Options::with_auf)
    /// before and after them.
    pub fn moves(&self) -> impl ExactSizeIterator<Item = Move> + Clone {
        self.moves[..self.len.into()].iter().map(|&place| Move::ALL[usize::from(place)])
    }

    /// The length in the search's metric, without what is free.
    pub const fn length(&self) -> Length {
        self.length
    }

    /// The face turns that do the same while the cube is not rotated: R L' for M.
    pub const fn solution(&self) -> &Solution {
        &self.turns
    }
}

into_sequence!(&GoalSolution, |goal| SequenceIn::try_from_moves(goal.moves()));

impl fmt::Display for GoalSolution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_sides(f, &self.moves().collect::<heapless::Vec<_, CAPACITY>>(), &[])
    }
}

impl fmt::Debug for GoalSolution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "GoalSolution({self})")
    }
}
