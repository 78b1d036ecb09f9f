//! What `optimal` does with the options of the general solver.
//!
//! Some of them still ask for a whole solve in face turns: free turns of U, a target whose few `?` follow
//! from the rest, or four or five faces. H48 is far faster at those. So the general solver takes only
//! the lengths that are not worth H48's table, and each later one goes to H48: once for each start, and
//! each last turn of U.

use core::num::NonZeroUsize;
use core::ops::{ControlFlow, Deref};

use super::general::deepen;
use super::optimal::{largest_at_hand, table_to_generate};
use crate::buffer::{Arena, room_for};
use crate::catalogue::family::{Job, load};
use crate::catalogue::{Error, Name, Tables};
use crate::cube::Pieces;
use crate::goal::Position;
use crate::moves::{Generator, MoveSet};
use crate::schedule::{Progress, Scheduler, Serial};
use crate::solver::general::{self, Listing, Problem, Start};
use crate::solver::{Count, Observer, Options, Report, Solution, SolveError, break_if, h48};
use crate::table::AnySpec;
use crate::table::h48::{Spec, Table};
use crate::table::perimeter::Path;
use crate::{Generators, Length, Metric};

/// The general solver goes on while a length takes at most this many look-ups with its first table: a
/// few milliseconds, or a fraction of a second to save generating H48's.
const SHORT_SEARCH: u64 = 1 << 20;
const SHORT_SEARCH_WITHOUT_TABLE: u64 = 1 << 31;

/// Four faces.
const FEWEST_TURNS: usize = 12;

/// How many solutions of one H48 search can be sorted.
const PAGE: usize = 1 << 12;

pub(super) fn workspace_len(options: &Options, workers: NonZeroUsize) -> usize {
    let general = general::Solver::workspace_len(workers);
    match h48_moves(options).is_some() {
        true => {
            h48::Solver::workspace_len(workers).saturating_add(room_for::<Path>(PAGE)).max(general)
        }
        false => general,
    }
}

pub(super) fn solve(
    job: &mut Job<'_, impl Tables + ?Sized, impl Scheduler>,
) -> Result<Report, Error> {
    let Job { solver, cube, options, tables, scheduler, .. } = *job;
    let problem = Problem::new(cube, options)?;
    let mut listing = Listing::new(&problem, options, solver.backend, &mut job.observer);
    let handover = problem
        .only_cube()
        .and_then(|target| Some((target, h48_moves(options)?, h48_table(options, tables)?)));
    let radius = problem.first_table().radius().get();
    let reach = handover.map_or(u8::MAX, |(_, _, spec)| {
        let most =
            if tables.is_at_hand(spec.into()) { SHORT_SEARCH } else { SHORT_SEARCH_WITHOUT_TABLE };
        (0..u8::MAX)
            .take_while(|&length| listing.lookups(length, radius) <= most)
            .last()
            .unwrap_or(0)
    });
    job.answered_by = Name::General;
    let mut next = deepen(&mut listing, reach, tables, job.workspace, scheduler)?;
    if let Some((target, moves, spec)) = handover.filter(|_| next.is_some()) {
        job.answered_by = Name::H48(spec.for_metric(Metric::HalfTurn).unwrap_or(spec));
        let bytes = load(tables, spec.into())?;
        let table = bytes.open(Table::new)?;
        let mut arena = Arena::new(job.workspace, workspace_len(options, scheduler.workers()))
            .map_err(SolveError::from)?;
        let mut search = Search {
            h48: H48 {
                solver: h48::Solver::new(table).with_backend(solver.backend).with_moves(moves),
                metric: spec.metric(),
                target,
            },
            page: arena.take(PAGE),
            workspace: arena.take(h48::Solver::workspace_len(scheduler.workers())),
        };
        while let Some(length) = next {
            for start in listing.starts() {
                search.list(&mut listing, start, length, scheduler)?;
            }
            next = listing.next_length(u8::MAX)?;
        }
    }
    Ok(listing.report()?)
}

/// The moves, if they are face turns and so many that the general solver's tables stay shallow.
fn h48_moves(options: &Options) -> Option<MoveSet> {
    let moves = options.moves_in_use();
    let suits = moves.and(Generators::FACES) == moves && moves.iter().count() >= FEWEST_TURNS;
    suits.then(|| MoveSet::TURNS.filter_turns(|turn| moves.contains(turn)))
}

