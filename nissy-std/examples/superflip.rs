//! Michael Reid's proof that the superflip, with every edge flipped in place, needs 20 moves.
//!
//! ```sh
//! cargo run --release -p nissy-std --example superflip
//! ```
//!
//! The superflip has all 48 symmetries and commutes with every move. So a solution stays one if it
//! is transformed by any symmetry, and if its first move is taken to the end. Suppose that one had
//! at most 19 moves.
//!
//! - The superflip is an even permutation, so a solution has an even number of quarter turns. One
//!   of exactly 19 moves therefore holds a half turn, and it holds a quarter turn too, for half
//!   turns flip no edge. So somewhere round the cycle, once opposite faces are put in a suitable
//!   order, a half turn follows a quarter turn on another axis. The solution can then be made to
//!   start `U R2`, with 17 moves to go.
//! - A shorter one can be made to start with U and some turn of R, with at most 16 moves to go.
//!   After `U R2`, at most one more turn of R leads to the same place.
//!
//! Either way the superflip followed by `U R2` would have a solution of at most 17 moves. The search
//! shows that it has none, and Dik Winter's sequence shows that 20 are enough.

use std::error::Error;

use nissy_core::solver::Options;
use nissy_core::{Corner, Cube, Edge, Flip, Length, Orientation, Symmetry, Turn, Twist};
use nissy_std::{SolverName, Store, Verdict};

const WINTER: &str = "F B U2 R F2 R2 B2 U' D F U2 R' L' U B2 D R2 U B2 U";

fn main() -> Result<(), Box<dyn Error>> {
    let superflip = Cube::from_pieces(
        Corner::ALL.map(|corner| (corner, Twist::None)),
        Edge::ALL.map(|edge| (edge, Flip::Flipped)),
        Orientation::STANDARD,
    )?;
    assert!(Symmetry::ALL.iter().all(|&symmetry| superflip.transform(symmetry) == superflip));
    assert!(Turn::ALL.iter().all(|&turn| superflip.apply(turn) == superflip.premove(turn)));
    println!("The superflip has every symmetry, and commutes with every turn.");

    let solver = Store::open()?.solver(SolverName::Optimal);
    let within_17 = Options::new().with_max_length(Length::new(17));
    let summary = solver.solve(&superflip.apply(Turn::U).apply(Turn::R2), &within_17)?.summary;
    assert_eq!(summary.verdict, Verdict::NoSolution);
    println!(
        "After U R2 it has no solution within 17 moves ({}: {} look-ups in {:.2?}), so it needs at least 20.",
        summary.solver, summary.stats.lookups, summary.elapsed
    );

    assert!(superflip.compose(WINTER.parse()?).is_solved());
    println!("{WINTER} solves it in {}.", WINTER.split(' ').count());
    Ok(())
}
