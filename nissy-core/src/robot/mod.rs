//! Robots as data, and the cheapest actions with which one makes a solution.
//!
//! A [`Robot`] is a small state machine. Each of its [`Action`]s makes some moves in the robot's own
//! frame, or none, has a [`Cost`], and takes the mechanism from one [`State`] to the next. A
//! [`Planner`] checks a robot, and turns any solution into a [`Plan`].
//!
//! ```
//! use nissy_core::Turn;
//! use nissy_core::buffer::{Block, as_bytes_mut, blocks_for};
//! use nissy_core::robot::{Planner, Robot};
//!
//! let mut workspace = [Block::ZERO; blocks_for(Planner::workspace_len(&Robot::FLIPPER))];
//! let mut planner = Planner::new(Robot::FLIPPER, as_bytes_mut(&mut workspace))?;
//! let plan = planner.plan([Turn::B, Turn::L3])?;
//! assert_eq!(plan.cost().get(), 2900);
//! let actions: Vec<_> = plan.map(|action| action.to_string()).collect();
//! assert_eq!(actions, ["x", "D", "y", "x", "D'"]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The shortest solution is seldom a robot's cheapest.
//! [`twophase::Solver::search_for`](crate::solver::twophase::Solver::search_for) looks for cheap ones.

mod action;
mod axis_turn;
mod built_in;
mod error;
mod estimate;
mod grid;
mod plan;
mod planner;
mod steps;

pub use action::Action;
pub(crate) use axis_turn::AxisTurn;
pub use error::{PlanError, RobotError};
pub use plan::Plan;
pub use planner::Planner;
pub(crate) use steps::Steps;

use core::fmt;
use core::str::FromStr;

use crate::{Orientation, Symmetry, UnknownName};

/// What actions take, in a unit of the robot's choosing. The built-in robots count milliseconds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(transparent))]
pub struct Cost(u32);

impl Cost {
    /// A cost of so many units.
    pub const fn new(units: u32) -> Self {
        Self(units)
    }

    /// The number of units.
    pub const fn get(self) -> u32 {
        self.0
    }
}

impl fmt::Display for Cost {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Cost {
    type Err = UnknownName;

    fn from_str(units: &str) -> Result<Self, UnknownName> {
        units.trim().parse().map(Self).or(Err(UnknownName::expected("a whole number, from 0")))
    }
}

/// A state of a robot's mechanism, such as a position of its tray. The default is the first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(transparent))]
pub struct State(u8);

impl State {
    /// The state at this place in [`Robot::states`].
    pub const fn new(index: u8) -> Self {
        Self(index)
    }

    /// The place in [`Robot::states`].
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// How a robot holds the cube, and the state of its mechanism.
///
/// The default is the first state, with the cube held just as it is given.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub struct Configuration {
    pose: Orientation,
    state: State,
}

impl Configuration {
    /// `pose` names the faces that are on top and in front in the robot, by the letters that the
    /// solution has for them. After an `x` it is `FD`.
    pub const fn new(pose: Orientation, state: State) -> Self {
        Self { pose, state }
    }

    /// The faces on top and in front.
    pub const fn pose(self) -> Orientation {
        self.pose
    }

    /// The state of the mechanism.
    pub const fn state(self) -> State {
        self.state
    }

    /// The same, once `rotation` has renamed the faces of the cube.
    pub(crate) const fn rotate(self, rotation: Symmetry) -> Self {
        Self { pose: Symmetry::rotation(self.pose).then(rotation).orientation(), ..self }
    }
}

/// The states of a mechanism and its actions. It is plain data, which [`Planner::new`] checks.
///
/// ```
/// use nissy_core::robot::{Action, Cost, Robot, State};
/// use nissy_core::{Amount, Axis, Face, Layer, Move};
///
/// const OPEN: State = State::new(0);
/// const SHUT: State = State::new(1);
/// const X: Move = Move::new(Layer::Rotation(Axis::RL), Amount::Clockwise);
/// const Y: Move = Move::new(Layer::Rotation(Axis::UD), Amount::Clockwise);
/// const D: Move = Move::new(Layer::Face(Face::D), Amount::Clockwise);
///
/// /// A tray that turns one way, under a lid.
/// const RATCHET: Robot = Robot::new(
///     &["open", "shut"],
///     &[
///         Action::new(&[X], Cost::new(600)).named("flip").between(&[(OPEN, OPEN)]),
///         Action::new(&[Y], Cost::new(300)).named("spin").between(&[(OPEN, OPEN)]),
///         Action::new(&[D], Cost::new(400)).named("turn").between(&[(SHUT, SHUT)]),
///         Action::new(&[], Cost::new(150)).named("lid").between(&[(OPEN, SHUT), (SHUT, OPEN)]),
///     ],
/// );
/// assert_eq!(RATCHET.state("shut"), Some(SHUT));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Robot<'a> {
    states: &'a [&'a str],
    actions: &'a [Action<'a>],
}

impl<'a> Robot<'a> {
    /// The most states that a robot may have.
    pub const MAX_STATES: usize = 32;

    /// The most actions that a robot may have.
    pub const MAX_ACTIONS: usize = 255;

    /// The robot with these names for its states, and these actions.
    pub const fn new(states: &'a [&'a str], actions: &'a [Action<'a>]) -> Self {
        Self { states, actions }
    }

    /// The names of the states.
    pub const fn states(&self) -> &'a [&'a str] {
        self.states
    }

    /// The state called `name`.
    pub fn state(&self, name: &str) -> Option<State> {
        let index = self.states.iter().position(|&state| state == name)?;
        index.try_into().ok().map(State)
    }

    /// The actions.
    pub const fn actions(&self) -> &'a [Action<'a>] {
        self.actions
    }

    /// Refuses what is wrong on its face. Whether the robot can solve a cube takes a search.
    fn check(&self) -> Result<(), RobotError> {
        if !(1..=Self::MAX_STATES).contains(&self.states.len()) {
            return Err(RobotError::StateCount);
        }
        if self.actions.len() > Self::MAX_ACTIONS {
            return Err(RobotError::ActionCount);
        }
        let mut numbered = self.actions.iter().zip(0..=u8::MAX);
        numbered.try_for_each(|(action, index)| action.check(index, self.states.len()))
    }
}
