//! Whether some moves can reach a goal at all.
//!
//! It goes down a [stabiliser chain](super::chain), and at each level tries the choices that suit the
//! goal. A goal with a piece for each slot that it cares about leaves one choice a level. Otherwise
//! there may be dead ends, and three things keep them short:
//!
//! - The slots with the fewest choices come first, and those that do not matter are never reached.
//! - A choice is dropped at once unless the rest of the chain has a fitting piece for every slot.
//! - The edges are tried alone first, or their failure would be repeated for each way to do the corners.

use core::fmt;

use super::chain::{Chain, LEVELS, Point};
use super::masks::bits;
use super::{Kind, Masks, Position, Rotations};
use crate::Generators;
use crate::cube::Pieces;
use crate::format::Slot;

/// Why no sequence of the moves reaches the goal. It displays as the reason.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Unreachable(Reason);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Reason {
    NoCube,
    NoPiece(Slot),
    Centres,
    Piece(Slot),
    Twist(Slot),
    Corners,
    Edges,
    Together,
}

impl fmt::Display for Unreachable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the goal is out of reach: ")?;
        if !matches!(self.0, Reason::NoCube | Reason::NoPiece(_)) {
            f.write_str("the moves cannot ")?;
        }
        match self.0 {
            Reason::NoCube => f.write_str("no cube has all those stickers"),
            Reason::NoPiece(slot) => {
                write!(f, "no piece has the stickers that are given for the {slot}")
            }
            Reason::Centres => f.write_str("bring the centres into place"),
            Reason::Piece(slot) => write!(f, "bring the right piece to the {slot}"),
            Reason::Twist(slot) => write!(f, "orient the {slot}"),
            Reason::Corners => f.write_str("arrange the corners in that way"),
            Reason::Edges => f.write_str("arrange the edges in that way"),
            Reason::Together => {
                f.write_str("arrange the corners, the edges and the centres all at once")
            }
        }
    }
}

impl core::error::Error for Unreachable {}

/// Answers for one goal, from any number of positions.
pub(crate) struct Reach {
    moves: Generators,
    /// Only if both the corners and the edges leave choices.
    edges: Option<Backtrack>,
    whole: Backtrack,
}

impl Reach {
    /// The goal is to fit `masks`, with the centres in one of the ways `centres`.
    pub fn new(moves: Generators, masks: Masks, centres: Rotations) -> Self {
        let has_choices = |kind: Kind| {
            let is_loose =
                |&mask: &u32| mask != kind.anything() && kind.pieces_in(mask).count_ones() > 1;
            masks.of_kind(kind).iter().any(is_loose)
        };
        let edges = (has_choices(Kind::Corners) && has_choices(Kind::Edges))
            .then(|| Backtrack::new(moves, only(&masks, Kind::Edges), centres));
        Self { moves, edges, whole: Backtrack::new(moves, masks, centres) }
    }

    pub fn is_possible_from(&self, start: &Position) -> bool {
        self.edges.iter().chain([&self.whole]).all(|part| part.succeeds_from(start))
    }

    /// The plainest reason why it is not.
    pub fn obstacle(&self, start: &Position) -> Unreachable {
        let Backtrack { chain, masks, centres, sources } = &self.whole;
        let possible = sources[0].after(&start.pieces);
        let lacks_piece = |&slot: &usize| {
            let pieces = |masks: &Masks| Kind::at(slot).pieces_in(masks.0[slot]);
            pieces(&possible) & pieces(masks) == 0
        };
        let fails =
            |kind| !Backtrack::new(self.moves, only(masks, kind), *centres).succeeds_from(start);
        let empty = masks.0.iter().position(|&mask| mask == 0).filter(|_| masks.0 != [0; 20]);
        Unreachable(if let Some(slot) = empty {
            Reason::NoPiece(Slot::ALL[slot])
        } else if !Kind::BOTH.iter().all(|&kind| masks.can_be_filled(kind)) {
            Reason::NoCube
        } else if !chain.choices(0).any(|choice| centres.contains(start.then(choice).centres)) {
            Reason::Centres
        } else if let Some(slot) = (0..20).find(lacks_piece) {
            Reason::Piece(Slot::ALL[slot])
        } else if let Some(slot) = (0..20).find(|&slot| possible.0[slot] & masks.0[slot] == 0) {
            Reason::Twist(Slot::ALL[slot])
        } else if fails(Kind::Corners) {
            Reason::Corners
        } else if fails(Kind::Edges) {
            Reason::Edges
        } else {
            Reason::Together
        })
    }
}

