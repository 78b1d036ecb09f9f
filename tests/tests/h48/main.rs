//! The H48 solver and its tables, against the vectors, published counts and the simple solver.

mod quarter_turns;
mod search;
mod support;
mod tables;
