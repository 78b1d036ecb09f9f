//! Many look-ups at once.
//!
//! Each step of a look-up waits for the one before, and two wait for memory: the corners' class, and
//! the block. A processor overlaps only what lies within a few hundred instructions, so each step is
//! made for all the cubes in a short loop of its own.

use bytemuck::{Pod, Zeroable};

use super::corners::{self, Class};
use super::view::Position;
use super::{Spec, Table, edges};
use crate::arch::{Packed, Simd};

/// Some cubes, and what each step of their look-ups has made of them.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Lookups {
    cubes: [Packed; Lookups::CAPACITY],
    corners: [u32; Lookups::CAPACITY],
    classes: [Class; Lookups::CAPACITY],
    places: [u16; Lookups::CAPACITY],
    positions: [Position; Lookups::CAPACITY],
}

impl Lookups {
    pub const CAPACITY: usize = 256;

    /// Makes `cube` the one to look up in place `at`.
    #[inline(always)]
    pub fn set(&mut self, at: usize, cube: Packed) {
        (self.cubes[at], self.corners[at]) = (cube, corners::index_of(&cube) as u32);
    }

    /// Finds the entries of the first `len` cubes, and starts to bring them into the cache.
    pub fn fetch(&mut self, simd: impl Simd, table: &Table<'_>, len: usize) {
        for (class, &corners) in self.classes.iter_mut().zip(&self.corners[..len]) {
            *class = table.class(corners as usize);
        }
        // A loop for each table, in which the shape of its keys is a constant.
        macro_rules! locate_in {
            ($($spec:ident),*) => {$(
                if table.spec() == Spec::$spec {
                    simd.run(#[inline(always)] || self.locate(simd, Spec::$spec, len));
                }
            )*};
        }
        locate_in!(NXOPT11, NXOPT21, NXOPT12, NXOPT31);
        self.positions[..len].iter().for_each(|&position| table.prefetch(simd, position));
    }

    #[inline(always)]
    fn locate(&mut self, simd: impl Simd, spec: Spec, len: usize) {
        let len = len.min(Self::CAPACITY);
        for at in 0..len {
            self.cubes[at] = self.classes[at].transform_edges(simd, &self.cubes[at]);
        }
        for at in 0..len {
            self.places[at] = edges::places_of(&self.cubes[at]);
        }
        for at in 0..len {
            let key = spec.edges.key_with(simd, &self.cubes[at], self.places[at]);
            self.positions[at] = Position::new(spec, self.classes[at], key);
        }
    }

    /// The bound of the cube in place `at`, once it has been fetched.
    #[inline(always)]
    pub fn bound(&self, table: &Table<'_>, at: usize) -> u8 {
        table.bound_at(self.positions[at])
    }
}
