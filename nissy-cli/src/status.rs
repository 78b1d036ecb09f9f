//! Progress on standard error: notices, and on a terminal one line with a bar.

use std::fmt::{self, Display};
use std::io::{self, IsTerminal};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use indicatif::{HumanDuration, ProgressBar, ProgressStyle};
use nissy_core::Length;
use nissy_core::schedule::Progress;
use nissy_std::{Event, TableName, Task};

use crate::exit::say;
use crate::forecast::{Forecast, Horizon};
use crate::text::bytes;

/// Work that is over sooner shows no bar.
const PATIENCE: Duration = Duration::from_millis(300);
const REDRAW: Duration = Duration::from_millis(100);

/// What the line is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Subject {
    Table(TableName),
    Search { cube: u64, depth: Length },
    Batch,
}

#[derive(Debug)]
pub struct Status {
    quiet: bool,
    draws: bool,
    /// The cubes that came before the current search or batch.
    earlier_cubes: AtomicU64,
    line: Mutex<Line>,
    /// Until it has given its warning.
    forecast: Mutex<Option<Forecast>>,
}

#[derive(Debug)]
struct Line {
    bar: Option<ProgressBar>,
    next_draw: Instant,
    /// With when it began.
    subject: Option<(Subject, Instant)>,
    /// How far a batch of known length has come, and the time that it has left.
    batch: Option<(Progress, Duration)>,
}

impl Status {
    pub fn new(quiet: bool) -> Self {
        let line =
            Line { bar: None, next_draw: Instant::now() + PATIENCE, subject: None, batch: None };
        let draws = !quiet && io::stderr().is_terminal();
        Self {
            quiet,
            draws,
            earlier_cubes: AtomicU64::new(0),
            line: Mutex::new(line),
            forecast: Mutex::new(None),
        }
    }

    pub fn count_from(&self, earlier_cubes: u64) {
        self.earlier_cubes.store(earlier_cubes, Relaxed);
    }

    /// Warns from now on of a search that will hardly reach `horizon`.
    pub fn foresee(&self, horizon: Option<Horizon>) {
        *self.forecast.lock().unwrap_or_else(PoisonError::into_inner) = horizon.map(Forecast::new);
    }

    /// Shows how far a batch has come: in the bar, or else in a line of its own if one `is_due`.
    pub fn show_batch(&self, progress: Progress, left: Duration, is_due: bool) {
        let (done, total) = (progress.done(), progress.total());
        if self.draws {
            self.line().batch = Some((progress, left));
            self.show(Subject::Batch, format_args!("{done} of {total} cubes"), progress);
        } else if is_due {
            self.notice(format_args!(
                "{done} of {total} cubes, about {} left",
                HumanDuration(left)
            ));
        }
    }

    /// Takes the bar off the screen while `print` runs. The next progress brings it back.
    pub fn aside<R>(&self, print: impl FnOnce() -> R) -> R {
        let mut line = self.line();
        if let Some(bar) = line.bar.take() {
            bar.finish_and_clear();
        }
        print()
    }

    /// Prints a line on standard error, even with `--quiet`.
    pub fn say(&self, message: impl Display) {
        self.aside(|| say(message));
    }

    fn notice(&self, message: impl Display) {
        if !self.quiet {
            self.say(message);
        }
    }

    pub fn hear(&self, event: Event<'_>) {
        match event {
            Event::Started(task, table) => {
                let size = bytes(table.table_len());
                self.notice(match task {
                    Task::Generate => format!("generating the table {table} ({size})"),
                    Task::Verify => format!("verifying the table {table} ({size})"),
                    Task::Copy => format!("copying the table {table} ({size}) into memory"),
                    Task::Upload => format!("copying the table {table} ({size}) to the GPU"),
                    _ => format!("waiting for another process to generate the table {table}"),
                });
                self.line().subject = None;
            }
            Event::Advanced(table, progress) => self.show(Subject::Table(table), table, progress),
            Event::Searching { cube, depth, progress, .. } => {
                let cube = cube + self.earlier_cubes.load(Relaxed);
                let label = fmt::from_fn(|f| match cube {
                    0 => write!(f, "depth {depth}"),
                    _ => write!(f, "cube {}, depth {depth}", cube + 1),
                });
                self.show(Subject::Search { cube, depth }, label, progress);
                let mut forecast = self.forecast.lock().unwrap_or_else(PoisonError::into_inner);
                let now = Instant::now();
                if let Some(warning) =
                    forecast.as_mut().and_then(|it| it.hear(cube, depth, progress, now))
                {
                    *forecast = None;
                    self.say(format_args!("warning: {warning}"));
                }
            }
            Event::Ended(_) => self.aside(|| ()),
            Event::Advice(table) => self.notice(format_args!(
                "note: this machine has room for a faster table of {}: `nissy tables gen {table}`",
                bytes(table.table_len()),
            )),
            Event::Bypassed(error) => {
                self.say(format_args!("warning: {error}; going on without it"))
            }
            _ => {}
        }
    }

    fn show(&self, subject: Subject, label: impl Display, progress: Progress) {
        // A search must not wait while the line is held aside for a slow reader.
        let Some(Ok(mut line)) = self.draws.then(|| self.line.try_lock()) else { return };
        let now = Instant::now();
        // Whatever comes before the first unit of work says nothing about the pace.
        let began = line
            .subject
            .filter(|(old, _)| *old == subject && progress.done() > 0)
            .map_or(now, |(_, began)| began);
        line.subject = Some((subject, began));
        if now < line.next_draw {
            return;
        }
        line.next_draw = now + REDRAW;
        let (progress, left) = match (line.batch, subject) {
            (Some((batch, left)), Subject::Search { .. } | Subject::Batch) => (batch, Some(left)),
            _ => (progress, time_left(now - began, progress)),
        };
        let template = match progress.total() {
            0 => "{prefix:.bold}",
            _ => "{prefix:.bold} {wide_bar:.cyan/dim} {percent:>3}% {msg:8}",
        };
        let style = ProgressStyle::with_template(template).expect("the templates are valid");
        let bar = line.bar.get_or_insert_with(ProgressBar::no_length);
        bar.set_style(style.progress_chars("━╸─"));
        bar.update(|state| {
            state.set_len(progress.total());
            state.set_pos(progress.done());
        });
        bar.set_prefix(label.to_string());
        bar.set_message(
            left.map_or_else(String::new, |left| format!("{:#} left", HumanDuration(left))),
        );
    }

    fn line(&self) -> MutexGuard<'_, Line> {
        self.line.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for Status {
    fn drop(&mut self) {
        self.aside(|| ());
    }
}

/// The time that the rest will take at the pace so far, once there is enough to go by.
pub fn time_left(spent: Duration, progress: Progress) -> Option<Duration> {
    let rest = (progress.total() - progress.done()) as f64 / progress.done() as f64;
    Duration::try_from_secs_f64(spent.as_secs_f64() * rest).ok().filter(|_| spent >= PATIENCE)
}
