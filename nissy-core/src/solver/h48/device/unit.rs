//! What a device is given to search, and what it gives back. `round.wgsl` has the same types.

use bytemuck::{Pod, Zeroable};

use crate::solver::h48::prefix::Prefix;
use crate::table::h48::device::CubeWords;

/// The most units in a round.
pub const MOST_UNITS: usize = 64;

/// The most scores of all the units of a round, and so the most prefixes. A node names its score
/// in 20 bits.
pub const MOST_SCORES: usize = 1 << 20;

/// The least and the most nodes that a queue may have room for. The least holds all that is below a
/// node with two moves left, and a node names its parent in 24 bits.
pub const QUEUE_LENS: core::ops::RangeInclusive<u32> = 64..=1 << 24;

/// The bytes of a node in the queue.
pub const NODE_LEN: usize = 48;

/// More than the generations of any round.
pub const GENERATIONS: usize = 28;

/// The solutions that a round has room for. The whole list is read back each time, so it is short.
pub fn most_paths(queue_len: u32) -> u32 {
    (queue_len / 16).min(2048)
}

/// The node that a unit's prefixes start from.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub struct Root {
    pub(super) cubes: [CubeWords; 2],
    pub(super) sides: u32,
    pub(super) left: u32,
    pub(super) whole_axes: u32,
    pub(super) scores_a_prefix: u32,
}

/// Some prefixes, below each of which everything is to be searched.
#[derive(Clone, Copy, Debug)]
pub struct Unit<'a> {
    pub(super) root: Root,
    pub(super) prefixes: &'a [Prefix],
    pub(super) expected_nodes: u32,
}

impl<'a> Unit<'a> {
    /// Where its prefixes start from.
    pub fn root(&self) -> Root {
        self.root
    }

    /// Its prefixes, as the kernels read them.
    pub fn prefixes(&self) -> &'a [[u8; 8]] {
        bytemuck::must_cast_slice(self.prefixes)
    }

    /// How many scores it gives.
    pub fn scores(&self) -> usize {
        self.prefixes.len() * self.root.scores_a_prefix as usize
    }

    /// How many generations its nodes can make up.
    pub fn generations(&self) -> u32 {
        // With whole axes, some prefixes are up to two turns longer than others.
        let shortest = self.prefixes[0].len().saturating_sub(2 * self.root.whole_axes as u8);
        self.root.left - u32::from(shortest)
    }

    /// The room in the queue that it is likely to take. It takes at least one node a prefix.
    pub fn expected_nodes(&self) -> u32 {
        self.expected_nodes
    }
}

/// A unit, and where its prefixes and scores are among those of its round.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
#[allow(missing_docs)]
pub struct Placed {
    pub root: Root,
    pub first_prefix: u32,
    pub prefixes: u32,
    pub first_score: u32,
}

/// How the search of one unit went.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub struct Tally {
    pub(super) nodes: u32,
    pub(super) lookups: u32,
    overflowed: u32,
}

impl Tally {
    /// The look-ups that it made.
    pub fn lookups(self) -> u32 {
        self.lookups
    }

    /// Whether a node or a solution found no room, so that the search was not complete.
    pub fn has_overflowed(self) -> bool {
        self.overflowed != 0
    }
}

/// A solution, as the turns that follow a prefix.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Pod, Zeroable)]
#[repr(C)]
pub struct Path {
    unit: u16,
    pub(super) len: u16,
    /// Its place in the unit.
    pub(super) prefix: u32,
    /// Each is marked as in a node's path.
    pub(super) entries: [u8; 28],
}

impl Path {
    /// The place of its unit in the round.
    pub fn unit(&self) -> usize {
        self.unit.into()
    }
}

/// All that the complete search of a unit has found.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs)]
pub struct Findings<'a> {
    pub tally: Tally,
    pub scores: &'a [u32],
    pub paths: &'a [Path],
}
