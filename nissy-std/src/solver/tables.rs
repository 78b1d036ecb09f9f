//! The store's files, as the core's solvers ask for them.

use std::collections::HashMap;
use std::ops::Deref;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

use nissy_core::catalogue::{self, Name, Tables};
use nissy_core::solver::Options;
use nissy_core::table::AnySpec;

use super::observer::Stopwatch;
use super::usage::Usage;
use crate::{Error, Event, Store, Table};

/// The tables that one solver has asked for. Failures are kept too, or each thread of a batch would
/// verify a damaged table again.
#[derive(Debug)]
pub(super) struct Cache {
    store: Store,
    solver: Name,
    slots: Mutex<HashMap<AnySpec, Arc<Slot>>>,
    /// The H48 tables that the store had when they were first looked for. To move to one that has
    /// come since would hold up a cube, and leave two in memory.
    h48_at_hand: OnceLock<Vec<AnySpec>>,
}

/// Each table has its own, so that no search waits for a table that it does not need.
type Slot = OnceLock<Result<Table, Error>>;

impl Cache {
    pub fn new(store: Store, solver: Name) -> Self {
        Self { store, solver, slots: Mutex::default(), h48_at_hand: OnceLock::new() }
    }

    fn slots(&self) -> MutexGuard<'_, HashMap<AnySpec, Arc<Slot>>> {
        self.slots.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Loads or generates `table`, or waits for the thread that is doing so.
    pub fn get(&self, table: AnySpec) -> Result<Table, Error> {
        let load = || {
            self.advise_before(table);
            self.store.load(table)
        };
        let slot = self.slots().entry(table).or_default().clone();
        slot.get_or_init(load).clone()
    }

    /// Before `optimal` generates its first table, names the one that it would rather have, of
    /// those that take at most half of the memory and half of the free disk.
    fn advise_before(&self, table: AnySpec) {
        let AnySpec::H48(spec) = table else { return };
        let options = &Options::new().with_metric(spec.metric());
        let choice_within = |room| self.solver.tables(options, &AllUpTo(room)).next();
        if self.solver == Name::Optimal
            && self.solver.tables(options, self).eq([table])
            && !self.is_at_hand(table)
            && let Some(room) = self.store.memory().min(self.store.free_space())
            && table.table_len() <= room / 2
            && let Some(better) = choice_within(room / 2).filter(|&better| better != table)
        {
            self.store.tell(Event::Advice(better.into()));
        }
    }
}

impl Tables for Cache {
    fn load(&self, table: AnySpec) -> Option<impl Deref<Target = [u8]>> {
        self.get(table).ok()
    }

    fn is_at_hand(&self, table: AnySpec) -> bool {
        let slot = self.slots().get(&table).cloned();
        let is_usable =
            |&spec: &AnySpec| matches!(spec, AnySpec::H48(_)) && self.store.has_usable(spec.into());
        match (slot.as_deref().map(OnceLock::get), table) {
            (Some(Some(Ok(_))), _) => true,
            (_, AnySpec::H48(_)) => self
                .h48_at_hand
                .get_or_init(|| AnySpec::all().filter(is_usable).collect())
                .contains(&table),
            // Another thread is loading it, and its map may be what leaves no room for it.
            (Some(None), _) => self.store.path(table).exists(),
            _ => self.store.has_usable(table.into()),
        }
    }

    fn has_room_for(&self, table: AnySpec) -> bool {
        // While one thread generates a table there is less room, which must not lead another thread
        // to choose a second.
        let is_chosen = self.slots().contains_key(&table);
        is_chosen || self.store.suits(table.into())
    }
}

/// A folder that is imagined to have every table of up to so many bytes.
struct AllUpTo(u64);

impl Tables for AllUpTo {
    fn load(&self, _: AnySpec) -> Option<impl Deref<Target = [u8]>> {
        None::<&[u8]>
    }

    fn is_at_hand(&self, table: AnySpec) -> bool {
        table.table_len() <= self.0
    }
}

/// The cache as one search sees it, whose clock stands still while a table is loaded.
pub(super) struct Untimed<'a> {
    pub cache: &'a Cache,
    pub solver: &'a catalogue::Solver,
    pub stopwatch: &'a Stopwatch,
    pub usage: &'a Usage,
}

impl Untimed<'_> {
    fn can_do_without(&self, table: AnySpec) -> bool {
        match table {
            // Beyond the first, they only make the general solver faster.
            AnySpec::Perimeter(_) => self.solver.tables(self).all(|needed| needed != table),
            _ => self.solver.optional_tables(self).any(|optional| optional == table),
        }
    }
}

impl Tables for Untimed<'_> {
    fn load(&self, table: AnySpec) -> Option<impl Deref<Target = [u8]>> {
        let loaded = self.stopwatch.untimed(|| self.cache.get(table));
        if let Err(error) = &loaded
            && !matches!(error, Error::Stopped)
            && self.can_do_without(table)
        {
            self.cache.store.tell(Event::Bypassed(error));
        }
        loaded.ok().inspect(|table| self.usage.follow(&self.cache.store, table, self.stopwatch))
    }

    fn is_at_hand(&self, table: AnySpec) -> bool {
        self.cache.is_at_hand(table)
    }

    fn has_room_for(&self, table: AnySpec) -> bool {
        self.cache.has_room_for(table)
    }
}
