//! Coordinates: numbers that each describe one aspect of a cube, and that moves act on directly.
//!
//! All are taken on the U/D axis; other axes come from transforming the cube. Their move tables are
//! `const`, and each is split so that all together take about 35 KB of a microcontroller's flash.

mod classes;
mod orientation;
mod permutation;
mod ud_symmetry;

pub(crate) use classes::{Class, Classes};
pub(crate) use orientation::{Flips, Slice, Twists};
pub(crate) use permutation::{
    CornerLayers, CornerOrder, EdgeLayers, EdgeOrder, Layers, Order, SliceOrder,
};
pub(crate) use ud_symmetry::UdSymmetry;

use crate::Turn;
use crate::cube::Pieces;
use crate::moves::AxialMove;

/// A function of the cube whose value after a turn depends only on its value before.
pub(crate) trait Coordinate: Copy + Eq + Send + Sync {
    /// The number of values.
    const COUNT: usize;

    fn of(pieces: &Pieces) -> Self;

    /// A different number below [`COUNT`](Self::COUNT) for each value.
    fn index(self) -> usize;

    fn from_index(index: usize) -> Self;

    fn turn(self, turn: Turn) -> Self;

    #[inline(always)]
    fn apply(self, mv: AxialMove) -> Self {
        let (first, second) = mv.turns();
        let turned = self.turn(first);
        match second {
            Some(second) => turned.turn(second),
            None => turned,
        }
    }

    #[inline]
    fn solved() -> Self {
        Self::of(&Pieces::SOLVED)
    }
}

/// A coordinate that symmetries act on too.
pub(crate) trait Symmetric: Coordinate {
    /// The coordinate of the transformed cube.
    fn transform(self, symmetry: UdSymmetry) -> Self;
}

/// The coordinate that says nothing: the one row of a table that symmetry does not reduce.
impl Coordinate for () {
    const COUNT: usize = 1;

    fn of(_: &Pieces) {}

    #[inline(always)]
    fn index(self) -> usize {
        0
    }

    fn from_index(_: usize) {}

    fn turn(self, _: Turn) {}
}

impl Symmetric for () {
    fn transform(self, _: UdSymmetry) {}
}

impl<A: Coordinate, B: Coordinate> Coordinate for (A, B) {
    const COUNT: usize = A::COUNT * B::COUNT;

    fn of(pieces: &Pieces) -> Self {
        (A::of(pieces), B::of(pieces))
    }

    #[inline(always)]
    fn index(self) -> usize {
        self.0.index() * B::COUNT + self.1.index()
    }

    #[inline(always)]
    fn from_index(index: usize) -> Self {
        (A::from_index(index / B::COUNT), B::from_index(index % B::COUNT))
    }

    #[inline(always)]
    fn turn(self, turn: Turn) -> Self {
        (self.0.turn(turn), self.1.turn(turn))
    }
}

impl<A: Symmetric, B: Symmetric> Symmetric for (A, B) {
    #[inline(always)]
    fn transform(self, symmetry: UdSymmetry) -> Self {
        (self.0.transform(symmetry), self.1.transform(symmetry))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::moves::MoveSet;
    use core::fmt::Debug;
    use rand_pcg::rand_core::{RngCore, SeedableRng};

    /// Checks `C` against the pieces along a random walk.
    fn follows_the_pieces<C: Coordinate + Debug>(
        moves: MoveSet,
        transform: impl Fn(&Pieces, UdSymmetry) -> C,
    ) {
        assert!((0..C::COUNT).all(|index| C::from_index(index).index() == index));
        let mut rng = rand_pcg::Pcg32::seed_from_u64(1);
        let (mut pieces, mut value) = (Pieces::SOLVED, C::solved());
        for _ in 0..2000 {
            let mv = moves.into_iter().cycle().nth(rng.next_u32() as usize % 1000).unwrap();
            (pieces, value) = (mv.apply(&pieces), value.apply(mv));
            assert_eq!(value, C::of(&pieces));
            assert_eq!(value, C::from_index(value.index()));
            for symmetry in UdSymmetry::ALL {
                let image = pieces.transform(symmetry.symmetry());
                assert_eq!(transform(&pieces, symmetry), C::of(&image));
            }
        }
    }

    fn image<C: Symmetric>(pieces: &Pieces, symmetry: UdSymmetry) -> C {
        C::of(pieces).transform(symmetry)
    }

    #[test]
    fn coordinates_follow_turns_and_symmetries() {
        follows_the_pieces(MoveSet::ALL, image::<Twists>);
        follows_the_pieces(MoveSet::ALL, image::<Slice>);
        follows_the_pieces(MoveSet::ALL, |p, s| Flips::of(p).transform_beside(Slice::of(p), s));
        follows_the_pieces(MoveSet::ALL, image::<CornerLayers>);
        follows_the_pieces(MoveSet::ALL, image::<CornerOrder>);
        follows_the_pieces(MoveSet::DOMINO, image::<EdgeLayers>);
        follows_the_pieces(MoveSet::DOMINO, image::<EdgeOrder>);
        follows_the_pieces(MoveSet::DOMINO, image::<SliceOrder>);
    }
}
