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

/// The goal, and the symbol for each face unless the text has their letters. The usual colours are named
/// as for a scramble, with white on top and green in front, however the pattern is drawn.
pub(super) fn goal(stickers: &Stickers) -> Result<(Goal, Option<Scheme>), PatternError> {
    let symbols: [char; 54] = core::array::from_fn(|place| stickers.symbol(place));
    let centres = Face::ALL.map(|face| symbols[centre(face)]);
    // Whether an alphabet has all the symbols, and if so whether some way to hold a cube shows the centres.
    let spelt_in = |letter: fn(Face) -> char| {
        let names =
            |symbol: &char, face| *symbol == ANY || symbol.eq_ignore_ascii_case(&letter(face));
        let is_known = |symbol| Face::ALL.into_iter().any(|face| names(symbol, face));
        let fits = |held: Orientation| {
            Face::ALL.into_iter().all(|at| names(&centres[at.index()], held.centre_at(at)))
        };
        symbols.iter().all(is_known).then(|| Orientation::ALL.into_iter().any(fits))
    };
    let is_repeated = |at: usize| centres[at] != ANY && centres[..at].contains(&centres[at]);
    let scheme = match (spelt_in(colors::initial), spelt_in(Face::letter)) {
        (Some(true), _) => Some(Scheme(Face::ALL.map(colors::initial))),
        (_, Some(true)) => None,
        _ if (0..centres.len()).any(is_repeated) => return Err(PatternError::Centres),
        (Some(false), _) | (_, Some(false)) if centres.contains(&ANY) => {
            return Err(PatternError::Centres);
        }
        _ => Some(Scheme(centres)),
    };
    let Scheme(names) = scheme.unwrap_or(Scheme(Face::ALL.map(Face::letter)));
    let mut faces = [None; 54];
    for (face, symbol) in faces.iter_mut().zip(symbols).filter(|(_, symbol)| *symbol != ANY) {
        let named =
            |same: fn(&char, &char) -> bool| names.iter().position(|name| same(name, &symbol));
        let place = named(char::eq).or_else(|| named(char::eq_ignore_ascii_case));
        *face = Some(Face::ALL[place.ok_or(PatternError::UnknownColor(symbol))?]);
    }
    Ok((Goal::of_stickers(faces), scheme))
}
