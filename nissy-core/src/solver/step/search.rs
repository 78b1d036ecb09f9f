//! The one search behind every step: all paths of given lengths on the two sides.
//!
//! Turns on one side are premoves on the other, where a table can say nothing until they are all
//! known. So the shorter side is tried blindly, and the table guides the longer one.

use core::ops::{ControlFlow, RangeInclusive};

use super::path::Path;
use super::plan::Plan;
use crate::Turn;
use crate::coord::Coordinate;
use crate::cube::Pieces;
use crate::solver::{Niss, Stats};
use crate::table::step::{Guide, with_guide};

const NODES_BETWEEN_PULSES: u64 = 1 << 10;

/// Receives the paths that a search finds.
pub(super) trait Finds {
    /// Whether paths that start with `prefix` are of any interest.
    fn wants(&self, prefix: Path) -> bool;

    fn take(&mut self, path: Path) -> ControlFlow<()>;

    /// Called about every millisecond.
    fn pulse(&mut self) -> ControlFlow<()>;
}

/// Which sides a solution uses, in the order that they are listed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Sides {
    Normal,
    Inverse,
    Mixed,
}

impl Sides {
    /// Those that `niss` allows for a solution of `length` turns, where no turns count as normal.
    pub fn allowed(niss: Niss, length: u8) -> &'static [Self] {
        match (niss, length) {
            (Niss::Mixed, _) => &[Self::Mixed],
            (Niss::Normal, _) | (_, 0) => &[Self::Normal],
            (Niss::Inverse, _) => &[Self::Inverse],
            (Niss::Linear, _) => &[Self::Normal, Self::Inverse],
            (Niss::All, _) => &[Self::Normal, Self::Inverse, Self::Mixed],
        }
    }

    /// How many of `length` turns can be on the normal side.
    fn normal_lengths(self, length: u8) -> RangeInclusive<u8> {
        match self {
            Self::Normal => length..=length,
            Self::Inverse => 0..=0,
            Self::Mixed => 1..=length.saturating_sub(1),
        }
    }
}

/// Gives `finds` each path of `length` turns that takes `start`, in the standard frame, to the goal.
pub(super) fn search(
    plan: &Plan<'_>,
    start: &Pieces,
    sides: Sides,
    length: u8,
    stats: &mut Stats,
    finds: &mut dyn Finds,
) -> ControlFlow<()> {
    for normal in sides.normal_lengths(length) {
        let inverse = length - normal;
        let guides_normal = normal >= inverse;
        let (guided_length, blind_path) = (normal.max(inverse), Path::EMPTY);
        for start in plan.description.goal.recolourings(start) {
            let pieces = if guides_normal { start.inverse() } else { start };
            with_guide!(plan.guide, |guide| {
                Search { plan, guide, guides_normal, guided_length, blind_path, stats, finds }
                    .blind(&pieces, Path::EMPTY, None, normal.min(inverse))?
            });
        }
    }
    ControlFlow::Continue(())
}

struct Search<'a, G> {
    plan: &'a Plan<'a>,
    guide: &'a G,
    guides_normal: bool,
    guided_length: u8,
    /// The inverse side, while the normal one is guided.
    blind_path: Path,
    stats: &'a mut Stats,
    finds: &'a mut dyn Finds,
}

impl<G: Guide> Search<'_, G> {
    fn blind(&mut self, at: &Pieces, path: Path, last: Option<Turn>, left: u8) -> ControlFlow<()> {
        self.count_node()?;
        if left == 0 {
            return self.switch(&at.inverse(), path);
        }
        for turn in self.plan.choices(last, left) {
            let path = path.then(turn);
            if self.guides_normal || self.finds.wants(path) {
                self.blind(&at.turn(self.plan.image(turn)), path, Some(turn), left - 1)?;
            }
        }
        ControlFlow::Continue(())
    }

    fn switch(&mut self, at: &Pieces, blind_path: Path) -> ControlFlow<()> {
        let node = G::Node::of(at);
        self.stats.lookups += 1;
        if !is_on_course(self.guide.distance(node), self.guided_length) {
            return ControlFlow::Continue(());
        }
        self.blind_path = blind_path;
        let path = if self.guides_normal { Path::EMPTY } else { blind_path.switched() };
        self.guided(node, path, None, self.guided_length)
    }

    fn guided(&mut self, at: G::Node, path: Path, last: Option<Turn>, left: u8) -> ControlFlow<()> {
        if left == 0 {
            let whole = if self.guides_normal { path.with_inverse(self.blind_path) } else { path };
            return self.finds.take(whole);
        }
        self.count_node()?;
        let (plan, mut children) = (self.plan, [at; 18]);
        let choices = plan.choices(last, left);
        self.stats.lookups += choices.len() as u64;
        // All the reads come first, so that their cache misses overlap.
        let survivors = choices.filter(|turn| {
            children[turn.index()] = at.turn(plan.image(turn));
            is_on_course(self.guide.distance(children[turn.index()]), left - 1)
        });
        for turn in survivors {
            let path = path.then(turn);
            if self.finds.wants(path) {
                self.guided(children[turn.index()], path, Some(turn), left - 1)?;
            }
        }
        ControlFlow::Continue(())
    }

    fn count_node(&mut self) -> ControlFlow<()> {
        self.stats.nodes += 1;
        if self.stats.nodes.is_multiple_of(NODES_BETWEEN_PULSES) {
            self.finds.pulse()?;
        }
        ControlFlow::Continue(())
    }
}

/// Whether the goal can come after `left` more turns, and has not come sooner.
#[inline]
fn is_on_course(distance: u8, left: u8) -> bool {
    (distance <= left) & ((distance > 0) | (left == 0))
}
