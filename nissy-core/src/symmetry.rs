//! The 24 ways to hold a cube, and its 48 symmetries.

use core::fmt;

use crate::{Amount, Axis, Face, Layer, Move, Turn};

/// A way to hold the cube, named by the centres on top and in front.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Orientation(u8);

/// Top and front of each orientation, in the order of the `nissy` format.
const TOP_AND_FRONT: [[Face; 2]; 24] = {
    let names = b"UF UR UB UL DF DR DB DL RF RD RB RU LF LD LB LU FD FR FU FL BD BR BU BL";
    const_array![[Face::U; 2]; 24; |i| const_array![Face::U; 2; |j| {
        Face::from_letter(names[3 * i + j] as char).unwrap()
    }]]
};

/// Where each symmetry sends each face.
static FACE_IMAGES: [[Face; 6]; 48] = const_array![Face::ALL; 48; |i| {
    let [top, front] = TOP_AND_FRONT[i % 24];
    let right = top.cross(front);
    let rotated = [top, top.opposite(), right, right.opposite(), front, front.opposite()];
    const_array![Face::U; 6; |face| match rotated[face] {
        image @ (Face::R | Face::L) if i >= 24 => image.opposite(),
        image => image,
    }]
}];

/// `PRODUCTS[a][b]` is `a`, then `b`.
static PRODUCTS: [[Symmetry; 48]; 48] = const_array![Symmetry::ALL; 48; |a| {
    const_array![Symmetry::IDENTITY; 48; |b| {
        let (first, second) = (Symmetry::ALL[a], Symmetry::ALL[b]);
        Symmetry::sending(
            second.face(first.face(Face::U)),
            second.face(first.face(Face::F)),
            first.is_mirrored() != second.is_mirrored(),
        )
    }]
}];

static INVERSES: [Symmetry; 48] =
    const_array![Symmetry::IDENTITY; 48; |a| Symmetry::ALL[const_find!(|b| PRODUCTS[a][b].0 == 0)]];

impl Orientation {
    /// U on top and F in front.
    pub const STANDARD: Self = Self(0);

    /// Every orientation, from `UF` to `BL`.
    pub const ALL: [Self; 24] = const_array![Self::STANDARD; 24; |i| Self(i as u8)];

    /// The orientation with these centres on top and in front, if they are neighbours.
    pub const fn new(top: Face, front: Face) -> Option<Self> {
        if top.axis().index() == front.axis().index() {
            return None;
        }
        let index = const_find!(|i| TOP_AND_FRONT[i][0].is(top) && TOP_AND_FRONT[i][1].is(front));
        Some(Self(index as u8))
    }

    /// The centre that shows at `place`.
    pub const fn centre_at(self, place: Face) -> Face {
        Symmetry::rotation(self).face(place)
    }

    /// The place in `ALL`.
    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    /// Where the standard orientation ends up when the whole cube follows `turn`.
    pub(crate) const fn after(turn: Turn) -> Self {
        let mut centres = [Face::U, Face::F];
        let mut step = 0;
        while step < 2 * turn.amount().quarters() as usize {
            let centre = &mut centres[step % 2];
            if centre.axis().index() != turn.face().axis().index() {
                *centre = turn.face().cross(*centre);
            }
            step += 1;
        }
        Self::new(centres[0], centres[1]).unwrap()
    }
}

impl fmt::Display for Orientation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.centre_at(Face::U), self.centre_at(Face::F))
    }
}

/// One of the 48 transformations that rename the faces: a rotation, then perhaps a reflection in
/// the M plane.
///
/// `rotation UR` sends U to U and F to R, and so R to B.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Symmetry(
    /// The place of its orientation in [`Orientation::ALL`], plus 24 if it is mirrored.
    u8,
);

impl Symmetry {
    /// The symmetry that changes nothing.
    pub const IDENTITY: Self = Self(0);

    /// Every symmetry: the 24 rotations, then the 24 mirrored ones.
    pub const ALL: [Self; 48] = const_array![Self::IDENTITY; 48; |i| Self(i as u8)];

    /// The rotation that sends U and F to the top and front of `orientation`.
    pub const fn rotation(orientation: Orientation) -> Self {
        Self(orientation.0)
    }

    /// That rotation, followed by a reflection in the M plane.
    pub const fn mirrored(orientation: Orientation) -> Self {
        Self(orientation.0 + 24)
    }

    /// The reflection that exchanges the two faces of `axis`: for R/L, the one in the M plane.
    pub const fn reflection(axis: Axis) -> Self {
        match axis {
            Axis::UD => Self::sending(Face::D, Face::F, true),
            Axis::RL => Self::sending(Face::U, Face::F, true),
            Axis::FB => Self::sending(Face::U, Face::B, true),
        }
    }

    /// The orientation that names this symmetry.
    pub const fn orientation(self) -> Orientation {
        Orientation(self.0 % 24)
    }

    /// Whether clockwise becomes anticlockwise.
    pub const fn is_mirrored(self) -> bool {
        self.0 >= 24
    }

    /// This symmetry, then `next`.
    #[must_use]
    pub const fn then(self, next: Self) -> Self {
        PRODUCTS[self.index()][next.index()]
    }

    /// The symmetry that undoes this one.
    #[must_use]
    pub const fn inverse(self) -> Self {
        INVERSES[self.index()]
    }

    /// The place in `ALL`.
    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    /// The image of `face`.
    pub(crate) const fn face(self, face: Face) -> Face {
        FACE_IMAGES[self.index()][face.index()]
    }

    const fn amount(self, amount: Amount) -> Amount {
        if self.is_mirrored() { amount.inverse() } else { amount }
    }

    /// The symmetry of that handedness that sends U to `top` and F to `front`.
    const fn sending(top: Face, front: Face, mirrored: bool) -> Self {
        let first = if mirrored { 24 } else { 0 };
        let offset = const_find!(|i| {
            let images = &FACE_IMAGES[first + i];
            images[Face::U.index()].is(top) && images[Face::F.index()].is(front)
        });
        Self((first + offset) as u8)
    }
}

impl fmt::Display for Symmetry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let kind = if self.is_mirrored() { "mirrored" } else { "rotation" };
        write!(f, "{kind} {}", self.orientation())
    }
}

impl Turn {
    /// The image of this turn under `symmetry`.
    #[must_use]
    pub const fn transform(self, symmetry: Symmetry) -> Self {
        Self::new(symmetry.face(self.face()), symmetry.amount(self.amount()))
    }
}

impl Move {
    /// The image of this move under `symmetry`.
    #[must_use]
    pub const fn transform(self, symmetry: Symmetry) -> Self {
        let guide = symmetry.face(self.layer().guide());
        let layer = match self.layer() {
            Layer::Face(_) => Layer::Face(guide),
            Layer::Wide(_) => Layer::Wide(guide),
            Layer::Slice(_) => Layer::Slice(guide.axis()),
            Layer::Rotation(_) => Layer::Rotation(guide.axis()),
        };
        let amount = symmetry.amount(self.amount());
        Self::new(layer, if layer.guide().is(guide) { amount } else { amount.inverse() })
    }
}
