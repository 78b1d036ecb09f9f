//! The Bloom filters, and the checked view of them.
//!
//! A key sets four bits of one 64-bit word, so a test reads one place in memory.

use core::ops::Range;

use bytemuck::{Pod, Zeroable};

use super::Spec;
use crate::arch::{Packed, Simd};
use crate::table::TableError;

/// A hash of a cube's image. The high half picks a word, and the low 24 bits pick its four bits.
#[derive(Clone, Copy, Debug, Default, Pod, Zeroable)]
#[repr(transparent)]
pub(crate) struct Key(u64);

impl Key {
    /// Where a generator keeps a key's distance, in bits that have no other use.
    const DISTANCE_SHIFT: u32 = 24;

    #[inline(always)]
    pub fn of(image: &Packed) -> Self {
        let fold = |a: u64, b: u64| {
            let product = u128::from(a) * u128::from(b);
            product as u64 ^ (product >> 64) as u64
        };
        let word = |lane: &[u8; 16], half: usize| u64::from_le_bytes(lane.as_chunks().0[half]);
        // Digits of pi. An image's bytes are below 64, so no factor can be zero.
        let first = fold(
            word(&image.edges, 0) ^ 0x243F_6A88_85A3_08D3,
            word(&image.corners, 0) ^ 0xA409_3822_299F_31D0,
        );
        Self(fold(first, word(&image.edges, 1) ^ 0xBE54_66CF_34E9_0C6D))
    }

    #[inline(always)]
    pub(super) const fn with_distance(self, distance: u8) -> Self {
        Self(self.0 & !(0xFF << Self::DISTANCE_SHIFT) | (distance as u64) << Self::DISTANCE_SHIFT)
    }

    #[inline(always)]
    pub(super) const fn distance(self) -> u8 {
        (self.0 >> Self::DISTANCE_SHIFT) as u8
    }

    #[inline(always)]
    pub(super) const fn bits(self) -> u64 {
        let key = self.0;
        (1 << (key & 63) | 1 << (key >> 6 & 63) | 1 << (key >> 12 & 63) | 1_u64 << (key >> 18 & 63))
            .to_le()
    }
}

/// Where each filter starts, in words, and where the last one ends. Little-endian.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(transparent)]
pub(super) struct Directory(pub [u32; 64]);

impl Directory {
    #[inline(always)]
    fn filter(&self, distance: u8) -> Range<u64> {
        let start = |distance: u8| u64::from(u32::from_le(self.0[usize::from(distance % 64)]));
        start(distance)..start(distance + 1)
    }

    /// The word of `key` in the filter for `distance`.
    #[inline(always)]
    pub fn word(&self, key: Key, distance: u8) -> usize {
        let Range { start, end } = self.filter(distance);
        (start + ((key.0 >> 32).wrapping_mul(end.wrapping_sub(start)) >> 32)) as usize
    }
}

/// The bytes of a table's body before its filters: the [`Spec`], and the [`Directory`].
pub(super) const PREAMBLE: usize = Spec::STORED_LEN + size_of::<Directory>();

#[derive(Clone, Copy, Debug)]
pub(crate) struct Table<'a> {
    pub radius: u8,
    directory: &'a Directory,
    words: &'a [u64],
}

impl<'a> Table<'a> {
    pub fn new(spec: Spec, bytes: &'a [u8]) -> Result<Self, TableError> {
        let body = crate::table::spec::body(spec, bytes, size_of::<u64>())?;
        // The header has only a hash of the spec.
        let rest = body.strip_prefix(&spec.to_bytes()).ok_or(TableError::WrongTable)?;
        let (directory, words) = rest.split_at(size_of::<Directory>());
        let (directory, words) = (bytemuck::from_bytes(directory), bytemuck::cast_slice(words));
        Ok(Self { radius: spec.radius, directory, words })
    }

    /// Starts to fetch the word that [`has_in`](Self::has_in) will test.
    #[inline(always)]
    pub fn request(&self, simd: impl Simd, key: Key, distance: u8) -> usize {
        let word = self.directory.word(key, distance);
        simd.prefetch(self.words.as_ptr().wrapping_add(word).cast());
        word
    }

    #[inline(always)]
    pub fn has_in(&self, word: usize, key: Key) -> bool {
        self.words.get(word).is_some_and(|word| key.bits() & !word == 0)
    }

    /// False only if the cube is more than `distance` from the goal, which is within the radius.
    #[inline(always)]
    pub fn may_be_within(&self, key: Key, distance: u8) -> bool {
        self.has_in(self.directory.word(key, distance), key)
    }
}
