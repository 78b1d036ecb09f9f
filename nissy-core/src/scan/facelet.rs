//! The 54 places where a sticker is read.

use core::fmt;

use crate::Face;
use crate::format::Slot;
use crate::format::slots::ORDER;

/// A sticker's place. It is written as its face and its number there, row by row as on the net:
/// `U1` to `U9`, with the centre `U5`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Facelet(u8);

impl Facelet {
    /// All of them, in the order of [facelets](crate::format::facelets).
    pub const ALL: [Self; 54] = const_array![Self(0); 54; |place| Self(place as u8)];

    /// The place in [`ALL`](Self::ALL).
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The face that it is on.
    pub const fn face(self) -> Face {
        ORDER[self.index() / 9]
    }

    /// The corner or the edge that it is on, unless it is a centre.
    pub fn slot(self) -> Option<Slot> {
        Slot::holding(self.index())
    }
}

impl fmt::Display for Facelet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.face(), char::from(b'1' + self.0 % 9))
    }
}

/// Some of the 54 facelets. It is written as their names, with spaces between.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct FaceletSet(
    /// A bit each, for three faces a word.
    [u32; 2],
);

impl FaceletSet {
    pub(super) const EMPTY: Self = Self([0; 2]);

    /// Those at the places that pass `test`.
    #[inline(never)]
    pub(super) fn of(test: &dyn Fn(usize) -> bool) -> Self {
        let mut words = [0; 2];
        (0..54).for_each(|place| words[place / 27] |= u32::from(test(place)) << (place % 27));
        Self(words)
    }

    #[cfg_attr(target_os = "none", inline(never))]
    pub(super) const fn has(self, place: usize) -> bool {
        (if place < 27 { self.0[0] >> place } else { self.0[1] >> (place - 27) }) & 1 == 1
    }

    pub(super) const fn or(self, other: Self) -> Self {
        Self([self.0[0] | other.0[0], self.0[1] | other.0[1]])
    }

    /// Those of them that are centres: the fifth of each nine.
    pub(super) fn centres(self) -> Self {
        Self(self.0.map(|word| word & 0o020_020_020))
    }

    /// Whether `facelet` is one of them.
    pub const fn contains(self, facelet: Facelet) -> bool {
        self.has(facelet.index())
    }

    /// How many there are.
    #[cfg_attr(target_os = "none", inline(never))]
    pub const fn len(self) -> usize {
        (self.0[0].count_ones() + self.0[1].count_ones()) as usize
    }

    /// Whether there are none.
    pub const fn is_empty(self) -> bool {
        self.0[0] | self.0[1] == 0
    }

    /// Each, in the order of [`Facelet::ALL`].
    pub fn iter(self) -> impl Iterator<Item = Facelet> {
        (0..54).map(Facelet).filter(move |&facelet| self.contains(facelet))
    }
}

impl fmt::Display for FaceletSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut lead = "";
        self.iter().try_for_each(|each| write!(f, "{}{each}", core::mem::replace(&mut lead, " ")))
    }
}
