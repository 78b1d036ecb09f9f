//! Files and pipes, which hold one cube a line, apart from those that take several.
//!
//! A [net](super::net) takes nine lines, and [facelets](super::facelets) can come as six lines of
//! one face each. A [`Joiner`] looks at one line at a time, and says which belong together. It
//! keeps no text, and asks for another line only while the cube may go on, so a program on the
//! other end of a pipe gets its answer without writing more.
//!
//! ```
//! use nissy_core::format::Parser;
//! use nissy_core::format::lines::{self, Fit, Joiner};
//!
//! let input = "# two cubes\nUUUUUUUUU\nBBBRRRRRR\nRRRFFFFFF\nDDDDDDDDD\nFFFLLLLLL\nLLLBBBBBB\nR U";
//! let mut input = input.lines().peekable();
//! let mut cubes = Vec::new();
//! while let Some(first) = input.find(|line| !lines::is_filler(line)) {
//!     let (mut joiner, mut text) = (Joiner::new(first), first.to_owned());
//!     while joiner.wants_more() && let Some(line) = input.peek() {
//!         match joiner.offer(line) {
//!             Fit::Joins => text.extend(["\n", line]),
//!             Fit::Filler => {}
//!             Fit::StartsNext => break,
//!         }
//!         input.next();
//!     }
//!     let parser = joiner.format().map_or(Parser::new(), |format| Parser::new().with_format(format));
//!     cubes.push(parser.parse(&text)?.cube());
//! }
//! assert_eq!(cubes, ["U".parse()?, "R U".parse()?]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use super::Format;
use super::net::Row;

/// Whether `line` is blank, a comment that starts with `#` or `//`, or a border of a net, such as
/// `+---+`. Such lines are skipped between cubes.
pub fn is_filler(line: &str) -> bool {
    let line = line.trim();
    let is_border = |mark| matches!(mark, ' ' | '+' | '-' | '|' | '─'..='╿');
    line.starts_with('#') || line.starts_with("//") || line.chars().all(is_border)
}

/// What a line has to do with the cube that a [`Joiner`] is reading.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Fit {
    /// It is part of the cube: add it to the text, after a line break.
    Joins,
    /// It is [filler](is_filler) within the cube: drop it.
    Filler,
    /// It is not part of the cube, which ended before it.
    StartsNext,
}

/// Finds the lines of one cube.
///
/// It goes by their shape alone, and takes only lines that go on as the cube began. So a net with a
/// row missing is one error, and does not swallow the next cube.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Joiner {
    seen: Seen,
    format: Option<Format>,
}

/// The lines so far of a cube that may go on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Seen {
    /// Rows of U, rows across L, F, R and B, and rows of D.
    Rows {
        top: u8,
        middle: u8,
        bottom: u8,
    },
    Faces(u8),
    /// The cube is over.
    All,
}

impl Joiner {
    /// Starts on a cube whose first line, which should not be [filler](is_filler), is `first`.
    pub fn new(first: &str) -> Self {
        let (seen, format) = if let Some(Row::Short(stickers)) = Row::of(first) {
            // ` R U F` may be a scramble, and so may `    R U`. With both signs it is a net, and
            // with one the next line decides.
            let signs = [stickers == 3, leaves_room_for_a_face(first)];
            let rows = Seen::Rows { top: 1, middle: 0, bottom: 0 };
            match signs {
                [true, true] => (rows, Some(Format::Net)),
                [false, false] => (Seen::All, None),
                _ => (rows, None),
            }
        } else if is_bare_stickers(first, &[3; 4]) {
            // The middle of a net that has lost its indents must not pass for a scramble.
            (Seen::All, Some(Format::Net))
        } else if is_face(first) {
            (Seen::Faces(1), None)
        } else {
            (Seen::All, None)
        };
        Self { seen, format }
    }

    /// Whether the cube may go on. If not, there is no need to wait for another line.
    pub const fn wants_more(&self) -> bool {
        !matches!(self.seen, Seen::All)
    }

