//! The cube as a room sees it, in which slices move centres and nothing else moves the slots.

use crate::cube::Pieces;
use crate::moves::Generator;
use crate::{Cube, Generators, Orientation, Symmetry};

/// What is in each slot of the room, and where the centres are.
///
/// A [`Cube`] names its slots by its centres, so M turns its R and L faces. Here M moves four edges
/// and the centres. Each move is then one fixed permutation, whatever came before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Position {
    pub pieces: Pieces,
    pub centres: Symmetry,
}

impl Position {
    pub const SOLVED: Self = Self::upright(Pieces::SOLVED);

    pub const fn upright(pieces: Pieces) -> Self {
        Self { pieces, centres: Symmetry::IDENTITY }
    }

    pub const fn of(cube: &Cube) -> Self {
        Self::upright(cube.pieces).then(&Self::rotation(Symmetry::rotation(cube.orientation)))
    }

    /// The solved cube, rotated. Made first instead of last, it recolours a cube.
    pub const fn rotation(rotation: Symmetry) -> Self {
        Self { pieces: *Pieces::of_rotation(rotation), centres: rotation }
    }

    #[inline(always)]
    pub const fn of_move(mv: Generator) -> &'static Self {
        static MOVES: [Position; Generator::COUNT] = const_array![Position::SOLVED; Generator::COUNT; |i| {
            Position::of(&Cube::of_move(Generator::MOVES[i]))
        }];
        &MOVES[mv.index()]
    }

    /// This position, followed by the moves that make `next`.
    pub const fn then(&self, next: &Self) -> Self {
        Self { pieces: self.pieces.compose(&next.pieces), centres: next.centres.then(self.centres) }
    }

    pub const fn inverse(&self) -> Self {
        Self { pieces: self.pieces.inverse(), centres: self.centres.inverse() }
    }

    /// The cube that these pieces and centres make.
    pub const fn cube(&self) -> Cube {
        let pieces = self.pieces.compose(Pieces::of_rotation(self.centres.inverse()));
        Cube { pieces, orientation: self.centres.orientation() }
    }

    /// This position, and then after U, U2 and U'.
    pub fn with_each_auf(self) -> impl Iterator<Item = Self> + Clone {
        (0..4).map(move |quarters| match quarters {
            0 => self,
            _ => self.then(Self::of_move(Generator::at(quarters - 1))),
        })
    }
}

/// Some of the 24 rotations.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rotations(u32);

impl Rotations {
    pub const IDENTITY: Self = Self(1);
    pub const ALL: Self = Self((1 << Orientation::ALL.len()) - 1);

    /// Those that `moves` can give the centres.
    pub fn made_by(moves: Generators) -> Self {
        let made = moves.each().map(|mv| Position::of_move(mv).centres).chain([Symmetry::IDENTITY]);
        let mut group: Self = made.collect();
        loop {
            let larger = group.iter().flat_map(|a| group.iter().map(move |b| a.then(b))).collect();
            if core::mem::replace(&mut group, larger) == larger {
                return group;
            }
        }
    }

    pub const fn contains(self, rotation: Symmetry) -> bool {
        self.0 >> rotation.index() & 1 == 1
    }

    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn iter(self) -> impl Iterator<Item = Symmetry> + Clone {
        super::masks::bits(self.0).map(|index| Symmetry::ALL[usize::from(index)])
    }

    pub fn filter(self, keep: impl FnMut(&Symmetry) -> bool) -> Self {
        self.iter().filter(keep).collect()
    }
}

impl FromIterator<Symmetry> for Rotations {
    fn from_iter<I: IntoIterator<Item = Symmetry>>(rotations: I) -> Self {
        Self(rotations.into_iter().fold(0, |set, rotation| set | 1 << rotation.index()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn positions_follow_cubes() {
        let (mut cube, mut position) = (Cube::SOLVED, Position::SOLVED);
        for mv in (0..200).map(|i| Generator::at((i * i * 7 % 45) as u8)) {
            (cube, position) = (cube.apply(mv.as_move()), position.then(Position::of_move(mv)));
            assert_eq!((Position::of(&cube), position.cube()), (position, cube));
            assert_eq!(position.then(&position.inverse()), Position::SOLVED);
        }
    }
}
