//! The twelve edges in one word, where a turn is a few shifts.

use crate::Turn;
use crate::cube::Pieces;

const SLOT_BITS: u32 = 5;
const SLOT_MASK: u64 = (1 << SLOT_BITS) - 1;

/// Five bits a slot, holding what [`Pieces::edges`] does: the piece, plus 16 if it is flipped. Piece 3
/// flipped in slot 2 is `0b10011 << 10`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Edges(pub u64);

/// What a turn does to the word.
#[derive(Clone, Copy)]
struct Shuffle {
    kept: u64,
    /// The bits of each slot that moves, and how far left they rotate.
    moved: [(u64, u32); 4],
    flipped: u64,
}

impl Shuffle {
    const fn of(turn: Turn) -> Self {
        let mut shuffle = Self { kept: 0, moved: [(0, 0); 4], flipped: 0 };
        let (mut moved, mut slot) = (0, 0);
        while slot < 12 {
            let source = Pieces::of_turn(turn).edges[slot];
            let (from, to) = (SLOT_BITS * (source & 15) as u32, SLOT_BITS * slot as u32);
            if from == to {
                shuffle.kept |= SLOT_MASK << to;
            } else {
                shuffle.moved[moved] = (SLOT_MASK << from, (64 + to - from) % 64);
                moved += 1;
            }
            shuffle.flipped |= ((source & 16) as u64) << to;
            slot += 1;
        }
        shuffle
    }
}

impl Edges {
    pub const SOLVED: Self = Self::of(&Pieces::SOLVED);

    pub const fn of(pieces: &Pieces) -> Self {
        let (mut word, mut slot) = (0, 0);
        while slot < 12 {
            word |= (pieces.edges[slot] as u64) << (SLOT_BITS * slot as u32);
            slot += 1;
        }
        Self(word)
    }

    #[inline]
    pub fn turn(self, turn: Turn) -> Self {
        static SHUFFLES: [Shuffle; 18] =
            const_array![Shuffle::of(Turn::U); 18; |i| Shuffle::of(Turn::ALL[i])];
        self.shuffle(SHUFFLES[turn.index()])
    }

    /// The edges after each of [`Turn::ALL`].
    #[inline]
    pub fn children(self) -> [Self; 18] {
        // Spelt out, so that every mask and shift is a constant.
        macro_rules! shuffled {
            ($($turn:literal)*) => { [$(self.shuffle(const { Shuffle::of(Turn::ALL[$turn]) })),*] };
        }
        shuffled!(0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17)
    }

    #[inline(always)]
    fn shuffle(self, Shuffle { kept, moved, flipped }: Shuffle) -> Self {
        let place = |word, (mask, by): (u64, u32)| word | (self.0 & mask).rotate_left(by);
        Self(moved.into_iter().fold(self.0 & kept, place) ^ flipped)
    }
}
