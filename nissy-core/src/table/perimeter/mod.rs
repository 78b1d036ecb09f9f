//! The tables of the [general solver](crate::solver::general): which cubes are near a goal.
//!
//! A table has a Bloom filter for each distance up to its *radius*. Filter `n` holds every cube that
//! is within `n` of the goal, and about one in a hundred of the others. It is filled by making every
//! canonical sequence from the goal, so it suits any goal, moves and metric.
//!
//! A cube goes in by its *key*, a hash of what the goal cares about. Cubes that are mirror images or
//! rotations of each other each get their own, so the symmetry trap cannot arise.

mod filter;
mod generate;
mod projection;
mod seeds;
mod spec;
mod tree;

pub(crate) use filter::{Key, Table};
pub(crate) use projection::Projection;
pub use spec::Spec;
pub(crate) use spec::{Sizes, Subject};
pub(crate) use tree::{Node, Path, Prefixes, Tree, Walk};
