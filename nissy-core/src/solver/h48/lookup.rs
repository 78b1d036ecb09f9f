//! The search's access to its table.

use crate::arch::{Packed, Portable, Simd};
use crate::table::h48::{Encoding, LookupBatch, Table};

/// A table, with the back end and the encoding that the search was compiled for.
#[derive(Clone, Copy)]
pub(super) struct TableReader<'a, S, E> {
    pub simd: S,
    pub encoding: E,
    pub table: Table<'a>,
}

impl<S: Simd, E: Encoding> TableReader<'_, S, E> {
    /// Looks up the cube of each of `items`, a batch at a time, and folds `take` over the items and
    /// their bounds in order.
    pub fn look_up<T: Copy, A>(
        self,
        batch: &mut LookupBatch,
        items: &[T],
        cube_of: impl Fn(&T) -> Packed + Copy,
        mut state: A,
        take: impl Fn(A, T, u32) -> A + Copy,
    ) -> A {
        for items in items.chunks(LookupBatch::LEN) {
            let bounds = batch.look_up(self.simd, self.encoding, &self.table, items, cube_of);
            state = self.simd.run(
                #[inline(always)]
                move || {
                    let mut state = state;
                    for (&item, &bound) in items.iter().zip(bounds) {
                        state = take(state, item, bound);
                    }
                    state
                },
            );
        }
        state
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
