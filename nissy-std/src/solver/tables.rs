//! The store's files, as the core's solvers ask for them.

use std::ops::Deref;
use std::sync::{Arc, OnceLock};

use nissy_core::catalogue::{self, Name, Tables};
use nissy_core::solver::Options;
use nissy_core::table::AnySpec;

use super::observer::Stopwatch;
use super::usage::Usage;
use crate::slots::{Slot, Slots};
use crate::{Error, Event, Store, Table};

/// The tables that one solver and its clones have asked for. Failures are kept too, or each thread
/// of a batch would verify a damaged table again.
#[derive(Clone, Debug)]
pub(super) struct Cache {
    /// With the controls of this clone.
    pub store: Store,
    solver: Name,
    slots: Arc<Slots<AnySpec, Table>>,
    /// The H48 tables that the store had when they were first looked for. To move to one that has
    /// come since would hold up a cube, and leave two in memory.
    h48_at_hand: Arc<OnceLock<Vec<AnySpec>>>,
}

impl Cache {
    pub fn new(store: Store, solver: Name) -> Self {
        Self { store, solver, slots: Arc::default(), h48_at_hand: Arc::default() }
    }

    /// Loads or generates `table`, or waits for the thread that is doing so.
    pub fn get(&self, table: AnySpec) -> Result<Table, Error> {
        self.slots.get_or_load(table, &self.store.control, || {
            self.advise_before(table);
            self.store.load(table)
        })
    }

    /// Why a search did not get `table`.
    pub fn failure(&self, table: AnySpec) -> Option<Error> {
        match self.slots.get(table) {
            Some(Slot::Done(Err(error))) => Some(error),
            _ => self.store.control.is_stopped().then_some(Error::Stopped),
        }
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
        let is_usable =
            |&spec: &AnySpec| matches!(spec, AnySpec::H48(_)) && self.store.has_usable(spec.into());
        match (self.slots.get(table), table) {
            (Some(Slot::Done(Ok(_))), _) => true,
            (_, AnySpec::H48(_)) => self
                .h48_at_hand
                .get_or_init(|| AnySpec::all().filter(is_usable).collect())
                .contains(&table),
            // Another thread is loading it, and its map may be what leaves no room for it.
            (Some(Slot::Loading), _) => self.store.path(table).exists(),
            _ => self.store.has_usable(table.into()),
        }
    }

    fn has_room_for(&self, table: AnySpec) -> bool {
        // While one thread generates a table there is less room, which must not lead another thread
        // to choose a second.
        let is_chosen = self.slots.get(table).is_some();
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
