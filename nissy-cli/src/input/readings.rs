//! Colour readings as text: `#rrggbb`, or three numbers, with any separators.

use std::iter::Peekable;

use nissy_core::alg::MAX_TEXT_LEN;
use nissy_core::scan::Rgb;
use nissy_std::Control;

use super::lines::{Line, Lines};
use super::records::{Record, Shape};
use super::{SourceArgs, excerpt};
use crate::exit::Failure;
use crate::memory;

/// The channels of 54 readings.
const CHANNELS: usize = 3 * 54;

/// A line with this many channels is a scan of its own, whether or not it is complete.
const MOST_OF_A_SCAN: usize = 2 * CHANNELS / 3;

/// The colours and numbers in `text`, less comments and the `rgb` of `rgb(1, 2, 3)`.
fn words(text: &str) -> impl Iterator<Item = &str> {
    let is_separator = |mark: char| mark.is_whitespace() || ",;|()[]{}\"'".contains(mark);
    // A `#` starts a comment only if it does not start a colour.
    let is_comment = move |line: &str| {
        let first = line.trim_start().split(is_separator).next().unwrap_or_default();
        let has_digit = first.contains(|mark: char| mark.is_ascii_digit());
        first.starts_with('#') && first.parse::<Rgb>().is_err() && !(has_digit && first.len() > 4)
    };
    let lines = text.lines().filter(move |line| !is_comment(line));
    let lines = lines.filter_map(|line| line.split("//").next());
    lines.flat_map(move |line| line.split(is_separator)).filter(|word| !matches!(*word, "" | "rgb"))
}

fn channel_count(text: &str) -> usize {
    words(text).map(|word| if word.len() >= 5 { 3 } else { 1 }).sum()
}

/// The readings in `record`.
pub fn readings(record: &Record) -> Result<[Rgb; 54], Failure> {
    if record.shape == Shape::TooLong {
        return Err(Failure::usage(nissy_core::format::ParseError::TooLong));
    }
    let mut channels = Vec::new();
    for word in words(&record.text) {
        memory::reserve(&mut channels, 3)?;
        match (word.parse::<Rgb>(), word.parse::<u8>()) {
            (Ok(reading), _) if channels.len() % 3 == 0 => {
                channels.extend(<[u8; 3]>::from(reading))
            }
            (Err(_), Ok(channel)) => channels.push(channel),
            _ => {
                let (number, word) = (channels.len() / 3 + 1, excerpt(word, 20));
                return Err(Failure::usage(format_args!(
                    "reading {number}, at \"{word}\", is neither #rrggbb nor three whole numbers from 0 to 255"
                )));
            }
        }
    }
    let (triples, rest) = channels.as_chunks::<3>();
    match <[[u8; 3]; 54]>::try_from(triples) {
        Ok(triples) if rest.is_empty() => Ok(triples.map(Rgb::from)),
        _ => {
            let over = ["", " and a number", " and two numbers"][rest.len()];
            let found = triples.len();
            Err(Failure::usage(format_args!("a scan has 54 readings, and this has {found}{over}")))
        }
    }
}

/// One record a scan: a line, or as many lines as make 54 readings.
#[derive(Debug)]
pub struct ScanRecords {
    arguments: Option<Record>,
    lines: Option<Peekable<Lines>>,
}

impl ScanRecords {
    pub fn open(source: &SourceArgs, control: &Control) -> Result<Self, Failure> {
        let lines = source.lines(control)?.map(Iterator::peekable);
        Ok(Self { arguments: Some(Record::argument(source.words.join(" "))), lines })
    }
}

impl Iterator for ScanRecords {
    type Item = Result<Record, Failure>;

    fn next(&mut self) -> Option<Self::Item> {
        let Some(lines) = &mut self.lines else { return self.arguments.take().map(Ok) };
        let size =
            |line: &Line| if line.is_too_long { CHANNELS } else { channel_count(&line.text) };
        let first = match lines.find(|line| !line.as_ref().is_ok_and(|line| size(line) == 0))? {
            Ok(line) => line,
            Err(failure) => return Some(Err(failure)),
        };
        let mut count = size(&first);
        let is_whole = count >= MOST_OF_A_SCAN;
        let shape = if first.is_too_long { Shape::TooLong } else { Shape::Text };
        let mut record = Record { line: Some(first.number), text: first.text, shape };
        while !is_whole
            && count < CHANNELS
            && let Some(Ok(line)) =
                lines.next_if(|line| line.as_ref().is_ok_and(|l| size(l) < MOST_OF_A_SCAN))
        {
            if size(&line) > 0 {
                count += size(&line);
                if record.text.len() + line.text.len() < MAX_TEXT_LEN {
                    record.text.extend(["\n", &line.text]);
                } else {
                    record.shape = Shape::TooLong;
                }
            }
        }
        Some(Ok(record))
    }
}
