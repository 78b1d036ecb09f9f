//! Robots that own their data.

use std::sync::Mutex;

use nissy_core::buffer::{Block, as_bytes_mut, blocks_for};
use nissy_core::robot::{Configuration, State};
use nissy_core::{Cause, Metric};
use nissy_std::Sequence;
use nissy_std::robot::Robot;

use super::answer::Solution;
use super::handle::{self, Handle, Made};
use super::lock;
use super::scramble::notation;
use crate::error::{Report, Result, Status};
use crate::mechanism::{Mechanism, Memory};
use crate::opaque::Tagged;
use crate::pointer::{In, Out, Text};

pub struct SharedRobot(Mutex<Robot>);

impl Tagged for SharedRobot {
    const TAG: u32 = u32::from_le_bytes(*b"nRob");
    const NAME: &str = "robot";
}

impl SharedRobot {
    pub fn get(&self) -> Robot {
        lock(&self.0).clone()
    }
}

type Place<'a> = Out<'a, Made<Handle<SharedRobot>>>;

fn create(place: Place, error: Report, robot: impl FnOnce(&mut Report) -> Result<Robot>) -> Status {
    Handle::create(place, error, |error| Ok(SharedRobot(robot(error)?.into())))
}

#[unsafe(no_mangle)]
extern "C" fn nissy_robot_new(robot: Place, mechanism: In<Mechanism>, error: Report) -> Status {
    create(robot, error, |error| {
        let mechanism = mechanism.get("mechanism")?;
        let len = mechanism.memory_len(error)?;
        let mut blocks = vec![Block::ZERO; blocks_for(len)];
        let (mut memory, _) = Memory::claim(as_bytes_mut(&mut blocks), len)?;
        Ok(Robot::new(mechanism.robot(&mut memory, error)?)?)
    })
}

#[unsafe(no_mangle)]
extern "C" fn nissy_robot_built_in(robot: Place, name: Text, error: Report) -> Status {
    create(robot, error, |_| Ok(Robot::new(name.get("name")?.parse()?)?))
}

#[unsafe(no_mangle)]
extern "C" fn nissy_robot_from_toml(robot: Place, text: Text, error: Report) -> Status {
    create(robot, error, |error| {
        Robot::from_toml(text.get("text")?).map_err(|why| error.say(Cause::Robot, &why))
    })
}

#[unsafe(no_mangle)]
extern "C" fn nissy_robot_free(robot: In<Handle<SharedRobot>>) {
    Handle::free(robot);
}

#[unsafe(no_mangle)]
extern "C" fn nissy_robot_start(
    robot: In<Handle<SharedRobot>>,
    state: Text,
    pose: Text,
    error: Report,
) -> Status {
    error.call(|error| {
        let mut robot = lock(&Handle::get(robot)?.0);
        let state = match state.optional("state")? {
            Some(name) => robot.state(name).ok_or_else(|| {
                let (name, states) = (name.escape_debug(), robot.states());
                error.say(Cause::Robot, &format_args!("no state is `{name}`; there are {states:?}"))
            })?,
            None => State::default(),
        };
        let pose = pose.optional("pose")?.map(str::parse).transpose()?.unwrap_or_default();
        *robot = robot.clone().starting_from(Configuration::new(pose, state))?;
        Ok(())
    })
}

#[unsafe(no_mangle)]
extern "C" fn nissy_robot_plan(
    plan: Out<Made<Solution>>,
    robot: In<Handle<SharedRobot>>,
    moves: Text,
    error: Report,
) -> Status {
    handle::make(plan, "plan", error, |_| {
        let robot = Handle::get(robot)?.get();
        let moves = Sequence::from(notation(moves)?.unambiguous()?);
        let (length, effort) = (moves.count(Metric::HalfTurn), moves.effort());
        Ok(Solution::of_plan(&robot.plan(moves.iter())?, robot.states(), length, effort))
    })
}
