//! What the cross-crate tests share: a model of the cube, synthetic scans, and the test vectors.

pub mod stickers;
pub mod synthetic;
pub mod vectors;
