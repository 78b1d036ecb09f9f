//! Lines of text from a file or a pipe, with whatever line ends.

use std::fmt;
use std::io::{self, BufRead, BufReader, IsTerminal, Read};
use std::mem;
use std::path::Path;
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use nissy_core::alg::MAX_TEXT_LEN;
use nissy_std::Control;

use super::decode::{self, Bytes};
use super::excerpt;
use super::source::{Source, Waiter};
use crate::exit::{Exit, Failure, proceed};
use crate::memory;

/// How much more of an overlong line is skipped before the input counts as endless.
const MAX_SKIPPED: usize = 16 * MAX_TEXT_LEN;

/// The most bytes of a file that is read whole.
const MAX_SHORT_TEXT: usize = 64 << 10;

/// The most bytes that one byte of a line takes, as text and in the copies that commands make.
const COPIES: usize = 8;

/// The bytes that are kept of a line that is too long.
const EXCERPT: usize = 80;

const BYTE_ORDER_MARK: &str = "\u{FEFF}";

/// A script and its commands share standard input, with its encoding and what has been read ahead.
static STDIN: LazyLock<Arc<Mutex<Stream>>> = LazyLock::new(|| Stream::new(Source::stdin()));

struct Stream {
    bytes: Bytes,
    waiter: Waiter,
    /// Not until the first line is asked for.
    is_decoded: bool,
    after_carriage_return: bool,
}

impl Stream {
    fn new(source: Source) -> Arc<Mutex<Self>> {
        let (waiter, bytes) = (source.waiter(), Box::new(BufReader::new(source)));
        Arc::new(Mutex::new(Self {
            bytes,
            waiter,
            is_decoded: false,
            after_carriage_return: false,
        }))
    }

    /// Passes on the parts of a line for as long as `take` wants them. Returns whether the line has
    /// ended, or `None` if the input had.
    fn read(&mut self, mut take: impl FnMut(&[u8]) -> bool) -> io::Result<Option<bool>> {
        if !self.is_decoded {
            let mut start = Vec::new();
            if self.bytes.by_ref().take(2).read_to_end(&mut start)? == 0 {
                return Ok(None);
            }
            self.bytes =
                decode::stream(start, mem::replace(&mut self.bytes, Box::new(io::empty())));
            self.is_decoded = true;
        }
        let mut has_begun = false;
        loop {
            let chunk = self.bytes.fill_buf()?;
            let Some(&first) = chunk.first() else { return Ok(has_begun.then_some(true)) };
            if mem::take(&mut self.after_carriage_return) && first == b'\n' {
                self.bytes.consume(1);
                continue;
            }
            has_begun = true;
            let end = chunk.iter().position(|byte| matches!(byte, b'\n' | b'\r'));
            let len = end.unwrap_or(chunk.len());
            let wants_more = take(&chunk[..len]);
            self.after_carriage_return = chunk.get(len) == Some(&b'\r');
            self.bytes.consume(len + usize::from(end.is_some()));
            if end.is_some() || !wants_more {
                return Ok(Some(end.is_some()));
            }
        }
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
    stream: Arc<Mutex<Stream>>,
    /// The most bytes in a line that starts so.
    limit: fn(&[u8]) -> usize,
    number: u64,
    within_long_line: bool,
    has_ended: bool,
}

impl Lines {
    fn new(name: String, stream: Arc<Mutex<Stream>>, control: &Control) -> Self {
        let (control, limit) = (control.clone(), |_: &[u8]| MAX_TEXT_LEN);
        Self { name, control, stream, limit, number: 0, within_long_line: false, has_ended: false }
    }

    pub fn stdin(control: &Control) -> Self {
        Self::new("standard input".into(), Arc::clone(&STDIN), control)
    }

    pub fn with_limit(self, limit: fn(&[u8]) -> usize) -> Self {
        Self { limit, ..self }
    }

    pub fn open(path: &Path, control: &Control) -> Result<Self, Failure> {
        if path == Path::new("-") {
            return Ok(Self::stdin(control));
        }
        let name = excerpt(&path.to_string_lossy(), usize::MAX);
        let file =
            Source::open(path, control).map_err(|error| unreadable(&name, &error, control))?;
        Ok(Self::new(name, Stream::new(file), control))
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

    fn read_line(&mut self) -> Result<Option<Line>, Failure> {
        proceed(&self.control)?;
        let failed = |error| unreadable(&self.name, &error, &self.control);
        let mut stream = self.stream.lock().unwrap_or_else(PoisonError::into_inner);
        stream.waiter.heed(&self.control);
        let mut skipped = 0;
        let skip = |part: &[u8]| {
            skipped += part.len();
            skipped <= MAX_SKIPPED
        };
        if self.within_long_line && stream.read(skip).map_err(failed)? == Some(false) {
            let (number, name) = (self.number, &self.name);
            return Err(Failure::usage(format!("line {number} of {name} seems to have no end")));
        }
        let (mut bytes, mut room, mut is_too_long) = (Vec::new(), Ok(()), false);
        let keep = |part: &[u8]| {
            room = memory::reserve(&mut bytes, part.len()).map(|()| bytes.extend(part));
            let text = bytes.strip_prefix(BYTE_ORDER_MARK.as_bytes()).unwrap_or(&bytes);
            is_too_long = text.len() > (self.limit)(text);
            room.is_ok() && !is_too_long
        };
        let Some(has_ended) = stream.read(keep).map_err(failed)? else { return Ok(None) };
        room?;
        (self.number, self.within_long_line) = (self.number + 1, !has_ended);
        if is_too_long {
            bytes.truncate(EXCERPT);
        }
        memory::check(bytes.len() * COPIES)?;
        // Each of several files that were joined may start with one.
        let text = decode::line(bytes).trim_start_matches(BYTE_ORDER_MARK).to_owned();
        Ok(Some(Line { number: self.number, text, is_too_long }))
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
