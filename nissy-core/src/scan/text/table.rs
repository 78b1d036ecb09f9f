//! A table whose header says which columns hold the readings.

use super::list::{self, Entry, is_any, is_unseen, number};
use crate::scan::Reading;

#[derive(Clone, Copy, Debug)]
pub(super) struct Header {
    /// `None` for runs of spaces.
    delimiter: Option<char>,
    columns: Columns,
    /// The column that counts the rows.
    index: Option<usize>,
}

#[derive(Clone, Copy, Debug)]
enum Columns {
    /// Red, green and blue.
    Channels([usize; 3]),
    /// One reading, or a whole scan, in `count` columns from `first` on.
    Run { first: usize, count: usize },
}

/// The fields of `line`, without their quotes.
fn fields(line: &str, delimiter: Option<char>) -> impl Iterator<Item = &str> + Clone {
    let mut is_quoted = false;
    let is_delimiter = move |mark: char| {
        is_quoted ^= mark == '"';
        !is_quoted && delimiter.map_or(mark.is_whitespace(), |delimiter| mark == delimiter)
    };
    let fields = line.split(is_delimiter).filter(move |f| delimiter.is_some() || !f.is_empty());
    fields.map(|field| {
        field.trim_matches(|mark: char| mark.is_whitespace() || "\"\u{FEFF}".contains(mark))
    })
}

impl Header {
    /// The header that `line` is, if it names the columns and has no reading.
    pub fn of(line: &str) -> Option<Self> {
        let line = list::without_comment(line);
        let delimiter = [';', '\t', ',', '|'].into_iter().find(|&mark| line.contains(mark));
        let names = fields(line, delimiter);
        let is_name =
            |name: &str| name.is_empty() || name == "#" || name.starts_with(char::is_alphabetic);
        // Of `R (raw)` and `raw_red`, a word is enough.
        let find = |wanted: &[&str]| {
            let has = |name: &str| name.split([' ', '_', '.']).any(|word| is_any(word, wanted));
            names.clone().position(has)
        };
        if !names.clone().all(is_name) {
            return None;
        }
        // A header's own names may be bad words, but `R: 200, G: 42, B: 36` is a reading.
        let (mut good, mut bad) = (0, 0);
        list::entries(line, &|_| false, &mut |entry| match entry {
            Entry::Bad(..) => bad += 1,
            _ => good += 1,
        });
        let has_digit = |name: &&str| name.contains(|mark: char| mark.is_ascii_digit());
        let channels = [["r", "red"], ["g", "green"], ["b", "blue"]].map(|names| find(&names));
        let columns = match (channels, names.clone().filter(has_digit).count()) {
            _ if good > 0 && good >= bad => return None,
            (_, count @ (54 | 162)) if good == 0 => {
                Columns::Run { first: names.clone().position(|name| has_digit(&name))?, count }
            }
            ([Some(red), Some(green), Some(blue)], _) if red != green && green != blue => {
                Columns::Channels([red, green, blue])
            }
            _ if good == 0 && delimiter.is_some() && !line.contains(['(', '[']) => {
                Columns::Run { first: find(&["rgb", "hex", "color", "colour"])?, count: 1 }
            }
            _ => return None,
        };
        let counts_rows = |name| is_any(name, &["n", "i", "idx", "index", "sticker", "facelet"]);
        let is_long = !matches!(columns, Columns::Run { count: 2.., .. });
        Some(Self {
            delimiter,
            columns,
            index: names.clone().position(counts_rows).filter(|_| is_long),
        })
    }

    /// Shows `visit` each entry of a row.
    pub fn entries<'a>(self, line: &'a str, visit: &mut dyn FnMut(Entry<'a>)) {
        let fields = fields(line, self.delimiter);
        if fields.clone().all(str::is_empty) {
            return;
        }
        let field = |column| fields.clone().nth(column);
        if let Some(row) = self.index.and_then(|column| field(column)?.parse().ok()) {
            visit(Entry::Row(row));
        }
        match self.columns {
            Columns::Channels(columns) => self.channels(columns.map(field), line, visit),
            Columns::Run { first, count: 162 } => {
                for first in (first..).step_by(3).take(54) {
                    self.channels([first, first + 1, first + 2].map(field), line, visit);
                }
            }
            Columns::Run { first, count } => {
                for column in first..first + count {
                    match field(column) {
                        Some("") => visit(Entry::Reading(Reading::UNSEEN, "")),
                        Some(cell) => list::entries(cell, &|_| false, visit),
                        None => visit(Entry::Bad(line, 3)),
                    }
                }
            }
        }
    }

    /// Shows `visit` the reading in three cells, which are `None` past the end of the `line`.
    fn channels<'a>(
        self,
        cells: [Option<&'a str>; 3],
        line: &'a str,
        visit: &mut dyn FnMut(Entry<'a>),
    ) {
        let is_blank = |cell: &str| cell.is_empty() || is_unseen(cell);
        if cells.iter().flatten().all(|cell| is_blank(cell))
            && (cells.iter().all(Option::is_some)
                || cells.iter().flatten().any(|cell| is_unseen(cell)))
        {
            return visit(Entry::Reading(Reading::UNSEEN, "?"));
        }
        for cell in cells {
            // Among commas, one within a number may as well mark the thousands.
            let is_plain = |cell: &&str| self.delimiter != Some(',') || !cell.contains(',');
            let value = cell.filter(is_plain).and_then(number);
            visit(value.map_or(Entry::Bad(cell.unwrap_or(line), 1), Entry::Number));
        }
    }
}
