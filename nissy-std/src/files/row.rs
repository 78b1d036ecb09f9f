//! A line split into cells, and which of them stands out as its cube.

use nissy_core::Move;
use nissy_core::format::Parser;

use super::Note;
use super::cell::{Cell, Kind};
use super::split::Delimiter;

pub struct Row {
    pub delimiter: Delimiter,
    pub texts: Vec<String>,
    pub cells: Vec<Cell>,
}

impl Row {
    pub fn new(delimiter: Delimiter, texts: Vec<String>, parser: Parser) -> Self {
        let cells = texts.iter().map(|text| Cell::read(text.trim(), parser)).collect();
        Self { delimiter, texts, cells }
    }

    /// Whether a cell is more than a label could be: several moves, or a cube's state.
    pub fn has_cube(&self) -> bool {
        self.cells.iter().any(|cell| cell.weight() > 1)
    }

    /// The cell that stands out as the cube: the `usual` one, or else the first of the heaviest.
    pub fn cube(&self, usual: Option<usize>) -> Option<usize> {
        let weights: Vec<usize> = self.cells.iter().map(Cell::weight).collect();
        let most = weights.iter().copied().max().filter(|&most| most > 0)?;
        if let Some(usual) =
            usual.filter(|&usual| weights.get(usual).is_some_and(|&weight| weight > 0))
        {
            return Some(usual);
        }
        let index = weights.iter().position(|&weight| 2 * weight > most)?;
        // One word is a cube only if nothing else could be, and it is no heading such as `F2L`.
        let has_rival = self.others(index).any(Cell::may_be_cube);
        let is_one_move = self.cells[index].text().parse::<Move>().is_ok();
        let is_among_words = self.others(index).any(|cell| cell.kind == Kind::Words);
        (most > 1 || !has_rival && (is_one_move || !is_among_words)).then_some(index)
    }

    fn others(&self, index: usize) -> impl Iterator<Item = &Cell> {
        let cells = self.cells.iter().enumerate().filter(move |&(other, _)| other != index);
        cells.map(|(_, cell)| cell).filter(|cell| cell.kind != Kind::Blank)
    }

    pub fn has_only_labels_but(&self, index: usize) -> bool {
        self.others(index).all(|cell| cell.weight() <= 1)
    }

    pub fn has_only_figures(&self) -> bool {
        self.cells.iter().all(|cell| matches!(cell.kind, Kind::Blank | Kind::Figures))
    }

    /// People put a space after a comma between moves, and programs none between cells.
    fn is_typed(&self) -> bool {
        self.texts.iter().any(|text| text.starts_with(' '))
    }

    /// Whether this is likelier a row with a cube at `index` than one sequence with a typo.
    pub fn explains(&self, index: usize) -> bool {
        let is_name = |cell: &Cell| cell.weight() <= 1 && !cell.text().contains(['\'', '’']);
        let is_moves = |cell: &Cell| cell.kind == Kind::Cube;
        match self.delimiter {
            Delimiter::Tab | Delimiter::Semicolon | Delimiter::Bar => true,
            Delimiter::Colon => index == 1 && is_name(&self.cells[0]),
            Delimiter::Dash => index == 1 && !is_moves(&self.cells[0]),
            Delimiter::Comma => !self.others(index).all(is_moves) || !self.is_typed(),
            Delimiter::Gap => {
                self.cells[..index].iter().all(is_name)
                    && !self.cells[index + 1..].iter().any(is_moves)
            }
        }
    }

    /// The note for a cell that looks like moves, and is left out for the one at `index`.
    pub fn other_than(&self, index: usize) -> Option<Note> {
        let mut others = self.cells.iter().enumerate().filter(|&(other, _)| other != index);
        let is_labelled = self.is_labelled();
        let is_rival = |cell: &Cell| {
            cell.is_sound() || cell.weight() > 1 || cell.kind == Kind::Cube && !is_labelled
        };
        let (other, _) = others.find(|(_, cell)| is_rival(cell))?;
        Some(Note::OtherCell { taken: index + 1, other: other + 1 })
    }

    /// The note for words after the cube at `index`, where they could be moves that are spelt out.
    pub fn remark_after(&self, index: usize) -> Option<Note> {
        let is_loose = self.delimiter == Delimiter::Gap
            || self.delimiter == Delimiter::Comma && self.is_typed();
        let is_remark = is_loose && self.cells.get(index + 1)?.kind == Kind::Words;
        is_remark.then_some(Note::Remark { column: index + 2 })
    }

    /// Whether anything but the delimiter shows that this is a row.
    fn is_labelled(&self) -> bool {
        self.cells.iter().any(|cell| matches!(cell.kind, Kind::Words | Kind::Figures))
            || self.cells[0].is_slight()
    }

    /// For a line that also reads whole: the cell that is the cube if it is a row after all.
    pub fn unlabelled(&self) -> Option<usize> {
        let index = self
            .cube(None)
            .filter(|&index| self.cells[index].is_sound() && !self.cells[index].is_slight())?;
        let has_label =
            index > 0 && self.cells[0].is_slight() && !self.cells[0].text().contains('\'');
        let has_rival = self.others(index).any(Cell::is_sound);
        let is_row = match self.delimiter {
            Delimiter::Tab => has_rival,
            Delimiter::Comma => has_rival && !self.is_typed() || has_label && self.cells.len() == 2,
            _ => has_label && self.cells.len() == 2,
        };
        is_row.then_some(index)
    }
}
