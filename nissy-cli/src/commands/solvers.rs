//! `nissy solvers`.

use clap::Args;
use nissy_core::solver::Options;
use nissy_core::solver::step::Step;
use nissy_core::table::{h48, twophase};
use nissy_std::{SolverName, Store};
use serde::Serialize;

use crate::context::Context;
use crate::exit::{Exit, Failure};
use crate::text::{bytes, print_columns, print_json};

#[derive(Args, Debug)]
#[command(after_help = "Steps joined by commas make a chain, such as eo,dr-eo,htr,htrfin.

Example:
  nissy solvers")]
pub struct Solvers {
    /// Print one JSON object a solver
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Row {
    solver: String,
    does: &'static str,
    /// What the cube must be ready with.
    needs: Option<String>,
    table: Option<String>,
    bytes: Option<u64>,
}

impl Solvers {
    pub fn run(self, context: &mut Context) -> Result<Exit, Failure> {
        let store = context.store()?;
        let mut rows = SolverName::all().map(|name| row(&store, name));
        if self.json {
            rows.try_for_each(|row| print_json(&row))?;
        } else {
            let cells = rows.map(|row| {
                let size = row.bytes.map(|size| bytes(size).to_string());
                let [size, needs] =
                    [size, row.needs].map(|cell| cell.unwrap_or_else(|| "-".into()));
                [row.solver, size, needs, row.does.to_owned()]
            });
            print_columns(["Solver", "Table", "Needs", "Does"], &cells.collect::<Vec<_>>())?;
        }
        Ok(Exit::Done)
    }
}

fn row(store: &Store, name: SolverName) -> Row {
    let (does, needs) = match &name {
        SolverName::Step(step) => (step.summary(), needs(*step)),
        other => (summary(other), None),
    };
    let solver = name.to_string();
    let table = store.solver(name).tables(&Options::new()).pop();
    let (table, bytes) = table.map(|table| (table.to_string(), table.table_len())).unzip();
    Row { solver, does, needs, table, bytes }
}

fn needs(step: Step) -> Option<String> {
    step.needs().map(|needs| needs.to_string())
}

fn summary(name: &SolverName) -> &'static str {
    match name {
        SolverName::Optimal => "Shortest solutions, with the best table at hand",
        SolverName::Simple => "Shortest solutions, of up to about 12 moves",
        SolverName::H48(h48::Spec::EXACT) => "Shortest solutions, from exact distances",
        SolverName::H48(spec) if *spec == h48::Spec::recommended(spec.size()) => {
            "Shortest solutions; a larger table is faster"
        }
        SolverName::H48(_) => "Shortest solutions, from 2 bits an entry",
        SolverName::TwoPhase(None) => "At most 20 moves at once; large table if present",
        SolverName::TwoPhase(Some(twophase::Size::Tiny)) => {
            "Two-phase, as on a 256 KiB microcontroller"
        }
        SolverName::TwoPhase(Some(twophase::Size::Small)) => {
            "Two-phase, as on a 1 MiB microcontroller"
        }
        SolverName::TwoPhase(Some(_)) => "Two-phase, at its fastest",
        _ => "",
    }
}
