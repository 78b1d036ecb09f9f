//! One thing that a robot can do.

use core::fmt;

use super::{AxisTurn, Cost, RobotError, State};
use crate::{Move, Symmetry};

/// One thing that a robot can do. It displays as its name or, if it has none, as its moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Action<'a> {
    name: Option<&'a str>,
    moves: &'a [Move],
    cost: Cost,
    transitions: Option<&'a [(State, State)]>,
    /// What the moves come to: turns in the robot's frame, and then a rotation. There are no
    /// such turns if the moves are about two axes.
    turn: Option<AxisTurn>,
    pub(super) rotation: Symmetry,
}

impl<'a> Action<'a> {
    /// The most that an action may cost. The least is 1.
    pub const MAX_COST: Cost = Cost::new(10_000);

    /// An action that makes `moves`, in the robot's frame, in any state, and leaves the state as it is.
    ///
    /// The moves may be of any kind, or none. All the layers that they turn must be parallel.
    pub const fn new(moves: &'a [Move], cost: Cost) -> Self {
        let (mut turn, mut rotation, mut i) = (Some(AxisTurn::NONE), Symmetry::IDENTITY, 0);
        while i < moves.len() {
            let (turned, rotated) = AxisTurn::split(moves[i]);
            if let Some(so_far) = turn {
                turn = so_far.merge(turned.rotate(rotation));
            }
            rotation = rotated.then(rotation);
            i += 1;
        }
        Self { name: None, moves, cost, transitions: None, turn, rotation }
    }

    /// Gives it a name.
    #[must_use]
    pub const fn named(self, name: &'a str) -> Self {
        Self { name: Some(name), ..self }
    }

    /// Allows it only in the first state of each pair, from which it leads to the second.
    #[must_use]
    pub const fn between(self, transitions: &'a [(State, State)]) -> Self {
        Self { transitions: Some(transitions), ..self }
    }

    /// Its name, if it was given one.
    pub const fn name(&self) -> Option<&'a str> {
        self.name
    }

    /// What it does to the cube, in the robot's frame.
    pub const fn moves(&self) -> &'a [Move] {
        self.moves
    }

    /// What it costs.
    pub const fn cost(&self) -> Cost {
        self.cost
    }

    /// The state that it leads to from `state`, if it is allowed there.
    #[inline]
    pub fn after(&self, state: State) -> Option<State> {
        let Some(transitions) = self.transitions else { return Some(state) };
        transitions.iter().find(|(from, _)| *from == state).map(|&(_, to)| to)
    }

    /// Calls `visit` with each state from which it leads to `state`.
    #[inline]
    pub(super) fn for_each_before(&self, state: State, mut visit: impl FnMut(State)) {
        for &(from, to) in self.transitions.unwrap_or(&[(state, state)]) {
            if to == state {
                visit(from);
            }
        }
    }

    /// The turns that it makes on a cube that is held in `pose`.
    #[inline]
    pub(super) fn turn(&self, pose: Symmetry) -> AxisTurn {
        self.turn.unwrap_or(AxisTurn::NONE).rotate(pose)
    }

    /// `action` is its place among the actions of a robot that has so many `states`.
    pub(super) fn check(&self, action: u8, states: usize) -> Result<(), RobotError> {
        if !(Cost::new(1)..=Self::MAX_COST).contains(&self.cost) {
            return Err(RobotError::Cost { action });
        }
        self.turn.ok_or(RobotError::TwoAxes { action })?;
        let mut seen = 0_u32;
        for &(from, to) in self.transitions.unwrap_or_default() {
            if from.max(to).index() >= states {
                return Err(RobotError::UnknownState { action });
            }
            if seen >> from.index() & 1 == 1 {
                return Err(RobotError::TwoOutcomes { action });
            }
            seen |= 1 << from.index();
        }
        Ok(())
    }
}

impl fmt::Display for Action<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(name) = self.name {
            return f.write_str(name);
        }
        let mut moves = self.moves.iter();
        moves.next().map_or(Ok(()), |first| first.fmt(f))?;
        moves.try_for_each(|next| write!(f, " {next}"))
    }
}
