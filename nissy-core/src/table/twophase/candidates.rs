//! Pruning a [`MoveSet`] with tables that are read one turn at a time.
//!
//! The lone turns are all made from one state. The pairs come in runs of three that share their
//! first turn, such as `U D`, `U D2` and `U D'`. So a run is three more lone turns, made from the
//! state after that one, and the same code prunes both.

use core::hint::select_unpredictable;

use crate::Turn;
use crate::coord::Coordinate;
use crate::moves::{AxialMove, MoveSet};

/// Turns from one state that are not pruned yet. Each word has a bit for each of [`Turn::ALL`],
/// since a [`MoveSet`] is two words of a microcontroller.
#[derive(Clone, Copy, Debug)]
pub(super) struct Candidates {
    turns: u32,
    /// Those that complete a move of cost 2.
    twos: u32,
}

/// Padded to 32, so that a masked index needs no bounds check.
static TURN: [Turn; 32] = const_array![Turn::U; 32; |i| Turn::ALL[i % 18]];

impl Candidates {
    /// Those whose cost, added to their `bound`, is at most `left`. It never branches on a bound.
    #[inline(always)]
    pub fn within(self, left: u8, mut bound: impl FnMut(Turn) -> u8) -> Self {
        let (mut turns, mut rest) = (0, self.turns);
        while rest != 0 {
            let index = rest.trailing_zeros();
            let needed = u32::from(bound(TURN[index as usize & 31])) + (self.twos >> index & 1);
            turns |= u32::from(needed < left.into()) << index;
            rest &= rest - 1;
        }
        Self { turns, ..self }
    }

    /// Those that `keep` returns. It gets the turns of one cost at a time, with what is left of
    /// `left` after them.
    #[inline(always)]
    pub fn by_cost(self, mut left: u8, mut keep: impl FnMut(u32, u8) -> u32) -> Self {
        let (mut turns, mut costing, mut dearer) =
            (0, self.turns & !self.twos, self.turns & self.twos);
        while left > 0 {
            left -= 1;
            turns |= keep(costing, left);
            costing = core::mem::take(&mut dearer);
            if costing == 0 {
                break;
            }
        }
        Self { turns, ..self }
    }

    /// As [`within`](Self::within), but `None` if a bound shows that no move at all is of use.
    ///
    /// A state is at most one move nearer to the goal than its child. So with 3 moves left, one child
    /// at distance 5 rules out all the others too. An exact table would never have let the search
    /// come here, but a [coarse](super::coarse) one reads 0 for all short distances. The literature
    /// calls this bidirectional pathmax.
    #[inline(always)]
    pub fn within_coarse(self, left: u8, mut bound: impl FnMut(Turn) -> u8) -> Option<Self> {
        let (mut turns, mut rest, left) = (0, self.turns, u32::from(left));
        while rest != 0 {
            let index = rest.trailing_zeros();
            let (bound, extra) =
                (u32::from(bound(TURN[index as usize & 31])), self.twos >> index & 1);
            if bound > left + 1 + extra {
                return None;
            }
            turns |= u32::from(bound + extra < left) << index;
            rest &= rest - 1;
        }
        Some(Self { turns, ..self })
    }
}

/// Those of `turns` whose entry passes `test`. It locates all the entries before it tests any, so that
/// the reads overlap, and it never branches on an answer.
#[inline(always)]
pub(super) fn staged<Place: Copy>(
    turns: u32,
    mut locate: impl FnMut(Turn) -> Place,
    mut test: impl FnMut(Place) -> bool,
) -> u32 {
    let (mut places, mut rest) = (heapless::Vec::<Place, 18>::new(), turns);
    while rest != 0 && places.push(locate(TURN[rest.trailing_zeros() as usize & 31])).is_ok() {
        rest &= rest - 1;
    }
    let (mut kept, mut rest) = (0, turns);
    for &place in &places {
        let bit = rest & rest.wrapping_neg();
        kept |= select_unpredictable(test(place), bit, 0);
        rest ^= bit;
    }
    kept
}

/// Those of `moves` that survive `prune_turns`, where `twos` are the moves that cost 2. If that gives
/// `None`, none does.
#[inline(always)]
pub(super) fn prune<C: Coordinate>(
    from: &C,
    moves: MoveSet,
    twos: MoveSet,
    mut prune_turns: impl FnMut(&C, Candidates) -> Option<Candidates>,
) -> MoveSet {
    let ((turns, pairs), twos) = (moves.to_words(), twos.to_words());
    let Some(Candidates { turns, .. }) = prune_turns(from, Candidates { turns, twos: twos.0 })
    else {
        return MoveSet::NONE;
    };
    if pairs == 0 {
        return MoveSet::from_words(turns, 0);
    }
    let pairs = prune_pairs(from, pairs, twos.1, &mut |from, candidates| {
        prune_turns(from, candidates).map(|survivors| survivors.turns)
    });
    MoveSet::from_words(turns, pairs)
}

#[inline(never)]
fn prune_pairs<C: Coordinate>(
    from: &C,
    pairs: u32,
    twos: u32,
    prune_turns: &mut dyn FnMut(&C, Candidates) -> Option<u32>,
) -> u32 {
    let mut kept = 0;
    for run in (0..27_usize).step_by(3).filter(|run| pairs >> run & 0b111 != 0) {
        let (first, second) = AxialMove::pair(run as u8).turns();
        let shift = second.map_or(0, Turn::index);
        let as_turns = |pairs: u32| (pairs >> run & 0b111) << shift;
        let candidates = Candidates { turns: as_turns(pairs), twos: as_turns(twos) };
        let Some(survivors) = prune_turns(&from.turn(first), candidates) else { return 0 };
        kept |= survivors >> shift << run;
    }
    kept
}
