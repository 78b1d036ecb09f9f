//! The moves that a solution may use, such as R, U and F2.

use core::fmt;
use core::str::FromStr;

use super::{Amount, Axis, Layer, Move};
use crate::UnknownName;

/// The layers of one axis: its two faces, its slice, and its two wide layers.
const LAYERS_OF_AXIS: usize = 5;

/// A move that is no rotation, numbered in the order that solutions are listed in: by axis, then
/// `U D E Uw Dw`, then by amount.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Generator(u8);

impl Generator {
    pub const COUNT: usize = 45;

    pub const MOVES: [Move; Self::COUNT] = const_array![Move::ALL[0]; Self::COUNT; |i| {
        let axis = Axis::ALL[i / 3 / LAYERS_OF_AXIS];
        let layer = match i / 3 % LAYERS_OF_AXIS {
            side @ 0..2 => Layer::Face(axis.faces()[side]),
            2 => Layer::Slice(axis),
            side => Layer::Wide(axis.faces()[side - 3]),
        };
        Move::new(layer, Amount::ALL[i % 3])
    }];

    /// The one at `index`, or the last if there is none.
    #[inline(always)]
    pub fn at(index: u8) -> Self {
        Self(index.min(Self::COUNT as u8 - 1))
    }

    pub fn of(mv: Move) -> Option<Self> {
        Self::MOVES.iter().position(|&other| other == mv).map(|index| Self(index as u8))
    }

    #[inline(always)]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub const fn as_move(self) -> Move {
        Self::MOVES[self.index()]
    }

    /// The moves that may come next in a canonical sequence. The layers of one axis commute, so
    /// they turn in order, and each at most once.
    #[inline(always)]
    pub fn successors(self) -> Generators {
        static SUCCESSORS: [u64; Generator::COUNT] = const_array![0; Generator::COUNT; |i| {
            let axis_start = i - i % (3 * LAYERS_OF_AXIS);
            let layer_end = i - i % 3 + 3;
            !((1 << layer_end) - (1 << axis_start))
        }];
        Generators(SUCCESSORS[self.index()])
    }
}

/// The moves that a solution may use: any faces, slices and wide layers, each in every direction or
/// by half turns alone.
///
/// In text, `R` stands for R, R2 and R', as `R'` does, and `F2` for itself alone.
///
/// ```
/// use nissy_core::{Generators, Turn};
///
/// let moves: Generators = "R U F2".parse()?;
/// assert!(moves.contains(Turn::R3) && !moves.contains(Turn::F));
/// assert_eq!("<M, r, U>".parse::<Generators>()?.to_string(), "U M Rw");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Generators(
    /// A bit for each [`Generator`].
    pub(crate) u64,
);

/// Bit 0 of each axis.
const AXES: u64 = 1 | 1 << 15 | 1 << 30;

impl Generators {
    /// No moves, to [add](Self::with) to.
    pub const NONE: Self = Self(0);
    /// The 18 turns of the faces.
    pub const FACES: Self = Self(0o077 * AXES);
    /// Those, and the 9 turns of the slices.
    pub const FACES_AND_SLICES: Self = Self(0o777 * AXES);
    /// The 6 half turns of the faces.
    pub const HALF_TURNS: Self = Self(0o022 * AXES);

    /// These, and a half turn alone, or else every turn of its layer. A rotation adds nothing.
    #[must_use]
    pub fn with(self, mv: impl Into<Move>) -> Self {
        let mv = mv.into();
        Generator::of(mv).map_or(self, |Generator(bit)| match mv.amount() {
            Amount::Half => Self(self.0 | 1 << bit),
            _ => Self(self.0 | 0b111 << (bit - bit % 3)),
        })
    }

    /// Whether `mv` is one of them.
    pub fn contains(self, mv: impl Into<Move>) -> bool {
        Generator::of(mv.into()).is_some_and(|Generator(bit)| self.0 >> bit & 1 == 1)
    }

    /// Every move, by axis.
    pub fn iter(self) -> impl Iterator<Item = Move> + Clone {
        self.each().map(Generator::as_move)
    }

    /// Like `str::parse`, which takes no moves at all for a mistake, but it reads all that is printed.
    pub(crate) fn parse_any(text: &str) -> Result<Self, UnknownName> {
        if text.is_empty() { Ok(Self::NONE) } else { text.parse() }
    }

    pub(crate) fn each(mut self) -> impl Iterator<Item = Generator> + Clone {
        core::iter::from_fn(move || self.pop())
    }

    /// One move of each layer, whose powers give the others.
    pub(crate) fn bases(self) -> impl Iterator<Item = Move> + Clone {
        self.iter().filter(move |mv| match mv.amount() {
            Amount::Half => !self.contains(Move::new(mv.layer(), Amount::Clockwise)),
            amount => amount == Amount::Clockwise,
        })
    }

    /// Takes out the first.
    #[inline(always)]
    pub(crate) fn pop(&mut self) -> Option<Generator> {
        let first = (self.0 != 0).then(|| Generator::at(self.0.trailing_zeros() as u8));
        self.0 &= self.0.wrapping_sub(1);
        first
    }

    #[inline(always)]
    pub(crate) const fn and(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl<M: Into<Move>> FromIterator<M> for Generators {
    fn from_iter<I: IntoIterator<Item = M>>(moves: I) -> Self {
        moves.into_iter().fold(Self::NONE, Self::with)
    }
}

impl fmt::Display for Generators {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        crate::alg::sequence::write_sides(f, &self.bases().collect::<heapless::Vec<_, 15>>(), &[])
    }
}

impl fmt::Debug for Generators {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Generators({self})")
    }
}

/// Reads moves in the usual notation, with or without spaces, commas and `<>`.
impl FromStr for Generators {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        use crate::alg::{Notation, Parentheses};

        let unknown =
            UnknownName::expected("up to 64 faces, slices and wide turns, such as R U F2");
        let text = text.trim().trim_start_matches(['<', '⟨']).trim_end_matches(['>', '⟩']);
        let notation = Notation::parse(text, Parentheses::Group).or(Err(unknown))?;
        let mut buffer = [Move::ALL[0]; 64];
        let alg = notation.expand(&mut buffer).or(Err(unknown))?;
        match alg.moves() {
            [] => Err(unknown),
            moves if moves.iter().any(|&mv| Generator::of(mv).is_none()) => {
                Err(UnknownName::expected("faces, slices and wide turns, and no rotation"))
            }
            moves => Ok(moves.iter().copied().collect()),
        }
    }
}
