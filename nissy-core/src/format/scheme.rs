//! Which symbol a text gives to which face, so that two texts can agree on their colours.

use core::fmt;

use crate::{Face, Orientation};

/// Why the colours of one cube cannot be named as those of another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ColorMismatch {
    /// They are written with different symbols, such as letters and emoji.
    OtherSymbols,
    /// They have the same six, but no rotation takes the centres of one to those of the other.
    OtherScheme,
}

impl fmt::Display for ColorMismatch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::OtherSymbols => "the two cubes have different symbols for their colours",
            Self::OtherScheme => {
                "the two cubes have different colour schemes: no way of holding one gives it the \
                 centres of the other"
            }
        })
    }
}

impl core::error::Error for ColorMismatch {}

/// The symbol on each centre as the cube is held, in the order of [`Face::ALL`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Scheme(pub [char; 6]);

impl Scheme {
    /// How this cube is held, if `upright` has the same colours and is held with U on top.
    pub fn held_against(self, upright: Self) -> Result<Orientation, ColorMismatch> {
        // Letter case counts only if there would not be six colours without it.
        let among = |same: fn(&char, &char) -> bool| {
            let face = |at: Face| {
                Face::ALL
                    .into_iter()
                    .find(|face| same(&upright.0[face.index()], &self.0[at.index()]))
            };
            let faces = Face::ALL.map(face);
            Face::ALL.iter().all(|&face| faces.contains(&Some(face))).then_some(faces)
        };
        let faces = among(char::eq_ignore_ascii_case).or_else(|| among(char::eq));
        let faces = faces.ok_or(ColorMismatch::OtherSymbols)?;
        let shows_them = |held: &Orientation| Face::ALL.map(|at| Some(held.centre_at(at))) == faces;
        Orientation::ALL.into_iter().find(shows_them).ok_or(ColorMismatch::OtherScheme)
    }
}
