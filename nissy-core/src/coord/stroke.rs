//! What a metric counts as one move: a turn or, in the axial metrics, two opposite turns together.

use core::ops::{BitAnd, BitOr, Sub};

use super::Coordinate;
use crate::cube::Pieces;
use crate::{Amount, Axis, FaceSet, Metric, Turn};

/// One of the 18 turns, or one of the 27 pairs of turns of opposite faces.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Stroke(u8);

static TURNS: [(Turn, Option<Turn>); 64] = const_array![(Turn::U, None); 64; |i| match i {
    0..18 => (Turn::ALL[i], None),
    18..45 => {
        let (first, amounts) = ((i - 18) / 9 * 6, (i - 18) % 9);
        (Turn::ALL[first + amounts / 3], Some(Turn::ALL[first + 3 + amounts % 3]))
    }
    _ => (Turn::U, None),
}];

/// The strokes whose turns, `$first` and `$second`, meet a condition. A lone turn is both.
macro_rules! strokes {
    (|$first:ident, $second:ident| $condition:expr) => {{
        let (mut bits, mut i) = (0, 0);
        while i < 45 {
            let $first = TURNS[i].0;
            let $second = if let Some(second) = TURNS[i].1 { second } else { $first };
            bits |= ($condition as u64) << i;
            i += 1;
        }
        Strokes(bits)
    }};
}

const fn is_half(turn: Turn) -> bool {
    matches!(turn.amount(), Amount::Half)
}

impl Stroke {
    #[inline(always)]
    pub const fn index(self) -> usize {
        (self.0 & 63) as usize
    }

    /// The turns, in canonical order.
    #[inline(always)]
    pub const fn turns(self) -> (Turn, Option<Turn>) {
        TURNS[self.index()]
    }

    pub fn inverse(self) -> Self {
        // Within each run of three turns or nine pairs, inverses mirror each other.
        Self(match self.0 {
            turn @ 0..18 => turn + 2 - turn % 3 * 2,
            pair => pair + 8 - pair % 9 * 2,
        })
    }

    /// `pieces` after this stroke.
    #[inline]
    pub fn apply(self, pieces: &Pieces) -> Pieces {
        let (first, second) = self.turns();
        let turned = pieces.turn(first);
        second.map_or(turned, |second| turned.turn(second))
    }

    /// 1 or 2.
    #[inline(always)]
    pub fn cost(self, metric: Metric) -> u8 {
        1 + u8::from(Strokes::costing_two(metric).contains(self))
    }

    /// The strokes that may come next in a canonical sequence, where opposite turns are one stroke
    /// if `axial`.
    #[inline(always)]
    pub fn successors(self, axial: bool) -> Strokes {
        static AFTER: [[Strokes; 2]; 18] = const_array![[Strokes::NONE; 2]; 18; |i| {
            let last = Turn::ALL[i].face();
            [
                strokes!(|a, b| a.face().may_follow(last) && b.face().may_follow(last)),
                strokes!(|a, _b| a.face().axis().index() != last.axis().index()),
            ]
        }];
        AFTER[self.turns().0.index()][usize::from(axial)]
    }

    /// The strokes that differ from this one only by half turns on its axis, this one included.
    pub fn variants(self) -> Strokes {
        static QUARTERS: [Strokes; 6] = const_array![Strokes::NONE; 6; |face| {
            strokes!(|a, b| {
                a.face().index() == face && !is_half(a) || b.face().index() == face && !is_half(b)
            })
        }];
        QUARTERS.iter().fold(Strokes::ALL, |alike, &turning| {
            if turning.contains(self) { alike & turning } else { alike - turning }
        })
    }
}

/// A set of strokes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Strokes(u64);

impl Strokes {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self((1 << 45) - 1);

    /// The 18 lone turns.
    pub const TURNS: Self = Self((1 << 18) - 1);

    /// Those of phase 2: any turn of U or D, and half turns of the other faces.
    pub const DOMINO: Self =
        strokes!(|a, b| matches!(a.face().axis(), Axis::UD) || is_half(a) && is_half(b));

    /// The moves of `metric`.
    #[inline(always)]
    pub const fn of(metric: Metric) -> Self {
        if Self::has_pairs(metric) { Self::ALL } else { Self::TURNS }
    }

    #[inline(always)]
    pub const fn has_pairs(metric: Metric) -> bool {
        matches!(metric, Metric::Axial | Metric::AxialQuarterTurn)
    }

    /// Those that cost 2 in `metric`. The rest cost 1.
    #[inline(always)]
    pub const fn costing_two(metric: Metric) -> Self {
        const HALVES: Strokes = strokes!(|a, b| is_half(a) || is_half(b));
        if matches!(metric, Metric::QuarterTurn | Metric::AxialQuarterTurn) {
            HALVES
        } else {
            Self::NONE
        }
    }

