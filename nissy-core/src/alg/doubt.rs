//! Text that was read in one way, and could have been meant in another.

use core::fmt;

/// A way in which accepted text could mean something else. Its message says how it was read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Doubt {
    /// Bare parentheses were read as NISS, and may only [group](super::Parentheses::Group).
    Niss,
    /// A lone comma was read as a space, and may be a [commutator's](super::Commas::Commutator).
    Comma,
    /// 24 letters were read as moves, and may be the
    /// [stickers of a 2x2x2](crate::format::Parser::with_pocket_cube).
    PocketCube,
}

impl fmt::Display for Doubt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Niss => "parentheses were read as NISS",
            Self::Comma => "\"A, B\" was read as A and then B, not as the commutator [A, B]",
            Self::PocketCube => "24 letters were read as moves, not as the stickers of a 2x2x2",
        })
    }
}

/// A set of doubts, a bit for each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Doubts(u8);

impl Doubts {
    pub fn insert(&mut self, doubt: Doubt) {
        self.0 |= 1 << doubt as u8;
    }

    pub fn iter(self) -> impl Iterator<Item = Doubt> + Clone {
        let all = [Doubt::Niss, Doubt::Comma, Doubt::PocketCube];
        all.into_iter().filter(move |&doubt| self.0 >> doubt as u8 & 1 == 1)
    }
}
