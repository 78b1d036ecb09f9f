//! The 54 stickers, and the pieces that they make up.

use crate::{Corner, Cube, Edge, Face, Flip, Orientation, Symmetry, Twist};

/// The order of the faces in [`Stickers`].
pub(crate) const ORDER: [Face; 6] = [Face::U, Face::R, Face::F, Face::D, Face::L, Face::B];

/// The place of the sticker on `face` of the piece that touches `faces`.
const fn place(face: Face, faces: &[Face]) -> u8 {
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
    place as u8
}

/// The places of each corner slot, in the order of [`Corner::faces`].
pub(crate) static CORNER_PLACES: [[u8; 3]; 8] = const_array![[0; 3]; 8; |slot| {
    let faces = Corner::ALL[slot].faces();
    const_array![0; 3; |i| place(faces[i], &faces)]
}];

/// The places of each edge slot, in the order of [`Edge::faces`].
pub(crate) static EDGE_PLACES: [[u8; 2]; 12] = const_array![[0; 2]; 12; |slot| {
    let faces = Edge::ALL[slot].faces();
    const_array![0; 2; |i| place(faces[i], &faces)]
}];

/// 54 stickers, which need not make a cube.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Stickers(pub(crate) [Face; 54]);

impl From<Cube> for Stickers {
    fn from(cube: Cube) -> Self {
        let held = cube.as_held();
        let mut faces: [Face; 54] = core::array::from_fn(|place| ORDER[place / 9]);
        for slot in Corner::ALL {
            let (piece, twist) = held.corner(slot);
            for (i, face) in piece.faces().into_iter().enumerate() {
                faces[usize::from(CORNER_PLACES[slot.index()][(i + twist.index()) % 3])] = face;
            }
        }
        for slot in Edge::ALL {
            let (piece, flip) = held.edge(slot);
            for (i, face) in piece.faces().into_iter().enumerate() {
                faces[usize::from(EDGE_PLACES[slot.index()][i ^ flip.index()])] = face;
            }
        }
        Self(faces.map(|face| cube.orientation().centre_at(face)))
    }
}

impl Stickers {
    pub(crate) fn cube(&self) -> Option<Cube> {
        let orientation = Orientation::new(self.0[4], self.0[22])?;
        let held = Symmetry::rotation(orientation);
        let at = |place: u8| held.inverse().face(self.0[usize::from(place)]);
        let mut corners = [(Corner::UFR, Twist::None); 8];
        for (slot, places) in corners.iter_mut().zip(CORNER_PLACES) {
            *slot = Corner::ALL
                .into_iter()
                .flat_map(|c| Twist::ALL.map(|t| (c, t)))
                .find(|(c, t)| (0..3).all(|i| at(places[(i + t.index()) % 3]) == c.faces()[i]))?;
        }
        let mut edges = [(Edge::UF, Flip::None); 12];
        for (slot, places) in edges.iter_mut().zip(EDGE_PLACES) {
            *slot = Edge::ALL
                .into_iter()
                .flat_map(|c| Flip::ALL.map(|t| (c, t)))
                .find(|(c, t)| (0..2).all(|i| at(places[i ^ t.index()]) == c.faces()[i]))?;
        }
        let cube = Cube::from_pieces(corners, edges, orientation).ok()?;
        Some(Cube { pieces: cube.pieces.transform(held), orientation })
    }
}
