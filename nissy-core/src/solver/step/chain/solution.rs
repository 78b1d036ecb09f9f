//! The steps of a solve put together, with moves cancelled where they meet.

use core::fmt;

use super::MAX_STEPS;
use crate::alg::merge;
use crate::cube::Pieces;
use crate::solver::Solution;
use crate::solver::step::StepSolution;
use crate::{Metric, Turn};

/// Turns that do not merge.
#[derive(Clone)]
struct Side {
    buffer: [Turn; Solution::CAPACITY],
    len: u8,
}

impl Default for Side {
    fn default() -> Self {
        Self { buffer: [Turn::U; Solution::CAPACITY], len: 0 }
    }
}

impl Side {
    fn extend(&mut self, turns: impl IntoIterator<Item = Turn>) -> Option<()> {
        let push = |len, turn| merge::push(&mut self.buffer, len, turn);
        self.len = turns.into_iter().try_fold(self.len.into(), push)? as u8;
        Some(())
    }

    fn canonical(&mut self) -> &[Turn] {
        let turns = &mut self.buffer[..self.len.into()];
        merge::order_parallel(turns);
        turns
    }
}

/// The turns of some steps, merged on each side. Its methods give `None` if they do not fit a solution.
#[derive(Clone, Default)]
pub(super) struct MergedSteps {
    normal: Side,
    inverse: Side,
}

impl MergedSteps {
    pub fn then(mut self, step: &Solution) -> Option<Self> {
        self.normal.extend(step.turns().iter().copied())?;
        self.inverse.extend(step.inverse_turns().iter().copied())?;
        Some(self)
    }

    /// The solution that leads to `end`. If that is solved, it is all on the normal side.
    pub fn finished(mut self, end: &Pieces) -> Option<Solution> {
        let mut inverse = self.inverse.canonical();
        if *end == Pieces::SOLVED {
            self.normal.extend(inverse.iter().rev().map(|turn| turn.inverse()))?;
            inverse = &[];
        }
        Solution::new(self.normal.canonical(), inverse)
    }

    pub fn len(&self) -> u8 {
        self.normal.len + self.inverse.len
    }
}

/// One way through a [`Chain`](super::Chain). It displays as its whole solution.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct ChainSolution {
    pub(super) steps: heapless::Vec<StepSolution, MAX_STEPS>,
    pub(super) solution: Solution,
}

impl ChainSolution {
    /// `None` unless `solution` is what the steps come to.
    #[cfg(feature = "serde")]
    pub(crate) fn checked(
        steps: heapless::Vec<StepSolution, MAX_STEPS>,
        solution: Solution,
    ) -> Option<Self> {
        let merge = |so_far: MergedSteps, step: &StepSolution| so_far.then(&step.solution);
        let merged = steps.iter().try_fold(MergedSteps::default(), merge)?;
        // Without the scramble, there is no telling whether they solve it.
        let ends = [Pieces::SOLVED, Pieces::SOLVED.turn(Turn::U)];
        let is_sound = ends.iter().any(|end| merged.clone().finished(end) == Some(solution));
        (is_sound && !steps.is_empty()).then_some(Self { steps, solution })
    }

    /// All the steps with moves cancelled between them. If they solve the cube, it has no inverse
    /// side.
    pub const fn solution(&self) -> &Solution {
        &self.solution
    }

    /// Each step, before any cancelling.
    pub fn steps(&self) -> &[StepSolution] {
        &self.steps
    }

    /// The steps a line each, with their lengths less what cancels and the running total, and then
    /// the whole solution as a comment. There is no final newline.
    ///
    /// ```text
    /// F B (U) // eoud (3/3)
    /// B L2 F  // drrl-eoud (3-1/5)
    /// // 5 moves: F B2 L2 F (U)
    /// ```
    pub fn write_up(&self) -> impl fmt::Display {
        fmt::from_fn(|f| {
            let text = |step: &StepSolution| -> heapless::String<{ 3 * Solution::CAPACITY + 2 }> {
                heapless::format!("{step}").unwrap_or_default()
            };
            let width = self.steps.iter().map(|step| text(step).len()).max().unwrap_or(0);
            let whole = self.solution.length(Metric::HalfTurn).get();
            let mut merged = MergedSteps::default();
            for (done, step) in (1..).zip(&self.steps) {
                let (before, length) = (merged.len(), step.solution.length(Metric::HalfTurn));
                merged = merged.then(&step.solution).ok_or(fmt::Error)?;
                let total = if done == self.steps.len() { whole } else { merged.len() };
                write!(f, "{:width$} // {} ({length}", text(step).as_str(), step.step)?;
                match before + length.get() - total {
                    0 => writeln!(f, "/{total})")?,
                    cancelled => writeln!(f, "-{cancelled}/{total})")?,
                }
            }
            match whole {
                0 => f.write_str("// 0 moves"),
                1 => write!(f, "// 1 move: {}", self.solution),
                _ => write!(f, "// {whole} moves: {}", self.solution),
            }
        })
    }
}

impl fmt::Display for ChainSolution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.solution.fmt(f)
    }
}
