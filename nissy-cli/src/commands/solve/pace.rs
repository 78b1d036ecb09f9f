//! The time that a batch has left.

use std::sync::{Arc, OnceLock};
use std::thread;
use std::time::{Duration, Instant};

use nissy_core::schedule::Progress;

use crate::input::Counter;
use crate::status::{Status, time_left};

/// A batch that is over sooner is not counted.
const PATIENCE: Duration = Duration::from_secs(1);

/// In a log, the first line comes after this long. Each wait then doubles, up to the longest.
const FIRST_WAIT: Duration = Duration::from_secs(5);
const LONGEST_WAIT: Duration = Duration::from_secs(3600);

pub struct Pace {
    counter: Option<Counter>,
    total: Arc<OnceLock<u64>>,
    answered: u64,
    /// When the first cube was answered. What came before includes loading tables.
    start: Instant,
    next_line: Duration,
}

impl Pace {
    pub fn new(counter: Option<Counter>) -> Self {
        Self {
            counter,
            total: Arc::default(),
            answered: 0,
            start: Instant::now(),
            next_line: FIRST_WAIT,
        }
    }

    /// Counts one more answer.
    pub fn advance(&mut self, status: &Status) {
        self.answered += 1;
        if self.start.elapsed() >= PATIENCE
            && let Some(counter) = self.counter.take()
        {
            let total = Arc::clone(&self.total);
            // Without the thread there is only no estimate.
            let _ = thread::Builder::new().spawn(move || counter().map(|count| total.set(count)));
        }
        if self.answered == 1 {
            self.start = Instant::now();
        } else if let Some((progress, left, is_due)) = self.estimate(self.start.elapsed()) {
            status.show_batch(progress, left, is_due);
        }
    }

    /// The progress, the time left, and whether a log should get a line.
    fn estimate(&mut self, spent: Duration) -> Option<(Progress, Duration, bool)> {
        let total = *self.total.get().filter(|&&total| total > self.answered)?;
        // The clock started after the first cube.
        let left = time_left(spent, Progress::new(self.answered - 1, total - 1))?;
        let is_due = spent >= self.next_line;
        if is_due {
            self.next_line = spent + spent.min(LONGEST_WAIT);
        }
        Some((Progress::new(self.answered, total), left, is_due))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_estimate_follows_the_pace_and_lines_thin_out() {
        let mut pace = Pace::new(None);
        pace.answered = 11;
        assert_eq!(pace.estimate(Duration::from_secs(1)), None);
        pace.total.set(111).unwrap();
        for (spent, is_due) in [(1, false), (6, true), (11, false), (12, true)] {
            let expected = (Progress::new(11, 111), Duration::from_secs(10 * spent), is_due);
            assert_eq!(pace.estimate(Duration::from_secs(spent)), Some(expected));
        }
    }
}
