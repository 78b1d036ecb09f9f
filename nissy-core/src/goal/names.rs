//! Goals as text: a name, or a list of pieces.

use core::fmt;
use core::str::FromStr;

use super::{Goal, Requirement};
use crate::format::Slot;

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
        Self::NAMED.iter().find(is_it).map(|&(_, goal)| goal)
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
impl FromStr for Goal {
    type Err = GoalError;

    fn from_str(text: &str) -> Result<Self, GoalError> {
        let words = text.split(|c: char| c.is_whitespace() || c == ',').filter(|w| !w.is_empty());
        let mut words = words.enumerate().peekable();
        let named = Self::named(words.peek().ok_or(GoalError::Empty)?.1);
        let mut pieces = words.skip(named.iter().len());
        pieces.try_fold(named.unwrap_or(Self::ANYTHING), |goal, (place, word)| {
            let slot = word.parse().map(Slot::Corner).or_else(|_| word.parse().map(Slot::Edge));
            Ok(goal.with(slot.or(Err(GoalError::UnknownWord { place }))?, Requirement::Solved))
        })
    }
}
