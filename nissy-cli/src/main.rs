//! The `nissy` command.

mod commands;
mod context;
mod device;
mod exit;
mod forecast;
mod habits;
mod input;
mod interrupt;
mod memory;
mod names;
mod status;
mod text;

use std::process::ExitCode;

use clap::Parser;

use commands::Cli;

fn main() -> ExitCode {
    let cli = Cli::try_parse().unwrap_or_else(|error| habits::advise(error).exit());
    cli.run().unwrap_or_else(|failure| failure.report()).into()
}
