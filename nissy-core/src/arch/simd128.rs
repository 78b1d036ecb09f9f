//! The WebAssembly SIMD back end.

#![expect(unsafe_code, reason = "loads without a check of bounds")]

use core::arch::wasm32::{self as wasm, v128};

use super::vector::{Vectors, intrinsics};
use super::{LANES, Lanes};

/// Replaces each word of `column` by that of `table` at `index(word, other)`, where `other` is beside it
/// in `others`. An index past the end gives the last word. `column` must be whole [`Lanes`].
///
/// WebAssembly has no prefetch. Misses overlap only while their loads are in the processor's window
/// together, so the loop that makes them has no other work, not even a check of bounds.
#[inline(always)]
pub(crate) fn gather(
    table: &[u32],
    column: &mut [u32],
    others: &[u32],
    index: impl Fn(u32, u32) -> u32,
) {
    let (start, last) = (table.as_ptr().expose_provenance(), table.len().strict_sub(1));
    let others = others[..column.len()].as_chunks::<LANES>().0;
    let column = column.as_chunks_mut::<LANES>().0;
    for (words, others) in column.iter_mut().zip(others) {
        for (word, other) in words.iter_mut().zip(*others) {
            *word = (start + size_of::<u32>() * last.min(index(*word, other) as usize)) as u32;
        }
    }
    for words in column {
        for word in words {
            let address = core::ptr::with_exposed_provenance::<u32>(*word as usize);
            // SAFETY: the loop above made this the address of a word of `table`. The load is volatile
            // only so that the compiler does not gather it into a vector.
            *word = unsafe { address.read_volatile() };
        }
    }
}

/// WebAssembly's SIMD, which this module is only built with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Simd128;

#[expect(unused_unsafe, reason = "unlike other processors', these intrinsics are safe")]
impl Vectors for Simd128 {
    type Vector = v128;

    #[inline(never)]
    fn enable<R>(self, stage: impl FnOnce() -> R) -> R {
        stage()
    }

    intrinsics! {
        fn repeat(lane: &[u8; 16]) -> v128 = bytemuck::cast(*lane);
        fn repeat_word(word: u64) -> v128 = wasm::u64x2_splat(word);
        fn shuffle(table: v128, indices: v128) -> v128 =
            wasm::u8x16_swizzle(table, wasm::v128_and(indices, wasm::u8x16_splat(15)));
        fn pick(table: v128, indices: v128) -> v128 = wasm::u8x16_swizzle(table, indices);
        fn add(a: v128, b: v128) -> v128 = wasm::u8x16_add(a, b);
        fn sub(a: v128, b: v128) -> v128 = wasm::u8x16_sub(a, b);
        fn min(a: v128, b: v128) -> v128 = wasm::u8x16_min(a, b);
        fn and(a: v128, b: v128) -> v128 = wasm::v128_and(a, b);
        fn xor(a: v128, b: v128) -> v128 = wasm::v128_xor(a, b);
        fn equal_bits(a: v128, b: v128) -> u32 = wasm::u8x16_bitmask(wasm::u8x16_eq(a, b)).into();
    }

    #[inline(always)]
    fn compress_words(self, items: &Lanes, kept: &mut Lanes) -> usize {
        /// For each set of four words, the bytes of its members.
        static MEMBERS: [[u8; 16]; 16] = const_array![[0; 16]; 16; |set| {
            let mut rest = set;
            const_array![0; 16; |byte| {
                let source = rest.trailing_zeros() as u8 % 4 * 4 + byte as u8 % 4;
                if byte % 4 == 3 {
                    rest &= rest.wrapping_sub(1);
                }
                source
            }]
        }];
        let mut count = 0;
        for four in bytemuck::cast::<_, [v128; 4]>(*items) {
            let marked = wasm::u32x4_bitmask(four);
            let packed = wasm::u8x16_swizzle(four, self.repeat(&MEMBERS[usize::from(marked)]));
            kept[count..][..4].copy_from_slice(&bytemuck::cast::<_, [u32; 4]>(packed));
            count += marked.count_ones() as usize;
        }
        count
    }
}
