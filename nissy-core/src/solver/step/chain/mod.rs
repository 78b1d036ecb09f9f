//! Several steps in a row, as one solver.

mod beam;
mod pool;
mod solution;

use core::{fmt, str::FromStr};

use self::beam::BeamSearch;
use self::pool::Candidate;
pub use self::solution::ChainSolution;
use super::by_h48::ByH48;
use super::on_axes::{Choices, MAX_CHOICES};
use super::{Solver, Step};
use crate::solver::{Observer, Options, Report, Setting, SolveError};
use crate::table::TableError;
use crate::{Cube, buffer};

const MAX_STEPS: usize = 6;

/// One of `T` for each step of a chain.
type PerStep<T> = heapless::Vec<T, MAX_STEPS>;

/// Steps that each leave the cube ready for the next. Its text is `eo,dr-eo,drfin`.
///
/// ```
/// use nissy_core::solver::step::Chain;
///
/// assert!(Chain::new(&["dr".parse()?, "htr".parse()?]).is_ok());
/// let gap = "eo,htr".parse::<Chain>().unwrap_err();
/// assert_eq!(gap.to_string(), "eo does not leave the cube ready for htr");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Chain {
    steps: PerStep<Step>,
    /// For each step, the axes on which it leads to the end of the chain.
    useful: PerStep<heapless::Vec<Step, MAX_CHOICES>>,
}

impl Chain {
    /// The most steps in a chain.
    pub const MAX_STEPS: usize = MAX_STEPS;

    /// The chain of `steps`.
    ///
    /// # Errors
    /// If there are none or too many, or one does not leave the cube ready for the next.
    pub fn new(steps: &[Step]) -> Result<Self, ChainError> {
        if steps.is_empty() {
            return Err(ChainError::Empty);
        }
        let steps = PerStep::from_slice(steps).map_err(|_| ChainError::TooLong)?;
        let mut chain = Self { useful: steps.iter().map(|s| s.axes().collect()).collect(), steps };
        for later in (1..chain.steps.len()).rev() {
            let next_axes = chain.useful[later].clone();
            chain.useful[later - 1].retain(|step| {
                let (goal, axes) = (step.description().goal, step.chosen_axes());
                next_axes.iter().any(|next| {
                    let needs = next.description().needs;
                    needs.is_none_or(|needs| goal.guarantees(axes, needs, next.chosen_axes()))
                })
            });
            if chain.useful[later - 1].is_empty() {
                return Err(ChainError::Gap {
                    step: chain.steps[later - 1],
                    next: chain.narrowed(later),
                });
            }
        }
        Ok(chain)
    }

    /// The steps.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// Checks, without tables, that the chain can honour `options`.
    ///
    /// # Errors
    /// If they hold more than a number of solutions, a greatest length, a target and NISS.
    pub fn check(&self, options: &Options) -> Result<(), SolveError> {
        options.allow_only(match self.steps.iter().any(|step| step.allows_niss()) {
            true => &[Setting::Target, Setting::Niss],
            false => &[Setting::Target],
        })
    }

    /// Checks, without tables, that the chain can start from `cube`.
    ///
    /// # Errors
    /// If the cube or the target in `options` cannot be solved, or the cube is not ready.
    pub fn check_cube(&self, cube: &Cube, options: &Options) -> Result<(), SolveError> {
        let is_ready = self.useful[0].iter().any(|step| step.check_cube(cube, options).is_ok());
        if is_ready { Ok(()) } else { self.narrowed(0).check_cube(cube, options) }
    }

    /// The step to name in an error: on an axis of use, if later steps rule some out.
    fn narrowed(&self, place: usize) -> Step {
        let (step, useful) = (self.steps[place], &self.useful[place]);
        if useful.len() < step.axes().count() { useful[0] } else { step }
    }
}

impl fmt::Display for Chain {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.steps[0])?;
        self.steps[1..].iter().try_for_each(|step| write!(f, ",{step}"))
    }
}

impl FromStr for Chain {
    type Err = ChainError;

