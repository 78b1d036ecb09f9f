//! Prints a shortest solution of a cube:
//!
//! ```sh
//! cargo run --release -p nissy-std --example solve -- "R U F' D2 L B' U2 R' F D L2 B U' R2"
//! ```

use std::error::Error;
use std::time::Duration;

use nissy_core::Cube;
use nissy_core::solver::Options;
use nissy_std::{Event, SolverName, Store};

fn main() -> Result<(), Box<dyn Error>> {
    let cube: Cube = std::env::args().nth(1).ok_or("give a scramble or a cube")?.parse()?;

    let store = Store::open()?.with_listener(|event| {
        if let Event::Started(task, table) = event {
            eprintln!("{task:?} {table}");
        }
    });
    let solver = store.solver(SolverName::Optimal).with_timeout(Duration::from_secs(60));
    let answer = solver.solve(&cube, &Options::new())?;

    let proof = if answer.summary.optimal { "optimal" } else { "not proven" };
    for solution in &answer.solutions {
        println!(
            "{solution} // {proof}, {} in {:.1?}",
            answer.summary.solver, answer.summary.elapsed
        );
    }
    Ok(())
}
