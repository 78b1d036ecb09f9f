//! A table whose header says which columns hold the readings.

use super::error::Fault;
use super::label::Label;
use super::list::{self, Entry, Hints, is_any, is_unseen, number};
use super::wide::{CHANNEL_NAMES, Wide};
use crate::scan::Reading;

const DELIMITERS: [char; 4] = [';', '\t', ',', '|'];

#[derive(Clone, Copy, Debug)]
pub(super) struct Header {
    /// `None` for runs of spaces.
    delimiter: Option<char>,
    columns: Columns,
    /// The column that counts the rows.
    index: Option<usize>,
    /// The column that names the faces.
    face: Option<usize>,
    /// How many columns it has up to its last name, and in all.
    widths: [usize; 2],
    /// Whether it starts with `#`, and so may be only a comment.
    is_like_comment: bool,
}

#[derive(Clone, Copy, Debug)]
enum Columns {
    /// Red, green and blue.
    Channels([usize; 3]),
    /// One reading.
    Colour(usize),
    /// A whole scan, in `count` columns from `first` on, unless they are out of order.
    Scan { first: usize, count: usize, wide: Option<Wide> },
    /// There is only one, so its rows are plain lists.
    Only,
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

/// How many of the `fields` there are up to the last that is not empty, and in all.
fn widths<'a>(fields: impl Iterator<Item = &'a str>) -> [usize; 2] {
    fields.fold([0, 0], |[filled, all], field| {
        [if field.is_empty() { filled } else { all + 1 }, all + 1]
    })
}

impl Header {
    /// The header that `line` is, if it names the columns and has no reading.
    pub fn of(line: &str) -> Option<Self> {
        let is_like_comment =
            line.strip_prefix('#').is_some_and(|rest| rest.starts_with(DELIMITERS));
        let line = list::without_comment(if is_like_comment { &line[1..] } else { line });
        let delimiter = DELIMITERS.into_iter().find(|&mark| line.contains(mark));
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
        list::entries(line, Hints::default(), &mut |entry| match entry {
            Entry::Label { .. } => {}
            Entry::Bad(..) => bad += 1,
            _ => good += 1,
        });
        let has_digit = |name: &&str| name.contains(|mark: char| mark.is_ascii_digit());
        let channels = CHANNEL_NAMES.map(|names| find(&names));
        let (colour, widths) = (["rgb", "hex", "color", "colour"], widths(names.clone()));
        let columns = match (channels, names.clone().filter(has_digit).count()) {
            _ if good > 0 && good >= bad => return None,
            (_, count @ (54 | 162)) if good == 0 => {
                let first = names.clone().position(|name| has_digit(&name))?;
                Columns::Scan {
                    first,
                    count,
                    wide: Wide::of(names.clone().skip(first).take(count), count),
                }
            }
            ([Some(red), Some(green), Some(blue)], _) if red != green && green != blue => {
                Columns::Channels([red, green, blue])
            }
            _ if good > 0 || line.contains(['(', '[']) => return None,
            // A lone `rgb` is skipped wherever it stands.
            _ if widths[0] == 1 && bad > 0 => find(&colour).map(|_| Columns::Only)?,
            _ if widths[0] > 1 && delimiter.is_some() => Columns::Colour(find(&colour)?),
            _ => return None,
        };
        let is_long = !matches!(columns, Columns::Scan { .. });
        let named =
            |wanted| names.clone().position(|name| is_any(name, wanted)).filter(|_| is_long);
        let index = named(&["#", "n", "i", "idx", "index", "sticker", "facelet"]);
        let (index, face) =
            (index.or(is_like_comment.then_some(0).filter(|_| is_long)), named(&["face", "side"]));
        Some(Self { delimiter, columns, index, face, widths, is_like_comment })
    }

    /// Whether a row has something before its reading, even if the sticker was not seen.
    const fn has_leading_column(self) -> bool {
        self.index.is_some()
            || match self.columns {
                Columns::Channels([red, green, blue]) => red > 0 && green > 0 && blue > 0,
                Columns::Colour(column) => column > 0,
                Columns::Scan { .. } | Columns::Only => true,
            }
    }

    /// Shows `visit` each entry of a row.
    pub fn entries<'a>(self, line: &'a str, hints: Hints, visit: &mut dyn FnMut(Entry<'a>)) {
        let fields = fields(line, self.delimiter);
        let ([filled, cells], [named, names]) = (widths(fields.clone()), self.widths);
        // A spreadsheet pads with empty rows.
        if filled == 0 && (cells < named.max(2) || self.has_leading_column()) {
            return;
        }
        let fits = filled <= names && (cells >= named || fields.clone().any(is_unseen));
        if matches!(self.columns, Columns::Only) || self.is_like_comment && !fits {
            return list::entries(line, hints, visit);
        }
        if !fits {
            let channels = if let Columns::Scan { .. } = self.columns { 162 } else { 3 };
            return visit(Entry::BadRow(Fault::Width { cells, names }, channels));
        }
        let field = |column| fields.clone().nth(column);
        if let Some(row) = self.index.and_then(|column| field(column)?.parse().ok()) {
            visit(Entry::Row(row));
        }
        let label = |label| Entry::Label { label, trails: false };
        if !matches!(self.columns, Columns::Scan { .. }) {
            for (column, cell) in fields.clone().enumerate() {
                // A lone letter in another column may be a colour's.
                let is_meant = |_: &Label| cell.len() == 2 || self.face == Some(column);
                Label::of(cell).filter(is_meant).into_iter().for_each(|each| visit(label(each)));
            }
        }
        match self.columns {
            Columns::Channels(columns) => self.channels(columns.map(field), line, visit),
            Columns::Colour(column) => colour(field(column), line, visit),
            Columns::Scan { first, count, wide: Some(Wide { is_planar, labels }) } => {
                for index in 0..54 {
                    labels.iter().for_each(|labels| visit(label(labels[index])));
                    if count == 54 {
                        colour(field(first + index), line, visit);
                    } else {
                        let column = |channel| {
                            if is_planar { 54 * channel + index } else { 3 * index + channel }
                        };
                        self.channels(
                            [0, 1, 2].map(|each| field(first + column(each))),
                            line,
                            visit,
                        );
                    }
                }
            }
            Columns::Scan { wide: None, .. } => visit(Entry::BadRow(Fault::ColumnOrder, 162)),
            Columns::Only => {}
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

/// Shows `visit` the reading in one cell, which is `None` past the end of the `line`.
fn colour<'a>(cell: Option<&'a str>, line: &'a str, visit: &mut dyn FnMut(Entry<'a>)) {
    match cell {
        Some("") => visit(Entry::Reading(Reading::UNSEEN, "")),
        Some(cell) => list::entries(cell, Hints::default(), &mut |entry| match entry {
            Entry::ThreeUnseen => visit(Entry::Reading(Reading::UNSEEN, cell)),
            _ => visit(entry),
        }),
        None => visit(Entry::Bad(line, 3)),
    }
}
