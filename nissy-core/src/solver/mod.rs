//! The solvers, and the options and results that they share.

mod observer;
mod options;
mod quota;
mod report;
mod solution;

pub mod h48;
pub mod simple;
pub mod step;
pub mod twophase;

pub use observer::{Collector, Observer};
pub use options::{Count, Niss, Options, Setting};
pub use report::{Outcome, Report, SolveError, Stats};
pub use solution::Solution;
