//! Reading a table.
//!
//! A look-up has three steps: the corners' [`Class`], the entry's [`Position`], and its bound.

use core::fmt;

use bytemuck::{Pod, Zeroable};

use super::Spec;
use super::block::Block;
use super::corners::{self, Class};
use super::edges::Key;
use crate::arch::{Packed, Portable, Simd};
use crate::buffer::ALIGNMENT;
use crate::table::{Header, TableError, spec};
use crate::{Cube, Length};

/// Where an entry is.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Position {
    block: u32,
    entry: u32,
}

impl Position {
    /// The entry of `key` in the slab of `class`.
    #[inline(always)]
    pub fn new(spec: Spec, class: Class, key: Key) -> Self {
        let index = spec.edges.index(key) as u32;
        let (block, entry) = (index / Block::ENTRIES as u32, index % Block::ENTRIES as u32);
        let slab = class.number().wrapping_mul(spec.slab_blocks()) as u32;
        Self { block: slab.wrapping_add(block), entry }
    }
}

/// An nxopt table, borrowed from the caller's bytes.
#[derive(Clone, Copy)]
pub struct Table<'a> {
    spec: Spec,
    classes: &'a [Class],
    blocks: &'a [Block],
}

impl<'a> Table<'a> {
    /// Views whichever nxopt table `bytes` hold, after checking its header and length.
    ///
    /// Only [`verify`](crate::table::TableSpec::verify) checks the contents. A damaged table is safe
    /// to use, but can cost optimality.
    ///
    /// # Errors
    /// If the bytes are not an nxopt table, or do not start at a multiple of [`ALIGNMENT`].
    pub fn new(bytes: &'a [u8]) -> Result<Self, TableError> {
        let spec = Header::parse(bytes)?.name().parse().map_err(|_| TableError::WrongTable)?;
        Ok(Self::of_body(spec, spec::body(spec, bytes, ALIGNMENT)?))
    }

    pub(super) fn of_body(spec: Spec, body: &'a [u8]) -> Self {
        let (classes, blocks) = body.split_at(Spec::PREFACE_LEN);
        Self { spec, classes: bytemuck::cast_slice(classes), blocks: bytemuck::cast_slice(blocks) }
    }

    /// Which table this is.
    pub const fn spec(&self) -> Spec {
        self.spec
    }

    /// A length that no solution of `cube` is shorter than, from one look-up on the U/D axis.
    pub fn lower_bound(&self, cube: &Cube) -> Length {
        Length::new(self.bound(&Packed::new(&cube.pieces)))
    }

    /// The class of the corners that have this [index](corners::index_of).
    #[inline(always)]
    pub(super) fn class(&self, corners: usize) -> Class {
        self.classes[corners]
    }

    #[inline(always)]
    pub(super) fn prefetch(&self, simd: impl Simd, position: Position) {
        simd.prefetch(self.blocks.as_ptr().wrapping_add(position.block as usize).cast());
    }

    /// A position past the end, which only damaged classes give, reads as 0.
    #[inline(always)]
    pub(super) fn bound_at(&self, Position { block, entry }: Position) -> u8 {
        self.blocks.get(block as usize).map_or(0, |block| block.bound(entry, self.spec.base))
    }

    /// One whole look-up: a length that no solution of `cube` is shorter than.
    pub(crate) fn bound(&self, cube: &Packed) -> u8 {
        let class = self.class(corners::index_of(cube));
        let key = self.spec.edges.key(Portable, &class.transform_edges(Portable, cube));
        self.bound_at(Position::new(self.spec, class, key))
    }
}

impl fmt::Debug for Table<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Table({})", self.spec)
    }
}
