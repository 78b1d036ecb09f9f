//! `nissy bench`.

use std::hint::black_box;
use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::time::Instant;

use clap::Args;
use nissy_core::goal::Subset;
use nissy_core::schedule::Scheduler;
use nissy_core::solver::Options;
use nissy_core::solver::h48::{self, Backend};
use nissy_core::{Cube, Turn, table};
use nissy_std::{Answer, RandomCubes, Solver, SolverName, Table, TableName};
use rand_pcg::Pcg64;
use rand_pcg::rand_core::{RngCore, SeedableRng};
use serde::Serialize;

use super::solve::search::Search;
use crate::context::Context;
use crate::device::Device;
use crate::exit::{Exit, Failure};
use crate::input::{CubeArgs, RowArgs, SourceArgs};
use crate::memory;
use crate::text::{bytes, print_json};

const DEFAULT_CUBES: usize = 10;
/// They are all made or read before the clock starts, so there has to be a limit.
const MOST_CUBES: usize = 100_000_000;
const RANDOM_READS: u32 = 1 << 24;

#[derive(Args, Debug)]
#[command(after_help = "Examples:
  nissy bench -s h48h3 -t 1 --length 16
  nissy bench -s twophase -n 1000 -M 21 --json")]
pub struct Bench {
    /// How many cubes [default: 10, or all in the file]
    #[arg(short = 'n', long, value_name = "N")]
    cubes: Option<NonZeroUsize>,
    /// The seed of the cubes, which are those of `nissy random --seed`
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u64,
    /// Use scrambles of N random turns, rather than uniformly random cubes
    #[arg(long, value_name = "N")]
    length: Option<u8>,
    /// Use the cubes in this file
    #[arg(long, value_name = "PATH", conflicts_with_all = ["seed", "length"])]
    file: Option<PathBuf>,
    #[command(flatten)]
    rows: RowArgs,
    #[command(flatten)]
    search: Search,
    /// Solve the cubes as a batch, rather than one at a time on all threads
    #[arg(long)]
    batch: bool,
    /// For H48: portable, ssse3, avx2, avx512 or neon [default: the best that this processor has]
    #[arg(long, value_name = "NAME", value_parser = backend)]
    backend: Option<Backend>,
    /// Print a JSON object
    #[arg(long)]
    json: bool,
}

fn backend(name: &str) -> Result<Backend, String> {
    name.parse().map_err(|_| {
        let names: Vec<_> = Backend::available().map(|backend| backend.to_string()).collect();
        format!("this processor has {}", names.join(", "))
    })
}

#[derive(Default, Serialize)]
struct Figures {
    solver: String,
    table_bytes: u64,
    threads: usize,
    cubes: usize,
    solved: usize,
    #[serde(skip)]
    total_length: u64,
    mean_length: Option<f64>,
    worst_length: Option<u8>,
    seconds: f64,
    seconds_per_cube: f64,
    worst_seconds: f64,
    nodes: u64,
    lookups: u64,
    /// The time of all the threads together, or of the GPU.
    ns_per_lookup: Option<f64>,
    backend: Option<String>,
    gpu: Option<String>,
    random_read_ns: Option<f64>,
    huge_page_share: Option<f64>,
}

