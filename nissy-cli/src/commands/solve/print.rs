//! What `solve` says about a cube: solutions on standard output, all else on standard error.

use std::io::{self, Write};

use anstyle::Style;
use nissy_core::solver::Options;
use nissy_std::{Answer, Found, SolverName, Summary, Verdict};

use super::{Output, json};
use crate::exit::{Exit, Failure};
use crate::input::Entry;
use crate::status::Status;
use crate::text::print_json;

pub(super) struct Printer<'a> {
    pub output: Output,
    pub solver: &'a SolverName,
    pub options: &'a Options,
    pub status: &'a Status,
    pub batch: bool,
    /// Whether standard output is one.
    pub terminal: bool,
}

impl Printer<'_> {
    pub fn solution(&self, found: &Found) -> io::Result<()> {
        let length = || found.solution().length(self.options.metric());
        let dim = Style::new().dimmed();
        self.line(match found {
            Found::Chain(chain) if self.output.explain => chain.write_up().to_string(),
            Found::Step(step) if *self.solver != SolverName::Step(step.step()) => {
                match self.terminal {
                    true => format!("{step} {dim}// {} ({}){dim:#}", step.step(), length()),
                    false => format!("{step:#}"),
                }
            }
            _ if self.terminal => format!("{found} {dim}// {}{dim:#}", length()),
            _ => found.to_string(),
        })
    }

    /// Prints whatever is not yet printed about a cube, and returns its exit code.
    pub fn answer(&self, entry: &Entry, answer: Result<Answer, Failure>) -> Result<Exit, Failure> {
        let place = entry.line.filter(|_| self.batch).map(|line| format!("line {line}"));
        let shortfall = match &answer {
            Ok(answer) => self.shortfall(&answer.summary),
            Err(failure) => Some(failure.clone()),
        };
        if self.output.json {
            let record = json::Record::new(entry, self.solver, self.options, &answer);
            self.status.aside(|| print_json(&record))?;
        } else {
            let one_line = self.options.count() == Options::new().count() && !self.output.explain;
            if let Some(place) = place.as_ref().filter(|_| !one_line) {
                self.line(format!("// {place}"))?;
            }
            let solutions = answer.as_ref().map_or(&[][..], |answer| &answer.solutions);
            solutions.iter().try_for_each(|found| self.solution(found))?;
            if let Some(why) = shortfall.as_ref().filter(|_| self.batch && solutions.is_empty()) {
                self.line(format!("// {}", why.to_string().replace('\n', " ")))?;
            }
        }
        let lead = place.as_ref().map_or_else(String::new, |place| format!("{place}: "));
        if let Ok(Answer { summary, .. }) = &answer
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
