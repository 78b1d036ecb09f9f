//! Why text is not a scan.

use core::fmt;

use super::label::Label;
use crate::format::ParseError;
use crate::scan::Facelet;

/// How much of a bad word is shown, in bytes.
const SHOWN: usize = 20;

/// Why text is not 54 readings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TextError(pub(super) Fault);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Fault {
    Word { reading: usize, start: [u8; SHOWN], len: u8, is_cut: bool },
    Count { channels: usize },
    Row { row: u32, last: u32 },
    Label { reading: usize, given: Label, due: Facelet },
    Width { cells: usize, names: usize },
    ColumnOrder,
    SixDigits,
    TooLong,
}

impl Fault {
    pub fn word(reading: usize, word: &str) -> Self {
        let (mut start, len) = ([0; SHOWN], word.floor_char_boundary(SHOWN));
        start[..len].copy_from_slice(&word.as_bytes()[..len]);
        Self::Word { reading, start, len: len as u8, is_cut: len < word.len() }
    }
}

impl fmt::Display for TextError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Fault::Word { reading, start, len, is_cut } => {
                let word = str::from_utf8(&start[..len.into()]).unwrap_or_default().escape_debug();
                let more = if is_cut { "..." } else { "" };
                write!(
                    f,
                    "reading {reading}, at \"{word}{more}\", is not #rrggbb, three numbers or ?"
                )
            }
            Fault::Count { channels } => {
                write!(f, "a scan has 54 readings, and this has {}", channels / 3)?;
                let over = match channels % 3 {
                    0 => return Ok(()),
                    1 => "a number",
                    _ => "two numbers",
                };
                write!(
                    f,
                    " and {over}; a table with other columns needs a header, such as r,g,b,clear"
                )
            }
            Fault::Row { row, last } => {
                write!(
                    f,
                    "the row numbered {row} follows {last}; rows must be in order, with none missing"
                )
            }
            Fault::Label { reading, given, due } => write!(
                f,
                "reading {reading} is labelled {given}, where {due} is due; \
                 check the order and the layout"
            ),
            Fault::Width { cells, names } => {
                write!(f, "the header has {names} columns, and a row has {cells}")
            }
            Fault::ColumnOrder => f.write_str(
                "the header's columns are out of order; give them sticker by sticker, \
                 or channel by channel",
            ),
            Fault::SixDigits => f.write_str(
                "six digits could be a colour or a number; write #rrggbb, or a decimal point",
            ),
            Fault::TooLong => ParseError::TooLong.fmt(f),
        }
    }
}

impl core::error::Error for TextError {}
