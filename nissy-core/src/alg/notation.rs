//! Text that has been checked, and stands for a sequence.
//!
//! A short text such as `(R U)1000000` stands for many moves, and there is no heap to put them in. So
//! the text is read twice, by the same parser. The first reading only counts the moves and works out
//! their cube, which is quick even for a repeat. The second, if the caller wants the moves, writes them
//! into a buffer of that length.

use super::dialect::Dialect;
use super::doubt::Doubts;
use super::grammar::Parser;
use super::{Alg, Doubt, Parentheses, SyntaxError, TooManyMoves};
use crate::{Cube, Move};

/// Text that is known to be a move sequence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Notation<'a> {
    text: &'a str,
    dialect: Dialect,
    cube: Cube,
    len: usize,
    has_bare_parentheses: bool,
    pub(crate) doubts: Doubts,
}

impl<'a> Notation<'a> {
    /// Checks `text`, in time linear in its length however many moves it stands for.
    /// [`format::Parser::notation`](crate::format::Parser::notation) takes more settings.
    ///
    /// # Errors
    /// At the first thing that is not notation, or that passes one of this module's limits.
    pub fn parse(text: &'a str, parentheses: Parentheses) -> Result<Self, SyntaxError> {
        Self::parse_in(text, Dialect { parentheses, ..Dialect::default() })
    }

    pub(crate) fn parse_in(text: &'a str, dialect: Dialect) -> Result<Self, SyntaxError> {
        let mut parser = Parser::new(text, dialect, None);
        let cube = parser.whole()?;
        let Parser { writer, has_bare_parentheses, doubts, .. } = parser;
        Ok(Self { text, dialect, cube, len: writer.len(), has_bare_parentheses, doubts })
    }

    /// A solved cube after this scramble.
    pub const fn cube(&self) -> Cube {
        self.cube
    }

    /// The number of moves once groups are written out.
    pub const fn len(&self) -> usize {
        self.len
    }

    /// Whether there are no moves.
    pub const fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// Whether the choice of [`Parentheses`] came into play.
    pub const fn has_bare_parentheses(&self) -> bool {
        self.has_bare_parentheses
    }

    /// The ways in which the text could mean something else.
    pub fn doubts(&self) -> impl Iterator<Item = Doubt> + Clone + use<> {
        self.doubts.iter()
    }

    /// Writes the moves out.
    ///
    /// # Errors
    /// If `buffer` is shorter than [`Self::len`].
    pub fn expand<'b>(&self, buffer: &'b mut [Move]) -> Result<Alg<'b>, TooManyMoves> {
        let buffer = TooManyMoves::take(buffer, self.len)?;
        let mut parser = Parser::new(self.text, self.dialect, Some(buffer));
        let again = parser.whole();
        debug_assert_eq!(again, Ok(self.cube));
        Ok(parser.writer.finish())
    }
}
