//! The solvable cubes that fit the readings best, and the odds between them.
//!
//! The cheapest assignment of pieces to slots may not be solvable, and others may be nearly as
//! cheap, so those are needed too. Take a slot's and a piece's [prices](Assignment) off the cost of
//! that piece in that slot, and what is left, its **excess**, is never negative. An assignment's
//! excesses add up to how much more it costs than the cheapest. So a depth-first search can stop
//! as soon as they pass a margin, and lists everything within it in almost no memory. Corners and
//! edges are listed apart, and joined by parity.

use super::assignment::{Assignment, MAX};
use super::model::{Costs, NAT};
use super::{Scan, ScanError};
use crate::Cube;
use crate::cube::Pieces;
use crate::format::Slot;

/// How much better an unsolvable cube must fit before it is believed.
const UNSOLVABLE: i32 = 18 * NAT;

/// Cubes that fit worse than the best by more than this are too unlikely to count.
const MARGIN: i32 = 12 * NAT;

/// One search gives up after trying this many pieces. Readings that leave so many cubes open are
/// no use, and the time is bounded.
const MAX_NODES: u32 = 30_000;

/// More than any sum of costs.
const NEVER: i32 = i32::MAX / 4;

/// The corners or the edges.
#[derive(Debug)]
struct Orbit {
    /// Any slot of the orbit.
    member: Slot,
    /// For each slot, the excess of each of its [`Slot::fillings`].
    excess: [[u16; 24]; MAX],
}

/// A search that ran out of nodes.
struct TooMany;

/// Sees the pieces of an assignment whose twists or flips add up, its parity, and its excess.
type Visitor<'a> = &'a mut dyn FnMut(&Pieces, usize, i32);

impl Orbit {
    /// Also puts the cheapest assignment into `cheapest`.
    #[inline(never)]
    fn update(&mut self, of: Slot, costs: &Costs, cheapest: &mut Pieces) {
        let (slots, ways) = (of.orbit(), of.stickers().len());
        self.member = of;
        let table = &mut self.excess;
        for (row, slot) in table.iter_mut().zip(slots) {
            for (cost, (piece, turns)) in row.iter_mut().zip(slot.fillings()) {
                let stickers = slot.filled(piece, turns);
                *cost = stickers
                    .map(|(place, colour)| costs[place][colour.index()])
                    .fold(0, u16::saturating_add);
            }
        }
        let best_way = |slot: usize, piece: usize| {
            let ways = table[slot][ways * piece..][..ways].iter().zip(0..);
            ways.map(|(&cost, turns)| (i32::from(cost), turns)).fold((NEVER, 0), Ord::min)
        };
        let found = Assignment::cheapest(slots.len(), &|slot, piece| best_way(slot, piece).0);
        for (piece, &slot) in found.slot_of_piece[..slots.len()].iter().enumerate() {
            cheapest.set(slots[slot], (slots[piece], best_way(slot, piece).1));
        }
        for (row, slot_price) in table.iter_mut().zip(&found.slot_prices) {
            for (costs, piece_price) in row.chunks_mut(ways).zip(&found.piece_prices) {
                let excess = |cost: u16| (i32::from(cost) - slot_price - piece_price).try_into();
                costs.iter_mut().for_each(|cost| *cost = excess(*cost).unwrap_or(u16::MAX));
            }
        }
    }

    /// Shows `visit` each assignment with an excess of at most `limit`.
    fn list(&self, limit: i32, visit: Visitor<'_>) -> Result<(), TooMany> {
        let mut enumeration =
            Enumeration { orbit: self, limit, visit, pieces: Pieces::SOLVED, nodes: 0 };
        enumeration.fill(Totals::default())
    }
}

/// What the slots that are filled add up to.
#[derive(Clone, Copy, Default)]
struct Totals {
    excess: i32,
    /// A bit for each piece.
    used: u16,
    turns: u8,
    inversions: u8,
}

struct Enumeration<'a> {
    orbit: &'a Orbit,
    limit: i32,
    visit: Visitor<'a>,
    pieces: Pieces,
    nodes: u32,
}

