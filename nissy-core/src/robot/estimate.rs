//! The cost of a sequence, quickly enough for a search to ask thousands of times.
//!
//! An exact plan weighs every configuration after every turn. But a turn leaves a robot in one of only
//! a few good ones, so this is a beam search, which follows just the cheapest. An estimate is the
//! cost of a real plan, and so is never below that of the cheapest.

use super::grid::Row;
use super::steps::Step;
use super::{AxisTurn, Configuration, Steps};

impl Steps<'_> {
    /// The cost of at most 64 `turns` of faces that the robot can turn, by a beam of `WIDTH`.
    pub fn estimate<const WIDTH: usize>(
        &self,
        start: Configuration,
        turns: &mut dyn Iterator<Item = AxisTurn>,
    ) -> u32 {
        // The cheapest ways so far, each as one long step from the start.
        let (mut beam, mut pending) = ([Step::NONE; WIDTH], AxisTurn::NONE);
        beam[0] = Step::new(0, Row::from(start));
        for turn in turns {
            // Opposite turns are one step, so that the robot may choose their order.
            pending = pending.merge(turn).unwrap_or_else(|| {
                self.advance(&mut beam, pending);
                turn
            });
        }
        if !pending.is_none() {
            self.advance(&mut beam, pending);
        }
        beam[0].cost()
    }

    fn advance<const WIDTH: usize>(&self, beam: &mut [Step; WIDTH], turn: AxisTurn) {
        let before = core::mem::replace(beam, [Step::NONE; WIDTH]);
        for so_far in before.iter().take_while(|&&step| step != Step::NONE) {
            for step in self.making(so_far.end(), turn) {
                let cost = so_far.cost() + step.cost();
                if cost >= beam[WIDTH - 1].cost() {
                    break;
                }
                Step::new(cost, step.end_from(so_far.end())).insert_into(beam);
            }
        }
    }
}
