//! What a family of tables supplies, and the [`TableSpec`] that it gets in return.
//!
//! A recipe trusts its buffers. The checks are made here, once for all families, and nothing outside
//! the crate can get past them.

use core::fmt;
use core::num::NonZeroUsize;
use core::ops::ControlFlow;

use xxhash_rust::xxh3::Xxh3Default;

use super::header::Layout;
use super::spec::{Sealed, proceed};
use super::{GenerateError, Header, Monitor, Sink, TableError, TableSpec, ValueCounts};
use crate::buffer::{self, ALIGNMENT, Arena, room_for};
use crate::schedule::{Progress, Scheduler};

/// How to make one table. It displays as the table's name.
pub(crate) trait Recipe: Copy + fmt::Display {
    fn layout(self) -> Layout;

    /// The recipe that a file with this name and `header` was made by. It differs where a name
    /// stands for the best encoding of a size, which another release may have chosen otherwise.
    fn as_stored(self, header: &Header) -> Self {
        let _ = header;
        self
    }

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

    /// The workspace that `stream_body` needs.
    fn stream_scratch_len(self, workers: NonZeroUsize) -> usize {
        room_for::<u8>(self.layout().body_len as usize).saturating_add(self.scratch_len(workers))
    }

    /// Gives the body to `sink` in order, and returns its counts. A family whose tables are large
    /// does so without holding them.
    fn stream_body(
        self,
        scratch: &mut [u8],
        scheduler: &impl Scheduler,
        monitor: Monitor<'_>,
        sink: Sink<'_>,
    ) -> Result<ValueCounts, GenerateError> {
        stream_whole(self, scratch, scheduler, monitor, sink)
    }
}

/// Streams a table by first making all of it in `scratch`.
pub(super) fn stream_whole(
    recipe: impl Recipe,
    scratch: &mut [u8],
    scheduler: &impl Scheduler,
    monitor: Monitor<'_>,
    sink: Sink<'_>,
) -> Result<ValueCounts, GenerateError> {
    let workers = scheduler.workers();
    let mut arena = Arena::new(scratch, recipe.stream_scratch_len(workers))?;
    let body = arena.take(recipe.layout().body_len as usize);
    recipe.fill(body, arena.take(recipe.scratch_len(workers)), scheduler, monitor)?;
    proceed(sink(body))?;
    Ok(recipe.count(0, body))
}

/// The value counts and the checksum of `body`, unless `monitor` stops the work.
fn digest(recipe: impl Recipe, body: &[u8], monitor: Monitor<'_>) -> Option<(ValueCounts, u64)> {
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

/// The recipe that a table with `header` was made by, if it has the name of `recipe`.
pub(super) fn check_header<R: Recipe>(recipe: R, header: &Header) -> Result<R, TableError> {
    let stored = recipe.as_stored(header);
    let expected = Header::new(&stored, stored.layout(), header.counts, header.checksum);
    if *header == expected { Ok(stored) } else { Err(TableError::WrongTable) }
}

impl<R: Recipe> Sealed for R {}

impl<R: Recipe> TableSpec for R {
    fn table_len(self) -> u64 {
        Header::LEN as u64 + self.layout().body_len
    }

    fn generate_workspace_len(self, workers: NonZeroUsize) -> usize {
        self.scratch_len(workers)
    }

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
        let digest = digest(self, body, &mut |_| monitor(Progress::new(1, 1)));
        let (counts, checksum) = digest.ok_or(GenerateError::Stopped)?;
        header.copy_from_slice(&Header::new(&self, self.layout(), counts, checksum).to_bytes());
        Ok(table)
    }

    fn stream_workspace_len(self, workers: NonZeroUsize) -> usize {
        self.stream_scratch_len(workers)
    }

    fn stream(
        self,
        workspace: &mut [u8],
        scheduler: &impl Scheduler,
        monitor: Monitor<'_>,
        sink: Sink<'_>,
    ) -> Result<Header, GenerateError> {
        let mut hasher = Xxh3Default::new();
        let counts = self.stream_body(workspace, scheduler, monitor, &mut |piece| {
            hasher.update(piece);
            sink(piece)
        })?;
        Ok(Header::new(&self, self.layout(), counts, hasher.digest()))
    }

    fn check(self, table: &[u8]) -> Result<Header, TableError> {
        let found = table.len() as u64;
        let wrong_length =
            |spec: Self| TableError::WrongLength { expected: spec.table_len(), found };
        let header = Header::parse(table).map_err(|error| match error {
            TableError::WrongLength { .. } => wrong_length(self),
            other => other,
        })?;
        let stored = check_header(self, &header)?;
        if found == stored.table_len() { Ok(header) } else { Err(wrong_length(stored)) }
    }

    fn verify(self, table: &[u8], monitor: Monitor<'_>) -> Result<ControlFlow<()>, TableError> {
        let header = self.check(table)?;
        let body = &table[Header::LEN..];
        let Some((counts, checksum)) = digest(self.as_stored(&header), body, monitor) else {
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
