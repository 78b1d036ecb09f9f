//! What the cross-crate tests share: an independent model of the cube, and the test vectors.

pub mod stickers;
pub mod vectors;
