//! The NEON back end.

#![expect(unsafe_code, reason = "intrinsics")]

use core::arch::aarch64::{self as arm, uint8x16_t};

use super::vector::{Vectors, intrinsics};

#[inline(always)]
pub(super) fn prefetch(address: *const u8) {
    // SAFETY: a prefetch never faults, and changes nothing that the program can see.
    unsafe {
        core::arch::asm!(
            "prfm pldl2keep, [{}]",
            in(reg) address,
            options(nostack, readonly, preserves_flags)
        );
    }
}

/// NEON, which this module is only built with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Neon;

impl Vectors for Neon {
    type Vector = uint8x16_t;

    #[inline(never)]
    fn enable<R>(self, stage: impl FnOnce() -> R) -> R {
        stage()
    }

    #[inline(always)]
    fn repeat(self, lane: &[u8; 16]) -> uint8x16_t {
        bytemuck::cast(*lane)
    }

    #[inline(always)]
    fn repeat_word(self, word: u64) -> uint8x16_t {
        bytemuck::cast([word; 2])
    }

    intrinsics! {
        fn shuffle(table: uint8x16_t, indices: uint8x16_t) -> uint8x16_t =
            arm::vqtbl1q_u8(table, arm::vandq_u8(indices, arm::vdupq_n_u8(15)));
        fn add(a: uint8x16_t, b: uint8x16_t) -> uint8x16_t = arm::vaddq_u8(a, b);
        fn sub(a: uint8x16_t, b: uint8x16_t) -> uint8x16_t = arm::vsubq_u8(a, b);
        fn min(a: uint8x16_t, b: uint8x16_t) -> uint8x16_t = arm::vminq_u8(a, b);
        fn and(a: uint8x16_t, b: uint8x16_t) -> uint8x16_t = arm::vandq_u8(a, b);
        fn xor(a: uint8x16_t, b: uint8x16_t) -> uint8x16_t = arm::veorq_u8(a, b);
        fn equal_bits(a: uint8x16_t, b: uint8x16_t) -> u32 = {
            // NEON has no mask instruction: give each byte its own bit, and add up each half.
            let bits = arm::vandq_u8(arm::vceqq_u8(a, b), bytemuck::cast([0x8040_2010_0804_0201_u64; 2]));
            let (low, high) = (arm::vaddv_u8(arm::vget_low_u8(bits)), arm::vaddv_u8(arm::vget_high_u8(bits)));
            u32::from(low) | u32::from(high) << 8
        };
    }
}
