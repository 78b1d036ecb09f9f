//! Threads and table files for the solvers of [`nissy_core`].

pub mod flash;
mod threads;

pub use threads::Threads;
