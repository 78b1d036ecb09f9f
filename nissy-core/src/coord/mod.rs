//! Coordinates and their symmetry classes.
