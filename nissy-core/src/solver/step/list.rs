//! Lists a step's solutions in order, in bounded memory.
//!
//! Searches on different axes, and for different shares of the two sides, each come in their own
//! order. So a pass keeps the first solutions that fit in the workspace, and the next pass resumes
//! after those.

use core::fmt;
use core::ops::ControlFlow;

use super::path::{self, Path};
use super::plan::{MAX_PLANS, Plan, Plans};
use super::search::{Finds, Sides, search};
use super::{NotReady, Step};
use crate::buffer;
use crate::cube::Pieces;
use crate::schedule::Progress;
use crate::solver::quota::Quota;
use crate::solver::{Count, Observer, Options, Report, Setting, Solution, SolveError, Stats};
use crate::table::TableError;
use crate::table::step::AnyGuide;
use crate::{Cube, Length};

/// A path's number and then its plan's, big-endian, so that it needs no alignment.
type Key = [u8; 16];

/// One way to do a step.
///
/// It displays as its turns; the alternate form `{:#}` adds the step, as in `U F // eofb`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct StepSolution {
    pub(super) step: Step,
    pub(super) solution: Solution,
}

impl StepSolution {
    /// The step, with the axes that it is done on.
    pub const fn step(&self) -> Step {
        self.step
    }

    /// The turns.
    pub const fn solution(&self) -> &Solution {
        &self.solution
    }
}

impl fmt::Display for StepSolution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.solution)?;
        if f.alternate() {
            let gap = if self.solution == Solution::EMPTY { "" } else { " " };
            write!(f, "{gap}// {}", self.step)?;
        }
        Ok(())
    }
}

impl Step {
    /// Checks, without a table, that the step can honour `options`.
    ///
    /// # Errors
    /// With the first option that it cannot.
    pub fn check(self, options: &Options) -> Result<(), SolveError> {
        use Setting::{All, MinLength, Niss, Slack, Target, Variants};
        options.allow_only(match self.allows_niss() {
            true => &[All, MinLength, Slack, Target, Niss, Variants],
            false => &[All, MinLength, Slack, Target],
        })?;
        options.allow_up_to(Solver::MAX_LENGTH)
    }

    /// Checks, without a table, that the step can start from `cube`.
    ///
    /// # Errors
    /// If the cube or the target in `options` cannot be solved, or the cube is not ready.
    pub fn check_cube(self, cube: &Cube, options: &Options) -> Result<(), SolveError> {
        NotReady::check(self, &options.problem(cube)?).map_err(SolveError::NotReady)
    }
}

/// Lists the ways to do one [`Step`].
#[derive(Clone, Copy, Debug)]
pub struct Solver<'a> {
    step: Step,
    guide: AnyGuide<'a>,
}

impl<'a> Solver<'a> {
    /// The longest solution that is searched for. No step needs more than 18 turns.
    pub const MAX_LENGTH: Length = Length::new(path::CAPACITY);

    /// A workspace that sorts 32,768 solutions at a time. Short lists write to little of it.
    pub const WORKSPACE_LEN: usize = size_of::<Key>() << 16;

    /// The solver for `step`, over the bytes of its [table](Step::table).
    ///
    /// # Errors
    /// If the bytes are not that table.
    pub fn new(step: Step, table: &'a [u8]) -> Result<Self, TableError> {
        Ok(Self { step, guide: step.description().measure.guide(table)? })
    }

