//! The order of the prefixes.
//!
//! A subtree whose nodes came close to H in one iteration is likelier to hold a solution in the next.
//! So each node adds a weight to the score of its prefix, and the next iteration takes the highest
//! scores first. The order never changes which solutions there are.

use bytemuck::{Pod, Zeroable};

use super::iteration::Iteration;
use super::prefix::Prefix;
use super::probe::Probe;
use crate::moves::MoveSet;
use crate::{Metric, Turn};

/// The most prefixes that a worker takes at once.
pub(super) const UNIT_PREFIXES: usize = 128;

/// The scores of the prefixes of a unit. Each has 18 places: one for each turn that may follow it, or
/// only the first is used. The length is a power of two, which spares a check.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Scores([f32; 4096]);

/// A place in the [`Scores`].
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(transparent)]
pub(super) struct ScoreIndex(u16);

impl ScoreIndex {
    /// Marks the node of a prefix itself.
    const OF_PREFIX: u16 = 1 << 15;

    /// That of the node of the prefix at `place` in its unit.
    pub fn of_prefix(place: usize) -> Self {
        Self((18 * place as u16) | Self::OF_PREFIX)
    }

    /// That of a child, if each turn after a prefix is to have a score of its own.
    #[inline(always)]
    pub fn after(self, turn: u8) -> Self {
        if self.0 < Self::OF_PREFIX {
            self
        } else {
            Self(self.0 - Self::OF_PREFIX + u16::from(turn))
        }
    }
}

/// What a node with some number of moves left adds to a score, by its bounds.
#[derive(Clone, Copy)]
pub(super) struct Weights([f32; 16]);

impl Weights {
    /// Each side multiplies the weight by 4 for each move that its bound has to spare, and by 1.5 for
    /// each move after the first by which `left` is below the table's `top`. Both stop at three moves.
    pub fn new(top: u8, left: u8, metric: Metric) -> Self {
        let depth = [1.0, 1.0, 1.5, 2.25, 3.375][usize::from(top.saturating_sub(left)).min(4)];
        let spare = |bound: usize| usize::from(left.min(top)).saturating_sub(bound).min(3);
        let mut weights =
            core::array::from_fn(|bound| depth * [1.0, 4.0, 16.0, 64.0][spare(bound)]);
        if left >= top && metric.counts_quarters() {
            // There, nearly every 0 is a bound that was not looked up.
            weights[0] = depth;
        }
        Self(weights)
    }

    pub fn by_bound(self) -> [f32; 16] {
        self.0
    }

    #[inline(always)]
    pub fn of(&self, probe: &Probe) -> f32 {
        self.0[probe.cube_bound() as usize % 16] * self.0[probe.inverse_bound() as usize % 16]
    }
}

impl Scores {
    pub fn clear(&mut self, prefixes: usize) {
        self.0[..18 * prefixes].fill(0.0);
    }

    #[inline(always)]
    pub fn add(&mut self, index: ScoreIndex, weight: f32) {
        self.0[usize::from(index.0) % 4096] += weight;
    }

    /// The score of the prefix at `place` in its unit, after `turn` if each turn has its own.
    #[inline(always)]
    pub fn get(&self, place: usize, turn: usize) -> f32 {
        self.0[18 * place + turn]
    }
}

/// Writes the next iteration's prefixes to `scored`, and counts them. They are `prefixes` with new
/// priorities, or else each with every turn that may follow. `score` is as [`Scores::get`].
pub(super) fn prioritise(
    prefixes: &[Prefix],
    score: impl Fn(usize, usize) -> f32,
    iteration: &Iteration,
    scored: &mut [Prefix],
) -> usize {
    let factors = Turn::ALL.map(|turn| narrowness(turn) * dearness(turn, iteration.metric));
    let mut count = 0;
    for (place, &prefix) in prefixes.iter().enumerate() {
        let last = prefix.head().next_back();
        let factor = match iteration.metric {
            Metric::HalfTurn => 1.0,
            metric => {
                prefix.head().chain(prefix.tail()).map(|turn| dearness(turn, metric)).product()
            }
        };
        if !iteration.lengthens_prefixes {
            let factor = factor * last.map_or(1.0, narrowness);
            scored[count] = prefix.with_priority(priority(factor * score(place, 0)));
            count += 1;
            continue;
        }
        let priorities: [u8; 18] =
            core::array::from_fn(|i| priority(factor * factors[i] * score(place, i)));
        for turn in (MoveSet::turns_after(last.map(Into::into)) & iteration.moves).turns() {
            scored[count] = prefix.then(turn).with_priority(priorities[turn.index()]);
            count += 1;
        }
    }
    count
}

/// After D, L or B fewer moves may follow, so the same score comes from a smaller subtree, which is
/// quicker to search.
fn narrowness(last: Turn) -> f32 {
    if last.face().index() % 2 == 1 { 1.22 } else { 1.0 }
}

/// So it does after a half turn that counts for two.
fn dearness(turn: Turn, metric: Metric) -> f32 {
    if turn.cost(metric) == 2 { 9.4 } else { 1.0 }
}

/// A float's exponent and first three bits are nearly 8 x its logarithm: a score of 3 gives 16.
fn priority(score: f32) -> u8 {
    (((score + 1.0).to_bits() - 1.0_f32.to_bits()) >> 20).min(255) as u8
}

/// Copies `prefixes` to `sorted`, from the highest priority down, by a counting sort.
pub(super) fn sort(prefixes: &[Prefix], sorted: &mut [Prefix]) {
    let mut places = [0_u32; 256];
    prefixes.iter().for_each(|prefix| places[usize::from(prefix.priority)] += 1);
    let mut next = 0;
    for place in places.iter_mut().rev() {
        (*place, next) = (next, next + *place);
    }
    for &prefix in prefixes {
        let place = &mut places[usize::from(prefix.priority)];
        sorted[*place as usize] = prefix;
        *place += 1;
    }
}