    /// Looks at the next line of the input.
    pub fn offer(&mut self, line: &str) -> Fit {
        let joined = match self.seen {
            Seen::Rows { .. } if is_filler(line) => return Fit::Filler,
            // A fourth row of either kind is taken too, so that the parser can name it.
            Seen::Rows { top, middle, bottom } => match Row::of(line) {
                Some(Row::Short(_)) if middle == 0 && top < 4 => Some((top + 1, middle, bottom)),
                Some(Row::Long) if bottom == 0 && middle < 4 => Some((top, middle + 1, bottom)),
                Some(Row::Short(_)) if middle > 0 => Some((top, middle, bottom + 1)),
                _ => None,
            }
            .map(|(top, middle, bottom)| (Seen::Rows { top, middle, bottom }, Format::Net)),
            Seen::Faces(faces) if is_face(line) => Some((Seen::Faces(faces + 1), Format::Facelets)),
            Seen::Faces(_) | Seen::All => None,
        };
        let Some((seen, format)) = joined else {
            self.seen = Seen::All;
            return Fit::StartsNext;
        };
        let is_whole = matches!(seen, Seen::Rows { bottom: 3, .. } | Seen::Faces(6));
        *self = Self { seen: if is_whole { Seen::All } else { seen }, format: Some(format) };
        Fit::Joins
    }

    /// The format that the lines so far must be read in, so that a broken net is an error and not a
    /// scramble. `None` for one line that could be in any.
    pub const fn format(&self) -> Option<Format> {
        self.format
    }
}

/// Whether `line` is words of these `lengths`, all of letters or all of digits, and so has no turn
/// suffix.
fn is_bare_stickers(line: &str, lengths: &[usize]) -> bool {
    let marks = || line.chars().filter(|mark| !mark.is_whitespace());
    line.split_whitespace().map(str::len).eq(lengths.iter().copied())
        && (marks().all(|mark| mark.is_ascii_alphabetic())
            || marks().all(|mark| mark.is_ascii_digit()))
}

fn is_face(line: &str) -> bool {
    is_bare_stickers(line, &[9])
}

/// Whether `line` is indented by at least its own width, as U is to make room for L.
fn leaves_room_for_a_face(line: &str) -> bool {
    let indent = line.chars().take_while(|space| space.is_whitespace());
    let indent: usize = indent.map(|space| if space == '\t' { 4 } else { 1 }).sum();
    indent >= line.trim().chars().count()
}

#[cfg(test)]
mod tests {
    use std::string::String;

    use super::*;

    const SHORT: &str = "    UUU";
    const LONG: &str = "LLL FFF RRR BBB";
    const FACE: &str = "UUUUUUUUU";

    /// A letter for each line that is asked for after the first, and the format.
    fn read(lines: &[&str]) -> (String, Option<Format>) {
        let (mut joiner, mut fits) = (Joiner::new(lines[0]), String::new());
        for line in &lines[1..] {
            if joiner.wants_more() {
                fits.push(match joiner.offer(line) {
                    Fit::Joins => 'j',
                    Fit::Filler => 'f',
                    Fit::StartsNext => 'n',
                });
            }
        }
        (fits, joiner.format())
    }

    #[test]
    fn joins_the_lines_of_one_cube_and_asks_for_no_more() {
        let (net, facelets) = (Some(Format::Net), Some(Format::Facelets));
        let cases: [(&[&str], &str, _); 12] = [
            (&["R U F", SHORT], "", None),
            (&[" R U", SHORT], "", None),
            (&[" R U F", "R2", SHORT], "n", None),
            (&[SHORT, "R2"], "n", net),
            (&[LONG, LONG], "", net),
            (&[SHORT, SHORT, SHORT, LONG, LONG, LONG, SHORT, SHORT, SHORT, SHORT], "jjjjjjjj", net),
            (&[" UUU", "+---+", "", LONG, "// D", SHORT, LONG], "ffjfjn", net),
            (&[SHORT; 6], "jjjn", net),
            (&[SHORT, LONG, LONG, LONG, LONG, LONG], "jjjjn", net),
            (&[FACE; 7], "jjjjj", facelets),
            (&[FACE, FACE, "", FACE], "jn", facelets),
            (&[FACE, "R2"], "n", None),
        ];
        for (lines, fits, format) in cases {
            assert_eq!(read(lines), (fits.into(), format), "{lines:?}");
        }
    }
}
