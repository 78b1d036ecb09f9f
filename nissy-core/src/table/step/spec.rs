//! The table files of the steps, and the parts that each is made of.

use core::fmt;
use core::num::NonZeroUsize;

use super::pair::Pair;
use super::parts;
use crate::Metric;
use crate::schedule::{Progress, Scheduler};
use crate::table::header::Layout;
use crate::table::recipe::Recipe;
use crate::table::spec::const_sizes;
use crate::table::{GenerateError, Monitor, ValueCounts, pruning, twophase};

/// The two-phase solver's first phase is DR, and its large table has the exact distances.
const SHARED: twophase::Spec = twophase::Spec::new(twophase::Size::Large, Metric::HalfTurn);

/// The tables that only steps use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Own {
    Eo,
    Co,
    DrFromEo,
    Htr,
    DrFinish,
    HtrFinish,
    Corners,
}

/// Runs `$body` with `$Pair` as the view of each part of a table in turn.
macro_rules! for_each_part {
    ($own:expr, |$Pair:ident| $body:block) => {
        match $own {
            Own::Eo => for_each_part!(@ $Pair $body Eo),
            Own::Co => for_each_part!(@ $Pair $body Co),
            Own::DrFromEo => for_each_part!(@ $Pair $body DrFromEo),
            Own::Htr => for_each_part!(@ $Pair $body Htr),
            Own::DrFinish => for_each_part!(@ $Pair $body Layers Middle),
            Own::HtrFinish => for_each_part!(@ $Pair $body HtrFinish),
            Own::Corners => for_each_part!(@ $Pair $body Corners),
        }
    };
    (@ $Pair:ident $body:block $($part:ident)*) => {{
        $({
            type $Pair<'a> = Pair<'a, parts::$part>;
            $body
        })*
    }};
}

impl fmt::Display for Own {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Eo => "step-eo",
            Self::Co => "step-co",
            Self::DrFromEo => "step-dr-eo",
            Self::Htr => "step-htr",
            Self::DrFinish => "step-drfin",
            Self::HtrFinish => "step-htrfin",
            Self::Corners => "step-corners",
        })
    }
}

impl Own {
    const fn header_layout(self) -> Layout {
        let mut layout = Layout { encoding: 1, base: 0, entries: 0, body_len: 0 };
        for_each_part!(self, |Part| {
            layout.entries += Part::ENTRIES;
            layout.body_len += Part::LEN as u64;
        });
        layout
    }

    const fn scratch_room(self, _: NonZeroUsize) -> usize {
        let mut most = 0;
        for_each_part!(self, |Part| {
            most = if Part::SCRATCH_LEN > most { Part::SCRATCH_LEN } else { most };
        });
        most
    }

    fn fill(
        self,
        mut body: &mut [u8],
        scratch: &mut [u8],
        scheduler: &impl Scheduler,
        monitor: Monitor<'_>,
    ) -> Result<(), GenerateError> {
        let (mut before, total) = (0, self.header_layout().entries);
        for_each_part!(self, |Part| {
            let mut overall = |part: Progress| monitor(Progress::new(before + part.done(), total));
            Part::fill(body, scratch, scheduler, &mut overall)?;
            (body, before) = (&mut body[Part::LEN..], before + Part::ENTRIES);
        });
        debug_assert!(body.is_empty() && before == total);
        Ok(())
    }

    fn count(self, offset: u64, piece: &[u8]) -> ValueCounts {
        let (mut counts, mut part_start) = (ValueCounts::default(), 0);
        let in_piece = |place: usize| (place as u64).saturating_sub(offset).min(piece.len() as u64);
        for_each_part!(self, |Part| {
            let [start, end] = [Part::DISTANCES.start, Part::DISTANCES.end]
                .map(|place| in_piece(part_start + place) as usize);
            counts += pruning::count(&piece[start..end]);
            part_start += Part::LEN;
        });
        debug_assert_eq!(part_start as u64, self.header_layout().body_len);
        counts
    }
}

/// Names the table of a step; [`Step::table`](crate::solver::step::Step::table) gives it.
///
/// The one for `dr` has the name and the bytes of the two-phase solver's large table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Spec(pub(super) Option<Own>);

impl Spec {
    /// Every table that only steps use.
    pub fn all() -> impl Iterator<Item = Self> {
        use Own::{Co, Corners, DrFinish, DrFromEo, Eo, Htr, HtrFinish};
        [Eo, Co, DrFromEo, Htr, DrFinish, HtrFinish, Corners].into_iter().map(|own| Self(Some(own)))
    }
}

/// Evaluates `$body` with `$recipe` as the table that `$spec` stands for.
macro_rules! delegate {
    ($spec:expr, |$recipe:ident| $body:expr) => {
        match $spec.0 {
            Some($recipe) => $body,
            None => {
                let $recipe = SHARED;
                $body
            }
        }
    };
}

impl fmt::Display for Spec {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        delegate!(self, |recipe| recipe.fmt(f))
    }
}

const_sizes!(Spec);

impl Spec {
    const fn header_layout(self) -> Layout {
        delegate!(self, |recipe| recipe.header_layout())
    }

    const fn scratch_room(self, workers: NonZeroUsize) -> usize {
        delegate!(self, |recipe| recipe.scratch_room(workers))
    }
}

impl Recipe for Spec {
    fn layout(self) -> Layout {
        self.header_layout()
    }

    fn scratch_len(self, workers: NonZeroUsize) -> usize {
        self.scratch_room(workers)
    }

    fn fill(
        self,
        body: &mut [u8],
        scratch: &mut [u8],
        scheduler: &impl Scheduler,
        monitor: Monitor<'_>,
    ) -> Result<(), GenerateError> {
        delegate!(self, |recipe| recipe.fill(body, scratch, scheduler, monitor))
    }

    fn count(self, offset: u64, piece: &[u8]) -> ValueCounts {
        delegate!(self, |recipe| recipe.count(offset, piece))
    }
}
