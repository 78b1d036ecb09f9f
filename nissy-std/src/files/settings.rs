//! How a file is to be read.

use std::fmt;
use std::num::NonZeroUsize;
use std::str::FromStr;

use nissy_core::alg::MAX_TEXT_LEN;
use nissy_core::format::Parser;

use super::table::{Line, Table};
use super::{Entry, Error, Note};

/// Which cell of each row holds the cube.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Column {
    /// This one, counting from 1.
    Number(NonZeroUsize),
    /// The one under this header, in either letter case; or this field of a JSON object.
    Name(String),
    /// Every one that holds a cube.
    All,
}

impl FromStr for Column {
    type Err = Error;

    /// Reads a number, `all`, or a name.
    fn from_str(text: &str) -> Result<Self, Error> {
        match text.trim() {
            "all" => Ok(Self::All),
            name if name.bytes().all(|byte| byte.is_ascii_digit()) => {
                name.parse().map(Self::Number).map_err(|_| Error::BadColumn)
            }
            name => Ok(Self::Name(name.to_owned())),
        }
    }
}

impl fmt::Display for Column {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Name(name) => write!(f, "\"{}\"", name.escape_debug()),
            Self::All => f.write_str("all"),
        }
    }
}

/// Which moves of a link make the cube.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum LinkPart {
    /// The setup, which is usually a scramble.
    Setup,
    /// The algorithm, which is usually a solution.
    Alg,
    /// The setup, and then the algorithm.
    Both,
    /// The setup, and then the algorithm's inverse: the case that it solves.
    Case,
}

/// Settings for finding cubes.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Settings {
    pub(super) parser: Parser,
    pub(super) column: Option<Column>,
    pub(super) link_part: Option<LinkPart>,
    pub(super) is_plain: bool,
}

impl Settings {
    /// Finds the column, takes a link's setup or else its algorithm, and reads as [`Parser::new`].
    pub fn new() -> Self {
        Self::default()
    }

    /// Reads each cube with `parser`.
    #[must_use]
    pub fn with_parser(self, parser: Parser) -> Self {
        Self { parser, ..self }
    }

    /// Takes the cubes from `column`.
    #[must_use]
    pub fn with_column(self, column: Column) -> Self {
        Self { column: Some(column), ..self }
    }

    /// Takes this part of every link.
    #[must_use]
    pub fn with_link_part(self, part: LinkPart) -> Self {
        Self { link_part: Some(part), ..self }
    }

    /// Takes every line whole, as a cube or an error: no titles, cells, links or JSON.
    #[must_use]
    pub fn with_plain_lines(self) -> Self {
        Self { is_plain: true, ..self }
    }

    /// Reads a text that should be one cube, such as a line that was pasted from a timer, or a link.
    pub fn read(&self, text: &str) -> Entry {
        let whole = || Entry::read(text, self.parser);
        if text.contains('\n') || text.len() > MAX_TEXT_LEN {
            return whole();
        }
        let is_doubtful = |entry: &Entry| {
            entry
                .notes
                .iter()
                .any(|note| matches!(note, Note::OtherCell { .. } | Note::Remark { .. }))
        };
        match Table::new(self.clone()).read(text) {
            Line::Cubes(entries) if entries.len() > 1 => {
                Entry::refused(text, Error::Several(entries.len()))
            }
            Line::Cubes(mut entries) => {
                entries.pop().filter(|entry| !is_doubtful(entry)).unwrap_or_else(whole)
            }
            _ => whole(),
        }
    }
}
