//! The `nissy` command.

mod commands;
mod context;
mod exit;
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
    Cli::parse().run().unwrap_or_else(|failure| failure.report()).into()
}
