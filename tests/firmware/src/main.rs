//! A whole robot: readings in, scan, solve, plan, actions out.
//!
//! It answers each 54 readings with a line of actions. Lines that start with `//` are remarks or
//! errors.

#![no_std]
#![no_main]

use core::fmt::Display;

use nissy_core::Cube;
use nissy_core::buffer::{Block, as_bytes_mut, blocks_for};
use nissy_core::robot::{Configuration, Planner, Robot, State};
use nissy_core::scan::{Reading, ScanError, Scanner};
use nissy_core::solver::twophase::{Budget, Solver, Status};
use nissy_core::solver::{Options, Solution};
use nissy_core::table::twophase::Table;
use nissy_firmware::board;
use nissy_firmware::qemu::{self, Stopwatch};
use semihosting::{println, process};

/// The mechanism. `Robot::new` describes your own.
const ROBOT: Robot =
    if cfg!(feature = "two-grippers") { Robot::TWO_GRIPPERS } else { Robot::FLIPPER };

/// Add `with_calibration` once `nissy scan --learn` has seen your rig.
const SCANNER: Scanner = Scanner::new();

/// The work between two visits to the watchdog.
const STEP: Budget = Budget::nodes(100);

/// The instructions after which the robot takes the cheapest solution that it has.
const THINKING_TIME: u64 = 99_000_000;

#[cortex_m_rt::entry]
fn main() -> ! {
    Stopwatch::enable();
    let solver = Solver::new(board::table().and_then(Table::new).unwrap_or_else(|error| {
        println!("// error: the table is unusable: {error}");
        process::exit(1)
    }));

    // Each cube finds the mechanism as the last one left it.
    let mut state = State::default();
    while let Some(scanned) = scan() {
        if let Ok(end) = scanned.and_then(|cube| solve(&solver, &cube, state)) {
            state = end;
        }
    }
    qemu::exit()
}

/// A cube that the robot leaves alone, and has given the reason for.
struct Refused;

fn refuse(why: impl Display) -> Refused {
    println!("// error: {why}");
    Refused
}

/// Reads a cube, and its doubtful stickers again if need be. It is `None` when the input ends.
// Neither this nor `solve` is inlined, so that they share their room on the stack.
#[inline(never)]
fn scan() -> Option<Result<Cube, Refused>> {
    let mut readings = [Reading::UNSEEN; 54];
    for reading in &mut readings {
        *reading = board::read_sticker()?;
    }
    let mut stopwatch = Stopwatch::start();
    let mut scanned = SCANNER.scan(&readings);
    println!("// scan {}", stopwatch.instructions());
    if let Err(ScanError::TossUp(toss_up)) = scanned {
        scanned = SCANNER.rescan(&mut readings, &toss_up, |facelet| {
            println!("// again: {facelet}");
            board::read_sticker().unwrap_or(Reading::UNSEEN)
        });
    }
    Some(scanned.map_err(refuse).map(|scan| {
        if !scan.overruled().is_empty() {
            println!("// overruled: {}", scan.overruled());
        }
        scan.cube()
    }))
}

/// Solves the cube with the robot's actions, and returns the state that they leave it in.
#[inline(never)]
fn solve(solver: &Solver<'_>, cube: &Cube, state: State) -> Result<State, Refused> {
    let mut stopwatch = Stopwatch::start();
    let mut workspace = [Block::ZERO; blocks_for(Planner::workspace_len(&ROBOT))];
    let mut planner = Planner::new(ROBOT, as_bytes_mut(&mut workspace)).map_err(refuse)?;
    planner.start_from(Configuration::new(Default::default(), state)).map_err(refuse)?;

    let solution = think(solver, &planner, cube, &mut stopwatch)?;
    let mut plan = planner.plan(solution.turns().iter().copied()).map_err(refuse)?;
    println!("// instructions {}", stopwatch.instructions());
    println!("// cost {}", plan.cost());
    plan.by_ref().for_each(board::perform);
    println!();
    Ok(plan.configuration().state())
}

#[inline(never)]
fn think<'a>(
    solver: &Solver<'a>,
    planner: &Planner<'a>,
    cube: &Cube,
    stopwatch: &mut Stopwatch,
) -> Result<Solution, Refused> {
    let mut search = solver.search_for(planner, cube, &Options::new());
    // The text of a `SolveError` would bring that of every solver into flash.
    let search = search.as_mut().map_err(|_| refuse("the table does not count half turns"))?;
    while stopwatch.instructions() < THINKING_TIME || search.best().is_none() {
        if search.step(STEP) == Status::Finished {
            break;
        }
        // A robot would serve its watchdog here.
    }
    println!("// nodes {}", search.stats().nodes);
    search.best().ok_or_else(|| refuse("there is no solution"))
}
