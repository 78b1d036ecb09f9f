//! The names of the two-phase tables.

use core::fmt;

use crate::Metric;

/// How much memory a table takes, in any metric. A larger one finds short solutions sooner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Size {
    /// For a microcontroller with 256 KiB of flash.
    Tiny,
    /// For a microcontroller with 1 MiB of flash, and for a quick start on a desktop.
    Small,
    /// About 100 MB, for desktops and single-board computers.
    Large,
}

impl Size {
    /// Every size, from the smallest.
    pub const ALL: &[Self] = &[Self::Tiny, Self::Small, Self::Large];

    /// `tiny`, `small` or `large`.
    pub const fn name(self) -> &'static str {
        ["tiny", "small", "large"][self as usize]
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Names a two-phase table, such as `twophase-small-htm`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Spec {
    size: Size,
    metric: Metric,
}

impl Spec {
    /// The table of that size, for searching in that metric.
    pub const fn new(size: Size, metric: Metric) -> Self {
        Self { size, metric }
    }

    /// Every table, from the smallest.
    pub fn all() -> impl Iterator<Item = Self> {
        let metrics = |&size| Metric::ALL.iter().map(move |&metric| Self::new(size, metric));
        Size::ALL.iter().flat_map(metrics)
    }

    /// Its size.
    pub const fn size(self) -> Size {
        self.size
    }

    /// The metric of its distances.
    #[inline]
    pub const fn metric(self) -> Metric {
        self.metric
    }

    /// Whether phase 2 stores half of each distance. In quarter turns the distances outgrow four
    /// bits, and their parity is known from the cube's.
    #[inline]
    pub(super) const fn halves_phase_2(self) -> bool {
        matches!(self.metric, Metric::QuarterTurn)
    }
}

impl fmt::Display for Spec {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        ["twophase-", self.size.name(), "-", self.metric.name()]
            .into_iter()
            .try_for_each(|subtable| f.write_str(subtable))
    }
}

from_name!(Size, Size::ALL.iter().copied(), "tiny, small or large");
from_name!(Spec, Spec::all(), "a two-phase table, such as twophase-small-htm");
