//! Tables from files, and searches that are bounded however they are abused.

use std::ops::ControlFlow;
use std::path::PathBuf;

use nissy_core::buffer::{self, Block};
use nissy_core::schedule::{Progress, Scheduler, Serial};
use nissy_core::solver::step::{self, Step, StepSolution};
use nissy_core::solver::{Observer, Options, Report, Solution, h48, twophase};
use nissy_core::table::h48::Table;
use nissy_core::{Cube, Length};

use crate::model::Stickers;

/// Aligned memory that lasts as long as the process.
pub fn memory(len: usize) -> &'static mut [u8] {
    &mut buffer::as_bytes_mut(vec![Block::ZERO; buffer::blocks_for(len)].leak())[..len]
}

/// A table that `nissy tables gen` made. Generating one under instrumentation would take minutes.
pub fn load(name: &str) -> &'static mut [u8] {
    let folder = std::env::var_os("NISSY_TABLES").expect("NISSY_TABLES is set, as .ci/fuzz does");
    let path = PathBuf::from(folder).join(format!("{name}.tbl"));
    let bytes = std::fs::read(&path).unwrap_or_else(|error| panic!("{path:?}: {error}"));
    let table = memory(bytes.len());
    table.copy_from_slice(&bytes);
    table
}

/// Room for any of the searches here.
pub fn workspace() -> &'static mut [u8] {
    let h48 = h48::Solver::workspace_len(Serial.workers());
    memory(h48.max(step::Solver::WORKSPACE_LEN).max(nissy_core::solver::simple::WORKSPACE_LEN))
}

/// Keeps solutions, and stops a search after a few of them or a few reports of progress.
#[derive(Debug, Default)]
pub struct Impatient {
    pub solutions: Vec<Solution>,
    reports: usize,
}

impl Impatient {
    fn verdict(&self) -> ControlFlow<()> {
        let has_had_enough = self.solutions.len() >= 50 || self.reports >= 50;
        if has_had_enough { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}

macro_rules! observe {
    ($type:ty, |$found:ident| $solution:expr) => {
        impl Observer<$type> for Impatient {
            fn solution(&mut self, $found: &$type) -> ControlFlow<()> {
                self.solutions.push($solution);
                self.verdict()
            }

            fn progress(&mut self, _: Length, _: Progress) -> ControlFlow<()> {
                self.reports += 1;
                self.verdict()
            }
        }
    };
}

observe!(Solution, |found| *found);
observe!(StepSolution, |found| *found.solution());

pub fn h48(
    table: Table<'_>,
    backend: h48::Backend,
    cube: &Cube,
    options: &Options,
    workspace: &mut [u8],
) -> (Vec<Solution>, Report) {
    let mut found = Impatient::default();
    let solver = h48::Solver::new(table).with_backend(backend);
    let report = solver.solve(cube, options, workspace, &Serial, &mut found).unwrap();
    (found.solutions, report)
}

/// The best solution after a fixed number of nodes.
pub fn twophase(solver: twophase::Solver<'_>, cube: &Cube, options: &Options) -> Option<Solution> {
    let mut search = solver.search(cube, options).unwrap();
    search.step(twophase::Budget::nodes(20_000));
    search.best()
}

/// The step that the targets use. Its table is `step-eo`.
pub fn edge_orientation() -> Step {
    "eofb".parse().unwrap()
}

/// Asserts, on the sticker model, that no edge is bad on the F/B axis.
pub fn assert_edges_oriented(cube: Stickers) {
    for slot in ["UF", "UR", "UB", "UL", "DF", "DR", "DB", "DL", "FR", "FL", "BR", "BL"] {
        let is_good =
            matches!(cube.piece(slot).as_bytes(), [b'U' | b'D', _] | [b'F' | b'B', b'R' | b'L']);
        assert!(is_good, "{slot} is bad in {}", cube.facelets());
    }
}

/// The cube that `moves` make, in the core and in the model.
pub fn scrambled<M: Copy + Into<nissy_core::Move>>(moves: &[M]) -> (Cube, Stickers) {
    let text: String = moves.iter().map(|&next| format!("{} ", next.into())).collect();
    (moves.iter().copied().collect(), Stickers::scrambled(&text))
}
