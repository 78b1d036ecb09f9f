//! Finding the cube in one line, in the light of the lines above it.
//!
//! 1. A column that was asked for, or that a header names, is taken.
//! 2. Otherwise a line that reads as a cube is one, unless the rows above show that it has a label.
//! 3. Otherwise it is split at each [`Delimiter`] in turn, until a cell stands out as the cube. One
//!    with a typo stands out as well as a sound one, so no other is taken in its place.

use super::cell::{Cell, Kind};
use super::header::{Header, NAMES};
use super::row::Row;
use super::split::Delimiter;
use super::{
    Column, Entry, Error, MAX_SHORT_LINE, Note, Settings, Skip, link, looks, puzzles, short_name,
};

/// What a line turned out to be.
#[derive(Debug)]
pub enum Line {
    Empty,
    /// A title if it stands where one may, and else this error.
    Words(Box<Entry>),
    Skipped(Skip),
    Cubes(Vec<Entry>),
}

impl From<Entry> for Line {
    fn from(entry: Entry) -> Self {
        Self::Cubes(vec![entry])
    }
}

/// Where the cube of an earlier row was.
#[derive(Clone, Copy, Debug)]
struct Precedent {
    delimiter: Delimiter,
    width: usize,
    index: usize,
}

/// What the lines so far have shown of the table that they make, if they make one.
#[derive(Debug)]
pub struct Table {
    pub settings: Settings,
    header: Option<Header>,
    precedent: Option<Precedent>,
}

impl Table {
    pub fn new(settings: Settings) -> Self {
        Self { settings, header: None, precedent: None }
    }

    /// The delimiter under which `line` ends within a quoted cell, if it is surely a row.
    pub fn open_quote(&self, line: &str) -> Option<Delimiter> {
        let is_row = |sign: &Delimiter| {
            line.contains(&format!("{}\"", sign.sign()))
                || self
                    .header
                    .is_some_and(|header| header.cubes.is_some() && header.delimiter == *sign)
                || self.precedent.is_some_and(|row| row.delimiter == *sign)
        };
        let may_be_open =
            !self.settings.is_plain && line.len() <= MAX_SHORT_LINE && line.contains('"');
        self.delimiters()
            .filter(|_| may_be_open)
            .filter(is_row)
            .find(|sign| sign.leaves_quote_open(line))
    }

    /// Every delimiter, starting with the table's.
    fn delimiters(&self) -> impl Iterator<Item = Delimiter> + use<> {
        let header = self.header.filter(|header| header.width > 1);
        let known = self.precedent.map(|row| row.delimiter).or(header.map(|row| row.delimiter));
        known.into_iter().chain(Delimiter::ALL.into_iter().filter(move |&sign| Some(sign) != known))
    }

    fn rows(&self, line: &str) -> impl Iterator<Item = Row> {
        let row = |sign: Delimiter| Some(Row::new(sign, sign.split(line)?, self.settings.parser));
        self.delimiters().filter_map(row)
    }

    /// Reads a line that starts like a comment, unless it is no more than that.
    pub fn read_comment(&mut self, line: &str) -> Option<Line> {
        if self.settings.is_plain || !line.starts_with('#') {
            return None;
        }
        // A header such as `#;Scramble`.
        if line[1..].starts_with([',', ';', '\t']) && self.take_header(line) {
            self.header = self.header.map(|header| Header { is_comment: true, ..header });
            return Some(Line::Empty);
        }
        if self.precedent.is_none() && !self.header.is_some_and(Header::is_telling) {
            return None;
        }
        let has_cube = |cell: &Cell| cell.is_sound() && !cell.is_slight();
        let row = self.rows(line).find(|row| row.cells[1..].iter().any(has_cube))?;
        let first = &row.texts[0];
        let is_failed_formula =
            first == "#N/A" || first.ends_with(['!', '?']) && !first.contains(' ');
        Some(if is_failed_formula { self.read(line) } else { Line::Skipped(Skip::CommentedRow) })
    }

    fn is_header(&self, line: &str, whole: &Cell) -> bool {
        // A name that was asked for may spell moves.
        let is_named = matches!(self.settings.column, Some(Column::Name(_)));
        if whole.is_sound() && !is_named || whole.kind == Kind::Links {
            return false;
        }
        // This spares most rows of a long table from being split twice.
        let lower = line.to_ascii_lowercase();
        if self.precedent.is_some() && !is_named && !NAMES.iter().any(|name| lower.contains(name)) {
            return false;
        }
        let header = Header::of(line, self.settings.column.as_ref());
        let known = self.header.and_then(|known| known.cubes);
        // A row of the table may hold a column's name too, but then among figures or moves.
        let is_data = |cell: &Cell| cell.kind == Kind::Figures || cell.is_sound();
        let is_moved = known.is_some() && known != header.cubes;
        let is_row = |row: Row| row.has_cube() || is_moved && row.cells.iter().any(is_data);
        header.grid_width.is_some() || header.cubes.is_some() && !self.rows(line).any(is_row)
    }

