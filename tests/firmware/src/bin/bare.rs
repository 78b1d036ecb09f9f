//! The solver and its table with no text, scanner or reports around them, to measure their flash.

#![no_std]
#![no_main]

use core::hint::black_box;

use nissy_core::Cube;
use nissy_core::solver::Solution;
use nissy_core::solver::twophase::{Budget, Solver, Status};
use nissy_core::table::twophase::Table;

fn solve(cube: &Cube) -> Option<Solution> {
    let (bytes, options) = nissy_core::include_twophase!();
    let options = black_box(options);
    let mut search = Solver::new(Table::new(bytes).ok()?).search(cube, &options);
    let search = search.as_mut().ok()?;
    while search.step(Budget::nodes(100)) != Status::Finished {}
    search.best()
}

#[cortex_m_rt::entry]
fn main() -> ! {
    semihosting::println!("// flash {}", nissy_firmware::qemu::flash_used());
    let solution = black_box(solve(&black_box(Cube::SOLVED)));
    semihosting::process::exit(solution.is_none().into())
}
