//! Faces, the 18 face turns, all 54 moves, and the ways to count them.

mod axial_move;
mod face;
mod generators;
mod layer;
mod metric;
mod move_set;
mod names;
mod turn;

pub(crate) use axial_move::AxialMove;
pub use face::{Axis, Face, FaceSet};
pub(crate) use generators::Generator;
pub use generators::Generators;
pub use layer::{Layer, Move};
pub use metric::{Length, Metric};
pub(crate) use move_set::MoveSet;
pub use names::UnknownName;
pub use turn::{Amount, Turn};