    /// Remembers `line` as the header. Returns whether it says where the cubes are.
    fn take_header(&mut self, line: &str) -> bool {
        let header = Header::of(line, self.settings.column.as_ref());
        if header.is_telling() {
            (self.header, self.precedent) = (Some(header), None);
        } else if self.precedent.is_none() && !self.header.is_some_and(Header::is_telling) {
            self.header = Some(header);
        }
        header.is_telling()
    }

    pub fn read(&mut self, line: &str) -> Line {
        if self.settings.is_plain {
            return Entry::read(line, self.settings.parser).into();
        }
        let whole = Cell::read(line, self.settings.parser);
        if whole.kind == Kind::Blank {
            return Line::Empty;
        }
        if self.is_header(line, &whole) && self.take_header(line) {
            return Line::Skipped(Skip::Header);
        }
        let found = match self.settings.column.clone() {
            Some(Column::Number(number)) => self.by_number(line, &whole, number.get() - 1),
            Some(Column::Name(_)) => self.by_header(line, &whole),
            Some(Column::All) => self.every_cell(line),
            None if whole.is_bare && self.header.is_some_and(|header| header.is_comment) => None,
            None if self.header.is_some_and(|header| header.grid_width.is_some()) => {
                self.every_cell(line)
            }
            None => self.by_header(line, &whole).or_else(|| self.by_content(line, &whole)),
        };
        found.unwrap_or_else(|| self.as_whole(line, whole))
    }

    fn as_whole(&mut self, line: &str, whole: Cell) -> Line {
        let column = self.settings.column.clone().filter(|column| *column != Column::All);
        match (whole.kind, column) {
            (Kind::Cube | Kind::Links, Some(column)) => {
                Entry::refused(line, Error::NoColumn(column)).into()
            }
            (_, Some(column)) if self.rows(line).any(|row| row.has_cube()) => {
                Entry::refused(line, Error::NoColumn(column)).into()
            }
            (Kind::Cube, None) if whole.is_sound() => {
                let column = self.rows(whole.text()).find_map(|row| row.unlabelled());
                whole.entry.noting(column.map(|index| Note::WholeLine { column: index + 1 })).into()
            }
            (Kind::Words, _) if self.rows(line).any(|row| row.has_only_figures()) => {
                Line::Skipped(Skip::NoCube)
            }
            (Kind::Words, _) => {
                self.take_header(line);
                Line::Words(whole.entry.into())
            }
            _ => self.of_cell(line, whole),
        }
    }

    fn of_cell(&self, text: &str, cell: Cell) -> Line {
        match cell.kind {
            Kind::Blank | Kind::Figures => Line::Skipped(Skip::NoCube),
            Kind::Words => Line::Words(cell.entry.into()),
            Kind::Links => Line::Cubes(self.entries(text, cell)),
            Kind::Cube => cell.entry.into(),
        }
    }

    fn entries(&self, text: &str, cell: Cell) -> Vec<Entry> {
        match cell.kind {
            Kind::Links => link::find(text).map(|link| link.read(&self.settings)).collect(),
            _ => vec![cell.entry],
        }
    }

    /// The answer for the cell at `index`, unless the row is of another puzzle.
    fn take(&mut self, mut row: Row, index: usize, note: Option<Note>) -> Line {
        let event = self.header.and_then(|header| row.texts.get(header.puzzles?));
        let event = event.map_or("", |event| event.trim());
        if puzzles::is_other(event) {
            return Line::Skipped(Skip::OtherPuzzle(short_name(event)));
        }
        if puzzles::is_multiple(event) && row.texts[index].len() <= MAX_SHORT_LINE {
            let cubes = row.texts[index].split(['|', '\n']);
            return Line::Cubes(
                cubes.map(|text| Cell::read(text, self.settings.parser).entry).collect(),
            );
        }
        let (delimiter, width) = (row.delimiter, row.cells.len());
        let is_alone = row.cells.iter().filter(|cell| cell.kind != Kind::Blank).count() == 1;
        let mut cell = row.cells.swap_remove(index);
        if cell.is_sound() {
            self.precedent = Some(Precedent { delimiter, width, index });
        }
        cell.entry = cell.entry.noting(note);
        match cell.kind {
            // Among rows of cubes, it is one with words in the place of its cube.
            Kind::Words if self.precedent.is_some() && !is_alone => cell.entry.into(),
            _ => self.of_cell(&row.texts[index], cell),
        }
    }

    fn by_number(&mut self, line: &str, whole: &Cell, index: usize) -> Option<Line> {
        let mut rows: Vec<Row> = self.rows(line).filter(|row| index < row.cells.len()).collect();
        let is_cube = |row: &Row| row.cells[index].may_be_cube();
        let is_usual =
            |row: &Row| self.precedent.is_some_and(|usual| usual.delimiter == row.delimiter);
        match rows
            .iter()
            .position(|row| is_usual(row) || is_cube(row))
            .or((!rows.is_empty()).then_some(0))
        {
            Some(best) => Some(self.take(rows.swap_remove(best), index, None)),
            None => (index == 0).then(|| self.of_cell(line, whole.clone())),
        }
    }

