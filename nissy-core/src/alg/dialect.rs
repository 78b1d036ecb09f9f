//! What people write alike and mean differently, and how to choose.

use core::fmt;

/// What parentheses mean when no count or prime follows them. Those that hold only rotations, as
/// `(y)`, always group, and `^(R U)` is always NISS.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Parentheses {
    /// The moves are made on the inverse cube: `R (U F)` is the cube `F' U' R`.
    #[default]
    Niss,
    /// They only help the eye: `R (U F)` is `R U F`.
    Group,
}

impl fmt::Display for Parentheses {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["niss", "group"][*self as usize])
    }
}

from_name!(Parentheses, [Parentheses::Niss, Parentheses::Group], "niss or group");

/// What a comma means outside square brackets.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Commas {
    /// It is like a space: `R, U` is `R U`.
    #[default]
    Separator,
    /// The brackets were left out: `R, U` is `R U R' U'`.
    Commutator,
}

impl fmt::Display for Commas {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["separator", "commutator"][*self as usize])
    }
}

from_name!(Commas, [Commas::Separator, Commas::Commutator], "separator or commutator");

/// The choices that a text is read with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Dialect {
    pub parentheses: Parentheses,
    pub commas: Commas,
}
