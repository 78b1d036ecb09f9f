//! Many look-ups at once.
//!
//! One look-up is a long chain of dependent steps, with two cache misses in it:
//!
//! ```text
//! corners -> index -> class entry (a miss) -> edge bits -> key -> line (a miss) -> bound
//! ```
//!
//! Here each step is a short loop over the whole batch, so the misses overlap and the arithmetic is
//! vectorised. The loops take whole [`Lanes`], and their spare places hold anything.

use bytemuck::{Pod, Zeroable};

use super::Table;
use super::coordinate::{CORNER_INDICES, ClassEntry, corner_index};
use super::encoding::{Encoding, LineWords};
use super::key::{Key, edge_bits, last_flip};
use crate::arch::{LANES, Lanes, Packed, Simd};

const LEN: usize = LookupBatch::LEN;

/// Something for each look-up of a batch.
type Column<T> = [[T; LANES]; LEN / LANES];

/// Some cubes, and what the steps of their look-ups pass to each other.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub(crate) struct LookupBatch {
    edges: Column<[u8; 16]>,
    corners: Column<[u32; 2]>,
    classes: Column<ClassEntry>,
    edge_bits: Column<u32>,
    keys: Column<Key>,
    /// Where each entry starts in its slab.
    bits: Column<u32>,
    lines: Column<u32>,
    /// Which word of its line is each key's [companion](Encoding::companion).
    companions: Column<u32>,
    bounds: Column<u32>,
}

impl LookupBatch {
    /// The most cubes in a batch.
    pub const LEN: usize = 256;

    /// Makes `cube` the batch's cube at `place`.
    #[inline(always)]
    pub fn put(&mut self, place: usize, cube: &Packed) {
        self.edges.as_flattened_mut()[place] = cube.edges;
        self.corners.as_flattened_mut()[place] = cube.corner_words();
    }

    /// Puts in the cubes of `items`, of which there are at most [`LEN`](Self::LEN).
    #[inline(always)]
    pub fn put_each<T>(&mut self, items: &[T], cube_of: impl Fn(&T) -> Packed) {
        let (fours, rest) = items[..items.len().min(LEN)].as_chunks::<4>();
        for (four, items) in fours.iter().enumerate().take(LEN / 4) {
            for (i, item) in items.iter().enumerate() {
                self.put(4 * four + i, &cube_of(item));
            }
        }
        for (i, item) in rest.iter().enumerate() {
            self.put(4 * fours.len() + i, &cube_of(item));
        }
    }

    /// The bounds of the first `count` cubes.
    pub fn look_up(
        &mut self,
        simd: impl Simd,
        encoding: impl Encoding,
        table: &Table<'_>,
        count: usize,
    ) -> &[Lanes] {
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
            || self.locate(encoding, *table, count),
        );
        simd.run(
            #[inline(always)]
            || self.prefetch(simd, *table, count),
        );
        simd.run(
            #[inline(always)]
            || self.read(simd, encoding, *table, count),
        );
        &self.bounds[..vectors(count)]
    }

    #[inline(always)]
    fn find_classes(&mut self, simd: impl Simd, table: Table<'_>, count: usize) {
        let classes: &[u32; CORNER_INDICES] = bytemuck::must_cast_ref(table.classes);
        for v in 0..vectors(count) {
            let (mut first, mut second, mut indices) = ([0; LANES], [0; LANES], [0; LANES]);
            for i in 0..LANES {
                [first[i], second[i]] = self.corners[v][i];
            }
            for i in 0..LANES {
                indices[i] = corner_index([first[i], second[i]]);
            }
            self.classes[v] = bytemuck::must_cast(simd.gather(classes, &indices));
        }
    }

    #[inline(always)]
    fn find_keys(&mut self, simd: impl Simd, encoding: impl Encoding, count: usize) {
        for v in 0..vectors(count) {
            for i in 0..LANES {
                self.edge_bits[v][i] = edge_bits(simd, &self.edges[v][i], self.classes[v][i]);
            }
        }
        for v in 0..vectors(count) {
            self.keys[v] = Key::of_edge_bits(simd, &self.edge_bits[v]);
        }
        if encoding.uses_last_flip() {
            for v in 0..vectors(count) {
                for (i, key) in self.keys[v].iter_mut().enumerate() {
                    *key = key.with_last_flip(last_flip(&self.edges[v][i], self.classes[v][i]));
                }
            }
        }
    }

    #[inline(always)]
    fn locate(&mut self, encoding: impl Encoding, table: Table<'_>, count: usize) {
        for at in 0..vectors(count) * LANES {
            let key = self.keys.as_flattened()[at];
            let bit = encoding.locate(key);
            self.bits.as_flattened_mut()[at] = bit;
            self.lines.as_flattened_mut()[at] =
                table.line_of(encoding, self.classes.as_flattened()[at], bit);
            self.companions.as_flattened_mut()[at] = encoding.companion(bit, key);
        }
        // The spare places read a line that is fetched anyway.
        let lines = self.lines.as_flattened_mut();
        let first = lines[0];
        lines[count..vectors(count) * LANES].fill(first);
    }

    /// Nothing else is done in this loop: a prefetch that waits for its page holds up what follows.
    #[inline(always)]
    fn prefetch(&self, simd: impl Simd, table: Table<'_>, count: usize) {
        for &line in &self.lines.as_flattened()[..count] {
            simd.prefetch(table.lines().as_ptr().wrapping_add(line as usize).cast());
        }
    }

    #[inline(always)]
    fn read(&mut self, simd: impl Simd, encoding: impl Encoding, table: Table<'_>, count: usize) {
        for v in 0..vectors(count) {
            let mut own = [0; LANES];
            for i in 0..LANES {
                own[i] = self.bits[v][i] / 32;
            }
            let [first, own, companion] = simd.read_lines(
                table.lines(),
                &self.lines[v],
                [&[0; LANES], &own, &self.companions[v]],
            );
            for i in 0..LANES {
                let words = LineWords { first: first[i], own: own[i], companion: companion[i] };
                self.bounds[v][i] = encoding.decode(words, self.bits[v][i], self.keys[v][i]);
            }
        }
    }
}

/// How many [`Lanes`] hold `count` look-ups of a batch.
#[inline(always)]
fn vectors(count: usize) -> usize {
    count.div_ceil(LANES).min(LEN / LANES)
}
/// x
pub static X: core::sync::atomic::AtomicU32 = core::sync::atomic::AtomicU32::new(0);
