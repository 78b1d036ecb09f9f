//! `nissy solve`.

mod batch;
mod json;
mod pace;
mod print;
mod ranking;
mod robot;
pub mod search;
mod target;

use std::io::{self, IsTerminal};
use std::ops::ControlFlow;

use clap::Args;
use nissy_std::{Found, Solver, SolverName};

use crate::context::Context;
use crate::exit::{Exit, Failure, say};
use crate::habits;
use crate::input::{CubeArgs, Entry};
use print::Printer;
use ranking::Ranking;
use robot::RobotArgs;
use search::{Listing, Search};
use target::TargetArgs;

#[derive(Args, Debug)]
#[command(after_help = "Examples:
  nissy solve \"R U F' D2 L B'\"
  nissy solve --goal cross --neutral \"R U F' D2 L B'\"
  nissy solve --moves \"R U F\" --auf -O 2 --sort ease \"R U R' U R U2 R'\"
  nissy solve -s twophase --timeout 50ms --file cubes.txt
  nissy solve -s twophase --robot flipper \"R U F' D2 L B'\"
  nissy solve -s eo --niss all -O 1 \"R' U' F D2 L2 F R2 U2 B R' U' F\"
  nissy solve -s eo,dr-eo,drfin --niss all --explain \"R' U' F D2 L2 F R2 U2 B R' U' F\"")]
pub struct Solve {
    #[command(flatten)]
    input: CubeArgs,
    #[command(flatten)]
    search: Search,
    #[command(flatten)]
    listing: Listing,
    #[command(flatten)]
    target: TargetArgs,
    #[command(flatten)]
    robot: RobotArgs,
    #[command(flatten)]
    output: Output,
}

#[derive(Args, Clone, Copy, Debug)]
struct Output {
    /// For a chain of steps: print a write-up, a step a line. For a robot: an action a line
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
        let mut notes = self.search.doubts(&self.input.source.words);
        if notes.is_empty() {
            notes.extend(habits::solver_as_argument(&self.input)?);
        }
        notes.iter().for_each(|note| say(format_args!("note: {note}")));
        let target = self.target.read(&self.input, &mut options, &mut notes);
        let target = target.map_err(|failure| failure.at("--target"))?;
        let name = &self.search.solver;
        let easiest = self.listing.rank(name, &mut options);
        if easiest.is_some() && self.robot.is_given() {
            return Err(Failure::usage("--sort ease is for hands; a robot's cheapest comes first"));
        }
        if self.output.explain && !matches!(name, SolverName::Chain(_)) && !self.robot.is_given() {
            return Err(Failure::usage(
                "--explain needs a chain of steps, such as -s eo,dr-eo,drfin, or --robot",
            ));
        }
        if self.robot.is_given() {
            search::check_for_robot(name, &options)?;
        }
        let robot = self.robot.load(options.faces(), &context.control)?;
        let solver = self.search.solver(&context.store()?, &options, context.gpu())?;
        let solver = robot.iter().cloned().fold(solver, Solver::with_robot);
        context.status.foresee(self.search.horizon(&options));
        let entries = self.input.open(&context.control)?.matching_colors_with(target);
        let printer = Printer {
            output: self.output,
            solver: name,
            options: &options,
            states: robot.as_ref().map_or(&[], |robot| robot.states()),
            status: &context.status,
            control: &context.control,
            batch: entries.is_batch(),
            terminal: io::stdout().is_terminal(),
            ranking: easiest.map(Ranking::new),
            progress: Default::default(),
        };
        let mut entries = entries.map(|entry| {
            let mut entry = entry?;
            entry.given.notes.extend_from_slice(&notes);
            Ok(entry)
        });
        if printer.batch {
            return batch::solve(&solver, entries, self.input.counter(&context.control), printer);
        }
        let entry = entries.next().unwrap_or_else(|| Err(Failure::usage("no cube was given")))?;
        let exit = solve_one(&solver, &entry, printer)?;
        context.proceed().map(|()| exit)
    }
}

fn solve_one(solver: &Solver, entry: &Entry, mut printer: Printer) -> Result<Exit, Failure> {
    let (options, mut printed) = (printer.options, Ok(()));
    let mut take = |found: &Found| {
        printed = printer.solution(entry, found);
        if printed.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    };
    let summary =
        entry.solvable().and_then(|cube| Ok(solver.solve_with(&cube, options, &mut take)?));
    printed?;
    printer.answer(entry, summary)
}
