//! `nissy shell`.

mod complete;
mod prompt;
mod words;

use std::io::{self, IsTerminal};
use std::sync::{Arc, Mutex, PoisonError};

use clap::{Args, Parser};
use nissy_std::Control;

use super::{Cli, Command};
use crate::context::{Context, Settings, Stores};
use crate::exit::{Exit, Failure, say};
use prompt::Prompt;

#[derive(Args, Debug)]
#[command(after_help = "An apostrophe within a word is a prime, so moves need no quotes.
Ctrl-C stops a command, and Ctrl-D or `exit` leaves.

Example:
  nissy shell
  nissy> solve R U R' U'")]
pub struct Shell {}

impl Shell {
    /// At a terminal it ends well whatever its commands did; a piped script ends like a batch.
    pub fn run(self, context: &mut Context) -> Result<Exit, Failure> {
        let interactive = io::stdin().is_terminal();
        let mut prompt = Prompt::new(interactive)?;
        let running = Arc::new(Mutex::new(Control::new()));
        if interactive {
            let running = Arc::clone(&running);
            ctrlc::set_handler(move || {
                running.lock().unwrap_or_else(PoisonError::into_inner).stop()
            })
            .map_err(|error| Failure::usage(format_args!("cannot catch Ctrl-C: {error}")))?;
            say("Type `help` for the commands, and `exit` to leave.");
        }
        let (mut stores, mut worst) = (Stores::new(), Exit::Done);
        while let Some(line) = prompt.read()?.filter(|line| !matches!(line.trim(), "exit" | "quit"))
        {
            let control = Control::new();
            *running.lock().unwrap_or_else(PoisonError::into_inner) = control.clone();
            match run_line(&line, &context.settings, control, &mut stores) {
                Ok(exit) => worst = worst.max(exit),
                Err(failure) if failure.is_closed_pipe() => break,
                Err(failure) => worst = worst.max(failure.report()),
            }
        }
        Ok(if interactive { Exit::Done } else { worst })
    }
}

fn run_line(
    line: &str,
    settings: &Settings,
    control: Control,
    stores: &mut Stores,
) -> Result<Exit, Failure> {
    let words = words::split(line)?;
    // Lines pasted from the manual start with the program's name.
    let words = words.strip_prefix(&["nissy"]).unwrap_or(&words);
    if words.is_empty() {
        return Ok(Exit::Done);
    }
    match Cli::try_parse_from(["nissy"].iter().chain(words)) {
        Ok(Cli { command: Command::Shell(_), .. }) => Err(Failure::usage("this is the shell")),
        Ok(cli) => {
            cli.command.run(&mut Context::new(cli.settings.within(settings), control, stores))
        }
        Err(help_or_error) => {
            help_or_error.print()?;
            Ok(if help_or_error.use_stderr() { Exit::Usage } else { Exit::Done })
        }
    }
}
