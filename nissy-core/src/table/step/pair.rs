//! One part of a step's table: the classes of a coordinate, and the distances of each class beside
//! every value of another.

use core::ops::Range;

use super::Guide;
use crate::Metric;
use crate::buffer::ALIGNMENT;
use crate::coord::{Classes, Coordinate, Symmetric, UdSymmetry};
use crate::moves::TurnSet;
use crate::schedule::Scheduler;
use crate::table::pruning::{self, Distances, Generator};
use crate::table::{GenerateError, Monitor};

/// The most values that a goal has: the corners of HTR.
const MAX_GOALS: usize = 96;

/// Describes a part, whose rows are classes and whose columns are plain values.
pub(crate) trait Part: Copy {
    type Row: Symmetric;
    type Column: Coordinate;

    /// They must preserve the moves and the goal.
    const SYMMETRIES: &[UdSymmetry];
    /// How many classes they sort the rows into.
    const CLASSES: usize;
    const MOVES: TurnSet;
    /// The goal is all that these reach from solved.
    const FREE_MOVES: TurnSet = TurnSet::NONE;

    fn transform(column: Self::Column, symmetry: UdSymmetry) -> Self::Column;
}

/// A view of the part `P`.
#[derive(Clone, Copy)]
pub(crate) struct Pair<'a, P: Part> {
    classes: Classes<'a, P::Row>,
    distances: Distances<'a, P::Column>,
}

impl<'a, P: Part> Pair<'a, P> {
    /// Where the distances are. The classes come before them, and zeros fill up to whole blocks.
    pub const DISTANCES: Range<usize> = {
        let start = Classes::<P::Row>::LEN.next_multiple_of(ALIGNMENT);
        start..start + Distances::<P::Column>::len(P::CLASSES)
    };

    pub const LEN: usize = Self::DISTANCES.end.next_multiple_of(ALIGNMENT);
    pub const ENTRIES: u64 = (P::CLASSES * P::Column::COUNT) as u64;
    pub const SCRATCH_LEN: usize = pruning::scratch_len::<P::Column>(P::CLASSES);

    /// Views the first [`LEN`](Self::LEN) bytes.
    pub fn new(bytes: &'a [u8]) -> Self {
        Self { classes: Classes::new(bytes), distances: Distances::new(&bytes[Self::DISTANCES]) }
    }

    /// Writes the first [`LEN`](Self::LEN) bytes.
    pub fn fill(
        bytes: &mut [u8],
        scratch: &mut [u8],
        scheduler: &impl Scheduler,
        monitor: Monitor<'_>,
    ) -> Result<(), GenerateError> {
        let (classes, rest) = bytes[..Self::LEN].split_at_mut(Self::DISTANCES.start);
        let (distances, padding) = rest.split_at_mut(Self::DISTANCES.len());
        classes.fill(0);
        padding.fill(0);
        let generator = Generator {
            classes: Classes::fill(classes, P::SYMMETRIES),
            symmetries: P::SYMMETRIES,
            transform: |_: P::Row, column, symmetry| P::transform(column, symmetry),
            goals: &Self::goals(),
            moves: P::MOVES.into_iter().collect(),
            metric: Metric::HalfTurn,
            halved: false,
            reach: u8::MAX,
        };
        generator.fill(distances, scratch, scheduler, monitor)
    }

    fn goals() -> heapless::Vec<(P::Row, P::Column), MAX_GOALS> {
        let mut goals = heapless::Vec::from_array([<(P::Row, P::Column)>::solved()]);
        let mut expanded = 0;
        while let Some(&goal) = goals.get(expanded) {
            for next in P::FREE_MOVES.into_iter().map(|turn| goal.turn(turn)) {
                assert!(goals.contains(&next) || goals.push(next).is_ok(), "too many goals");
            }
            expanded += 1;
        }
        goals
    }
}

impl<P: Part> Guide for Pair<'_, P> {
    type Node = (P::Row, P::Column);

    #[inline(always)]
    fn distance(&self, (row, column): Self::Node) -> u8 {
        let class = self.classes.get(row);
        self.distances.get(class.number, P::transform(column, class.symmetry))
    }
}
