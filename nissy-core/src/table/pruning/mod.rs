//! Tables of distances over two coordinates, at four bits an entry.
//!
//! A row is a symmetry class of the first coordinate, and a column is a value of the second, after
//! the symmetry that takes the first to its class's representative.

mod generate;

use core::marker::PhantomData;

pub(crate) use generate::{Generator, scratch_len};

use super::ValueCounts;
use crate::arch::{Portable, Simd};
use crate::coord::Coordinate;

/// The greatest value of an entry. It stands for that distance or more, or none at all.
pub(crate) const FAR: u8 = 15;

/// A view of rows that each have an entry for every value of `C`, the low half of a byte first: `0x73`
/// is a 3 and then a 7.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Distances<'a, C> {
    bytes: &'a [u8],
    column: PhantomData<C>,
}

impl<'a, C: Coordinate> Distances<'a, C> {
    const ROW_LEN: usize = C::COUNT.div_ceil(2);

    /// The bytes that `rows` rows take.
    pub const fn len(rows: usize) -> usize {
        rows * Self::ROW_LEN
    }

    #[inline(always)]
    pub fn new(bytes: &'a [u8]) -> Self {
        Self { bytes, column: PhantomData }
    }

    /// Where an entry is, for [`at`](Self::at).
    #[inline(always)]
    pub fn position(row: usize, column: C) -> usize {
        row * 2 * Self::ROW_LEN + column.index()
    }

    /// A position past the end, which only damaged classes give, reads as [`FAR`].
    #[inline(always)]
    pub fn at(&self, position: usize) -> u8 {
        self.bytes.get(position / 2).map_or(FAR, |byte| byte >> (position % 2 * 4) & 15)
    }

    /// Starts to bring an entry into the cache.
    #[inline(always)]
    pub fn prefetch(&self, position: usize) {
        Portable.prefetch(self.bytes.as_ptr().wrapping_add(position / 2));
    }

    #[inline(always)]
    pub fn get(&self, row: usize, column: C) -> u8 {
        self.at(Self::position(row, column))
    }
}

/// How many of the entries in `bytes` hold each value. Padding counts as [`FAR`].
pub(crate) fn count(bytes: &[u8]) -> ValueCounts {
    // Four tallies, so that runs of one byte do not wait on one counter.
    let mut tallies = [[0_u64; 256]; 4];
    for bytes in bytes.chunks(4) {
        tallies.iter_mut().zip(bytes).for_each(|(tally, &byte)| tally[usize::from(byte)] += 1);
    }
    let mut counts = ValueCounts::default();
    for (byte, &count) in tallies.iter().flat_map(|tally| tally.iter().enumerate()) {
        counts.0[byte % 16] += count;
        counts.0[byte / 16] += count;
    }
    counts
}

#[cfg(test)]
mod tests;
