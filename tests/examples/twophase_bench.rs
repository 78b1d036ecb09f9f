//! Measures the two-phase solver on one thread, on seeded random cubes.
//!
//! ```sh
//! cargo run --release -p nissy-tests --example twophase_bench -- large-htm UDRLFB 1000 20 19 120ms
//! ```
//!
//! After the table, the faces and the number of cubes, each argument is one measurement: the time to
//! reach a length, or the length reached in a time or a number of nodes.

use std::error::Error;
use std::time::{Duration, Instant};

use nissy_core::solver::Options;
use nissy_core::solver::twophase::{Budget, Solver, Status};
use nissy_core::table::twophase::{Spec, Table};
use nissy_core::{Cube, Length};
use nissy_std::Store;
use rand::{RngCore, SeedableRng};

/// When a search ends, once it has a solution.
#[derive(Clone, Copy, Debug)]
enum Goal {
    Length(Length),
    Time(Duration),
    Nodes(u64),
}

/// The length, milliseconds and nodes of one search.
fn measure(solver: &Solver<'_>, cube: &Cube, options: Options, goal: Goal) -> [f64; 3] {
    let start = Instant::now();
    let options = match goal {
        Goal::Length(length) => options.with_max_length(length),
        Goal::Time(_) | Goal::Nodes(_) => options,
    };
    let mut search = solver.search(cube, &options).expect("random cubes can be solved");
    while search.step(Budget::nodes(1000)) != Status::Finished {
        match goal {
            _ if search.best().is_none() => {}
            Goal::Length(_) => break,
            Goal::Time(time) if start.elapsed() >= time => break,
            Goal::Nodes(nodes) if search.stats().nodes >= nodes => break,
            _ => {}
        }
    }
    let length =
        search.best().map_or(f64::INFINITY, |best| best.length(options.metric()).get().into());
    [length, start.elapsed().as_secs_f64() * 1e3, search.stats().nodes as f64]
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [name, faces, count, goals @ ..] = arguments.as_slice() else {
        return Err(
            "usage: twophase_bench SIZE-METRIC FACES CUBES [LENGTH | TIMEms | COUNTnodes]..."
                .into(),
        );
    };
    let spec: Spec = format!("twophase-{name}").parse()?;
    let options = Options::new().with_metric(spec.metric()).with_faces(faces.parse()?);

    let bytes = Store::open()?.load(spec)?;
    let solver = Solver::new(Table::new(&bytes)?);

    let mut rng = rand_pcg::Pcg64::seed_from_u64(1);
    let cubes: Vec<Cube> =
        (0..count.parse()?).map(|_: u32| Cube::random(|| rng.next_u64())).collect();
    for text in goals {
        let goal = match (text.strip_suffix("ms"), text.strip_suffix("nodes")) {
            (Some(time), _) => Goal::Time(Duration::from_millis(time.parse()?)),
            (_, Some(nodes)) => Goal::Nodes(nodes.parse()?),
            _ => Goal::Length(Length::new(text.parse()?)),
        };
        let results: Vec<_> =
            cubes.iter().map(|cube| measure(&solver, cube, options, goal)).collect();
        print!("{text:>6}:");
        for (column, (unit, digits)) in
            [("moves", 2), ("ms", 3), ("nodes", 0)].into_iter().enumerate()
        {
            let values = || results.iter().map(|result| result[column]);
            let (mean, worst) =
                (values().sum::<f64>() / cubes.len() as f64, values().fold(0.0, f64::max));
            print!("  {mean:.digits$} {unit} (worst {worst:.digits$})");
        }
        println!();
    }
    Ok(())
}
