//! The solver alone, in any metric and on any faces: it reads 54 facelets a line, and answers with moves.
//!
//! Lines that start with `//` are remarks or errors, which a robot must not execute.

#![no_std]
#![no_main]

use nissy_core::solver::twophase::{Budget, Solver, Status};
use nissy_core::solver::{Options, Solution, SolveError};
use nissy_core::table::twophase::Table;
use nissy_core::{Cube, format::facelets};
use nissy_firmware::qemu::{self, Line, Stopwatch};
use semihosting::{println, process};

/// The work between two visits to the motors.
const STEP: Budget = Budget::nodes(100);

/// The instructions after which the robot takes the best solution that it has.
const THINKING_TIME: u64 = if cfg!(target_abi = "eabihf") { 99_000_000 } else { 20_000_000 };

#[cortex_m_rt::entry]
fn main() -> ! {
    Stopwatch::enable();
    let (bytes, options) = nissy_core::include_twophase!();
    let solver = Solver::new(Table::new(bytes).unwrap_or_else(|error| {
        println!("// error: the table is unusable: {error}");
        process::exit(1)
    }));

    while let Some(read) = read_cube() {
        if let Ok(cube) = read
            && let Some(solution) = solve(&solver, &cube, &options)
        {
            // A robot would turn its motors here.
            let replayed = solution.turns().iter().fold(cube, |cube, &turn| cube.apply(turn));
            if replayed.is_solved() {
                println!("{solution}");
            } else {
                println!("// error: the moves do not solve the cube");
            }
        }
    }
    qemu::exit()
}

/// A line that is no cube, and has been answered with the reason.
struct Refused;

fn refuse(why: impl core::fmt::Display) -> Refused {
    println!("// error: {why}");
    Refused
}

/// The next cube, or `None` at the end of the input.
// Not inlined, so that its buffer is off the stack during the search.
#[inline(never)]
fn read_cube() -> Option<Result<Cube, Refused>> {
    Some(match qemu::read_line(&mut [0; 128])? {
        Line::Text(text) => facelets::parse(text).map_err(refuse),
        Line::TooLong => Err(refuse("the line is too long")),
        Line::NotText => Err(refuse("the line is not UTF-8")),
    })
}

#[inline(never)]
fn solve(solver: &Solver<'_>, cube: &Cube, options: &Options) -> Option<Solution> {
    let mut stopwatch = Stopwatch::start();
    let mut search = solver.search(cube, options);
    let search = match &mut search {
        Ok(search) => search,
        Err(error) => {
            // The text of a `SolveError` would bring that of every solver into flash.
            match error {
                SolveError::Unsolvable(why) => refuse(why),
                _ => refuse("the options do not suit the solver"),
            };
            return None;
        }
    };
    let (mut now, mut longest_step) = (stopwatch.instructions(), 0);
    while now < THINKING_TIME || search.best().is_none() {
        let (before, status) = (now, search.step(STEP));
        now = stopwatch.instructions();
        longest_step = longest_step.max(now - before);
        match status {
            Status::Found(found) => println!("// found {} {now}", found.length(options.metric())),
            Status::Paused => { /* A robot would serve its motors and its watchdog here. */ }
            Status::Finished => break,
        }
    }
    println!("// instructions {now}");
    println!("// nodes {}", search.stats().nodes);
    println!("// step {longest_step}");
    search.best().or_else(|| {
        refuse("there is no solution within the bounds");
        None
    })
}
