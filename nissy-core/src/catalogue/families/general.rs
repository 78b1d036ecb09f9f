//! `general`, with tables that grow as the search does.
//!
//! A greater radius makes a table several times as dear, and the search as many times cheaper. So before
//! each length it takes the radius for which the two cost least together. A table that is at hand
//! costs nothing.

use core::fmt;
use core::num::NonZeroUsize;

use crate::Cube;
use crate::catalogue::family::{Family, Job, TableList, load};
use crate::catalogue::{Error, Name, Solver, Tables};
use crate::schedule::Scheduler;
use crate::solver::general::{self, Listing, Problem};
use crate::solver::{Options, Report, SolveError};
use crate::table::AnySpec;
use crate::table::perimeter::{Spec, Table};

/// With fewer look-ups to make than this, it is not worth asking what is at hand.
const SHORT_SEARCH: u64 = 1 << 18;

/// The keys of the smallest table that is worth making.
const LEAST_WORK: u64 = 1 << 16;

/// Making a key and storing it takes as long as this many look-ups.
const LOOKUPS_PER_KEY: u64 = 2;

pub(crate) struct General;

impl fmt::Display for General {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("general")
    }
}

impl Family for General {
    fn names() -> impl Iterator<Item = Name> {
        [Name::General].into_iter()
    }

    fn summary(&self) -> &'static str {
        "Shortest solutions to any goal, with any moves"
    }

    fn check(&self, options: &Options) -> Result<(), SolveError> {
        general::check(options)
    }

    fn tables(&self, options: &Options, _: &(impl Tables + ?Sized)) -> TableList {
        general::table(&Cube::SOLVED, options).into_iter().map(AnySpec::from).collect()
    }

    fn workspace_len(&self, _: &Solver, workers: NonZeroUsize) -> usize {
        general::Solver::workspace_len(workers)
    }

    fn solve(
        &self,
        job: &mut Job<'_, impl Tables + ?Sized, impl Scheduler>,
    ) -> Result<Report, Error> {
        let problem = Problem::new(job.cube, job.options)?;
        let mut listing =
            Listing::new(&problem, job.options, job.solver.backend, &mut job.observer);
        deepen(&mut listing, u8::MAX, job.tables, job.workspace, job.scheduler)?;
        Ok(listing.report()?)
    }
}

/// Searches the lengths up to `reach`, and gives the next one if that is wanted too.
pub(super) fn deepen(
    listing: &mut Listing<'_, '_>,
    reach: u8,
    tables: &(impl Tables + ?Sized),
    workspace: &mut [u8],
    scheduler: &impl Scheduler,
) -> Result<Option<u8>, Error> {
    // The first table pays for itself over many cubes. One easy cube is done sooner with a smaller one.
    let with_bytes = |spec: Spec| load(tables, spec.into()).map(|bytes| (spec, bytes));
    let first = listing.problem.first_table();
    let (mut spec, mut bytes) = match tables.is_at_hand(first.into()) {
        true => with_bytes(first),
        false => with_bytes(listing.problem.quick_table(LEAST_WORK)).or_else(|_| with_bytes(first)),
    }?;
    // A table that could not be had, and any larger one, is not asked for again.
    let mut out_of_reach = u8::MAX;
    while let Some(length) = listing.next_length(spec.radius().get())? {
        if length > reach {
            return Ok(Some(length));
        }
        let aim = listing.sure_length().clamp(length, reach);
        while let Some(larger) = larger_table(listing, spec, aim, out_of_reach, tables) {
            listing.check_reach()?;
            match with_bytes(larger) {
                Ok(loaded) => (spec, bytes) = loaded,
                Err(_) => out_of_reach = larger.radius().get(),
            }
        }
        let table = bytes.open(|bytes| Table::new(spec, bytes))?;
        listing.search(length, &table, workspace, scheduler)?;
    }
    Ok(None)
}

/// The best table for searching `length`, unless that is `current`. Its radius is below `limit`.
fn larger_table(
    listing: &Listing<'_, '_>,
    current: Spec,
    length: u8,
    limit: u8,
    tables: &(impl Tables + ?Sized),
) -> Option<Spec> {
    let (radius, sizes) = (current.radius().get(), listing.problem.sizes());
    let as_it_is =
        Some(listing.lookups(length, radius)).filter(|&lookups| lookups > SHORT_SEARCH)?;
    let radii = (radius + 1..limit).take_while(|&radius| !sizes.is_saturated(radius - 1));
    let costs = radii.map_while(|radius| listing.problem.table(radius)).filter_map(|spec| {
        let (radius, is_at_hand) = (spec.radius().get(), tables.is_at_hand(spec.into()));
        let making =
            if is_at_hand { 0 } else { sizes.work(radius).saturating_mul(LOOKUPS_PER_KEY) };
        let cost = listing.lookups(length, radius).saturating_add(making);
        (cost < as_it_is && (is_at_hand || tables.has_room_for(spec.into())))
            .then_some((cost, spec))
    });
    costs.min_by_key(|&(cost, _)| cost).map(|(_, spec)| spec)
}