impl Bench {
    pub fn run(mut self, context: &mut Context) -> Result<Exit, Failure> {
        let (store, options) = (context.store()?, self.search.options()?);
        let tables = self.search.solver(&store, &options, context.gpu())?.tables(&options);
        let h48_table = match tables[..] {
            [TableName::H48(spec)] => Some(spec),
            _ if self.backend.is_some() => {
                return Err(Failure::usage("--backend needs an H48 solver"));
            }
            _ => None,
        };
        if let Some(spec) = h48_table {
            // What `optimal` does besides would blur the figures.
            self.search.solver = SolverName::H48(spec);
        }
        let cubes = self.cubes(&options, context)?;
        let backend = self.backend.unwrap_or_else(Backend::best);
        let solver = self.search.solver(&store, &options, context.gpu())?.with_backend(backend);
        solver.prepare(&options)?;
        let loaded =
            tables.iter().map(|&table| store.load(table)).collect::<Result<Vec<_>, _>>()?;
        loaded.iter().try_for_each(|table| fault_in(table, context))?;

        let mut figures = Figures {
            solver: self.search.solver.to_string(),
            table_bytes: tables.iter().map(|table| table.table_len()).sum(),
            threads: store.threads().workers().get(),
            ..Figures::default()
        };
        let start = Instant::now();
        self.solve(&solver, &cubes, &options, &mut figures, context)?;
        let seconds = start.elapsed().as_secs_f64();
        let largest = loaded.iter().max_by_key(|table| table.len());
        if let Some(spec) = h48_table.filter(|_| self.search.device == Device::Gpu) {
            let gpu = context.gpu().figures(&store, spec)?;
            (figures.gpu, figures.random_read_ns) = (Some(gpu.name), Some(gpu.random_read_ns));
        } else {
            figures.huge_page_share = largest.and_then(Table::huge_page_share);
            if let Some(table) = largest.filter(|_| h48_table.is_some()) {
                figures.backend = Some(backend.to_string());
                figures.random_read_ns = random_read_ns(table);
            }
        }
        figures.conclude(seconds);
        context.status.aside(|| if self.json { print_json(&figures) } else { figures.print() })?;
        Ok(Exit::Done)
    }

    fn cubes(&self, options: &Options, context: &Context) -> Result<Vec<Cube>, Failure> {
        let (wanted, mut cubes) = (self.cubes.map(NonZeroUsize::get), Vec::new());
        let too_many = || Failure::usage(format_args!("bench takes at most {MOST_CUBES} cubes"));
        let Some(path) = &self.file else {
            let count = Some(wanted.unwrap_or(DEFAULT_CUBES)).filter(|&count| count <= MOST_CUBES);
            let count = count.ok_or_else(too_many)?;
            let subset = options.moves().map(Subset::made_by);
            let mut uniform =
                subset.into_iter().fold(RandomCubes::seeded(self.seed), RandomCubes::within);
            let mut random = Pcg64::seed_from_u64(self.seed);
            memory::reserve(&mut cubes, count)?;
            while cubes.len() < count {
                context.proceed()?;
                cubes.push(match self.length {
                    Some(length) => scrambled(length, &mut random),
                    None => uniform.draw(),
                });
            }
            return Ok(cubes);
        };
        let source = SourceArgs { words: Vec::new(), file: Some(path.clone()) };
        let input = CubeArgs { source, rows: self.rows.clone(), ..CubeArgs::default() };
        for entry in input.open(&context.control)?.take(wanted.unwrap_or(usize::MAX)) {
            let entry = entry?;
            if cubes.len() == MOST_CUBES {
                return Err(too_many());
            }
            memory::reserve(&mut cubes, 1)?;
            let place = entry.given.place();
            cubes.push(entry.solvable().map_err(|why| place.iter().fold(why, Failure::at))?);
        }
        if cubes.is_empty() {
            return Err(Failure::usage(format_args!("{} has no cubes", path.display())));
        }
        Ok(cubes)
    }

    fn solve(
        &self,
        solver: &Solver,
        cubes: &[Cube],
        options: &Options,
        figures: &mut Figures,
        context: &Context,
    ) -> Result<(), Failure> {
        let mut result = Ok(());
        let mut count = |answer: Result<Answer, nissy_std::Error>| {
            let counted = answer.map(|answer| figures.add(&answer, options));
            result = context.proceed().and_then(|()| Ok(counted?));
            if result.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        };
        if self.batch {
            let cubes = cubes.iter().map(|&cube| ((), Ok(cube)));
            solver.solve_batch(cubes, options, |(), answer| count(answer))?;
        } else {
            let _ = (0..).zip(cubes).try_for_each(|(before, cube)| {
                context.status.count_from(before);
                count(solver.solve(cube, options))
            });
        }
        context.proceed().and(result)
    }
}

