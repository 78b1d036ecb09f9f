//! Why a robot is refused, or cannot make some moves.

use core::fmt;

use super::{Action, Plan, Robot, State};
use crate::buffer::BufferError;
use crate::{Face, FaceSet};

/// Why a robot is refused. An `action` is a place in [`Robot::actions`], from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum RobotError {
    /// It has no state, or more than [`Robot::MAX_STATES`].
    StateCount,
    /// It has more than [`Robot::MAX_ACTIONS`].
    ActionCount,
    /// An action costs nothing, or more than [`Action::MAX_COST`].
    Cost {
        /// Which.
        action: u8,
    },
    /// An action turns layers that are not parallel.
    TwoAxes {
        /// Which.
        action: u8,
    },
    /// An action names a state that the robot lacks.
    UnknownState {
        /// Which.
        action: u8,
    },
    /// An action has two transitions from one state.
    TwoOutcomes {
        /// Which.
        action: u8,
    },
    /// It lacks quarter turns of five faces, which the planner needs to solve every cube.
    TooFewFaces {
        /// The state from which it lacks them.
        state: State,
        /// The faces to which it can give a quarter turn from there, whatever it does first.
        faces: FaceSet,
    },
    /// The turns about one axis can cost more than the planner counts to.
    TooDear,
    /// It is to start in a state that it lacks.
    UnknownStart,
    /// The workspace cannot serve.
    Workspace(BufferError),
}

impl RobotError {
    /// The place in [`Robot::actions`] of the action at fault, if one is.
    pub const fn action(self) -> Option<usize> {
        match self {
            Self::Cost { action }
            | Self::TwoAxes { action }
            | Self::UnknownState { action }
            | Self::TwoOutcomes { action } => Some(action as usize),
            _ => None,
        }
    }
}

impl From<BufferError> for RobotError {
    fn from(error: BufferError) -> Self {
        Self::Workspace(error)
    }
}

impl fmt::Display for RobotError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(index) = self.action() {
            write!(f, "action {} ", index + 1)?;
        }
        match self {
            Self::StateCount => write!(f, "a robot has from 1 to {} states", Robot::MAX_STATES),
            Self::ActionCount => write!(f, "a robot has at most {} actions", Robot::MAX_ACTIONS),
            Self::Cost { .. } => write!(f, "must cost from 1 to {}", Action::MAX_COST),
            Self::TwoAxes { .. } => f.write_str("turns layers that are not parallel"),
            Self::UnknownState { .. } => f.write_str("names a state that the robot lacks"),
            Self::TwoOutcomes { .. } => f.write_str("has two transitions from one state"),
            Self::TooFewFaces { faces, .. } => {
                f.write_str(
                    "to solve every cube, a robot needs quarter turns of five faces, and this has ",
                )?;
                match faces.iter().next() {
                    Some(_) => write!(f, "only {faces}"),
                    None => f.write_str("none"),
                }
            }
            Self::TooDear => f.write_str("one turn can cost too much; count in a larger unit"),
            Self::UnknownStart => f.write_str("the robot lacks the state that it is to start in"),
            Self::Workspace(why) => write!(f, "bad workspace: {why}"),
        }
    }
}

impl core::error::Error for RobotError {}

/// Why there is no plan for some moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum PlanError {
    /// They turn a face that the robot cannot. It is named as before any rotation among the moves.
    CannotTurn(Face),
    /// They change axis more than [`Plan::MAX_MOVES`] allows.
    TooLong,
}

impl fmt::Display for PlanError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::CannotTurn(face) => write!(f, "the robot cannot turn {face}"),
            Self::TooLong => write!(f, "a plan is for at most {} moves", Plan::MAX_MOVES),
        }
    }
}

impl core::error::Error for PlanError {}
