//! `nissy completions`.

use std::io::{self, Write};

use clap::{Args, CommandFactory};
use clap_complete::Shell;

use super::Cli;
use crate::exit::{Exit, Failure};

#[derive(Args, Debug)]
#[command(after_help = "Example:
  nissy completions bash > ~/.local/share/bash-completion/completions/nissy")]
pub struct Completions {
    /// The shell to complete for
    shell: Shell,
}

impl Completions {
    pub fn run(self) -> Result<Exit, Failure> {
        // The generator panics if a write fails, as it does on a closed pipe.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Cli::command(), "nissy", &mut script);
        io::stdout().write_all(&script)?;
        Ok(Exit::Done)
    }
}
