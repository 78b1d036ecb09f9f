//! What every kind of table can do: give its size, be generated, and be checked.

use core::fmt;
use core::num::NonZeroUsize;
use core::ops::ControlFlow;

use xxhash_rust::xxh3::Xxh3Default;

use super::header::Layout;
use super::{GenerateError, Header, TableError, ValueCounts};
use crate::buffer::{self, ALIGNMENT, Arena, room_for};
use crate::schedule::{Progress, Scheduler};

/// Hears how far a job on a table has come, and can stop it. On a desktop the work between two calls
/// takes under a second.
pub type Monitor<'a> = &'a mut (dyn FnMut(Progress) -> ControlFlow<()> + Send);

/// Takes the next piece of a table's body, and can stop its generation.
pub type Sink<'a> = &'a mut (dyn FnMut(&[u8]) -> ControlFlow<()> + Send);

/// What a family of tables supplies. Being unnameable outside the crate, it seals [`TableSpec`].
pub trait Recipe: Copy + fmt::Display {
    fn layout(self) -> Layout;

    /// The workspace that `fill` needs.
    fn scratch_len(self, workers: NonZeroUsize) -> usize;

    /// Writes every byte of `body`. Both buffers are aligned and large enough, but not zeroed.
    fn fill(
        self,
        body: &mut [u8],
        scratch: &mut [u8],
        scheduler: &impl Scheduler,
        monitor: Monitor<'_>,
    ) -> Result<(), GenerateError>;

    /// Counts the values in `piece`, which starts `offset` bytes into the body. Pieces are cut at
    /// multiples of 64 bytes.
    fn count(self, offset: u64, piece: &[u8]) -> ValueCounts;

    /// The workspace that `pour` needs.
    fn pour_scratch_len(self, workers: NonZeroUsize) -> usize {
        room_for::<u8>(self.layout().body_len as usize) + self.scratch_len(workers)
    }

    /// Gives the body to `sink` in order, and returns its counts. A family whose tables are large
    /// does so without holding them.
    fn pour(
        self,
        scratch: &mut [u8],
        scheduler: &impl Scheduler,
        monitor: Monitor<'_>,
        sink: Sink<'_>,
    ) -> Result<ValueCounts, GenerateError> {
        pour_whole(self, scratch, scheduler, monitor, sink)
    }
}

/// Pours a table by first making all of it in `scratch`.
pub(crate) fn pour_whole(
    recipe: impl Recipe,
    scratch: &mut [u8],
    scheduler: &impl Scheduler,
    monitor: Monitor<'_>,
    sink: Sink<'_>,
) -> Result<ValueCounts, GenerateError> {
    let workers = scheduler.workers();
    let mut arena = Arena::new(scratch, recipe.pour_scratch_len(workers))?;
    let body = arena.take(recipe.layout().body_len as usize);
    recipe.fill(body, arena.take(recipe.scratch_len(workers)), scheduler, monitor)?;
    proceed(sink(body))?;
    Ok(recipe.count(0, body))
}

/// Turns a callback's wish to stop into the error that says so.
pub(crate) fn proceed(flow: ControlFlow<()>) -> Result<(), GenerateError> {
    flow.continue_value().ok_or(GenerateError::Stopped)
}

/// The value counts and the checksum of `body`, unless `monitor` stops the work.
fn survey(recipe: impl Recipe, body: &[u8], monitor: Monitor<'_>) -> Option<(ValueCounts, u64)> {
    // Small enough to be still in the cache when it is counted.
    const PIECE: usize = 1 << 18;
    let (mut hasher, mut counts) = (Xxh3Default::new(), ValueCounts::default());
    for (offset, piece) in (0..).step_by(PIECE).zip(body.chunks(PIECE)) {
        monitor(Progress::new(offset, body.len() as u64)).continue_value()?;
        hasher.update(piece);
        counts += recipe.count(offset, piece);
    }
    Some((counts, hasher.digest()))
}

/// The body of `table`, after checks that take constant time.
pub(crate) fn body(
    recipe: impl Recipe,
    table: &[u8],
    alignment: usize,
) -> Result<&[u8], TableError> {
    recipe.check(table)?;
    buffer::check(table, 1, alignment).map_err(|_| TableError::Misaligned { alignment })?;
    Ok(&table[Header::LEN..])
}

/// Names one table, and makes and checks its bytes: a [`Header`], then a body.
///
/// It displays as the table's name. The bytes are the same on every platform and any number of
/// threads.
pub trait TableSpec: Recipe {
    /// The size of the table in bytes, with its header.
    fn table_len(self) -> u64 {
        Header::LEN as u64 + self.layout().body_len
    }

