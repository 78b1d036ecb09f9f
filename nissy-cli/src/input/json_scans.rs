//! Scans in JSON that is more than a list of readings: objects, or several scans in one array.

use std::collections::VecDeque;
use std::io::{self, Read};

use nissy_core::alg::MAX_TEXT_LEN;
use nissy_core::format::ParseError;
use nissy_core::scan::Facelet;
use serde::Deserialize;
use serde_json::Value;

use super::{Line, json_shapes};
use crate::exit::Failure;
use crate::memory;

/// The most bytes that one byte of JSON takes once it is parsed.
const EXPANSION: usize = 64;

fn without_comments(text: &str) -> String {
    let lines = text.lines().filter(|line| !line.trim_start().starts_with('#'));
    lines.filter_map(|line| line.split("//").next()).collect()
}

/// Whether a text that starts like this cannot be read as a plain list.
pub fn is_needed_for(start: &str) -> bool {
    let start = without_comments(start);
    let start = start.trim_start();
    let is_several = || {
        memory::check(start.len() * EXPANSION).is_ok()
            && serde_json::from_str(start).is_ok_and(|value| json_shapes::scans(&value).len() > 1)
    };
    start.starts_with(['[', '{'])
        && (start.contains("\":") || start.contains("\" :") || is_several())
}

/// Reads the JSON that begins with `start`, and as many `lines` as it takes. Gives each scan in it as
/// a plain list, of the stickers in `order`.
pub fn read(
    start: String,
    lines: &mut dyn Iterator<Item = Result<Line, Failure>>,
    order: &[Facelet],
) -> Result<Vec<String>, Failure> {
    memory::check(start.len() * EXPANSION)?;
    let (len, unread) = (start.len(), start.into_bytes().into());
    let mut text = Text { lines, unread, len, failure: None };
    let value = Value::deserialize(&mut serde_json::Deserializer::from_reader(&mut text));
    let malformed =
        |error| Failure::usage(format_args!("the JSON that starts here is malformed: {error}"));
    let value = value.map_err(|error| text.failure.take().unwrap_or_else(|| malformed(error)))?;
    let rest = String::from_utf8_lossy(text.unread.make_contiguous());
    if !without_comments(&rest).chars().all(|mark| mark == ',' || mark.is_ascii_whitespace()) {
        return Err(Failure::usage("the JSON is followed by more on its last line"));
    }
    json_shapes::lists(&value, order)
}

/// Takes a line only when the parser asks for more, so that a program can wait for each answer.
struct Text<'a> {
    lines: &'a mut dyn Iterator<Item = Result<Line, Failure>>,
    unread: VecDeque<u8>,
    len: usize,
    failure: Option<Failure>,
}

impl Text<'_> {
    fn take(&mut self, line: Line) -> Result<(), Failure> {
        let before = self.len;
        self.len += line.text.len() + 1;
        if line.is_too_long || self.len > MAX_TEXT_LEN {
            return Err(Failure::usage(ParseError::TooLong));
        }
        if self.len.next_power_of_two() > before.next_power_of_two() {
            memory::check(self.len.next_power_of_two() * EXPANSION)?;
        }
        self.unread.extend([b'\n'].into_iter().chain(line.text.into_bytes()));
        Ok(())
    }
}

impl Read for Text<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.unread.is_empty()
            && self.failure.is_none()
            && let Some(line) = self.lines.next()
        {
            self.failure = line.and_then(|line| self.take(line)).err();
        }
        self.unread.read(buffer)
    }
}
