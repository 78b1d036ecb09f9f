//! The core's owned sequence, on the heap.

use nissy_core::Move;
use nissy_core::alg::{Growable, SequenceIn, Storage};

use crate::Found;
use crate::robot::{Action, Plan};

/// Any number of moves, with or without NISS. [`SequenceIn`] has its methods.
///
/// ```
/// use nissy_core::{Axis, Metric};
/// use nissy_std::Sequence;
///
/// let (setup, trigger): (Sequence, Sequence) = ("F".parse()?, "[R, U]".parse()?);
/// let case = &setup + &trigger + setup.inverse();
/// assert_eq!(case.to_string(), "F R U R' U' F'");
/// assert_eq!(case.mirror(Axis::RL).to_string(), "F' L' U' L U F");
/// assert_eq!((&case + &case).cleanup().count(Metric::HalfTurn), 10);
/// assert!(case.inverse().apply_to(case.cube()).is_solved());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub type Sequence = SequenceIn<Heap>;

/// Where a [`Sequence`] keeps its moves.
#[derive(Clone, Debug, Default)]
pub struct Heap(Vec<Move>);

impl Storage for Heap {
    fn try_resize(&mut self, len: usize, filler: Move) -> Result<(), usize> {
        self.0.try_reserve(len.saturating_sub(self.0.len())).or(Err(self.0.capacity()))?;
        self.0.resize(len, filler);
        Ok(())
    }
}

impl Growable for Heap {}

impl AsRef<[Move]> for Heap {
    fn as_ref(&self) -> &[Move] {
        &self.0
    }
}

impl AsMut<[Move]> for Heap {
    fn as_mut(&mut self) -> &mut [Move] {
        &mut self.0
    }
}

/// The moves that it displays as.
impl From<&Found> for Sequence {
    fn from(found: &Found) -> Self {
        match found {
            Found::Planned(_, plan) => plan.into(),
            Found::Goal(goal) => goal.as_ref().into(),
            _ => found.solution().into(),
        }
    }
}

impl From<Found> for Sequence {
    fn from(found: Found) -> Self {
        Self::from(&found)
    }
}

/// The moves of its actions, in the robot's frame.
impl From<&Plan> for Sequence {
    fn from(plan: &Plan) -> Self {
        plan.actions().iter().flat_map(Action::moves).collect()
    }
}
