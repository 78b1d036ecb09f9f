//! What one cell, or one whole line, holds.

use std::cell::OnceCell;

use nissy_core::format::{Format, Parser};

use super::labels::{self, is_space};
use super::{Entry, Error, link, looks};

/// The weight of a cube's state: about as many moves as it takes to make one.
const STATE_WEIGHT: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Nothing, or only separators and rules such as `;;` and `===`.
    Blank,
    /// Numbers, times and dates.
    Figures,
    Words,
    /// One or more links, perhaps among words.
    Links,
    /// A cube, or something that was meant as one.
    Cube,
}

#[derive(Clone, Debug)]
pub struct Cell {
    pub kind: Kind,
    /// What the parser made of it, whatever its kind.
    pub entry: Entry,
    /// Whether it reads as it stands, with no label or quotes taken off.
    pub is_bare: bool,
    weight: OnceCell<usize>,
}

impl Cell {
    pub fn read(text: &str, parser: Parser) -> Self {
        let whole = Entry::read(text, parser);
        let inner = labels::strip(unquoted(text));
        let inner = unquoted(inner);
        let cell =
            |kind, entry: Entry, is_bare| Self { kind, entry, is_bare, weight: OnceCell::new() };
        if text.chars().all(|mark| is_space(mark) || ",;:|\"`=~_*-–—.".contains(mark))
            && !whole.parsed.as_ref().is_ok_and(|parsed| parsed.format() != Format::Moves)
        {
            return cell(Kind::Blank, whole, false);
        }
        // Digits can be stickers or bytes.
        if inner.is_empty() && looks::like_state(text).is_none() {
            return cell(Kind::Figures, whole, false);
        }
        if whole.parsed.is_ok() || inner.is_empty() {
            let is_bare = whole.parsed.is_ok();
            return cell(Kind::Cube, whole, is_bare);
        }
        let entry = match inner == text {
            true => whole,
            false => more_telling(whole, Entry::read(inner, parser)),
        };
        let has_bad_bytes =
            inner.contains(|mark: char| mark.is_control() && !is_space(mark) && mark != '\x1B');
        let kind = if entry.parsed.is_ok() {
            Kind::Cube
        } else if link::find(text).next().is_some() {
            Kind::Links
        } else if looks::like_moves(inner)
            || looks::like_state(inner).is_some()
            || has_bad_bytes
            || !inner.contains(char::is_alphanumeric)
        {
            Kind::Cube
        } else {
            Kind::Words
        };
        cell(kind, entry, false)
    }

    pub fn text(&self) -> &str {
        self.entry.text.trim_matches(is_space)
    }

    pub fn may_be_cube(&self) -> bool {
        matches!(self.kind, Kind::Cube | Kind::Links)
    }

    pub fn is_sound(&self) -> bool {
        self.kind == Kind::Cube && self.entry.parsed.is_ok()
    }

    /// About how many moves it stands for. A label that spells moves, such as `UB`, weighs 1.
    pub fn weight(&self) -> usize {
        *self.weight.get_or_init(|| self.weigh())
    }

    fn weigh(&self) -> usize {
        let text = self.text();
        let is_state = match &self.entry.parsed {
            _ if self.kind != Kind::Cube => return 0,
            Ok(parsed) => parsed.format() != Format::Moves,
            Err(_) => looks::like_whole_state(text),
        };
        // Moves need no spaces between them, but a label is short.
        let letters = text.chars().filter(|letter| letter.is_alphabetic()).count();
        let is_long = letters > 5 || letters > 1 && text.contains(['\'', '’', '[', '(']);
        match looks::move_count(text) {
            _ if is_state => STATE_WEIGHT,
            0 | 1 if is_long && (self.is_sound() || !text.contains(is_space)) => letters,
            words => words.max(1),
        }
    }

    /// Whether it is too short to tell from a label.
    pub fn is_slight(&self) -> bool {
        self.weight() == 1
    }
}

/// Of two readings, the one without labels, unless the whole one finds the same fault.
fn more_telling(whole: Entry, inner: Entry) -> Entry {
    let fault = |entry: &Entry| match &entry.parsed {
        Err(Error::Parse(error)) => Some((
            std::mem::discriminant(error),
            error.position().map(|at| entry.text[at..].trim_end().len()),
        )),
        _ => None,
    };
    let is_same = whole.parsed == inner.parsed
        || fault(&whole) == fault(&inner) && fault(&whole).is_some_and(|(_, at)| at.is_some());
    if is_same { whole } else { inner }
}

/// `text` without the quotes or the backticks around it.
fn unquoted(text: &str) -> &str {
    let text = text.trim_matches(is_space);
    let pairs = [("\"", "\""), ("“", "”"), ("„", "“"), ("`", "`"), ("=\"", "\""), ("**", "**")];
    let inside = |(open, close): (&str, &str)| text.strip_prefix(open)?.strip_suffix(close);
    pairs.into_iter().find_map(inside).filter(|inside| !inside.contains('"')).unwrap_or(text)
}
