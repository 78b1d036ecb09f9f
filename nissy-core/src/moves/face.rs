//! The six faces and their three axes.

use core::fmt;

indexed_enum! {
    /// A face, named by where it is as the cube is held.
    pub enum Face {
        /// Up.
        U,
        /// Down.
        D,
        /// Right.
        R,
        /// Left.
        L,
        /// Front.
        F,
        /// Back.
        B,
    }
}

indexed_enum! {
    /// The line through two opposite faces.
    pub enum Axis {
        /// Up and down.
        UD,
        /// Right and left.
        RL,
        /// Front and back.
        FB,
    }
}

impl Face {
    /// The face on the other side.
    pub const fn opposite(self) -> Self {
        Self::ALL[self.index() ^ 1]
    }

    /// The axis through this face.
    pub const fn axis(self) -> Axis {
        Axis::ALL[self.index() / 2]
    }

    /// The capital letter that names the face.
    pub const fn letter(self) -> char {
        b"UDRLFB"[self.index()] as char
    }

    /// The face that a capital letter names.
    pub const fn from_letter(letter: char) -> Option<Self> {
        Some(match letter {
            'U' => Self::U,
            'D' => Self::D,
            'R' => Self::R,
            'L' => Self::L,
            'F' => Self::F,
            'B' => Self::B,
            _ => return None,
        })
    }

    /// `==` for const contexts.
    pub(crate) const fn is(self, other: Self) -> bool {
        self.index() == other.index()
    }

    /// The face on the right when `self` is on top and `front`, a neighbour, is in front.
    pub(crate) const fn cross(self, front: Self) -> Self {
        let (top_axis, front_axis) = (self.axis().index(), front.axis().index());
        // U x F = R; swapping the two, or taking an opposite face, changes the sign.
        let swapped = (top_axis + 1) % 3 == front_axis;
        let negative = (self.index() ^ front.index() ^ swapped as usize) & 1;
        Self::ALL[2 * (3 - top_axis - front_axis) + negative]
    }

    /// Whether a canonical sequence may turn this face right after `previous`: never the same face
    /// twice, and of two opposite faces U, R or F first.
    pub(crate) const fn may_follow(self, previous: Self) -> bool {
        self.axis().index() != previous.axis().index() || self.index() > previous.index()
    }
}

impl Axis {
    /// The two faces on this axis: U, R or F, then its opposite.
    pub const fn faces(self) -> [Face; 2] {
        [Face::ALL[2 * self.index()], Face::ALL[2 * self.index() + 1]]
    }
}

impl fmt::Display for Face {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Write::write_char(f, self.letter())
    }
}

impl fmt::Display for Axis {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [first, second] = self.faces();
        write!(f, "{first}/{second}")
    }
}

/// A set of faces, such as those that a robot can turn. The default is empty.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct FaceSet(u8);

impl FaceSet {
    /// All six faces.
    pub const ALL: Self = Self(0b11_1111);

    /// This set less one face.
    #[must_use]
    pub const fn without(self, face: Face) -> Self {
        Self(self.0 & !(1 << face.index()))
    }

    /// The faces that are in both sets.
    pub(crate) const fn and(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    /// Whether the set holds `face`.
    pub const fn contains(self, face: Face) -> bool {
        self.0 >> face.index() & 1 == 1
    }

    /// The faces in the set, in the order of [`Face::ALL`].
    pub fn iter(self) -> impl Iterator<Item = Face> {
        Face::ALL.into_iter().filter(move |&face| self.contains(face))
    }
}

impl FromIterator<Face> for FaceSet {
    fn from_iter<I: IntoIterator<Item = Face>>(faces: I) -> Self {
        Self(faces.into_iter().fold(0, |set, face| set | 1 << face.index()))
    }
}

impl fmt::Display for FaceSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter().try_for_each(|face| face.fmt(f))
    }
}
