//! The texts of the input that should be cubes, and the notes on how they were found.

use std::fmt;

use nissy_std::files::{Entry, Finder, Item, Settings};

use super::lines::Lines;
use super::notes::Teller;
use crate::exit::{Failure, say};

/// Where a record is in a batch.
#[derive(Clone, Debug)]
pub struct Place {
    pub line: u64,
    /// Which of several on that line.
    pub detail: Option<String>,
}

impl From<u64> for Place {
    fn from(line: u64) -> Self {
        Self { line, detail: None }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}", self.line)?;
        self.detail.iter().try_for_each(|detail| write!(f, ", {}", super::excerpt(detail, 80)))
    }
}

#[derive(Clone, Debug)]
pub struct Record {
    /// `None` for arguments.
    pub place: Option<Place>,
    pub entry: Entry,
}

impl Record {
    /// Reads an argument, and says on standard error what is doubtful about it.
    pub fn argument(text: &str, settings: &Settings) -> Self {
        Self::told(settings.read(text))
    }

    /// The same, for an argument that has been read.
    pub(super) fn told(entry: Entry) -> Self {
        let record = Self { place: None, entry };
        Teller::default().tell(&record);
        record
    }
}

/// What a [`Finder`] makes of lines. An `Err` ends it.
#[derive(Debug)]
pub struct Items {
    lines: Lines,
    finder: Finder,
}

impl Items {
    pub fn new(lines: Lines, settings: Settings) -> Self {
        Self { lines: lines.with_limit(Finder::line_limit), finder: Finder::new(settings) }
    }
}

impl Iterator for Items {
    type Item = Result<Item, Failure>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            if let Some(item) = self.finder.pop() {
                return Some(Ok(item));
            }
            match self.lines.next() {
                Some(Ok(line)) if line.is_too_long => self.finder.push_too_long(&line.text),
                Some(Ok(line)) => self.finder.push(&line.text),
                Some(Err(failure)) => return Some(Err(failure)),
                None => {
                    self.finder.finish();
                    return self.finder.pop().map(Ok);
                }
            }
        }
    }
}

/// An `Err` ends the input.
#[derive(Debug)]
pub struct Records {
    single: Option<Record>,
    items: Option<Items>,
    teller: Teller,
    is_batch: bool,
    has_cubes: bool,
}

impl Records {
    pub fn single(record: Record) -> Self {
        let teller = Teller::default();
        Self { single: Some(record), items: None, teller, is_batch: false, has_cubes: true }
    }

    pub fn batch(items: Items) -> Self {
        let teller = Teller::default();
        Self { single: None, items: Some(items), teller, is_batch: true, has_cubes: false }
    }

    pub fn is_batch(&self) -> bool {
        self.is_batch
    }

    /// Fails if all that the input had was passed over.
    fn end(&mut self, name: &str) -> Option<Failure> {
        self.teller.sum_up();
        match (self.has_cubes, self.teller.has_skipped()) {
            (true, _) => {}
            (false, true) => return Some(Failure::usage(format_args!("{name} has no cube"))),
            (false, false) => say(format_args!(
                "note: {name} is empty, or has nothing but blank lines and comments"
            )),
        }
        None
    }
}

impl Iterator for Records {
    type Item = Result<Record, Failure>;

    fn next(&mut self) -> Option<Self::Item> {
        let Some(items) = &mut self.items else { return self.single.take().map(Ok) };
        for item in items {
            match item {
                Ok(Item::Entry(entry)) => {
                    let place =
                        Place { line: entry.line(), detail: entry.place().map(String::from) };
                    let record = Record { place: Some(place), entry };
                    self.has_cubes = true;
                    self.teller.tell(&record);
                    return Some(Ok(record));
                }
                Ok(Item::Skipped { line, place, why, .. }) => {
                    self.teller.tell_skip(Place { line, detail: place }, &why)
                }
                Ok(_) => {}
                Err(failure) => {
                    self.items = None;
                    return Some(Err(failure));
                }
            }
        }
        let items = self.items.take()?;
        self.end(items.lines.name()).map(Err)
    }
}