/// A cube after `length` random turns, of which none cancel.
fn scrambled(length: u8, random: &mut Pcg64) -> Cube {
    let mut turns: Vec<Turn> = Vec::new();
    while turns.len() < length.into() {
        let turn = Turn::ALL[(random.next_u64() % Turn::ALL.len() as u64) as usize];
        let face = turn.face();
        let mut commuting = turns.iter().rev().take_while(|last| last.face().axis() == face.axis());
        if commuting.all(|last| last.face() != face) {
            turns.push(turn);
        }
    }
    turns.into_iter().collect()
}

/// Reads every page, so that the timings hold no page faults.
fn fault_in(table: &Table, context: &Context) -> Result<(), Failure> {
    table.chunks(16 << 20).try_for_each(|chunk| {
        black_box(chunk.iter().step_by(4096).fold(0, |all, byte| all ^ byte));
        context.proceed()
    })
}

/// The time of one prefetched read at a random place in an H48 table, on one thread.
fn random_read_ns(table: &Table) -> Option<f64> {
    let solver = h48::Solver::new(table::h48::Table::new(table).ok()?);
    let start = Instant::now();
    black_box(solver.read_at_random(RANDOM_READS.into()));
    Some(start.elapsed().as_secs_f64() * 1e9 / f64::from(RANDOM_READS))
}

impl Figures {
    fn add(&mut self, Answer { solutions, summary }: &Answer, options: &Options) {
        self.cubes += 1;
        if let Some(best) = solutions.first() {
            let length = best.length(options.metric()).get();
            self.solved += 1;
            self.total_length += u64::from(length);
            self.worst_length = self.worst_length.max(Some(length));
        }
        self.worst_seconds = self.worst_seconds.max(summary.elapsed.as_secs_f64());
        self.nodes += summary.stats.nodes;
        self.lookups += summary.stats.lookups;
    }

    fn conclude(&mut self, seconds: f64) {
        self.mean_length = (self.solved > 0).then(|| self.total_length as f64 / self.solved as f64);
        (self.seconds, self.seconds_per_cube) = (seconds, seconds / self.cubes as f64);
        let searchers = if self.gpu.is_some() { 1.0 } else { self.threads as f64 };
        self.ns_per_lookup =
            (self.lookups > 0).then(|| seconds * 1e9 * searchers / self.lookups as f64);
    }

    fn print(&self) -> io::Result<()> {
        let time = std::time::Duration::from_secs_f64;
        let lengths = self.mean_length.zip(self.worst_length);
        let floor = self.random_read_ns.zip(self.ns_per_lookup);
        let (mean, worst) = (time(self.seconds_per_cube), time(self.worst_seconds));
        let (digits, whose) = if self.gpu.is_some() { (3, "the GPU") } else { (1, "one thread") };
        let lines = [
            ("solver", Some(format!("{} ({})", self.solver, bytes(self.table_bytes)))),
            ("back end", self.backend.clone()),
            ("GPU", self.gpu.clone()),
            ("threads", Some(self.threads.to_string())),
            ("huge pages", self.huge_page_share.map(|share| format!("{:.0}%", share * 100.0))),
            ("cubes", Some(format!("{} solved of {}", self.solved, self.cubes))),
            ("length", lengths.map(|(mean, worst)| format!("mean {mean:.2}, worst {worst}"))),
            ("time", Some(format!("{:.3?}", time(self.seconds)))),
            ("time a cube", Some(format!("mean {mean:.3?}, worst {worst:.3?}"))),
            ("look-ups a cube", Some((self.lookups / self.cubes as u64).to_string())),
            ("time a look-up", self.ns_per_lookup.map(|ns| format!("{ns:.digits$} ns of {whose}"))),
            (
                "random read",
                floor.map(|(read, lookup)| {
                    format!("{read:.digits$} ns; a look-up is {:.2} of those", lookup / read)
                }),
            ),
        ];
        let mut out = io::stdout().lock();
        lines.into_iter().try_for_each(|(label, value)| {
            value.map_or(Ok(()), |value| writeln!(out, "{label:17}{value}"))
        })
    }
}
