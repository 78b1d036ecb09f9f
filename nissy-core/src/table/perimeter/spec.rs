//! The name and the size of a table.

use core::fmt;
use core::num::NonZeroUsize;

use xxhash_rust::xxh3::xxh3_64;

use super::filter::{Directory, PREAMBLE};
use super::{Path, Projection, Tree};
use crate::goal::{Goal, Pattern};
use crate::table::Header;
use crate::table::header::Layout;
use crate::table::spec::const_sizes;
use crate::{Generators, Length, Metric, Orientation};

/// With 12 bits for each key, a filter lets about 1% of the other cubes through. With 4, it is 17%.
const BITS_PER_KEY: u64 = 12;
const LEAST_BITS_PER_KEY: u64 = 4;

/// The filters are whole cache lines together.
const WORDS_PER_LINE: u64 = 8;

/// A table up to this size takes some tens of milliseconds to make.
const QUICK_TO_GENERATE: u64 = 16 << 20;

/// All that distances to a goal depend on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Subject {
    pub goal: Goal,
    /// As for [`Pattern::new`].
    pub held: Orientation,
    pub moves: Generators,
    pub metric: Metric,
    pub auf: bool,
}

impl Subject {
    pub fn pattern(&self) -> Pattern {
        Pattern::new(&self.goal, self.held)
    }
}

/// Names a table of the general solver, which makes them on demand.
///
/// It displays as its radius and a hash of the rest, such as `goal-r7-5c0a1e9b3f27d846`. The file has
/// the rest in full.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Spec {
    pub(super) subject: Subject,
    pub(super) radius: u8,
    /// Of all the filters together.
    pub(super) words: u32,
}

const_sizes!(Spec);

const METRICS: [Metric; 3] = [Metric::HalfTurn, Metric::QuarterTurn, Metric::SliceTurn];

impl Spec {
    /// The bytes at the start of a file that [`of_table`](Self::of_table) reads.
    pub const HEAD_LEN: usize = Header::LEN + Self::STORED_LEN;

    pub(super) const STORED_LEN: usize = 64;

    /// None is listed ahead of the search that calls for it.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        core::iter::empty()
    }

    /// What the table that starts with `bytes` says that it is, if it is of this family.
    pub fn of_table(bytes: &[u8]) -> Option<Self> {
        let stored = bytes.get(Header::LEN..Self::HEAD_LEN)?;
        let (goal, rest) = stored.split_first_chunk()?;
        let (&[held, metric, auf, radius], rest) = rest.split_first_chunk()?;
        let (moves, rest) = rest.split_first_chunk()?;
        let subject = Subject {
            goal: Goal::from_bytes(*goal),
            held: *Orientation::ALL.get(usize::from(held))?,
            moves: Generators(u64::from_le_bytes(*moves)).iter().collect(),
            metric: *METRICS.get(usize::from(metric))?,
            auf: auf == 1,
        };
        let spec = Self { subject, radius, words: u32::from_le_bytes(*rest.first_chunk()?) };
        let is_possible = usize::from(radius) <= Path::CAPACITY && spec.words > radius.into();
        (is_possible && spec.to_bytes() == stored).then_some(spec)
    }

    pub(super) fn to_bytes(self) -> [u8; Self::STORED_LEN] {
        let Subject { goal, held, moves, metric, auf } = self.subject;
        let metric = METRICS.iter().position(|&known| known == metric).unwrap_or_default();
        let small = [held.index() as u8, metric as u8, auf.into(), self.radius];
        let fields = goal.to_bytes().into_iter().chain(small).chain(moves.0.to_le_bytes());
        let mut fields = fields.chain(self.words.to_le_bytes());
        core::array::from_fn(|_| fields.next().unwrap_or(0))
    }

    pub(crate) const fn subject(&self) -> &Subject {
        &self.subject
    }

    /// The greatest distance from the goal that it knows.
    pub const fn radius(self) -> Length {
        Length::new(self.radius)
    }

    /// Whether making it takes so little time that it is not worth a file.
    pub const fn is_quick_to_generate(self) -> bool {
        self.table_len() <= QUICK_TO_GENERATE
    }

    pub(crate) const fn header_layout(self) -> Layout {
        let words = self.words as u64;
        Layout { encoding: 1, base: 0, entries: 64 * words, body_len: PREAMBLE as u64 + 8 * words }
    }

    pub(crate) const fn scratch_room(self, workers: NonZeroUsize) -> usize {
        super::generate::scratch_len(self, workers)
    }
}

impl fmt::Display for Spec {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "goal-r{}-{:016x}", self.radius, xxh3_64(&self.to_bytes()))
    }
}

/// The tables that one subject can have.
pub(crate) struct Sizes<'a> {
    pub subject: &'a Subject,
    pub tree: &'a Tree,
    pub projection: &'a Projection,
}

impl Sizes<'_> {
    /// At least as many as the cubes within `distance` of the goal.
    fn keys_within(&self, distance: u8) -> u64 {
        let sequences =
            self.tree.sequences_within(distance).saturating_mul(self.projection.seed_count);
        sequences.min(self.projection.size()).clamp(1, u64::MAX >> 16)
    }

    /// The most keys that are made for a table of `radius`, and so what it costs.
    pub fn work(&self, radius: u8) -> u64 {
        self.tree.sequences_within(radius).saturating_mul(self.projection.seed_count)
    }

    /// Whether nearly every cube is within `radius`, so that a greater one would prune no more.
    pub fn is_saturated(&self, radius: u8) -> bool {
        self.work(radius) / 16 > self.projection.size()
    }

    /// The table of `radius` in at most `memory` bytes, unless that would be too crowded to serve. One
    /// of radius 0 always serves, and is as small as it can be if nothing fits.
    pub fn spec(&self, radius: u8, memory: u64) -> Option<Spec> {
        let keys: u64 = (0..=radius).map(|distance| self.keys_within(distance)).sum();
        let words = |bits: u64| {
            ((keys * bits).div_ceil(64) + u64::from(radius)).next_multiple_of(WORDS_PER_LINE)
        };
        let room =
            (memory.saturating_sub((Header::LEN + PREAMBLE) as u64) / 8).min(u32::MAX.into());
        let room = (room - room % WORDS_PER_LINE).max(WORDS_PER_LINE);
        let spec =
            Spec { subject: *self.subject, radius, words: words(BITS_PER_KEY).min(room) as u32 };
        (radius == 0 || words(LEAST_BITS_PER_KEY) <= room).then_some(spec)
    }

    /// Gives each filter of `spec` one word, and the rest by its share of the keys.
    pub(super) fn directory(&self, spec: Spec) -> Directory {
        let keys_below =
            |end: u8| (0..end).map(|it| u128::from(self.keys_within(it))).sum::<u128>();
        let (filters, spare) = (spec.radius + 1, spec.words - u32::from(spec.radius) - 1);
        Directory(core::array::from_fn(|end| {
            let end = filters.min(end as u8);
            (u32::from(end) + (keys_below(end) * u128::from(spare) / keys_below(filters)) as u32)
                .to_le()
        }))
    }
}
