//! The search's access to its table.

use crate::arch::{Lanes, Packed, Portable, Simd};
use crate::table::h48::{Encoding, LookupBatch, Table};

/// A table, with the back end and the encoding that the search was compiled for.
#[derive(Clone, Copy)]
pub(super) struct TableReader<'a, S, E> {
    pub simd: S,
    pub encoding: E,
    pub table: Table<'a>,
}

impl<S: Simd, E: Encoding> TableReader<'_, S, E> {
    /// The bounds of the first `count` cubes of `batch`.
    pub fn bounds(self, batch: &mut LookupBatch, count: usize) -> &[Lanes] {
        batch.look_up(self.simd, self.encoding, &self.table, count)
    }

    /// The bounds of the cubes of `items`, which must fit `batch`.
    pub fn bounds_of<'b, T>(
        self,
        batch: &'b mut LookupBatch,
        items: &[T],
        cube_of: impl Fn(&T) -> Packed,
    ) -> &'b [Lanes] {
        let cubes = &mut *batch;
        self.simd.run(
            #[inline(always)]
            move || cubes.put_each(items, cube_of),
        );
        self.bounds(batch, items.len())
    }
}

/// Reads random lines as fast as the machine can: each is prefetched long before.
pub(super) fn read_at_random(table: &Table<'_>, count: u64) -> u64 {
    const AHEAD: usize = 64;
    let lines = table.lines();
    let (mut waiting, mut random, mut sum) = ([&lines[0]; AHEAD], count, 0);
    for read in 0..count {
        let slot = &mut waiting[read as usize % AHEAD];
        sum += u64::from(slot[0]);
        random = random.wrapping_mul(0x5851_f42d_4c95_7f2d).wrapping_add(1);
        *slot = &lines[(((random >> 32) * lines.len() as u64) >> 32) as usize];
        Portable.prefetch(slot.as_ptr());
    }
    sum
}
