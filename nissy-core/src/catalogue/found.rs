//! A solution from any solver.

use core::fmt;

use crate::solver::Solution;
use crate::solver::step::{ChainSolution, StepSolution};

/// A solution from any solver. It displays as its moves.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[allow(clippy::large_enum_variant, reason = "there is no heap to box a chain in")]
pub enum Found {
    /// It solves the whole cube.
    Whole(Solution),
    /// It does one step.
    Step(StepSolution),
    /// It does a chain of steps.
    Chain(ChainSolution),
}

impl Found {
    /// The moves.
    pub const fn solution(&self) -> &Solution {
        match self {
            Self::Whole(solution) => solution,
            Self::Step(step) => step.solution(),
            Self::Chain(chain) => chain.solution(),
        }
    }
}

impl fmt::Display for Found {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.solution().fmt(f)
    }
}

impl From<Solution> for Found {
    fn from(solution: Solution) -> Self {
        Self::Whole(solution)
    }
}

impl From<StepSolution> for Found {
    fn from(step: StepSolution) -> Self {
        Self::Step(step)
    }
}

impl From<ChainSolution> for Found {
    fn from(chain: ChainSolution) -> Self {
        Self::Chain(chain)
    }
}
