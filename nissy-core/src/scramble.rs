//! Scrambles: the moves that make a given cube, or a random one.
//!
//! They come from the [two-phase solver](crate::solver::twophase), on any of its tables. With one table
//! a cube always gets the same scramble, and with `twophase-small-htm` it is the command's. In half
//! turns it has at most 21.
//!
//! ```
//! use nissy_core::{scramble, table::twophase::Table};
//! use rand_pcg::rand_core::{RngCore, SeedableRng};
//!
//! let (mut memory, mut rng) = (vec![0; Table::MEMORY_LEN], rand_pcg::Pcg64::seed_from_u64(1));
//! let table = Table::generate(&mut memory)?;
//! let moves = scramble::random(table, || rng.next_u64())?;
//! assert_eq!(scramble::of(&moves.cube(), table)?, moves);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use core::ops::ControlFlow;

use crate::alg::Sequence;
use crate::buffer::{Block, as_bytes_mut};
use crate::catalogue::Error;
use crate::schedule::{Progress, Serial};
use crate::solver::{Observer, Options, Outcome, Solution, SolveError, twophase};
use crate::table::twophase::Table;
use crate::{Cube, Length, Metric, Move};

/// One more than any cube needs, which makes all but a few highly symmetric ones quick.
const MOST_HALF_TURNS: Length = Length::new(21);

/// The scramble of a [random](Cube::random) cube.
///
/// # Errors
/// If the table is damaged.
pub fn random(table: Table<'_>, random_bits: impl FnMut() -> u64) -> Result<Sequence, Error> {
    of(&Cube::random(random_bits), table)
}

/// Face turns that make `cube` from a solved one, then the rotations that hold it as it is held.
///
/// # Errors
/// If the cube cannot be solved, or the table is damaged.
pub fn of(cube: &Cube, table: Table<'_>) -> Result<Sequence, Error> {
    let flow = of_with(cube, table, &mut |_, _| ControlFlow::Continue(()))?;
    Ok(flow.continue_value().expect("nothing stops the search"))
}

/// As [`of`], where `progress` hears what [`Observer::progress`] would, and can stop the search.
///
/// # Errors
/// As for [`of`].
pub fn of_with(
    cube: &Cube,
    table: Table<'_>,
    progress: &mut (dyn FnMut(Length, Progress) -> ControlFlow<()> + Send),
) -> Result<ControlFlow<(), Sequence>, Error> {
    cube.check().map_err(SolveError::Unsolvable)?;
    let options = match table.spec().metric() {
        Metric::HalfTurn => Options::new().with_max_length(MOST_HALF_TURNS),
        metric => Options::new().with_metric(metric),
    };
    let undone = Cube::upright(cube.pieces.inverse());
    let (mut workspace, mut first) = ([Block::ZERO], First { solution: None, progress });
    let workspace = as_bytes_mut(&mut workspace);
    let report =
        twophase::Solver::new(table).solve(&undone, &options, workspace, &Serial, &mut first)?;
    if report.outcome == Outcome::Stopped {
        return Ok(ControlFlow::Break(()));
    }
    // Every cube has a solution, so only damage can hide them all.
    let solution = first.solution.filter(|_| report.stats.failed_replays == 0);
    let solution = solution.ok_or(Error::FailedReplay)?;
    let moves = solution.turns().iter().map(Move::from).chain(cube.orientation().rotations());
    Ok(ControlFlow::Continue(Sequence::try_from_moves(moves).expect("any solution fits")))
}

struct First<'a> {
    solution: Option<Solution>,
    progress: &'a mut (dyn FnMut(Length, Progress) -> ControlFlow<()> + Send),
}

impl Observer for First<'_> {
    fn solution(&mut self, solution: &Solution) -> ControlFlow<()> {
        self.solution = Some(*solution);
        ControlFlow::Continue(())
    }

    fn progress(&mut self, depth: Length, progress: Progress) -> ControlFlow<()> {
        (self.progress)(depth, progress)
    }
}
