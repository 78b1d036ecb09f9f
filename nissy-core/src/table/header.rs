//! The 256 bytes that start every table. `docs/table-format.md` lists the fields.

use core::{fmt, ops};

use bytemuck::{Pod, Zeroable};
use xxhash_rust::xxh3::xxh3_64;

use super::TableError;

const MAGIC: [u8; 8] = *b"NISSYTBL";
const NAME_LEN: usize = 40;

/// How many entries of a table hold each value.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct ValueCounts(pub(crate) [u64; 16]);

impl ValueCounts {
    /// The count of each value from 0 up.
    pub fn as_slice(&self) -> &[u64] {
        &self.0
    }
}

impl ops::AddAssign for ValueCounts {
    fn add_assign(&mut self, other: Self) {
        self.0.iter_mut().zip(other.0).for_each(|(sum, count)| *sum += count);
    }
}

/// What a table's kind fixes in its header.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Layout {
    /// How entries are packed. Each family of tables numbers its own encodings, and takes a new
    /// number whenever the meaning of its bytes changes.
    pub(crate) encoding: u16,
    /// The distance that stored values count from.
    pub(crate) base: u16,
    pub(crate) entries: u64,
    /// The bytes after the header.
    pub(crate) body_len: u64,
}

/// The header as it is stored: little-endian, without padding.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Stored {
    magic: [u8; 8],
    version: [u8; 4],
    encoding: [u8; 2],
    base: [u8; 2],
    name: [u8; NAME_LEN],
    entries: [u8; 8],
    body_len: [u8; 8],
    checksum: [u8; 8],
    counts: [[u8; 8]; 16],
    reserved: [u8; 40],
    header_checksum: [u8; 8],
}

impl Stored {
    fn own_checksum(&self) -> [u8; 8] {
        xxh3_64(&bytemuck::bytes_of(self)[..Header::LEN - 8]).to_le_bytes()
    }
}

/// What a table says about itself.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Header {
    name: heapless::String<NAME_LEN>,
    pub(crate) layout: Layout,
    pub(crate) counts: ValueCounts,
    pub(crate) checksum: u64,
}

impl Header {
    /// The size of a header in bytes.
    pub const LEN: usize = size_of::<Stored>();

    /// The format version that this release writes.
    pub const VERSION: u32 = 1;

    pub(crate) fn new(
        name: &dyn fmt::Display,
        layout: Layout,
        counts: ValueCounts,
        checksum: u64,
    ) -> Self {
        Self { name: Self::name_of(name), layout, counts, checksum }
    }

    /// The name that the header of `table` has.
    pub(super) fn name_of(table: &dyn fmt::Display) -> heapless::String<NAME_LEN> {
        heapless::format!("{table}").expect("table names are short")
    }

    /// Reads the header at the start of `bytes`.
    ///
    /// # Errors
    /// If there is none, or it is damaged, or in a later format.
    pub fn parse(bytes: &[u8]) -> Result<Self, TableError> {
        if !bytes.starts_with(&MAGIC) {
            return Err(TableError::Foreign);
        }
        let cut_short =
            TableError::WrongLength { expected: Self::LEN as u64, found: bytes.len() as u64 };
        let stored: &Stored = bytemuck::from_bytes(bytes.get(..Self::LEN).ok_or(cut_short)?);
        let version = u32::from_le_bytes(stored.version);
        if version > Self::VERSION {
            return Err(TableError::Newer { version });
        }
        if version == 0 || stored.header_checksum != stored.own_checksum() {
            return Err(TableError::DamagedHeader);
        }
        let name = str::from_utf8(&stored.name).map_err(|_| TableError::DamagedHeader)?;
        Ok(Self {
            name: name.trim_end_matches('\0').try_into().map_err(|_| TableError::DamagedHeader)?,
            layout: Layout {
                encoding: u16::from_le_bytes(stored.encoding),
                base: u16::from_le_bytes(stored.base),
                entries: u64::from_le_bytes(stored.entries),
                body_len: u64::from_le_bytes(stored.body_len),
            },
            counts: ValueCounts(stored.counts.map(u64::from_le_bytes)),
            checksum: u64::from_le_bytes(stored.checksum),
        })
    }

    /// The header as it is stored.
    pub fn to_bytes(&self) -> [u8; Self::LEN] {
        let mut stored = Stored {
            magic: MAGIC,
            version: Self::VERSION.to_le_bytes(),
            encoding: self.layout.encoding.to_le_bytes(),
            base: self.layout.base.to_le_bytes(),
            entries: self.layout.entries.to_le_bytes(),
            body_len: self.layout.body_len.to_le_bytes(),
            checksum: self.checksum.to_le_bytes(),
            counts: self.counts.0.map(u64::to_le_bytes),
            ..Stored::zeroed()
        };
        stored.name[..self.name.len()].copy_from_slice(self.name.as_bytes());
        stored.header_checksum = stored.own_checksum();
        bytemuck::cast(stored)
    }

    /// The table's name, such as `h48h3`.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// How many entries hold each value.
    pub const fn counts(&self) -> &ValueCounts {
        &self.counts
    }

    /// The XXH3 hash of all that follows the header.
    pub const fn checksum(&self) -> u64 {
        self.checksum
    }
}