/// Without slices, their metric is that of half turns.
fn h48_table(options: &Options, tables: &(impl Tables + ?Sized)) -> Option<Spec> {
    let metric =
        if options.metric().counts_quarters() { Metric::QuarterTurn } else { Metric::HalfTurn };
    let tables = &Within(tables, options.memory().unwrap_or(u64::MAX));
    let spec = largest_at_hand(metric, tables).unwrap_or_else(|| table_to_generate(metric, tables));
    (spec.table_len() <= tables.1).then_some(spec)
}

/// Those of some tables that have at most so many bytes.
struct Within<'a, T: ?Sized>(&'a T, u64);

impl<T: Tables + ?Sized> Tables for Within<'_, T> {
    fn load(&self, table: AnySpec) -> Option<impl Deref<Target = [u8]>> {
        self.0.load(table)
    }

    fn is_at_hand(&self, table: AnySpec) -> bool {
        table.table_len() <= self.1 && self.0.is_at_hand(table)
    }

    fn has_room_for(&self, table: AnySpec) -> bool {
        table.table_len() <= self.1 && self.0.has_room_for(table)
    }
}

struct H48<'a> {
    solver: h48::Solver<'a>,
    metric: Metric,
    target: Pieces,
}

struct Search<'a> {
    h48: H48<'a>,
    page: &'a mut [Path],
    workspace: &'a mut [u8],
}

impl Search<'_> {
    /// Lists the solutions of `length` from `start`.
    ///
    /// Threads find them in any order, so they are sorted. If they are too many for that, one thread finds
    /// them again.
    fn list(
        &mut self,
        listing: &mut Listing<'_, '_>,
        start: Start,
        length: u8,
        scheduler: &impl Scheduler,
    ) -> Result<(), SolveError> {
        let mut relay = Relay { listing, start, length, page: Some(self.page), held: 0 };
        self.h48.solve(self.workspace, scheduler, &mut relay)?;
        let (page, held) = (relay.page.take().unwrap_or_default(), relay.held);
        let Some(paths) = page.get_mut(..held) else {
            return self.h48.solve(self.workspace, &Serial, &mut relay);
        };
        paths.sort_unstable();
        let _ = paths.iter().try_for_each(|path| relay.report(path));
        Ok(())
    }
}

impl H48<'_> {
    /// Searches once for each last turn of U.
    fn solve(
        &self,
        workspace: &mut [u8],
        scheduler: &impl Scheduler,
        relay: &mut Relay<'_, '_, '_>,
    ) -> Result<(), SolveError> {
        let (problem, wants_one) = (relay.listing.problem, relay.listing.wants_shortest_only());
        let (cube, length) = (problem.position(relay.start).cube(), Length::new(relay.length));
        let options =
            Options::new().with_metric(self.metric).with_min_length(length).with_max_length(length);
        let options = if wants_one { options } else { options.with_count(Count::All) };
        for target in Position::upright(self.target).with_each_auf().take(problem.aufs().into()) {
            if !relay.listing.quota.is_open() || wants_one && relay.held > 0 {
                break;
            }
            let options = options.with_target(target.cube());
            let report = self.solver.solve(&cube, &options, workspace, scheduler, relay)?;
            relay.listing.stats += report.stats;
        }
        Ok(())
    }
}

/// Keeps H48's solutions in the page, or without one passes them straight on.
struct Relay<'r, 'a, 'o> {
    listing: &'r mut Listing<'a, 'o>,
    start: Start,
    length: u8,
    page: Option<&'r mut [Path]>,
    held: usize,
}

impl Relay<'_, '_, '_> {
    fn report(&mut self, path: &Path) -> ControlFlow<()> {
        let solution = self.listing.problem.judge(self.start, path, self.length);
        solution
            .map_or(ControlFlow::Continue(()), |it| self.listing.quota.solution(&it, self.length))
    }
}

impl Observer for Relay<'_, '_, '_> {
    fn solution(&mut self, solution: &Solution) -> ControlFlow<()> {
        let path = Path::EMPTY
            .then(solution.turns().iter().filter_map(|&turn| Generator::of(turn.into())));
        let Some(page) = &mut self.page else { return self.report(&path) };
        self.held += 1;
        break_if(page.get_mut(self.held - 1).map(|place| *place = path).is_none())
    }

    fn progress(&mut self, _: Length, progress: Progress) -> ControlFlow<()> {
        self.listing.quota.progress(self.length, progress)
    }
}
