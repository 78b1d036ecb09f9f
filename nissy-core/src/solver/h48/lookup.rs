//! Many look-ups at once, in stages, so that their cache misses overlap.

use bytemuck::{Pod, Zeroable};

use crate::arch::{Packed, Portable, Simd};
use crate::table::h48::{Address, ClassEntry, Encoding, Table};

/// The look-ups that go through each stage together.
const BURST: usize = 32;

/// What passes between the stages.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Stages {
    edges: [[u8; 16]; BURST],
    classes: [ClassEntry; BURST],
    /// One burst is on its way from memory while the next is addressed.
    addresses: [[Address; BURST]; 2],
}

/// A table, with the means to read it.
#[derive(Clone, Copy)]
pub(super) struct Reader<'a, S, E> {
    pub simd: S,
    pub encoding: E,
    pub table: Table<'a>,
}

impl<S: Simd, E: Encoding> Reader<'_, S, E> {
    /// Folds each of `items`, in order, with the bound of its cube.
    #[inline(always)]
    pub fn look_up<T: Copy, A>(
        self,
        stages: &mut Stages,
        items: &[T],
        cube_of: impl Fn(T) -> Packed,
        mut state: A,
        mut take: impl FnMut(A, T, u8) -> A,
    ) -> A {
        let Self { simd, encoding, table } = self;
        let Stages { edges, classes, addresses: [current, previous] } = stages;
        let (mut current, mut previous, mut waiting) = (current, previous, &items[..0]);
        for burst in items.chunks(BURST).chain([&items[..0]]) {
            for ((&item, edges), class) in burst.iter().zip(&mut *edges).zip(&mut *classes) {
                let cube = cube_of(item);
                (*edges, *class) = (cube.edges, table.class_of(&cube));
            }
            let addresses = &mut current[..burst.len()];
            for ((address, edges), &class) in addresses.iter_mut().zip(&*edges).zip(&*classes) {
                *address = table.address(simd, encoding, class, edges);
            }
            for &address in &*addresses {
                table.prefetch(simd, address);
            }
            for (&item, &address) in waiting.iter().zip(&*previous) {
                state = take(state, item, table.read(encoding, address));
            }
            core::mem::swap(&mut current, &mut previous);
            waiting = burst;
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
