//! A robot's main loop: it searches for a cheap solution, plans it, and makes the actions.
//!
//! `cargo run --release -p nissy-core --example robot -- "R U F D L B R2 U2 F' D' L2 B U R' F2 D"`

use std::error::Error;
use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use nissy_core::buffer::{Block, as_bytes_mut, blocks_for};
use nissy_core::robot::{Planner, Robot};
use nissy_core::schedule::Serial;
use nissy_core::solver::Options;
use nissy_core::solver::twophase::{Budget, Solver, Status};
use nissy_core::table::TableSpec;
use nissy_core::table::twophase::{Size, Spec, Table};
use nissy_core::{Cube, Metric};

const ROBOT: Robot = Robot::FLIPPER;
const SCRAMBLE: &str = "D2 F' L2 U2 F R2 B' U2 B' L2 F2 R' U' B' D L' F' R2 D' U2 R";
const THINKING_TIME: Duration = Duration::from_millis(300);

fn main() -> Result<(), Box<dyn Error>> {
    let mut cube: Cube = std::env::args().nth(1).as_deref().unwrap_or(SCRAMBLE).parse()?;

    // Firmware takes these bytes from flash instead, with `include_twophase!`.
    let spec = Spec::new(Size::Small, Metric::HalfTurn);
    let blocks = |bytes| vec![Block::ZERO; blocks_for(bytes)];
    let mut memory = blocks(spec.table_len() as usize);
    let mut scratch = blocks(spec.generate_workspace_len(NonZeroUsize::MIN));
    let (memory, scratch) = (as_bytes_mut(&mut memory), as_bytes_mut(&mut scratch));
    let table = spec.generate(memory, scratch, &Serial, &mut |_| ControlFlow::Continue(()))?;

    let mut workspace = [Block::ZERO; blocks_for(Planner::workspace_len(&ROBOT))];
    let mut planner = Planner::new(ROBOT, as_bytes_mut(&mut workspace))?;

    let mut search =
        Solver::new(Table::new(table)?).search_for(&planner, &cube, &Options::new())?;
    let start = Instant::now();
    while start.elapsed() < THINKING_TIME || search.best().is_none() {
        match search.step(Budget::nodes(100)) {
            Status::Found(solution) => println!("found {solution}"),
            Status::Paused => { /* Serve the motors and the watchdog here. */ }
            Status::Finished => break,
        }
    }

    let solution = search.best().ok_or("there is no solution")?;
    let plan = planner.plan(solution.turns().iter().copied())?;
    print!("{} ms:", plan.cost());
    for action in plan {
        // Drive the motors here.
        print!(" {action}");
        cube = action.moves().iter().fold(cube, |cube, &mv| cube.apply(mv));
    }
    println!();
    assert!(cube.is_solved());
    Ok(())
}
