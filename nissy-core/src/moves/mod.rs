//! Faces, the 18 face turns, all 54 moves, and the ways to count them.

mod face;
mod layer;
mod metric;
mod names;
mod turn;

pub use face::{Axis, Face, FaceSet};
pub use layer::{Layer, Move};
pub use metric::{Length, Metric};
pub use names::UnknownName;
pub use turn::{Amount, Turn};
