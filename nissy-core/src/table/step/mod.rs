//! The tables of the step solvers.
