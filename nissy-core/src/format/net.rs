//! The cube unfolded on nine lines, with U above F and D below it.
//!
//! Its symbols are read like [facelets]. Borders and terminal colours are skipped.
//!
//! ```
//! use nissy_core::format::net;
//!
//! let cube = "U".parse()?;
//! let text = net::display(cube).to_string();
//! assert_eq!(text.lines().nth(3), Some("FFF RRR BBB LLL"));
//! assert_eq!(net::parse(&text)?, cube);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use core::fmt;

use super::content::Content;
use super::{Layout, ParseError, Stickers, facelets};
use crate::alg::characters::is_space;
use crate::{Cube, Face};

const ROW_LENGTHS: [usize; 9] = [3, 3, 3, 12, 12, 12, 3, 3, 3];

/// What a line looks like, give or take a sticker. It tells a reader of files where a net starts
/// and ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Row {
    /// An indented row of U or D, with this many stickers.
    Short(u8),
    /// A row across L, F, R and B.
    Long,
}

impl Row {
    /// The kind of row that `line` could be.
    pub fn of(line: &str) -> Option<Self> {
        Self::of_content(Content::new(line))
    }

    pub(super) fn of_content(row: Content<'_>) -> Option<Self> {
        let indented = row.map(|(_, c)| c).find(|&c| c != '\x1B').is_some_and(is_space);
        let kind = match row.symbols().take(15).count() {
            stickers @ 2..=4 if indented => Self::Short(stickers as u8),
            10..=14 => Self::Long,
            _ => return None,
        };
        (!row.has_turn_suffix()).then_some(kind)
    }
}

/// Reads a net.
///
/// # Errors
/// If a row has too many or too few stickers, or they make no cube.
pub fn parse(text: &str) -> Result<Cube, ParseError> {
    Ok(stickers(text)?.cube()?)
}

pub(super) fn stickers(text: &str) -> Result<Stickers, ParseError> {
    let content = Content::of_stickers(text);
    let total = content.symbols().count();
    let rows = content.rows().count();
    if rows != ROW_LENGTHS.len() {
        return Err(ParseError::NetHeight { rows, total });
    }
    for (index, (row, expected)) in content.rows().zip(ROW_LENGTHS).enumerate() {
        let found = row.symbols().count();
        if found != expected {
            return Err(ParseError::NetRow { row: index + 1, expected, found, total });
        }
    }
    Ok(Stickers { layout: None, ..Stickers::read(content, Layout::NET)? })
}

/// Writes the letters `URFDLB`, with no line break at the end.
pub fn display(cube: Cube) -> impl fmt::Display {
    fmt::from_fn(move |f| draw(f, cube, 1, |f, face| write!(f, "{face}")))
}

/// Writes the same letters on coloured squares, for a terminal with 256 colours.
pub fn display_colored(cube: Cube) -> impl fmt::Display {
    fmt::from_fn(move |f| {
        draw(f, cube, 3, |f, face| {
            let [white, yellow, red, orange, green, blue] = [231, 226, 196, 208, 40, 33];
            let background = [white, yellow, red, orange, green, blue][face.index()];
            write!(f, "\x1B[38;5;16;48;5;{background}m {face} \x1B[0m")
        })
    })
}

fn draw(
    f: &mut fmt::Formatter<'_>,
    cube: Cube,
    sticker_width: usize,
    sticker: impl Fn(&mut fmt::Formatter<'_>, Face) -> fmt::Result,
) -> fmt::Result {
    let faces = facelets::faces(cube);
    let mut faces = (0..54).map(|index| faces[Layout::NET.place(index)]);
    for (row, len) in ROW_LENGTHS.into_iter().enumerate() {
        let indent = if len == 3 { 3 * sticker_width + 1 } else { 0 };
        write!(f, "{}{:indent$}", if row == 0 { "" } else { "\n" }, "")?;
        for (column, face) in faces.by_ref().take(len).enumerate() {
            f.write_str(if column > 0 && column % 3 == 0 { " " } else { "" })?;
            sticker(f, face)?;
        }
    }
    Ok(())
}
