//! The solvers by name.

use std::fmt;
use std::str::FromStr;

use nissy_core::solver::step::{Chain, ChainError, Step};
use nissy_core::solver::{Options, SolveError, simple};
use nissy_core::table::{h48, twophase};

/// Any solver. It parses from the name that `nissy solve -s` takes, and displays as it.
///
/// ```
/// use nissy_std::SolverName;
///
/// assert_eq!("optimal".parse(), Ok(SolverName::Optimal));
/// assert!(matches!("eo,dr-eo,drfin".parse(), Ok(SolverName::Chain(_))));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum SolverName {
    /// `optimal`: shortest solutions, by the quickest means at hand.
    ///
    /// It tries [`Simple`](Self::Simple) first. Then it uses the largest H48 table in the store that
    /// fits in memory, or else generates `h48h3`. In a long search the two-phase solver looks for a
    /// solution of the length that is being tried; and on a timeout it gives one that is not proven.
    #[default]
    Optimal,
    /// `simple`: shortest solutions of short scrambles, without a table.
    Simple,
    /// `h48h3` and the like: shortest solutions, with that table.
    H48(h48::Spec),
    /// `twophase-small` and the like: short solutions, quickly. Without a size, `twophase` uses the
    /// large table if the store has it, and otherwise the small one.
    TwoPhase(Option<twophase::Size>),
    /// `eofb` and the like: one step of a fewest-moves solve.
    Step(Step),
    /// `eo,dr-eo,drfin` and the like: steps that follow one another.
    Chain(Box<Chain>),
}

/// Text that does not name a solver.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NameError {
    /// No solver has this name; or, if it is part of a chain, no step has.
    #[error("there is no solver or step `{}`", .0.escape_debug())]
    Unknown(String),
    /// The steps do not make a chain.
    #[error(transparent)]
    Chain(#[from] ChainError),
}

impl SolverName {
    /// Every solver but the chains.
    pub fn all() -> impl Iterator<Item = Self> {
        let sizes = [None].into_iter().chain(twophase::Size::ALL.iter().copied().map(Some));
        [Self::Optimal, Self::Simple]
            .into_iter()
            .chain(h48::Spec::all().map(Self::H48))
            .chain(sizes.map(Self::TwoPhase))
            .chain(Step::all().map(Self::Step))
    }

    /// Checks, without any table, that the solver can honour `options`.
    ///
    /// # Errors
    /// If it cannot, or the target is out of reach.
    pub fn check(&self, options: &Options) -> Result<(), SolveError> {
        options.target().check().map_err(SolveError::UnsolvableTarget)?;
        match self {
            Self::Simple => simple::check(options),
            Self::Optimal | Self::H48(_) => nissy_core::solver::h48::check(options),
            Self::TwoPhase(_) => nissy_core::solver::twophase::check(options),
            Self::Step(step) => step.check(options),
            Self::Chain(chain) => chain.check(options),
        }
    }
}

impl fmt::Display for SolverName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Optimal => f.write_str("optimal"),
            Self::Simple => f.write_str("simple"),
            Self::H48(spec) => spec.fmt(f),
            Self::TwoPhase(None) => f.write_str("twophase"),
            Self::TwoPhase(Some(size)) => write!(f, "twophase-{size}"),
            Self::Step(step) => step.fmt(f),
            Self::Chain(chain) => chain.fmt(f),
        }
    }
}

impl FromStr for SolverName {
    type Err = NameError;

    fn from_str(name: &str) -> Result<Self, NameError> {
        let unknown = |name: &str| NameError::Unknown(name.to_owned());
        if name.contains(',') {
            return name.parse().map(|chain| Self::Chain(Box::new(chain))).map_err(|error| {
                match error {
                    ChainError::UnknownStep { place } => {
                        unknown(name.split(',').nth(place).unwrap_or(name))
                    }
                    other => other.into(),
                }
            });
        }
        let plain = name.trim().to_ascii_lowercase();
        // Some H48 tables have a second name.
        let listed = || Self::all().find(|solver| solver.to_string() == plain);
        plain.parse().map(Self::H48).ok().or_else(listed).ok_or_else(|| unknown(name))
    }
}
