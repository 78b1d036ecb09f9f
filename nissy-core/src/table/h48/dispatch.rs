//! From an encoding and a back end that are chosen at run time to code compiled for that pair.

use super::Spec;
use super::encoding::{Encoding, WithEncoding};
use crate::arch::{Backend, Simd, WithSimd};

/// Code that is compiled once for each back end and encoding. It stands for a generic closure,
/// which Rust does not have.
pub(crate) trait Kernel {
    type Output;

    fn run(self, simd: impl Simd, encoding: impl Encoding) -> Self::Output;
}

/// Runs the copy of `kernel` that is for `backend` and the encoding of `spec`.
pub(crate) fn dispatch<K: Kernel>(spec: Spec, backend: Backend, kernel: K) -> K::Output {
    struct NeedsEncoding<K>(K, Backend);
    impl<K: Kernel> WithEncoding for NeedsEncoding<K> {
        type Output = K::Output;
        fn with(self, encoding: impl Encoding) -> K::Output {
            self.1.run(NeedsSimd(self.0, encoding))
        }
    }
    struct NeedsSimd<K, E>(K, E);
    impl<K: Kernel, E: Encoding> WithSimd for NeedsSimd<K, E> {
        type Output = K::Output;
        fn with(self, simd: impl Simd) -> K::Output {
            self.0.run(simd, self.1)
        }
    }
    spec.with_encoding(NeedsEncoding(kernel, backend))
}
