//! The choice of a back end at run time.

use core::fmt;

use super::{Portable, Simd};

/// Code that is compiled once for each back end. It stands for a generic closure, which Rust does
/// not have.
pub(crate) trait WithSimd {
    type Output;

    fn with(self, simd: impl Simd) -> Self::Output;
}

/// An instruction set that this processor has, and that the H48 solver can use.
///
/// It displays as `portable`, `ssse3`, `avx2`, `avx512`, `neon` or `simd128`. All give the same
/// results.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Backend(Kind);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Kind {
    Portable,
    #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
    Ssse3(super::x86::Ssse3),
    #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
    Avx2(super::x86::Avx2),
    #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
    Avx512(super::x86::Avx512),
    #[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
    Neon,
    #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
    Simd128,
}

impl Backend {
    /// The back ends that this processor can run, the fastest first.
    pub fn available() -> impl Iterator<Item = Self> {
        let kinds = [
            #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
            super::x86::Avx512::detect().map(Kind::Avx512),
            #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
            super::x86::Avx2::detect().map(Kind::Avx2),
            #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
            super::x86::Ssse3::detect().map(Kind::Ssse3),
            #[cfg(all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            ))]
            Some(Kind::Neon),
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            Some(Kind::Simd128),
            Some(Kind::Portable),
        ];
        kinds.into_iter().flatten().map(Self)
    }

    /// The fastest back end that this processor can run.
    pub fn best() -> Self {
        Self::available().next().unwrap_or(Self(Kind::Portable))
    }

    pub(crate) fn run<W: WithSimd>(self, code: W) -> W::Output {
        match self.0 {
            Kind::Portable => code.with(Portable),
            #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
            Kind::Ssse3(simd) => code.with(simd),
            #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
            Kind::Avx2(simd) => code.with(simd),
            #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
            Kind::Avx512(simd) => code.with(simd),
            #[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
            Kind::Neon => code.with(super::neon::Neon),
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            Kind::Simd128 => code.with(super::simd128::Simd128),
        }
    }
}

impl fmt::Display for Backend {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self.0 {
            Kind::Portable => "portable",
            #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
            Kind::Ssse3(_) => "ssse3",
            #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
            Kind::Avx2(_) => "avx2",
            #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
            Kind::Avx512(_) => "avx512",
            #[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
            Kind::Neon => "neon",
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            Kind::Simd128 => "simd128",
        })
    }
}

from_name!(Backend, Backend::available(), "a back end that this processor has");

#[cfg(fuzzing)]
impl Backend {
    /// What each primitive makes of two cubes, for fuzzers to compare between back ends.
    pub fn primitives(
        self,
        first: &crate::Cube,
        second: &crate::Cube,
    ) -> impl Eq + fmt::Debug + use<> {
        use super::{EdgeSelector, EdgeSelectors, Packed, Selector};
        struct Primitives(Packed, Packed);
        impl WithSimd for Primitives {
            type Output = (Packed, u32, u32);
            fn with(self, simd: impl Simd) -> Self::Output {
                let product = simd.compose(&self.0, &self.1);
                let [sources, masks, expected]: [[u8; 32]; 3] =
                    bytemuck::cast([self.0, self.1, product]);
                let selector = Selector { sources: sources.map(|byte| byte % 8), masks, expected };
                let selected = simd.select(bytemuck::cast(product.corner_words()), &selector);
                let edge_selector = EdgeSelector {
                    slots: sources.map(|byte| byte % 12),
                    relabel: self.1.edges.map(|byte| byte.wrapping_mul(37)),
                    inverted: selected,
                };
                let selectors =
                    EdgeSelectors::new(masks.map(|byte| 1 << (byte % 8)), [edge_selector]);
                (product, simd.select_edges(&product.edges, &selectors, 0), selected)
            }
        }
        self.run(Primitives(Packed::new(&first.pieces), Packed::new(&second.pieces)))
    }
}
