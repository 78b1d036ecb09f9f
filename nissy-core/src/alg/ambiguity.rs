//! Refusing to guess what parentheses mean, where a wrong guess would move a robot.

use core::fmt;

use super::Notation;
use crate::Cause;

/// Text has parentheses that could either group moves or mean NISS.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct BareParentheses;

impl Notation<'_> {
    /// This notation, if it means the same with either choice of [`Parentheses`](super::Parentheses).
    ///
    /// # Errors
    /// If it [has bare parentheses](Self::has_bare_parentheses).
    pub const fn unambiguous(self) -> Result<Self, BareParentheses> {
        if self.has_bare_parentheses() { Err(BareParentheses) } else { Ok(self) }
    }
}

impl From<BareParentheses> for Cause {
    fn from(_: BareParentheses) -> Self {
        Self::Syntax
    }
}

impl fmt::Display for BareParentheses {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("parentheses are ambiguous here: write [R U] to group, or ^(R U) for NISS")
    }
}

impl core::error::Error for BareParentheses {}
