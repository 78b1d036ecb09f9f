//! The 24 stickers of a 2x2x2, four to a face, as the corners of a cube.

use super::content::Content;
use super::slots::{ORDER, Slot};
use super::{Layout, ParseError, Stickers, facelets};
use crate::{Corner, Cube, Edge, Face};

const LEN: usize = 24;

/// The text's symbols, in upper case, if there are as many as stickers.
fn symbols(text: &str) -> Option<[char; LEN]> {
    let mut symbols = Content::new(text).symbols().map(|(_, symbol)| symbol.to_ascii_uppercase());
    let first = core::array::from_fn(|_| symbols.next().unwrap_or(' '));
    (first[LEN - 1] != ' ' && symbols.next().is_none()).then_some(first)
}

/// Whether `text` is four each of six symbols. That holds in any layout, and of hardly any scramble.
pub(super) fn is_likely(text: &str) -> bool {
    let is_fourfold = |all: [char; LEN]| {
        all.iter().all(|symbol| all.iter().filter(|&other| other == symbol).count() == 4)
    };
    symbols(text).is_some_and(is_fourfold) && !Content::new(text).has_turn_suffix()
}

pub(super) fn parse(text: &str, layout: Layout) -> Result<Cube, ParseError> {
    symbols(text).and_then(|symbols| cube(symbols, layout)).ok_or(ParseError::NoPocketCube)
}

fn cube(symbols: [char; LEN], layout: Layout) -> Option<Cube> {
    // The stickers of corners come in the same order as on a 3x3x3.
    let places = (0..54).map(|index| layout.place(index));
    let places = places.filter(|place| matches!(place % 9, 0 | 2 | 6 | 8));
    let mut shown = [' '; 54];
    places.clone().zip(symbols).for_each(|(place, symbol)| shown[place] = symbol);

    let by_letters = Face::ALL.map(Face::letter);
    [Some(by_letters), by_fixed_corner(&shown)].into_iter().flatten().find_map(|scheme| {
        let mut faces = facelets::faces(Cube::SOLVED);
        for place in places.clone() {
            faces[place] = Face::ALL[scheme.iter().position(|&symbol| symbol == shown[place])?];
        }
        let mut cube = Stickers::unlisted(faces).cube().ok()?;
        if cube.check().is_err_and(|why| why.has_parity()) {
            cube.pieces.edges.swap(Edge::UF.index(), Edge::UB.index());
        }
        Some(cube)
    })
}

/// The symbol of each face in [`Face::ALL`], if the DBL corner is solved.
fn by_fixed_corner(shown: &[char; 54]) -> Option<[char; 6]> {
    let colours = |corner| Slot::Corner(corner).stickers().iter().map(|at| shown[at.place()]);
    let mut scheme = [' '; 6];
    for sticker in Slot::Corner(Corner::DBL).stickers() {
        let (face, colour) = (ORDER[sticker.place() / 9], shown[sticker.place()]);
        // Opposite colours share no corner.
        let meets = |other: char| {
            let has = |corner, wanted| colours(corner).any(|found| found == wanted);
            Corner::ALL.into_iter().any(|corner| has(corner, colour) && has(corner, other))
        };
        scheme[face.index()] = colour;
        scheme[face.opposite().index()] =
            Corner::ALL.into_iter().flat_map(colours).find(|&other| !meets(other))?;
    }
    Some(scheme)
}
