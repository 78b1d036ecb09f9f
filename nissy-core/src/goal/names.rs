//! Goals as text: a name, or a list of pieces.

use core::fmt;
use core::str::FromStr;

use super::{Definition, Goal, Requirement};
use crate::Face;
use crate::format::Slot;

/// What [`Goal::ANYTHING`] is written as. It is no use to a solver, so it is not among the names.
const ANYTHING: &str = "anything";

/// What comes before the stickers of a goal of stickers.
const STICKERS: &str = "stickers:";

impl Goal {
    /// The goals that have names.
    pub const NAMED: &[(&str, Self)] = &[
        ("solved", Self::SOLVED),
        ("cross", Self::CROSS),
        ("xcross", Self::XCROSS),
        ("222", Self::BLOCK_222),
        ("223", Self::BLOCK_223),
        ("eoline", Self::EOLINE),
        ("f2l", Self::F2L),
        ("oll", Self::OLL),
    ];

    fn named(word: &str) -> Option<Self> {
        // Also `x-cross`, `eo-line` and `2x2x2`.
        let filler = if word.starts_with('2') { ['x', 'X'] } else { ['-', '_'] };
        let letters = word.chars().filter(|letter| !filler.contains(letter));
        let is_it = |(name, _): &&(&str, Self)| {
            letters.clone().map(|it| it.to_ascii_lowercase()).eq(name.chars())
        };
        let named = Self::NAMED.iter().chain(&[(ANYTHING, Self::ANYTHING)]).find(is_it);
        named.map(|&(_, goal)| goal)
    }

    fn with_word(self, word: &str) -> Option<Self> {
        let (piece, requirement) = word.split_once(':').unwrap_or((word, "solved"));
        let slot = piece.parse().map(Slot::Corner).or_else(|_| piece.parse().map(Slot::Edge));
        Some(self.with(slot.ok()?, requirement.parse().ok()?))
    }

    fn of_letters(letters: &str) -> Option<Self> {
        let mut stickers = [None; 54];
        let letters = <&[u8; 54]>::try_from(letters.as_bytes()).ok()?;
        for (sticker, &letter) in stickers.iter_mut().zip(letters).filter(|(_, it)| **it != b'?') {
            *sticker = Some(Face::from_letter(letter.into())?);
        }
        Some(Self::of_stickers(stickers))
    }
}

/// Text that is no goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum GoalError {
    /// It has no words.
    Empty,
    /// A word is neither a piece nor, at the start, a name.
    UnknownWord {
        /// How many words come before it.
        place: usize,
    },
}

impl fmt::Display for GoalError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Self::UnknownWord { place } = self {
            write!(f, "word {} is no piece; ", place + 1)?;
        }
        f.write_str("a goal is ")?;
        Goal::NAMED.iter().try_for_each(|(name, _)| write!(f, "{name}, "))?;
        f.write_str("or pieces such as DF DRF FR, which may follow a name")
    }
}

impl core::error::Error for GoalError {}

/// Reads a name, or pieces that must be solved, or a name and then more pieces: `cross BL DBL`. A
/// piece is named by its faces, in any order and either letter case.
///
/// So that every goal reads back as it prints, a piece can have its [`Requirement`], as in
/// `UF:oriented`; and a goal of stickers is `stickers:` and then 54 of `URFDLB?`.
impl FromStr for Goal {
    type Err = GoalError;

    fn from_str(text: &str) -> Result<Self, GoalError> {
        if let Some(goal) = text.trim().strip_prefix(STICKERS).and_then(Self::of_letters) {
            return Ok(goal);
        }
        let words = text.split(|c: char| c.is_whitespace() || c == ',').filter(|w| !w.is_empty());
        let mut words = words.enumerate().peekable();
        let named = Self::named(words.peek().ok_or(GoalError::Empty)?.1);
        let mut pieces = words.skip(named.iter().len());
        pieces.try_fold(named.unwrap_or(Self::ANYTHING), |goal, (place, word)| {
            goal.with_word(word).ok_or(GoalError::UnknownWord { place })
        })
    }
}

/// Writes its name if it has one, or else its pieces or its stickers.
impl fmt::Display for Goal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (Self::NAMED.iter().find(|(_, goal)| goal == self), self.0) {
            (Some((name, _)), _) => f.pad(name),
            _ if *self == Self::ANYTHING => f.pad(ANYTHING),
            (_, Definition::Pieces(requirements)) => write_pieces(f, requirements),
            (_, Definition::Stickers(pairs)) => {
                f.write_str(STICKERS)?;
                let codes = pairs.into_iter().flat_map(|pair| [pair & 15, pair >> 4]);
                let letter = |code| Face::ALL.get(usize::from(code)).map_or('?', |it| it.letter());
                codes.map(letter).try_for_each(|letter| write!(f, "{letter}"))
            }
        }
    }
}

fn write_pieces(f: &mut fmt::Formatter<'_>, requirements: [Requirement; 20]) -> fmt::Result {
    let pieces = Slot::ALL.into_iter().zip(requirements);
    let mut lead = "";
    for (slot, requirement) in pieces.filter(|&(_, it)| it != Requirement::Ignored) {
        match slot {
            Slot::Corner(corner) => write!(f, "{lead}{corner}")?,
            Slot::Edge(edge) => write!(f, "{lead}{edge}")?,
        }
        if requirement != Requirement::Solved {
            write!(f, ":{requirement}")?;
        }
        lead = " ";
    }
    Ok(())
}
