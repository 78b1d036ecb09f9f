//! Tables in storage that is not mapped into memory, such as SPI flash or an SD card.

use core::fmt;
use core::panic::RefUnwindSafe;

use xxhash_rust::xxh3::Xxh3Default;

use super::perimeter::{Head, Source};
use super::{Spec, Table};
use crate::buffer::{self, BufferError};
use crate::table::recipe::check_header;
use crate::table::{Header, TableError};

/// The bytes of a table's file, read a few at a time.
///
/// A [`Table`] can be shared between cores, so a driver that needs `&mut self` goes in a mutex.
pub trait Storage: Sync {
    /// Fills `buffer` with the bytes at `offset`, counted from the start of the table.
    ///
    /// A search reads one byte, or four at a multiple of 4, from all over the table.
    ///
    /// # Errors
    /// If they cannot be read. A search then prunes nothing there, so its answers stay right. But
    /// with storage that has failed for good it would never get anywhere: keep the driver's error,
    /// and look at it between steps.
    fn read(&self, offset: u32, buffer: &mut [u8]) -> Result<(), ReadFailed>;
}

impl<S: Storage + ?Sized> Storage for &S {
    fn read(&self, offset: u32, buffer: &mut [u8]) -> Result<(), ReadFailed> {
        S::read(self, offset, buffer)
    }
}

/// A [`Storage`] could not give the bytes that it was asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct ReadFailed;

impl fmt::Display for ReadFailed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the storage failed, or it ends before the table does")
    }
}

impl core::error::Error for ReadFailed {}

/// Why a table in [`Storage`] cannot be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum StorageError {
    /// A read failed.
    Read(ReadFailed),
    /// The bytes are not a whole two-phase table.
    Table(TableError),
    /// It is a `tiny`, `small` or `large` table, which takes several reads for each look-up.
    NeedsMapping,
    /// The cache is too small.
    Cache(BufferError),
}

impl From<ReadFailed> for StorageError {
    fn from(error: ReadFailed) -> Self {
        Self::Read(error)
    }
}

impl From<TableError> for StorageError {
    fn from(error: TableError) -> Self {
        Self::Table(error)
    }
}

impl fmt::Display for StorageError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Read(why) => why.fmt(f),
            Self::Table(why) => why.fmt(f),
            Self::NeedsMapping => {
                f.write_str("that size must be mapped into memory; use 256k, 1m, 2m or 16m")
            }
            Self::Cache(why) => why.fmt(f),
        }
    }
}

impl core::error::Error for StorageError {}

/// The least cache that an [`External`] table needs, in bytes.
pub const LEAST_CACHE_LEN: usize = size_of::<Head>();

/// A table that is read from [`Storage`], with at most one read for each look-up.
///
/// ```
/// use nissy_core::solver::{Options, twophase::{Budget, Solver, Status}};
/// use nissy_core::table::twophase::{External, LEAST_CACHE_LEN, ReadFailed, Storage};
/// # use core::{num::NonZeroUsize, ops::ControlFlow};
/// # use nissy_core::buffer::{Block, as_bytes_mut, blocks_for};
/// # use nissy_core::table::{TableSpec, twophase::{Size, Spec}};
/// # let spec = Spec::new(Size::Kib256, nissy_core::Metric::HalfTurn);
/// # let blocks = |bytes| vec![Block::ZERO; blocks_for(bytes)];
/// # let mut buffer = blocks(spec.table_len() as usize);
/// # let mut workspace = blocks(spec.generate_workspace_len(NonZeroUsize::MIN));
/// # let (buffer, workspace) = (as_bytes_mut(&mut buffer), as_bytes_mut(&mut workspace));
/// # let serial = &nissy_core::schedule::Serial;
/// # let bytes = spec.generate(buffer, workspace, serial, &mut |_| ControlFlow::Continue(()))?;
///
/// struct Chip<'a>(&'a [u8]);
///
/// impl Storage for Chip<'_> {
///     fn read(&self, offset: u32, buffer: &mut [u8]) -> Result<(), ReadFailed> {
///         let bytes = self.0.get(offset as usize..offset as usize + buffer.len());
///         buffer.copy_from_slice(bytes.ok_or(ReadFailed)?);
///         Ok(())
///     }
/// }
///
/// let mut cache = [0; LEAST_CACHE_LEN];
/// let external = External::open(Chip(bytes), &mut cache)?;
/// let mut search = Solver::new(external.table()).search(&"R U".parse()?, &Options::new())?;
/// while search.step(Budget::nodes(1000)) != Status::Finished {}
/// assert_eq!(search.best().unwrap().to_string(), "U' R'");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct External<'a, S> {
    spec: Spec,
    checksum: u64,
    body: Cached<'a, S>,
}

