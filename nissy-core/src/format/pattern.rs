//! Stickers of which some, written `?`, do not matter.

use core::fmt;

use super::scheme::Scheme;
use super::slots::centre;
use super::{ParseError, Stickers, colors};
use crate::goal::Goal;
use crate::{Face, Orientation};

const ANY: char = '?';

/// Text that is no pattern of stickers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum PatternError {
    /// It does not give 54 stickers.
    Stickers(ParseError),
    /// This symbol is on no centre, and is not known otherwise.
    UnknownColor(char),
    /// No way of holding a cube shows those centres.
    Centres,
}

impl fmt::Display for PatternError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Stickers(why) => why.fmt(f),
            Self::UnknownColor(symbol) => write!(
                f,
                "no centre has the colour `{}`; with a `?` on a centre, use URFDLB or WRGYOB",
                symbol.escape_debug()
            ),
            Self::Centres => f.write_str("no way of holding the cube shows those centres"),
        }
    }
}

impl core::error::Error for PatternError {}

/// The goal, and the symbol for each face unless the text has their letters.
pub(super) fn goal(stickers: &Stickers) -> Result<(Goal, Option<Scheme>), PatternError> {
    let symbols: [char; 54] = core::array::from_fn(|place| stickers.symbol(place));
    let centres = Face::ALL.map(|face| symbols[centre(face)]);
    // The first way to hold a cube in that alphabet that agrees with the centres that are given.
    let spelt_in = |letter: fn(Face) -> char| {
        let names = |symbol: &char, face| symbol.eq_ignore_ascii_case(&letter(face));
        let is_known =
            |symbol: &char| *symbol == ANY || Face::ALL.iter().any(|&it| names(symbol, it));
        let fits = |held: &Orientation| {
            (centres.iter().zip(Face::ALL))
                .all(|(it, at)| *it == ANY || names(it, held.centre_at(at)))
        };
        symbols.iter().all(is_known).then(|| Orientation::ALL.into_iter().find(fits))
    };
    let has_all_centres =
        (0..6).all(|face| centres[face] != ANY && !centres[..face].contains(&centres[face]));
    let scheme = match (spelt_in(Face::letter), spelt_in(colors::initial)) {
        (Some(Some(_)), _) => None,
        _ if has_all_centres => Some(Scheme(centres)),
        (_, Some(Some(held))) => {
            Some(Scheme(Face::ALL.map(|at| colors::initial(held.centre_at(at)))))
        }
        (None, None) => Some(Scheme(centres)),
        _ => return Err(PatternError::Centres),
    };
    let Scheme(names) = scheme.unwrap_or(Scheme(Face::ALL.map(Face::letter)));
    let mut faces = [None; 54];
    for (face, symbol) in faces.iter_mut().zip(symbols).filter(|(_, symbol)| *symbol != ANY) {
        let named =
            |same: fn(&char, &char) -> bool| names.iter().position(|name| same(name, &symbol));
        let place = named(char::eq).or_else(|| named(char::eq_ignore_ascii_case));
        *face = Some(Face::ALL[place.ok_or(PatternError::UnknownColor(symbol))?]);
    }
    let is_at_home = |at: Face| faces[centre(at)].is_none_or(|face| face == at);
    if scheme.is_some() && !Face::ALL.into_iter().all(is_at_home) {
        return Err(PatternError::Centres);
    }
    Ok((Goal::of_stickers(faces), scheme))
}
