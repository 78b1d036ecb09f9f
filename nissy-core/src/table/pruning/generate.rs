//! The breadth-first search that fills a table of distances.
//!
//! It finds all the entries at distance 1, then 2, and so on: an entry without a distance gets the
//! next one if a move leads from it to an entry that is that much nearer.
//!
//! Each row takes its entries from the rows that its representative's moves lead to. Nothing is
//! pushed into another row, so a class that is its own image needs no special care, and rows can be
//! filled on any number of threads without atomics.

use core::ops::ControlFlow;

use super::{Distances, FAR};
use crate::Metric;
use crate::buffer::{Arena, room_for};
use crate::coord::{Classes, Coordinate, Symmetric, UdSymmetry};
use crate::moves::MoveSet;
use crate::schedule::{Progress, Scheduler};
use crate::table::spec::proceed;
use crate::table::{GenerateError, Monitor};

/// The entries that a worker takes at a time, unless one row has more.
const UNIT: usize = 1 << 16;

/// The scratch that [`Generator::fill`] needs for `rows` rows over `C`.
pub(crate) const fn scratch_len<C: Coordinate>(rows: usize) -> usize {
    room_for::<u32>(rows) + 4 * room_for::<u64>(rows * C::COUNT.div_ceil(64))
}

/// Describes a table of distances whose rows are classes of `R`.
pub(crate) struct Generator<'a, R, C, F> {
    pub classes: Classes<'a, R>,
    /// The group that `classes` were sorted by. It must preserve `moves` and the goals.
    pub symmetries: &'a [UdSymmetry],
    /// The column of the transformed cube, given the row and column of the cube.
    pub transform: F,
    /// What is at distance 0, up to symmetry.
    pub goals: &'a [(R, C)],
    /// The moves, which must include their inverses.
    pub moves: MoveSet,
    /// What they cost.
    pub metric: Metric,
    /// Stores half of each distance, rounded down.
    pub halved: bool,
    /// Entries farther than this are left at [`FAR`].
    pub reach: u8,
}

/// One distance's share of the search. Sets of entries have a bit for each, in rows of whole words.
struct Level<'a> {
    value: u8,
    /// The entries that are one and two moves nearer.
    nearer: [&'a [u64]; 2],
    /// Whether those are so many that it is quicker to start from the entries still unseen.
    dense: bool,
    representatives: &'a [u32],
}

