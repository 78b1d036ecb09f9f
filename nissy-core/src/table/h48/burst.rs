//! Many look-ups at once.
//!
//! One look-up is a long chain of dependent steps with two cache misses in it. Here each step is a
//! short loop over the whole burst, so the misses overlap and the arithmetic is vectorised.

use bytemuck::{Pod, Zeroable};

use super::Table;
use super::coordinate::{ClassEntry, Key, corner_index};
use super::encoding::{Encoding, Words, word};
use crate::arch::{Packed, Simd};

const LEN: usize = Burst::LEN;

/// Some cubes, and what the steps of their look-ups pass to each other.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Burst {
    edges: [[u8; 16]; LEN],
    corners: [[u8; 8]; LEN],
    corner_indices: [u32; LEN],
    classes: [ClassEntry; LEN],
    edge_bits: [u32; LEN],
    keys: [Key; LEN],
    bits: [u32; LEN],
    lines: [u32; LEN],
    companions: [u32; LEN],
    words: [[u32; LEN]; 3],
    bounds: [u32; LEN],
}

impl Burst {
    /// The most cubes in a burst.
    pub const LEN: usize = 256;

    /// The bounds of `cubes`, of which there are at most [`LEN`](Self::LEN).
    pub fn look_up(
        &mut self,
        simd: impl Simd,
        encoding: impl Encoding,
        table: Table<'_>,
        cubes: impl ExactSizeIterator<Item = Packed>,
    ) -> &[u32] {
        let count = cubes.len();
        simd.run(
            #[inline(always)]
            || self.take_apart(cubes),
        );
        simd.run(
            #[inline(always)]
            || self.find_classes(table, count),
        );
        simd.run(
            #[inline(always)]
            || self.find_keys(simd, encoding, count),
        );
        simd.run(
            #[inline(always)]
            || self.prefetch(simd, encoding, table, count),
        );
        simd.run(
            #[inline(always)]
            || self.read(encoding, table, count),
        );
        &self.bounds[..count]
    }

    #[inline(always)]
    fn take_apart(&mut self, cubes: impl Iterator<Item = Packed>) {
        for ((cube, edges), corners) in cubes.zip(&mut self.edges).zip(&mut self.corners) {
            (*edges, *corners) = (cube.edges, cube.corner_bytes());
        }
    }

    #[inline(always)]
    fn find_classes(&mut self, table: Table<'_>, count: usize) {
        for (index, &corners) in self.corner_indices[..count].iter_mut().zip(&self.corners) {
            *index = corner_index(corners);
        }
        for (class, &index) in self.classes[..count].iter_mut().zip(&self.corner_indices) {
            *class = table.classes[index as usize];
        }
    }

    #[inline(always)]
    fn find_keys(&mut self, simd: impl Simd, encoding: impl Encoding, count: usize) {
        let framed = || self.edges.iter().zip(self.classes.iter().map(|class| class.frame()));
        for (bits, (edges, frame)) in self.edge_bits[..count].iter_mut().zip(framed()) {
            *bits = simd.edge_bits(edges, frame);
        }
        Key::fill(&mut self.keys[..count], &self.edge_bits);
        if encoding.uses_last_flip() {
            for (key, (edges, frame)) in self.keys[..count].iter_mut().zip(framed()) {
                *key = key.with_last_flip(frame.last_flip(edges));
            }
        }
    }

    #[inline(always)]
    fn prefetch(
        &mut self,
        simd: impl Simd,
        encoding: impl Encoding,
        table: Table<'_>,
        count: usize,
    ) {
        for i in 0..count.min(LEN) {
            self.bits[i] = encoding.locate(self.keys[i]);
            self.lines[i] = table.line_of(encoding, self.classes[i], self.bits[i]);
            self.companions[i] = encoding.companion(self.bits[i], self.keys[i]);
        }
        // Nothing else is done in this loop: a prefetch that waits for its page holds up what follows.
        for &line in &self.lines[..count] {
            simd.prefetch(table.lines().as_ptr().wrapping_add(line as usize).cast());
        }
    }

    #[inline(always)]
    fn read(&mut self, encoding: impl Encoding, table: Table<'_>, count: usize) {
        let [first, own, companion] = &mut self.words;
        for i in 0..count.min(LEN) {
            let line = &table.lines()[self.lines[i] as usize];
            first[i] = word(line, 0);
            own[i] = word(line, self.bits[i] / 32);
            companion[i] = word(line, self.companions[i]);
        }
        for i in 0..count.min(LEN) {
            let words = Words { first: first[i], own: own[i], companion: companion[i] };
            self.bounds[i] = encoding.decode(words, self.bits[i], self.keys[i]);
        }
    }
}
