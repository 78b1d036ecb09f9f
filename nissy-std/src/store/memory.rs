//! Whether a table fits in memory.

use nissy_core::schedule::Scheduler;
use nissy_core::table::TableSpec;

use super::{Draft, Store, TableName};
use crate::{Error, Limit, limits};

/// The address space that a choice of table leaves to each thread, for its stacks and workspaces.
const ADDRESSES_PER_THREAD: u64 = 16 << 20;

impl Store {
    /// Whether there is a file for `table`, sound or not, and memory for it.
    pub(crate) fn has_usable(&self, table: TableName) -> bool {
        self.path(table).exists() && self.suits(table)
    }

    /// Whether `table` is a safe choice: there is memory to generate it, if it has no file, and to
    /// search it on all the threads.
    pub(crate) fn suits(&self, table: TableName) -> bool {
        let threads = ADDRESSES_PER_THREAD * self.threads.workers().get() as u64;
        let leaves_room = |left| table.table_len() + threads <= left;
        self.check_memory(table).is_ok()
            && (self.is_mapped(table) || limits::address_space().is_none_or(leaves_room))
            && (self.path(table).exists() || self.check_memory_to_generate(table).is_ok())
    }

    /// The bytes that a table could take, if the system tells.
    pub(crate) fn memory(&self) -> Option<u64> {
        self.resident_memory().into_iter().chain(limits::address_space()).min()
    }

    /// Refuses a table that would not stay in memory, since a search would then wait for the disk,
    /// or that cannot be mapped.
    pub(crate) fn check_memory(&self, table: TableName) -> Result<(), Error> {
        let needed = table.table_len() + table.table_len() / 16;
        require(table, false, needed, Limit::Memory, self.resident_memory())?;
        if self.is_mapped(table) { Ok(()) } else { check_address_space(table) }
    }

    /// Refuses a table whose generator does not fit. A large table is streamed, so that is another
    /// matter than its size.
    pub(super) fn check_memory_to_generate(&self, table: TableName) -> Result<(), Error> {
        let workspace = table.spec().stream_workspace_len(self.threads.workers()) as u64;
        let needed = workspace.saturating_add(Draft::buffer_len(table.table_len()) as u64);
        require(table, true, needed, Limit::Memory, self.resident_memory())?;
        require(table, true, needed, Limit::AddressSpace, limits::address_space())?;
        require(table, true, needed, Limit::Data, limits::data())
    }

    fn resident_memory(&self) -> Option<u64> {
        *self.folder.memory.get_or_init(limits::memory)
    }

    fn is_mapped(&self, table: TableName) -> bool {
        self.loaded().contains_key(&table)
    }
}

pub(super) fn check_address_space(table: TableName) -> Result<(), Error> {
    require(table, false, table.table_len(), Limit::AddressSpace, limits::address_space())
}

fn require(
    table: TableName,
    to_generate: bool,
    needed: u64,
    limit: Limit,
    available: Option<u64>,
) -> Result<(), Error> {
    match available.filter(|&available| available < needed) {
        Some(available) => Err(Error::NoMemory { table, needed, available, limit, to_generate }),
        None => Ok(()),
    }
}
