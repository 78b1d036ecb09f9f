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
mod label;
mod list;
mod progress;
mod table;
mod wide;

pub use error::TextError;

use super::{Facelet, Reading};
use crate::alg::MAX_TEXT_LEN;
use crate::format::Layout;
use error::Fault;
use list::{Entry, Hints};
use progress::Progress;
use table::Header;

/// The channels of 54 readings.
const CHANNELS: usize = 3 * 54;

/// A line with this many channels is a scan of its own, whether or not it is complete.
const MOST_OF_A_SCAN: usize = 2 * CHANNELS / 3;

/// Reads one scan. Its labels, if it has any, must be in the order of [`Facelet::ALL`].
///
/// # Errors
/// If the text is not 54 readings.
pub fn parse(text: &str) -> Result<[Reading; 54], TextError> {
    parse_in(text, Layout::STANDARD)
}

/// As [`parse`], for a scan whose labels, if it has any, are in the order of `layout`.
///
/// # Errors
/// If the text is not 54 readings.
pub fn parse_in(text: &str, layout: Layout) -> Result<[Reading; 54], TextError> {
    let mut reader = Reader::expecting(&Facelet::in_order(layout));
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
    /// The stickers that the readings are of.
    order: heapless::Vec<Facelet, 54>,
    /// How many lines of a lone `null` have come since one that opens a bracket, and are not added yet.
    held: Option<usize>,
    scan: Progress,
}

impl Reader {
    /// A reader that has seen nothing, for stickers in the order of [`Facelet::ALL`].
    pub fn new() -> Self {
        Self::expecting(&Facelet::ALL)
    }

    /// A reader for stickers in this `order`. A label such as `F` or `F2` that does not fit its
    /// reading's place in it is an error. Labels past its end are not checked.
    pub fn expecting(order: &[Facelet]) -> Self {
        Self {
            header: None,
            follows_header: false,
            is_numbered: false,
            order: order.iter().copied().take(54).collect(),
            held: None,
            scan: Progress::START,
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
        self.entries(line, &mut |entry| {
            has_value |= match entry {
                Entry::Bad(..) => false,
                Entry::BadRow(..) => line.contains(|mark: char| mark.is_ascii_digit()),
                _ => true,
            }
        });
        !has_value
    }

    fn entries<'a>(&self, line: &'a str, visit: &mut dyn FnMut(Entry<'a>)) {
        let line = list::without_comment(line);
        let is_next_row = self.scan.row.is_some() || self.is_empty() && self.is_numbered;
        let last_row = if is_next_row { Some(u32::MAX) } else { self.is_empty().then_some(1) };
        let hints = Hints { last_row, has_large_numbers: self.scan.has_large_numbers };
        match self.header {
            Some(header) => header.entries(line, hints, visit),
            None => list::entries(line, hints, visit),
        }
    }

    /// Adds a line, without its end, to the scan.
    pub fn push(&mut self, line: &str) {
        // Indented JSON has one value a line, and three of `null` in brackets may be one sticker.
        let value = line.trim().trim_end_matches(',');
        match self.held.take() {
            Some(held @ ..3) if value == "null" => return self.held = Some(held + 1),
            Some(3) if value == "]" => self.add("? ? ?"),
            held => (0..held.unwrap_or(0)).for_each(|_| self.add("?")),
        }
        self.held = (value == "[").then_some(0);
        self.add(line);
    }

    fn add(&mut self, line: &str) {
        if let Some(header) = Header::of(line) {
            if self.is_title() {
                self.scan = Progress::START;
            }
            (self.header, self.follows_header) = (Some(header), true);
            return;
        }
        if core::mem::take(&mut self.follows_header) && self.is_row_of_units(line) {
            return;
        }
        let (mut scan, mut numbers, mut has_colour) = (self.scan, 0, false);
        self.entries(line, &mut |entry| match entry {
            Entry::Number(_) => numbers += 1,
            Entry::Reading(reading, _) => has_colour |= reading != Reading::UNSEEN,
            _ => {}
        });
        if numbers > 0 || has_colour {
            scan.set_narrow(numbers <= 3 && !has_colour);
        }
        self.entries(line, &mut |entry| scan.add(entry, &self.order));
        if scan.channels > self.scan.channels {
            scan.is_one_line = self.is_empty() && scan.channels >= MOST_OF_A_SCAN;
            scan.bytes = scan.bytes.saturating_add(line.len());
        }
        if scan.bytes > MAX_TEXT_LEN {
            scan.fault = Some(Fault::TooLong);
        }
        self.scan = scan;
        self.is_numbered |= scan.row.is_some();
    }

    /// The readings so far.
    ///
    /// # Errors
    /// If something was no reading, or there are more than 54.
    pub fn readings(&self) -> Result<&[Reading], TextError> {
        let Progress { channels, fault, .. } = self.scan;
        match (fault, self.scan.readings.get(..channels / 3)) {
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
        (self.scan, self.held) = (Progress::START, None);
        readings
    }
}

impl Default for Reader {
    fn default() -> Self {
        Self::new()
    }
}
