//! Reading and checking table files.

use std::fs::{self, File};
use std::path::PathBuf;
use std::sync::Arc;
use std::{io, ops};

use nissy_core::table::{AnySpec, TableError, TableSpec};

use super::memory::check_address_space;
use super::{Event, Fingerprint, Mapped, Record, Store, TableName, Task};
use crate::Error;
use crate::map::{self, Mmap};

/// A table up to this size takes moments to generate, so it need not be stored.
const QUICK_TO_GENERATE: u64 = 4 << 20;

/// The bytes of a sound table, for a view of the core. Clones share them.
#[derive(Clone, Debug)]
pub struct Table {
    name: TableName,
    map: Arc<Mapped>,
}

impl Table {
    pub(super) fn new(name: TableName, map: Mmap) -> Self {
        Self { name, map: Arc::new(Mapped::new(map)) }
    }

    pub(crate) fn mapped(&self) -> &Mapped {
        &self.map
    }

    /// Which table it is.
    pub fn name(&self) -> TableName {
        self.name
    }

    /// The share, from 0 to 1, of what has been read of the table that is on huge pages. Only Linux
    /// tells.
    pub fn huge_page_share(&self) -> Option<f64> {
        map::huge_page_share(&self.map)
    }
}

impl ops::Deref for Table {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        &self.map
    }
}

impl AsRef<[u8]> for Table {
    fn as_ref(&self) -> &[u8] {
        self
    }
}

/// What can be said about a table's file without reading all of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum State {
    /// There is none.
    Absent,
    /// It was found sound, and has not changed since.
    Verified,
    /// Its header and length are right, and the rest will be checked when it is next loaded.
    Unverified,
    /// It is not the table.
    Unsound(TableError),
}

/// A mapped file whose header and length are right.
struct Opened {
    path: PathBuf,
    fingerprint: Fingerprint,
    map: Arc<Mapped>,
}

impl Store {
    /// The bytes of `table`, which is generated if there is no file for it. If a small table or a
    /// goal's cannot be stored, it is kept in memory only. So is a goal's that is quick to generate.
    ///
    /// # Errors
    /// If the table does not fit in memory, or its file is not sound, or it cannot be generated.
    pub fn load(&self, table: impl Into<TableName>) -> Result<Table, Error> {
        let table = self.read_or_generate(table.into())?;
        self.copy_if_forced(&table).map(|()| table)
    }

    fn read_or_generate(&self, table: TableName) -> Result<Table, Error> {
        self.check_memory(table)?;
        match self.read(table) {
            Err(Error::Missing { .. }) if self.control.is_stopped() => return Err(Error::Stopped),
            Err(Error::Missing { .. }) => {}
            other => return other,
        }
        let for_a_goal =
            if let AnySpec::Perimeter(spec) = table.spec() { Some(spec) } else { None };
        if for_a_goal.is_some_and(|spec| spec.is_quick_to_generate()) {
            return self.clone().with_listener(|_| ()).generate_in_memory(table);
        }
        match self.write(table, None) {
            Err(error @ (Error::Write { .. } | Error::NoSpace { .. }))
                if table.table_len() <= QUICK_TO_GENERATE || for_a_goal.is_some() =>
            {
                self.tell(Event::Bypassed(&error));
                self.generate_in_memory(table)
            }
            other => other,
        }
    }

    /// Reads all of the file for `table` to check its checksum and value counts, even if it does
    /// not seem to have changed.
    ///
    /// # Errors
    /// If it is missing, unreadable or not sound.
    pub fn verify(&self, table: impl Into<TableName>) -> Result<(), Error> {
        let table = table.into();
        self.scrutinise(table, &self.open_file(table, Mapped::shows_the_file)?)
    }

    /// The state of the file for `table`, found in constant time.
    ///
    /// # Errors
    /// If it cannot be read.
    pub fn state(&self, table: impl Into<TableName>) -> Result<State, Error> {
        match self.open_file(table.into(), |_| true) {
            Ok(file) if Record(&file.path).vouches_for(&file.fingerprint) => Ok(State::Verified),
            Ok(_) => Ok(State::Unverified),
            Err(Error::Missing { .. }) => Ok(State::Absent),
            Err(Error::Unsound { cause, .. }) => Ok(State::Unsound(cause)),
            Err(error) => Err(error),
        }
    }

    /// Whether the file for `table` failed when it was last read whole, and has not changed since.
    /// Its [`state`](Self::state) is then `Unverified`, because the next load reads it again.
    pub fn has_failed_verification(&self, table: impl Into<TableName>) -> bool {
        let path = self.path(table);
        Fingerprint::at(&path).is_some_and(|fingerprint| Record(&path).denies(&fingerprint))
    }

    /// The table, if its file is there and sound.
    pub(super) fn read(&self, table: TableName) -> Result<Table, Error> {
        let file = self.open_file(table, |_| true)?;
        if self.loaded_map(table, &file.fingerprint).is_none()
            && !Record(&file.path).vouches_for(&file.fingerprint)
        {
            self.scrutinise(table, &file)?;
        }
        let bytes = Table { name: table, map: file.map };
        self.loaded().insert(table, (file.fingerprint, bytes.clone()));
        Ok(bytes)
    }

    /// The map of this very file, if it is loaded. There may be no address space for a second one.
    fn loaded_map(&self, table: TableName, file: &Fingerprint) -> Option<Arc<Mapped>> {
        let loaded = self.loaded();
        let (_, bytes) = loaded.get(&table).filter(|(fingerprint, _)| fingerprint == file)?;
        Some(Arc::clone(&bytes.map))
    }

    /// It takes the map that is loaded, if that `will_do`.
    fn open_file(&self, table: TableName, will_do: fn(&Mapped) -> bool) -> Result<Opened, Error> {
        use io::ErrorKind::{NotADirectory, NotFound};

        let path = self.path(table);
        let open = || {
            // Opening a pipe would wait for ever.
            if !fs::metadata(&path)?.is_file() {
                return Err(io::Error::other("it is not a regular file"));
            }
            let file = File::open(&path)?;
            Ok((Fingerprint::of(&file)?, file.metadata()?.len(), file))
        };
        let (fingerprint, len, file) = open().map_err(|cause| match cause.kind() {
            NotFound | NotADirectory => Error::Missing { table, path: path.clone() },
            _ => Error::reading(&path)(cause),
        })?;
        let map = match self.loaded_map(table, &fingerprint).filter(|map| will_do(map)) {
            Some(map) => map,
            None => {
                if len >= table.table_len() {
                    check_address_space(table)?;
                }
                Arc::new(Mapped::new(map::file(&file).map_err(Error::reading(&path))?))
            }
        };
        match table.spec().check(&map) {
            Ok(_) => Ok(Opened { path, fingerprint, map }),
            Err(cause) => Err(Error::Unsound { table, path, cause }),
        }
    }

    /// Checks all of `file`, and records the result. Its fingerprint was taken beforehand, so a
    /// change during the check does not go unnoticed.
    fn scrutinise(&self, table: TableName, file: &Opened) -> Result<(), Error> {
        let record = Record(&file.path);
        match self.perform(Task::Verify, table, |monitor| table.spec().verify(&file.map, monitor)) {
            Ok(flow) => {
                flow.continue_value().ok_or(Error::Stopped)?;
                record.approve(&file.fingerprint);
                Ok(())
            }
            Err(cause) => {
                record.condemn(&file.fingerprint);
                self.loaded().remove(&table);
                Err(Error::Unsound { table, path: file.path.clone(), cause })
            }
        }
    }
}
