//! The order in which a text lists the stickers.

use core::fmt;
use core::str::FromStr;

use super::slots::{ORDER, centre};
use crate::cube::permutation;
use crate::{Face, FaceSet, UnknownName};

/// The faces across the middle of the net.
const NET_BAND: [Face; 4] = [Face::L, Face::F, Face::R, Face::B];

/// The order of 54 stickers in a text: face by face, or along the rows of the net.
///
/// Each face is read row by row as it lies on the net: U with B above it, D with F above it, and
/// the others with U above them. It is written as six face letters, or `net`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Layout(Option<[Face; 6]>);

impl Layout {
    /// The faces in the order URFDLB.
    pub const STANDARD: Self = Self(Some(ORDER));

    /// The nine rows of the net: three of U, three across L, F, R and B, and three of D.
    pub const NET: Self = Self(None);

    /// The faces one after another, if none is given twice.
    pub fn by_faces(order: [Face; 6]) -> Option<Self> {
        (FaceSet::from_iter(order) == FaceSet::ALL).then_some(Self(Some(order)))
    }

    /// Puts values, one for each sticker in this layout, in the order of [`Self::STANDARD`].
    pub fn to_standard<T: Copy>(self, values: &[T; 54]) -> [T; 54] {
        let mut standard = *values;
        (0..54).for_each(|index| standard[self.place(index)] = values[index]);
        standard
    }

    /// The place of the text's `index`th sticker.
    pub(crate) fn place(self, index: usize) -> usize {
        let (face, offset) = match (self.0, index) {
            (Some(order), _) => (order[index / 9], index % 9),
            (None, ..9) => (Face::U, index),
            (None, 45..) => (Face::D, index - 45),
            (None, _) => {
                let (row, column) = ((index - 9) / 12, (index - 9) % 12);
                (NET_BAND[column / 3], 3 * row + column % 3)
            }
        };
        centre(face) - 4 + offset
    }

    /// The order of the faces, unless this is the net.
    pub(crate) const fn faces(self) -> Option<[Face; 6]> {
        self.0
    }

    /// Which of the text's stickers is at `place`.
    pub(crate) fn index(self, place: usize) -> usize {
        let (face, offset) = (ORDER[place / 9], place % 9);
        let among = |faces: &[Face]| faces.iter().take_while(|&&other| other != face).count();
        match (self.0, face) {
            (Some(order), _) => 9 * among(&order) + offset,
            (None, Face::U) => offset,
            (None, Face::D) => 45 + offset,
            (None, _) => 9 + 12 * (offset / 3) + 3 * among(&NET_BAND) + offset % 3,
        }
    }

    /// Every layout, starting with those that other programs use.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        let common = ["URFDLB", "net", "ULFRBD", "UDFBLR", "UDLRFB", "UDRLFB", "UFRBLD", "FRBLUD"];
        let order = |rank| Self(Some(permutation(rank).map(|face| ORDER[usize::from(face)])));
        common.into_iter().filter_map(|name| name.parse().ok()).chain((0..720).map(order))
    }
}

impl Default for Layout {
    fn default() -> Self {
        Self::STANDARD
    }
}

impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Some(order) => order.iter().try_for_each(|face| face.fmt(f)),
            None => f.write_str("net"),
        }
    }
}

impl FromStr for Layout {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, UnknownName> {
        if name.eq_ignore_ascii_case("net") {
            return Ok(Self::NET);
        }
        let by_faces = || {
            let mut order = ORDER;
            for (face, letter) in order.iter_mut().zip(<[u8; 6]>::try_from(name.as_bytes()).ok()?) {
                *face = Face::from_letter(letter.to_ascii_uppercase().into())?;
            }
            Self::by_faces(order)
        };
        by_faces().ok_or(UnknownName::expected("the letters URFDLB in any order, or net"))
    }
}
