//! H48 on a device, such as a GPU: what `nissy-std` needs to run it there.
//!
//! **This is no public interface.** It changes with the kernels, in any release.
//!
//! The lengths, the prefixes, their order and the replay of solutions are as on the CPU. A device
//! only takes the workers' place: it is given a [`Unit`] of prefixes, and searches below them
//! breadth first. It does so in **rounds**, which the units of many cubes share.
//!
//! ```text
//! round(units):
//!     queue the node of each prefix                                  seed, in search.wgsl
//!     for each generation: append the children of its nodes          expand
//!     give each unit its scores and solutions, or say that it overflowed
//! ```
//!
//! A round starts from nothing and ends when its queue is full, if not before. So its time is
//! bounded, and a search that stops or pauses holds up no other.

mod offload;
mod program;
mod unit;

pub(super) use offload::{MAX_HEAD, Offload};
pub use program::{
    CONSTANT_WORDS, PREFACE, SLABS, WORKGROUP, constants, slab_len, source, words_of,
};
pub use unit::{
    Findings, GENERATIONS, MOST_SCORES, MOST_UNITS, NODE_LEN, Path, Placed, QUEUE_LENS, Root,
    Tally, Unit, most_paths,
};

use crate::table::h48::Spec;

/// Searches units, with its own copy of a table. A [`Scheduler`](crate::schedule::Scheduler) offers it.
pub trait Device: Sync {
    /// Which table it has.
    fn spec(&self) -> Spec;

    /// The nodes that its queue has room for, within [`QUEUE_LENS`].
    fn queue_len(&self) -> u32;

    /// How many searches share it just now, with this one.
    fn searches(&self) -> u32;

    /// Searches `unit`, and gives `take` what it found.
    ///
    /// # Errors
    /// If it could not search all of it. `take` is then not called.
    fn search(&self, unit: &Unit<'_>, take: &mut dyn FnMut(Findings<'_>))
    -> Result<(), Unsearched>;

    /// Whether it has answered [`Unsearched::Lost`]. The search then ends as if it had been stopped.
    fn is_lost(&self) -> bool;
}

/// Why a unit has not been searched.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unsearched {
    /// It has too many nodes or solutions, even for a round of its own.
    Overflow,
    /// The device has failed.
    Lost,
}
