//! The two-phase search, a little at a time.

use nissy_core::solver::twophase::{self, Budget, RobotSearch, Solver};
use nissy_core::solver::{Options, Solution, SolveError, Stats};
use nissy_core::{Amount, Cause, FaceSet, Length};

use crate::cube::{self, Cube};
use crate::error::{self, Failure, Report, Result, Status};
use crate::lease::Lease;
use crate::opaque::{Opaque, Tagged};
use crate::planner::Planner;
use crate::pointer::{In, Out};
use crate::table::Table;

/// `nissy_turn`.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Turn {
    pub face: u8,
    pub quarters: i8,
}

impl Turn {
    fn new(turn: nissy_core::Turn) -> Self {
        let quarters = [1, 2, -1][turn.amount() as usize];
        Self { face: turn.face().letter() as u8, quarters }
    }

    #[inline(never)]
    pub fn get(self) -> Option<nissy_core::Turn> {
        let amount = match self.quarters {
            1 => Amount::Clockwise,
            2 => Amount::Half,
            -1 => Amount::Anticlockwise,
            _ => return None,
        };
        Some(nissy_core::Turn::new(cube::face(self.face)?, amount))
    }
}

/// `nissy_search_options`.
#[repr(C)]
pub struct SearchOptions<'a> {
    pub target: In<'a, Cube>,
    pub max_length: u8,
    pub fixed_face: u8,
    pub reserved: [u8; 14],
}

impl SearchOptions<'_> {
    fn apply(&self, options: &mut Options) -> Result {
        if self.reserved.iter().any(|&byte| byte != 0) {
            return Err(Failure::Uninitialised("options"));
        }
        if let Some(target) = self.target.optional("target")? {
            *options = options.with_target(target.get("target")?);
        }
        if self.max_length != 0 {
            *options = options.with_max_length(Length::new(self.max_length));
        }
        if self.fixed_face != 0 {
            let fixed = cube::face(self.fixed_face).ok_or(Failure::Invalid("fixed_face"))?;
            *options = options.with_faces(FaceSet::ALL.without(fixed));
        }
        Ok(())
    }
}

/// `nissy_search`.
#[repr(C)]
pub struct Search<'a> {
    pub nodes: u64,
    pub found: u32,
    pub failed_replays: u32,
    pub turn_count: u32,
    pub turns: [Turn; 62],
    pub opaque: Opaque<Running<'a>, 336>,
}

pub struct Running<'a> {
    /// Through a pointer, so that firmware links only the kind of search that it starts.
    step: fn(&mut Kind<'a>, Budget) -> Option<(twophase::Status, Stats)>,
    /// On the memory of its planner, if it has one.
    lease: Option<Lease<'a>>,
    kind: Kind<'a>,
}

/// It is filled in place with what the core returns. To unwrap a search and wrap it again would make
/// another copy, and take 2 KiB more of the stack.
enum Kind<'a> {
    Shortest(Started<twophase::Search<'a>>),
    Cheapest(Started<RobotSearch<'a>>),
}

type Started<T> = core::result::Result<T, SolveError>;

const UNSTARTED: SolveError = SolveError::TooLong { limit: Length::new(0) };

impl Tagged for Running<'_> {
    const TAG: u32 = u32::from_le_bytes(*b"nSea");
    const NAME: &'static str = "search";
}

/// What both kinds of search are given.
struct Problem<'a> {
    solver: Solver<'a>,
    cube: nissy_core::Cube,
    options: Options,
}

impl<'a> Problem<'a> {
    #[inline(never)]
    fn new(table: In<Table<'a>>, cube: In<Cube>, given: In<SearchOptions>) -> Result<Self> {
        let table = table.get("table")?.opaque.get()?.table;
        let mut options = Options::new().with_metric(table.spec().metric());
        if let Some(given) = given.optional("options")? {
            given.apply(&mut options)?;
        }
        Ok(Self { solver: Solver::new(table), cube: cube.get("cube")?.get("cube")?, options })
    }
}

