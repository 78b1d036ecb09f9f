//! The solvable cubes that fit the readings best, and the odds between them.
//!
//! The cheapest assignment of pieces to slots may not be solvable, and others may be nearly as
//! cheap, so those are needed too. Take a slot's and a piece's [prices](Assignment) off the cost of
//! that piece in that slot, and what is left, its **excess**, is never negative. An assignment's
//! excesses add up to how much more it costs than the cheapest. So a depth-first search can stop
//! as soon as they pass a margin, and lists everything within it in almost no memory. Corners and
//! edges are listed apart, and joined by parity.

use super::assignment::{Assignment, MAX};
use super::fillings::{self, ORBITS};
use crate::cube::Pieces;
use crate::cube::validity::is_odd;
use crate::format::Slot;

/// Costs are negative log-likelihoods, in these parts of a nat.
pub(super) const NAT: i32 = 16;

/// For each place and colour, how badly the reading there fits that colour.
pub(super) type Costs = [[u8; 6]; 54];

/// How much better an unsolvable cube must fit before it is believed.
const UNSOLVABLE: i32 = 13 * NAT;

/// How much rarer a cube that was put together wrongly is than a sound one: about 1 in 400. This much
/// doubt stays when the readings fit an unsolvable cube best.
const MISASSEMBLED: i32 = 6 * NAT;

/// Cubes that fit worse than the best by more than this are too unlikely to count.
const MARGIN: i32 = 10 * NAT;

/// The searches of one scan give up after placing this many pieces. Readings that leave so many
/// cubes open are no use, and the time is bounded.
const MAX_NODES: u32 = 5_500;

/// Other work, in nodes.
const NODES_A_VISIT: u32 = 12;
const NODES_AN_UPDATE: u32 = 500;

/// More than any sum of costs.
const NEVER: i32 = i32::MAX / 4;

/// The corners or the edges.
#[derive(Debug)]
struct Orbit {
    /// For each slot its [`Slot::fillings`], the least excess first.
    choices: [[Choice; 24]; MAX],
    /// Where the cheapest assignment has each piece.
    slot_of_piece: [u8; MAX],
}

/// It is aligned so that moving one is no call.
#[derive(Clone, Copy, Debug)]
#[repr(align(4))]
struct Choice {
    excess: u16,
    piece: u8,
    turns: u8,
}

/// A search that ran out of nodes.
pub(super) struct TooMany;

/// Sees the pieces of an assignment whose twists or flips add up, its parity, and its excess.
type Visitor<'a> = &'a mut dyn FnMut(&Pieces, usize, i32);

/// The cost of each of the [`Slot::fillings`].
pub(super) fn costs_in(slot: Slot, costs: &Costs) -> [u16; 24] {
    fillings::values(slot, costs, |one, other| one + other)
}

impl Orbit {
    const ZEROS: Self = Self {
        choices: [[Choice { excess: 0, piece: 0, turns: 0 }; 24]; MAX],
        slot_of_piece: [0; MAX],
    };

    /// Puts the cheapest assignment into `cheapest`, and returns its cost.
    #[inline(never)]
    fn update(&mut self, slots: &'static [Slot], costs: &Costs, cheapest: &mut Pieces) -> i32 {
        let ways = slots[0].stickers().len();
        let mut least = [[u16::MAX; MAX]; MAX];
        for ((row, least), &slot) in self.choices.iter_mut().zip(&mut least).zip(slots) {
            let costs = costs_in(slot, costs);
            for (piece, choices) in row.chunks_mut(ways).enumerate() {
                for (turns, choice) in choices.iter_mut().enumerate() {
                    let excess = costs[ways * piece + turns];
                    *choice = Choice { excess, piece: piece as u8, turns: turns as u8 };
                    least[piece] = least[piece].min(excess);
                }
            }
        }
        let found = Assignment::cheapest(slots.len(), &|slot, piece| least[slot][piece].into());
        let mut total = 0;
        for (piece, &slot) in found.slot_of_piece[..slots.len()].iter().enumerate() {
            self.slot_of_piece[piece] = slot as u8;
            total += i32::from(least[slot][piece]);
            let row = &mut self.choices[slot];
            for next in 0..row.len() {
                let choice = &mut row[next];
                let prices =
                    found.slot_prices[slot] + found.piece_prices[usize::from(choice.piece)];
                choice.excess = (i32::from(choice.excess) - prices) as u16;
                if choice.excess == 0 && usize::from(choice.piece) == piece {
                    cheapest.set(slots[slot], (slots[piece], choice.turns.into()));
                }
                // An insertion sort, since the library's would take kilobytes of flash.
                for at in (0..next).rev() {
                    if row[at].excess <= row[at + 1].excess {
                        break;
                    }
                    (row[at], row[at + 1]) = (row[at + 1], row[at]);
                }
            }
        }
        total
    }
}