    /// Those that turn only `faces`.
    pub const fn turning(faces: FaceSet) -> Self {
        strokes!(|a, b| faces.contains(a.face()) && faces.contains(b.face()))
    }

    #[inline(always)]
    pub const fn contains(self, stroke: Stroke) -> bool {
        self.0 >> stroke.index() & 1 == 1
    }

    #[inline(always)]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline(always)]
    pub const fn len(self) -> u32 {
        let (low, high) = (self.0 as u32, (self.0 >> 32) as u32);
        // Only sets of pairs have a high half, and counting is slow on small processors.
        if high == 0 { low.count_ones() } else { low.count_ones() + high.count_ones() }
    }

    /// Those that `sift` keeps. It is given a state and turns to make from it: first `from` and the
    /// lone turns, then for each run of three pairs the state after their first turn.
    #[inline(always)]
    pub fn sift<C: Coordinate>(
        self,
        from: &C,
        twos: Self,
        mut sift: impl FnMut(&C, Batch) -> Batch,
    ) -> Self {
        let batch = Batch { turns: (self & Self::TURNS).0 as u32, twos: twos.0 as u32 };
        let turns = Self(sift(from, batch).turns.into());
        let pairs = self - Self::TURNS;
        if pairs.is_empty() { turns } else { turns | pairs.sift_pairs(from, twos, &mut sift) }
    }

    #[inline(never)]
    fn sift_pairs<C: Coordinate>(
        self,
        from: &C,
        twos: Self,
        sift: &mut dyn FnMut(&C, Batch) -> Batch,
    ) -> Self {
        let (pairs, twos, mut kept) = ((self.0 >> 18) as u32, (twos.0 >> 18) as u32, 0);
        for run in (0..27).step_by(3).filter(|run| pairs >> run & 0b111 != 0) {
            let (first, second) = TURNS[18 + run];
            let shift = second.map_or(0, Turn::index);
            let part = |set: u32| (set >> run & 0b111) << shift;
            let batch = sift(&from.turn(first), Batch { turns: part(pairs), twos: part(twos) });
            kept |= batch.turns >> shift << run;
        }
        Self(u64::from(kept) << 18)
    }

    /// Those that pass `test`. It never branches on an answer.
    #[inline(always)]
    pub fn filter(self, mut test: impl FnMut(Stroke) -> bool) -> Self {
        Self(
            self.into_iter()
                .fold(0, |kept, stroke| kept | u64::from(test(stroke)) << stroke.index()),
        )
    }

    /// Takes out the first stroke.
    #[inline(always)]
    pub fn pop(&mut self) -> Option<Stroke> {
        let first = (self.0 != 0).then(|| Stroke(self.0.trailing_zeros() as u8));
        self.0 &= self.0.wrapping_sub(1);
        first
    }
}

/// Turns from one state, in a word of a microcontroller.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Batch {
    turns: u32,
    /// Those that complete a stroke of cost 2.
    twos: u32,
}

impl Batch {
    /// Those whose cost, added to their `bound`, is at most `left`. It never branches on a bound.
    #[inline(always)]
    pub fn within(self, left: u8, mut bound: impl FnMut(Turn) -> u8) -> Self {
        static TURN: [Turn; 32] = const_array![Turn::U; 32; |i| Turn::ALL[i % 18]];
        let (mut turns, mut rest) = (0, self.turns);
        while rest != 0 {
            let index = rest.trailing_zeros();
            let needed = u32::from(bound(TURN[index as usize & 31])) + (self.twos >> index & 1);
            turns |= u32::from(needed < left.into()) << index;
            rest &= rest - 1;
        }
        Self { turns, ..self }
    }
}

impl From<Stroke> for Strokes {
    #[inline(always)]
    fn from(stroke: Stroke) -> Self {
        Self(1 << stroke.index())
    }
}

impl FromIterator<Turn> for Strokes {
    fn from_iter<I: IntoIterator<Item = Turn>>(turns: I) -> Self {
        Self(turns.into_iter().fold(0, |bits, turn| bits | 1 << turn.index()))
    }
}

impl IntoIterator for Strokes {
    type Item = Stroke;
    type IntoIter = Iter;

    #[inline(always)]
    fn into_iter(self) -> Iter {
        Iter(self)
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Iter(Strokes);

impl Iterator for Iter {
    type Item = Stroke;

    #[inline(always)]
    fn next(&mut self) -> Option<Stroke> {
        self.0.pop()
    }
}

impl BitAnd for Strokes {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Strokes {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Sub for Strokes {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn costs_and_inverses_agree_with_the_turns() {
        for &metric in Metric::ALL {
            for stroke in Strokes::of(metric) {
                let (first, second) = stroke.turns();
                let counted = metric.count([first].into_iter().chain(second));
                assert_eq!(usize::from(stroke.cost(metric)), counted);
                assert_eq!(stroke.inverse().apply(&stroke.apply(&Pieces::SOLVED)), Pieces::SOLVED);
            }
        }
    }
}
