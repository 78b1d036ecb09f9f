//! Kociemba's two-phase solver.