/// A body whose start is in memory.
struct Cached<'a, S> {
    storage: S,
    cache: &'a [u8],
    /// The bytes of the whole body.
    len: usize,
}

// A search keeps nothing from one read to the next, so a panic in one leaves nothing half done.
impl<S> RefUnwindSafe for Cached<'_, S> {}

impl<'a, S: Storage> External<'a, S> {
    /// Checks the header and the length, and reads the start of the table into `cache`.
    ///
    /// The cache must hold [`LEAST_CACHE_LEN`] bytes. What comes next in a table is what phase 2
    /// reads most, so a larger cache saves reads.
    ///
    /// # Errors
    /// If the cache is too small, a read fails, or the storage holds no table that can be read so.
    pub fn open(storage: S, cache: &'a mut [u8]) -> Result<Self, StorageError> {
        buffer::check(cache, LEAST_CACHE_LEN as u64, 1).map_err(StorageError::Cache)?;
        storage.read(0, &mut cache[..Header::LEN])?;
        let header = Header::parse(cache)?;
        let spec = check_header(Spec::named_in(&header)?, &header)?;
        if !spec.size().has_filters() {
            return Err(StorageError::NeedsMapping);
        }
        storage.read(spec.table_len() as u32 - 1, &mut [0])?;
        let len = spec.table_len() as usize - Header::LEN;
        let cached = cache.len().min(len);
        let cache = &mut cache[..cached];
        storage.read(Header::LEN as u32, cache)?;
        Ok(Self { spec, checksum: header.checksum(), body: Cached { storage, cache, len } })
    }

    /// Reads the whole table, to check it against its checksum.
    ///
    /// # Errors
    /// If a read fails, or the table is damaged.
    pub fn verify(&self) -> Result<(), StorageError> {
        const PIECE: usize = 512;
        let Cached { storage, cache, len } = &self.body;
        let (mut hasher, mut piece) = (Xxh3Default::new(), [0; PIECE]);
        hasher.update(cache);
        for offset in (cache.len()..*len).step_by(PIECE) {
            let piece = &mut piece[..PIECE.min(len - offset)];
            storage.read((Header::LEN + offset) as u32, piece)?;
            hasher.update(piece);
        }
        if hasher.digest() == self.checksum { Ok(()) } else { Err(TableError::Checksum.into()) }
    }

    /// The table, for a [`Solver`](crate::solver::twophase::Solver).
    pub fn table(&self) -> Table<'_> {
        Table { spec: self.spec, heuristic: &self.body }
    }
}

impl<S: Storage> Source for Cached<'_, S> {
    #[inline(always)]
    fn head(&self) -> &Head {
        self.cache.first_chunk().expect("the cache holds the head")
    }

    #[inline(always)]
    fn read<const N: usize>(&self, offset: usize, harmless: [u8; N]) -> [u8; N] {
        if let Some(bytes) = self.cache.get(offset..).and_then(<[u8]>::first_chunk) {
            return *bytes;
        }
        let mut bytes = [0; N];
        // Only a damaged table points between words, or past its end.
        let is_read = offset <= self.len - N
            && offset.is_multiple_of(N)
            && self.storage.read((Header::LEN + offset) as u32, &mut bytes).is_ok();
        if is_read { bytes } else { harmless }
    }
}

impl<S> fmt::Debug for External<'_, S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "External({})", self.spec)
    }
}
