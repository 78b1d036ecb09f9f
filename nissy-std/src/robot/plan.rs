//! A plan that has been worked out to its end.

use std::fmt;

use nissy_core::Move;
use nissy_core::robot::{self, Configuration, Cost};

/// What a robot is to do. It displays as the moves of its actions, in the robot's frame.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(try_from = "Unchecked"))]
pub struct Plan {
    actions: Vec<Action>,
    cost: Cost,
}

/// One action of a [`Plan`]. It displays as its moves, which may be none.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Action {
    name: String,
    moves: Vec<Move>,
    cost: Cost,
    end: Configuration,
}

impl Plan {
    pub(super) fn collect(mut plan: robot::Plan<'_>) -> Self {
        let cost = plan.cost();
        let next = || {
            let action = plan.next()?;
            let (name, moves) = (action.to_string(), action.moves().to_vec());
            Some(Action { name, moves, cost: action.cost(), end: plan.configuration() })
        };
        Self { actions: std::iter::from_fn(next).collect(), cost }
    }

    /// The actions, in order.
    pub fn actions(&self) -> &[Action] {
        &self.actions
    }

    /// What they cost together.
    pub fn cost(&self) -> Cost {
        self.cost
    }
}

impl Action {
    /// The robot's name for it or, if it has none, its moves.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// What it does to the cube, in the robot's frame.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// What it costs.
    pub fn cost(&self) -> Cost {
        self.cost
    }

    /// Where it leaves the robot.
    pub fn end(&self) -> Configuration {
        self.end
    }
}

fn write_moves<'a>(
    f: &mut fmt::Formatter<'_>,
    mut moves: impl Iterator<Item = &'a Move>,
) -> fmt::Result {
    moves.next().map_or(Ok(()), |first| write!(f, "{first}"))?;
    moves.try_for_each(|next| write!(f, " {next}"))
}

impl fmt::Display for Plan {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_moves(f, self.actions.iter().flat_map(Action::moves))
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_moves(f, self.moves.iter())
    }
}

#[cfg(feature = "serde")]
#[derive(serde::Deserialize)]
#[serde(rename = "Plan")]
struct Unchecked {
    actions: Vec<Action>,
    cost: Cost,
}

#[cfg(feature = "serde")]
impl TryFrom<Unchecked> for Plan {
    type Error = &'static str;

    fn try_from(Unchecked { actions, cost }: Unchecked) -> Result<Self, Self::Error> {
        let sum: u64 = actions.iter().map(|action| u64::from(action.cost.get())).sum();
        let is_sound = sum == u64::from(cost.get());
        is_sound.then_some(Self { actions, cost }).ok_or("the cost is not that of the actions")
    }
}
