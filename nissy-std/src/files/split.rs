//! A line's cells.

use super::labels::is_space;
use super::{MAX_CELLS, link, looks};

/// What stands between cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Delimiter {
    Tab,
    Semicolon,
    /// As in Markdown.
    Bar,
    /// Only the first, as in `Scramble: R U`.
    Colon,
    /// Only the first, as in `Scramble 1 - R U`.
    Dash,
    Comma,
    /// Three spaces or more, as between aligned columns.
    Gap,
}

impl Delimiter {
    /// Those that are least likely to be within a cell come first.
    pub const ALL: [Self; 7] =
        [Self::Tab, Self::Semicolon, Self::Bar, Self::Colon, Self::Dash, Self::Comma, Self::Gap];

    pub const fn sign(self) -> &'static str {
        ["\t", ";", "|", ":", " - ", ",", "   "][self as usize]
    }

    /// The cells of `line`, if it has several. A quote that is never closed is only a character.
    pub fn split(self, line: &str) -> Option<Vec<String>> {
        let cells: Vec<String> = match self {
            _ if !self.occurs_in(line) => return None,
            Self::Colon | Self::Dash => {
                let (label, rest) = line.split_once(self.sign())?;
                let is_label = !label.contains(['[', '"', ',', '/'])
                    && !rest.starts_with(|next: char| next.is_ascii_digit() || next == '/');
                is_label.then(|| vec![label.into(), rest.into()])?
            }
            Self::Gap => {
                let cells = line.split(self.sign()).map(|cell| cell.trim_matches(is_space));
                cells.filter(|cell| !cell.is_empty()).map(String::from).collect()
            }
            Self::Bar => self.fields(line.trim().trim_start_matches('|'), false),
            Self::Comma if !line.contains('"') => mended(self.fields(line, false)),
            _ => self.fields(line, !self.leaves_quote_open(line)),
        };
        (cells.len() > 1).then_some(cells)
    }

    fn occurs_in(self, line: &str) -> bool {
        (1..MAX_CELLS).contains(&line.matches(self.sign()).take(MAX_CELLS).count())
    }

    /// Whether `line` ends within a quoted cell.
    pub fn leaves_quote_open(self, line: &str) -> bool {
        let is_unfinished = |cell: &String| cell.ends_with('\n');
        matches!(self, Self::Tab | Self::Semicolon | Self::Comma)
            && line.matches('"').count() % 2 == 1
            && line.matches(self.sign()).nth(MAX_CELLS).is_none()
            && self.fields(&format!("{line}\n"), true).last().is_some_and(is_unfinished)
    }

    /// Whether `line` ends a quoted cell that an earlier line began.
    pub fn closes_quote(self, line: &str) -> bool {
        let ends_cell = |(_, rest): (&str, &str)| rest.is_empty() || rest.starts_with(self.sign());
        line.replace("\"\"", "").split_once('"').is_some_and(ends_cell)
    }

    fn fields(self, line: &str, is_quoted: bool) -> Vec<String> {
        // Setting a reader up costs more than all else that is done to a row.
        if !is_quoted || !line.contains('"') {
            return line.split(self.sign()).map(String::from).collect();
        }
        let mut builder = csv::ReaderBuilder::new();
        builder.has_headers(false).delimiter(self.sign().as_bytes()[0]);
        let record = builder.from_reader(line.as_bytes()).into_records().next();
        record.and_then(Result::ok).iter().flatten().map(String::from).collect()
    }
}

/// Joins the parts of a sequence whose commas nobody quoted, as in `AB,[R, U]`, `AB,R D, U` or a link.
fn mended(cells: Vec<String>) -> Vec<String> {
    let opened =
        |cell: &str| cell.matches('[').count() as isize - cell.matches(']').count() as isize;
    let is_balanced = cells.iter().map(|cell| opened(cell)).sum::<isize>() == 0;
    // People put a space after a comma between moves, and programs none between cells.
    let is_written = !cells[1].starts_with(' ');
    let (mut joined, mut depth, mut follows_moves) = (Vec::<String>::new(), 0, false);
    let mut follows_link = false;
    for cell in cells {
        let is_moves = is_written && looks::like_moves(&cell);
        let goes_on =
            is_balanced && depth > 0 || follows_moves && is_moves && cell.starts_with(' ');
        let is_in_link = follows_link && cell.starts_with(['_', '%', '+']);
        follows_link = is_in_link || link::find(&cell).next().is_some();
        (depth, follows_moves) = (depth + opened(&cell), is_moves);
        match joined.last_mut() {
            Some(last) if goes_on || is_in_link => last.extend([",", &cell]),
            _ => joined.push(cell),
        }
    }
    joined
}