/// What the slots that are filled add up to.
#[derive(Clone, Copy, Default)]
struct Totals {
    excess: i32,
    /// A bit for each slot.
    filled: u16,
    /// A bit for each piece.
    used: u16,
    turns: u8,
    is_odd: bool,
}

struct Enumeration<'a> {
    orbit: &'a Orbit,
    slots: &'a [Slot],
    limit: i32,
    visit: Visitor<'a>,
    pieces: Pieces,
    nodes: &'a mut u32,
}

impl Enumeration<'_> {
    /// Fills `slot`, and then the slot that its piece was taken from. Following the pieces that are
    /// pushed out finds a dead end at once, and not after all the slots in between.
    fn fill(&mut self, mut slot: usize, so_far: Totals) -> Result<(), TooMany> {
        *self.nodes += 1;
        if *self.nodes > MAX_NODES {
            return Err(TooMany);
        }
        let slots = self.slots;
        if so_far.filled >> slot & 1 == 1 {
            slot = so_far.filled.trailing_ones() as usize;
        }
        if slot == slots.len() {
            if usize::from(so_far.turns).is_multiple_of(slots[0].stickers().len()) {
                *self.nodes += NODES_A_VISIT;
                (self.visit)(&self.pieces, so_far.is_odd.into(), so_far.excess);
            }
            return Ok(());
        }
        for &Choice { excess, piece, turns } in &self.orbit.choices[slot] {
            let excess = so_far.excess + i32::from(excess);
            if excess > self.limit {
                break;
            }
            if so_far.used >> piece & 1 == 0 {
                self.pieces.set(slots[slot], (slots[usize::from(piece)], turns.into()));
                let (filled, used) = (so_far.filled | 1 << slot, so_far.used | 1 << piece);
                let next = self.orbit.slot_of_piece[usize::from(piece)];
                // Each step of a cycle is a swap, but for the one that closes it.
                let is_odd = so_far.is_odd ^ (filled >> next & 1 == 0);
                let turns = so_far.turns + turns;
                self.fill(next.into(), Totals { excess, filled, used, turns, is_odd })?;
            }
        }
        Ok(())
    }
}

#[derive(Debug)]
pub(super) struct Matching {
    orbits: [Orbit; 2],
    /// The cheapest assignment, which need not be solvable.
    pub cheapest: Pieces,
    /// What that costs.
    pub cost: i32,
    /// The work so far.
    nodes: u32,
}

/// The best solvable cube.
pub(super) struct Best {
    pub pieces: Pieces,
    /// Its corners' and its edges' excess.
    excess: [i32; 2],
}

/// The odds of what costs `excess` more than something else.
#[inline(never)]
pub(super) fn odds(excess: i32) -> f32 {
    // By repeated squaring, from the exponential of a sixteenth. `expf` would take ten times the flash.
    let mut factor = if excess < 0 { 1.064_494_5 } else { 0.939_413_1 };
    let (mut odds, mut rest) = (1.0, excess.unsigned_abs());
    while rest > 0 {
        odds *= if rest & 1 == 1 { factor } else { 1.0 };
        (factor, rest) = (factor * factor, rest >> 1);
    }
    odds
}

/// The cost of odds of at most 1: the inverse of [`odds`].
#[inline(never)]
pub(super) fn cost(odds: f32) -> u8 {
    // A float's bits are nearly its logarithm, and a parabola in its fraction makes up the rest.
    let bits = odds.to_bits() as i32 >> 15;
    let fraction = bits & 255;
    let log2_in_256ths = bits - (127 << 8) + fraction * (256 - fraction) / 739;
    ((512 - log2_in_256ths * 355 * NAT / 128) >> 10).clamp(0, 255) as u8
}

impl Matching {
    /// All zeros, so that it is made in place and not copied on the stack.
    pub const ZEROS: Self = Self {
        orbits: [Orbit::ZEROS; 2],
        cheapest: Pieces { corners: [0; 8], edges: [0; 12] },
        cost: 0,
        nodes: 0,
    };

    /// Whether the searches have had all their time.
    pub const fn is_spent(&self) -> bool {
        self.nodes > MAX_NODES
    }

