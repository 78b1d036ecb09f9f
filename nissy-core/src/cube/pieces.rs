//! The group that solvers work in: corners and edges, with the centres fixed.

use super::{Corner, Edge};
use crate::{Face, Orientation, Symmetry, Turn};

/// What sits in each slot, in the order of [`Corner::ALL`] and [`Edge::ALL`].
///
/// After F, `corners[0]` is 4 + 8: UFR holds UFL, twisted clockwise. And `edges[0]` is 9 + 16: UF holds
/// FL, flipped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Pieces {
    /// The piece, plus 8 for each clockwise twist.
    pub corners: [u8; 8],
    /// The piece, plus 16 if it is flipped.
    pub edges: [u8; 12],
}

static TURNS: [Pieces; 18] = const_array![Pieces::SOLVED; 18; |i| {
    let turn = Turn::ALL[i];
    let whole = Pieces::of_symmetry(Symmetry::rotation(Orientation::after(turn)));
    Pieces {
        corners: const_array![0; 8; |slot| {
            let turns = touches(Corner::ALL[slot].faces(), turn.face());
            if turns { whole.corners[slot] } else { slot as u8 }
        }],
        edges: const_array![0; 12; |slot| {
            let turns = touches(Edge::ALL[slot].faces(), turn.face());
            if turns { whole.edges[slot] } else { slot as u8 }
        }],
    }
}];

static SYMMETRIES: [Pieces; 48] =
    const_array![Pieces::SOLVED; 48; |i| Pieces::of_symmetry(Symmetry::ALL[i])];

const fn touches<const N: usize>(piece: [Face; N], face: Face) -> bool {
    piece[0].is(face) || piece[1].is(face) || piece[N - 1].is(face)
}

/// The byte for the corner in the low bits of `piece`, with `twist` modulo 3.
const fn corner(piece: u8, twist: u8) -> u8 {
    // A look-up, because small processors cannot divide.
    piece & 7 | [0, 8, 16, 0, 8, 16, 0, 8, 16][twist as usize]
}

impl Pieces {
    pub const SOLVED: Self =
        Self { corners: const_array![0; 8; |i| i as u8], edges: const_array![0; 12; |i| i as u8] };

