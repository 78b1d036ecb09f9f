//! `nissy shell`.

mod complete;
mod prompt;
mod words;

use std::io::{self, IsTerminal};
use std::iter;

use clap::{Args, Parser};
use nissy_core::format::ParseError::TooLong;

use super::{Cli, Command};
use crate::context::{Context, Opened, Settings};
use crate::exit::{Exit, Failure, say};
use crate::input::{Line, Lines};
use crate::{habits, interrupt, memory};
use prompt::Prompt;

/// The most memory that the parser of arguments takes for one of them.
const BYTES_PER_WORD: usize = 512;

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
        if !io::stdin().is_terminal() {
            let lines = Lines::stdin(&context.control).map(|line| {
                let Line { number, text, is_too_long } = line?;
                let place = format_args!("line {number}");
                if is_too_long { Err(Failure::usage(TooLong).at(place)) } else { Ok(text) }
            });
            return Ok(run_lines(lines, &context.settings));
        }
        let mut prompt = Prompt::new()?;
        interrupt::catch()
            .map_err(|error| Failure::usage(format_args!("cannot catch Ctrl-C: {error}")))?;
        say("Type `help` for the commands, and `exit` to leave.");
        let mut unread = Ok(Exit::Done);
        let lines = iter::from_fn(|| prompt.read().map_err(|why| unread = Err(why)).ok()?);
        run_lines(lines.map(Ok), &context.settings);
        unread
    }
}

/// Goes on past errors, and returns the highest exit code.
fn run_lines(lines: impl Iterator<Item = Result<String, Failure>>, settings: &Settings) -> Exit {
    let (mut opened, mut worst) = (Opened::default(), Exit::Done);
    for line in lines {
        if line.as_ref().is_ok_and(|line| matches!(line.trim(), "exit" | "quit")) {
            break;
        }
        match line.and_then(|line| run_line(&line, settings, &mut opened)) {
            Ok(exit) => worst = worst.max(exit),
            Err(failure) if failure.is_closed_pipe() => break,
            Err(failure) => worst = worst.max(failure.report()),
        }
    }
    worst
}

fn run_line(line: &str, settings: &Settings, opened: &mut Opened) -> Result<Exit, Failure> {
    memory::check(line.split_whitespace().count().saturating_mul(BYTES_PER_WORD))?;
    let words = words::split(line)?;
    // Lines pasted from the manual start with the program's name.
    let words = words.strip_prefix(&["nissy"]).unwrap_or(&words);
    if words.is_empty() {
        return Ok(Exit::Done);
    }
    match Cli::try_parse_from(["nissy"].iter().chain(words)) {
        Ok(Cli { command: Command::Shell(_), .. }) => Err(Failure::usage("this is the shell")),
        Ok(cli) => {
            let control = interrupt::next_command();
            cli.command.run(&mut Context::new(cli.settings.within(settings), control, opened))
        }
        Err(help_or_error) => {
            let help_or_error = habits::advise(help_or_error);
            help_or_error.print()?;
            Ok(if help_or_error.use_stderr() { Exit::Usage } else { Exit::Done })
        }
    }
}
