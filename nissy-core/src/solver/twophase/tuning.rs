//! The constants that trade one part of the search against another. None affects what can be found.

use crate::table::twophase::{Size, Spec};
use crate::{FaceSet, Metric};

#[derive(Clone, Copy, Debug)]
pub(super) struct Tuning {
    /// The shortest phase 1 that is tried after premoves. Below it, too few starts lead anywhere.
    pub least_phase_1: u8,
    /// The longest phase 2 that is tried at once. Beyond it, another phase 1 is cheaper.
    pub usual_phase_2: u8,
    /// How many rounds later the longer ones are tried. For the rounds before `n` to cover all
    /// solutions shorter than `n`, it must not exceed `usual_phase_2 + 1`.
    pub lag: u8,
    /// The first round that takes more than an instant.
    pub busy_round: u8,
    /// The first round that takes long enough to be worth splitting finely.
    pub long_round: u8,
}

impl Tuning {
    pub fn new(spec: Spec, faces: FaceSet) -> Self {
        // A phase 1 that about one random cube in ten can do in.
        let (short, usual_phase_2) = match spec.metric() {
            Metric::HalfTurn => (8, 12),
            Metric::QuarterTurn => (9, 18),
            Metric::Axial => (6, 10),
            Metric::AxialQuarterTurn => (7, 15),
        };
        let missing = u8::from(faces != FaceSet::ALL);
        let short = short + missing;
        // A tiny table makes each phase 1 dear, and that pays for more phase 2 unless pairs widen it.
        let longer = u8::from(spec.size() == Size::Tiny && !spec.metric().is_axial());
        Self {
            least_phase_1: short - u8::from(spec.size() == Size::Small),
            usual_phase_2: usual_phase_2 + missing + longer,
            lag: short + 1,
            busy_round: short,
            long_round: short + 3,
        }
    }
}