    /// A solved cube after `turn`.
    pub const fn of_turn(turn: Turn) -> &'static Self {
        &TURNS[turn.index()]
    }

    /// [`of_symmetry`](Self::of_symmetry), from a table.
    pub const fn of_rotation(rotation: Symmetry) -> &'static Self {
        &SYMMETRIES[rotation.index()]
    }

    /// A solved cube after `turns`.
    pub fn of_turns(turns: impl IntoIterator<Item = Turn>) -> Self {
        turns.into_iter().fold(Self::SOLVED, |pieces, turn| pieces.turn(turn))
    }

    /// Where `symmetry` sends each slot. An entry's twist or flip says which sticker of the slot lands
    /// on the first sticker of its image. For a rotation, this is the cube with every layer turned and
    /// its centres left behind.
    pub const fn of_symmetry(symmetry: Symmetry) -> Self {
        let corners = const_array![0; 8; |slot| {
            let faces = Corner::ALL[slot].faces();
            let faces = const_array![Face::U; 3; |i| symmetry.face(faces[i])];
            let image = const_find!(|i| {
                let other = Corner::ALL[i].faces();
                touches(other, faces[0]) && touches(other, faces[1]) && touches(other, faces[2])
            });
            let twist = const_find!(|i| faces[i].is(Corner::ALL[image].faces()[0]));
            corner(image as u8, twist as u8)
        }];
        let edges = const_array![0; 12; |slot| {
            let [first, second] = Edge::ALL[slot].faces();
            let (first, second) = (symmetry.face(first), symmetry.face(second));
            let image = const_find!(|i| {
                touches(Edge::ALL[i].faces(), first) && touches(Edge::ALL[i].faces(), second)
            });
            image as u8 | (second.is(Edge::ALL[image].faces()[0]) as u8) << 4
        }];
        Self { corners, edges }
    }

    /// This cube, followed by the moves that make `next`.
    #[inline]
    pub const fn compose(&self, next: &Self) -> Self {
        // Padded, so that a masked index needs no bounds check.
        let edges = const_array![0; 16; |slot| if slot < 12 { self.edges[slot] } else { 0 }];
        Self {
            corners: const_array![0; 8; |slot| {
                let next = next.corners[slot];
                let twisted = self.corners[(next & 7) as usize] + (next & 24);
                if twisted < 24 { twisted } else { twisted - 24 }
            }],
            edges: const_array![0; 12; |slot| {
                edges[(next.edges[slot] & 15) as usize] ^ next.edges[slot] & 16
            }],
        }
    }

    #[inline]
    pub const fn turn(&self, turn: Turn) -> Self {
        self.compose(Self::of_turn(turn))
    }

    pub const fn inverse(&self) -> Self {
        let mut inverse = Self::SOLVED;
        let mut slot = 0;
        while slot < 12 {
            if slot < 8 {
                let here = self.corners[slot];
                inverse.corners[(here & 7) as usize] = corner(slot as u8, 3 - (here >> 3));
            }
            let here = self.edges[slot];
            inverse.edges[(here & 15) as usize] = slot as u8 | here & 16;
            slot += 1;
        }
        inverse
    }

    /// The cube that this one's scramble gives once each move is transformed by `symmetry`.
    pub const fn transform(&self, symmetry: Symmetry) -> Self {
        let images = &SYMMETRIES[symmetry.index()];
        let mut result = Self::SOLVED;
        let mut slot = 0;
        while slot < 12 {
            if slot < 8 {
                let here = self.corners[slot];
                let (to, piece) = (images.corners[slot], images.corners[(here & 7) as usize]);
                let twist = (here >> 3) + (piece >> 3) + 3 - (to >> 3);
                let twist = if symmetry.is_mirrored() { 9 - twist } else { twist };
                result.corners[(to & 7) as usize] = corner(piece, twist);
            }
            let here = self.edges[slot];
            let (to, piece) = (images.edges[slot], images.edges[(here & 15) as usize]);
            result.edges[(to & 15) as usize] = piece ^ (here ^ to) & 16;
            slot += 1;
        }
        result
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::HashSet;
    use std::vec::Vec;

    #[test]
    fn counts_by_depth_are_the_published_ones() {
        let mut seen = HashSet::from([Pieces::SOLVED]);
        let mut frontier = Vec::from([Pieces::SOLVED]);
        for expected in [18, 243, 3240, 43_239] {
            let next = frontier.iter().flat_map(|cube| Turn::ALL.map(|turn| cube.turn(turn)));
            frontier = next.filter(|&cube| seen.insert(cube)).collect();
            assert_eq!(frontier.len(), expected);
        }
    }

    #[test]
    fn transforming_a_cube_transforms_its_scramble() {
        let scramble = [Turn::R, Turn::U3, Turn::F, Turn::L2, Turn::B3, Turn::D, Turn::R3, Turn::F];
        let cube = Pieces::of_turns(scramble);
        for symmetry in Symmetry::ALL {
            let image = Pieces::of_turns(scramble.map(|turn| turn.transform(symmetry)));
            assert_eq!(cube.transform(symmetry), image, "{symmetry}");
            for next in Symmetry::ALL {
                assert_eq!(cube.transform(symmetry.then(next)), image.transform(next));
            }
        }
    }

    #[test]
    fn the_example_is_true() {
        let cube = Pieces::of_turn(Turn::F);
        assert_eq!((cube.corners[0], cube.edges[0]), (4 + 8, 9 + 16));
    }

    #[test]
    fn turns_match_the_nissy_format() {
        let digit = |value: u8| if value < 26 { b'A' + value } else { b'a' + value - 26 };
        let cube = Pieces::of_turns([Turn::R, Turn::U, Turn::F]);
        assert_eq!(&cube.corners.map(digit), b"GETVSBAH");
        assert_eq!(&cube.edges.map(digit), b"ZFCXBAGLYTKE");
    }
}
