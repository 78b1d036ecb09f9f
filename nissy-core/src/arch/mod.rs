//! Cube primitives for each instruction set.