    pub(super) fn plans(&self, variants: bool) -> Plans<'_> {
        self.step.axes().map(|step| Plan::new(step, &self.guide, variants)).collect()
    }

    /// Lists solutions by length; then normal, inverse and mixed; then in the order of
    /// [`Turn::ALL`](crate::Turn::ALL), the normal side first; then by axis.
    ///
    /// `workspace` may have any alignment, and any size from 32 bytes. With less than
    /// [`WORKSPACE_LEN`](Self::WORKSPACE_LEN), long lists are slower.
    ///
    /// # Errors
    /// If [`Step::check`] or [`Step::check_cube`] fails, or the workspace is too small.
    pub fn solve(
        &self,
        cube: &Cube,
        options: &Options,
        workspace: &mut [u8],
        observer: &mut dyn Observer<StepSolution>,
    ) -> Result<Report, SolveError> {
        self.step.check(options)?;
        self.step.check_cube(cube, options)?;
        let pieces = options.problem(cube)?;
        buffer::check(workspace, 2 * size_of::<Key>() as u64, 1)?;

        let mut keys = workspace.as_chunks_mut().0;
        if let Count::AtMost(count) = options.count() {
            let enough = count.get().saturating_mul(2).min(keys.len() as u64);
            keys = &mut keys[..enough as usize];
        }
        let plans = self.plans(options.variants());
        let mut listing = Listing {
            ready: plans.iter().filter_map(|plan| Some((plan, plan.start(&pieces)?))).collect(),
            batch: Batch { keys, len: 0, first: 0, last: u128::MAX },
            quota: Quota::new(options, observer),
            stats: Stats::default(),
        };
        let _ = listing.run(options);
        let is_done = listing.ready.iter().any(|(plan, start)| plan.is_done(start));
        Ok(listing.quota.report(u8::from(!is_done), listing.stats))
    }
}

struct Listing<'a, 'o> {
    /// Each plan that the cube is ready for, with the cube in its frame.
    ready: heapless::Vec<(&'a Plan<'a>, Pieces), MAX_PLANS>,
    batch: Batch<'a>,
    quota: Quota<'o, StepSolution>,
    stats: Stats,
}

impl Listing<'_, '_> {
    fn run(&mut self, options: &Options) -> ControlFlow<()> {
        for length in options.min_length().get()..=path::CAPACITY {
            self.quota.begin(length)?;
            for &sides in Sides::allowed(options.niss(), length) {
                let mut first = Some(0);
                while let Some(from) = first {
                    first = self.pass(sides, length, from)?;
                }
            }
        }
        ControlFlow::Continue(())
    }

    /// Reports a batch of solutions from the key `first` on, and gives the key to resume at if
    /// there may be more.
    fn pass(&mut self, sides: Sides, length: u8, first: u128) -> ControlFlow<(), Option<u128>> {
        let Self { ready, batch, quota, stats } = self;
        (batch.len, batch.first, batch.last) = (0, first, u128::MAX);
        for (index, (plan, start)) in ready.iter().enumerate() {
            if length == 0 || !plan.is_done(start) {
                let mut finds = Sorter { plan, start, index, length, batch, quota };
                search(plan, start, sides, length, stats, &mut finds)?;
            }
        }
        batch.keys[..batch.len].sort_unstable_by_key(number);
        for key in batch.keys[..batch.len].iter().map(number) {
            let step = ready[path::plan_of(key)].0.step;
            quota.solution(&StepSolution { step, solution: path::decode(key) }, length)?;
        }
        ControlFlow::Continue(batch.last.checked_add(1))
    }
}

fn number(key: &Key) -> u128 {
    u128::from_be_bytes(*key)
}

/// Every key from `first` to `last` that a pass has met so far.
struct Batch<'a> {
    keys: &'a mut [Key],
    len: usize,
    first: u128,
    last: u128,
}

impl Batch<'_> {
    /// When that fills the batch, it gives up its later half.
    fn push(&mut self, key: u128) {
        self.keys[self.len] = key.to_be_bytes();
        self.len += 1;
        if self.len == self.keys.len() {
            self.len /= 2;
            self.last = number(self.keys.select_nth_unstable_by_key(self.len - 1, number).1);
        }
    }
}

/// Puts what one plan finds into the batch.
struct Sorter<'a, 'b, 'o> {
    plan: &'a Plan<'a>,
    start: &'a Pieces,
    index: usize,
    length: u8,
    batch: &'a mut Batch<'b>,
    quota: &'a mut Quota<'o, StepSolution>,
}

impl Finds for Sorter<'_, '_, '_> {
    fn wants(&self, prefix: Path) -> bool {
        let (least, greatest) = prefix.span();
        least <= self.batch.last && greatest >= self.batch.first
    }

    fn take(&mut self, path: Path) -> ControlFlow<()> {
        let key = path.key(self.index);
        if (self.batch.first..=self.batch.last).contains(&key)
            && self.plan.is_done_by(self.start, &path::decode(key))
        {
            self.batch.push(key);
        }
        ControlFlow::Continue(())
    }

    fn pulse(&mut self) -> ControlFlow<()> {
        self.quota.progress(self.length, Progress::default())
    }
}