impl<R: Symmetric, C: Coordinate, F: Fn(R, C, UdSymmetry) -> C + Sync> Generator<'_, R, C, F> {
    const WORDS: usize = C::COUNT.div_ceil(64);

    /// Fills `table`, which has [`Distances::len`] bytes. Progress is counted in entries.
    pub fn fill(
        &self,
        table: &mut [u8],
        scratch: &mut [u8],
        scheduler: &impl Scheduler,
        monitor: Monitor<'_>,
    ) -> Result<(), GenerateError> {
        let rows = self.classes.representatives().count();
        assert_eq!(table.len(), Distances::<C>::len(rows));
        let mut arena = Arena::new(scratch, scratch_len::<C>(rows))?;
        let representatives = arena.take::<u32>(rows);
        for (slot, value) in representatives.iter_mut().zip(self.classes.representatives()) {
            *slot = value.index() as u32;
        }
        let [unseen, mut new, mut last, mut before] =
            [(); 4].map(|()| arena.take::<u64>(rows * Self::WORDS));
        table.fill(FAR * 0x11);
        last.fill(0);
        before.fill(0);
        for row in unseen.chunks_mut(Self::WORDS) {
            row.fill(u64::MAX);
            row[Self::WORDS - 1] >>= Self::WORDS * 64 - C::COUNT;
        }

        let total = (rows * C::COUNT) as u64;
        let (mut done, mut recent) = (0, [0, 0]);
        for distance in (0..FAR << u8::from(self.halved)).take_while(|&next| next <= self.reach) {
            let level = Level {
                value: distance >> u8::from(self.halved),
                nearer: [last, before],
                dense: 3 * recent[0] > total - done,
                representatives,
            };
            new.fill(0);
            if distance == 0 {
                self.mark_goals(new);
            }
            let unit = UNIT.div_ceil(C::COUNT);
            let units = table
                .chunks_mut(Distances::<C>::len(unit))
                .zip(unseen.chunks_mut(unit * Self::WORDS).zip(new.chunks_mut(unit * Self::WORDS)))
                .zip((0..).step_by(unit));
            let mut state = (units, done, &mut *monitor, ControlFlow::Continue(()));
            scheduler.run(&mut state, &|shared| {
                let mut found = 0;
                while let Some(((table, (unseen, new)), first)) =
                    shared.with(|(units, done, monitor, flow)| {
                        *done += found;
                        if flow.is_continue() {
                            *flow = monitor(Progress::new(*done, total));
                        }
                        flow.continue_value().and_then(|()| units.next())
                    })
                {
                    let sets = unseen.chunks_mut(Self::WORDS).zip(new.chunks_mut(Self::WORDS));
                    let rows = table.chunks_mut(Distances::<C>::len(1)).zip(sets).zip(first..);
                    found = rows
                        .map(|((table, (unseen, new)), row)| {
                            self.reach(&level, row, unseen, new);
                            record(level.value, table, unseen, new)
                        })
                        .sum();
                }
            });
            proceed(state.3)?;
            (recent, done) = ([state.1 - done, recent[0]], state.1);
            if done == total || recent == [0, 0] {
                break;
            }
            (new, last, before) = (before, new, last);
        }
        Ok(())
    }

    fn mark_goals(&self, set: &mut [u64]) {
        for &(row, column) in self.goals {
            for &symmetry in self.symmetries {
                let class = self.classes.get(row.transform(symmetry));
                if class.symmetry.index() == 0 {
                    let index = (self.transform)(row, column, symmetry).index();
                    set[class.number * Self::WORDS + index / 64] |= 1 << (index % 64);
                }
            }
        }
    }

    /// Adds to `new` at least the unseen entries of `row` that are a move from the nearer ones.
    fn reach(&self, level: &Level<'_>, row: usize, unseen: &[u64], new: &mut [u64]) {
        let representative = |row: usize| R::from_index(level.representatives[row] as usize);
        for mv in self.moves {
            let moved = representative(row).apply(mv);
            let class = self.classes.get(moved);
            let nearer = level.nearer[usize::from(mv.cost(self.metric)) - 1];
            let nearer = &nearer[class.number * Self::WORDS..][..Self::WORDS];
            if level.dense {
                for (word, (&unseen, new)) in unseen.iter().zip(new.iter_mut()).enumerate() {
                    for bit in bits(unseen & !*new) {
                        let column = C::from_index(64 * word + bit).apply(mv);
                        let index = (self.transform)(moved, column, class.symmetry).index();
                        *new |= (nearer[index / 64] >> (index % 64) & 1) << bit;
                    }
                }
            } else {
                let (source, back) = (representative(class.number), class.symmetry.inverse());
                let undo = mv.inverse();
                for (word, &nearer) in nearer.iter().enumerate() {
                    for bit in bits(nearer) {
                        let column = (self.transform)(source, C::from_index(64 * word + bit), back);
                        let index = column.apply(undo).index();
                        new[index / 64] |= 1 << (index % 64);
                    }
                }
            }
        }
    }
}

/// Gives `value` to the unseen entries among `new`, drops the others, and returns how many are left.
fn record(value: u8, row: &mut [u8], unseen: &mut [u64], new: &mut [u64]) -> u64 {
    let mut count = 0;
    for ((unseen, new), bytes) in unseen.iter_mut().zip(new).zip(row.chunks_mut(32)) {
        *new &= *unseen;
        *unseen ^= *new;
        for bit in bits(*new) {
            bytes[bit / 2] ^= (FAR ^ value) << (bit % 2 * 4);
            count += 1;
        }
    }
    count
}

/// The positions of the ones in `word`.
#[inline(always)]
fn bits(mut word: u64) -> impl Iterator<Item = usize> {
    core::iter::from_fn(move || {
        let first = (word != 0).then(|| word.trailing_zeros() as usize);
        word &= word.wrapping_sub(1);
        first
    })
}
