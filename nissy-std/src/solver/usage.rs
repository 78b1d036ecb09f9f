//! How long one search has used its table, which decides whether the table is worth [copying](Copying).

use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use nissy_core::catalogue::Clock;

use super::observer::Stopwatch;
use crate::{Copying, Store, Table};

/// The first large table that a search loaded, and its stopwatch's time at the last report.
#[derive(Debug, Default)]
pub(super) struct Usage {
    followed: Mutex<Option<(Table, Duration)>>,
    is_slight: bool,
}

impl Usage {
    /// For a search that spends its time on a device, with that one's copy of the table.
    pub fn slight() -> Self {
        Self { is_slight: true, ..Self::default() }
    }

    /// Hears that the search has loaded `table`.
    pub fn follow(&self, store: &Store, table: &Table, stopwatch: &Stopwatch) {
        if store.copying == Copying::Auto && table.mapped().is_large() && !self.is_slight {
            let mut followed = self.followed.lock().unwrap_or_else(PoisonError::into_inner);
            followed.get_or_insert_with(|| (table.clone(), stopwatch.now()));
        }
    }

    /// Tells the table of the time since the last call. It may take the chance to copy a piece.
    pub fn report(&self, stopwatch: &Stopwatch) {
        if let Some((table, last)) =
            &mut *self.followed.lock().unwrap_or_else(PoisonError::into_inner)
        {
            let before = std::mem::replace(last, stopwatch.now());
            // Or the one cube of a batch that happened to make the copy might time out.
            stopwatch.untimed(|| table.mapped().note_search(last.saturating_sub(before)));
        }
    }
}
