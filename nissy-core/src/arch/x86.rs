//! The SSSE3, AVX2 and AVX-512 back ends.

#![expect(unsafe_code, reason = "intrinsics")]

use core::arch::x86_64::{self as x86, __m128i, __m256i, __m512i};

use super::Lanes;
use super::vector::{Vectors, intrinsics};

cpufeatures::new!(has_ssse3, "ssse3");
cpufeatures::new!(has_avx2, "avx2", "bmi1", "bmi2", "popcnt");
cpufeatures::new!(has_avx512, "avx512f", "avx512bw", "avx512dq", "avx512vl", "avx512vbmi");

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

/// The operations on 32 bytes, which AVX2 and AVX-512 share.
macro_rules! bytewise_256 {
    () => {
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
    };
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

    bytewise_256!();

    #[inline(always)]
    fn compress_words(self, items: &Lanes, kept: &mut Lanes) -> usize {
        /// For each set of eight lanes, its members.
        static MEMBERS: [[u8; 8]; 256] = const_array![[0; 8]; 256; |set| {
            let mut rest = set;
            const_array![0; 8; |_place| {
                let member = rest.trailing_zeros() as u8 % 8;
                rest &= rest.wrapping_sub(1);
                member
            }]
        }];
        let mut count = 0;
        for half in bytemuck::cast::<_, [__m256i; 2]>(*items) {
            // SAFETY: `self` proves that the processor has these instructions, none of which takes
            // a pointer.
            let (marked, packed) = unsafe {
                let marked = x86::_mm256_movemask_ps(x86::_mm256_castsi256_ps(half)) as u8;
                let members =
                    x86::_mm_cvtsi64_si128(i64::from_le_bytes(MEMBERS[usize::from(marked)]));
                (marked, x86::_mm256_permutevar8x32_epi32(half, x86::_mm256_cvtepu8_epi32(members)))
            };
            kept[count..][..8].copy_from_slice(&bytemuck::cast::<_, [u32; 8]>(packed));
            count += marked.count_ones() as usize;
        }
        count
    }
}

/// Proof that the processor has AVX-512, as Ice Lake and Zen 4 brought it. Earlier ones slow down
/// their clocks for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Avx512(());

impl Avx512 {
    pub fn detect() -> Option<Self> {
        (has_avx2::get() && has_avx512::get()).then_some(Self(()))
    }
}

/// A cube still takes 32 bytes. It is the steps over [`Lanes`] that use all 64.
impl Vectors for Avx512 {
    type Vector = __m256i;

    #[inline(always)]
    fn enable<R>(self, stage: impl FnOnce() -> R) -> R {
        #[target_feature(
            enable = "avx2,bmi1,bmi2,popcnt,avx512f,avx512bw,avx512dq,avx512vl,avx512vbmi"
        )]
        #[inline(never)]
        fn enabled<R>(stage: impl FnOnce() -> R) -> R {
            stage()
        }
        // SAFETY: `self` proves that the processor has the features.
        unsafe { enabled(stage) }
    }

    bytewise_256!();

    #[inline(always)]
    fn compress_words(self, items: &Lanes, kept: &mut Lanes) -> usize {
        let items: __m512i = bytemuck::cast(*items);
        // SAFETY: `self` proves that the processor has these instructions, none of which takes a
        // pointer.
        let (marked, packed) = unsafe {
            let marked = x86::_mm512_movepi32_mask(items);
            (marked, x86::_mm512_maskz_compress_epi32(marked, items))
        };
        *kept = bytemuck::cast(packed);
        marked.count_ones() as usize
    }
}
