//! The search's access to its table.

use super::probe::Probe;
use crate::arch::{LANES, Lanes, Packed, Portable, Simd};
use crate::table::h48::{Encoding, LookupBatch, Table};

/// A table, with the back end and the encoding that the search was compiled for.
#[derive(Clone, Copy)]
pub(super) struct TableReader<'a, S, E> {
    pub simd: S,
    pub encoding: E,
    pub table: Table<'a>,
}

impl<S: Simd, E: Encoding> TableReader<'_, S, E> {
    /// Looks up the cube of each of the first `count` of `probes`, a batch at a time, and gives `take`
    /// the probes and their bounds, one vector at a time. The list must have been padded.
    pub fn look_up<A>(
        self,
        batch: &mut LookupBatch,
        (probes, count): (&[Probe], usize),
        cube_of: impl Fn(&Probe) -> Packed + Copy,
        mut lists: A,
        take: impl Fn(&mut A, (&[Probe; LANES], &Lanes)) + Copy,
    ) -> A {
        let padded = probes[..count.next_multiple_of(LANES)].chunks(LookupBatch::LEN);
        for (probes, padded) in probes[..count].chunks(LookupBatch::LEN).zip(padded) {
            let bounds = batch.look_up(self.simd, self.encoding, &self.table, probes, cube_of);
            lists = self.simd.run(
                #[inline(always)]
                move || {
                    // Copies, which can stay in registers.
                    let (mut lists, take) = (lists, take);
                    for vector in padded.as_chunks().0.iter().zip(bounds.as_chunks().0) {
                        take(&mut lists, vector);
                    }
                    lists
                },
            );
        }
        lists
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
