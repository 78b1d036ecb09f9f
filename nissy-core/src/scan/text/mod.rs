//! Readings as text: lists with any separators, and tables with a header or an index.
//!
//! A reading is `#rrggbb`, three numbers, or `?` for a sticker that was not seen.
//!
//! ```
//! use nissy_core::scan::{Reading, text};
//!
//! let readings = text::parse(&"#ff8000 (310, 42.5, 17) ? ".repeat(18))?;
//! assert_eq!(readings[1], Reading::new(310.0, 42.5, 17.0));
//! assert_eq!(readings[2], Reading::UNSEEN);
//! # Ok::<(), text::TextError>(())
//! ```

mod error;
mod list;
mod table;

pub use error::TextError;

use super::Reading;
use crate::alg::MAX_TEXT_LEN;
use error::Fault;
use list::Entry;
use table::Header;

/// The channels of 54 readings.
const CHANNELS: usize = 3 * 54;

/// A line with this many channels is a scan of its own, whether or not it is complete.
const MOST_OF_A_SCAN: usize = 2 * CHANNELS / 3;

/// Reads one scan.
///
/// # Errors
/// If the text is not 54 readings.
pub fn parse(text: &str) -> Result<[Reading; 54], TextError> {
    let mut reader = Reader::new();
    text.split(['\n', '\r']).for_each(|line| reader.push(line));
    reader.finish()
}

/// Finds the scans in a file or a stream, one line at a time.
///
/// [`push`](Self::push) each line, and [`finish`](Self::finish) the scan once it
/// [is full](Self::is_full), if it [ends before](Self::ends_before) the next line, and at the end
/// unless it [is empty](Self::is_empty). A bad scan then spoils no other.
#[derive(Clone, Debug)]
pub struct Reader {
    /// It holds for all the scans that follow it.
    header: Option<Header>,
    /// Whether the last line was that header.
    follows_header: bool,
    /// Whether an earlier row began with its number.
    is_numbered: bool,
    readings: [Reading; 54],
    scan: Progress,
}

/// How far one scan has come.
#[derive(Clone, Copy, Debug, Default)]
struct Progress {
    channels: usize,
    /// The numbers of the reading that is under way.
    numbers: [f32; 3],
    /// The number that the last row began with.
    row: Option<u32>,
    bytes: usize,
    is_one_line: bool,
    /// The first fault.
    fault: Option<Fault>,
}

impl Reader {
    /// A reader that has seen nothing.
    pub fn new() -> Self {
        let readings = [Reading::UNSEEN; 54];
        Self {
            header: None,
            follows_header: false,
            is_numbered: false,
            readings,
            scan: Progress::default(),
        }
    }

    /// Whether the scan has not begun: there have been only blank lines, comments and headers.
    pub const fn is_empty(&self) -> bool {
        self.scan.channels == 0
    }

    /// Whether the scan takes no more lines.
    pub const fn is_full(&self) -> bool {
        self.scan.is_one_line || self.scan.channels >= CHANNELS
    }

    /// Whether `line` starts another scan, although this one is not full.
    pub fn ends_before(&self, line: &str) -> bool {
        // Headers and row numbers may start again with each face.
        let is_between_faces = self.scan.channels.is_multiple_of(3 * 9);
        if Header::of(line).is_some() {
            return !is_between_faces && !self.is_title();
        }
        let (mut channels, mut restarts) = (0, false);
        self.entries(line, &mut |entry| {
            channels += entry.channels();
            if let (Entry::Row(row @ (0 | 1)), Some(last)) = (entry, self.scan.row) {
                restarts = row <= last && !(is_between_faces && last <= 9);
            }
        });
        !self.is_empty() && (channels >= MOST_OF_A_SCAN || restarts)
    }

    /// Whether the lines so far would be a title if a header came next.
    fn is_title(&self) -> bool {
        matches!(self.scan.fault, Some(Fault::Word { reading: 1, .. }))
            && self.header.is_none()
            && self.scan.channels < MOST_OF_A_SCAN
    }

    fn is_row_of_units(&self, line: &str) -> bool {
        let mut has_value = false;
        self.entries(line, &mut |entry| has_value |= !matches!(entry, Entry::Bad(..)));
        !has_value
    }

    fn entries<'a>(&self, line: &'a str, visit: &mut dyn FnMut(Entry<'a>)) {
        let line = list::without_comment(line);
        match self.header {
            Some(header) => header.entries(line, visit),
            None => {
                let is_next_row = self.scan.row.is_some() || self.is_empty() && self.is_numbered;
                let is_row = |row| is_next_row || self.is_empty() && row <= 1;
                list::entries(line, &is_row, visit);
            }
        }
    }

    /// Adds a line, without its end, to the scan.
    pub fn push(&mut self, line: &str) {
        if let Some(header) = Header::of(line) {
            if self.is_title() {
                self.scan = Progress::default();
            }
            (self.header, self.follows_header) = (Some(header), true);
            return;
        }
        if core::mem::take(&mut self.follows_header) && self.is_row_of_units(line) {
            return;
        }
        let (mut scan, mut readings) = (self.scan, self.readings);
        self.entries(line, &mut |entry| scan.add(entry, &mut readings));
        if scan.channels > self.scan.channels {
            scan.is_one_line = self.is_empty() && scan.channels >= MOST_OF_A_SCAN;
            scan.bytes = scan.bytes.saturating_add(line.len());
        }
        if scan.bytes > MAX_TEXT_LEN {
            scan.fault = Some(Fault::TooLong);
        }
        (self.scan, self.readings) = (scan, readings);
        self.is_numbered |= scan.row.is_some();
    }

    /// The readings so far.
    ///
    /// # Errors
    /// If something was no reading, or there are more than 54.
    pub fn readings(&self) -> Result<&[Reading], TextError> {
        let Progress { channels, fault, .. } = self.scan;
        match (fault, self.readings.get(..channels / 3)) {
            (None, Some(readings)) if channels.is_multiple_of(3) => Ok(readings),
            _ => Err(TextError(fault.unwrap_or(Fault::Count { channels }))),
        }
    }

    /// Ends the scan, and makes ready for the next.
    ///
    /// # Errors
    /// If it is not 54 readings.
    pub fn finish(&mut self) -> Result<[Reading; 54], TextError> {
        let miscount = TextError(Fault::Count { channels: self.scan.channels });
        let readings = self.readings().and_then(|readings| readings.try_into().or(Err(miscount)));
        self.scan = Progress::default();
        readings
    }
}

impl Default for Reader {
    fn default() -> Self {
        Self::new()
    }
}

impl Progress {
    fn add(&mut self, entry: Entry<'_>, readings: &mut [Reading; 54]) {
        let (index, channel) = (self.channels / 3, self.channels % 3);
        let mut set = |reading| readings.get_mut(index).map_or((), |slot| *slot = reading);
        match entry {
            Entry::Row(row) => {
                let starts_face = row <= 1 && index.is_multiple_of(9);
                if let Some(last) = self.row.replace(row)
                    && last.checked_add(1) != Some(row)
                    && !starts_face
                {
                    self.fault.get_or_insert(Fault::Row { row, last });
                }
            }
            Entry::Number(number) => {
                self.numbers[channel] = number;
                let [red, green, blue] = self.numbers;
                set(Reading::new(red, green, blue));
            }
            Entry::Reading(reading, _) if channel == 0 => set(reading),
            Entry::Reading(_, word) | Entry::Bad(word, _) => {
                self.fault.get_or_insert(Fault::word(index + 1, word));
            }
        }
        self.channels = self.channels.saturating_add(entry.channels());
    }
}
