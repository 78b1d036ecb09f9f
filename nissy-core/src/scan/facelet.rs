//! The 54 places where a sticker is read.

use core::fmt;
use core::str::FromStr;

use crate::format::slots::ORDER;
use crate::format::{Layout, Slot};
use crate::{Face, UnknownName};

/// A sticker's place. It is written as its face and its number there, row by row as on the net:
/// `U1` to `U9`, with the centre `U5`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Facelet(u8);

impl Facelet {
    /// All of them, in the order of [facelets](crate::format::facelets).
    pub const ALL: [Self; 54] = const_array![Self(0); 54; |place| Self(place as u8)];

    /// All of them, in the order of `layout`.
    pub fn in_order(layout: Layout) -> [Self; 54] {
        let mut order = Self::ALL;
        Self::ALL.into_iter().for_each(|facelet| order[layout.index(facelet.index())] = facelet);
        order
    }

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

from_name!(Facelet, Facelet::ALL, "a facelet from U1 to B9");

/// Some of the 54 facelets. It is written as their names, with spaces between.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct FaceletSet(
    /// A bit each. Bytes keep a `ScanError` small.
    [u8; 7],
);

impl FaceletSet {
    pub(super) const EMPTY: Self = Self([0; 7]);

    /// Those at the places that pass `test`.
    #[inline(never)]
    pub(super) fn of(test: &dyn Fn(usize) -> bool) -> Self {
        let mut bytes = [0; 7];
        (0..54).for_each(|place| bytes[place / 8] |= u8::from(test(place)) << (place % 8));
        Self(bytes)
    }

    #[cfg_attr(target_os = "none", inline(never))]
    pub(super) const fn has(&self, place: usize) -> bool {
        self.0[place / 8] >> (place % 8) & 1 == 1
    }

    #[inline(never)]
    pub(super) fn or(self, other: Self) -> Self {
        Self(core::array::from_fn(|byte| self.0[byte] | other.0[byte]))
    }

    /// Those of them that are centres.
    #[inline(never)]
    pub(super) fn centres(self) -> Self {
        // The fifth of each nine.
        const CENTRES: [u8; 8] = 0o020_020_020_020_020_020_u64.to_le_bytes();
        Self(core::array::from_fn(|byte| self.0[byte] & CENTRES[byte]))
    }

    /// Whether `facelet` is one of them.
    pub const fn contains(self, facelet: Facelet) -> bool {
        self.has(facelet.index())
    }

    /// How many there are.
    #[cfg_attr(target_os = "none", inline(never))]
    pub fn len(self) -> usize {
        self.0.iter().map(|byte| byte.count_ones() as usize).sum()
    }

    /// Whether there are none.
    pub fn is_empty(self) -> bool {
        self.len() == 0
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

impl FromIterator<Facelet> for FaceletSet {
    fn from_iter<I: IntoIterator<Item = Facelet>>(facelets: I) -> Self {
        let bits = facelets.into_iter().fold(0_u64, |bits, facelet| bits | 1 << facelet.index());
        let [bytes @ .., _] = bits.to_le_bytes();
        Self(bytes)
    }
}

impl FromStr for FaceletSet {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        text.split_whitespace().map(str::parse).collect()
    }
}
