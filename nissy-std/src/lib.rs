//! Threads, table files and clocks for the solvers of [`nissy_core`].
//!
//! Open the table [`Store`], get a [`Solver`], and solve:
//!
//! ```
//! use nissy_core::solver::Options;
//! use nissy_std::Store;
//!
//! let store = Store::open()?;
//! let solver = store.solver("optimal".parse()?);
//! let answer = solver.solve(&"R U F".parse()?, &Options::new())?;
//! assert_eq!(answer.solutions[0].to_string(), "F' U' R'");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A solver generates a table the first time that it needs one, and keeps it in the store's folder.
//!
//! | To | Use |
//! |---|---|
//! | Choose a solver | [`SolverName`] |
//! | Limit the time | [`Solver::with_timeout`] |
//! | See solutions and progress as they come | [`Solver::solve_with`] |
//! | Solve many cubes | [`Solver::solve_batch`], [`Solver::solve_batch_with`] |
//! | Stop, pause and resume one call, or all | [`Control`] |
//! | Parse, invert, join and apply moves | [`Sequence`] |
//! | Get a scramble | [`random_scramble`], [`Store::scramble`], [`RandomCubes`] |
//! | Show the progress of generation | [`Store::with_listener`] |
//! | Copy tables to huge pages at once, or never | [`Store::with_copying`] |
//! | Solve for a robot, and plan its actions | [`robot`], [`Solver::with_robot`] |
//! | Find the cubes in a spreadsheet, a timer's export or a link | `files`, with the feature of that name |
//! | Save and load cubes, options and answers | The feature `serde` |
//! | Search on a graphics processor | `gpu`, with the feature of that name |
//! | Put tables in a microcontroller's flash | [`flash`] |
//!
//! On WASI all of it runs on the caller's thread, and tables are read into memory.

mod control;
mod error;
#[cfg(feature = "files")]
pub mod files;
pub mod flash;
#[cfg(feature = "gpu")]
pub mod gpu;
mod limits;
mod map;
mod random;
pub mod robot;
mod sequence;
#[cfg(feature = "serde")]
mod serial;
mod slots;
mod solver;
mod store;
mod threads;

pub use nissy_core;

pub use control::Control;
pub use error::Error;
pub use limits::Limit;
pub use random::RandomCubes;
pub use sequence::{Heap, Sequence};
pub use solver::{Answer, BatchObserver, Found, NameError, Solver, SolverName, Summary, Verdict};
pub use store::{Copying, Event, State, Store, Table, TableName, Task, random_scramble};
pub use threads::Threads;
