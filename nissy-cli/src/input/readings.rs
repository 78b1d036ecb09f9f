//! Scans from arguments, files and pipes.

use std::collections::VecDeque;
use std::iter::Peekable;
use std::path::Path;

use nissy_core::format::{Layout, ParseError};
use nissy_core::scan::text::Reader;
use nissy_core::scan::{Facelet, Reading};
use nissy_std::Control;

use super::lines::{Line, Lines};
use super::{SourceArgs, json_scans};
use crate::exit::{Failure, say};

/// One scan of the input, or the reason why it is none.
#[derive(Clone, Debug)]
pub struct ScanRecord {
    /// Where it starts, in a batch.
    pub line: Option<u64>,
    pub readings: Result<[Reading; 54], Failure>,
}

/// The scans of the input, each read only when it is asked for. An `Err` ends the input.
#[derive(Debug)]
pub struct ScanRecords {
    lines: Option<Peekable<Lines>>,
    /// The input's name, until it has given something.
    silent: Option<String>,
    order: [Facelet; 54],
    reader: Reader,
    /// Those of the arguments, or of one JSON text.
    ready: VecDeque<ScanRecord>,
}

impl ScanRecords {
    pub fn open(source: &SourceArgs, layout: Layout, control: &Control) -> Result<Self, Failure> {
        let lines = source.lines(control)?;
        let silent = lines.as_ref().map(|lines| lines.name().to_owned());
        let lines = lines.map(Iterator::peekable);
        let order = Facelet::in_order(layout);
        let mut records = Self {
            lines,
            silent,
            order,
            reader: Reader::expecting(&order),
            ready: VecDeque::new(),
        };
        if records.lines.is_none() {
            let text = super::join(&source.words);
            if json_scans::is_needed_for(&text) {
                records.take_json(None, json_scans::read(text, &mut std::iter::empty(), &order));
            } else {
                let readings = reader_of(&text, &order).finish().map_err(Failure::usage);
                records.ready.push_back(ScanRecord { line: None, readings });
            }
        }
        Ok(records)
    }

    pub fn from_file(path: &Path, layout: Layout, control: &Control) -> Result<Self, Failure> {
        Self::open(&SourceArgs { words: Vec::new(), file: Some(path.to_owned()) }, layout, control)
    }

    fn take_json(&mut self, line: Option<u64>, lists: Result<Vec<String>, Failure>) {
        let parse = |list: String| reader_of(&list, &self.order).finish().map_err(Failure::usage);
        match lists {
            Ok(lists) => self
                .ready
                .extend(lists.into_iter().map(|list| ScanRecord { line, readings: parse(list) })),
            Err(failure) => self.ready.push_back(ScanRecord { line, readings: Err(failure) }),
        }
    }

    /// Reads up to the end of the next scan, if there is one, and makes it ready.
    fn read(&mut self) -> Result<(), Failure> {
        let Some(lines) = &mut self.lines else { return Ok(()) };
        // Lines of brackets come before the first key that shows a text to be JSON.
        let (mut first, mut brackets) = (None, String::new());
        while !self.reader.is_full() {
            let is_next = |line: &Line| {
                !self.reader.is_empty() && line.is_too_long || self.reader.ends_before(&line.text)
            };
            let Some(line) = lines.next_if(|line| !line.as_ref().is_ok_and(is_next)) else { break };
            let Line { number, text, is_too_long } = line?;
            if is_too_long {
                let readings = Err(Failure::usage(ParseError::TooLong));
                self.ready.push_back(ScanRecord { line: Some(number), readings });
                return Ok(());
            }
            if self.reader.is_empty() {
                first = Some(number);
                let start = format!("{brackets}{text}");
                if json_scans::is_needed_for(&start) {
                    let is_one_line = start.trim_end().ends_with(['}', ']']);
                    let lists = json_scans::read(start, lines, &self.order);
                    if lists.is_err() && !is_one_line {
                        // The rest of an indented text is no new scan.
                        let is_rest = |line: &Line| line.text.starts_with([' ', '\t', '}', ']']);
                        while lines.next_if(|line| line.as_ref().is_ok_and(is_rest)).is_some() {}
                    }
                    // The reader has only seen how it starts.
                    let _ = self.reader.finish();
                    self.take_json(first, lists);
                    return Ok(());
                }
                let opens = start.len() < 80
                    && start.replace("null,", "").chars().all(|mark| "[{ \t".contains(mark));
                brackets = if opens { start } else { String::new() };
            }
            self.reader.push(&text);
        }
        if !self.reader.is_empty() {
            let readings = self.reader.finish().map_err(Failure::usage);
            self.ready.push_back(ScanRecord { line: first, readings });
        }
        Ok(())
    }
}

impl Iterator for ScanRecords {
    type Item = Result<ScanRecord, Failure>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.ready.is_empty()
            && let Err(failure) = self.read()
        {
            return Some(Err(failure));
        }
        if let (Some(name), true) = (self.silent.take(), self.ready.is_empty()) {
            say(format_args!("note: {name} has no readings"));
        }
        self.ready.pop_front().map(Ok)
    }
}

fn reader_of(text: &str, order: &[Facelet]) -> Reader {
    let mut reader = Reader::expecting(order);
    text.split(['\n', '\r']).for_each(|line| reader.push(line));
    reader
}

/// The readings in `text`, however few, which should be of the stickers in `order`.
pub fn some_readings(text: &str, order: &[Facelet]) -> Result<Vec<Reading>, Failure> {
    let mut text = text.to_owned();
    if json_scans::is_needed_for(&text) {
        text = json_scans::read(text, &mut std::iter::empty(), order)?.join("\n");
    }
    reader_of(&text, order).readings().map(Vec::from).map_err(Failure::usage)
}
