//! Reading a table.
//!
//! A look-up has three steps, each of which waits for memory: the corners' [`Class`], the entry's
//! [`Position`], and its bound. They are apart so that a search can do each for many cubes at once.

use core::fmt;

use bytemuck::{Pod, Zeroable};

use super::Spec;
use super::block::Block;
use super::corners::{self, Class};
use crate::arch::{Packed, Portable, Simd};
use crate::buffer::ALIGNMENT;
use crate::coord::UdSymmetry;
use crate::cube::Pieces;
use crate::table::{Header, TableError, spec};

/// What to compose before and after a cube's edges to transform them by each symmetry.
static SYMMETRIES: [[Packed; 2]; 16] = const_array![[Packed::SOLVED; 2]; 16; |i| {
    let images = Pieces::of_symmetry(UdSymmetry::ALL[i].symmetry());
    [Packed::new(&images), Packed::new(&images.inverse())]
}];

/// Where an entry is.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Position {
    block: u32,
    entry: u32,
}

impl Position {
    /// The entry of `cube`, whose corners are in `class`.
    #[inline(always)]
    fn of(simd: impl Simd, spec: Spec, cube: &Packed, class: Class) -> Self {
        let [before, after] = &SYMMETRIES[class.symmetry().index()];
        let image = simd.compose(&simd.compose(before, cube), after);
        let index = spec.edges.index(spec.edges.key(simd, &image)) as u32;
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
        Self {
            spec,
            classes: bytemuck::cast_slice(classes),
            blocks: bytemuck::cast_slice(blocks),
        }
    }

    /// Which table this is.
    pub const fn spec(&self) -> Spec {
        self.spec
    }

    #[inline(always)]
    pub(crate) fn class(&self, cube: &Packed) -> Class {
        self.classes[corners::index_of(cube)]
    }

    /// Finds the entries of `cubes`, whose corners are in `classes`, and starts to bring them into the
    /// cache.
    pub(crate) fn locate_all(
        &self,
        simd: impl Simd,
        cubes: &[Packed],
        classes: &[Class],
        positions: &mut [Position],
    ) {
        // A loop for each table, in which the shape of its keys is a constant.
        macro_rules! loops {
            ($($spec:ident),*) => {$(
                if self.spec == Spec::$spec {
                    simd.run(#[inline(always)] || {
                        let blocks = self.blocks.as_ptr();
                        for ((cube, &class), position) in cubes.iter().zip(classes).zip(&mut *positions) {
                            *position = Position::of(simd, Spec::$spec, cube, class);
                            simd.prefetch(blocks.wrapping_add(position.block as usize).cast());
                        }
                    });
                }
            )*};
        }
        loops!(NXOPT11, NXOPT21, NXOPT12, NXOPT13, NXOPT31);
    }

    /// A position past the end, which only damaged classes give, reads as 0.
    #[inline(always)]
    pub(crate) fn bound_at(&self, Position { block, entry }: Position) -> u8 {
        self.blocks.get(block as usize).map_or(0, |block| block.bound(entry, self.spec.base))
    }

    /// One whole look-up: a length that no solution of `cube` is shorter than.
    pub(crate) fn bound(&self, cube: &Packed) -> u8 {
        self.bound_at(Position::of(Portable, self.spec, cube, self.class(cube)))
    }
}

impl fmt::Debug for Table<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Table({})", self.spec)
    }
}
