//! Reading a table.

use core::fmt;

use super::coordinate::{CLASSES, ClassEntry, ClassTable, index_of};
use super::encoding::{Encoding, LINE_BITS, Line, WithEncoding};
use super::key::Key;
use super::{SmallTables, Spec};
use crate::buffer::ALIGNMENT;
use crate::cube::Pieces;
use crate::table::{Header, TableError, spec};
use crate::{Cube, Length};

/// An H48 table, borrowed from the caller's bytes.
#[derive(Clone, Copy)]
pub struct Table<'a> {
    spec: Spec,
    pub(super) classes: &'a ClassTable,
    pub(crate) small: SmallTables<'a>,
    lines: &'a [Line],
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
        let header = Header::parse(bytes)?;
        let spec =
            header.name().parse().ok().and_then(|named: Spec| named.with_encoding_of(&header));
        let spec = spec.ok_or(TableError::WrongTable)?;
        Ok(Self::of_body(spec, spec::body(spec, bytes, ALIGNMENT)?))
    }

    pub(super) fn of_body(spec: Spec, body: &'a [u8]) -> Self {
        let (preface, slabs) = body.split_at(Spec::PREFACE_LEN);
        let (classes, small) = preface.split_at(size_of::<ClassTable>());
        Self {
            spec,
            classes: bytemuck::from_bytes(classes),
            small: SmallTables::new(small, spec.metric()),
            lines: slabs.as_chunks().0,
        }
    }

    /// Which table this is.
    pub const fn spec(&self) -> Spec {
        self.spec
    }

    /// A length that no solution of `cube` is shorter than: what the table says of its coset.
    pub fn lower_bound(&self, cube: &Cube) -> Length {
        struct Bound<'a>(&'a Table<'a>, Pieces);
        impl WithEncoding for Bound<'_> {
            type Output = u8;
            fn with(self, encoding: impl Encoding) -> u8 {
                self.0.bound(encoding, &self.1)
            }
        }
        Length::new(self.spec.with_encoding(Bound(self, cube.pieces)))
    }

    /// One look-up. The search makes its own in [batches](super::LookupBatch).
    pub(super) fn bound(&self, encoding: impl Encoding, cube: &Pieces) -> u8 {
        let corners = self.classes[index_of(cube)];
        let key = Key::of(cube, corners, encoding.uses_last_flip());
        let bit = encoding.locate(key);
        encoding.read(&self.lines[self.line_of(encoding, corners, bit) as usize], bit, key)
    }

    /// The line that holds `bit` of the slab of `corners`, which is in range even if the class
    /// table is damaged.
    #[inline(always)]
    pub(super) fn line_of(&self, encoding: impl Encoding, corners: ClassEntry, bit: u32) -> u32 {
        corners.class().min(CLASSES - 1) as u32 * encoding.lines() as u32 + bit / LINE_BITS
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
