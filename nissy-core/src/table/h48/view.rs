//! Reading a table.

use core::fmt;

use super::Spec;
use super::coordinate::{ClassEntry, ClassTable, Key, corner_index};
use super::encoding::{Encoding, LINE_BITS, Line, WithEncoding};
use crate::arch::{Packed, Portable, Simd};
use crate::buffer::ALIGNMENT;
use crate::table::{Header, TableError, spec};
use crate::{Cube, Length};

/// An H48 table, borrowed from the caller's bytes.
#[derive(Clone, Copy)]
pub struct Table<'a> {
    spec: Spec,
    classes: &'a ClassTable,
    lines: &'a [Line],
}

/// Where to find a coset's bound.
#[derive(Clone, Copy, Debug, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub(crate) struct Address {
    line: u32,
    bit: u32,
    key: Key,
}

impl<'a> Table<'a> {
    /// Views whichever H48 table `bytes` hold, after checking its header and length.
    ///
    /// Only [`verify`](crate::table::TableSpec::verify) checks the contents. A damaged table is safe
    /// to use, but can cost optimality.
    ///
    /// # Errors
    /// If the bytes are not an H48 table, or do not start at a multiple of [`ALIGNMENT`].
    pub fn new(bytes: &'a [u8]) -> Result<Self, TableError> {
        let spec: Spec =
            Header::parse(bytes)?.name().parse().map_err(|_| TableError::WrongTable)?;
        Ok(Self::of_body(spec, spec::body(spec, bytes, ALIGNMENT)?))
    }

    pub(super) fn of_body(spec: Spec, body: &'a [u8]) -> Self {
        let (preface, slabs) = body.split_at(Spec::PREFACE_LEN);
        Self { spec, classes: bytemuck::from_bytes(preface), lines: slabs.as_chunks().0 }
    }

    /// Which table this is.
    pub const fn spec(&self) -> Spec {
        self.spec
    }

    /// A length that no solution of `cube` is shorter than: what the table says of its coset.
    pub fn lower_bound(&self, cube: &Cube) -> Length {
        struct Bound<'a>(Table<'a>, Packed);
        impl WithEncoding for Bound<'_> {
            type Output = u8;
            fn with(self, encoding: impl Encoding) -> u8 {
                self.0.bound(encoding, &self.1)
            }
        }
        Length::new(self.spec.with_encoding(Bound(*self, Packed::new(&cube.pieces))))
    }

    /// A whole look-up. The search takes its steps apart, to overlap their cache misses.
    pub(super) fn bound(&self, encoding: impl Encoding, cube: &Packed) -> u8 {
        self.read(encoding, self.address(Portable, encoding, self.class_of(cube), &cube.edges))
    }

    #[inline(always)]
    pub(crate) fn class_of(&self, cube: &Packed) -> ClassEntry {
        self.classes[corner_index(cube)]
    }

    #[inline(always)]
    pub(crate) fn address(
        &self,
        simd: impl Simd,
        encoding: impl Encoding,
        corners: ClassEntry,
        edges: &[u8; 16],
    ) -> Address {
        let frame = corners.frame();
        let last_flip = encoding.uses_last_flip() && frame.last_flip(edges);
        let key = Key::new(simd.edge_bits(edges, frame), last_flip);
        let bit = encoding.locate(key);
        let slab = (corners.class() as u32).wrapping_mul(encoding.lines() as u32);
        Address { line: slab.wrapping_add(bit / LINE_BITS), bit, key }
    }

    #[inline(always)]
    pub(crate) fn prefetch(&self, simd: impl Simd, address: Address) {
        simd.prefetch(self.lines.as_ptr().wrapping_add(address.line as usize).cast());
    }

    #[inline(always)]
    pub(crate) fn read(&self, encoding: impl Encoding, address: Address) -> u8 {
        // Only a damaged class table points outside, and then the most that can be said is nothing.
        let Some(line) = self.lines.get(address.line as usize) else { return 0 };
        encoding.read(line, address.bit, address.key)
    }

    /// The lines of all the slabs.
    pub(crate) fn lines(&self) -> &'a [Line] {
        self.lines
    }
}

impl fmt::Debug for Table<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Table({})", self.spec)
    }
}
