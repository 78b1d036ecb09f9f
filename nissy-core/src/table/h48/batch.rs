//! Many look-ups at once.
//!
//! One look-up is a long chain of dependent steps, with two cache misses in it:
//!
//! ```text
//! corners -> index -> class entry (a miss) -> edge bits -> key -> line (a miss) -> bound
//! ```
//!
//! Here each step is a short loop over the whole batch, so the misses overlap and the arithmetic is
//! vectorised.

use bytemuck::{Pod, Zeroable};

use super::Table;
use super::coordinate::{CORNER_INDICES, ClassEntry, corner_index};
use super::encoding::{Encoding, LineWords, word};
use super::key::{Key, edge_bits, last_flip};
use crate::arch::{LANES, Packed, Simd};

const LEN: usize = LookupBatch::LEN;

/// Some cubes, and what the steps of their look-ups pass to each other.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub(crate) struct LookupBatch {
    edges: [[u8; 16]; LEN],
    corners: [[u32; 2]; LEN],
    corner_indices: [u32; LEN],
    classes: [ClassEntry; LEN],
    edge_bits: [u32; LEN],
    keys: [Key; LEN],
    /// Where each entry starts in its slab.
    bits: [u32; LEN],
    lines: [u32; LEN],
    /// The [`LineWords`], an array for each. Until the lines are read, `own` and `companions` hold
    /// the numbers of those words.
    first: [u32; LEN],
    own: [u32; LEN],
    companions: [u32; LEN],
    bounds: [u32; LEN],
}

impl LookupBatch {
    /// The most cubes in a batch.
    pub const LEN: usize = 256;

    /// The bounds of the cubes of `items`, of which there are at most [`LEN`](Self::LEN); then anything.
    pub fn look_up<T>(
        &mut self,
        simd: impl Simd,
        encoding: impl Encoding,
        table: &Table<'_>,
        items: &[T],
        cube_of: impl Fn(&T) -> Packed,
    ) -> &[u32; LEN] {
        let count = items.len();
        simd.run(
            #[inline(always)]
            || self.take_apart(items, cube_of),
        );
        simd.run(
            #[inline(always)]
            || self.find_classes(simd, *table, count),
        );
        simd.run(
            #[inline(always)]
            || self.find_keys(simd, encoding, count),
        );
        simd.run(
            #[inline(always)]
            || self.prefetch(simd, encoding, *table, count),
        );
        simd.run(
            #[inline(always)]
            || self.read(encoding, *table, count),
        );
        &self.bounds
    }

    #[inline(always)]
    fn take_apart<T>(&mut self, items: &[T], cube_of: impl Fn(&T) -> Packed) {
        let items = &items[..items.len().min(LEN)];
        unrolled(
            items.len(),
            #[inline(always)]
            |i| {
                let cube = cube_of(&items[i]);
                (self.edges[i], self.corners[i]) = (cube.edges, cube.corner_words());
            },
        );
    }

    #[inline(always)]
    fn find_classes(&mut self, simd: impl Simd, table: Table<'_>, count: usize) {
        for i in 0..padded(count) {
            self.corner_indices[i] = corner_index(self.corners[i]);
        }
        let table: &[u32; CORNER_INDICES] = bytemuck::must_cast_ref(table.classes);
        let indices = &self.corner_indices.as_chunks().0[..padded(count) / LANES];
        for (classes, indices) in self.classes.as_chunks_mut::<LANES>().0.iter_mut().zip(indices) {
            *classes = bytemuck::must_cast(simd.gather(table, indices));
        }
    }

    #[inline(always)]
    fn find_keys(&mut self, simd: impl Simd, encoding: impl Encoding, count: usize) {
        unrolled(
            count,
            #[inline(always)]
            |i| self.edge_bits[i] = edge_bits(simd, &self.edges[i], self.classes[i]),
        );
        Key::fill(simd, &mut self.keys, &self.edge_bits, count);
        if encoding.uses_last_flip() {
            for i in 0..count.min(LEN) {
                self.keys[i] =
                    self.keys[i].with_last_flip(last_flip(&self.edges[i], self.classes[i]));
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
        for i in 0..padded(count) {
            let (key, bit) = (self.keys[i], encoding.locate(self.keys[i]));
            (self.bits[i], self.lines[i]) = (bit, table.line_of(encoding, self.classes[i], bit));
            (self.own[i], self.companions[i]) = (bit / 32, encoding.companion(bit, key));
        }
        // Nothing else is done in this loop: a prefetch that waits for its page holds up what follows.
        for &line in &self.lines[..count] {
            simd.prefetch(table.lines().as_ptr().wrapping_add(line as usize).cast());
        }
    }

    #[inline(always)]
    fn read(&mut self, encoding: impl Encoding, table: Table<'_>, count: usize) {
        unrolled(
            count,
            #[inline(always)]
            |i| {
                let line = &table.lines()[self.lines[i] as usize];
                self.first[i] = word(line, 0);
                self.own[i] = word(line, self.own[i]);
                self.companions[i] = word(line, self.companions[i]);
            },
        );
        for i in 0..padded(count) {
            let words =
                LineWords { first: self.first[i], own: self.own[i], companion: self.companions[i] };
            self.bounds[i] = encoding.decode(words, self.bits[i], self.keys[i]);
        }
    }
}

/// `count`, rounded up so that a vectorised loop has nothing left over. The spare places hold anything.
#[inline(always)]
fn padded(count: usize) -> usize {
    count.min(LEN).next_multiple_of(LANES)
}

/// `(0..count).for_each(body)`, four at a time, for a body so short that the loop would cost as much.
/// It goes no further than a batch.
#[inline(always)]
pub(super) fn unrolled(count: usize, mut body: impl FnMut(usize)) {
    let count = count.min(LEN);
    for four in 0..count / 4 {
        body(4 * four);
        body(4 * four + 1);
        body(4 * four + 2);
        body(4 * four + 3);
    }
    for i in count / 4 * 4..count {
        body(i);
    }
}
