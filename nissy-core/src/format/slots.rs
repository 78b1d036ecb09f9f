//! Which of the 54 stickers belong to which piece.

use core::fmt;

use crate::{Corner, Edge, Face};

/// The faces in the order of their stickers. A sticker's *place* is its number in that order:
/// U has 0 to 8, with its centre at 4, R has 9 to 17, and so on.
pub(crate) const ORDER: [Face; 6] = [Face::U, Face::R, Face::F, Face::D, Face::L, Face::B];

/// For each way to lay a face's nine stickers down, where each comes from: as given, turned clockwise by
/// each [`Amount`](crate::Amount), and mirrored in each of four axes.
pub(crate) const LAYINGS: [[u8; 9]; 8] = [
    [0, 1, 2, 3, 4, 5, 6, 7, 8],
    [6, 3, 0, 7, 4, 1, 8, 5, 2],
    [8, 7, 6, 5, 4, 3, 2, 1, 0],
    [2, 5, 8, 1, 4, 7, 0, 3, 6],
    [2, 1, 0, 5, 4, 3, 8, 7, 6],
    [6, 7, 8, 3, 4, 5, 0, 1, 2],
    [0, 3, 6, 1, 4, 7, 2, 5, 8],
    [8, 5, 2, 7, 4, 1, 6, 3, 0],
];

/// The place of the sticker on `face` of the piece that touches `faces`.
pub(crate) const fn place(face: Face, faces: &[Face]) -> usize {
    let up = match face {
        Face::U => Face::B,
        Face::D => Face::F,
        _ => Face::U,
    };
    let right = up.cross(face);
    let mut place = 9 * const_find!(|i| ORDER[i].is(face)) + 4;
    let mut i = 0;
    while i < faces.len() {
        place += 3 * faces[i].is(up.opposite()) as usize + faces[i].is(right) as usize;
        place -= 3 * faces[i].is(up) as usize + faces[i].is(right.opposite()) as usize;
        i += 1;
    }
    place
}

/// The place of the centre of `face`.
pub(crate) const fn centre(face: Face) -> usize {
    const CENTRES: [u8; 6] = const_array![0; 6; |i| place(Face::ALL[i], &[]) as u8];
    CENTRES[face.index()] as usize
}

/// A corner or an edge: a place on the cube, or the piece that belongs there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Slot {
    /// One with three stickers.
    Corner(Corner),
    /// One with two.
    Edge(Edge),
}

impl fmt::Display for Slot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Corner(corner) => write!(f, "{corner} corner"),
            Self::Edge(edge) => write!(f, "{edge} edge"),
        }
    }
}

impl Slot {
    /// The eight corners, then the twelve edges.
    pub const ALL: [Self; 20] = const_array![Self::Edge(Edge::UF); 20; |i| {
        if i < 8 { Self::Corner(Corner::ALL[i]) } else { Self::Edge(Edge::ALL[i - 8]) }
    }];

    /// The place in `ALL`.
    pub(crate) const fn index(self) -> usize {
        match self {
            Self::Corner(corner) => corner.index(),
            Self::Edge(edge) => 8 + edge.index(),
        }
    }

    /// The slots that this one's piece fits: all the corners, or all the edges.
    pub(crate) fn orbit(self) -> &'static [Self] {
        let (corners, edges) = Self::ALL.split_at(8);
        if let Self::Corner(_) = self { corners } else { edges }
    }

    /// The slot that holds the sticker at `place`, unless that is a centre.
    pub(crate) fn holding(place: usize) -> Option<Self> {
        Self::ALL.into_iter().find(|slot| slot.stickers().iter().any(|s| s.place() == place))
    }

    /// The stickers, in the order of [`Corner::faces`] or [`Edge::faces`].
    pub(crate) fn stickers(self) -> &'static [Sticker] {
        const fn on<const N: usize>(faces: [Face; N]) -> [Sticker; N] {
            const_array![Sticker::BLANK; N; |i| {
                Sticker { face: faces[i], place: place(faces[i], &faces) as u8 }
            }]
        }
        static CORNERS: [[Sticker; 3]; 8] =
            const_array![[Sticker::BLANK; 3]; 8; |i| on(Corner::ALL[i].faces())];
        static EDGES: [[Sticker; 2]; 12] =
            const_array![[Sticker::BLANK; 2]; 12; |i| on(Edge::ALL[i].faces())];
        match self {
            Self::Corner(corner) => &CORNERS[corner.index()],
            Self::Edge(edge) => &EDGES[edge.index()],
        }
    }

    /// Each place of this slot with its colour, when `piece` is in it, twisted or flipped `turns`
    /// times.
    pub(crate) fn filled(self, piece: Self, turns: usize) -> impl Iterator<Item = (usize, Face)> {
        let (wrapped, first) = self.stickers().split_at(turns);
        let places = first.iter().chain(wrapped).map(Sticker::place);
        places.zip(piece.stickers().iter().map(|sticker| sticker.face))
    }

    /// Each piece that fits, with each number of turns.
    pub(crate) fn fillings(self) -> impl Iterator<Item = (Self, usize)> {
        let ways = self.stickers().len();
        self.orbit().iter().flat_map(move |&piece| (0..ways).map(move |turns| (piece, turns)))
    }
}

/// One sticker of a slot.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Sticker {
    face: Face,
    place: u8,
}

impl Sticker {
    const BLANK: Self = Self { face: Face::U, place: 0 };

    pub const fn place(&self) -> usize {
        self.place as usize
    }
}

impl crate::cube::Pieces {
    /// The piece in `slot`, and how often it is twisted or flipped.
    pub(crate) fn get(&self, slot: Slot) -> (Slot, usize) {
        match slot {
            Slot::Corner(corner) => {
                let here = usize::from(self.corners[corner.index()]);
                (Slot::ALL[here & 7], here >> 3)
            }
            Slot::Edge(edge) => {
                let here = usize::from(self.edges[edge.index()]);
                (Slot::ALL[8 + (here & 15)], here >> 4)
            }
        }
    }

    /// Puts a piece of the same kind in `slot`.
    pub(crate) fn set(&mut self, slot: Slot, (piece, turns): (Slot, usize)) {
        match slot {
            Slot::Corner(corner) => {
                self.corners[corner.index()] = (piece.index() + 8 * turns) as u8
            }
            Slot::Edge(edge) => self.edges[edge.index()] = (piece.index() - 8 + 16 * turns) as u8,
        }
    }
}

from_name!(Slot, Slot::ALL, "a slot such as UFR corner or UF edge");
