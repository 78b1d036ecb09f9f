//! Measures what a robot's solutions cost, on one thread, on the 100 cubes of `firmware_check` and
//! as many more of their kind as are asked for.
//!
//! ```sh
//! cargo run --release -p nissy-tests --example robot_bench -- flipper small-htm 100 60000nodes 1000ms
//! ```
//!
//! After the robot, the table and the number of cubes, each argument is a budget. It compares the
//! shortest solution in that budget, planned, with the search for the cheapest. A search that has no
//! solution by then goes on until its first.

use std::error::Error;
use std::time::{Duration, Instant};

use nissy_core::buffer::{Block, as_bytes_mut, blocks_for};
use nissy_core::robot::{Planner, Robot};
use nissy_core::solver::twophase::{Budget, Solver, Status};
use nissy_core::solver::{Options, Solution};
use nissy_core::table::twophase::{Spec, Table};
use nissy_core::{Cube, Turn};
use nissy_std::Store;
use rand::SeedableRng;
use rand::seq::IndexedRandom;

const STEP: u32 = 100;

#[derive(Clone, Copy, Debug)]
enum Limit {
    Time(Duration),
    Nodes(u64),
}

/// Calls `step`, which also gives the nodes so far, until `limit`. It returns the last solution.
fn run(limit: Limit, mut step: impl FnMut(Budget) -> (Status, u64)) -> Solution {
    let (start, mut best) = (Instant::now(), None);
    loop {
        let (status, nodes) = step(Budget::nodes(STEP));
        if let Status::Found(solution) = status {
            best = Some(solution);
        }
        let is_over = match limit {
            _ if status == Status::Finished => return best.expect("a solution within no bounds"),
            Limit::Time(time) => start.elapsed() >= time,
            Limit::Nodes(most) => nodes >= most,
        };
        if is_over && let Some(best) = best {
            return best;
        }
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [robot, table, count, limits @ ..] = arguments.as_slice() else {
        return Err("usage: robot_bench ROBOT SIZE-METRIC CUBES [TIMEms | COUNTnodes]...".into());
    };
    let (robot, spec): (Robot, Spec) = (robot.parse()?, format!("twophase-{table}").parse()?);
    let mut workspace = vec![Block::ZERO; blocks_for(Planner::workspace_len(&robot))];
    let mut planner = Planner::new(robot, as_bytes_mut(&mut workspace))?;
    let options = Options::new().with_metric(spec.metric()).with_faces(planner.faces());
    let bytes = Store::open()?.load(spec)?;
    let solver = Solver::new(Table::new(&bytes)?);

    let mut rng = rand_pcg::Pcg64::seed_from_u64(1);
    let mut cube = || (0..100).filter_map(|_| Turn::ALL.choose(&mut rng).copied()).collect();
    let cubes: Vec<Cube> = (0..count.parse()?).map(|_: u32| cube()).collect();
    for text in limits {
        let limit = match (text.strip_suffix("ms"), text.strip_suffix("nodes")) {
            (Some(time), _) => Limit::Time(Duration::from_millis(time.parse()?)),
            (_, Some(nodes)) => Limit::Nodes(nodes.parse()?),
            _ => return Err(format!("{text} is neither a time nor a count of nodes").into()),
        };
        for goal in ["shortest", "cheapest"] {
            let (mut cost, mut moves) = (0.0, 0.0);
            for cube in &cubes {
                let solution = if goal == "shortest" {
                    let mut search = solver.search(cube, &options)?;
                    run(limit, |budget| (search.step(budget), search.stats().nodes))
                } else {
                    let mut search = solver.search_for(&planner, cube, &options)?;
                    run(limit, |budget| (search.step(budget), search.stats().nodes))
                };
                let plan = planner.plan(solution.turns().iter().copied())?;
                cost += f64::from(plan.cost().get());
                moves += f64::from(solution.length(spec.metric()).get());
                let made = plan.flat_map(|action| action.moves());
                assert!(made.fold(*cube, |cube, &mv| cube.apply(mv)).is_solved());
            }
            let (seconds, moves) = (cost / 1e3 / cubes.len() as f64, moves / cubes.len() as f64);
            println!("{text}, {goal}: {seconds:.2} s, {moves:.2} moves");
        }
    }
    Ok(())
}
