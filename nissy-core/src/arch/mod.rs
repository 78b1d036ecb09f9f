//! The few primitives that the optimal solvers are written over, for each instruction set.
//!
//! They compose and relabel cubes, pick bits and filter lists. Which bits matter is up to the caller. `vector` has them once
//! for all vectors, over the bytewise operations of `x86`, `neon` and `simd128`, and `portable` has
//! them in integer code.

mod backend;
#[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
mod neon;
mod operands;
mod portable;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod simd128;
#[cfg(test)]
mod tests;
#[cfg(any(
    all(target_arch = "x86_64", target_feature = "sse2"),
    all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"),
    all(target_arch = "wasm32", target_feature = "simd128")
))]
mod vector;
#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
mod x86;

pub use backend::Backend;
pub(crate) use backend::WithSimd;
pub(crate) use operands::{
    EdgeSelector, EdgeSelectors, LANES, Labels, Lanes, MARK, Packed, Selector,
};
pub(crate) use portable::Portable;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
pub(crate) use simd128::gather;

/// `1 << n`, for `n` below 32, in a form that the compiler can vectorise.
#[inline(always)]
pub(crate) fn bit(n: u32) -> u32 {
    cfg_select! {
        // It shifts all the lanes of a vector alike, so go by a float's exponent. 2^31 is no `i32`,
        // but its negative is.
        all(target_arch = "wasm32", target_feature = "simd128") => {
            (f32::from_bits((-1_f32).to_bits() + (n << 23)) as i32).unsigned_abs()
        }
        _ => 1 << n,
    }
}

/// `word >> n & 1`, likewise.
#[inline(always)]
pub(crate) fn bit_of(word: u32, n: u32) -> u32 {
    cfg_select! {
        all(target_arch = "wasm32", target_feature = "simd128") => u32::from(word & bit(n) != 0),
        _ => word >> n & 1,
    }
}

/// Cube primitives. Holding a value proves that the processor can run them.
pub(crate) trait Simd: Copy + Send + Sync {
    /// Calls `stage`, compiled with this instruction set. The primitives are only fast when they
    /// are inlined into such a stage.
    fn run<R>(self, stage: impl FnOnce() -> R) -> R;

    /// `first`, followed by the moves that make `second`.
    fn compose(self, first: &Packed, second: &Packed) -> Packed;

    /// `cube`, with each piece given its label.
    fn relabel(self, labels: &Labels, cube: &Packed) -> Packed;

    /// The bits of `edges` that selector number `which` picks.
    fn select_edges<const N: usize>(
        self,
        edges: &[u8; 16],
        selectors: &EdgeSelectors<N>,
        which: usize,
    ) -> u32;

    /// The bits of `word` that `selector` picks.
    fn select(self, word: u64, selector: &Selector) -> u32;

    /// Copies the `items` that have the [`MARK`] to the start of `kept`, and counts them. It may
    /// overwrite the rest.
    fn compress(self, items: &Lanes, kept: &mut Lanes) -> usize;

    /// Starts to bring `address` into the cache. It need not be valid.
    fn prefetch(self, address: *const u8);
}
