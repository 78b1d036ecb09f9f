//! The order of the seeds: those whose nodes came nearest to H in one iteration are the likeliest
//! to hold a solution in the next.

use bytemuck::{Pod, Zeroable};

use super::probe::Probe;
use super::seed::Seed;
use crate::Turn;

/// The most seeds that a worker takes at once.
pub(super) const UNIT_SEEDS: usize = 128;

/// What each seed of a unit has earned, by the turn that follows it.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Scores([f32; 4096]);

/// What the nodes with some number of moves left earn, by their bounds.
#[derive(Clone, Copy)]
pub(super) struct Weights([f32; 16]);

impl Weights {
    /// Each side multiplies a node's weight by 4 for each move that it has to spare, and by 1.5 for
    /// each level that the node lies below the table's top.
    pub fn new(top: u8, left: u8) -> Self {
        let depth = [1.0, 1.0, 1.5, 2.25, 3.375][usize::from(top.saturating_sub(left)).min(4)];
        let spare = |bound: usize| usize::from(left.min(top)).saturating_sub(bound).min(3);
        Self(core::array::from_fn(|bound| depth * [1.0, 4.0, 16.0, 64.0][spare(bound)]))
    }

    #[inline(always)]
    pub fn of(&self, probe: Probe) -> f32 {
        self.0[probe.near_bound() as usize % 16] * self.0[probe.far_bound() as usize % 16]
    }
}

impl Scores {
    pub fn account(place: usize) -> u16 {
        18 * place as u16
    }

    pub fn clear(&mut self, seeds: usize) {
        self.0[..18 * seeds].fill(0.0);
    }

    #[inline(always)]
    pub fn add(&mut self, account: u16, weight: f32) {
        self.0[usize::from(account) % 4096] += weight;
    }

    /// Visits `seeds` with their new priorities or, if `refines`, each followed by every turn.
    pub fn rank(&self, seeds: &[Seed], refines: bool, mut visit: impl FnMut(Seed)) {
        for (&seed, scores) in seeds.iter().zip(self.0.as_chunks::<18>().0) {
            if !refines {
                visit(prioritise(seed, scores[0]));
                continue;
            }
            let last = seed.head().next_back();
            for turn in Turn::ALL {
                if last.is_none_or(|last| turn.face().may_follow(last.face())) {
                    visit(prioritise(seed.then(turn), scores[turn.index()]));
                }
            }
        }
    }
}

fn prioritise(mut seed: Seed, score: f32) -> Seed {
    // After D, L or B fewer moves may follow, so the same score stands for a smaller subtree.
    let is_narrow = seed.head().next_back().is_some_and(|last| last.face().index() % 2 == 1);
    let score = if is_narrow { 1.22 * score } else { score };
    // The bits of a float are its logarithm, here in eighths of a doubling.
    seed.priority = (((score + 1.0).to_bits() - 1.0_f32.to_bits()) >> 20).min(255) as u8;
    seed
}

/// Copies `seeds` to `sorted`, from the highest priority down.
pub(super) fn sort(seeds: &[Seed], sorted: &mut [Seed]) {
    let mut places = [0_u32; 256];
    seeds.iter().for_each(|seed| places[usize::from(seed.priority)] += 1);
    let mut next = 0;
    for place in places.iter_mut().rev() {
        (*place, next) = (next, next + *place);
    }
    for &seed in seeds {
        let place = &mut places[usize::from(seed.priority)];
        sorted[*place as usize] = seed;
        *place += 1;
    }
}
