//! `nissy solve` on a file or a pipe.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread;
use std::time::Duration;

use nissy_std::{BatchObserver, Found, Solver, SolverName, Summary};

use super::pace::Pace;
use super::print::Printer;
use crate::exit::{Exit, Failure, proceed};
use crate::input::{Counter, Entry};

/// The most text that unanswered cubes may hold, since a line can be megabytes long.
const READ_AHEAD: usize = 8 << 20;

/// Goes on past a bad line, but not past a problem with a table, the input or the output.
pub(super) fn solve(
    solver: &Solver,
    entries: impl Iterator<Item = Result<Entry, Failure>>,
    counter: Option<Counter>,
    printer: Printer,
) -> Result<Exit, Failure> {
    let (options, control, status) = (printer.options, printer.control, printer.status);
    // Whether `optimal` needs H48's table depends on the cubes.
    if *printer.solver != SolverName::Optimal || options.is_general() {
        solver.prepare(options)?;
    }
    let (mut unread, text_held) = (Ok(()), &AtomicUsize::new(0));
    let entries = entries.map_while(|entry| entry.map_err(|failure| unread = Err(failure)).ok());
    let cubes = entries.map(|entry| {
        while text_held.load(Relaxed) > READ_AHEAD && !control.is_stopped() {
            thread::sleep(Duration::from_millis(1));
        }
        text_held.fetch_add(entry.given.input.len(), Relaxed);
        let cube = entry.solvable();
        (entry, cube)
    });
    let mut batch =
        Batch { printer, pace: Pace::new(counter), text_held, worst: Exit::Done, early_end: None };
    solver.solve_batch_with(cubes, options, &mut batch)?;
    status.aside(|| ());
    if let Some(end) = batch.early_end {
        return end;
    }
    proceed(control)?;
    Ok(unread.map_or_else(|failure| batch.worst.max(failure.report()), |()| batch.worst))
}

struct Batch<'a> {
    printer: Printer<'a>,
    pace: Pace,
    text_held: &'a AtomicUsize,
    worst: Exit,
    early_end: Option<Result<Exit, Failure>>,
}

impl Batch<'_> {
    /// Stopping the control also ends the wait for the next line of input.
    fn end(&mut self, result: Result<Exit, Failure>) -> ControlFlow<()> {
        self.early_end = Some(result);
        self.printer.control.stop();
        ControlFlow::Break(())
    }
}

impl BatchObserver<Entry, Failure> for Batch<'_> {
    fn solution(&mut self, entry: &Entry, found: &Found) -> ControlFlow<()> {
        match self.printer.solution(entry, found) {
            Ok(()) => ControlFlow::Continue(()),
            Err(error) => self.end(Err(error.into())),
        }
    }

    fn answered(&mut self, entry: Entry, summary: Result<Summary, Failure>) -> ControlFlow<()> {
        self.text_held.fetch_sub(entry.given.input.len(), Relaxed);
        if self.printer.control.is_stopped() && !self.printer.has_begun() {
            return ControlFlow::Break(());
        }
        match self.printer.answer(&entry, summary) {
            end @ (Ok(Exit::File) | Err(_)) => self.end(end),
            Ok(exit) => {
                self.worst = self.worst.max(exit);
                self.pace.advance(self.printer.status);
                ControlFlow::Continue(())
            }
        }
    }
}
