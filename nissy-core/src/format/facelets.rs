//! 54 stickers in a row, in the order URFDLB.
//!
//! Any six symbols serve, in either letter case and with any separators, since the centres say
//! which is which. The letters `URFDLB` also tell how the cube is held. For another order of the
//! stickers, give a [`Parser`](super::Parser) a [`Layout`].
//!
//! ```
//! use nissy_core::format::facelets;
//!
//! let cube = facelets::parse("wwwwwwwww bbbrrrrrr rrrgggggg yyyyyyyyy gggoooooo ooobbbbbb")?;
//! assert_eq!(cube, "U".parse()?);
//! assert!(facelets::display(cube).to_string().starts_with("UUUUUUUUUBBBRRRRRR"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use core::fmt::{self, Write};

use super::content::Content;
use super::slots::{Slot, centre};
use super::{Layout, ParseError, Stickers};
use crate::{Cube, Face};

/// Reads 54 stickers.
///
/// # Errors
/// If there are more or fewer, or they make no cube.
pub fn parse(text: &str) -> Result<Cube, ParseError> {
    Ok(stickers(text, Layout::STANDARD)?.cube()?)
}

pub(super) fn stickers(text: &str, layout: Layout) -> Result<Stickers, ParseError> {
    Stickers::read(Content::of_stickers(text), layout)
}

/// Writes the letters `URFDLB`.
pub fn display(cube: Cube) -> impl fmt::Display {
    fmt::from_fn(move |f| faces(cube).iter().try_for_each(|face| f.write_char(face.letter())))
}

/// The stickers in the order URFDLB, each named by the face that has its colour when solved.
pub fn faces(cube: Cube) -> [Face; 54] {
    let held = cube.as_held().pieces;
    paint(|slot| held.get(slot)).map(|face| cube.orientation().centre_at(face))
}

/// The stickers when each slot has the piece and the twist or flip that `content` gives.
pub(crate) fn paint(content: impl Fn(Slot) -> (Slot, usize)) -> [Face; 54] {
    let mut faces = [Face::U; 54];
    Face::ALL.into_iter().for_each(|face| faces[centre(face)] = face);
    for slot in Slot::ALL {
        let (piece, turns) = content(slot);
        slot.filled(piece, turns).for_each(|(place, face)| faces[place] = face);
    }
    faces
}
