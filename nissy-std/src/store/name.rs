//! One name for a table of any family.

use std::fmt;
use std::str::FromStr;

use nissy_core::UnknownName;
use nissy_core::table::{AnySpec, h48, step, twophase};

/// Any table. It displays as the name in its header, which is also that of its file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum TableName {
    /// A table of the H48 optimal solver.
    H48(h48::Spec),
    /// A table of the two-phase solver.
    TwoPhase(twophase::Spec),
    /// A table of the step solvers.
    Step(step::Spec),
    /// A table of any other family. It comes from its [`AnySpec`].
    #[non_exhaustive]
    Other(AnySpec),
}

impl TableName {
    /// Every table but those of goals, which [`Store::goal_tables`](crate::Store::goal_tables) finds.
    pub fn all() -> impl Iterator<Item = Self> {
        AnySpec::all().map(Self::from)
    }

    /// The size of its file, and of the memory that it takes, in bytes.
    pub const fn table_len(self) -> u64 {
        self.spec().table_len()
    }

    /// The core's name for it, which generates and checks its bytes.
    pub const fn spec(self) -> AnySpec {
        match self {
            Self::H48(spec) => AnySpec::H48(spec),
            Self::TwoPhase(spec) => AnySpec::TwoPhase(spec),
            Self::Step(spec) => AnySpec::Step(spec),
            Self::Other(spec) => spec,
        }
    }
}

impl fmt::Display for TableName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.spec().fmt(f)
    }
}

/// Reads the name of any of [`TableName::all`].
impl FromStr for TableName {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, UnknownName> {
        name.parse::<AnySpec>().map(Self::from)
    }
}

impl From<AnySpec> for TableName {
    fn from(spec: AnySpec) -> Self {
        match spec {
            AnySpec::H48(spec) => Self::H48(spec),
            AnySpec::TwoPhase(spec) => Self::TwoPhase(spec),
            AnySpec::Step(spec) => Self::Step(spec),
            other => Self::Other(other),
        }
    }
}

impl From<h48::Spec> for TableName {
    fn from(spec: h48::Spec) -> Self {
        Self::H48(spec)
    }
}

impl From<twophase::Spec> for TableName {
    fn from(spec: twophase::Spec) -> Self {
        Self::TwoPhase(spec)
    }
}

/// A table that a step shares with the two-phase solver goes by that solver's spec.
impl From<step::Spec> for TableName {
    fn from(spec: step::Spec) -> Self {
        AnySpec::from(spec).into()
    }
}
