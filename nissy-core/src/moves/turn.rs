//! The 18 turns of an outer face, which are what solvers search and return.

use core::fmt;

use super::{AxialMove, Face, Metric};

indexed_enum! {
    /// How far a layer turns, looking at the face that names it.
    pub enum Amount {
        /// A quarter turn clockwise.
        Clockwise,
        /// A half turn.
        Half,
        /// A quarter turn anticlockwise.
        Anticlockwise,
    }
}

impl Amount {
    /// The same amount the other way round.
    #[must_use]
    pub const fn inverse(self) -> Self {
        Self::ALL[2 - self.index()]
    }

    /// The number of clockwise quarter turns: 1, 2 or 3.
    pub const fn quarters(self) -> u8 {
        self as u8 + 1
    }

    /// What `quarters` clockwise quarter turns come to, if not whole revolutions.
    pub const fn from_quarters(quarters: u8) -> Option<Self> {
        match quarters % 4 {
            0 => None,
            rest => Some(Self::ALL[rest as usize - 1]),
        }
    }

    pub(crate) const fn suffix(self) -> &'static str {
        ["", "2", "'"][self.index()]
    }
}

indexed_enum! {
    /// A turn of one outer face.
    pub enum Turn {
        /// `U`
        U,
        /// `U2`
        U2,
        /// `U'`
        U3,
        /// `D`
        D,
        /// `D2`
        D2,
        /// `D'`
        D3,
        /// `R`
        R,
        /// `R2`
        R2,
        /// `R'`
        R3,
        /// `L`
        L,
        /// `L2`
        L2,
        /// `L'`
        L3,
        /// `F`
        F,
        /// `F2`
        F2,
        /// `F'`
        F3,
        /// `B`
        B,
        /// `B2`
        B2,
        /// `B'`
        B3,
    }
}

impl Turn {
    /// The turn of `face` by `amount`.
    pub const fn new(face: Face, amount: Amount) -> Self {
        Self::ALL[3 * face.index() + amount.index()]
    }

    /// The face that turns.
    pub const fn face(self) -> Face {
        Face::ALL[self.index() / 3]
    }

    /// How far it turns.
    pub const fn amount(self) -> Amount {
        Amount::ALL[self.index() % 3]
    }

    /// The turn that undoes this one.
    #[must_use]
    pub const fn inverse(self) -> Self {
        Self::new(self.face(), self.amount().inverse())
    }

    /// What it counts for in `metric`: 1 or 2.
    #[inline(always)]
    pub(crate) fn cost(self, metric: Metric) -> u8 {
        AxialMove::from(self).cost(metric)
    }
}

impl fmt::Display for Turn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.face(), self.amount().suffix())
    }
}

words!(Amount, "clockwise, half or anticlockwise", {
    Clockwise => "clockwise",
    Half => "half",
    Anticlockwise => "anticlockwise",
});
