//! Why a text is not a cube.

use core::fmt;

use super::{Format, InvalidStickers};
use crate::alg::characters::quoted;
use crate::alg::{Syntax, SyntaxError};

/// Text or bytes that are not a cube. Positions are in bytes from the start of the text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum ParseError {
    /// The text is longer than [`MAX_TEXT_LEN`](crate::alg::MAX_TEXT_LEN).
    TooLong,
    /// It is not a move sequence.
    Moves(SyntaxError),
    /// It gives 54 stickers, which make no cube.
    Stickers(InvalidStickers),
    /// There are not 54 stickers.
    StickerCount {
        /// How many there are.
        found: usize,
    },
    /// The stickers have too many different symbols to say which are the wrong ones.
    TooManyColors {
        /// Where the ninth symbol first appears.
        position: usize,
        /// That symbol.
        found: char,
    },
    /// A net does not have nine rows.
    NetHeight {
        /// How many it has.
        rows: usize,
        /// The stickers in all of them.
        total: usize,
    },
    /// A row of a net has the wrong length.
    NetRow {
        /// Which row, from 1.
        row: usize,
        /// The stickers that it should have.
        expected: usize,
        /// The stickers that it has.
        found: usize,
        /// The stickers in the whole net.
        total: usize,
    },
    /// A Reid string does not have 20 pieces, or 26 with the centres.
    PieceCount {
        /// How many it has.
        found: usize,
    },
    /// A piece of a Reid string has the wrong number of letters for its slot.
    PieceLength {
        /// Where it starts.
        position: usize,
        /// The letters that it should have.
        expected: usize,
        /// The letters that it has.
        found: usize,
    },
    /// A cube in the nissy format is not three groups of 8, 12 and 1 digits.
    DigitCount {
        /// How many groups it has.
        groups: usize,
        /// The lengths of the first three.
        found: [usize; 3],
    },
    /// A cube in the Twizzle format does not have 22 hexadecimal digits.
    HexCount {
        /// How many it has.
        found: usize,
    },
    /// The edges' field of the Twizzle format is too large.
    EdgesOutOfRange,
    /// One of its corners' fields is too large.
    CornersOutOfRange,
    /// Its field for the top centre is too large.
    CentresOutOfRange,
    /// A character cannot stand where it does.
    Character {
        /// The format that was being read.
        format: Format,
        /// Where it is.
        position: usize,
        /// The character.
        found: char,
    },
    /// The text is not the 24 stickers of a 2x2x2's eight corners.
    NoPocketCube,
}

impl ParseError {
    /// Where the fault is, if it is in one place.
    pub const fn position(&self) -> Option<usize> {
        match *self {
            Self::Moves(error) => Some(error.position()),
            Self::TooManyColors { position, .. }
            | Self::PieceLength { position, .. }
            | Self::Character { position, .. } => Some(position),
            _ => None,
        }
    }

    /// The message without the position, for a caller who shows that in its own way.
    pub fn reason(&self) -> impl fmt::Display {
        fmt::from_fn(|f| self.write_reason(f))
    }

    fn write_reason(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut out_of_range = |field| write!(f, "the Twizzle format's {field} are out of range");
        match *self {
            Self::EdgesOutOfRange => out_of_range("edges"),
            Self::CornersOutOfRange => out_of_range("corners"),
            Self::CentresOutOfRange => out_of_range("centres"),
            Self::NoPocketCube => f.write_str("these are not the 24 stickers of a 2x2x2"),
            Self::TooLong => write!(f, "{}", Syntax::TooLong),
            Self::Moves(error) => write!(f, "{}", error.kind()),
            Self::Stickers(error) => write!(f, "{error}"),
            Self::StickerCount { found } => {
                write!(f, "a cube has 54 stickers, and this has {found}")
            }
            Self::TooManyColors { found, .. } => {
                write!(f, "a cube has 6 colours, and {} makes 9", quoted(found))
            }
            Self::NetHeight { rows, total } => {
                write!(f, "a net has 54 stickers in 9 rows, and this has {total} in {rows}")
            }
            Self::NetRow { row, expected, found, total } => write!(
                f,
                "row {row} of the net has {found} stickers, not {expected}, which makes {total} in all"
            ),
            Self::PieceCount { found } => {
                write!(f, "a Reid string has 20 pieces, or 26, and this has {found}")
            }
            Self::PieceLength { expected, found, .. } => write!(
                f,
                "a Reid string has 12 edges and then 8 corners, so this piece needs {expected} \
                 letters, not {found}"
            ),
            Self::DigitCount { groups, found: [corners, edges, held] } => write!(
                f,
                "the nissy format has 3 groups, of 8, 12 and 1 digits, and this has {groups}, of \
                 {corners}, {edges} and {held}"
            ),
            Self::HexCount { found } if found % 2 == 0 => {
                write!(f, "the Twizzle format has 11 bytes, and this has {}", found / 2)
            }
            Self::HexCount { found } => {
                write!(f, "the Twizzle format has 22 hexadecimal digits, and this has {found}")
            }
            Self::Character { format, found, .. } => {
                write!(f, "{} cannot stand here in the {format} format", quoted(found))
            }
        }
    }
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write_reason(f)?;
        self.position().map_or(Ok(()), |position| write!(f, " (at byte {position})"))
    }
}

impl core::error::Error for ParseError {}

impl From<SyntaxError> for ParseError {
    fn from(error: SyntaxError) -> Self {
        Self::Moves(error)
    }
}

impl From<InvalidStickers> for ParseError {
    fn from(error: InvalidStickers) -> Self {
        Self::Stickers(error)
    }
}
