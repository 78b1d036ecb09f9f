//! Michael Reid's format: the piece in each slot, by the colours of its stickers.
//!
//! Without centres, pieces are named relative to the centres as the cube is held. Six more letters,
//! as cubing.js writes them, give the centres on U, L, F, R, B and D, and so how it is held.
//!
//! ```
//! use nissy_core::format::reid;
//!
//! let text = "UR UB UL UF DF DR DB DL FR FL BR BL URB UBL ULF UFR DRF DFL DLB DBR";
//! assert_eq!(reid::parse(text)?, "U".parse()?);
//! assert_eq!(reid::display("U".parse()?).to_string(), text);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use core::fmt;

use super::content::Content;
use super::slots::place;
use super::{Format, ParseError, Stickers, facelets};
use crate::{Cube, Face};

pub(super) const SOLVED: &str =
    "UF UR UB UL DF DR DB DL FR FL BR BL UFR URB UBL ULF DRF DFL DLB DBR";

const CENTRES: &str = "U L F R B D";

/// The places of the slot called `name`, in the order of its letters.
fn places(name: &str) -> impl Iterator<Item = usize> {
    let faces: heapless::Vec<Face, 3> = name.chars().filter_map(Face::from_letter).collect();
    (0..faces.len()).map(move |i| place(faces[i], &faces))
}

/// Reads twelve edges and eight corners, and perhaps six centres, in either letter case.
///
/// # Errors
/// If there are more or fewer, or they make no cube.
pub fn parse(text: &str) -> Result<Cube, ParseError> {
    Ok(stickers(text)?.cube()?)
}

pub(super) fn stickers(text: &str) -> Result<Stickers, ParseError> {
    let words = Content::new(text).words();
    let found = words.clone().count();
    if found != 20 && found != 26 {
        return Err(ParseError::PieceCount { found });
    }
    let mut faces = facelets::faces(Cube::SOLVED);
    for (word, slot) in words.zip(SOLVED.split(' ').chain(CENTRES.split(' '))) {
        let (position, found) = (word.position, word.symbols().count());
        if found != slot.len() {
            return Err(ParseError::PieceLength { position, expected: slot.len(), found });
        }
        for ((position, found), place) in word.symbols().zip(places(slot)) {
            let unknown = ParseError::Character { format: Format::Reid, position, found };
            faces[place] = Face::from_letter(found.to_ascii_uppercase()).ok_or(unknown)?;
        }
    }
    Ok(Stickers::unlisted(faces))
}

/// Writes the 20 pieces, with spaces between them.
pub fn display(cube: Cube) -> impl fmt::Display {
    let faces = facelets::faces(cube.as_held());
    fmt::from_fn(move |f| {
        SOLVED.split(' ').enumerate().try_for_each(|(index, slot)| {
            f.write_str(if index == 0 { "" } else { " " })?;
            places(slot).try_for_each(|place| write!(f, "{}", faces[place]))
        })
    })
}
