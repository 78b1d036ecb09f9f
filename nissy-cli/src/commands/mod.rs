//! The command line, and one module a command.

mod cubes;

use clap::{Parser, Subcommand};

use crate::context::Context;
use crate::exit::{Exit, Failure};

/// Solve, check and convert Rubik's cubes.
#[derive(Debug, Parser)]
#[command(name = "nissy", version, arg_required_else_help = true)]
pub struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Debug, Subcommand)]
enum Command {
    #[command(flatten)]
    Cubes(cubes::Command),
}

impl Cli {
    pub fn run(self, context: &mut Context) -> Result<Exit, Failure> {
        match self.command {
            Command::Cubes(command) => command.run(context),
        }
    }
}
