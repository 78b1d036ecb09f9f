//! The robots of [`nissy_core::robot`], owning their data, and their plans.
//!
//! ```
//! use nissy_core::Turn;
//! use nissy_std::robot::Robot;
//!
//! let robot = Robot::new("two-grippers".parse()?)?;
//! let plan = robot.plan([Turn::D, Turn::B2])?;
//! assert_eq!((plan.to_string(), plan.cost().get()), ("D B2".into(), 900));
//! assert_eq!(plan.actions()[1].name(), "regrip-D");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`Solver::with_robot`](crate::Solver::with_robot) searches for one's cheapest solutions. With the
//! feature `toml`, `Robot::from_toml` reads one from a file's text.

#[cfg(feature = "toml")]
mod file;
mod plan;

#[cfg(feature = "toml")]
pub use file::FileError;
pub use plan::{Action, Plan};

use nissy_core::buffer::{Block, as_bytes_mut, blocks_for};
use nissy_core::robot::{self, Configuration, Cost, PlanError, Planner, RobotError, State};
use nissy_core::{FaceSet, Move};

/// A robot that can solve every cube, and where it starts.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Robot {
    states: Vec<String>,
    actions: Vec<Definition>,
    start: Configuration,
    faces: FaceSet,
}

/// What a [`robot::Action`] borrows.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Definition {
    name: String,
    moves: Vec<Move>,
    cost: Cost,
    transitions: Vec<(State, State)>,
}

impl Robot {
    /// A copy of a built-in or `const` robot, in its default [`Configuration`].
    ///
    /// # Errors
    /// As for [`Planner::new`].
    pub fn new(robot: robot::Robot<'_>) -> Result<Self, RobotError> {
        let start = Configuration::default();
        let faces = with_planner(robot, start, |planner| planner.faces())?;
        let states = || (0..robot.states().len() as u8).map(State::new);
        let definition = |action: &robot::Action<'_>| Definition {
            name: action.to_string(),
            moves: action.moves().to_vec(),
            cost: action.cost(),
            transitions: states().filter_map(|from| Some((from, action.after(from)?))).collect(),
        };
        let actions = robot.actions().iter().map(definition).collect();
        let states = robot.states().iter().map(|&name| name.into()).collect();
        Ok(Self { states, actions, start, faces })
    }

    fn checked(
        states: Vec<String>,
        actions: Vec<Definition>,
        start: Configuration,
    ) -> Result<Self, RobotError> {
        let robot = Self { states, actions, start, faces: FaceSet::ALL };
        let faces = robot.lend(|robot, _| with_planner(robot, start, |planner| planner.faces()))?;
        Ok(Self { faces, ..robot })
    }

    /// The same robot, starting from `start`.
    ///
    /// # Errors
    /// As for [`Planner::start_from`].
    pub fn starting_from(self, start: Configuration) -> Result<Self, RobotError> {
        if start == self.start { Ok(self) } else { Self::checked(self.states, self.actions, start) }
    }

    /// The five or six faces that it can turn from its start.
    pub fn faces(&self) -> FaceSet {
        self.faces
    }

    /// The names of its states.
    pub fn states(&self) -> &[String] {
        &self.states
    }

    /// The state called `name`.
    pub fn state(&self, name: &str) -> Option<State> {
        self.lend(|robot, _| robot.state(name))
    }

    /// Its cheapest actions for `moves`, as [`Planner::plan`] finds them.
    ///
    /// # Errors
    /// As for that.
    pub fn plan<M: Into<Move>>(
        &self,
        moves: impl IntoIterator<Item = M>,
    ) -> Result<Plan, PlanError> {
        let plan = |planner: &mut Planner<'_>| planner.plan(moves).map(Plan::collect);
        self.lend(|robot, start| with_planner(robot, start, plan))
            .expect("the robot and its start were checked when they were set")
    }

    /// Shows `visit` the robot as the core takes it, and its start.
    pub(crate) fn lend<R>(&self, visit: impl FnOnce(robot::Robot<'_>, Configuration) -> R) -> R {
        let states: Vec<&str> = self.states.iter().map(String::as_str).collect();
        let actions: Vec<_> = self.actions.iter().map(Definition::action).collect();
        visit(robot::Robot::new(&states, &actions), self.start)
    }
}

impl Definition {
    fn action(&self) -> robot::Action<'_> {
        robot::Action::new(&self.moves, self.cost).named(&self.name).between(&self.transitions)
    }
}

fn with_planner<R>(
    robot: robot::Robot<'_>,
    start: Configuration,
    visit: impl FnOnce(&mut Planner<'_>) -> R,
) -> Result<R, RobotError> {
    let mut workspace = vec![Block::ZERO; blocks_for(Planner::workspace_len(&robot))];
    let mut planner = Planner::new(robot, as_bytes_mut(&mut workspace))?;
    planner.start_from(start)?;
    Ok(visit(&mut planner))
}
