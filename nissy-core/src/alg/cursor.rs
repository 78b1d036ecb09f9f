//! The words of the notation: layers, and the suffixes that say how often and which way.

use core::str::FromStr;

use super::characters::plain;
use super::{MAX_REPEAT, Syntax, SyntaxError};
use crate::{Amount, Axis, Face, Layer, Move, Turn, UnknownName};

/// What follows a layer or a closing bracket.
#[derive(Clone, Copy, Debug)]
pub(super) struct Suffix {
    pub count: u32,
    pub inverted: bool,
}

/// A place in a text, which it shows as [`plain`] characters.
#[derive(Clone, Copy, Debug)]
pub(super) struct Cursor<'a> {
    text: &'a str,
    pub position: usize,
}

impl<'a> Cursor<'a> {
    pub const fn new(text: &'a str, position: usize) -> Self {
        Self { text, position }
    }

    /// The next character as it was typed.
    pub fn typed(&self) -> Option<char> {
        self.text[self.position..].chars().next()
    }

    pub fn peek(&self) -> Option<char> {
        self.typed().map(plain)
    }

    pub fn advance(&mut self) {
        self.position += self.typed().map_or(0, char::len_utf8);
    }

    pub fn eat(&mut self, wanted: char) -> bool {
        let found = self.peek() == Some(wanted);
        if found {
            self.advance();
        }
        found
    }

    /// Moves past all of `wanted`, or not at all.
    fn eat_all(&mut self, wanted: &str) -> bool {
        let mut ahead = *self;
        let found = wanted.chars().all(|next| ahead.eat(next));
        if found {
            *self = ahead;
        }
        found
    }

    /// Moves past spaces and comments.
    pub fn skip_blanks(&mut self) {
        loop {
            if self.eat_all("//") {
                while self.peek().is_some_and(|next| next != '\n') {
                    self.advance();
                }
            } else if !self.eat(' ') && !self.eat('\n') {
                return;
            }
        }
    }

    pub fn layer(&mut self) -> Option<Layer> {
        let letter = self.peek()?;
        let layer = match letter {
            'M' => Layer::Slice(Axis::RL),
            'E' => Layer::Slice(Axis::UD),
            'S' => Layer::Slice(Axis::FB),
            'x' | 'X' => Layer::Rotation(Axis::RL),
            'y' | 'Y' => Layer::Rotation(Axis::UD),
            'z' | 'Z' => Layer::Rotation(Axis::FB),
            'a'..='z' => Layer::Wide(Face::from_letter(letter.to_ascii_uppercase())?),
            _ => Layer::Face(Face::from_letter(letter)?),
        };
        self.advance();
        match layer {
            Layer::Face(face) if self.eat('w') => Some(Layer::Wide(face)),
            _ => Some(layer),
        }
    }

    fn digit(&self) -> Option<u32> {
        self.peek()?.to_digit(10)
    }

    fn count(&mut self) -> Result<u32, SyntaxError> {
        let error = Syntax::BadCount.at(self.position);
        let mut count = 0;
        while let Some(digit) = self.digit() {
            count = 10 * count + digit;
            if count > MAX_REPEAT {
                return Err(error);
            }
            self.advance();
        }
        if count == 0 { Err(error) } else { Ok(count) }
    }

    /// A count and a prime, in either order, if there is either.
    fn suffix(&mut self) -> Result<Option<Suffix>, SyntaxError> {
        let start = self.position;
        let mut inverted = self.eat('\'');
        let power = !inverted && self.eat_all("^-");
        inverted |= power;
        let count =
            if power || self.eat('^') || self.digit().is_some() { self.count()? } else { 1 };
        inverted = inverted || self.eat('\'');
        Ok((self.position > start).then_some(Suffix { count, inverted }))
    }

    /// How far a layer turns, unless it makes whole revolutions.
    pub fn amount(&mut self) -> Result<Option<Amount>, SyntaxError> {
        let Some(Suffix { count, inverted }) = self.suffix()? else {
            return Ok(Some(Amount::Clockwise));
        };
        let amount = Amount::from_quarters((count % 4) as u8);
        Ok(if inverted { amount.map(Amount::inverse) } else { amount })
    }

    /// The suffix of a closing bracket, which may also be a product such as `* 3`.
    pub fn group_suffix(&mut self) -> Result<Option<Suffix>, SyntaxError> {
        let mut ahead = *self;
        if (ahead.eat('x') || ahead.eat('X')) && ahead.digit().is_some() {
            return Err(Syntax::RepeatOrRotation.at(self.position));
        }
        ahead = *self;
        while ahead.eat(' ') {}
        if !ahead.eat('*') {
            return self.suffix();
        }
        *self = ahead;
        while self.eat(' ') {}
        Ok(Some(Suffix { count: self.count()?, inverted: self.eat('\'') }))
    }
}

/// What `read` makes of `text`, if that leaves nothing over.
fn read_whole<T>(text: &str, read: impl FnOnce(&mut Cursor<'_>) -> Option<T>) -> Option<T> {
    let mut cursor = Cursor::new(text.trim(), 0);
    read(&mut cursor).filter(|_| cursor.peek().is_none())
}

impl FromStr for Layer {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        read_whole(text, |cursor| cursor.layer())
            .ok_or(UnknownName::expected("a layer such as R, Rw, M or x"))
    }
}

/// Reads one move, in any spelling that a sequence may use.
impl FromStr for Move {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        read_whole(text, |cursor| Some(Self::new(cursor.layer()?, cursor.amount().ok()??)))
            .ok_or(UnknownName::expected("one move, such as R, Rw2, M' or x"))
    }
}

/// Reads one face turn, in any spelling that a sequence may use.
impl FromStr for Turn {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        match text.parse().map(|read: Move| (read.layer(), read.amount())) {
            Ok((Layer::Face(face), amount)) => Ok(Self::new(face, amount)),
            _ => Err(UnknownName::expected("one face turn, such as R, U2 or F'")),
        }
    }
}
