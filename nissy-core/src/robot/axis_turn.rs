//! The unit of planning: all that a solution does about one axis before it goes on to another.

use crate::moves::AxialMove;
use crate::{Axis, Face, Move, Orientation, Symmetry, Turn};

/// Turns of two opposite faces, by any amounts, none included.
///
/// Two bits hold the clockwise quarter turns of U, R or F, the next two those of the opposite face,
/// and the next two the axis. `R L'` is `0b01_11_01`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct AxisTurn(u8);

/// The values of [`AxisTurn::amounts`].
pub(super) const AMOUNTS: usize = 16;

/// The sum of two [`AxisTurn::amounts`], with no carry from one face to the other.
#[inline(always)]
pub(super) const fn add(a: usize, b: usize) -> usize {
    (a ^ b ^ (a & b & 0b0101) << 1) % AMOUNTS
}

impl AxisTurn {
    pub const NONE: Self = Self(0);

    pub const fn of(turn: Turn) -> Self {
        let face = turn.face().index() as u8;
        Self((face / 2) << 4 | turn.amount().quarters() << (face % 2 * 2))
    }

    /// A move as turns of faces, and then a rotation.
    pub const fn split(mv: Move) -> (Self, Symmetry) {
        let (turns, rotation) = mv.split();
        let turn = match turns {
            [Some(first), Some(second)] => Self(Self::of(first).0 | Self::of(second).0),
            [Some(only), None] => Self::of(only),
            _ => Self::NONE,
        };
        let pose = match rotation {
            Some(like) => Orientation::after(like),
            None => Orientation::STANDARD,
        };
        (turn, Symmetry::rotation(pose))
    }

    #[inline(always)]
    pub const fn axis(self) -> Axis {
        match self.0 >> 4 {
            0 => Axis::UD,
            1 => Axis::RL,
            _ => Axis::FB,
        }
    }

    /// How far both faces turn, as a number below [`AMOUNTS`].
    #[inline(always)]
    pub const fn amounts(self) -> usize {
        self.0 as usize % AMOUNTS
    }

    #[inline(always)]
    pub const fn is_none(self) -> bool {
        self.amounts() == 0
    }

    /// Whether it turns nothing but the faces of `axis`.
    #[inline(always)]
    pub const fn is_about(self, axis: Axis) -> bool {
        self.is_none() || (self.0 >> 4) as usize == axis.index()
    }

    /// The faces that turn.
    pub fn faces(self) -> impl Iterator<Item = Face> {
        let turns = move |face: &Face| self.amounts() >> (face.index() % 2 * 2) & 3 != 0;
        self.axis().faces().into_iter().filter(turns)
    }

    #[inline(always)]
    pub const fn inverse(self) -> Self {
        Self(self.0 ^ (self.0 & 0b0101) << 1)
    }

    /// Both as one, unless they are about different axes.
    #[inline(always)]
    pub const fn merge(self, next: Self) -> Option<Self> {
        if self.is_none() {
            Some(next)
        } else if next.is_none() || self.0 >> 4 == next.0 >> 4 {
            Some(Self(self.0 & 0b11_0000 | add(self.amounts(), next.amounts()) as u8))
        } else {
            None
        }
    }

    /// The same turns, once `rotation` has renamed the faces.
    #[inline(always)]
    pub const fn rotate(self, rotation: Symmetry) -> Self {
        let face = rotation.face(self.axis().faces()[0]).index() as u8;
        let amounts = self.0 & 0b1111;
        let amounts = if face % 2 == 1 { (amounts >> 2 | amounts << 2) & 0b1111 } else { amounts };
        Self((face / 2) << 4 | amounts)
    }
}

impl From<AxialMove> for AxisTurn {
    #[inline(always)]
    fn from(mv: AxialMove) -> Self {
        static TURNS: [AxisTurn; 64] = const_array![AxisTurn::NONE; 64; |i| match i {
            0..18 => AxisTurn::of(Turn::ALL[i]),
            _ => match AxialMove::pair(i as u8 - 18).turns() {
                (first, Some(second)) => AxisTurn(AxisTurn::of(first).0 | AxisTurn::of(second).0),
                _ => AxisTurn::NONE,
            },
        }];
        TURNS[mv.index()]
    }
}
