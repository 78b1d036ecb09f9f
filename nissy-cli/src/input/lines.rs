//! Lines of text from a stream of bytes, in whatever encoding and with whatever line ends.

use std::fmt;
use std::io::{self, BufRead, BufReader, Cursor, IsTerminal, Read};
use std::path::Path;

use nissy_core::alg::MAX_TEXT_LEN;
use nissy_std::Control;

use super::excerpt;
use super::source::Source;
use crate::exit::{Exit, Failure, proceed};
use crate::memory;

/// How much more of an overlong line is skipped before the input counts as endless.
const MAX_SKIPPED: usize = 16 * MAX_TEXT_LEN;

/// The most bytes of a file that is read whole.
const MAX_SHORT_TEXT: usize = 64 << 10;

/// The most bytes that one unit of a line takes, as text and in the copies that commands make.
const BYTES_PER_UNIT: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Encoding {
    Utf8,
    Utf16Le,
    Utf16Be,
}

impl Encoding {
    /// Goes by the byte-order mark, or else by the zero half of a first ASCII character.
    fn of(start: &[u8]) -> Self {
        match start {
            [0xFF, 0xFE] | [1..=0x7F, 0] => Self::Utf16Le,
            [0xFE, 0xFF] | [0, 1..=0x7F] => Self::Utf16Be,
            _ => Self::Utf8,
        }
    }

    fn decode(self, units: &[u16]) -> String {
        if self != Self::Utf8 {
            return String::from_utf16_lossy(units);
        }
        // What is not UTF-8 comes from Windows, whose code page adds apostrophes to Latin-1.
        let windows =
            |&byte: &u8| if matches!(byte, 0x91 | 0x92) { '’' } else { char::from(byte) };
        String::from_utf8(units.iter().map(|&unit| unit as u8).collect())
            .unwrap_or_else(|error| error.as_bytes().iter().map(windows).collect())
    }
}

#[derive(Clone, Debug)]
pub struct Line {
    /// From 1.
    pub number: u64,
    /// Only the start, if the line is too long.
    pub text: String,
    pub is_too_long: bool,
}

/// Reads no further than the end of the line that it returns. An `Err` ends it, and so does
/// the stop of its control, even while it waits.
pub struct Lines {
    name: String,
    control: Control,
    bytes: Box<dyn BufRead + Send>,
    /// Unknown until the first line is asked for.
    encoding: Option<Encoding>,
    number: u64,
    after_carriage_return: bool,
    within_long_line: bool,
    has_ended: bool,
}

impl Lines {
    fn new(name: String, bytes: Source, control: &Control) -> Self {
        Self {
            name,
            control: control.clone(),
            bytes: Box::new(BufReader::new(bytes)),
            encoding: None,
            number: 0,
            after_carriage_return: false,
            within_long_line: false,
            has_ended: false,
        }
    }

    pub fn stdin(control: &Control) -> Self {
        Self::new("standard input".into(), Source::stdin(control), control)
    }

    pub fn open(path: &Path, control: &Control) -> Result<Self, Failure> {
        if path == Path::new("-") {
            return Ok(Self::stdin(control));
        }
        let name = excerpt(&path.to_string_lossy(), usize::MAX);
        let file =
            Source::open(path, control).map_err(|error| unreadable(&name, &error, control))?;
        Ok(Self::new(name, file, control))
    }

