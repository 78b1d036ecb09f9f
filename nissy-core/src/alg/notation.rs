//! The grammar of sequences: groups, commutators, conjugates and NISS.
//!
//! ```text
//! sequence = { layer [suffix] | group }
//! group    = "(" sequence ")" [suffix]
//!          | "[" sequence ("," | ":") sequence "]" [suffix]
//! ```
//!
//! A short text such as `(R U)1000000` stands for many moves, and there is no heap to put them in. So
//! the text is read twice, by the same parser. The first reading only counts the moves and works out
//! their cube, which is quick even for a repeat. The second, if the caller wants the moves, writes them
//! into a buffer of that length.

use core::fmt;

use super::characters::list_number_len;
use super::cursor::{Cursor, Suffix};
use super::writer::{Full, Writer};
use super::{Alg, MAX_NESTING, MAX_TEXT_LEN, Syntax, SyntaxError, TooManyMoves};
use crate::{Cube, Move};

/// What parentheses mean when no count or prime follows them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Parentheses {
    /// The moves are made on the inverse cube: `R (U F)` is the cube `F' U' R`.
    #[default]
    Niss,
    /// They only help the eye: `R (U F)` is `R U F`.
    Group,
}

impl fmt::Display for Parentheses {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["niss", "group"][*self as usize])
    }
}

from_name!(Parentheses, [Parentheses::Niss, Parentheses::Group], "niss or group");

/// Text that is known to be a move sequence.
#[derive(Clone, Copy, Debug)]
pub struct Notation<'a> {
    text: &'a str,
    parentheses: Parentheses,
    cube: Cube,
    len: usize,
    has_bare_parentheses: bool,
}

impl<'a> Notation<'a> {
    /// Checks `text`, in time linear in its length however many moves it stands for.
    ///
    /// # Errors
    /// At the first thing that is not notation, or that passes one of this module's limits.
    pub fn parse(text: &'a str, parentheses: Parentheses) -> Result<Self, SyntaxError> {
        let mut parser = Parser::new(text, parentheses, None);
        let cube = parser.whole()?;
        let Parser { writer, has_bare_parentheses, .. } = parser;
        Ok(Self { text, parentheses, cube, len: writer.len(), has_bare_parentheses })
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

    /// Writes the moves out.
    ///
    /// # Errors
    /// If `buffer` is shorter than [`Self::len`].
    pub fn expand<'b>(&self, buffer: &'b mut [Move]) -> Result<Alg<'b>, TooManyMoves> {
        let buffer = TooManyMoves::take(buffer, self.len)?;
        let mut parser = Parser::new(self.text, self.parentheses, Some(buffer));
        let again = parser.whole();
        debug_assert_eq!(again, Ok(self.cube));
        Ok(parser.writer.finish())
    }
}

/// Reads by recursive descent. Each rule adds its moves to the [`Writer`], and returns their cube.
struct Parser<'a, 'b> {
    cursor: Cursor<'a>,
    writer: Writer<'b>,
    parentheses: Parentheses,
    text_len: usize,
    depth: usize,
    inverse_side: Cube,
    has_bare_parentheses: bool,
}

impl<'a, 'b> Parser<'a, 'b> {
    fn new(text: &'a str, parentheses: Parentheses, buffer: Option<&'b mut [Move]>) -> Self {
        Self {
            cursor: Cursor::new(text, list_number_len(text)),
            writer: Writer::new(buffer),
            parentheses,
            text_len: text.len(),
            depth: 0,
            inverse_side: Cube::SOLVED,
            has_bare_parentheses: false,
        }
    }

    fn whole(&mut self) -> Result<Cube, SyntaxError> {
        if self.text_len > MAX_TEXT_LEN {
            return Err(Syntax::TooLong.at(0));
        }
        let normal_side = self.sequence(true)?;
        match self.unexpected() {
            Some(error) => Err(error),
            None => Ok(self.inverse_side.inverse().compose(normal_side)),
        }
    }

