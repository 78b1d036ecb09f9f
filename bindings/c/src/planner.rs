//! A robot's planner and its plans, in the caller's memory.

use nissy_core::robot::{self, Configuration, Robot, State};
use nissy_core::{Cause, Orientation};

use crate::cube;
use crate::error::{self, Failure, Report, Result, Status};
use crate::lease::{Lease, Ticket};
use crate::mechanism::{Mechanism, Memory, memory_len};
use crate::opaque::{Opaque, Tagged};
use crate::pointer::{In, Out, Text};
use crate::search::Turn;
use crate::text;

/// `nissy_planner`.
#[repr(C)]
pub struct Planner<'a> {
    pub opaque: Opaque<Ready<'a>, 48>,
}

pub struct Ready<'a> {
    pub planner: robot::Planner<'a>,
    actions: &'a [robot::Action<'a>],
    pub lease: Lease<'a>,
}

impl Ready<'_> {
    /// Refuses a planner whose memory has gone to another.
    pub fn check(&self) -> Result {
        if self.lease.has_ended() { Err(Failure::Uninitialised(Self::NAME)) } else { Ok(()) }
    }
}

impl Tagged for Ready<'_> {
    const TAG: u32 = u32::from_le_bytes(*b"nPlr");
    const NAME: &'static str = "planner";
}

/// `nissy_plan`.
#[repr(C)]
pub struct Plan<'a> {
    pub cost: u32,
    pub action: u32,
    pub state: u32,
    pub pose: [u8; 4],
    pub name: [u8; 32],
    pub opaque: Opaque<Unfolding<'a>, 80>,
}

pub struct Unfolding<'a> {
    plan: robot::Plan<'a>,
    planner: In<'a, Planner<'a>>,
    ticket: Ticket,
}

impl Tagged for Unfolding<'_> {
    const TAG: u32 = u32::from_le_bytes(*b"nPln");
    const NAME: &'static str = "plan";
}

/// Makes a planner for what `describe` gives, without reading what was there.
#[inline(always)]
fn init<'a>(
    planner: Out<Planner<'a>>,
    error: Report,
    describe: impl FnOnce(&mut Report) -> Result<(Robot<'a>, Memory<'a>, Lease<'a>)>,
) -> Status {
    error.call(|error| {
        let opaque = &mut planner.get("planner")?.opaque;
        opaque.clear();
        let (robot, memory, lease) = describe(error)?;
        let planner = robot::Planner::new(robot, memory.workspace(&robot));
        let planner = planner.map_err(|why| error.tell(why))?;
        opaque.set(Ready { planner, actions: robot.actions(), lease });
        Ok(())
    })
}

#[unsafe(no_mangle)]
extern "C" fn nissy_planner_init<'a>(
    planner: Out<Planner<'a>>,
    mechanism: In<Mechanism<'a>>,
    memory: Out<'a, u8>,
    size: usize,
    error: Report,
) -> Status {
    init(planner, error, |error| {
        let mechanism = mechanism.get("mechanism")?;
        let bytes = memory.slice(size, "memory")?;
        let (mut memory, lease) = Memory::claim(bytes, mechanism.memory_len(error)?)?;
        Ok((mechanism.robot(&mut memory, error)?, memory, lease))
    })
}

#[unsafe(no_mangle)]
extern "C" fn nissy_planner_init_built_in<'a>(
    planner: Out<Planner<'a>>,
    name: Text,
    memory: Out<'a, u8>,
    size: usize,
    error: Report,
) -> Status {
    init(planner, error, |error| {
        let robot: Robot = name.get("name")?.parse().map_err(|why| error.tell(why))?;
        let needed = memory_len(robot.states().len(), 0);
        let (memory, lease) = Memory::claim(memory.slice(size, "memory")?, needed)?;
        Ok((robot, memory, lease))
    })
}

#[unsafe(no_mangle)]
extern "C" fn nissy_planner_start(
    planner: Out<Planner>,
    state: u32,
    pose: Text,
    error: Report,
) -> Status {
    error.call(|error| {
        let ready = planner.get("planner")?.opaque.get_mut()?;
        ready.check()?;
        let pose = match pose.optional("pose")? {
            Some(pose) => cube::orientation(pose.as_bytes()),
            None => Some(Orientation::STANDARD),
        };
        let pose =
            pose.ok_or_else(|| error.say(Cause::BadOption, &"expected a pose such as UF"))?;
        let state = State::new(state.try_into().unwrap_or(u8::MAX));
        ready.planner.start_from(Configuration::new(pose, state)).map_err(|why| error.tell(why))
    })
}

impl Plan<'_> {
    #[inline(never)]
    fn show(&mut self, end: Configuration, action: usize, name: &dyn core::fmt::Display) {
        let [top, front] = cube::letters(end.pose());
        (self.action, self.state) = (action as u32, end.state().index() as u32);
        self.pose = [top, front, 0, 0];
        text::write(&mut self.name, name);
    }
}

#[unsafe(no_mangle)]
extern "C" fn nissy_plan_init<'a>(
    plan: Out<Plan<'a>>,
    planner: Out<'a, Planner<'a>>,
    turns: In<Turn>,
    count: usize,
    error: Report,
) -> Status {
    error.call(|error| {
        let (out, shared) = (plan.get("plan")?, planner.shared());
        out.opaque.clear();
        let ready = planner.get("planner")?.opaque.get_mut()?;
        ready.check()?;
        let turns = turns.slice(count, "turns")?.iter().map(|turn| turn.get());
        if turns.clone().any(|turn| turn.is_none()) {
            return Err(Failure::Invalid("turns"));
        }
        let (planner, ticket) = (&mut ready.planner, ready.lease.issue());
        out.show(planner.start(), 0, &"");
        let plan = planner.plan(turns.map_while(|turn| turn)).map_err(|why| error.tell(why))?;
        out.cost = plan.cost().get();
        out.opaque.set(Unfolding { plan, planner: shared, ticket });
        Ok(())
    })
}

#[unsafe(no_mangle)]
extern "C" fn nissy_plan_next(plan: Out<Plan>) -> Status {
    error::call(|| {
        let out = plan.get("plan")?;
        let Unfolding { plan, planner, ticket } = out.opaque.get_mut()?;
        let Ready { actions, lease, .. } = planner.get("planner")?.opaque.get()?;
        if !lease.honours(*ticket) {
            return Err(Failure::Uninitialised("plan"));
        }
        // Any copy of this plan falls behind here.
        *ticket = lease.issue();
        let Some(action) = plan.next() else { return Ok(Status::DONE) };
        let end = plan.configuration();
        out.show(end, actions.element_offset(action).unwrap_or_default(), action);
        Ok(Status::OK)
    })
}
