//! The tables of the H48 solver.
