//! Any solver by name, with the core alone: no threads, no files, and every buffer the caller's.
//!
//! ```sh
//! cargo run --release -p nissy-core --example by_name -- optimal "R U F' D2 L B' U2 R' F D L2 B U' R2"
//! cargo run --release -p nissy-core --example by_name -- eo,dr-eo,htr,htrfin "R U F' D2 L B'"
//! ```

use std::error::Error;
use std::ops::ControlFlow;
use std::time::Instant;

use nissy_core::Cube;
use nissy_core::buffer::{Block, as_bytes_mut, blocks_for};
use nissy_core::catalogue::{Found, NO_TABLES, Name, Solver};
use nissy_core::schedule::{Scheduler, Serial};
use nissy_core::solver::Options;
use nissy_core::table::{AnySpec, TableSpec};

/// Aligned memory. Without a heap, a `static` array of blocks does as well.
fn memory(bytes: usize) -> Vec<Block> {
    vec![Block::ZERO; blocks_for(bytes)]
}

fn generate(spec: AnySpec) -> Result<&'static [u8], Box<dyn Error>> {
    eprintln!("generating {spec}");
    let table = as_bytes_mut(memory(spec.table_len().try_into()?).leak());
    let mut scratch = memory(spec.generate_workspace_len(Serial.workers()));
    let go_on = &mut |_progress| ControlFlow::Continue(());
    Ok(spec.generate(table, as_bytes_mut(&mut scratch), &Serial, go_on)?)
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [name, cube] = &arguments[..] else {
        Name::all().for_each(|name| eprintln!("{:16}{}", name.to_string(), name.summary()));
        return Err("give one of those solvers, and a scramble or a cube".into());
    };
    let (solver, cube) = (Solver::new(name.parse()?, Options::new())?, cube.parse::<Cube>()?);

    let wanted = solver.tables(NO_TABLES).chain(solver.optional_tables(NO_TABLES));
    let tables = wanted.map(generate).collect::<Result<Vec<_>, _>>()?;
    let mut workspace = memory(solver.workspace_len(Serial.workers()));
    let start = Instant::now();
    let clock = || start.elapsed();
    let mut print = |found: &Found| {
        println!("{found}");
        ControlFlow::Continue(())
    };

    let workspace = as_bytes_mut(&mut workspace);
    let summary = solver.solve(&cube, &tables[..], workspace, &Serial, &clock, &mut print)?;
    eprintln!(
        "{:?} by {} in {:.1?}; no solution is shorter than {}",
        summary.verdict, summary.solver, summary.elapsed, summary.lower_bound
    );
    Ok(())
}
