//! All 54 moves: face turns, wide turns, slices and rotations.

use core::fmt;

use super::{Amount, Axis, Face, Turn};

/// The part of the cube that a move turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Layer {
    /// One outer face: `R`.
    Face(Face),
    /// A face and the slice beside it: `Rw`.
    Wide(Face),
    /// A middle slice: `E` turns like D, `M` like L, and `S` like F.
    Slice(Axis),
    /// The whole cube: `y` turns like U, `x` like R, and `z` like F.
    Rotation(Axis),
}

impl Layer {
    /// The face whose clockwise is this layer's clockwise.
    pub(crate) const fn guide(self) -> Face {
        match self {
            Self::Face(face) | Self::Wide(face) => face,
            Self::Slice(axis) => [Face::D, Face::L, Face::F][axis.index()],
            Self::Rotation(axis) => axis.faces()[0],
        }
    }

    /// The axis that the layer turns about.
    pub const fn axis(self) -> Axis {
        self.guide().axis()
    }
}

impl fmt::Display for Layer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Face(face) => face.fmt(f),
            Self::Wide(face) => write!(f, "{face}w"),
            Self::Slice(axis) => f.write_str(["E", "M", "S"][axis.index()]),
            Self::Rotation(axis) => f.write_str(["y", "x", "z"][axis.index()]),
        }
    }
}

/// Any of the 54 moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Move {
    layer: Layer,
    amount: Amount,
}

impl Move {
    /// Every move: face turns, then wide turns, slices and rotations.
    pub const ALL: [Self; 54] = const_array![Self::new(Layer::Face(Face::U), Amount::Half); 54; |i| {
        let layer = match i / 3 {
            n @ 0..6 => Layer::Face(Face::ALL[n]),
            n @ 6..12 => Layer::Wide(Face::ALL[n - 6]),
            n @ 12..15 => Layer::Slice(Axis::ALL[n - 12]),
            n => Layer::Rotation(Axis::ALL[n - 15]),
        };
        Self::new(layer, Amount::ALL[i % 3])
    }];

    /// The move that turns `layer` by `amount`.
    pub const fn new(layer: Layer, amount: Amount) -> Self {
        Self { layer, amount }
    }

    /// The part of the cube that turns.
    pub const fn layer(self) -> Layer {
        self.layer
    }

    /// How far it turns.
    pub const fn amount(self) -> Amount {
        self.amount
    }

    /// The move that undoes this one.
    #[must_use]
    pub const fn inverse(self) -> Self {
        Self::new(self.layer, self.amount.inverse())
    }

    /// The place in `ALL`.
    pub(crate) const fn index(self) -> usize {
        let layer = match self.layer {
            Layer::Face(face) => face.index(),
            Layer::Wide(face) => 6 + face.index(),
            Layer::Slice(axis) => 12 + axis.index(),
            Layer::Rotation(axis) => 15 + axis.index(),
        };
        3 * layer + self.amount.index()
    }

    /// The move as turns of outer faces, then a rotation of the whole cube like a third turn.
    pub(crate) const fn split(self) -> ([Option<Turn>; 2], Option<Turn>) {
        let guide = Turn::new(self.layer.guide(), self.amount);
        let opposite = Some(Turn::new(guide.face().opposite(), self.amount));
        match self.layer {
            Layer::Face(_) => ([Some(guide), None], None),
            Layer::Wide(_) => ([opposite, None], Some(guide)),
            Layer::Slice(_) => ([opposite, Some(guide.inverse())], Some(guide)),
            Layer::Rotation(_) => ([None, None], Some(guide)),
        }
    }
}

impl From<Turn> for Move {
    fn from(turn: Turn) -> Self {
        Self::ALL[turn.index()]
    }
}

impl From<&Turn> for Move {
    fn from(turn: &Turn) -> Self {
        (*turn).into()
    }
}

impl From<&Self> for Move {
    fn from(next: &Self) -> Self {
        *next
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.layer, self.amount.suffix())
    }
}
