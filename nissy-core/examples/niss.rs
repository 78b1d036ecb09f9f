//! Lists the shortest ways to orient the edges, on any axis and either side of the scramble.
//!
//! `cargo run -p nissy-core --example niss -- "R' U' F L2 D B' R2 U F R' U' F"`

use std::error::Error;
use std::num::NonZeroUsize;
use std::ops::ControlFlow;

use nissy_core::Cube;
use nissy_core::buffer::{self, Block};
use nissy_core::schedule::Serial;
use nissy_core::solver::step::{Solver, Step, StepSolution};
use nissy_core::solver::{Count, Niss, Options};
use nissy_core::table::TableSpec;

const SCRAMBLE: &str = "R' U' F D2 L2 F R2 U2 R2 B D2 L B2 D' B2 L' R' B D2 B U2 L U2 R' U' F";

fn main() -> Result<(), Box<dyn Error>> {
    let cube: Cube = std::env::args().nth(1).as_deref().unwrap_or(SCRAMBLE).parse()?;
    let step: Step = "eo".parse()?;

    // This table is made in an instant. `nissy-std` keeps larger ones in files.
    let spec = step.table();
    let blocks = |bytes| vec![Block::ZERO; buffer::blocks_for(bytes)];
    let mut memory = blocks(spec.table_len() as usize);
    let mut scratch = blocks(spec.generate_workspace_len(NonZeroUsize::MIN));
    let (memory, scratch) = (buffer::as_bytes_mut(&mut memory), buffer::as_bytes_mut(&mut scratch));
    let table = spec.generate(memory, scratch, &Serial, &mut |_| ControlFlow::Continue(()))?;

    let options = Options::new().with_count(Count::All).with_niss(Niss::All);
    let mut workspace = vec![0; Solver::WORKSPACE_LEN];
    let mut print = |found: &StepSolution| {
        println!("{found:#}");
        ControlFlow::Continue(())
    };
    Solver::new(step, table)?.solve(&cube, &options, &mut workspace, &mut print)?;
    Ok(())
}