    fn from_str(names: &str) -> Result<Self, ChainError> {
        let mut steps = PerStep::new();
        for (place, name) in names.split(',').enumerate() {
            let step = name.parse().map_err(|_| ChainError::UnknownStep { place })?;
            steps.push(step).map_err(|_| ChainError::TooLong)?;
        }
        Self::new(&steps)
    }
}

/// Finds short ways through a [`Chain`].
///
/// It carries the most promising candidates from each step to the next, and starts again with more
/// of them until its workspace is full or its observer stops it.
#[derive(Clone, Debug)]
pub struct ChainSolver<'a> {
    chain: Chain,
    solvers: PerStep<Solver<'a>>,
}

impl<'a> ChainSolver<'a> {
    /// The solver for `chain`, where `table_of` gives the bytes of each step's
    /// [table](Step::table).
    ///
    /// # Errors
    /// If some bytes are not the right table.
    pub fn new(
        chain: &Chain,
        mut table_of: impl FnMut(Step) -> &'a [u8],
    ) -> Result<Self, TableError> {
        let solvers = chain.steps.iter().map(|&step| Solver::new(step, table_of(step)));
        Ok(Self { chain: chain.clone(), solvers: solvers.collect::<Result<_, _>>()? })
    }

    /// The bytes of workspace that carry up to `candidates` from step to step. The time that a
    /// search takes grows in proportion. It never carries more than 65,536.
    pub const fn workspace_len(candidates: usize) -> usize {
        let width = if candidates < beam::WIDEST { candidates } else { beam::WIDEST };
        width * beam::SLOTS_PER_CANDIDATE * size_of::<Candidate>()
    }

    /// Searches, and then reports the shortest solutions that it found, best first. It does so even
    /// if [`Observer::progress`] stopped it, which is how to set a time limit.
    ///
    /// NISS applies to each step that [allows it](Step::allows_niss). `workspace` may have any
    /// alignment, and holds as many solutions as candidates. Add the greatest
    /// [`extra_workspace_len`](Step::extra_workspace_len) of the steps.
    ///
    /// # Errors
    /// If [`Chain::check`] or [`Chain::check_cube`] fails, or the workspace holds no candidate.
    pub fn solve(
        &self,
        cube: &Cube,
        options: &Options,
        workspace: &mut [u8],
        observer: &mut dyn Observer<ChainSolution>,
    ) -> Result<Report, SolveError> {
        self.chain.check(options)?;
        self.chain.check_cube(cube, options)?;
        buffer::check(workspace, Self::workspace_len(1) as u64, 1)?;
        // The next step's first turn is free if it merges, so try each last turn both ways.
        let mut steps: PerStep<Choices<'_>> =
            self.solvers.iter().map(|s| s.choices(true)).collect();
        for (choices, useful) in steps.iter_mut().zip(&self.chain.useful) {
            choices.retain(|choice| useful.contains(&choice.step));
        }
        let (mut by_h48, workspace) =
            ByH48::new(&self.chain.steps, workspace, Self::workspace_len(1));
        let search = BeamSearch::new(&steps, options.problem(cube)?, options, observer);
        Ok(search.run(workspace, &mut by_h48))
    }
}

/// Why some steps are not a [`Chain`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum ChainError {
    /// There are none.
    Empty,
    /// There are more than [`Chain::MAX_STEPS`].
    TooLong,
    /// Some text names no step.
    UnknownStep {
        /// How many names come before it.
        place: usize,
    },
    /// A step does not leave the cube ready for what follows.
    Gap {
        /// The earlier step.
        step: Step,
        /// The step after it, on an axis that later steps can use.
        next: Step,
    },
}

impl fmt::Display for ChainError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Empty => f.write_str("a chain needs at least one step"),
            Self::TooLong => write!(f, "a chain has at most {MAX_STEPS} steps"),
            Self::UnknownStep { place } => write!(f, "name {} is not that of a step", place + 1),
            Self::Gap { step, next } => {
                write!(f, "{step} does not leave the cube ready for {next}")
            }
        }
    }
}

impl core::error::Error for ChainError {}
