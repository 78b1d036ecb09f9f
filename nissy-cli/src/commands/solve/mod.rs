//! `nissy solve`.

mod batch;
mod json;
mod pace;
mod print;
mod robot;
pub mod search;

use std::io::{self, IsTerminal};
use std::ops::ControlFlow;

use clap::Args;
use nissy_core::format::{Format, Parsed};
use nissy_std::{Found, Solver, SolverName};

use crate::context::Context;
use crate::exit::{Exit, Failure, say};
use crate::habits;
use crate::input::{CubeArgs, Entry, Given, Record, Source, source_parser};
use print::Printer;
use robot::RobotArgs;
use search::{Listing, Search};

#[derive(Args, Debug)]
#[command(after_help = "Examples:
  nissy solve \"R U F' D2 L B'\"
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
    /// Solve to this pattern instead
    #[arg(long, value_name = "CUBE")]
    target: Option<String>,
    /// The target's format [default: that of --from if it fits, and else by its shape]
    #[arg(long, value_name = "FORMAT", requires = "target", ignore_case = true)]
    #[arg(value_parser = source_parser(), hide_possible_values = true)]
    target_from: Option<Source>,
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
        let mut notes = Vec::from_iter(habits::solver_as_argument(&self.input)?);
        notes.iter().for_each(|note| say(format_args!("note: {note}")));
        let target = self.target(&mut notes).map_err(|failure| failure.at("--target"))?;
        if let Some(target) = target {
            options = options.with_target(target.cube());
        }
        let name = &self.search.solver;
        if self.output.explain && !matches!(name, SolverName::Chain(_)) && !self.robot.is_given() {
            return Err(Failure::usage(
                "--explain needs a chain of steps, such as -s eo,dr-eo,drfin, or --robot",
            ));
        }
        if self.robot.is_given() {
            search::check_for_robot(name, &options)?;
        }
        let robot = self.robot.load(options.faces(), &context.control)?;
        let solver = self.search.solver(&context.store()?, &options)?;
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

    /// Reads the target, and adds to `notes` what it has said about it.
    fn target(&self, notes: &mut Vec<String>) -> Result<Option<Parsed>, Failure> {
        let Some(text) = &self.target else { return Ok(None) };
        let reading = self.input.reading.with_from(self.target_from);
        let record = match self.target_from {
            Some(_) => Record::argument(text, &reading.settings()),
            None => self.input.another(text),
        };
        let target = record.parsed()?;
        notes.extend(Given::of(&record).notes.iter().map(|note| format!("--target: {note}")));
        // The letters of facelets are moves too.
        if let Ok(detected) = reading.settings().read(text).parsed()
            && target.format() == Format::Moves
            && detected.format() != Format::Moves
        {
            let format = detected.format();
            let note = format!(
                "--target was read as moves, as --from says; for {format} use --target-from {format}"
            );
            say(format_args!("note: {note}"));
            notes.push(note);
        }
        Ok(Some(target))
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
