//! The name of a face or a sticker, given beside a reading.

use core::fmt;

use crate::Face;
use crate::format::slots::centre;
use crate::scan::Facelet;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Label {
    Face(Face),
    Sticker(Facelet),
}

impl Label {
    /// Reads `U` or `U1`.
    pub fn of(word: &str) -> Option<Self> {
        let (&letter, number) = word.as_bytes().split_first()?;
        let face = Face::from_letter(letter.into()).filter(|_| letter.is_ascii_uppercase())?;
        match *number {
            [] => Some(Self::Face(face)),
            [digit @ b'1'..=b'9'] => {
                Some(Self::Sticker(Facelet::ALL[centre(face) - 4 + usize::from(digit - b'1')]))
            }
            _ => None,
        }
    }

    pub fn fits(self, facelet: Facelet) -> bool {
        self == Self::Sticker(facelet) || self == Self::Face(facelet.face())
    }
}

impl fmt::Display for Label {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Face(face) => face.fmt(f),
            Self::Sticker(facelet) => facelet.fmt(f),
        }
    }
}
