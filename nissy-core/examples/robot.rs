//! A robot's main loop, for a robot that can only flip the cube, spin it and turn its bottom layer.
//!
//! `cargo run --release -p nissy-core --example robot -- "R U F D L B R2 U2 F' D' L2 B U R' F2 D"`
//!
//! Its quickest solution is seldom the shortest, so it ranks a stream of them by its own clock.

use std::error::Error;
use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use nissy_core::buffer::{self, Block};
use nissy_core::schedule::Serial;
use nissy_core::solver::twophase::{Budget, Solver, Status};
use nissy_core::solver::{Options, Solution};
use nissy_core::table::TableSpec;
use nissy_core::table::twophase::{Size, Spec, Table};
use nissy_core::{Amount, Axis, Cube, Face, Layer, Length, Metric, Move};

const SCRAMBLE: &str = "D2 F' L2 U2 F R2 B' U2 B' L2 F2 R' U' B' D L' F' R2 D' U2 R";
const THINKING_TIME: Duration = Duration::from_millis(300);

/// What the motors can do.
#[derive(Clone, Copy, Debug)]
enum Action {
    /// Tips the cube, so that its back goes to the bottom.
    Flip,
    /// Turns the whole cube on the turntable, in the sense of U.
    Spin(Amount),
    /// Turns the bottom layer while the rest is held.
    Turn(Amount),
}

impl Action {
    fn time(self) -> Duration {
        Duration::from_millis(match self {
            Self::Flip => 600,
            Self::Spin(Amount::Half) => 450,
            Self::Spin(_) => 300,
            Self::Turn(Amount::Half) => 900,
            Self::Turn(_) => 700,
        })
    }

    fn as_move(self) -> Move {
        match self {
            Self::Flip => Move::new(Layer::Rotation(Axis::RL), Amount::Clockwise),
            Self::Spin(amount) => Move::new(Layer::Rotation(Axis::UD), amount),
            Self::Turn(amount) => Move::new(Layer::Face(Face::D), amount),
        }
    }

    /// The quickest way to bring the face at `place` to the bottom.
    fn lowering(place: Face) -> &'static [Self] {
        match place {
            Face::D => &[],
            Face::B => &[Self::Flip],
            Face::U => &[Self::Flip, Self::Flip],
            Face::L => &[Self::Spin(Amount::Clockwise), Self::Flip],
            Face::R => &[Self::Spin(Amount::Anticlockwise), Self::Flip],
            Face::F => &[Self::Spin(Amount::Half), Self::Flip],
        }
    }
}

/// Visits the actions that carry out `solution`.
fn perform(solution: &Solution, mut act: impl FnMut(Action)) {
    let mut held = Cube::SOLVED;
    for turn in solution.turns() {
        let is_its_place = |&place: &Face| held.orientation().centre_at(place) == turn.face();
        let place = Face::ALL.into_iter().find(is_its_place).expect("every face is somewhere");
        for &action in Action::lowering(place) {
            held = held.apply(action.as_move());
            act(action);
        }
        act(Action::Turn(turn.amount()));
    }
}

fn motor_time(solution: &Solution) -> Duration {
    let mut time = Duration::ZERO;
    perform(solution, |action| time += action.time());
    time
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut cube: Cube = std::env::args().nth(1).as_deref().unwrap_or(SCRAMBLE).parse()?;

    // Firmware takes these bytes from flash instead, with `include_twophase!`.
    let spec = Spec::new(Size::Small, Metric::HalfTurn);
    let blocks = |bytes| vec![Block::ZERO; buffer::blocks_for(bytes)];
    let mut memory = blocks(spec.table_len() as usize);
    let mut scratch = blocks(spec.generate_workspace_len(NonZeroUsize::MIN));
    let (memory, scratch) = (buffer::as_bytes_mut(&mut memory), buffer::as_bytes_mut(&mut scratch));
    let table = spec.generate(memory, scratch, &Serial, &mut |_| ControlFlow::Continue(()))?;

    let options = Options::new().with_slack(Length::new(3));
    let mut ranking =
        Solver::new(Table::new(table)?).search(&cube, &options)?.ranked_by(motor_time);
    let start = Instant::now();
    while start.elapsed() < THINKING_TIME || ranking.best().is_none() {
        match ranking.step(Budget::nodes(100)) {
            Status::Found(solution) => println!("{:.2?}  {solution}", motor_time(&solution)),
            Status::Paused => { /* Serve the motors and the watchdog here. */ }
            Status::Finished => break,
        }
    }

    let (solution, _) = ranking.best().ok_or("there is no solution")?;
    perform(&solution, |action| {
        print!("{} ", action.as_move());
        cube = cube.apply(action.as_move());
    });
    println!();
    assert!(cube.is_solved());
    Ok(())
}
