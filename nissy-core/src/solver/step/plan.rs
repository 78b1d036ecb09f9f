//! A step on given axes, made ready for searching.

use super::Step;
use super::catalogue::Description;
use crate::coord::Coordinate;
use crate::cube::Pieces;
use crate::moves::TurnSet;
use crate::solver::Solution;
use crate::table::step::{AnyGuide, Guide, with_guide};
use crate::{Amount, Symmetry, Turn};

/// The most axes, or pairs of axes, that one step tries.
pub(super) const MAX_PLANS: usize = 6;

pub(super) type Plans<'a> = heapless::Vec<Plan<'a>, MAX_PLANS>;

/// The search picks turns as the cube is held, so that they come in the listed order, and makes
/// their images on the cube in the standard frame, where the table is.
pub(super) struct Plan<'a> {
    pub step: Step,
    pub guide: &'a AnyGuide<'a>,
    pub description: &'static Description,
    to_standard: Symmetry,
    images: [Turn; 18],
    moves: TurnSet,
    /// The turns that a side may end in.
    endings: TurnSet,
}

impl<'a> Plan<'a> {
    /// `step` has axes, and `guide` is its own.
    pub fn new(step: Step, guide: &'a AnyGuide<'a>, variants: bool) -> Self {
        let (description, to_standard) = (step.description(), step.frame().to_standard());
        let images = Turn::ALL.map(|turn| turn.transform(to_standard));
        let moves = TurnSet::ALL.filter(|turn| description.moves.contains(images[turn.index()]));
        let endings = moves.filter(|turn| {
            let is_idle = description.goal.holds(Pieces::of_turn(images[turn.index()]));
            !is_idle && (variants || !step.allows_niss() || turn.amount() == Amount::Clockwise)
        });
        Self { step, guide, description, to_standard, images, moves, endings }
    }

    /// `pieces` in the standard frame, if they are ready for the step.
    pub fn start(&self, pieces: &Pieces) -> Option<Pieces> {
        Some(pieces.transform(self.to_standard)).filter(|start| self.description.needs.holds(start))
    }

    #[inline]
    pub fn image(&self, turn: Turn) -> Turn {
        self.images[turn.index()]
    }

    /// The turns that may follow `last` on a side that has `left` turns to go.
    #[inline]
    pub fn choices(&self, last: Option<Turn>, left: u8) -> TurnSet {
        let canonical = TurnSet::after(last);
        match last {
            _ if left > 1 => canonical & self.moves,
            // Parallel turns commute, so either of them is the last.
            Some(last) if !self.endings.contains(last) => {
                canonical & self.endings & TurnSet::across(last.face().axis())
            }
            _ => canonical & self.endings,
        }
    }

    /// The least that the normal side alone can take from `start`, in the standard frame.
    pub fn distance(&self, start: &Pieces) -> u8 {
        let distance =
            |pieces| with_guide!(self.guide, |guide| guide.distance(Coordinate::of(&pieces)));
        self.description.goal.recolourings(start).map(distance).min().unwrap_or(u8::MAX)
    }

    /// Whether `start`, in the standard frame, needs no turns.
    pub fn is_done(&self, start: &Pieces) -> bool {
        self.description.goal.holds(start)
    }

    /// Whether `solution` does the step at its last turn and no sooner, whichever side is played
    /// first. This replay owes nothing to the table.
    pub fn is_done_by(&self, start: &Pieces, solution: &Solution) -> bool {
        let play = |pieces: Pieces, turns: &[Turn]| {
            turns.iter().try_fold(pieces, |pieces, &turn| {
                (!self.is_done(&pieces)).then(|| pieces.turn(self.image(turn)))
            })
        };
        let play_both = |start, first, second| play(play(start, first)?.inverse(), second);
        let (normal, inverse) = (solution.turns(), solution.inverse_turns());
        let is_mixed = !normal.is_empty() && !inverse.is_empty();
        play_both(*start, normal, inverse).is_some_and(|end| self.is_done(&end))
            && (!is_mixed || play_both(start.inverse(), inverse, normal).is_some())
    }
}
