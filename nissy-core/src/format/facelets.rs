//! 54 stickers in a row.

use core::fmt;

use super::{ParseError, Stickers};
use crate::{Cube, Face};

/// Reads 54 stickers in the order URFDLB.
pub fn parse(text: &str) -> Result<Cube, ParseError> {
    let mut faces = [Face::U; 54];
    let mut letters = text.chars();
    for (position, face) in faces.iter_mut().enumerate() {
        *face = letters.next().and_then(Face::from_letter).ok_or(ParseError { position })?;
    }
    Stickers(faces).cube().filter(|_| letters.next().is_none()).ok_or(ParseError { position: 54 })
}

/// Writes the letters URFDLB, in that order of faces.
pub fn display(cube: Cube) -> impl fmt::Display {
    fmt::from_fn(move |f| Stickers::from(cube).0.iter().try_for_each(|face| write!(f, "{face}")))
}
