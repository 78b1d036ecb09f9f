//! Copying a table from its file to huge pages, where the file system gives its map none.
//!
//! Nobody knows how long a job will last, so this is the problem of renting or buying skis: searches
//! use the map until they have lost as much time as a copy costs, and then they make one. They do so
//! a piece at a time, as they report progress, so they can still be stopped.

use std::io;
use std::ops::{Deref, Range};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use nissy_core::schedule::Progress;

use super::{Event, Store, Table, Task};
use crate::map::{self, HUGE_PAGE, Mmap};
use crate::{Error, limits};

/// The most that is copied at a time: some milliseconds' work.
const PIECE: usize = 8 * HUGE_PAGE;

/// The processor's page tables cover a smaller table well enough.
const LEAST_LEN: usize = 64 << 20;

/// The bytes that are copied in a second.
const COPY_RATE: f64 = 2e9;

/// The share of its time that a search loses on a table without huge pages.
const LOSS: f64 = 0.4;

/// With this share of huge pages, the rest is not worth the memory.
const ENOUGH: f64 = 0.9;

/// When a [`Store`] copies a table into the process's own memory, to have it on huge pages. Only
/// Linux can; and never unless there is free memory for the copy beside the cached file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum Copying {
    /// Once searches have lost as much time for want of huge pages as the copy takes.
    #[default]
    Auto,
    /// As soon as it is loaded, whether or not that gains anything.
    Always,
    /// Never, so that processes go on sharing one table.
    Never,
}

/// A table's map, and how far its copy has come.
#[derive(Debug)]
pub(crate) struct Mapped {
    map: Mmap,
    ledger: Mutex<Ledger>,
}

#[derive(Debug)]
struct Ledger {
    /// The whole huge pages of the map that are yet to be copied.
    rest: Range<usize>,
    /// How many pieces have been.
    pieces: usize,
    /// For how long the table has been searched, however many searches there were at once.
    searched: Duration,
    last_heard: Instant,
    /// What `searched` must reach before a copy is considered.
    due: Duration,
    is_copying: bool,
}

impl Deref for Mapped {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        &self.map
    }
}

/// How long searches take to lose what a copy of `len` bytes costs, given their share of huge pages.
fn break_even(len: usize, huge_share: f64) -> Duration {
    if huge_share >= ENOUGH {
        return Duration::MAX;
    }
    Duration::from_secs_f64(len as f64 / COPY_RATE / (LOSS * (1.0 - huge_share)))
}

impl Mapped {
    pub fn new(map: Mmap) -> Self {
        let start = map.as_ptr().addr().wrapping_neg() % HUGE_PAGE;
        let ledger = Ledger {
            rest: start..start + map.len().saturating_sub(start) / HUGE_PAGE * HUGE_PAGE,
            pieces: 0,
            searched: Duration::ZERO,
            last_heard: Instant::now(),
            due: break_even(map.len(), 0.0),
            is_copying: false,
        };
        Self { map, ledger: Mutex::new(ledger) }
    }

    /// Whether a copy could gain anything.
    pub fn is_large(&self) -> bool {
        cfg!(target_os = "linux") && self.len() >= LEAST_LEN
    }

    /// Whether all its bytes are still read from the file.
    pub fn shows_the_file(&self) -> bool {
        self.ledger().pieces == 0
    }

    /// Hears that a search has used the table for `time` more, and copies a piece if that is due.
    pub fn note_search(&self, time: Duration) {
        // Another search may be copying, and this one need not wait for it.
        let Ok(mut ledger) = self.ledger.try_lock() else { return };
        let since = std::mem::replace(&mut ledger.last_heard, Instant::now()).elapsed();
        let huge_share = || map::huge_page_share(self).unwrap_or(1.0);
        ledger.advance(
            time.min(since),
            || break_even(self.len(), huge_share()),
            |ledger| {
                // To ask costs as much as a piece, and huge pages seldom run out half way.
                let must_ask = (ledger.pieces + 1).is_power_of_two() || !ledger.is_copying;
                let is_huge = |copy: &[u8]| !must_ask || map::huge_page_share(copy) >= Some(ENOUGH);
                self.copy_piece(ledger, is_huge).unwrap_or(false)
            },
        );
    }

