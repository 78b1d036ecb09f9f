//! The few cube primitives that the H48 solver is written over, for each instruction set.

mod backend;
#[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
mod neon;
mod operands;
mod portable;
#[cfg(test)]
mod tests;
#[cfg(any(
    all(target_arch = "x86_64", target_feature = "sse2"),
    all(target_arch = "aarch64", target_feature = "neon", target_endian = "little")
))]
mod vector;
#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
mod x86;

pub use backend::Backend;
pub(crate) use backend::WithSimd;
pub(crate) use operands::{EdgeBit, Frame, Packed, Selector};
pub(crate) use portable::Portable;

/// Cube primitives. Holding a value proves that the processor can run them.
pub(crate) trait Simd: Copy + Send + Sync {
    /// Calls `stage`, compiled with this instruction set. The primitives are only fast when they
    /// are inlined into such a stage.
    fn run<R>(self, stage: impl FnOnce() -> R) -> R;

    /// `first`, followed by the moves that make `second`.
    fn compose(self, first: &Packed, second: &Packed) -> Packed;

    /// The bits of [`EdgeBit::ALL`], for `edges` as they look from `frame`.
    fn edge_bits(self, edges: &[u8; 16], frame: &Frame) -> u32;

    /// The results of 32 tests on the little-endian bytes of `word`.
    fn select(self, word: u64, selector: &Selector) -> u32;

    /// Starts to bring `address` into the cache. It need not be valid.
    fn prefetch(self, address: *const u8);
}
