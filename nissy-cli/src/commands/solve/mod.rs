//! `nissy solve`.

mod json;
mod print;
pub mod search;

use std::io::{self, IsTerminal};
use std::ops::ControlFlow;

use clap::Args;
use nissy_core::solver::Options;
use nissy_std::{Answer, Found, Solver, SolverName};

use crate::context::Context;
use crate::exit::{Exit, Failure};
use crate::input::{CubeArgs, Entries, Entry};
use print::Printer;
use search::{Listing, Search};

#[derive(Args, Debug)]
#[command(after_help = "Examples:
  nissy solve \"R U F' D2 L B'\"
  nissy solve -s twophase --timeout 50ms --file cubes.txt
  nissy solve -s eo --niss all -O 1 \"R' U' F D2 L2 F R2 U2 B R' U' F\"
  nissy solve -s eo,dr-eo,drfin --niss all --explain \"R' U' F D2 L2 F R2 U2 B R' U' F\"")]
pub struct Solve {
    #[command(flatten)]
    input: CubeArgs,
    #[command(flatten)]
    search: Search,
    #[command(flatten)]
    listing: Listing,
    /// Solve to this pattern instead
    #[arg(long, value_name = "CUBE")]
    target: Option<String>,
    #[command(flatten)]
    output: Output,
}

#[derive(Args, Clone, Copy, Debug)]
struct Output {
    /// For a chain of steps: print a write-up, a step a line
    #[arg(long, conflicts_with = "json")]
    explain: bool,
    /// Print one JSON object a cube
    #[arg(long)]
    json: bool,
    /// Print counts and times on standard error
    #[arg(long)]
    stats: bool,
}

impl Solve {
    pub fn run(self, context: &mut Context) -> Result<Exit, Failure> {
        let mut options = self.listing.apply(self.search.options()?);
        if let Some(target) = &self.target {
            let target = self.input.parse(target).map_err(|failure| failure.at("--target"))?;
            options = options.with_target(target);
        }
        let name = &self.search.solver;
        if self.output.explain && !matches!(name, SolverName::Chain(_)) {
            return Err(Failure::usage(
                "--explain needs a chain of steps, such as -s eo,dr-eo,drfin",
            ));
        }
        let solver = self.search.solver(&context.store()?, &options)?;
        let mut entries = self.input.open()?;
        let printer = Printer {
            output: self.output,
            solver: name,
            options: &options,
            status: &context.status,
            batch: entries.is_batch(),
            terminal: io::stdout().is_terminal(),
        };
        let exit = if printer.batch {
            solve_batch(&solver, entries, &options, &printer)?
        } else {
            let entry =
                entries.next().unwrap_or_else(|| Err(Failure::usage("no cube was given")))?;
            solve_one(&solver, &entry, &options, &printer)?
        };
        context.proceed().map(|()| exit)
    }
}

/// Prints each solution as it is found, unless they go into one JSON object.
fn solve_one(
    solver: &Solver,
    entry: &Entry,
    options: &Options,
    printer: &Printer,
) -> Result<Exit, Failure> {
    let (mut solutions, mut printed) = (Vec::new(), Ok(()));
    let mut take = |found: &Found| {
        if printer.output.json {
            solutions.push(found.clone());
        } else {
            printed = printer.solution(found);
        }
        if printed.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    };
    let summary =
        entry.solvable().and_then(|cube| Ok(solver.solve_with(&cube, options, &mut take)?));
    printed?;
    printer.answer(entry, summary.map(|summary| Answer { solutions, summary }))
}

/// Goes on past a bad line, but not past a problem with a table, the input or the output.
fn solve_batch(
    solver: &Solver,
    entries: Entries,
    options: &Options,
    printer: &Printer,
) -> Result<Exit, Failure> {
    // Whether `optimal` needs a table depends on the cubes.
    if *printer.solver != SolverName::Optimal {
        solver.prepare(options)?;
    }
    let mut unread = Ok(());
    let entries = entries.map_while(|entry| entry.map_err(|failure| unread = Err(failure)).ok());
    let cubes = entries.map(|entry| {
        let cube = entry.solvable();
        (entry, cube)
    });
    let mut result = Ok::<_, Failure>(Exit::Done);
    solver.solve_batch(cubes, options, |entry, answer| {
        result = result.clone().and_then(|worst| Ok(worst.max(printer.answer(&entry, answer)?)));
        match result {
            Ok(Exit::File) | Err(_) => ControlFlow::Break(()),
            Ok(_) => ControlFlow::Continue(()),
        }
    })?;
    printer.status.aside(|| ());
    let worst = result?;
    Ok(unread.map_or_else(|failure| worst.max(failure.report()), |()| worst))
}