    fn copy_piece(
        &self,
        ledger: &mut Ledger,
        is_worth_it: impl FnOnce(&[u8]) -> bool,
    ) -> io::Result<bool> {
        // The cached file counts as free memory, but other processes may be searching it.
        let needed = (self.len() + ledger.rest.len()) as u64;
        if limits::free_memory().is_none_or(|free| free < needed + needed / 8) {
            return Err(io::ErrorKind::OutOfMemory.into());
        }
        limits::check_writable(4 * PIECE as u64)?;
        let end = ledger.rest.end.min(ledger.rest.start + PIECE);
        let is_copied = map::replace(&self.map, ledger.rest.start..end, is_worth_it)?;
        if is_copied {
            (ledger.rest.start, ledger.pieces) = (end, ledger.pieces + 1);
        }
        Ok(is_copied)
    }

    fn ledger(&self) -> MutexGuard<'_, Ledger> {
        self.ledger.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Ledger {
    /// Adds `time` of searching, and calls `copy_piece` if a copy is under way or would by now have
    /// paid. After a piece that fails, as much time again passes before the next.
    fn advance(
        &mut self,
        time: Duration,
        break_even: impl FnOnce() -> Duration,
        copy_piece: impl FnOnce(&mut Self) -> bool,
    ) {
        self.searched += time;
        if self.searched < self.due || self.rest.is_empty() {
            return;
        }
        let break_even = if self.is_copying { Duration::ZERO } else { break_even() };
        if self.searched < break_even {
            // The share of huge pages may change before then.
            self.due = break_even.min(2 * self.searched);
        } else {
            self.is_copying = copy_piece(self);
            self.due = if self.is_copying { self.searched } else { 2 * self.searched };
        }
    }
}

impl Store {
    /// Copies all of `table` now, if the store is set to. It goes on without a copy that fails.
    pub(super) fn copy_if_forced(&self, table: &Table) -> Result<(), Error> {
        let (mapped, name) = (table.mapped(), table.name());
        let is_wanted = self.copying == Copying::Always && cfg!(target_os = "linux");
        if !is_wanted || mapped.ledger().rest.is_empty() {
            return Ok(());
        }
        let copied = self.perform(Task::Copy, name, |monitor| {
            loop {
                let mut ledger = mapped.ledger();
                if ledger.rest.is_empty() {
                    return Some(Ok(()));
                } else if let Err(cause) = mapped.copy_piece(&mut ledger, |_| true) {
                    return Some(Err(cause));
                }
                let progress = Progress::new(ledger.rest.start as u64, ledger.rest.end as u64);
                drop(ledger);
                monitor(progress).continue_value()?;
            }
        });
        if let Err(cause) = copied.ok_or(Error::Stopped)? {
            let refusal = format!("a copy of the table {name} was refused");
            self.tell(Event::Bypassed(&Error::resources(io::Error::new(cause.kind(), refusal))));
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const GIGABYTE: usize = 1_000_000_000;

    /// The ticks, of 1000, at which a table of three pieces tries to copy one. A tick is a tenth of
    /// the time that pays for a copy of a table without huge pages.
    fn attempts(huge_share: f64, succeeds_from: u32) -> Vec<u32> {
        let due = break_even(GIGABYTE, 0.0);
        let (searched, last_heard) = (Duration::ZERO, Instant::now());
        let mut ledger =
            Ledger { rest: 0..3, pieces: 0, searched, last_heard, due, is_copying: false };
        let mut attempts = Vec::new();
        for tick in 1..=1000 {
            let time = due / 10 + Duration::from_nanos(1);
            ledger.advance(
                time,
                || break_even(GIGABYTE, huge_share),
                |ledger| {
                    attempts.push(tick);
                    ledger.rest.start += usize::from(tick >= succeeds_from);
                    tick >= succeeds_from
                },
            );
        }
        attempts
    }

    #[test]
    fn a_copy_starts_once_it_would_have_paid_and_then_goes_on() {
        assert_eq!(attempts(0.0, 0), [10, 11, 12]);
        assert_eq!(attempts(0.7, 0), [34, 35, 36]);
        assert!(attempts(0.95, 0).is_empty());
    }

    #[test]
    fn a_copy_that_fails_is_tried_ever_more_seldom() {
        assert_eq!(attempts(0.0, 100), [10, 20, 40, 80, 160, 161, 162]);
    }
}
