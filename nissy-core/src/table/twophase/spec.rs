//! The names of the two-phase tables.

use core::cmp::Ordering;
use core::fmt;

use super::layout::body_len;
use crate::Metric;
use crate::table::{Header, TableError};

/// How much memory a table takes, in any metric. Sizes are ordered by their bytes.
///
/// Those that are named by a size of flash leave room in it for a program, and in half turns are the
/// faster for their bytes. `docs/twophase.md` compares them all.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Size {
    /// 121 kB. For 256 KiB of flash, in the metrics where [`Kib256`](Self::Kib256) is slower.
    Tiny,
    /// 811 kB, for a quick start on a desktop. It fits 1 MiB of flash too.
    Small,
    /// About 100 MB, with the exact distances of phase 1, which the `dr` steps read too.
    Large,
    /// For a microcontroller with 256 KiB of flash.
    Kib256,
    /// For a microcontroller with 1 MiB of flash.
    Mib1,
    /// For a microcontroller with 2 MiB of flash, such as a Raspberry Pi Pico.
    Mib2,
    /// For desktops, single-board computers, and flash chips of 16 MiB. It is the fastest.
    Mib16,
}

impl Size {
    /// Every size, from the smallest.
    pub const ALL: &[Self] =
        &[Self::Tiny, Self::Kib256, Self::Small, Self::Mib1, Self::Mib2, Self::Mib16, Self::Large];

    /// `tiny`, `small`, `large`, `256k`, `1m`, `2m` or `16m`.
    pub const fn name(self) -> &'static str {
        ["tiny", "small", "large", "256k", "1m", "2m", "16m"][self as usize]
    }

    /// Whether it is made of [filters](super::perimeter), rather than of projections alone.
    pub(crate) const fn has_filters(self) -> bool {
        !matches!(self, Self::Tiny | Self::Small | Self::Large)
    }
}

impl Ord for Size {
    fn cmp(&self, other: &Self) -> Ordering {
        body_len(*self).cmp(&body_len(*other))
    }
}

impl PartialOrd for Size {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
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
    /// The table of that size, for searching in that metric. The solver turns no slices, so their metric
    /// gives the table for half turns.
    pub const fn new(size: Size, metric: Metric) -> Self {
        let metric = if matches!(metric, Metric::SliceTurn) { Metric::HalfTurn } else { metric };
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

    /// The table that `header` names.
    pub(super) fn named_in(header: &Header) -> Result<Self, TableError> {
        let is_named = |spec: &Self| Header::name_of(spec) == header.name();
        Self::all().find(is_named).ok_or(TableError::WrongTable)
    }
}

impl fmt::Display for Spec {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        ["twophase-", self.size.name(), "-", self.metric.name()]
            .into_iter()
            .try_for_each(|subtable| f.write_str(subtable))
    }
}

from_name!(Size, Size::ALL.iter().copied(), "256k, 1m, 2m, 16m, tiny, small or large");
from_name!(Spec, Spec::all(), "a two-phase table, such as twophase-small-htm");
