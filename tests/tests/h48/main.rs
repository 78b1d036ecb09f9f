//! The H48 solver and its tables, against the vectors, published counts and the simple solver.

mod search;
mod support;
mod tables;
