//! The objects of `solve --json`.

use nissy_core::Metric;
use nissy_core::solver::step::StepSolution;
use nissy_core::solver::{Options, Solution};
use nissy_std::{Answer, Found, SolverName, Verdict};
use serde::Serialize;

use crate::exit::Failure;
use crate::input::Entry;

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum Status {
    Solved,
    None,
    Timeout,
    Error,
}

#[derive(Serialize)]
pub struct Record<'a> {
    input: &'a str,
    solver: String,
    status: Status,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
    optimal: bool,
    lower_bound: u8,
    solutions: Vec<Moves>,
    nodes: u64,
    lookups: u64,
    seconds: f64,
}

#[derive(Serialize)]
struct Moves {
    moves: String,
    length: u8,
    #[serde(skip_serializing_if = "Option::is_none")]
    step: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    steps: Vec<Self>,
}

impl<'a> Record<'a> {
    pub fn new(
        entry: &'a Entry,
        solver: &SolverName,
        options: &Options,
        answer: &Result<Answer, Failure>,
    ) -> Self {
        let failed = Self {
            input: &entry.text,
            solver: solver.to_string(),
            status: Status::Error,
            error: answer.as_ref().err().map(Failure::to_string),
            optimal: false,
            lower_bound: 0,
            solutions: Vec::new(),
            nodes: 0,
            lookups: 0,
            seconds: 0.0,
        };
        let Ok(Answer { solutions, summary, .. }) = answer else { return failed };
        Self {
            solver: summary.solver.to_string(),
            status: match summary.verdict {
                Verdict::Solved => Status::Solved,
                Verdict::NoSolution => Status::None,
                Verdict::TimedOut | Verdict::Stopped => Status::Timeout,
            },
            optimal: summary.optimal && summary.verdict == Verdict::Solved,
            lower_bound: summary.lower_bound.get(),
            solutions: solutions
                .iter()
                .map(|found| Moves::found(found, options.metric()))
                .collect(),
            nodes: summary.stats.nodes,
            lookups: summary.stats.lookups,
            seconds: summary.elapsed.as_micros() as f64 / 1e6,
            ..failed
        }
    }
}

impl Moves {
    fn new(solution: &Solution, metric: Metric) -> Self {
        let (moves, length) = (solution.to_string(), solution.length(metric).get());
        Self { moves, length, step: None, steps: Vec::new() }
    }

    fn found(found: &Found, metric: Metric) -> Self {
        let step = |step: &StepSolution| Self {
            step: Some(step.step().to_string()),
            ..Self::new(step.solution(), metric)
        };
        match found {
            Found::Step(solution) => step(solution),
            Found::Chain(chain) => Self {
                steps: chain.steps().iter().map(step).collect(),
                ..Self::new(chain.solution(), metric)
            },
            _ => Self::new(found.solution(), metric),
        }
    }
}
