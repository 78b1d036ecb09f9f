//! The SSSE3 and AVX2 back ends.

#![expect(unsafe_code, reason = "intrinsics")]

use core::arch::x86_64::{self as x86, __m128i, __m256i};

use super::vector::{Vectors, intrinsics};

cpufeatures::new!(has_ssse3, "ssse3");
cpufeatures::new!(has_avx2, "avx2", "bmi1", "bmi2", "popcnt");

#[inline(always)]
pub(super) fn prefetch(address: *const u8) {
    // The second-level cache can have twice as many lines on their way as the first.
    // SAFETY: this module is only built with SSE, and a prefetch never faults.
    unsafe { x86::_mm_prefetch::<{ x86::_MM_HINT_T1 }>(address.cast()) }
}

/// Proof that the processor has SSSE3.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Ssse3(());

impl Ssse3 {
    pub fn detect() -> Option<Self> {
        has_ssse3::get().then_some(Self(()))
    }
}

impl Vectors for Ssse3 {
    type Vector = __m128i;

    #[inline(always)]
    fn enable<R>(self, stage: impl FnOnce() -> R) -> R {
        #[target_feature(enable = "ssse3")]
        #[inline(never)]
        fn enabled<R>(stage: impl FnOnce() -> R) -> R {
            stage()
        }
        // SAFETY: `self` proves that the processor has the feature.
        unsafe { enabled(stage) }
    }

    #[inline(always)]
    fn repeat(self, lane: &[u8; 16]) -> __m128i {
        bytemuck::cast(*lane)
    }

    intrinsics! {
        fn repeat_word(word: u64) -> __m128i = x86::_mm_set1_epi64x(word.cast_signed());
        fn shuffle(table: __m128i, indices: __m128i) -> __m128i = x86::_mm_shuffle_epi8(table, indices);
        fn add(a: __m128i, b: __m128i) -> __m128i = x86::_mm_add_epi8(a, b);
        fn sub(a: __m128i, b: __m128i) -> __m128i = x86::_mm_sub_epi8(a, b);
        fn min(a: __m128i, b: __m128i) -> __m128i = x86::_mm_min_epu8(a, b);
        fn and(a: __m128i, b: __m128i) -> __m128i = x86::_mm_and_si128(a, b);
        fn xor(a: __m128i, b: __m128i) -> __m128i = x86::_mm_xor_si128(a, b);
        fn equal_bits(a: __m128i, b: __m128i) -> u32 =
            x86::_mm_movemask_epi8(x86::_mm_cmpeq_epi8(a, b)).cast_unsigned();
    }
}

/// Proof that the processor has AVX2, and the bit instructions that came with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Avx2(());

impl Avx2 {
    pub fn detect() -> Option<Self> {
        has_avx2::get().then_some(Self(()))
    }
}

impl Vectors for Avx2 {
    type Vector = __m256i;

    #[inline(always)]
    fn enable<R>(self, stage: impl FnOnce() -> R) -> R {
        #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
        #[inline(never)]
        fn enabled<R>(stage: impl FnOnce() -> R) -> R {
            stage()
        }
        // SAFETY: `self` proves that the processor has the features.
        unsafe { enabled(stage) }
    }

    intrinsics! {
        fn repeat(lane: &[u8; 16]) -> __m256i = x86::_mm256_broadcastsi128_si256(bytemuck::cast(*lane));
        fn repeat_word(word: u64) -> __m256i = x86::_mm256_set1_epi64x(word.cast_signed());
        fn shuffle(table: __m256i, indices: __m256i) -> __m256i = x86::_mm256_shuffle_epi8(table, indices);
        fn add(a: __m256i, b: __m256i) -> __m256i = x86::_mm256_add_epi8(a, b);
        fn sub(a: __m256i, b: __m256i) -> __m256i = x86::_mm256_sub_epi8(a, b);
        fn min(a: __m256i, b: __m256i) -> __m256i = x86::_mm256_min_epu8(a, b);
        fn and(a: __m256i, b: __m256i) -> __m256i = x86::_mm256_and_si256(a, b);
        fn xor(a: __m256i, b: __m256i) -> __m256i = x86::_mm256_xor_si256(a, b);
        fn equal_bits(a: __m256i, b: __m256i) -> u32 =
            x86::_mm256_movemask_epi8(x86::_mm256_cmpeq_epi8(a, b)).cast_unsigned();
    }
}
