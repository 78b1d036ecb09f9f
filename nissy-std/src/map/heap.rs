//! What stands in for maps on WebAssembly, which has none.

use std::fmt;
use std::fs::File;
use std::io::{self, Read};
use std::ops::{Deref, DerefMut};

use nissy_core::buffer::{Block, as_bytes, as_bytes_mut, blocks_for};

pub(crate) struct MmapMut {
    blocks: Vec<Block>,
    len: usize,
}

pub(crate) type Mmap = MmapMut;

impl MmapMut {
    pub fn make_read_only(self) -> io::Result<Mmap> {
        Ok(self)
    }
}

/// Reads all of `file`.
pub(crate) fn file(mut file: &File) -> io::Result<Mmap> {
    let len = file.metadata()?.len().try_into().or(Err(io::ErrorKind::OutOfMemory))?;
    let mut bytes = anonymous(len)?;
    file.read_exact(&mut bytes)?;
    Ok(bytes)
}

pub(super) fn anonymous(len: usize) -> io::Result<MmapMut> {
    let mut blocks = Vec::new();
    blocks.try_reserve_exact(blocks_for(len))?;
    blocks.resize(blocks_for(len), Block::ZERO);
    Ok(MmapMut { blocks, len })
}

impl fmt::Debug for MmapMut {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("MmapMut").field("len", &self.len).finish_non_exhaustive()
    }
}

impl Deref for MmapMut {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        &as_bytes(&self.blocks)[..self.len]
    }
}

impl DerefMut for MmapMut {
    fn deref_mut(&mut self) -> &mut [u8] {
        &mut as_bytes_mut(&mut self.blocks)[..self.len]
    }
}
