//! The cheapest way to give each slot a different piece: the Hungarian method.

/// The most slots of one kind.
pub(super) const MAX: usize = 12;

/// A cheapest assignment, and the prices that prove it so: no cost is below its slot's price plus
/// its piece's, and the chosen costs equal that.
#[derive(Debug)]
pub(super) struct Assignment {
    pub slot_of_piece: [usize; MAX + 1],
    pub slot_prices: [i32; MAX],
    pub piece_prices: [i32; MAX + 1],
}

impl Assignment {
    pub fn cheapest(size: usize, cost: &dyn Fn(usize, usize) -> i32) -> Self {
        const FREE: usize = usize::MAX;
        let mut slot_of_piece = [FREE; MAX + 1];
        let (mut slot_prices, mut piece_prices) = ([0; MAX], [0; MAX + 1]);
        for new_slot in 0..size {
            // Dijkstra's search for a free piece, from a spare one that the new slot holds.
            let mut piece = size;
            slot_of_piece[piece] = new_slot;
            let (mut slack, mut before) = ([i32::MAX; MAX], [size; MAX]);
            let mut reached = [false; MAX + 1];
            while slot_of_piece[piece] != FREE {
                reached[piece] = true;
                let slot = slot_of_piece[piece];
                let (mut step, mut nearest) = (i32::MAX, piece);
                for other in (0..size).filter(|&other| !reached[other]) {
                    let excess = cost(slot, other) - slot_prices[slot] - piece_prices[other];
                    if excess < slack[other] {
                        (slack[other], before[other]) = (excess, piece);
                    }
                    if slack[other] < step {
                        (step, nearest) = (slack[other], other);
                    }
                }
                for other in 0..=size {
                    if reached[other] {
                        slot_prices[slot_of_piece[other]] += step;
                        piece_prices[other] -= step;
                    } else {
                        slack[other] -= step;
                    }
                }
                piece = nearest;
            }
            while piece != size {
                slot_of_piece[piece] = slot_of_piece[before[piece]];
                piece = before[piece];
            }
        }
        Self { slot_of_piece, slot_prices, piece_prices }
    }
}

#[cfg(test)]
mod tests {
    use rand_pcg::rand_core::{RngCore, SeedableRng};

    use super::*;
    use crate::cube::permutation;

    #[test]
    fn agrees_with_trying_every_order() {
        let mut rng = rand_pcg::Pcg64::seed_from_u64(1);
        for _ in 0..100 {
            let costs = [[(); 6]; 6].map(|row| row.map(|()| (rng.next_u32() % 50) as i32));
            let total = |order: [u8; 6]| (0..6).map(|i| costs[i][usize::from(order[i])]).sum();
            let least: Option<i32> = (0..720).map(permutation).map(total).min();
            let found = Assignment::cheapest(6, &|slot, piece| costs[slot][piece]);
            assert_eq!(Some((0..6).map(|p| costs[found.slot_of_piece[p]][p]).sum()), least);
            assert_eq!(
                Some((0..6).map(|i| found.slot_prices[i] + found.piece_prices[i]).sum()),
                least
            );
        }
    }
}
