//! The folder of table files.

mod copy;
mod draft;
mod event;
mod generate;
mod load;
mod lock;
mod memory;
mod name;
mod record;
mod scramble;

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};
use std::{env, fmt, fs, io};

use nissy_core::table::{AnySpec, Monitor, perimeter};

pub use copy::Copying;
pub use event::{Event, Task};
pub use load::{State, Table};
pub use name::TableName;
pub use scramble::random_scramble;

use crate::control::Controls;
use crate::{Control, Error, Threads};
use copy::Mapped;
use draft::Draft;
use record::{Fingerprint, Record};

const EXTENSION: &str = "tbl";

fn user_cache() -> Option<PathBuf> {
    Some(dirs::cache_dir()?.join("nissy"))
}

/// A folder of tables, and the threads that generate and search them.
///
/// A file is used only if it is sound. Its header and length are checked at every load, and all its
/// contents whenever it has changed since they last were. Any number of processes can share a
/// folder, and replace or remove tables that others are using. Tables are mapped into memory, so no
/// other program may write into a table file while it is in use.
///
/// Clones are cheap, and share the tables that are loaded.
///
/// ```
/// use nissy_core::table::twophase::{Size, Spec};
/// use nissy_std::{State, Store};
///
/// # let folder = tempfile::tempdir()?;
/// let store = Store::at(folder.path()).with_listener(|event| eprintln!("{event:?}"));
/// let tiny = Spec::new(Size::Tiny, nissy_core::Metric::HalfTurn);
/// assert_eq!(store.state(tiny)?, State::Absent);
/// let bytes = store.load(tiny)?;
/// assert_eq!(store.state(tiny)?, State::Verified);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Store {
    folder: Arc<Folder>,
    pub(crate) threads: Threads,
    pub(crate) control: Controls,
    pub(crate) copying: Copying,
    listener: Arc<dyn Fn(Event<'_>) + Send + Sync>,
}

struct Folder {
    path: PathBuf,
    loaded: Mutex<HashMap<TableName, (Fingerprint, Table)>>,
    memory: OnceLock<Option<u64>>,
    /// The table of [`Store::scramble`], which may be in memory only.
    for_scrambles: OnceLock<Table>,
}

impl Store {
    /// The store in `$NISSY_TABLES`, or else in the platform's cache folder.
    ///
    /// # Errors
    /// If there is neither.
    pub fn open() -> Result<Self, Error> {
        let named = env::var_os("NISSY_TABLES").filter(|folder| !folder.is_empty());
        named.map(PathBuf::from).or_else(user_cache).map(Self::at).ok_or(Error::NoFolder)
    }

    /// The store in `folder`, which is made when it is first needed. This clears away what any
    /// interrupted generation left there.
    pub fn at(folder: impl Into<PathBuf>) -> Self {
        let path = folder.into();
        Draft::sweep(&path);
        let (loaded, memory, for_scrambles) = Default::default();
        Self {
            folder: Arc::new(Folder { path, loaded, memory, for_scrambles }),
            threads: Threads::default(),
            control: Controls::default(),
            copying: Copying::default(),
            listener: Arc::new(|_| ()),
        }
    }

    /// Generates and searches on `threads`, rather than on every processor.
    #[must_use]
    pub fn with_threads(self, threads: Threads) -> Self {
        Self { threads, ..self }
    }

    /// Lets `control` stop, pause and resume this store's work and its solvers'. Other clones keep
    /// the control that they had.
    #[must_use]
    pub fn with_control(self, control: Control) -> Self {
        Self { control: Controls { of_store: control, ..self.control }, ..self }
    }

    /// Sets when tables are copied into memory, to have them on huge pages.
    #[must_use]
    pub fn with_copying(self, copying: Copying) -> Self {
        Self { copying, ..self }
    }

    /// Tells `listener` how work on tables and searches are getting on. Calls come from any thread,
    /// thousands of times a second, so it should be quick.
    #[must_use]
    pub fn with_listener(self, listener: impl Fn(Event<'_>) + Send + Sync + 'static) -> Self {
        Self { listener: Arc::new(listener), ..self }
    }

    /// The threads that generate and search.
    pub fn threads(&self) -> &Threads {
        &self.threads
    }

    /// The folder.
    pub fn folder(&self) -> &Path {
        &self.folder.path
    }

    /// The file for `table`, whether or not it exists.
    pub fn path(&self, table: impl Into<TableName>) -> PathBuf {
        self.folder().join(format!("{}.{EXTENSION}", table.into()))
    }

    /// The tables of the general solver that have files, by name. Each file says what it is for.
    pub fn goal_tables(&self) -> Vec<TableName> {
        let identify = |entry: io::Result<fs::DirEntry>| {
            let entry =
                entry.ok().filter(|it| it.file_name().as_encoded_bytes().starts_with(b"goal-"))?;
            let path = Some(entry.path()).filter(|path| path.is_file())?;
            let mut head = [0; perimeter::Spec::HEAD_LEN];
            io::Read::read_exact(&mut fs::File::open(&path).ok()?, &mut head).ok()?;
            let table = TableName::from(AnySpec::from(perimeter::Spec::of_table(&head)?));
            (self.path(table) == path).then_some(table)
        };
        let entries = fs::read_dir(self.folder()).into_iter().flatten();
        let mut tables: Vec<_> = entries.filter_map(identify).collect();
        tables.sort_by_cached_key(TableName::to_string);
        tables
    }

    /// Removes the file for `table`. Those who have it loaded can go on using it.
    ///
    /// # Errors
    /// If there is none, or it cannot be removed.
    pub fn remove(&self, table: impl Into<TableName>) -> Result<(), Error> {
        let table = table.into();
        let path = self.path(table);
        self.loaded().remove(&table);
        Record(&path).forget();
        fs::remove_file(&path).map_err(|cause| match cause.kind() {
            io::ErrorKind::NotFound => Error::Missing { table, path: path.clone() },
            _ => Error::writing(&path)(cause),
        })
    }

    pub(crate) fn tell(&self, event: Event<'_>) {
        (self.listener)(event);
    }

    /// Does `work` under the eyes of the listener and the control.
    pub(crate) fn perform<R>(
        &self,
        task: Task,
        table: TableName,
        work: impl FnOnce(Monitor<'_>) -> R,
    ) -> R {
        self.tell(Event::Started(task, table));
        let result = work(&mut |progress| {
            self.tell(Event::Advanced(table, progress));
            self.control.checkpoint().map_continue(drop)
        });
        self.tell(Event::Ended(table));
        result
    }

    fn loaded(&self) -> MutexGuard<'_, HashMap<TableName, (Fingerprint, Table)>> {
        self.folder.loaded.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl fmt::Debug for Store {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Store").field("folder", &self.folder()).finish_non_exhaustive()
    }
}
