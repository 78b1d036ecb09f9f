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
    /// How many rounds later the longer ones are tried. For the rounds before `n` to cover all
    /// solutions shorter than `n`, it must not exceed `usual_phase_2 + 1`.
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

impl Tuning {
    pub fn new(spec: Spec, faces: FaceSet, is_symmetric: bool) -> Self {
        let (metric, is_tiny) = (spec.metric(), spec.size() == Size::Tiny);
        // `short` is a length of phase 1 that is enough for about one random cube in ten.
        let (short, usual_phase_2) = match metric {
            Metric::HalfTurn => (8, 12),
            Metric::QuarterTurn => (9, 18),
            Metric::Axial => (6, 10),
            Metric::AxialQuarterTurn => (7, 15),
        };
        let missing = u8::from(faces != FaceSet::ALL);
        let short = short + missing;
        let (usual_phase_2, patience) = match metric {
            _ if !is_tiny => (usual_phase_2 + missing, 1_000_000),
            // With a tiny table each phase 1 takes long to find, so it deserves a longer phase 2.
            Metric::HalfTurn | Metric::QuarterTurn => (usual_phase_2 + missing + 1, 2_000_000),
            // Here it does not, since so many moves make each step deeper far slower.
            Metric::Axial => (usual_phase_2 + missing, 2_000_000),
            // This table says so little about phase 2 that every cube is slow.
            Metric::AxialQuarterTurn => (usual_phase_2 + 2 * missing - 1, 4_000_000),
        };
        Self {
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

    /// Whether the detour's solutions cost less than `limit`. If not, it is of no use.
    pub fn detour_fits(self, limit: u8) -> bool {
        self.detour_premoves + self.detour_phase_1 + self.usual_phase_2 < limit
    }
}
