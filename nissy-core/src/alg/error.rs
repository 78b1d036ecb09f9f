//! Why text is not a sequence, or does not fit.

use core::fmt;

use super::characters::quoted;
use super::{MAX_MOVES, MAX_NESTING, MAX_REPEAT, MAX_TEXT_LEN};
use crate::Cause;

/// What is wrong with the text of a sequence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Syntax {
    /// This character starts no move.
    UnknownMove(char),
    /// This bracket, separator or suffix belongs to nothing.
    Misplaced(char),
    /// This bracket is never closed.
    Unclosed(char),
    /// Not in use: square brackets with no `,` or `:` group.
    NoOperator,
    /// NISS is inside other brackets, a commutator or a conjugate.
    NestedNiss,
    /// In `(R U)x2` the `x2` could be a count or a rotation.
    RepeatOrRotation,
    /// A count is missing, 0, or above [`MAX_REPEAT`].
    BadCount,
    /// More than [`MAX_NESTING`] brackets are open.
    TooDeep,
    /// The text expands to more than [`MAX_MOVES`] moves.
    TooManyMoves,
    /// The text is longer than [`MAX_TEXT_LEN`].
    TooLong,
    /// `[r]` is a rotation in older notation, and a wide turn in today's.
    RotationOrWide,
    /// A layer's number, as in `4Rw`, is not from 1 to 3.
    NoSuchLayer,
}

impl fmt::Display for Syntax {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::UnknownMove(found) => write!(f, "{} is not a move", quoted(found)),
            Self::Misplaced(found) => write!(f, "{} is out of place", quoted(found)),
            Self::Unclosed(bracket) => write!(f, "{} is never closed", quoted(bracket)),
            Self::NoOperator => f.write_str("a comma or a colon is missing"),
            Self::RotationOrWide => f.write_str("a letter such as [r] is ambiguous: write x or Rw"),
            Self::NoSuchLayer => f.write_str("a 3x3x3 has no such layer"),
            Self::NestedNiss => {
                f.write_str("parentheses mean NISS, which cannot be inside other brackets")
            }
            Self::RepeatOrRotation => f.write_str(
                "'x' after a bracket is ambiguous: write (R U)2 to repeat, or (R U) x2 to rotate",
            ),
            Self::BadCount => write!(f, "a count must be a number from 1 to {MAX_REPEAT}"),
            Self::TooDeep => write!(f, "brackets are nested more than {MAX_NESTING} deep"),
            Self::TooManyMoves => write!(f, "the sequence is longer than {MAX_MOVES} moves"),
            Self::TooLong => write!(f, "the text is longer than {MAX_TEXT_LEN} bytes"),
        }
    }
}

impl Syntax {
    pub(super) const fn at(self, position: usize) -> SyntaxError {
        SyntaxError { kind: self, position }
    }
}

/// Text that is not a sequence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct SyntaxError {
    kind: Syntax,
    position: usize,
}

impl SyntaxError {
    /// What is wrong.
    pub const fn kind(&self) -> Syntax {
        self.kind
    }

    /// Where, in bytes from the start of the text.
    pub const fn position(&self) -> usize {
        self.position
    }
}

impl fmt::Display for SyntaxError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} (at byte {})", self.kind, self.position)
    }
}

impl core::error::Error for SyntaxError {}

/// A buffer has too little room for a sequence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct TooManyMoves {
    needed: usize,
    given: usize,
}

impl TooManyMoves {
    pub(super) const fn new(needed: usize, given: usize) -> Self {
        Self { needed, given }
    }

    /// The first `needed` items of `buffer`.
    pub(super) fn take<T>(buffer: &mut [T], needed: usize) -> Result<&mut [T], Self> {
        let given = buffer.len();
        buffer.get_mut(..needed).ok_or(Self { needed, given })
    }

    /// The number of moves that the buffer must hold.
    pub const fn needed(&self) -> usize {
        self.needed
    }
}

impl fmt::Display for TooManyMoves {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the buffer holds {} moves, and must hold {}", self.given, self.needed)
    }
}

impl core::error::Error for TooManyMoves {}

/// Why text gives no [`Sequence`](super::Sequence).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum SequenceError {
    /// It is not notation.
    Syntax(SyntaxError),
    /// It has more moves than there is room for.
    TooManyMoves(TooManyMoves),
}

impl From<SyntaxError> for SequenceError {
    fn from(error: SyntaxError) -> Self {
        Self::Syntax(error)
    }
}

impl From<TooManyMoves> for SequenceError {
    fn from(error: TooManyMoves) -> Self {
        Self::TooManyMoves(error)
    }
}

impl From<SequenceError> for Cause {
    fn from(error: SequenceError) -> Self {
        match error {
            SequenceError::Syntax(why) => why.into(),
            SequenceError::TooManyMoves(why) => why.into(),
        }
    }
}

impl fmt::Display for SequenceError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Syntax(why) => why.fmt(f),
            Self::TooManyMoves(why) => why.fmt(f),
        }
    }
}

impl core::error::Error for SequenceError {}
