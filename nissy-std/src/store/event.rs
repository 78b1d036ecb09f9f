//! What a store tells its listener.

use nissy_core::Length;
use nissy_core::schedule::Progress;

use crate::{Error, TableName};

/// Work on a table that may take a while.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Task {
    /// Generating it.
    Generate,
    /// Reading all of it, to check its checksum and value counts.
    Verify,
    /// Waiting for another process or thread that is generating it.
    Wait,
    /// Copying it into memory, as [`Copying::Always`](crate::Copying::Always) asks.
    Copy,
    /// Copying it to a GPU.
    Upload,
}

/// Something that a user would want to know while they wait.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Event<'a> {
    /// A task has begun.
    Started(Task, TableName),
    /// The task on a table has come this far.
    Advanced(TableName, Progress),
    /// The task on a table has ended, well or not.
    Ended(TableName),
    /// A search has come this far. In a batch only the oldest unanswered cube tells.
    #[non_exhaustive]
    Searching {
        /// How many cubes of the batch come before this one.
        cube: u64,
        /// The length of the sequences that it is trying.
        depth: Length,
        /// How far it is through those.
        progress: Progress,
    },
    /// The optimal solver is about to generate its default table, and this larger, faster one would
    /// suit the machine.
    Advice(TableName),
    /// Something went wrong, and the work goes on without it.
    Bypassed(&'a Error),
}
