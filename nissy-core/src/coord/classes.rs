//! The classes that symmetries sort a coordinate's values into.
//!
//! Symmetric cubes are equally far from solved, so a table needs only one row for all the images of
//! a value: its class. To read it, a search finds the value's class and a symmetry that takes the
//! value to the first of that class, and transforms the rest of the cube in the same way.

use core::marker::PhantomData;

use super::{Symmetric, UdSymmetry};

/// A [`Class`] as it is stored: 16 times its number plus its symmetry, little-endian. Class 300
/// with symmetry 5 is `0x12c5`, the bytes `[0xc5, 0x12]`.
pub(crate) type ClassEntry = [u8; 2];

/// A value's class, and a symmetry that takes the value to the first of that class.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Class {
    pub number: usize,
    pub symmetry: UdSymmetry,
}

/// The class of each value of `C`, which has at most 4096 classes.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Classes<'a, C> {
    entries: &'a [ClassEntry],
    coordinate: PhantomData<C>,
}

impl<'a, C: Symmetric> Classes<'a, C> {
    /// The bytes that the classes take.
    pub const LEN: usize = C::COUNT * size_of::<ClassEntry>();

    /// Views the first [`LEN`](Self::LEN) bytes, as [`fill`](Self::fill) wrote them.
    #[inline(always)]
    pub fn new(bytes: &'a [u8]) -> Self {
        Self { entries: bytes[..Self::LEN].as_chunks().0, coordinate: PhantomData }
    }

    /// Sorts the values by `symmetries`, a group that starts with the identity, into the first
    /// [`LEN`](Self::LEN) bytes. Classes are numbered in the order of their first values.
    pub fn fill(bytes: &'a mut [u8], symmetries: &[UdSymmetry]) -> Self {
        const UNSORTED: ClassEntry = [u8::MAX; 2];
        let entries: &mut [ClassEntry] = bytes[..Self::LEN].as_chunks_mut().0;
        entries.fill(UNSORTED);
        let mut next = 0;
        for index in 0..C::COUNT {
            if entries[index] == UNSORTED {
                // Backwards, so that the first value is left with the identity.
                for symmetry in symmetries.iter().rev() {
                    let image = C::from_index(index).transform(*symmetry);
                    let entry = next << 4 | symmetry.inverse().index();
                    let entry = u16::try_from(entry).expect("at most 4096 classes");
                    entries[image.index()] = entry.to_le_bytes();
                }
                next += 1;
            }
        }
        Self::new(bytes)
    }

    #[inline(always)]
    pub fn get(&self, value: C) -> Class {
        let entry = u16::from_le_bytes(self.entries[value.index()]);
        Class { number: usize::from(entry >> 4), symmetry: UdSymmetry::from_bits(entry) }
    }

    /// The first value of each class, in order.
    pub fn representatives(&self) -> impl Iterator<Item = C> + Clone {
        (0..C::COUNT).map(C::from_index).filter(|&value| self.get(value).symmetry.index() == 0)
    }
}
