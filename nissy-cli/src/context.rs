//! What the commands of one process share.

use nissy_core::Cube;
use nissy_core::solver::Solution;

use crate::exit::Failure;

/// Keeps tables loaded from one command to the next.
#[derive(Debug, Default)]
pub struct Context {}

impl Context {
    /// Face turns that make `cube`, as it is held, from a solved one.
    pub fn scramble(&mut self, cube: &Cube) -> Result<Solution, Failure> {
        let _ = cube;
        Err(Failure::usage("the two-phase solver is not connected yet"))
    }
}
