//! One scan that is being read: its readings so far, and its first fault.

use super::error::Fault;
use super::list::{Entry, number};
use crate::scan::{Facelet, Reading};

#[derive(Clone, Copy, Debug)]
pub(super) struct Progress {
    pub readings: [Reading; 54],
    pub channels: usize,
    /// The numbers of the reading that is under way.
    numbers: [f32; 3],
    /// The number that the last row began with.
    pub row: Option<u32>,
    pub bytes: usize,
    pub is_one_line: bool,
    pub fault: Option<Fault>,
    /// Whether a number was above 255, so that six digits are a number too.
    pub has_large_numbers: bool,
    /// How many words of six digits were taken for colours before that.
    guessed_colours: usize,
    /// Whether the last line with a reading had at most three numbers, and nothing else.
    is_narrow: Option<bool>,
    /// How many lines of three `?` came before that was known. Each counts as one sticker so far.
    vague_lines: usize,
}

impl Progress {
    pub const START: Self = Self {
        readings: [Reading::UNSEEN; 54],
        channels: 0,
        numbers: [0.0; 3],
        row: None,
        bytes: 0,
        is_one_line: false,
        fault: None,
        has_large_numbers: false,
        guessed_colours: 0,
        is_narrow: None,
        vague_lines: 0,
    };

    /// Learns from a line with readings, before it is added, what a line of three `?` means.
    pub fn set_narrow(&mut self, is_narrow: bool) {
        if self.is_narrow.replace(is_narrow).is_none() && !is_narrow {
            self.channels += 6 * self.vague_lines;
        }
    }

    /// Adds `entry`. The readings should be of the stickers in `order`.
    pub fn add(&mut self, entry: Entry<'_>, order: &[Facelet]) {
        if matches!(entry, Entry::Number(number) if number > 255.0) {
            self.take_back_guesses();
        }
        let (index, channel) = (self.channels / 3, self.channels % 3);
        match entry {
            Entry::Row(row) => {
                let starts_face = row <= 1 && index.is_multiple_of(9);
                if let Some(last) = self.row.replace(row)
                    && last.checked_add(1) != Some(row)
                    && !starts_face
                {
                    self.fail(Fault::Row { row, last });
                }
            }
            Entry::Label { label, trails } => {
                let index = index.saturating_sub(trails.into());
                if let Some(&due) = order.get(index).filter(|&&due| !label.fits(due)) {
                    self.fail(Fault::Label { reading: index + 1, given: label, due });
                }
            }
            Entry::Number(number) => {
                self.numbers[channel] = number;
                let [red, green, blue] = self.numbers;
                self.set(index, Reading::new(red, green, blue));
            }
            Entry::Reading(reading, word) if channel == 0 => {
                let is_guess = number(word).is_some_and(|_| !word.contains(['e', 'E']));
                self.guessed_colours += usize::from(is_guess);
                self.set(index, reading);
            }
            // The readings start as unseen.
            Entry::ThreeUnseen if channel == 0 => match self.is_narrow {
                Some(true) => {}
                Some(false) => self.channels += 6,
                None => self.vague_lines += 1,
            },
            Entry::ThreeUnseen => self.fail(Fault::word(index + 1, "?")),
            Entry::Reading(_, word) | Entry::Bad(word, _) => {
                self.fail(Fault::word(index + 1, word))
            }
            Entry::BadRow(fault, _) => self.fail(fault),
        }
        self.channels = self.channels.saturating_add(entry.channels());
    }

    fn set(&mut self, index: usize, reading: Reading) {
        if let Some(slot) = self.readings.get_mut(index) {
            *slot = reading;
        }
    }

    fn fail(&mut self, fault: Fault) {
        self.fault.get_or_insert(fault);
    }

    /// Makes numbers of the words of six digits, if nothing else came with them.
    fn take_back_guesses(&mut self) {
        let count = core::mem::take(&mut self.guessed_colours);
        self.has_large_numbers = true;
        if count == 0 {
            return;
        }
        if 3 * count != self.channels || count > self.readings.len() {
            return self.fail(Fault::SixDigits);
        }
        let colours = core::mem::replace(&mut self.readings, [Reading::UNSEEN; 54]);
        self.channels = 0;
        for pairs in colours[..count].iter().filter_map(|colour| colour.channels()) {
            // Each byte holds two of the digits.
            let digits = pairs.map(|byte| byte as u32 / 16 * 10 + byte as u32 % 16);
            let number = digits.into_iter().fold(0, |number, pair| 100 * number + pair);
            self.add(Entry::Number(number as f32), &[]);
        }
    }
}
