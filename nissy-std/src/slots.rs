//! Things that are loaded once, however many calls want them, and whichever of those are stopped.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use crate::Error;
use crate::control::Controls;

/// How often a call that waits for another's work looks at its own controls.
const POLL: Duration = Duration::from_millis(10);

#[derive(Clone, Debug)]
pub(crate) enum Slot<V> {
    Loading,
    Done(Result<V, Error>),
}

/// Each key has a slot of its own, so that no call waits for what it does not need.
#[derive(Debug)]
pub(crate) struct Slots<K, V> {
    slots: Mutex<HashMap<K, Slot<V>>>,
    changed: Condvar,
}

impl<K, V> Default for Slots<K, V> {
    fn default() -> Self {
        Self { slots: Mutex::default(), changed: Condvar::new() }
    }
}

impl<K: Copy + Eq + Hash, V: Clone> Slots<K, V> {
    pub fn get(&self, key: K) -> Option<Slot<V>> {
        self.slots().get(&key).cloned()
    }

    /// What `load` gives, or gave another call. A failure is kept too, but for a stop: that is the
    /// business of one call, so the next one that wants `key` starts again.
    pub fn get_or_load(
        &self,
        key: K,
        controls: &Controls,
        load: impl FnOnce() -> Result<V, Error>,
    ) -> Result<V, Error> {
        if let Some(result) = self.await_turn(key, controls) {
            return result;
        }
        // If `load` panics, the slot is left empty too.
        let mut to_keep = scopeguard::guard(None, |result| {
            match result {
                Some(result) => self.slots().insert(key, Slot::Done(result)),
                None => self.slots().remove(&key),
            };
            self.changed.notify_all();
        });
        let result = load();
        *to_keep = (!matches!(result, Err(Error::Stopped))).then(|| result.clone());
        result
    }

    /// `None` once the caller has the slot to fill.
    fn await_turn(&self, key: K, controls: &Controls) -> Option<Result<V, Error>> {
        loop {
            let mut slots = self.slots();
            match slots.get(&key) {
                Some(Slot::Done(result)) => return Some(result.clone()),
                Some(Slot::Loading) => drop(self.changed.wait_timeout(slots, POLL)),
                None => {
                    slots.insert(key, Slot::Loading);
                    return None;
                }
            }
            if controls.checkpoint().is_break() {
                return Some(Err(Error::Stopped));
            }
        }
    }

    fn slots(&self) -> MutexGuard<'_, HashMap<K, Slot<V>>> {
        self.slots.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
