//! One length, on one thread, with the prefixes in the order of their turns.
//!
//! This is for a [step](crate::solver::step), which lists its solutions in that order. Once it has
//! enough of them it wants no later prefix, and that saves most of the last length.

use core::cell::RefCell;
use core::ops::ControlFlow;

use super::Solver;
use super::deepening::prefix_length;
use super::iteration::Iteration;
use super::lookup::TableReader;
use super::order::UNIT_PREFIXES;
use super::pipeline::{Callbacks, Pipeline, Workspace};
use super::prefix::{Prefix, SplitDepth};
use super::sequence::MAX_LENGTH;
use crate::Turn;
use crate::arch::{Packed, Simd};
use crate::buffer::ALIGNMENT;
use crate::cube::Pieces;
use crate::solver::Stats;
use crate::table::h48::{Encoding, Kernel, dispatch};

/// Steers a search in order, and takes what it finds.
pub(crate) trait Visitor {
    /// Whether to search the sequences that start with `prefix`, which is not empty.
    fn wants(&self, prefix: &[Turn]) -> bool;

    /// Takes a solution, which has not been replayed. Those of nearby prefixes come in any order.
    fn solution(&mut self, turns: &[Turn]) -> ControlFlow<()>;

    /// Called about every millisecond.
    fn progress(&mut self) -> ControlFlow<()>;
}

/// The memory of such searches.
pub(crate) struct InOrder<'a>(&'a mut Workspace);

impl<'a> InOrder<'a> {
    /// The bytes that it takes, at any alignment.
    pub const LEN: usize = size_of::<Workspace>() + ALIGNMENT;

    /// `None` if there are fewer than [`LEN`](Self::LEN) bytes.
    pub fn new(bytes: &'a mut [u8]) -> Option<Self> {
        let start = bytes.as_ptr().addr().wrapping_neg() % ALIGNMENT;
        let aligned = &mut bytes.get_mut(..Self::LEN)?[start..][..size_of::<Workspace>()];
        bytemuck::try_from_bytes_mut(aligned).ok().map(Self)
    }

    /// Gives `visitor` the solutions of `cube` that have the length `depth`, which is not 0. It
    /// returns the work done, and whether the visitor stopped it.
    pub fn search(
        &mut self,
        solver: &Solver<'_>,
        cube: &Pieces,
        depth: u8,
        visitor: &mut dyn Visitor,
    ) -> (Stats, ControlFlow<()>) {
        debug_assert!((1..=MAX_LENGTH).contains(&depth.into()));
        let (spec, moves) = (solver.table.spec(), solver.moves);
        let (metric, unpruned) = (spec.metric(), depth.saturating_sub(spec.top()));
        let iteration = &Iteration {
            root: [cube, &cube.inverse()].map(Packed::new),
            depth,
            metric,
            moves,
            split: SplitDepth::plain(prefix_length(metric, moves, depth, unpruned, 0)),
            lengthens_prefixes: false,
            guess: None,
        };
        let search = Search { solver, iteration, memory: self.0, visitor: RefCell::new(visitor) };
        dispatch(spec, solver.backend, search)
    }
}

struct Search<'a> {
    solver: &'a Solver<'a>,
    iteration: &'a Iteration,
    memory: &'a mut Workspace,
    visitor: RefCell<&'a mut dyn Visitor>,
}

impl Callbacks for RefCell<&mut dyn Visitor> {
    fn solution(&self, turns: &[Turn]) -> ControlFlow<()> {
        self.borrow_mut().solution(turns)
    }

    fn poll(&self) -> ControlFlow<()> {
        self.borrow_mut().progress()
    }
}

impl Kernel for Search<'_> {
    type Output = (Stats, ControlFlow<()>);

    fn run(self, simd: impl Simd, encoding: impl Encoding) -> Self::Output {
        let Self { solver, iteration, memory, visitor } = self;
        let reader = TableReader { simd, encoding, table: solver.table };
        let mut pipeline = Pipeline::new(reader, iteration, &visitor, memory);
        let mut search = |unit: &[Prefix]| {
            visitor.poll()?;
            pipeline.search(unit)
        };
        let mut unit = heapless::Vec::<Prefix, UNIT_PREFIXES>::new();
        let mut flow = ControlFlow::Continue(());
        iteration.split.for_each(iteration.moves, &mut |head, tail| {
            if flow.is_continue() && (head.is_empty() || visitor.borrow().wants(head)) {
                unit.extend([Prefix::new(head, tail)]);
                if unit.is_full() {
                    flow = search(&core::mem::take(&mut unit));
                }
            }
        });
        if flow.is_continue() {
            flow = search(&unit);
        }
        (pipeline.stats, flow)
    }
}
