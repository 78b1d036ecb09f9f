//! Robots, built in or described by an object, and their plans.

use std::collections::BTreeMap;

use nissy_core::alg::Parentheses;
use nissy_core::buffer::{Block, as_bytes_mut, blocks_for};
use nissy_core::format::Parser;
use nissy_core::robot::{self, Configuration, Cost, Planner, RobotError, State};
use nissy_core::{Cause, Move};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::failure::{Failure, Result, named, optional};
use crate::sequence;

/// A name, or a [`Mechanism`]. It is read on use, when an error can say which field is at fault.
#[derive(Deserialize)]
pub struct Robot(Value);

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a robot's name, or its states and actions")]
struct Mechanism {
    states: Option<Vec<String>>,
    actions: Vec<Definition>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "an action")]
struct Definition {
    name: Option<String>,
    #[serde(default)]
    moves: String,
    cost: u32,
    transitions: Option<BTreeMap<String, String>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Start {
    pub state: Option<String>,
    pub pose: Option<String>,
}

#[derive(Serialize)]
pub struct Plan {
    pub moves: String,
    pub cost: u32,
    pub actions: Vec<Action>,
}

#[derive(Serialize)]
pub struct Action {
    name: String,
    moves: String,
    cost: u32,
    state: String,
    pose: String,
}

/// A robot that has been checked, at its start.
pub struct Ready<'a> {
    pub robot: robot::Robot<'a>,
    pub planner: Planner<'a>,
}

fn refuse(message: impl std::fmt::Display) -> Failure {
    Failure::new(Cause::Robot, message)
}

fn state(states: &[&str], name: &str) -> Result<State> {
    let index = states.iter().position(|&state| state == name);
    let index = index.ok_or_else(|| refuse(format_args!("the robot has no state {name:?}")))?;
    Ok(State::new(index as u8))
}

impl Robot {
    /// Shows `visit` the robot as the core takes it.
    pub fn lend<R>(&self, start: &Start, visit: impl FnOnce(Ready<'_>) -> Result<R>) -> Result<R> {
        let ready = |robot: robot::Robot<'_>| {
            let first = start.state.as_ref().map(|name| state(robot.states(), name)).transpose()?;
            let pose = optional("pose", &start.pose)?.unwrap_or_default();
            let mut workspace = vec![Block::ZERO; blocks_for(Planner::workspace_len(&robot))];
            let mut planner = Planner::new(robot, as_bytes_mut(&mut workspace))?;
            planner.start_from(Configuration::new(pose, first.unwrap_or_default()))?;
            visit(Ready { robot, planner })
        };
        match &self.0 {
            Value::String(name) => ready(named("robot", name)?),
            object => Mechanism::deserialize(object).map_err(refuse)?.lend(ready),
        }
    }

    pub fn plan(&self, start: &Start, text: &str) -> Result<Plan> {
        let moves = sequence::read(Parser::new(), text, |alg, notation| {
            alg.unniss();
            notation.unambiguous().map(|_| alg.moves().to_vec())
        })??;
        self.lend(start, |mut ready| ready.plan(moves))
    }
}

impl Mechanism {
    fn lend<R>(&self, visit: impl FnOnce(robot::Robot<'_>) -> Result<R>) -> Result<R> {
        let states = match &self.states {
            Some(names) => names.iter().map(String::as_str).collect(),
            None => vec!["ready"],
        };
        if states.len() > robot::Robot::MAX_STATES {
            return Err(RobotError::StateCount.into());
        }
        if let Some(twice) = (0..states.len()).find(|&i| states[..i].contains(&states[i])) {
            return Err(refuse(format_args!("the state {:?} is listed twice", states[twice])));
        }
        let parts = self.actions.iter().map(|it| Ok((it.moves()?, it.transitions(&states)?)));
        let parts = parts.collect::<Result<Vec<_>>>()?;
        let actions = self.actions.iter().zip(&parts).map(|(it, (moves, transitions))| {
            let action = robot::Action::new(moves, Cost::new(it.cost)).between(transitions);
            it.name.as_ref().map_or(action, |name| action.named(name))
        });
        visit(robot::Robot::new(&states, &actions.collect::<Vec<_>>()))
    }
}

impl Definition {
    fn moves(&self) -> Result<Vec<Move>> {
        let parser = Parser::new().with_parentheses(Parentheses::Group);
        let moves = sequence::read(parser, &self.moves, |alg, _| alg.moves().to_vec())?;
        match moves.is_empty() && self.name.is_none() {
            true => Err(refuse("an action needs moves or a name")),
            false => Ok(moves),
        }
    }

    fn transitions(&self, states: &[&str]) -> Result<Vec<(State, State)>> {
        let pair = |from: &str, to: &str| Ok((state(states, from)?, state(states, to)?));
        match &self.transitions {
            Some(listed) => listed.iter().map(|(from, to)| pair(from, to)).collect(),
            None => states.iter().map(|same| pair(same, same)).collect(),
        }
    }
}

impl Ready<'_> {
    pub fn plan(&mut self, moves: impl IntoIterator<Item: Into<Move>>) -> Result<Plan> {
        let text = |moves: &[Move]| moves.iter().map(Move::to_string).collect::<Vec<_>>().join(" ");
        let mut plan = self.planner.plan(moves)?;
        let (cost, mut all, mut actions) = (plan.cost().get(), Vec::new(), Vec::new());
        while let Some(action) = plan.next() {
            let end = plan.configuration();
            all.extend(action.moves());
            actions.push(Action {
                name: action.to_string(),
                moves: text(action.moves()),
                cost: action.cost().get(),
                state: self.robot.states()[end.state().index()].into(),
                pose: end.pose().to_string(),
            });
        }
        Ok(Plan { moves: text(&all), cost, actions })
    }
}
