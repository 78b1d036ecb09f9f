//! The constants that trade one part of the search against another. None affects what can be found.

use crate::table::twophase::{Size, Spec};
use crate::{FaceSet, Metric};

/// The most nodes that a unit of the detour gets. Now and then one leads to where the tables say
/// little, and it would take longer than all the others together.
pub(super) const DETOUR_UNIT_NODES: u32 = 100_000;

#[derive(Clone, Copy, Debug)]
pub(super) struct Tuning {
    /// The shortest phase 1 that is tried after premoves. Below it, too few starts lead anywhere.
    pub least_phase_1: u8,
    /// Whether a round starts with its premoves. Each of their phases 1 serves two variants, so they
    /// bring solutions sooner. The other order keeps the answers that the older tables give.
    pub premoves_first: bool,
    /// The longest phase 2 that is tried at once. Beyond it, another phase 1 is cheaper.
    pub usual_phase_2: u8,
    /// The longest that is searched in full at once. The rest of the usual ones are
    /// [guessed](super::rounds#guesses), with this margin.
    pub thorough_phase_2: u8,
    pub margin: u8,
    /// How many rounds later the longer ones are searched in full. For the rounds before `n` to cover
    /// all solutions shorter than `n`, it must not exceed either of those lengths by more than 1.
    pub lag: u8,
    /// The first round that takes a random cube more than an instant.
    pub busy_round: u8,
    /// The first round that takes long enough to be worth splitting finely.
    pub long_round: u8,
    /// The nodes after which a search that has no solution takes the detour.
    pub patience: u32,
    /// The costs of the premoves and of phase 1 on the detour.
    pub detour_premoves: u8,
    pub detour_phase_1: u8,
}

/// The usual and the thorough length of phase 2 on six faces, and the margin, where guesses pay.
fn guesses(spec: Spec) -> Option<(u8, u8, u8)> {
    match (spec.metric(), spec.size()) {
        (_, size) if !size.has_filters() => None,
        (Metric::HalfTurn, Size::Kib256 | Size::Mib1) => Some((12, 10, 2)),
        (Metric::HalfTurn, _) => Some((12, 11, 2)),
        (Metric::Axial, _) => Some((10, 8, 1)),
        (Metric::QuarterTurn, Size::Kib256) => Some((20, 16, 4)),
        (Metric::AxialQuarterTurn, Size::Kib256) => Some((17, 11, 3)),
        _ => None,
    }
}

impl Tuning {
    pub fn new(spec: Spec, faces: FaceSet, is_symmetric: bool) -> Self {
        let (metric, is_tiny) = (spec.metric(), spec.size() == Size::Tiny);
        // `short` is a length of phase 1 that is enough for about one random cube in ten.
        let (short, usual_phase_2) = match metric {
            Metric::HalfTurn | Metric::SliceTurn => (8, 12),
            Metric::QuarterTurn => (9, 18),
            Metric::Axial => (6, 10),
            Metric::AxialQuarterTurn => (7, 15),
        };
        let missing = u8::from(faces != FaceSet::ALL);
        let short = short + missing;
        let (usual_phase_2, patience) = match metric {
            _ if !is_tiny => (usual_phase_2 + missing, 1_000_000),
            // With a tiny table each phase 1 takes long to find, so it deserves a longer phase 2.
            Metric::HalfTurn | Metric::SliceTurn | Metric::QuarterTurn => {
                (usual_phase_2 + missing + 1, 2_000_000)
            }
            // Here it does not, since so many moves make each step deeper far slower.
            Metric::Axial => (usual_phase_2 + missing, 2_000_000),
            // This table says so little about phase 2 that every cube is slow.
            Metric::AxialQuarterTurn => (usual_phase_2 + 2 * missing - 1, 4_000_000),
        };
        let (usual_phase_2, thorough_phase_2, margin) = match guesses(spec) {
            Some((usual, thorough, margin)) => (usual + missing, thorough + missing, margin),
            None => (usual_phase_2, usual_phase_2, 0),
        };
        Self {
            thorough_phase_2,
            margin,
            least_phase_1: short
                - u8::from(!matches!(spec.size(), Size::Tiny | Size::Large | Size::Mib16)),
            premoves_first: spec.size().has_filters(),
            usual_phase_2,
            lag: short + 1,
            busy_round: short,
            long_round: short + 3,
            // Few random cubes need so many nodes. A symmetric cube repeats the same search in
            // several places, so one that is slow to start seldom recovers.
            patience: if is_symmetric { patience / 4 } else { patience },
            detour_premoves: if metric.counts_quarters() { 6 } else { 4 },
            detour_phase_1: short + 1,
        }
    }

    /// The longest phase 2 that `round` searches in full. The early rounds have phases 1 only for easy
    /// cubes, whose shortest solution is worth more than a quick guess.
    pub fn thorough_in(self, round: u8) -> u8 {
        let more = if round + 1 < self.busy_round { 2 } else { 0 };
        self.usual_phase_2.min(self.thorough_phase_2 + more)
    }

    /// Whether the detour's solutions cost less than `limit`. If not, it is of no use.
    pub fn detour_fits(self, limit: u8) -> bool {
        self.detour_premoves + self.detour_phase_1 + self.usual_phase_2 < limit
    }
}
