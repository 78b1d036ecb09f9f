//! An optimal solve with the core alone: no threads, no files, and every buffer the caller's.
//!
//! ```sh
//! cargo run --release -p nissy-core --example h48 -- "R U F' D2 L B' U2 R' F D L2 B U' R2"
//! ```

use std::error::Error;
use std::ops::ControlFlow;

use nissy_core::Cube;
use nissy_core::buffer::{self, Block};
use nissy_core::schedule::{Scheduler, Serial};
use nissy_core::solver::h48::Solver;
use nissy_core::solver::{Collector, Count, Options};
use nissy_core::table::TableSpec;
use nissy_core::table::h48::{Size, Spec, Table};

/// Aligned memory. Without a heap, a `static` array of blocks does as well.
fn memory(bytes: usize) -> Vec<Block> {
    vec![Block::ZERO; buffer::blocks_for(bytes)]
}

fn main() -> Result<(), Box<dyn Error>> {
    let cube: Cube = std::env::args().nth(1).ok_or("give a scramble or a cube")?.parse()?;

    let spec = Spec::recommended(Size::H0);
    let mut table = memory(spec.table_len().try_into()?);
    let table = spec.generate(
        buffer::as_bytes_mut(&mut table),
        buffer::as_bytes_mut(&mut memory(spec.generate_workspace_len(Serial.workers()))),
        &Serial,
        &mut |_progress| ControlFlow::Continue(()),
    )?;

    let solver = Solver::new(Table::new(table)?);
    let mut workspace = memory(Solver::workspace_len(Serial.workers()));
    let mut found = Collector::<10>::new();
    let options = Options::new().with_count(Count::All);
    let report =
        solver.solve(&cube, &options, buffer::as_bytes_mut(&mut workspace), &Serial, &mut found)?;

    for solution in found.solutions() {
        println!("{solution}");
    }
    eprintln!("{:?} after {} look-ups in {spec}", report.outcome, report.stats.lookups);
    Ok(())
}
