//! Many look-ups at once.
//!
//! One look-up is a long chain of dependent steps, with two cache misses in it:
//!
//! ```text
//! corners -> index -> class entry (a miss) -> edge bits -> key -> line (a miss) -> bound
//! ```
//!
//! Here each step is a short loop over the whole batch, so the misses overlap and the arithmetic is
//! vectorised. Those loops take whole [`Lanes`], whose spare places hold anything.
//!
//! Tables are read by plain loads, compiled for no instruction set. Gathers would make a fifth fewer
//! instructions, but take longer on Zen 4, and far longer on the Intel processors with Downfall.

#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod gathering;

use bytemuck::{Pod, Zeroable};

use super::Table;
use super::coordinate::{ClassEntry, corner_index};
use super::encoding::{Encoding, LineWords};
use super::key::{Key, edge_bits, last_flip};
use crate::arch::{LANES, Lanes, Packed, Simd};

const LEN: usize = LookupBatch::LEN;

/// Some cubes, and what the steps of their look-ups pass to each other.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub(crate) struct LookupBatch {
    edges: [[u8; 16]; LEN],
    /// A column for each of their two words.
    corners: [[u32; LEN]; 2],
    corner_indices: [u32; LEN],
    classes: [ClassEntry; LEN],
    edge_bits: [u32; LEN],
    keys: [Key; LEN],
    /// Where each entry starts in its slab.
    bits: [u32; LEN],
    lines: [u32; LEN],
    /// The [`LineWords`], a column for each. Until the lines are read, `own` and `companions` hold
    /// the numbers of those words.
    first: [u32; LEN],
    own: [u32; LEN],
    companions: [u32; LEN],
    bounds: [u32; LEN],
}

impl LookupBatch {
    /// The most cubes in a batch.
    pub const LEN: usize = 256;

    /// Makes `cube` the batch's cube at `place`.
    #[inline(always)]
    pub fn put(&mut self, place: usize, cube: &Packed) {
        self.edges[place] = cube.edges;
        [self.corners[0][place], self.corners[1][place]] = cube.corner_words();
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
        macro_rules! vectorised {
            ($stage:expr) => {
                simd.run(
                    #[inline(always)]
                    || $stage,
                )
            };
        }
        vectorised!(self.index_corners(count));
        self.find_classes(table, count);
        vectorised!(self.find_keys(simd, encoding, count));
        vectorised!(self.locate(encoding, *table, count));
        self.read(table, count);
        vectorised!(self.decode(encoding, count));
        self.bounds[..padded(count)].as_chunks().0
    }

    #[inline(always)]
    fn index_corners(&mut self, count: usize) {
        for i in 0..padded(count) {
            self.corner_indices[i] = corner_index([self.corners[0][i], self.corners[1][i]]);
        }
    }

    #[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
    #[inline(never)]
    fn find_classes(&mut self, table: &Table<'_>, count: usize) {
        let classes = table.classes;
        unrolled(
            count,
            #[inline(always)]
            |i| self.classes[i] = classes[self.corner_indices[i] as usize],
        );
    }

    #[inline(always)]
    fn find_keys(&mut self, simd: impl Simd, encoding: impl Encoding, count: usize) {
        unrolled(
            count,
            #[inline(always)]
            |i| self.edge_bits[i] = edge_bits(simd, &self.edges[i], self.classes[i]),
        );
        Key::fill(&mut self.keys[..padded(count)], &self.edge_bits);
        if encoding.uses_last_flip() {
            for i in 0..count.min(LEN) {
                self.keys[i] =
                    self.keys[i].with_last_flip(last_flip(&self.edges[i], self.classes[i]));
            }
        }
    }

    #[inline(always)]
    fn locate(&mut self, encoding: impl Encoding, table: Table<'_>, count: usize) {
        for i in 0..padded(count) {
            let (key, bit) = (self.keys[i], encoding.locate(self.keys[i]));
            (self.bits[i], self.lines[i]) = (bit, table.line_of(encoding, self.classes[i], bit));
            (self.own[i], self.companions[i]) = (bit / 32, encoding.companion(bit, key));
        }
    }

    #[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
    #[inline(never)]
    fn read(&mut self, table: &Table<'_>, count: usize) {
        use super::encoding::word;
        use crate::arch::Portable;

        let lines = table.lines();
        // Nothing else is done in this loop: a prefetch that waits for its page holds up what follows.
        for &line in &self.lines[..count] {
            Portable.prefetch(lines.as_ptr().wrapping_add(line as usize).cast());
        }
        // Unrolled sixteen times, this one takes several times as long on Zen 4.
        unrolled(
            count,
            #[inline(always)]
            |i| {
                let line = &lines[self.lines[i] as usize];
                self.first[i] = word(line, 0);
                self.own[i] = word(line, self.own[i]);
                self.companions[i] = word(line, self.companions[i]);
            },
        );
    }

    #[inline(always)]
    fn decode(&mut self, encoding: impl Encoding, count: usize) {
        for i in 0..padded(count) {
            let words =
                LineWords { first: self.first[i], own: self.own[i], companion: self.companions[i] };
            self.bounds[i] = encoding.decode(words, self.bits[i], self.keys[i]);
        }
    }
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

/// `count`, rounded up to whole [`Lanes`], so that a vectorised loop has nothing left over.
#[inline(always)]
fn padded(count: usize) -> usize {
    count.div_ceil(LANES).min(LEN / LANES) * LANES
}
