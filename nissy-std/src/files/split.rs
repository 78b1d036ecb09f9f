//! A line's cells.

use super::MAX_CELLS;
use super::labels::is_space;

/// What stands between cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Delimiter {
    Tab,
    Semicolon,
    /// As in Markdown.
    Bar,
    /// Only the first, as in `Scramble: R U`.
    Colon,
    Comma,
    /// Three spaces or more, as between aligned columns.
    Gap,
}

impl Delimiter {
    /// Those that are least likely to be within a cell come first.
    pub const ALL: [Self; 6] =
        [Self::Tab, Self::Semicolon, Self::Bar, Self::Colon, Self::Comma, Self::Gap];

    pub const fn sign(self) -> &'static str {
        ["\t", ";", "|", ":", ",", "   "][self as usize]
    }

    /// The cells of `line`, if it has several. A quote that is never closed is only a character.
    pub fn split(self, line: &str) -> Option<Vec<String>> {
        let cells: Vec<String> = match self {
            _ if !self.occurs_in(line) => return None,
            Self::Colon => {
                let (label, rest) = line.split_once(':')?;
                let is_label = !label.contains(['[', '"', ',', '/'])
                    && !rest.starts_with(|next: char| next.is_ascii_digit() || next == '/');
                is_label.then(|| vec![label.into(), rest.into()])?
            }
            Self::Gap => {
                let cells = line.split(self.sign()).map(|cell| cell.trim_matches(is_space));
                cells.filter(|cell| !cell.is_empty()).map(String::from).collect()
            }
            Self::Bar => self.fields(line.trim().trim_start_matches('|'), false),
            _ => self.rejoined(self.fields(line, !self.leaves_quote_open(line))),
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
            && has_odd_quotes(line)
            && line.matches(self.sign()).nth(MAX_CELLS).is_none()
            && self.fields(&format!("{line}\n"), true).last().is_some_and(is_unfinished)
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

    /// Mends commutators that nobody quoted, as in `AB,[R, U]`.
    fn rejoined(self, cells: Vec<String>) -> Vec<String> {
        let opened =
            |cell: &str| cell.matches('[').count() as isize - cell.matches(']').count() as isize;
        if self != Self::Comma || cells.iter().map(|cell| opened(cell)).sum::<isize>() != 0 {
            return cells;
        }
        let (mut joined, mut depth) = (Vec::<String>::new(), 0);
        for cell in cells {
            let is_inside = depth > 0;
            depth += opened(&cell);
            match joined.last_mut() {
                Some(last) if is_inside => last.extend([",", &cell]),
                _ => joined.push(cell),
            }
        }
        joined
    }
}

pub fn has_odd_quotes(line: &str) -> bool {
    line.matches('"').count() % 2 == 1
}
