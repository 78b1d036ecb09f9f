//! A robot's firmware: it reads a cube a line, and answers with moves.
//!
//! A cube is 54 facelets, or 54 colour readings as `#rrggbb`. Lines that start with `//` are
//! remarks or errors, which a robot must not execute.

#![no_std]
#![no_main]

mod board;

use board::{Line, Stopwatch};
use nissy_core::solver::twophase::{Budget, Solver, Status};
use nissy_core::solver::{Options, Solution, SolveError};
use nissy_core::table::twophase::Table;
use nissy_core::{Cube, format::facelets, scan};
use semihosting::{println, process};

/// The work between two visits to the motors.
const STEP: Budget = Budget::nodes(100);

/// The instructions after which the robot takes the best solution that it has.
const THINKING_TIME: u64 = if cfg!(any(feature = "small", feature = "1m", feature = "2m")) { 99_000_000 } else { 20_000_000 };

#[cortex_m_rt::entry]
fn main() -> ! {
    if let Some(peripherals) = cortex_m::Peripherals::take() {
        Stopwatch::enable(peripherals.SYST);
    }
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
    println!("// flash {}", board::flash_used());
    println!("// statics {}", board::static_ram());
    println!("// stack {}", board::peak_stack());
    process::exit(0)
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
    Some(match board::read_line(&mut [0; 512])? {
        Line::Text(text) if text.starts_with('#') => scan(text),
        Line::Text(text) => facelets::parse(text).map_err(refuse),
        Line::TooLong => Err(refuse("the line is too long")),
        Line::NotText => Err(refuse("the line is not UTF-8")),
    })
}

/// The most likely cube, from what a camera or a colour sensor read.
#[inline(never)]
fn scan(text: &str) -> Result<Cube, Refused> {
    let mut words = text.split_ascii_whitespace();
    let mut readings = [scan::Rgb::new(0, 0, 0); 54];
    for reading in &mut readings {
        let digits = words.next().and_then(|word| word.strip_prefix('#'));
        let digits = digits.filter(|d| d.len() == 6 && d.bytes().all(|b| b.is_ascii_hexdigit()));
        let value = digits.and_then(|digits| u32::from_str_radix(digits, 16).ok());
        let [_, red, green, blue] =
            value.ok_or_else(|| refuse("expected 54 readings as #rrggbb"))?.to_be_bytes();
        *reading = scan::Rgb::new(red, green, blue);
    }
    if words.next().is_some() {
        return Err(refuse("there are more than 54 readings"));
    }
    let mut stopwatch = Stopwatch::start();
    let scanned = scan::scan(&readings);
    println!("// scan {}", stopwatch.instructions());
    Ok(scanned.map_err(refuse)?.cube())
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
