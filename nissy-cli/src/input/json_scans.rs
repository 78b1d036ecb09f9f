//! Scans in JSON that is more than a list of readings: objects, or several scans in one array.

use std::collections::VecDeque;
use std::io::{self, Read};

use nissy_core::alg::MAX_TEXT_LEN;
use nissy_core::format::ParseError;
use nissy_core::scan::{Facelet, Rgb};
use serde::Deserialize;
use serde_json::{Map, Value};

use super::{Line, excerpt};
use crate::exit::Failure;
use crate::memory;

/// The most bytes that one byte of JSON takes once it is parsed.
const EXPANSION: usize = 64;

/// Whether a text that starts like this cannot be read as a plain list.
pub fn is_needed_for(start: &str) -> bool {
    let start = start.trim_start();
    let is_several = || {
        memory::check(start.len() * EXPANSION).is_ok()
            && serde_json::from_str(start).is_ok_and(|value| scans(&value).len() > 1)
    };
    start.starts_with(['[', '{'])
        && (start.contains("\":") || start.contains("\" :") || is_several())
}

/// Reads the JSON that begins with `start`, and as many `lines` as it takes. Gives each scan in it as
/// a plain list.
pub fn read(
    start: String,
    lines: &mut dyn Iterator<Item = Result<Line, Failure>>,
) -> Result<Vec<String>, Failure> {
    memory::check(start.len() * EXPANSION)?;
    let (len, unread) = (start.len(), start.into_bytes().into());
    let mut text = Text { lines, unread, len, failure: None };
    let value = Value::deserialize(&mut serde_json::Deserializer::from_reader(&mut text));
    let malformed =
        |error| Failure::usage(format_args!("the JSON that starts here is malformed: {error}"));
    let value = value.map_err(|error| text.failure.take().unwrap_or_else(|| malformed(error)))?;
    if !text.unread.iter().all(|&byte| byte == b',' || byte.is_ascii_whitespace()) {
        return Err(Failure::usage("the JSON is followed by more on its last line"));
    }
    let list = |scan| {
        // The bracket keeps a string that starts with `#` from being a comment.
        let mut list = "[".to_owned();
        write(scan, &mut list).map(|()| list)
    };
    scans(&value).into_iter().map(list).collect()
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

/// How many channels `value` could hold.
fn size(value: &Value) -> usize {
    match value {
        Value::Array(items) => items.iter().map(size).sum(),
        Value::Object(fields) => fields.values().map(size).sum(),
        Value::Number(_) => 1,
        Value::String(text) if text.parse::<Rgb>().is_ok() || text == "?" => 3,
        Value::String(text) => text.parse::<f32>().is_ok().into(),
        Value::Null => 3,
        Value::Bool(_) => 0,
    }
}

/// The scans in `value`: itself, or the items of a list of scans.
fn scans(value: &Value) -> Vec<&Value> {
    let inner = match value {
        Value::Array(items) => items.iter().collect(),
        Value::Object(fields) => parts(fields).unwrap_or_default(),
        _ => Vec::new(),
    };
    // Two thirds of a scan are more than any face.
    if inner.iter().any(|part| size(part) >= 108) {
        inner.into_iter().flat_map(scans).collect()
    } else {
        vec![value]
    }
}

/// The fields of an object that hold readings, in their order.
fn parts(fields: &Map<String, Value>) -> Result<Vec<&Value>, Failure> {
    let named = |names: [&str; 2]| {
        let is_named = |key: &str| names.iter().any(|name| name.eq_ignore_ascii_case(key));
        fields.iter().find_map(|(key, value)| is_named(key).then_some(value))
    };
    if let Some(channels) =
        [["r", "red"], ["g", "green"], ["b", "blue"]].map(named).into_iter().collect()
    {
        return Ok(channels);
    }
    let ranked: Option<Vec<_>> =
        fields.iter().map(|(key, value)| Some((rank(key)?, value))).collect();
    if let Some(mut ranked) = ranked {
        ranked.sort_by_key(|&(rank, _)| rank);
        return Ok(ranked.into_iter().map(|(_, value)| value).collect());
    }
    // Anything else wraps its largest field.
    let mut sized: Vec<_> = fields.iter().map(|(key, value)| (size(value), key, value)).collect();
    sized.sort_by_key(|&(size, ..)| std::cmp::Reverse(size));
    match sized[..] {
        [(size, one, _), (next, other, _), ..] if size == next && size > 0 => {
            let [one, other] = [one, other].map(|key| excerpt(key, 20));
            Err(Failure::usage(format_args!(
                "the readings could be \"{one}\" or \"{other}\"; give only one"
            )))
        }
        _ => Ok(sized.into_iter().take(1).map(|(.., value)| value).collect()),
    }
}

/// The order of a key that is a number, a face or a facelet.
fn rank(key: &str) -> Option<usize> {
    let is_named = |facelet: &Facelet| {
        [facelet.to_string(), facelet.face().to_string()]
            .iter()
            .any(|name| name.eq_ignore_ascii_case(key))
    };
    key.parse().ok().or_else(|| Facelet::ALL.iter().position(is_named))
}

fn write(value: &Value, list: &mut String) -> Result<(), Failure> {
    let word = match value {
        Value::Array(items) => return items.iter().try_for_each(|item| write(item, list)),
        Value::Object(fields) => {
            return parts(fields)?.into_iter().try_for_each(|part| write(part, list));
        }
        Value::String(text) => text.clone(),
        // With a decimal point, six digits are no colour.
        Value::Number(number) => format!("{:?}", number.as_f64().unwrap_or_default()),
        Value::Null | Value::Bool(_) => value.to_string(),
    };
    list.extend([" ", &word]);
    Ok(())
}
