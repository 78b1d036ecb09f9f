//! What the search asks of a table: a coordinate, and how far each value is from the goal.

use core::fmt;

use super::pair::Pair;
use super::spec::Own;
use super::{Spec, parts};
use crate::coord::Coordinate;
use crate::table::{TableError, spec, twophase};

/// A coordinate with its distances.
pub(crate) trait Guide {
    type Node: Coordinate;

    /// No more than the moves to the goal, and 0 only at the goal.
    fn distance(&self, node: Self::Node) -> u8;
}

impl Guide for twophase::Table<'_> {
    type Node = twophase::Phase1;

    #[inline(always)]
    fn distance(&self, node: Self::Node) -> u8 {
        self.phase1_bound(node)
    }
}

/// Corners with the U and D edges, and corners with the middle slice.
impl Guide for (Pair<'_, parts::Layers>, Pair<'_, parts::Middle>) {
    type Node = twophase::Phase2;

    #[inline(always)]
    fn distance(&self, (corners, (edges, slice)): Self::Node) -> u8 {
        self.0.distance((corners, edges)).max(self.1.distance((corners, slice)))
    }
}

/// Names a [`Guide`].
#[derive(Clone, Copy)]
pub(crate) enum Measure {
    Eo,
    Co,
    Dr,
    DrFromEo,
    Htr,
    Layers,
    DrFinish,
    HtrFinish,
    Corners,
}

/// The guide that a [`Measure`] names.
#[derive(Clone, Copy)]
pub(crate) enum AnyGuide<'a> {
    Eo(Pair<'a, parts::Eo>),
    Co(Pair<'a, parts::Co>),
    Dr(twophase::Table<'a>),
    DrFromEo(Pair<'a, parts::DrFromEo>),
    Htr(Pair<'a, parts::Htr>),
    Layers(Pair<'a, parts::Layers>),
    DrFinish((Pair<'a, parts::Layers>, Pair<'a, parts::Middle>)),
    HtrFinish(Pair<'a, parts::HtrFinish>),
    Corners(Pair<'a, parts::Corners>),
}

/// Evaluates `$body` with `$guide` as the guide in `$any`, so that it is compiled for each.
macro_rules! with_guide {
    ($any:expr, |$guide:ident| $body:expr) => {
        with_guide!(@ $any, $guide, $body, Eo Co Dr DrFromEo Htr Layers DrFinish HtrFinish Corners)
    };
    (@ $any:expr, $guide:ident, $body:expr, $($variant:ident)*) => {
        match $any {
            $($crate::table::step::AnyGuide::$variant($guide) => $body,)*
        }
    };
}
pub(crate) use with_guide;

impl Measure {
    pub const fn table(self) -> Spec {
        Spec(match self {
            Self::Eo => Some(Own::Eo),
            Self::Co => Some(Own::Co),
            Self::Dr => None,
            Self::DrFromEo => Some(Own::DrFromEo),
            Self::Htr => Some(Own::Htr),
            Self::Layers | Self::DrFinish => Some(Own::DrFinish),
            Self::HtrFinish => Some(Own::HtrFinish),
            Self::Corners => Some(Own::Corners),
        })
    }

    /// The guide over `table`, if that is the right one.
    pub fn guide(self, table: &[u8]) -> Result<AnyGuide<'_>, TableError> {
        let body = spec::body(self.table(), table, 1)?;
        Ok(match self {
            Self::Eo => AnyGuide::Eo(Pair::new(body)),
            Self::Co => AnyGuide::Co(Pair::new(body)),
            Self::Dr => AnyGuide::Dr(twophase::Table::new(table)?),
            Self::DrFromEo => AnyGuide::DrFromEo(Pair::new(body)),
            Self::Htr => AnyGuide::Htr(Pair::new(body)),
            Self::Layers => AnyGuide::Layers(Pair::new(body)),
            Self::DrFinish => {
                let middle = &body[Pair::<parts::Layers>::LEN..];
                AnyGuide::DrFinish((Pair::new(body), Pair::new(middle)))
            }
            Self::HtrFinish => AnyGuide::HtrFinish(Pair::new(body)),
            Self::Corners => AnyGuide::Corners(Pair::new(body)),
        })
    }
}

impl fmt::Debug for AnyGuide<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("AnyGuide").finish_non_exhaustive()
    }
}