    fn by_header(&mut self, line: &str, whole: &Cell) -> Option<Line> {
        let header = self.header?;
        let index = header.cubes?;
        if header.width == 1 {
            return self.settings.column.is_some().then(|| self.of_cell(line, whole.clone()));
        }
        // Twisty Timer has commas in its header, and semicolons in its rows.
        let splits = || self.delimiters().filter_map(|sign| Some((sign, sign.split(line)?)));
        let fits = |(sign, texts): &(Delimiter, Vec<String>)| {
            texts.len() == header.width
                && (*sign == header.delimiter || !whole.is_sound() && header.width > 2)
        };
        let (delimiter, mut texts) =
            splits().find(fits).or_else(|| splits().find(|(sign, _)| *sign == header.delimiter))?;
        // What the row has too many belongs to a cube whose commas nobody quoted.
        let filled = texts.iter().rposition(|text| !text.trim().is_empty())? + 1;
        if filled > header.width
            && Cell::read(&texts[index + 1], self.settings.parser).kind == Kind::Cube
        {
            let parts: Vec<String> = texts.drain(index..=index + filled - header.width).collect();
            texts.insert(index, parts.join(delimiter.sign()));
        }
        let row = Row::new(delimiter, texts, self.settings.parser);
        let cell = row.cells.get(index)?;
        let is_taken = match self.precedent {
            _ if self.settings.column.is_some() => true,
            Some(usual) if usual.index == index => true,
            // Until a cube has been there, the name may be that of the labels, or of a brand of cube.
            None if header.is_sure && cell.kind == Kind::Blank => true,
            _ if header.is_sure => cell.kind == Kind::Links || cell.weight() > 1 || !row.has_cube(),
            _ => cell.kind == Kind::Links || row.cube(None) == Some(index),
        };
        is_taken.then(|| self.take(row, index, None))
    }

    fn by_content(&mut self, line: &str, whole: &Cell) -> Option<Line> {
        let header = self.header.filter(|header| header.width > 1);
        if whole.is_sound() && self.precedent.is_none() && header.is_none() {
            return None;
        }
        // A link's own commas make no cells.
        if link::find(line).next().is_some()
            && !self.rows(&link::without(line)).any(|row| row.has_cube())
        {
            return None;
        }
        let is_one_state = looks::like_one_state(whole.text());
        let (row, index) = self.rows(line).find_map(|row| {
            let usual = self.precedent.filter(|usual| usual.delimiter == row.delimiter);
            let index = row.cube(usual.map(|usual| usual.index))?;
            let shape = (row.delimiter, row.cells.len());
            let is_in_table = usual
                .is_some_and(|usual| (usual.width, usual.index) == (shape.1, index))
                || header.is_some_and(|header| (header.delimiter, header.width) == shape);
            let is_believed = match whole.is_sound() {
                true => {
                    is_in_table
                        && row.has_only_labels_but(index)
                        && (usual.is_some() && index > 0 || row.explains(index))
                }
                false if is_one_state => looks::like_whole_state(row.cells[index].text()),
                false => is_in_table || row.explains(index),
            };
            is_believed.then_some((row, index))
        })?;
        let usual = self.precedent.filter(|usual| usual.delimiter == row.delimiter);
        let named = header.filter(|header| header.is_sure && header.delimiter == row.delimiter);
        let expected = usual.map(|usual| usual.index).or(named.and_then(|header| header.cubes));
        let note = match expected.filter(|&expected| expected != index) {
            // The row has lost its cube, and kept a solution or the like.
            Some(expected)
                if usual.is_some_and(|usual| usual.width == row.cells.len())
                    && row.cells[expected].kind == Kind::Blank =>
            {
                return Some(Line::Skipped(Skip::NoCube));
            }
            Some(expected) => Some(Note::OtherColumn { taken: index + 1, expected: expected + 1 }),
            None => row
                .other_than(index)
                .or_else(|| row.remark_after(index).filter(|_| header.is_none())),
        };
        Some(self.take(row, index, note))
    }

    /// Every cube of a row, but not the label at its start.
    fn every_cell(&self, line: &str) -> Option<Line> {
        let targets = self.header.and_then(|header| header.grid_width);
        let mut rows = self
            .rows(line)
            .filter(|row| !matches!(row.delimiter, Delimiter::Colon | Delimiter::Dash));
        let row = rows.find(|row| targets.is_some() || row.cells.iter().any(Cell::may_be_cube))?;
        let has_label = targets.is_some() || row.cells[0].is_slight() && row.has_cube();
        let mut entries = Vec::new();
        for ((text, cell), column) in
            row.texts.iter().zip(row.cells).zip(1..).skip(has_label.into())
        {
            // Words within a grid stand for an algorithm, and those beside it are remarks.
            if cell.may_be_cube() || cell.kind == Kind::Words && Some(column) <= targets {
                let placed = |entry| Entry { place: Some(format!("column {column}")), ..entry };
                entries.extend(self.entries(text, cell).into_iter().map(placed));
            }
        }
        Some(if entries.is_empty() { Line::Empty } else { Line::Cubes(entries) })
    }
}
