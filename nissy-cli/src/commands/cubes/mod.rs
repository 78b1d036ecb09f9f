//! The commands on cubes and sequences.

use clap::Subcommand;

use crate::context::Context;
use crate::exit::{Exit, Failure};

#[derive(Debug, Subcommand)]
pub enum Command {}

impl Command {
    pub fn run(self, _context: &mut Context) -> Result<Exit, Failure> {
        match self {}
    }
}
