//! The grammar of sequences: groups, commutators, conjugates and NISS.
//!
//! ```text
//! text       = expression
//! expression = sequence [ ":" expression | "," conjugate | "/" conjugate ]
//! conjugate  = sequence [ ":" conjugate ]
//! sequence   = { move | group | "." | length }
//! group      = ( "(" | "^(" ) expression ")" [suffix]
//!            | "[" expression "]" [suffix]
//! ```
//!
//! So `[A: B, C]` is `[A: [B, C]]`, and `[A, B, C]` is an error. Outside square brackets, and before
//! any colon, a comma is only a space and a slash is an error, unless the [`Dialect`] says otherwise.

use core::ops::Range;

use super::characters::list_number_len;
use super::cursor::{Cursor, Suffix};
use super::dialect::Dialect;
use super::doubt::Doubts;
use super::writer::{Full, Writer};
use super::{Commas, Doubt, MAX_NESTING, MAX_TEXT_LEN, Parentheses, Syntax, SyntaxError};
use crate::{Amount, Cube, Layer, Move};

/// Where a sequence's moves were written, and their cube.
type Operand = (Range<usize>, Cube);

/// What a comma does in the sequence that is being read.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Comma {
    Separates,
    Commutes,
    /// A commutator has had its comma.
    Ends,
}

/// What is made of two sequences A and B.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Operator {
    /// `A: B` is A B A'.
    Conjugate,
    /// `A, B` is A B A' B'.
    Commutator,
    /// `A/B` is A B A2 B' A, which is short for `[A: [B, A2]]` when A is a quarter turn.
    Slash,
}

/// Reads by recursive descent. Each rule adds its moves to the [`Writer`], and returns their cube.
pub(super) struct Parser<'a, 'b> {
    cursor: Cursor<'a>,
    pub writer: Writer<'b>,
    dialect: Dialect,
    text_len: usize,
    /// The brackets that are open.
    depth: usize,
    /// The commas and colons whose second operand is being read.
    operators: usize,
    inverse_side: Cube,
    /// Where the first NISS group starts.
    first_niss: Option<usize>,
    /// Where the latest move starts, not counting rotations.
    last_turn: Option<usize>,
    pub has_bare_parentheses: bool,
    pub doubts: Doubts,
}

impl<'a, 'b> Parser<'a, 'b> {
    pub fn new(text: &'a str, dialect: Dialect, buffer: Option<&'b mut [Move]>) -> Self {
        Self {
            cursor: Cursor::new(text, list_number_len(text)),
            writer: Writer::new(buffer),
            dialect,
            text_len: text.len(),
            depth: 0,
            operators: 0,
            inverse_side: Cube::SOLVED,
            first_niss: None,
            last_turn: None,
            has_bare_parentheses: false,
            doubts: Doubts::default(),
        }
    }

    pub fn whole(&mut self) -> Result<Cube, SyntaxError> {
        if self.text_len > MAX_TEXT_LEN {
            return Err(Syntax::TooLong.at(0));
        }
        let stop = self.cursor.label_stop().map(|stop| Syntax::Misplaced('.').at(stop));
        let normal_side = self.expression(self.bare_comma())?;
        match self.unexpected().or(stop) {
            Some(error) => Err(error),
            None => Ok(self.inverse_side.inverse().compose(normal_side)),
        }
    }

    fn bare_comma(&self) -> Comma {
        match self.dialect.commas {
            Commas::Separator => Comma::Separates,
            Commas::Commutator => Comma::Commutes,
        }
    }

    /// Reads a sequence, or two with an [`Operator`] between them.
    fn expression(&mut self, comma: Comma) -> Result<Cube, SyntaxError> {
        let (position, start) = (self.cursor.position, self.writer.end());
        let first = self.sequence(comma)?;
        let (middle, sign) = (self.writer.end(), self.cursor);
        let (operator, comma) = match (sign.peek(), comma) {
            (Some(','), Comma::Commutes) => (Operator::Commutator, Comma::Ends),
            (Some('/'), Comma::Commutes) if middle == start + 1 => (Operator::Slash, Comma::Ends),
            (Some(':'), Comma::Ends) => (Operator::Conjugate, Comma::Ends),
            (Some(':'), _) => (Operator::Conjugate, Comma::Commutes),
            _ => return Ok(first),
        };
        if let Some(niss) = self.first_niss.filter(|&niss| niss >= position) {
            return Err(Syntax::NestedNiss.at(niss));
        }
        self.cursor.advance();
        let second = self.operand(comma, sign.position)?;
        let (a, b) = ((start..middle, first), (middle..self.writer.end(), second));
        // `F:` is a heading, and `[U/U']` is a choice.
        let is_senseless = match operator {
            Operator::Slash => {
                first == first.inverse() || first.compose(second) == second.compose(first)
            }
            _ => self.depth == 0 && (a.0.is_empty() || b.0.is_empty()),
        };
        if is_senseless && let Some(typed) = sign.typed() {
            let typo = self.unexpected().filter(|_| b.0.is_empty());
            return Err(typo.unwrap_or(Syntax::Misplaced(typed).at(sign.position)));
        }
        self.finish(operator, a, b).map_err(too_many(position))
    }

