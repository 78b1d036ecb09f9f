//! What `solve` says about a cube: solutions on standard output, all else on standard error.

use std::io::{self, Write};
use std::mem;

use anstyle::Style;
use nissy_core::alg::Effort;
use nissy_core::solver::Options;
use nissy_std::robot::Plan;
use nissy_std::{Control, Found, SolverName, Summary, Verdict};

use super::ranking::Ranking;
use super::{Output, json};
use crate::exit::{Exit, Failure};
use crate::input::Entry;
use crate::status::Status;

pub(super) struct Printer<'a> {
    pub output: Output,
    pub solver: &'a SolverName,
    pub options: &'a Options,
    /// The names of the robot's states, if there is one.
    pub states: &'a [String],
    pub status: &'a Status,
    pub control: &'a Control,
    pub batch: bool,
    /// Whether standard output is one.
    pub terminal: bool,
    pub ranking: Option<Ranking>,
    pub progress: CubeProgress,
}

/// How far the output for the current cube has come.
#[derive(Default)]
pub(super) struct CubeProgress {
    has_lines: bool,
    object: json::Object,
}

impl Printer<'_> {
    /// Whether anything has been printed about the current cube.
    pub fn has_begun(&self) -> bool {
        self.progress.has_lines || self.progress.object.is_open()
    }

    /// Takes the next solution of `entry`.
    pub fn solution(&mut self, entry: &Entry, found: &Found) -> io::Result<()> {
        match &mut self.ranking {
            Some(ranking) => ranking.hold(found),
            None => self.print(entry, found, None),
        }
    }

    fn print(&mut self, entry: &Entry, found: &Found, effort: Option<Effort>) -> io::Result<()> {
        if self.output.json {
            let object = &mut self.progress.object;
            object.add(found, effort, self.options.metric(), self.states)?;
            if object.is_full() {
                self.status.aside(|| object.print_part(&entry.given, self.control))?;
            }
            return Ok(());
        }
        if !mem::replace(&mut self.progress.has_lines, true) {
            self.heading(entry)?;
        }
        let length = || found.length(self.options.metric());
        let dim = Style::new().dimmed();
        self.line(match found {
            Found::Chain(chain) if self.output.explain => chain.write_up().to_string(),
            Found::Planned(_, plan) if self.output.explain => write_up(plan),
            Found::Step(step) if *self.solver != SolverName::Step(step.step()) => {
                match self.terminal {
                    true => format!("{step} {dim}// {} ({}){dim:#}", step.step(), length()),
                    false => format!("{step:#}"),
                }
            }
            Found::Planned(_, plan) if self.terminal => {
                format!("{found} {dim}// {}, cost {}{dim:#}", length(), plan.cost())
            }
            _ if self.terminal => {
                let effort = effort.map_or_else(String::new, |effort| format!(", effort {effort}"));
                format!("{found} {dim}// {}{effort}{dim:#}", length())
            }
            _ => found.to_string(),
        })
    }

    /// Prints whatever is not yet printed about a cube, and returns its exit code.
    pub fn answer(
        &mut self,
        entry: &Entry,
        mut answer: Result<Summary, Failure>,
    ) -> Result<Exit, Failure> {
        let shortfall = match &answer {
            Ok(summary) => self.shortfall(summary),
            Err(failure) => Some(failure.clone()),
        };
        let ranked = self.ranking.as_mut().map(Ranking::take).unwrap_or_default();
        if let (Ok(summary), Some((_, easiest))) = (&mut answer, ranked.first()) {
            summary.optimal &= easiest.length(self.options.metric()) == summary.lower_bound;
        }
        ranked.iter().try_for_each(|(effort, found)| self.print(entry, found, Some(*effort)))?;
        let CubeProgress { has_lines, object } = mem::take(&mut self.progress);
        if self.output.json {
            self.status.aside(|| object.print_rest(&entry.given, self.solver, &answer))?;
        } else if !has_lines {
            self.heading(entry)?;
            if let Some(why) = shortfall.as_ref().filter(|_| self.batch) {
                self.line(format!("// {}", why.to_string().replace('\n', " ")))?;
            }
        }
        let place = entry.given.place();
        let lead = place.as_ref().map_or_else(String::new, |place| format!("{place}: "));
        if let Ok(summary) = &answer
            && self.output.stats
        {
            let Summary { solver, stats, elapsed, .. } = summary;
            let counts = format!("{} nodes, {} look-ups", stats.nodes, stats.lookups);
            self.status.say(format_args!("{lead}{solver}: {counts}, {elapsed:.3?}"));
        }
        let Some(why) = shortfall else { return Ok(Exit::Done) };
        if answer.is_ok() {
            self.status.say(format_args!("{lead}{why}"));
            return Ok(why.exit());
        }
        let why = place.into_iter().fold(why, Failure::at);
        Ok(self.status.aside(|| why.report()))
    }

    /// In a batch, names the cube that the next lines are about, unless each cube has just one.
    fn heading(&self, entry: &Entry) -> io::Result<()> {
        let is_one = self.options.count() == Options::new().count()
            || self.ranking.as_ref().is_some_and(Ranking::keeps_one);
        let one_line = is_one && !self.output.explain;
        let place = if one_line { None } else { entry.given.place() };
        place.map_or(Ok(()), |place| self.line(format!("// {place}")))
    }

    /// Why a search that ran did not give all that was asked.
    fn shortfall(&self, summary: &Summary) -> Option<Failure> {
        let (exit, why) = match summary.verdict {
            Verdict::NoSolution => (Exit::No, "no solution within the bounds"),
            Verdict::TimedOut if summary.found == 0 => (Exit::Timeout, "timed out"),
            Verdict::TimedOut if *self.solver == SolverName::Optimal && !summary.optimal => {
                (Exit::Timeout, "timed out; the solution is not proven to be the shortest")
            }
            Verdict::TimedOut => (Exit::Timeout, "timed out; there may be more solutions"),
            Verdict::Solved | Verdict::Stopped => return None,
        };
        Some(Failure::new(exit, why))
    }

    /// One write a line, so that Ctrl-C never leaves half a solution.
    fn line(&self, mut line: String) -> io::Result<()> {
        line.push('\n');
        self.status.aside(|| match self.terminal {
            true => anstream::stdout().write_all(line.trim_start().as_bytes()),
            false => io::stdout().write_all(line.as_bytes()),
        })
    }
}

/// An action a line, and then the cost.
fn write_up(plan: &Plan) -> String {
    let names = plan.actions().iter().map(|action| format!("{}\n", action.name()));
    names.chain([format!("// cost {}", plan.cost())]).collect()
}