    /// Standard input, unless that would mean waiting for someone to type.
    pub fn piped(control: &Control) -> Result<Self, Failure> {
        if io::stdin().is_terminal() {
            return Err(Failure::usage(
                "no input: give it as arguments, with --file, or in a pipe",
            ));
        }
        Ok(Self::stdin(control))
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    /// All of a file that is one short text.
    pub fn whole(self) -> Result<String, Failure> {
        let (too_long, mut text) = (format!("{} is too long", self.name), String::new());
        for line in self {
            let line = line?;
            if line.is_too_long || text.len() + line.text.len() > MAX_SHORT_TEXT {
                return Err(Failure::new(Exit::File, too_long));
            }
            text.extend([&line.text, "\n"]);
        }
        Ok(text)
    }

    fn encoding(&mut self) -> io::Result<Encoding> {
        if let Some(encoding) = self.encoding {
            return Ok(encoding);
        }
        let mut start = Vec::new();
        self.bytes.by_ref().take(2).read_to_end(&mut start)?;
        let encoding = *self.encoding.insert(Encoding::of(&start));
        let rest = std::mem::replace(&mut self.bytes, Box::new(io::empty()));
        self.bytes = Box::new(Cursor::new(start).chain(rest));
        Ok(encoding)
    }

    /// The next byte, or the next 16 bits of UTF-16.
    fn unit(&mut self, encoding: Encoding) -> io::Result<Option<u16>> {
        let mut bytes = self.bytes.by_ref().bytes();
        let Some(first) = bytes.next().transpose()? else { return Ok(None) };
        let join = match encoding {
            Encoding::Utf8 => return Ok(Some(first.into())),
            Encoding::Utf16Le => u16::from_le_bytes,
            Encoding::Utf16Be => u16::from_be_bytes,
        };
        let second = bytes.next().transpose()?;
        Ok(Some(second.map_or(char::REPLACEMENT_CHARACTER as u16, |second| join([first, second]))))
    }

    /// Passes on the units up to the line's end, but at most `limit` and one. Returns how many,
    /// or `None` if the input had ended.
    fn read_units(&mut self, limit: usize, mut keep: impl FnMut(u16)) -> io::Result<Option<usize>> {
        let encoding = self.encoding()?;
        let mut count = 0;
        while count <= limit {
            let Some(unit) = self.unit(encoding)? else { return Ok((count > 0).then_some(count)) };
            let after_return = std::mem::replace(&mut self.after_carriage_return, unit == 0x0D);
            match unit {
                0x0A if after_return => continue,
                0x0A | 0x0D => break,
                _ => keep(unit),
            }
            count += 1;
        }
        Ok(Some(count))
    }

    fn read_line(&mut self) -> Result<Option<Line>, Failure> {
        proceed(&self.control)?;
        let (name, control) = (self.name.clone(), self.control.clone());
        let failed = |error| unreadable(&name, &error, &control);
        if self.within_long_line
            && self.read_units(MAX_SKIPPED, drop).map_err(failed)? > Some(MAX_SKIPPED)
        {
            let number = self.number;
            return Err(Failure::usage(format!("line {number} of {name} seems to have no end")));
        }
        let (mut units, mut room) = (Vec::new(), Ok(()));
        let keep = |unit| {
            if room.is_ok() {
                room = memory::reserve(&mut units, 1).map(|()| units.push(unit));
            }
        };
        if self.read_units(MAX_TEXT_LEN, keep).map_err(failed)?.is_none() {
            return Ok(None);
        }
        room?;
        self.number += 1;
        self.within_long_line = units.len() > MAX_TEXT_LEN;
        if self.within_long_line {
            units.truncate(80);
        }
        memory::check(units.len() * BYTES_PER_UNIT)?;
        let text = self.encoding().map_err(failed)?.decode(&units);
        let text = text.trim_start_matches('\u{FEFF}').to_owned();
        Ok(Some(Line { number: self.number, text, is_too_long: self.within_long_line }))
    }
}

fn unreadable(name: &str, error: &io::Error, control: &Control) -> Failure {
    let unreadable = || Failure::new(Exit::File, format_args!("cannot read {name}: {error}"));
    proceed(control).err().unwrap_or_else(unreadable)
}

impl Iterator for Lines {
    type Item = Result<Line, Failure>;

    fn next(&mut self) -> Option<Self::Item> {
        let line = if self.has_ended { None } else { self.read_line().transpose() };
        // A terminal goes on after the end of its input, so it is not asked twice.
        self.has_ended = !matches!(line, Some(Ok(_)));
        line
    }
}

impl fmt::Debug for Lines {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Lines({}, after line {})", self.name, self.number)
    }
}
