//! The H48 optimal solver.
