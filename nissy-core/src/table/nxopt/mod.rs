//! The tables of the [nxopt](crate::solver::nxopt) solver.
//!
//! Each bounds the moves that bring the corners, and some of what there is to know of the edges, to
//! their solved state on the U/D axis. Its body has the class of every state of the corners, and then
//! a **slab** for each class, with an entry for every state of the edges.

mod action;
mod batch;
mod block;
mod corners;
mod edges;
mod generate;
mod ranking;
mod spec;
#[cfg(test)]
mod tests;
mod view;

pub(crate) use batch::Lookups;
pub use spec::Spec;
pub use view::Table;
