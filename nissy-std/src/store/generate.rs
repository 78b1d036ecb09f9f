//! Writing table files.

use std::ops::ControlFlow;
use std::path::Path;
use std::time::Duration;
use std::{fs, io, thread};

use nissy_core::schedule::{Progress, Scheduler};
use nissy_core::table::{GenerateError, Header, TableSpec};

use super::lock::Lock;
use super::{Draft, Fingerprint, Record, Store, Table, TableName, Task};
use crate::{Error, limits, map};

/// How often to see whether another process has finished. Blocking on its lock could not be stopped.
const POLL: Duration = Duration::from_millis(20);

impl Store {
    /// Makes sure that `table` has a sound file. One that is not sound is replaced, once its
    /// successor is complete; if another process is at that work, this waits for it instead.
    ///
    /// # Errors
    /// Before any work, if the table is too large for the memory or the disk. Later, if the file
    /// cannot be written or the work is stopped; the folder is then as it was.
    pub fn generate(&self, table: impl Into<TableName>) -> Result<(), Error> {
        let table = table.into();
        self.check_memory(table)?;
        let old = Fingerprint::at(&self.path(table));
        self.read_if_sound(table).unwrap_or_else(|| self.write(table, old)).map(drop)
    }

    /// `None` if the table has to be generated.
    fn read_if_sound(&self, table: TableName) -> Option<Result<Table, Error>> {
        Some(self.read(table))
            .filter(|read| !matches!(read, Err(Error::Missing { .. } | Error::Unsound { .. })))
    }

    /// Generates the file, unless someone else has just done so. `rejected` is the file that has
    /// been found unsound, which is not read again.
    pub(super) fn write(
        &self,
        table: TableName,
        rejected: Option<Fingerprint>,
    ) -> Result<Table, Error> {
        let (folder, path) = (self.folder(), self.path(table));
        let made = fs::create_dir_all(folder).map_err(|cause| match cause.kind() {
            io::ErrorKind::AlreadyExists => io::ErrorKind::NotADirectory.into(),
            _ => cause,
        });
        made.map_err(Error::writing(folder))?;
        let made_by_another = || {
            let is_rejected = rejected.is_some() && Fingerprint::at(&path) == rejected;
            if is_rejected { None } else { self.read_if_sound(table) }
        };
        let _lock = self.claim(table, &path)?;
        if let Some(read) = made_by_another() {
            return read;
        }
        self.check_memory_to_generate(table)?;
        if let Some(available) = self.free_space().filter(|&free| free < table.table_len()) {
            return Err(Error::NoSpace { table, folder: folder.to_owned(), available });
        }
        let buffer = map::zeroed(Draft::buffer_len(table.table_len())).map_err(Error::resources)?;
        let mut draft = Draft::create(&path, buffer).map_err(Error::writing(&path))?;
        let header = self.stream(table, |piece| draft.append(piece))?;
        draft.finish(&header).map_err(Error::writing(&path))?;
        if !draft.publish_if_first(&path) {
            // A writer whose lock did not show may have finished first. Its file must stay, because
            // over NFS those who have it mapped would lose it.
            if let Some(read) = made_by_another() {
                return read;
            }
            draft.publish(&path).map_err(Error::writing(&path))?;
        }
        Record(&path).approve(&draft.into_fingerprint().map_err(Error::reading(&path))?);
        self.read(table)
    }

    pub(super) fn generate_in_memory(&self, table: TableName) -> Result<Table, Error> {
        let mut bytes = map::zeroed(table.table_len() as usize).map_err(Error::resources)?;
        let (head, mut body) = bytes.split_at_mut(Header::LEN);
        let header = self.stream(table, |piece| io::Write::write_all(&mut body, piece))?;
        head.copy_from_slice(&header.to_bytes());
        Ok(Table::new(table, bytes.make_read_only().map_err(Error::resources)?))
    }

    /// The free bytes on the disk that has, or will have, the folder.
    pub(crate) fn free_space(&self) -> Option<u64> {
        self.folder().ancestors().find_map(limits::free_space)
    }

    /// Waits until nobody else is seen to be generating `table`.
    fn claim(&self, table: TableName, path: &Path) -> Result<Lock, Error> {
        if let Some(lock) = Lock::claim(path) {
            return Ok(lock);
        }
        self.perform(Task::Wait, table, |monitor| {
            while monitor(Progress::default()).is_continue() {
                thread::sleep(POLL);
                if let Some(lock) = Lock::claim(path) {
                    return Ok(lock);
                }
            }
            Err(Error::Stopped)
        })
    }

    /// Gives the body of `table` to `write`, and returns its header.
    fn stream(
        &self,
        table: TableName,
        mut write: impl FnMut(&[u8]) -> io::Result<()> + Send,
    ) -> Result<Header, Error> {
        let workspace_len = table.spec().stream_workspace_len(self.threads.workers());
        let mut workspace = map::workspace(workspace_len).map_err(Error::resources)?;
        let mut written = Ok(());
        let header = self.perform(Task::Generate, table, |monitor| {
            table.spec().stream(&mut workspace, &self.threads, monitor, &mut |piece| {
                if written.is_ok() {
                    written = write(piece);
                }
                if written.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
            })
        });
        written.map_err(Error::writing(&self.path(table)))?;
        header.map_err(|error| match error {
            GenerateError::Stopped => Error::Stopped,
            other => Error::resources(io::Error::other(other)),
        })
    }
}
