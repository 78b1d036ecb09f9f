//! The `nissy` command.

mod commands;
mod context;
mod exit;
mod input;

use std::process::ExitCode;

use clap::Parser;

use commands::Cli;
use context::Context;

fn main() -> ExitCode {
    let result = Cli::parse().run(&mut Context::default());
    result.unwrap_or_else(|failure| failure.report()).into()
}
