//! The names and sizes of the nxopt tables.

use core::fmt;

use super::block::Block;
use super::corners::{CLASSES, Class, Corners};
use super::edges::{Edges, Orientation, Permutation};
use crate::buffer::room_for;
use crate::coord::Coordinate;
use crate::table::header::Layout;

/// Names one nxopt table. In `nxoptAB`, A says which edges' flips it knows, and B how much of their
/// permutation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Spec {
    pub(super) edges: Edges,
    /// The distance that entries count from. Most are two or three more.
    pub(super) base: u8,
}

impl Spec {
    /// 21 MB: the flips of the E slice's edges.
    pub const NXOPT11: Self = Self::new(Orientation::Slice, Permutation::Nothing, 7);
    /// 325 MB: the flips of the other edges.
    pub const NXOPT21: Self = Self::new(Orientation::Others, Permutation::Nothing, 8);
    /// 488 MB: the flips and the order of the E slice's edges.
    pub const NXOPT12: Self = Self::new(Orientation::Slice, Permutation::SliceOrder, 8);
    /// 2.6 GB: all the flips.
    pub const NXOPT31: Self = Self::new(Orientation::All, Permutation::Nothing, 9);

    /// The bytes before the first slab.
    pub(super) const PREFACE_LEN: usize = room_for::<Class>(Corners::COUNT);

    const fn new(orientation: Orientation, permutation: Permutation, base: u8) -> Self {
        Self { edges: Edges(orientation, permutation), base }
    }

    /// Every table, from the smallest.
    pub fn all() -> impl Iterator<Item = Self> {
        [Self::NXOPT11, Self::NXOPT21, Self::NXOPT12, Self::NXOPT31].into_iter()
    }

    /// The greatest bound that a sound table gives.
    pub(crate) const fn top(self) -> u8 {
        self.base + Block::FAR
    }

    pub(super) const fn slab_blocks(self) -> usize {
        self.edges.count().div_ceil(Block::ENTRIES)
    }

    pub(super) const fn header_layout(self) -> Layout {
        let blocks = CLASSES as u64 * self.slab_blocks() as u64;
        Layout {
            encoding: 1,
            base: self.base as u16,
            entries: blocks * Block::ENTRIES as u64,
            body_len: Self::PREFACE_LEN as u64 + blocks * size_of::<Block>() as u64,
        }
    }
}

impl fmt::Display for Spec {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "nxopt{}{}", self.edges.0 as u8, self.edges.1 as u8)
    }
}

from_name!(Spec, Spec::all(), "nxopt11, nxopt21, nxopt12 or nxopt31");
