//! What is found in a file.

use std::fmt;

use nissy_core::alg::Doubt;
use nissy_core::format::{ParseError, Parsed, Parser};

use super::{Column, MAX_CUBES, MAX_JSON_LEN};

/// A cube, or something that was passed over.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Item {
    /// A cube, or a text that should have been one.
    Entry(Entry),
    /// Something that is no cube. Blank lines, comments and empty rows are not reported.
    #[non_exhaustive]
    Skipped {
        /// Its line, from 1.
        line: u64,
        /// Where on that line, as for [`Entry::place`].
        place: Option<String>,
        /// Why.
        why: Skip,
    },
}

impl Item {
    /// The entry, if this is one.
    pub fn into_entry(self) -> Option<Entry> {
        match self {
            Self::Entry(entry) => Some(entry),
            Self::Skipped { .. } => None,
        }
    }
}

/// Why something was passed over.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Skip {
    /// It is words, above the cubes or apart from them.
    Title,
    /// It is a header that says where the cubes are.
    Header,
    /// It is only numbers, times and dates, or its cube's cell is empty.
    NoCube,
    /// It is a row with a cube, but starts with `#`.
    CommentedRow,
    /// It is a scramble of the puzzle or event with this name.
    OtherPuzzle(String),
}

/// The text of one cube, and what was made of it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Entry {
    pub(super) line: u64,
    pub(super) place: Option<String>,
    pub(super) text: String,
    pub(super) parser: Parser,
    pub(super) parsed: Result<Parsed, Error>,
    pub(super) notes: Vec<Note>,
}

impl Entry {
    pub(super) fn read(text: &str, parser: Parser) -> Self {
        let parsed = parser.parse(text).map_err(Error::Parse);
        let notes = parsed.iter().flat_map(Parsed::doubts).map(Note::Doubt).collect();
        Self { line: 1, place: None, text: text.to_owned(), parser, parsed, notes }
    }

    pub(super) fn refused(text: &str, error: Error) -> Self {
        let (text, parser) = (text.to_owned(), Parser::new());
        Self { line: 1, place: None, text, parser, parsed: Err(error), notes: Vec::new() }
    }

    pub(super) fn noting(mut self, note: Option<Note>) -> Self {
        self.notes.extend(note.filter(|_| self.parsed.is_ok()));
        self
    }

    /// The line where it starts, or where its row or JSON text does, from 1.
    pub fn line(&self) -> u64 {
        self.line
    }

    /// Where it is among several on that line, such as `column 3` or `session 2, solve 17`.
    pub fn place(&self) -> Option<&str> {
        self.place.as_deref()
    }

    /// The text that was read: a line or a cell without its labels, or a link's moves.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// What read the text. It can give its moves or its stickers too.
    pub fn parser(&self) -> Parser {
        self.parser
    }

    /// The cube.
    ///
    /// # Errors
    /// If there is none. A position in the error is within [`text`](Self::text).
    pub fn parsed(&self) -> Result<Parsed, Error> {
        self.parsed.clone()
    }

    /// The ways in which it could mean something else.
    pub fn notes(&self) -> &[Note] {
        &self.notes
    }
}

/// How doubtful input was read. Columns count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Note {
    /// The text itself is ambiguous.
    Doubt(Doubt),
    /// A line was read whole, and may be a row with a label that spells a move.
    #[non_exhaustive]
    WholeLine {
        /// The cell that would then be the cube.
        column: usize,
    },
    /// A cell that looks like moves was left out.
    #[non_exhaustive]
    OtherCell {
        /// The cell that was read.
        taken: usize,
        /// The one that was not.
        other: usize,
    },
    /// The cell that the header or the row above points to has no cube, and another was read.
    #[non_exhaustive]
    OtherColumn {
        /// The cell that was read.
        taken: usize,
        /// The one that was expected.
        expected: usize,
    },
    /// Words after the moves were left out.
    #[non_exhaustive]
    Remark {
        /// Their cell.
        column: usize,
    },
    /// A link's setup was read, and its algorithm was not.
    LinkSetup,
    /// A link's page starts from the case that its algorithm solves, and that is not what was read.
    LinkCase,
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Doubt(doubt) => doubt.fmt(f),
            Self::WholeLine { .. } => {
                f.write_str("the whole line was read as moves, though a part may be a label")
            }
            Self::OtherCell { taken, other } => {
                write!(f, "column {taken} was read, though column {other} looks like moves too")
            }
            Self::OtherColumn { taken, expected } => {
                write!(f, "column {taken} was read, since column {expected} has no cube")
            }
            Self::Remark { column } => {
                write!(f, "the words in column {column} were left out as a remark")
            }
            Self::LinkSetup => f.write_str("the link's setup was read, without its algorithm"),
            Self::LinkCase => {
                f.write_str("the link's page shows the case that it solves, which was not read")
            }
        }
    }
}

/// Why an entry has no cube.
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// Its text is none.
    #[error(transparent)]
    Parse(ParseError),
    /// Its row has too few cells, or no header above it has the name.
    #[error("there is no column {0}")]
    NoColumn(Column),
    /// A column's name is empty, or its number is 0.
    #[error("expected a number from 1, a header's name, or all")]
    BadColumn,
    /// It is a link to this other puzzle.
    #[error("the link is to the puzzle \"{}\", not to the 3x3x3", .0.escape_debug())]
    OtherPuzzle(String),
    /// One cube was wanted, and there are this many.
    #[error("this is {0} cubes, not one")]
    Several(usize),
    /// It is JSON with this fault.
    #[error("the JSON that starts here is malformed: {0}")]
    MalformedJson(String),
    /// It is JSON of no known shape.
    #[error("the JSON is no export of csTimer or TNoodle, and has no field such as \"scramble\"")]
    UnknownJson,
    /// It passes [`MAX_JSON_LEN`] or [`MAX_CUBES`].
    #[error("one text may have at most {MAX_JSON_LEN} bytes of JSON, and {MAX_CUBES} cubes")]
    TooLarge,
    /// The system refused the memory to take it apart.
    #[error("out of memory")]
    OutOfMemory,
}
