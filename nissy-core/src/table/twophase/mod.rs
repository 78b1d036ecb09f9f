//! The tables of the two-phase solver.
