//! The texts of the input: its lines less blanks and comments, with the lines of one cube joined.

use std::iter::Peekable;

use nissy_core::format::Format;
use nissy_core::format::lines::{Fit, Joiner, is_filler};

use super::lines::{Line, Lines};
use crate::exit::{Failure, say};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Text,
    /// Lines that are laid out as only this format is, whether or not they make a cube.
    LaidOut(Format),
    /// The start of a line that passed the limit.
    TooLong,
}

#[derive(Clone, Debug)]
pub struct Record {
    /// Where it starts, in a batch.
    pub line: Option<u64>,
    pub text: String,
    pub shape: Shape,
}

impl Record {
    pub fn argument(text: String) -> Self {
        Self { line: None, text, shape: Shape::Text }
    }
}

/// An `Err` ends the input.
#[derive(Debug)]
pub struct Records {
    single: Option<Record>,
    lines: Option<Peekable<Lines>>,
    /// The input's name, until it has given something.
    silent: Option<String>,
    joins_lines: bool,
}

impl Records {
    pub fn single(text: String) -> Self {
        Self { single: Some(Record::argument(text)), lines: None, silent: None, joins_lines: false }
    }

    pub fn of_lines(lines: Lines) -> Self {
        let silent = Some(lines.name().to_owned());
        Self { single: None, lines: Some(lines.peekable()), silent, joins_lines: false }
    }

    pub fn joining_lines(self) -> Self {
        Self { joins_lines: true, ..self }
    }

    pub fn is_batch(&self) -> bool {
        self.lines.is_some()
    }

    fn starting_with(&mut self, line: Line) -> Record {
        let mut record = Record { line: Some(line.number), text: line.text, shape: Shape::Text };
        if line.is_too_long {
            record.shape = Shape::TooLong;
        } else if self.joins_lines {
            record.shape = self.join_lines(&mut record.text).map_or(Shape::Text, Shape::LaidOut);
        }
        record
    }

    /// Adds the other lines of the cube that `text` starts, and returns the format that they show.
    fn join_lines(&mut self, text: &mut String) -> Option<Format> {
        let (lines, mut joiner) = (self.lines.as_mut()?, Joiner::new(text));
        while joiner.wants_more()
            && let Some(Ok(line @ Line { is_too_long: false, .. })) = lines.peek()
        {
            match joiner.offer(&line.text) {
                Fit::Joins => text.extend(["\n", &line.text]),
                Fit::Filler => {}
                Fit::StartsNext => break,
            }
            lines.next();
        }
        joiner.format()
    }
}

impl Iterator for Records {
    type Item = Result<Record, Failure>;

    fn next(&mut self) -> Option<Self::Item> {
        let Some(lines) = &mut self.lines else { return self.single.take().map(Ok) };
        let is_skipped = |line: &Line| !line.is_too_long && is_filler(&line.text);
        let line = lines.find(|line| !line.as_ref().is_ok_and(is_skipped));
        if let (Some(name), None) = (self.silent.take(), &line) {
            say(format_args!("note: {name} has nothing but blank lines and comments"));
        }
        Some(line?.map(|line| self.starting_with(line)))
    }
}
