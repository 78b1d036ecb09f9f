//! Reading the small types that print as a name.

use core::fmt::{self, Write};
use core::str::FromStr;

use super::{Axis, Face, FaceSet, Length, Metric};
use crate::{Corner, Edge, Orientation, Symmetry};

/// Text that names no value of the type that was asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct UnknownName {
    expected: &'static str,
}

impl UnknownName {
    pub(crate) const fn expected(expected: &'static str) -> Self {
        Self { expected }
    }

    /// The one of `values` that prints as `name`, in either letter case.
    pub(crate) fn unless_among<T: fmt::Display>(
        self,
        name: &str,
        values: impl IntoIterator<Item = T>,
    ) -> Result<T, Self> {
        let is_named = |value: &T| {
            let mut printed = heapless::String::<32>::new();
            write!(printed, "{value}").is_ok() && printed.eq_ignore_ascii_case(name.trim())
        };
        values.into_iter().find(is_named).ok_or(self)
    }
}

impl fmt::Display for UnknownName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "expected {}", self.expected)
    }
}

impl core::error::Error for UnknownName {}

from_name!(Face, Face::ALL, "one of the faces U, D, R, L, F and B");
from_name!(
    Metric,
    Metric::ALL.iter().copied().chain([Metric::SliceTurn]),
    "htm, qtm, stm, axial or axial-qtm"
);
from_name!(Orientation, Orientation::ALL, "the faces on top and in front, such as UF");

/// The faces that `name` spells in either case, if it has no other letters and none twice.
fn faces_in(name: &str) -> Option<FaceSet> {
    let letters = name.trim().chars().filter(|letter| !matches!(letter, ' ' | ',' | '/'));
    let faces = letters.clone().map(|letter| Face::from_letter(letter.to_ascii_uppercase()));
    faces.collect::<Option<FaceSet>>().filter(|set| set.iter().count() == letters.count())
}

/// The one of `values` that touches the faces in `name`, in whatever order they are written.
fn touching<T: Copy, const N: usize>(
    name: &str,
    values: &[T],
    faces: fn(T) -> [Face; N],
) -> Option<T> {
    let named = faces_in(name)?;
    values.iter().copied().find(|&value| FaceSet::from_iter(faces(value)) == named)
}

/// Reads face letters such as `URFDL`.
impl FromStr for FaceSet {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, UnknownName> {
        faces_in(name).ok_or(UnknownName::expected("letters from URFDLB, each at most once"))
    }
}

/// Reads two opposite faces, such as `F/B` or `fb`.
impl FromStr for Axis {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, UnknownName> {
        touching(name, &Self::ALL, Self::faces).ok_or(UnknownName::expected("U/D, R/L or F/B"))
    }
}

/// Reads three faces in any order.
impl FromStr for Corner {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, UnknownName> {
        touching(name, &Self::ALL, Self::faces).ok_or(UnknownName::expected("a corner such as UFR"))
    }
}

/// Reads two faces in either order.
impl FromStr for Edge {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, UnknownName> {
        touching(name, &Self::ALL, Self::faces).ok_or(UnknownName::expected("an edge such as UF"))
    }
}

impl FromStr for Length {
    type Err = UnknownName;

    fn from_str(number: &str) -> Result<Self, UnknownName> {
        let error = UnknownName::expected("a number of moves from 0 to 255");
        number.trim().parse().map(Self::new).or(Err(error))
    }
}

/// Reads `rotation UR` or `mirrored BL`, also with a hyphen, and `UR` alone as a rotation.
impl FromStr for Symmetry {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, UnknownName> {
        let (kind, faces) = name.trim().split_once([' ', '-', '_']).unwrap_or(("rotation", name));
        match faces.parse() {
            Ok(held) if kind.eq_ignore_ascii_case("rotation") => Ok(Self::rotation(held)),
            Ok(held) if kind.eq_ignore_ascii_case("mirrored") => Ok(Self::mirrored(held)),
            _ => Err(UnknownName::expected(
                "`rotation` or `mirrored`, then the faces on top and in front: `rotation UR`",
            )),
        }
    }
}