    /// The bytes of workspace that [`generate`](Self::generate) needs.
    fn generate_workspace_len(self, workers: NonZeroUsize) -> usize {
        self.scratch_len(workers)
    }

    /// Writes the table at the start of `buffer`, and returns those bytes.
    ///
    /// # Errors
    /// If either buffer is too small or misaligned, or `monitor` stops the work.
    fn generate<'a>(
        self,
        buffer: &'a mut [u8],
        workspace: &mut [u8],
        scheduler: &impl Scheduler,
        monitor: Monitor<'_>,
    ) -> Result<&'a [u8], GenerateError> {
        buffer::check(buffer, self.table_len(), ALIGNMENT)?;
        buffer::check(workspace, self.scratch_len(scheduler.workers()) as u64, ALIGNMENT)?;
        let table = &mut buffer[..self.table_len() as usize];
        let (header, body) = table.split_at_mut(Header::LEN);
        // Half a table must never pass for the one that was here before.
        header.fill(0);
        self.fill(body, workspace, scheduler, monitor)?;
        let survey = survey(self, body, &mut |_| monitor(Progress::new(1, 1)));
        let (counts, checksum) = survey.ok_or(GenerateError::Stopped)?;
        header.copy_from_slice(&Header::new(&self, self.layout(), counts, checksum).to_bytes());
        Ok(table)
    }

    /// The bytes of workspace that [`stream`](Self::stream) needs.
    fn stream_workspace_len(self, workers: NonZeroUsize) -> usize {
        self.pour_scratch_len(workers)
    }

    /// Gives the body to `sink` piece by piece, and returns the header to put before it. Large
    /// tables are never held whole.
    ///
    /// # Errors
    /// If the workspace is too small or misaligned, or `monitor` or `sink` stops the work.
    fn stream(
        self,
        workspace: &mut [u8],
        scheduler: &impl Scheduler,
        monitor: Monitor<'_>,
        sink: Sink<'_>,
    ) -> Result<Header, GenerateError> {
        let mut hasher = Xxh3Default::new();
        let counts = self.pour(workspace, scheduler, monitor, &mut |piece| {
            hasher.update(piece);
            sink(piece)
        })?;
        Ok(Header::new(&self, self.layout(), counts, hasher.digest()))
    }

    /// Checks the header and the length of `table`, in constant time.
    ///
    /// # Errors
    /// If they are not this table's.
    fn check(self, table: &[u8]) -> Result<Header, TableError> {
        let (expected, found) = (self.table_len(), table.len() as u64);
        let header = Header::parse(table).map_err(|error| match error {
            TableError::WrongLength { .. } => TableError::WrongLength { expected, found },
            other => other,
        })?;
        if header != Header::new(&self, self.layout(), header.counts, header.checksum) {
            Err(TableError::WrongTable)
        } else if found != expected {
            Err(TableError::WrongLength { expected, found })
        } else {
            Ok(header)
        }
    }

    /// Reads all of `table` to check its checksum and value counts too. It breaks if `monitor` does.
    ///
    /// # Errors
    /// If the bytes are not exactly this table's.
    fn verify(self, table: &[u8], monitor: Monitor<'_>) -> Result<ControlFlow<()>, TableError> {
        let header = self.check(table)?;
        let Some((counts, checksum)) = survey(self, &table[Header::LEN..], monitor) else {
            return Ok(ControlFlow::Break(()));
        };
        if checksum != header.checksum {
            Err(TableError::Checksum)
        } else if counts != header.counts {
            Err(TableError::Counts)
        } else {
            Ok(ControlFlow::Continue(()))
        }
    }
}

impl<R: Recipe> TableSpec for R {}

/// Repeats two sizes of [`TableSpec`] as `const fn`s, which a trait cannot have, from the spec's own
/// `header_layout` and `scratch_room`.
macro_rules! const_sizes {
    ($spec:ty) => {
        impl $spec {
            /// [`TableSpec::table_len`](crate::table::TableSpec::table_len), in const contexts too.
            pub const fn table_len(self) -> u64 {
                crate::table::Header::LEN as u64 + self.header_layout().body_len
            }

            /// [`TableSpec::generate_workspace_len`](crate::table::TableSpec::generate_workspace_len),
            /// in const contexts too.
            pub const fn generate_workspace_len(self, workers: core::num::NonZeroUsize) -> usize {
                self.scratch_room(workers)
            }
        }
    };
}
pub(super) use const_sizes;