impl Enumeration<'_> {
    fn fill(&mut self, so_far: Totals) -> Result<(), TooMany> {
        let (slots, filled) = (self.orbit.member.orbit(), so_far.used.count_ones() as usize);
        let ways = slots[0].stickers().len();
        if filled == slots.len() {
            if usize::from(so_far.turns).is_multiple_of(ways) {
                (self.visit)(&self.pieces, usize::from(so_far.inversions & 1), so_far.excess);
            }
            return Ok(());
        }
        self.nodes += 1;
        if self.nodes > MAX_NODES {
            return Err(TooMany);
        }
        for piece in (0..slots.len()).filter(|piece| so_far.used >> piece & 1 == 0) {
            for turns in 0..ways {
                let excess =
                    so_far.excess + i32::from(self.orbit.excess[filled][ways * piece + turns]);
                if excess <= self.limit {
                    self.pieces.set(slots[filled], (slots[piece], turns));
                    self.fill(Totals {
                        excess,
                        used: so_far.used | 1 << piece,
                        turns: so_far.turns + turns as u8,
                        inversions: so_far.inversions + (so_far.used >> piece).count_ones() as u8,
                    })?;
                }
            }
        }
        Ok(())
    }
}

#[derive(Debug)]
pub(super) struct Matching {
    orbits: [Orbit; 2],
    cheapest: Pieces,
}

/// The best solvable cube.
struct Best {
    pieces: Pieces,
    /// Its corners' and its edges' excess.
    excess: [i32; 2],
}

fn odds(excess: i32) -> f32 {
    libm::expf(-excess as f32 / NAT as f32)
}

impl Matching {
    pub const ZEROS: Self = Self {
        orbits: [const { Orbit { member: Slot::ALL[0], excess: [[0; 24]; MAX] } }; 2],
        cheapest: Pieces { corners: [0; 8], edges: [0; 12] },
    };

    pub fn update(&mut self, costs: &Costs) {
        self.orbits[0].update(Slot::ALL[0], costs, &mut self.cheapest);
        self.orbits[1].update(Slot::ALL[8], costs, &mut self.cheapest);
    }

    /// The best solvable cube if one is within [`UNSOLVABLE`] of the cheapest.
    #[inline(never)]
    fn best(&self) -> Result<Option<Best>, TooMany> {
        if self.cheapest.check().is_ok() {
            return Ok(Some(Best { pieces: self.cheapest, excess: [0, 0] }));
        }
        // A small limit is far quicker, and mostly enough.
        for limit in [UNSOLVABLE / 4, UNSOLVABLE / 2, UNSOLVABLE] {
            let mut best = [[(NEVER, Pieces::SOLVED); 2]; 2];
            for (index, orbit) in self.orbits.iter().enumerate() {
                orbit.list(limit, &mut |pieces, parity, excess| {
                    best[parity][index] = best[parity][index].min((excess, *pieces));
                })?;
            }
            let [even, odd] = best.map(|[corners, edges]| Best {
                pieces: Pieces { corners: corners.1.corners, edges: edges.1.edges },
                excess: [corners.0, edges.0],
            });
            let best = if even.total() <= odd.total() { even } else { odd };
            if best.total() <= limit {
                return Ok(Some(best));
            }
        }
        Ok(None)
    }

    /// The best solvable cube, or failing that the cheapest.
    pub fn guess(&self) -> Pieces {
        self.best().ok().flatten().map_or(self.cheapest, |best| best.pieces)
    }

    /// The best solvable cube, with its share of the likelihood of all.
    #[inline(never)]
    pub fn weigh(&self) -> Result<Scan, ScanError> {
        let Some(best) = self.best().or(Err(ScanError::NoCube))? else {
            return Err(self
                .cheapest
                .check()
                .err()
                .map_or(ScanError::NoCube, ScanError::Unsolvable));
        };
        // By parity: the odds of all of an orbit's assignments, and of those that agree in a slot.
        let mut all = [[0.0; 2]; 2];
        let mut agreeing = [[0.0; 2]; Slot::ALL.len()];
        for (index, orbit) in self.orbits.iter().enumerate() {
            let mut add = |pieces: &Pieces, parity: usize, excess: i32| {
                let odds = odds(excess - best.excess[index]);
                all[index][parity] += odds;
                let agrees = |slot: &&Slot| pieces.get(**slot) == best.pieces.get(**slot);
                orbit
                    .member
                    .orbit()
                    .iter()
                    .filter(agrees)
                    .for_each(|s| agreeing[s.index()][parity] += odds);
            };
            orbit.list(best.total() + MARGIN, &mut add).or(Err(ScanError::NoCube))?;
        }
        let joined = |one: [f32; 2], other: [f32; 2]| one[0] * other[0] + one[1] * other[1];
        let total = joined(all[0], all[1]) + odds(UNSOLVABLE - best.total());
        let pieces = Slot::ALL.map(|slot| {
            let other_orbit = usize::from(matches!(slot, Slot::Corner(_)));
            joined(agreeing[slot.index()], all[other_orbit]) / total
        });
        Ok(Scan { cube: Cube::upright(best.pieces), whole: 1.0 / total, pieces })
    }
}

impl Best {
    const fn total(&self) -> i32 {
        self.excess[0] + self.excess[1]
    }
}
