//! The `nissy` command.

use clap::Parser;

/// Solve, check and convert Rubik's cubes.
#[derive(Parser)]
#[command(name = "nissy", version, arg_required_else_help = true)]
struct Cli {}

fn main() {
    Cli::parse();
}