    /// Reads moves and groups up to the first thing that is neither.
    fn sequence(&mut self, skip_commas: bool) -> Result<Cube, SyntaxError> {
        let mut cube = Cube::SOLVED;
        loop {
            self.cursor.skip_blanks();
            let position = self.cursor.position;
            if let Some(layer) = self.cursor.layer() {
                if let Some(amount) = self.cursor.amount()? {
                    let next = Move::new(layer, amount);
                    self.writer.push(next).map_err(too_many(position))?;
                    cube = cube.apply(next);
                }
            } else if let Some(bracket @ ('(' | '[')) = self.cursor.peek() {
                cube = cube.compose(self.group(bracket)?);
            } else if !(skip_commas && self.cursor.eat(',')) {
                return Ok(cube);
            }
        }
    }

    /// Reads from an opening bracket to the end of the closing one's suffix.
    fn group(&mut self, bracket: char) -> Result<Cube, SyntaxError> {
        let (position, start) = (self.cursor.position, self.writer.end());
        if self.depth == MAX_NESTING {
            return Err(Syntax::TooDeep.at(position));
        }
        self.cursor.advance();
        self.depth += 1;
        let (cube, closing) = match bracket {
            '(' => (self.sequence(true)?, ')'),
            _ => (self.operands(position)?, ']'),
        };
        self.depth -= 1;
        if !self.cursor.eat(closing) {
            return Err(self.unexpected().unwrap_or(Syntax::Unclosed(bracket).at(position)));
        }
        match self.cursor.group_suffix()? {
            Some(suffix) => self.repeat(cube, start, suffix).map_err(too_many(position)),
            None if bracket == '(' => {
                self.bare_group(cube, start).map_err(|kind| kind.at(position))
            }
            None => Ok(cube),
        }
    }

    /// Reads the `A, B` of a commutator or the `A: B` of a conjugate.
    fn operands(&mut self, bracket: usize) -> Result<Cube, SyntaxError> {
        let start = self.writer.end();
        let first = self.sequence(false)?;
        let commutator = self.cursor.eat(',');
        if !commutator && !self.cursor.eat(':') {
            let closes = self.cursor.peek() == Some(']');
            return if closes { Err(Syntax::NoOperator.at(bracket)) } else { Ok(first) };
        }
        let middle = self.writer.end();
        let second = self.sequence(false)?;
        let end = self.writer.end();
        self.writer.push_inverse_of(start..middle).map_err(too_many(bracket))?;
        let conjugate = first.compose(second).compose(first.inverse());
        if !commutator {
            return Ok(conjugate);
        }
        self.writer.push_inverse_of(middle..end).map_err(too_many(bracket))?;
        Ok(conjugate.compose(second.inverse()))
    }

    fn repeat(&mut self, mut cube: Cube, start: usize, suffix: Suffix) -> Result<Cube, Full> {
        if suffix.inverted {
            self.writer.invert(start);
            cube = cube.inverse();
        }
        self.writer.repeat(start, suffix.count)?;
        // The power by repeated squaring, from the count's highest bit down.
        Ok((0..suffix.count.ilog2()).rev().fold(cube, |power, bit| {
            let square = power.compose(power);
            if suffix.count >> bit & 1 == 1 { square.compose(cube) } else { square }
        }))
    }

    /// What a group in bare parentheses adds to the normal side.
    fn bare_group(&mut self, cube: Cube, start: usize) -> Result<Cube, Syntax> {
        self.has_bare_parentheses = true;
        match self.parentheses {
            Parentheses::Group => Ok(cube),
            Parentheses::Niss if self.depth > 0 => Err(Syntax::NestedNiss),
            Parentheses::Niss => {
                self.writer.move_to_inverse_side(start);
                self.inverse_side = self.inverse_side.compose(cube);
                Ok(Cube::SOLVED)
            }
        }
    }

    /// The complaint about the next character, unless the text has ended.
    fn unexpected(&self) -> Option<SyntaxError> {
        let typed = self.cursor.typed()?;
        let kind = match self.cursor.peek()? {
            ')' | ']' | ',' | ':' | '\'' | '^' | '*' | '0'..='9' => Syntax::Misplaced(typed),
            _ => Syntax::UnknownMove(typed),
        };
        Some(kind.at(self.cursor.position))
    }
}

fn too_many(position: usize) -> impl Fn(Full) -> SyntaxError {
    move |Full| Syntax::TooManyMoves.at(position)
}