    /// Writes what follows A B, and returns the cube of it all.
    fn finish(&mut self, operator: Operator, a: Operand, b: Operand) -> Result<Cube, Full> {
        let ((a_moves, a), (b_moves, b)) = (a, b);
        if operator == Operator::Slash {
            self.writer.push_like(a_moves.start, |turn| Move::new(turn.layer(), Amount::Half))?;
            self.writer.push_inverse_of(b_moves)?;
            self.writer.push_like(a_moves.start, |turn| turn)?;
            return Ok([b, a, a, b.inverse(), a].into_iter().fold(a, Cube::compose));
        }
        self.writer.push_inverse_of(a_moves)?;
        let conjugate = a.compose(b).compose(a.inverse());
        if operator == Operator::Conjugate {
            return Ok(conjugate);
        }
        self.writer.push_inverse_of(b_moves)?;
        Ok(conjugate.compose(b.inverse()))
    }

    /// Reads what follows the operator at `position`.
    fn operand(&mut self, comma: Comma, position: usize) -> Result<Cube, SyntaxError> {
        // This bounds the recursion, and lets every bracket be an `[A: B, C]`.
        if self.operators == 2 * MAX_NESTING {
            return Err(Syntax::TooDeep.at(position));
        }
        self.operators += 1;
        let cube = self.expression(comma)?;
        self.operators -= 1;
        Ok(cube)
    }

    /// Reads moves and groups up to the first thing that is neither.
    fn sequence(&mut self, comma: Comma) -> Result<Cube, SyntaxError> {
        let (mut cube, start) = (Cube::SOLVED, self.writer.len());
        let (mut commas, mut before_comma) = (0_u8, start);
        loop {
            self.cursor.skip_blanks();
            let position = self.cursor.position;
            if let Some((layer, amount)) = self.cursor.turn()? {
                if !matches!(layer, Layer::Rotation(_)) {
                    self.last_turn = Some(position);
                }
                if let Some(next) = amount.map(|amount| Move::new(layer, amount)) {
                    self.writer.push(next).map_err(too_many(position))?;
                    cube = cube.apply(next);
                }
            } else if self.cursor.eat('.') || self.writer.len() > 0 && self.cursor.skip_length() {
                // A pause and a length are for the reader.
            } else if self.cursor.is_at_group() {
                cube = cube.compose(self.group()?);
            } else if comma == Comma::Separates && self.cursor.eat(',') {
                (commas, before_comma) = (commas.saturating_add(1), self.writer.len());
            } else {
                break;
            }
        }
        if commas == 1 && start < before_comma && before_comma < self.writer.len() {
            self.doubts.insert(Doubt::Comma);
        }
        Ok(cube)
    }

    /// Reads from an opening bracket to the end of the closing one's suffix.
    fn group(&mut self) -> Result<Cube, SyntaxError> {
        let (position, start) = (self.cursor.position, self.writer.end());
        if self.depth == MAX_NESTING {
            return Err(Syntax::TooDeep.at(position));
        }
        if self.cursor.is_at_old_rotation() {
            return Err(Syntax::RotationOrWide.at(position));
        }
        let has_caret = self.cursor.eat('^');
        let (opening, comma, closing) = match self.cursor.peek() {
            Some('(') => ('(', self.bare_comma(), ')'),
            _ => ('[', Comma::Commutes, ']'),
        };
        self.cursor.advance();
        self.depth += 1;
        let mut cube = self.expression(comma)?;
        self.depth -= 1;
        if !self.cursor.eat(closing) {
            return Err(self.unexpected().unwrap_or(Syntax::Unclosed(opening).at(position)));
        }
        let suffix = self.cursor.group_suffix()?;
        if let Some(suffix) = suffix {
            cube = self.repeat(cube, start, suffix).map_err(too_many(position))?;
        }
        let is_bare = !has_caret && opening == '(' && suffix.is_none();
        let only_rotates = self.writer.end() > start && self.last_turn < Some(position);
        if has_caret || is_bare && !only_rotates && self.takes_for_niss() {
            return self.switch_sides(cube, start, position);
        }
        Ok(cube)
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

    /// Meets bare parentheses, and says whether they are NISS.
    fn takes_for_niss(&mut self) -> bool {
        self.has_bare_parentheses = true;
        let is_niss = self.dialect.parentheses == Parentheses::Niss;
        if is_niss {
            self.doubts.insert(Doubt::Niss);
        }
        is_niss
    }

    /// Moves a group to the inverse side, and returns what is left of it on the normal one.
    fn switch_sides(&mut self, cube: Cube, start: usize, at: usize) -> Result<Cube, SyntaxError> {
        if self.depth > 0 || self.operators > 0 {
            return Err(Syntax::NestedNiss.at(at));
        }
        self.first_niss.get_or_insert(at);
        self.writer.move_to_inverse_side(start);
        self.inverse_side = self.inverse_side.compose(cube);
        Ok(Cube::SOLVED)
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
