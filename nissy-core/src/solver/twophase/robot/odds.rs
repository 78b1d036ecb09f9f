//! What moves that are not yet chosen are likely to cost.

use super::filter::NARROW;
use crate::Metric;
use crate::moves::MoveSet;
use crate::robot::{Configuration, Steps};

const SAMPLES: u32 = 16;
const MOVES: u32 = 16;

/// Odds count in fractions of a cost, since a robot's costs may be as small as 1.
pub(super) const SCALE: u32 = 16;

/// The mean and the standard deviation of the cost of one unit of length, times [`SCALE`].
#[derive(Clone, Copy, Debug)]
pub(super) struct Odds {
    pub mean: u32,
    pub deviation: u32,
}

impl Odds {
    /// Measures them on pseudo-random sequences of `moves`, which are the same every time.
    pub fn sample(steps: &Steps<'_>, start: Configuration, moves: MoveSet, metric: Metric) -> Self {
        let mut random = 0_u32;
        let samples: [(u32, u32); SAMPLES as usize] = core::array::from_fn(|_| {
            let (mut last, mut length) = (None, 0);
            let mut turns = (0..MOVES).map_while(|_| {
                random = random.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
                let choices = moves & MoveSet::after(last, metric);
                last = choices.into_iter().nth((((random >> 16) * choices.len()) >> 16) as usize);
                length += u32::from(last?.cost(metric));
                last.map(Into::into)
            });
            (SCALE * steps.estimate::<NARROW>(start, &mut turns), length)
        });
        let (cost, length) = samples.iter().fold((0, 0), |sum, one| (sum.0 + one.0, sum.1 + one.1));
        let mean = (cost / length).max(1);
        let spread: u32 = samples.iter().map(|&(cost, length)| cost.abs_diff(mean * length)).sum();
        // A normal distribution's standard deviation is 5/4 of its mean absolute one.
        Self { mean, deviation: spread * 5 / 4 / SAMPLES / (length / SAMPLES).isqrt() }
    }

    pub const fn average(self, other: Self) -> Self {
        let deviation = self.deviation.midpoint(other.deviation);
        Self { mean: self.mean.midpoint(other.mean), deviation }
    }
}
