//! Sets of moves, such as those that a search may try next.

use core::ops::{BitAnd, BitOr, Sub};

use super::{Amount, AxialMove, Axis, FaceSet, Metric, Turn};

/// A bit for each [`AxialMove`], at its number: `{U, U', D}` is `0b1101`, and bit 18 is `U D`.
///
/// A search in face turns uses only the low 18 bits, [`MoveSet::TURNS`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct MoveSet(u64);

/// The moves whose turns, `$first` and `$second`, meet a condition. A lone turn is both.
macro_rules! moves {
    (|$first:ident, $second:ident| $condition:expr) => {{
        let (mut bits, mut i) = (0, 0);
        while i < 45 {
            let ($first, second) = AxialMove(i).turns();
            let $second = if let Some(second) = second { second } else { $first };
            bits |= ($condition as u64) << i;
            i += 1;
        }
        MoveSet(bits)
    }};
}

const fn is_half(turn: Turn) -> bool {
    matches!(turn.amount(), Amount::Half)
}

impl MoveSet {
    pub const NONE: Self = Self(0);

    /// The 18 turns and the 27 pairs.
    pub const ALL: Self = Self((1 << 45) - 1);

    /// The 18 lone turns.
    pub const TURNS: Self = Self((1 << 18) - 1);

    /// The turns and pairs of phase 2: any turn of U or D, and half turns of the other faces.
    pub const DOMINO: Self =
        moves!(|a, b| matches!(a.face().axis(), Axis::UD) || is_half(a) && is_half(b));

    /// The pairs such as `U D'`, which turn all the corners as a rotation of the cube does.
    pub const ROTATING_CORNERS: Self =
        moves!(|a, b| { !a.face().is(b.face()) && a.amount() as u8 == b.amount().inverse() as u8 });

    /// The moves of `metric`.
    #[inline(always)]
    pub const fn of(metric: Metric) -> Self {
        if metric.is_axial() { Self::ALL } else { Self::TURNS }
    }

    pub const fn of_turns(turns: &[Turn]) -> Self {
        let (mut bits, mut i) = (0, 0);
        while i < turns.len() {
            bits |= 1 << turns[i].index();
            i += 1;
        }
        Self(bits)
    }

    /// Those that cost 2 in `metric`. The rest cost 1.
    #[inline(always)]
    pub const fn costing_two(metric: Metric) -> Self {
        const HALVES: MoveSet = moves!(|a, b| is_half(a) || is_half(b));
        if metric.counts_quarters() { HALVES } else { Self::NONE }
    }

    /// Those that turn only `faces`.
    pub const fn turning(faces: FaceSet) -> Self {
        moves!(|a, b| faces.contains(a.face()) && faces.contains(b.face()))
    }

    /// Those that are not about `axis`.
    #[inline]
    pub const fn across(axis: Axis) -> Self {
        let (turns, pairs) = (0x3f << (6 * axis.index()), 0x1ff << (18 + 9 * axis.index()));
        Self(Self::ALL.0 & !(turns | pairs))
    }

    /// Those that keep a sequence canonical after `last`: `U D` but not `D U`, and never `U U2`. In
    /// an axial metric `U D` is one move, so the next is about another axis.
    #[inline(always)]
    pub fn after(last: Option<AxialMove>, metric: Metric) -> Self {
        static AFTER: [[MoveSet; 2]; 18] = const_array![[MoveSet::NONE; 2]; 18; |i| {
            let last = Turn::ALL[i].face();
            [
                moves!(|a, b| a.face().may_follow(last) && b.face().may_follow(last)),
                MoveSet::across(last.axis()),
            ]
        }];
        last.map_or(Self::ALL, |last| AFTER[last.turn().index()][usize::from(metric.is_axial())])
    }

    /// As [`after`](Self::after), for a search in face turns.
    #[inline(always)]
    pub fn turns_after(last: Option<AxialMove>) -> Self {
        Self::after(last, Metric::HalfTurn) & Self::TURNS
    }

    /// Those that differ from `mv` only by half turns about its axis. For `R` they are `R`, `R'`,
    /// `R L2` and `R' L2`.
    pub fn variants_of(mv: AxialMove) -> Self {
        static QUARTER_TURNING: [MoveSet; 6] = const_array![MoveSet::NONE; 6; |face| {
            moves!(|a, b| {
                a.face().index() == face && !is_half(a) || b.face().index() == face && !is_half(b)
            })
        }];
        QUARTER_TURNING.iter().fold(Self::ALL, |alike, &turning| {
            if turning.contains(mv) { alike & turning } else { alike - turning }
        })
    }

    #[inline(always)]
    pub fn contains(self, mv: impl Into<AxialMove>) -> bool {
        self.0 >> mv.into().index() & 1 == 1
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

    /// The 18 bits of the lone turns and the 27 of the pairs, each in a microcontroller's word.
    #[inline(always)]
    pub const fn to_words(self) -> (u32, u32) {
        ((self.0 & Self::TURNS.0) as u32, (self.0 >> 18) as u32)
    }

    /// The inverse of [`to_words`](Self::to_words).
    #[inline(always)]
    pub const fn from_words(turns: u32, pairs: u32) -> Self {
        Self(turns as u64 | (pairs as u64) << 18)
    }

    /// Those that pass `test`. It never branches on an answer.
    #[inline(always)]
    pub fn filter(self, mut test: impl FnMut(AxialMove) -> bool) -> Self {
        Self(self.into_iter().fold(0, |kept, mv| kept | u64::from(test(mv)) << mv.index()))
    }

    /// The lone turns that pass `test`. It never branches on an answer.
    #[inline(always)]
    pub fn filter_turns(self, mut test: impl FnMut(Turn) -> bool) -> Self {
        let kept = self.turns().fold(0, |kept, turn| kept | u32::from(test(turn)) << turn.index());
        Self(kept.into())
    }

    /// The lone turns, in the order of [`Turn::ALL`].
    #[inline(always)]
    pub fn turns(self) -> impl Iterator<Item = Turn> {
        let mut rest = self.0 as u32;
        core::iter::from_fn(move || {
            let turn = Turn::ALL.get(rest.trailing_zeros() as usize)?;
            rest &= rest - 1;
            Some(*turn)
        })
    }

    /// Takes out the first move.
    #[inline(always)]
    pub fn pop(&mut self) -> Option<AxialMove> {
        let first = (self.0 != 0).then(|| AxialMove(self.0.trailing_zeros() as u8));
        self.0 &= self.0.wrapping_sub(1);
        first
    }
}

impl From<AxialMove> for MoveSet {
    #[inline(always)]
    fn from(mv: AxialMove) -> Self {
        Self(1 << mv.index())
    }
}

impl IntoIterator for MoveSet {
    type Item = AxialMove;
    type IntoIter = Iter;

    #[inline(always)]
    fn into_iter(self) -> Iter {
        Iter(self)
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Iter(MoveSet);

impl Iterator for Iter {
    type Item = AxialMove;

    #[inline(always)]
    fn next(&mut self) -> Option<AxialMove> {
        self.0.pop()
    }
}

impl BitAnd for MoveSet {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for MoveSet {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Sub for MoveSet {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