    pub fn update(&mut self, costs: &Costs) {
        self.nodes += NODES_AN_UPDATE;
        self.cost = self.orbits[0].update(ORBITS[0], costs, &mut self.cheapest)
            + self.orbits[1].update(ORBITS[1], costs, &mut self.cheapest);
    }

    /// Shows `visit` each assignment of an orbit with an excess of at most `limit`.
    fn list(&mut self, orbit: usize, limit: i32, visit: Visitor<'_>) -> Result<(), TooMany> {
        let (slots, orbit, nodes) = (ORBITS[orbit], &self.orbits[orbit], &mut self.nodes);
        let is_odd = is_odd(&orbit.slot_of_piece[..slots.len()]);
        Enumeration { orbit, slots, limit, visit, pieces: Pieces::SOLVED, nodes }
            .fill(0, Totals { is_odd, ..Totals::default() })
    }

    /// The best solvable cube if one is within [`UNSOLVABLE`] of the cheapest.
    #[inline(never)]
    pub fn best(&mut self) -> Result<Option<Best>, TooMany> {
        if self.cheapest.check().is_ok() {
            return Ok(Some(Best { pieces: self.cheapest, excess: [0, 0] }));
        }
        // A small limit is far quicker, and mostly enough.
        for limit in [UNSOLVABLE / 4, UNSOLVABLE / 2, UNSOLVABLE] {
            let mut best = [[(NEVER, Pieces::SOLVED); 2]; 2];
            for (orbit, best) in best.iter_mut().enumerate() {
                self.list(orbit, limit, &mut |pieces, parity, excess| {
                    if excess < best[parity].0 {
                        best[parity] = (excess, *pieces);
                    }
                })?;
            }
            let [corners, edges] = best;
            let [even, odd] = [0, 1].map(|parity| Best {
                pieces: Pieces { corners: corners[parity].1.corners, edges: edges[parity].1.edges },
                excess: [corners[parity].0, edges[parity].0],
            });
            let best = if even.excess() <= odd.excess() { even } else { odd };
            if best.excess() <= limit {
                return Ok(Some(best));
            }
        }
        Ok(None)
    }

    /// The best solvable cube, or failing that the cheapest assignment, and its cost.
    pub fn guess(&mut self) -> (Pieces, i32) {
        let best = self.best().ok().flatten();
        best.map_or((self.cheapest, self.cost), |best| (best.pieces, self.cost + best.excess()))
    }

    /// The share of the likelihood of all cubes that `best` has, and that each of its pieces has.
    #[inline(never)]
    pub fn weigh(&mut self, best: &Best) -> Result<(f32, [f32; Slot::ALL.len()]), TooMany> {
        // By parity: the odds of all of an orbit's assignments, and of those that agree in a slot.
        let mut all = [[0.0; 2]; 2];
        let mut agreeing = [[0.0; 2]; Slot::ALL.len()];
        for orbit in 0..2 {
            self.list(orbit, best.excess() + MARGIN, &mut |pieces, parity, excess| {
                let odds = odds(excess - best.excess[orbit]);
                all[orbit][parity] += odds;
                for &slot in ORBITS[orbit] {
                    if pieces.get(slot) == best.pieces.get(slot) {
                        agreeing[slot.index()][parity] += odds;
                    }
                }
            })?;
        }
        let joined = |one: [f32; 2], other: [f32; 2]| one[0] * other[0] + one[1] * other[1];
        let prior = if best.excess() > 0 { MISASSEMBLED } else { UNSOLVABLE };
        let unsolvable = odds(prior - best.excess());
        let total = joined(all[0], all[1]) + unsolvable;
        let pieces = Slot::ALL.map(|slot| {
            let other_orbit = usize::from(matches!(slot, Slot::Corner(_)));
            let is_as_read = self.cheapest.get(slot) == best.pieces.get(slot);
            let solvable = joined(agreeing[slot.index()], all[other_orbit]);
            (solvable + if is_as_read { unsolvable } else { 0.0 }) / total
        });
        Ok((1.0 / total, pieces))
    }
}

impl Best {
    /// How much more it costs than the cheapest assignment.
    pub const fn excess(&self) -> i32 {
        self.excess[0] + self.excess[1]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn odds_and_costs_follow_the_exponential() {
        for excess in -200..=200 {
            let exact = (-excess as f32 / NAT as f32).exp();
            assert!((odds(excess) / exact - 1.0).abs() < 1e-4, "{excess}");
            assert_eq!(i32::from(cost(exact)), excess.max(0));
        }
    }
}
