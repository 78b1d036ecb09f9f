//! A Rubik's cube model, its formats and its solvers, without `std` or a heap.
//!
//! ```
//! use nissy_core::{Cube, Turn};
//!
//! let cube: Cube = "R U".parse()?;
//! assert!(cube.apply(Turn::U3).apply(Turn::R3).is_solved());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`catalogue`] runs any solver by name, and [`solver`] has each on its own.

#![no_std]

#[cfg(any(test, feature = "arbitrary"))]
extern crate std;

#[macro_use]
mod macros;

mod cube;
mod moves;
mod symmetry;

pub mod alg;
pub mod format;
pub mod goal;
pub mod scan;

mod arch;
pub mod buffer;
pub mod catalogue;
mod cause;
mod coord;
#[cfg(feature = "defmt")]
mod logging;
pub mod robot;
pub mod schedule;
pub mod solver;
pub mod table;

pub use cause::Cause;
pub use cube::{
    CoordinateOutOfRange, Coordinates, Corner, Cube, Edge, Flip, RepeatedPiece, Twist, Unsolvable,
};
pub use moves::{
    Amount, Axis, Face, FaceSet, Generators, Layer, Length, Metric, Move, Turn, UnknownName,
};
pub use symmetry::{Orientation, Symmetry};