fn only(masks: &Masks, kept: Kind) -> Masks {
    Masks::from_fn(|kind, slot| if kind == kept { masks.0[slot] } else { kind.anything() })
}

struct Backtrack {
    chain: Chain,
    masks: Masks,
    centres: Rotations,
    /// For each level, where the choices from there on can take each slot's piece from.
    sources: [Masks; LEVELS + 1],
}

impl Backtrack {
    fn new(moves: Generators, masks: Masks, centres: Rotations) -> Self {
        let mut base = Point::all();
        base.sort_unstable_by_key(|&point| rank(&masks, point));
        let chain = Chain::new(moves, base);
        let mut sources = [Masks::only(&Pieces::SOLVED); LEVELS + 1];
        for level in (0..LEVELS).rev() {
            sources[level] = chain.choices(level).fold(sources[level + 1], |so_far, choice| {
                let more = sources[level + 1].after(&choice.pieces);
                Masks::from_fn(|_, slot| so_far.0[slot] | more.0[slot])
            });
        }
        Self { chain, masks, centres, sources }
    }

    fn succeeds_from(&self, start: &Position) -> bool {
        self.twists_add_up(start) && self.search(start, 0)
    }

    fn search(&self, position: &Position, level: usize) -> bool {
        let has_centres = self.centres.contains(position.centres);
        if has_centres && self.masks.admit(&position.pieces) {
            return true;
        }
        let possible = self.sources[level].after(&position.pieces);
        let fitting = Masks::from_fn(|_, slot| possible.0[slot] & self.masks.0[slot]);
        level < LEVELS
            && (has_centres || level == 0)
            && Kind::BOTH.iter().all(|&kind| fitting.can_be_filled(kind))
            && self.chain.choices(level).any(|it| self.search(&position.then(it), level + 1))
    }

    /// No move changes the sum of the twists in a set of slots that it keeps. A goal that orients all
    /// their pieces would otherwise be tried in every order, only to fail at the last piece.
    fn twists_add_up(&self, start: &Position) -> bool {
        (0..20).all(|slot| {
            let kind = Kind::at(slot);
            let orbit = bits(kind.pieces_in(self.sources[0].0[slot]))
                .map(|slot| kind.slots().start + usize::from(slot));
            let wanted = orbit.clone().fold(0, |wanted, slot| wanted | self.masks.0[slot]);
            let change = |slot| {
                let value = start.pieces.at(slot);
                let ways = wanted & kind.any_way(1 << kind.piece(value));
                let twist = ways.is_power_of_two().then(|| kind.twist(ways.ilog2() as u8))?;
                Some(kind.ways() + twist - kind.twist(value))
            };
            orbit.map(change).sum::<Option<u8>>().is_none_or(|sum| sum % kind.ways() == 0)
        })
    }
}

/// Orders the chain: the centres, the slots that have one piece to take, the other corners, the other
/// edges, and last what does not matter.
fn rank(masks: &Masks, point: Point) -> (u8, bool, u32, u8) {
    let (slot, is_twist) = match point {
        Point::Centres => return (0, false, 0, 0),
        Point::Piece(slot) => (slot, false),
        Point::Twist(slot) => (slot, true),
    };
    let (kind, mask) = (Kind::at(slot.into()), masks.0[usize::from(slot)]);
    let pieces = kind.pieces_in(mask);
    let group = match pieces.count_ones() {
        _ if mask == kind.anything() || is_twist && mask == kind.any_way(pieces) => 4,
        ..=1 => 1,
        _ => 2 + kind as u8,
    };
    (group, is_twist, pieces.count_ones(), slot)
}