/// The text of a `SolveError` would bring that of every solver into flash.
fn refuse(why: SolveError, error: &mut Report) -> Failure {
    match why {
        SolveError::Unsolvable(why) => error.tell(why),
        SolveError::UnsolvableTarget(why) => {
            error.say(Cause::Unsolvable, &format_args!("the target is out of reach: {why}"))
        }
        _ => error.say(Cause::Unsupported, &"fewer than five faces can turn"),
    }
}

impl Search<'_> {
    fn clear(&mut self) {
        (self.nodes, self.found, self.failed_replays, self.turn_count) = (0, 0, 0, 0);
        self.opaque.clear();
    }

    fn keep(&mut self, solution: &Solution) {
        for (kept, &turn) in self.turns.iter_mut().zip(solution.turns()) {
            *kept = Turn::new(turn);
        }
        self.turn_count = solution.turns().len() as u32;
        self.found = self.found.saturating_add(1);
    }
}

#[unsafe(no_mangle)]
extern "C" fn nissy_search_init<'a>(
    search: Out<Search<'a>>,
    table: In<Table<'a>>,
    cube: In<Cube>,
    options: In<SearchOptions>,
    error: Report,
) -> Status {
    error.call(|error| {
        let search = search.get("search")?;
        search.clear();
        let Problem { solver, cube, options } = &Problem::new(table, cube, options)?;
        let step = |kind: &mut Kind, budget| match kind {
            Kind::Shortest(Ok(search)) => Some((search.step(budget), search.stats())),
            _ => None,
        };
        let running =
            search.opaque.set(Running { step, lease: None, kind: Kind::Shortest(Err(UNSTARTED)) });
        let Kind::Shortest(place) = &mut running.kind else { unreachable!() };
        *place = solver.search(cube, options);
        place.as_ref().map(drop).map_err(|&why| refuse(why, error))
    })
}

#[unsafe(no_mangle)]
extern "C" fn nissy_search_init_for<'a>(
    search: Out<Search<'a>>,
    planner: In<Planner<'a>>,
    table: In<Table<'a>>,
    cube: In<Cube>,
    options: In<SearchOptions>,
    error: Report,
) -> Status {
    error.call(|error| {
        let search = search.get("search")?;
        search.clear();
        let ready = planner.get("planner")?.opaque.get()?;
        ready.check()?;
        let Problem { solver, cube, options } = &Problem::new(table, cube, options)?;
        let step = |kind: &mut Kind, budget| match kind {
            Kind::Cheapest(Ok(search)) => Some((search.step(budget), search.stats())),
            _ => None,
        };
        let running = search.opaque.set(Running {
            step,
            lease: Some(ready.lease),
            kind: Kind::Cheapest(Err(UNSTARTED)),
        });
        let Kind::Cheapest(place) = &mut running.kind else { unreachable!() };
        *place = solver.search_for(&ready.planner, cube, options);
        place.as_ref().map(drop).map_err(|&why| refuse(why, error))
    })
}

#[unsafe(no_mangle)]
extern "C" fn nissy_search_step(search: Out<Search>, nodes: u32) -> Status {
    error::call(|| {
        let search = search.get("search")?;
        let Running { step, lease, kind } = search.opaque.get_mut()?;
        if lease.is_some_and(Lease::has_ended) {
            return Err(Failure::Uninitialised("search"));
        }
        let stepped = step(kind, Budget::nodes(nodes));
        let (status, stats) = stepped.as_ref().ok_or(Failure::Uninitialised("search"))?;
        (search.nodes, search.failed_replays) = (stats.nodes, stats.failed_replays);
        match status {
            twophase::Status::Found(solution) => search.keep(solution),
            twophase::Status::Paused => {}
            twophase::Status::Finished => return Ok(Status::DONE),
        }
        Ok(Status::OK)
    })
}
