//! What counts as one move.

use core::fmt;

use super::{Amount, Turn};

/// The length of a solution, in some [`Metric`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(transparent))]
pub struct Length(u8);

impl Length {
    /// A length of `moves` moves.
    pub const fn new(moves: u8) -> Self {
        Self(moves)
    }

    /// The number of moves.
    pub const fn get(self) -> u8 {
        self.0
    }
}

impl fmt::Display for Length {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A way to count moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Metric {
    /// Every face turn counts 1.
    #[default]
    HalfTurn,
    /// A half turn counts 2.
    QuarterTurn,
    /// Two opposite faces turned together count 1.
    Axial,
    /// Opposite faces turn together, and count 2 if either makes a half turn.
    AxialQuarterTurn,
    /// A slice counts 1, as a face turn does. In the other metrics it counts as two face turns.
    SliceTurn,
}

impl Metric {
    /// Every metric of face turns, which leaves out [`SliceTurn`](Self::SliceTurn).
    pub const ALL: &[Self] =
        &[Self::HalfTurn, Self::QuarterTurn, Self::Axial, Self::AxialQuarterTurn];

    /// The short name: `htm`, `qtm`, `axial`, `axial-qtm` or `stm`.
    pub const fn name(self) -> &'static str {
        ["htm", "qtm", "axial", "axial-qtm", "stm"][self as usize]
    }

    /// Whether two opposite faces can turn in one move.
    #[inline(always)]
    pub(crate) const fn is_axial(self) -> bool {
        matches!(self, Self::Axial | Self::AxialQuarterTurn)
    }

    /// Whether a half turn costs 2.
    #[inline(always)]
    pub(crate) const fn counts_quarters(self) -> bool {
        matches!(self, Self::QuarterTurn | Self::AxialQuarterTurn)
    }

    /// Counts `turns` as they are written, without cancelling any.
    pub fn count(self, turns: impl IntoIterator<Item = Turn>) -> usize {
        let (axial, quarters) = (self.is_axial(), self.counts_quarters());
        let cost = |turn: Turn| 1 + usize::from(quarters && turn.amount() == Amount::Half);
        let mut total = 0;
        let mut unpaired: Option<Turn> = None;
        for turn in turns {
            match unpaired.take() {
                Some(partner) if axial && partner.face() == turn.face().opposite() => {
                    total += cost(turn).saturating_sub(cost(partner));
                }
                _ => {
                    total += cost(turn);
                    unpaired = Some(turn);
                }
            }
        }
        total
    }
}

impl fmt::Display for Metric {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
