//! Why a solver gave no answer.

use core::fmt;

use crate::robot::RobotError;
use crate::solver::SolveError;
use crate::table::{AnySpec, TableError};

/// Why [`Solver::solve`](super::Solver::solve) gave no answer that can be trusted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Error {
    /// The cube or the workspace does not suit the solver.
    Solve(SolveError),
    /// The solver needs this table, and was not given it.
    NoTable(AnySpec),
    /// The bytes that were given for this table cannot serve.
    BadTable(AnySpec, TableError),
    /// A candidate failed its [replay](crate::solver#replays). The solutions that were reported do
    /// solve the cube, but better ones may have been missed.
    FailedReplay,
    /// The robot is refused.
    Robot(RobotError),
}

impl From<SolveError> for Error {
    fn from(error: SolveError) -> Self {
        Self::Solve(error)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Solve(why) => why.fmt(f),
            Self::NoTable(table) => write!(f, "the solver needs the table {table}"),
            Self::BadTable(table, why) => write!(f, "the table {table} cannot be used: {why}"),
            Self::FailedReplay => f.write_str(
                "the search found moves that do not work on the cube, so a table or the memory is damaged",
            ),
            Self::Robot(why) => why.fmt(f),
        }
    }
}

impl core::error::Error for Error {}
