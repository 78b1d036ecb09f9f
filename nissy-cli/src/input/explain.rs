//! From a record to a cube or a sequence, or to a message that says what to do about it.

use std::fmt::Write;
use std::path::Path;

use nissy_core::alg::{Commas, Notation, Syntax};
use nissy_core::format::{InvalidStickers, ParseError, Parsed, Stickers};
use nissy_std::files::Error;

use super::Record;
use crate::exit::{Exit, Failure};

impl Record {
    pub fn parsed(&self) -> Result<Parsed, Failure> {
        self.entry.parsed().map_err(|error| self.explain(&error))
    }

    /// The stickers in their own colours, if there are 54.
    pub fn stickers(&self) -> Option<Stickers> {
        let is_read =
            matches!(self.entry.parsed(), Ok(_) | Err(Error::Parse(ParseError::Stickers(_))));
        is_read.then(|| self.entry.parser().stickers(self.entry.text()).ok())?
    }

    pub fn notation(&self) -> Result<Notation<'_>, Failure> {
        self.parsed()?;
        let notation = self.entry.parser().notation(self.entry.text());
        notation.map_err(|error| self.explain(&Error::Parse(error.into())))
    }

    fn explain(&self, error: &Error) -> Failure {
        let error = match error {
            Error::Parse(ParseError::Stickers(invalid)) => {
                return Failure::usage(diagnosis(invalid));
            }
            Error::Parse(error) => error,
            Error::OutOfMemory => return Failure::new(Exit::File, error),
            Error::UnknownJson => {
                return Failure::usage(format_args!("{error}; --column NAME names one"));
            }
            _ => return Failure::usage(error),
        };
        let (text, mut message) = (self.entry.text(), error.reason().to_string());
        if let Some((before, rest)) = error.position().and_then(|at| text.split_at_checked(at)) {
            let column = before.chars().count() + 1;
            let _ = write!(message, " (character {column}, at \"{}\")", excerpt(rest, 20));
        }
        if let Some(flag) = self.remedy(error) {
            let _ = write!(message, "; {flag}");
        }
        Failure::usage(message)
    }

    /// The flag under which the text would be read.
    fn remedy(&self, error: &ParseError) -> Option<&'static str> {
        let (text, parser) = (self.entry.text(), self.entry.parser());
        let is_detected = parser.format().is_none();
        Some(match error {
            ParseError::TooLong => return None,
            _ if self.place.is_none() && Path::new(text).is_file() => {
                "to read that file, use --file"
            }
            _ if is_detected && parser.with_pocket_cube().parse(text).is_ok() => {
                "if these are the stickers of a 2x2x2, use --from 2x2x2"
            }
            ParseError::Moves(error) if error.kind() == Syntax::NestedNiss => {
                "for grouping use --parens group"
            }
            ParseError::Moves(_)
                if parser.with_commas(Commas::Commutator).notation(text).is_ok() =>
            {
                "for commutators without brackets use --commas commutator"
            }
            ParseError::Moves(_) => return None,
            _ if is_detected && parser.notation(text).is_ok() => {
                "if these are moves, use --from moves"
            }
            _ => return None,
        })
    }
}

/// What is wrong with stickers. If they are only in the wrong places, their pieces are beside the point.
fn diagnosis(invalid: &InvalidStickers) -> String {
    let Some(rearrangement) = invalid.rearrangement() else { return invalid.to_string() };
    let flag = rearrangement
        .layout()
        .map_or_else(String::new, |layout| format!("; use --layout {layout}"));
    if invalid.likely_layout().is_some() {
        format!("{invalid}{flag}")
    } else if invalid.repairs().next().is_some() {
        format!("{invalid}. Or else {rearrangement}{flag}")
    } else {
        format!("{rearrangement}{flag}")
    }
}

/// At most `limit` characters of `text`, escaped where a terminal would act on them or hide them.
pub fn excerpt(text: &str, limit: usize) -> String {
    let mut shown = String::new();
    let mut characters = text.chars();
    for character in characters.by_ref().take(limit) {
        match character {
            '\'' | '"' | '\\' => shown.push(character),
            _ => shown.extend(character.escape_debug()),
        }
    }
    shown + if characters.next().is_some() { "..." } else { "" }
}
