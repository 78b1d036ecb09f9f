//! The texts of the input: its lines less blanks and comments, with the lines of one cube joined.

use std::iter::Peekable;

use nissy_core::format::net::Row;

use super::lines::{Line, Lines};
use crate::exit::{Failure, say};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Text,
    /// Lines that started like a net, whether or not they go on like one.
    Net,
    /// Several lines of nine stickers.
    Faces,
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

/// Whether `line` is blank, a comment, or part of a net's frame, such as `+---+`.
fn is_skipped(line: &Result<Line, Failure>) -> bool {
    let Ok(Line { text, is_too_long: false, .. }) = line else { return false };
    let text = text.trim();
    let is_frame = |mark| matches!(mark, ' ' | '+' | '-' | '|' | '─'..='╿');
    text.starts_with('#') || text.starts_with("//") || text.chars().all(is_frame)
}

/// Whether `text` is words of these `lengths`, and has no turn suffix.
fn is_bare_stickers(text: &str, lengths: &[usize]) -> bool {
    let marks = || text.chars().filter(|mark| !mark.is_whitespace());
    text.split_whitespace().map(str::len).eq(lengths.iter().copied())
        && (marks().all(|mark| mark.is_ascii_alphabetic())
            || marks().all(|mark| mark.is_ascii_digit()))
}

fn is_face(text: &str) -> bool {
    is_bare_stickers(text, &[9])
}

/// Whether an indented line could only be the row of a net, because a face would fit beside it.
fn leaves_room_for_a_face(text: &str) -> bool {
    let indent = text.chars().take_while(|space| space.is_whitespace());
    let indent: usize = indent.map(|space| if space == '\t' { 4 } else { 1 }).sum();
    indent >= text.trim().chars().count()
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
        } else if self.joins_lines
            && let Some(Row::Short(stickers)) = Row::of(&record.text)
        {
            let is_placed = leaves_room_for_a_face(&record.text);
            let goes_on = (stickers == 3 || is_placed) && self.add_rows(&mut record.text);
            if goes_on || stickers == 3 && is_placed {
                record.shape = Shape::Net;
            }
        } else if self.joins_lines && is_bare_stickers(&record.text, &[3; 4]) {
            // The middle of a net that has lost its indents must not pass for a scramble.
            record.shape = Shape::Net;
        } else if self.joins_lines && is_face(&record.text) && self.add_faces(&mut record.text) {
            record.shape = Shape::Faces;
        }
        record
    }

    /// Adds up to five more lines that are a face each. Returns whether there were any.
    fn add_faces(&mut self, text: &mut String) -> bool {
        let Some(lines) = &mut self.lines else { return false };
        let len = text.len();
        let faces = std::iter::from_fn(|| {
            lines.next_if(|line| line.as_ref().is_ok_and(|l| is_face(&l.text)))
        });
        faces.flatten().take(5).for_each(|face| text.extend(["\n", &face.text]));
        text.len() > len
    }

    /// Adds the lines that go on like a net, and no others, so that a net with a row missing does
    /// not swallow the next cube. Returns whether there were any.
    fn add_rows(&mut self, text: &mut String) -> bool {
        let Some(lines) = &mut self.lines else { return false };
        let (mut top, mut middle, mut bottom) = (1, 0, 0);
        while bottom < 3 {
            while lines.next_if(is_skipped).is_some() {}
            let Some(Ok(line)) = lines.peek() else { break };
            match Row::of(&line.text).filter(|_| !line.is_too_long) {
                Some(Row::Short(_)) if middle == 0 && top < 4 => top += 1,
                Some(Row::Long) if bottom == 0 && middle < 4 => middle += 1,
                Some(Row::Short(_)) if middle > 0 => bottom += 1,
                _ => break,
            }
            text.extend(["\n", &line.text]);
            lines.next();
        }
        top + middle > 1
    }
}

impl Iterator for Records {
    type Item = Result<Record, Failure>;

    fn next(&mut self) -> Option<Self::Item> {
        let Some(lines) = &mut self.lines else { return self.single.take().map(Ok) };
        let line = lines.find(|line| !is_skipped(line));
        if let (Some(name), None) = (self.silent.take(), &line) {
            say(format_args!("note: {name} has nothing but blank lines and comments"));
        }
        Some(line?.map(|line| self.starting_with(line)))
    }
}
