//! The edges of a listed coset, and the maps that carry them from one corner class to another.
//!
//! Generation maps a billion cosets or more back through a symmetry and some moves, so that must be
//! quicker than composing cubes. A coset knows only a few yes-or-no [facts](Fact) about each slot,
//! such as "its edge is of the S slice". Moves and symmetries turn each such fact into one fact
//! about one other slot, or into its negation. So if [`CosetEdges`] stores them all, each bit of
//! the result is one test of the input, and a [`Selector`] makes 32 tests at once.
//!
//! ```text
//! once for a list, for each bit of the result, which is a fact about a slot:
//!     origin = the slot that the moves and the symmetry take that slot's edge to
//!     before = that fact, as it reads for the edge once the symmetry has renamed it
//!     the bit's test = "before" holds in the origin, negated if the edge is flipped on the way
//! for each coset of the list:
//!     result = select(coset, the tests)
//! ```
//!
//! A key could not be mapped so. It has the flips on one axis only, and a rotation changes the axis.

use super::encoding::Line;
use super::key::{EdgeBit, Key};
use crate::Symmetry;
use crate::arch::{Selector, Simd};
use crate::cube::Pieces;

/// Every [`Fact`] about the twelve edges of a coset.
///
/// Slot i has bits 4i to 4i + 3, for `InS`, `InE`, `Flipped` and `FlippedXorInM`, and bit 48 + i for
/// `FlippedXorInE`. `InM` is neither of the first two. After F the word is `0x0f00_2244_1111_e88e`:
/// its last digit, 0b1110, is for UF, which holds a flipped edge of the E slice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(transparent)]
pub(super) struct CosetEdges(u64);

indexed_enum! {
    /// Something that is true of an edge or not. Up to a constant for each slot, the last three are
    /// its flips on the three axes.
    enum Fact { InM, InS, InE, Flipped, FlippedXorInM, FlippedXorInE }
}

impl Fact {
    const fn holds(self, edge: u8) -> bool {
        let (slice, flipped) = (edge >> 2 & 3, edge & 16 != 0);
        match self {
            Self::InM | Self::InS | Self::InE => slice as usize == self.index(),
            Self::Flipped => flipped,
            Self::FlippedXorInM => flipped != (slice == 0),
            Self::FlippedXorInE => flipped != (slice == 2),
        }
    }

    const fn is_flip(self) -> bool {
        self.index() >= Self::Flipped.index()
    }

    /// Whether this holds for an edge once it is renamed to its place in `images`. There is a bit for
    /// each of six cases: each slice, unflipped and flipped.
    const fn truth_table(self, images: &[u8; 12]) -> u8 {
        let (mut table, mut case) = (0, 0);
        while case < 6 {
            table |= (self.holds(images[4 * (case / 2)] ^ (case as u8 % 2) << 4) as u8) << case;
            case += 1;
        }
        table
    }

    const fn of_bit(bit: EdgeBit) -> (u8, Self) {
        let fact = match bit.mask {
            EdgeBit::IN_S => Self::InS,
            EdgeBit::IN_E => Self::InE,
            _ => Self::Flipped,
        };
        (bit.slot, fact)
    }
}

/// For each symmetry and each fact about an edge's image: the fact about the edge that says the same,
/// and whether it must be negated.
static BEFORE_SYMMETRY: [[(Fact, bool); 6]; 48] = const_array![[(Fact::InM, false); 6]; 48; |i| {
    let images = Pieces::of_symmetry(Symmetry::ALL[i]).edges;
    const_array![(Fact::InM, false); 6; |fact| {
        let wanted = Fact::ALL[fact].truth_table(&images);
        let found = const_find!(|n| {
            Fact::ALL[n / 2].truth_table(&Pieces::SOLVED.edges) ^ [0, 0b11_1111][n % 2] == wanted
        });
        (Fact::ALL[found / 2], found % 2 == 1)
    }]
}];

/// The slot and fact in each bit of an [`CosetEdges`]. The last four bits are spare.
const STORED_BITS: [(u8, Fact); 64] = const_array![(0, Fact::InM); 64; |bit| match bit {
    0..48 => (bit as u8 / 4, [Fact::InS, Fact::InE, Fact::Flipped, Fact::FlippedXorInM][bit % 4]),
    _ => ((bit as u8 - 48) % 12, Fact::FlippedXorInE),
}];

const KEY_BITS: [(u8, Fact); 32] =
    const_array![(0, Fact::InM); 32; |i| Fact::of_bit(EdgeBit::ALL[i])];

/// A test `bytes[source] & mask == expected` on the bytes of a [`CosetEdges`].
#[derive(Clone, Copy)]
struct BitTest {
    source: u8,
    mask: u8,
    expected: u8,
}

/// The test for each slot and fact.
static TESTS: [[BitTest; 6]; 12] = {
    const NONE: BitTest = BitTest { source: 0, mask: 0, expected: 0 };
    const_array![[NONE; 6]; 12; |slot| const_array![NONE; 6; |fact| {
        let (bit, mask, value) = match Fact::ALL[fact] {
            Fact::InM | Fact::InS | Fact::InE => (4 * slot, 3, fact as u8),
            Fact::Flipped => (4 * slot + 2, 1, 1),
            Fact::FlippedXorInM => (4 * slot + 3, 1, 1),
            Fact::FlippedXorInE => (48 + slot, 1, 1),
        };
        BitTest { source: bit as u8 / 8, mask: mask << (bit % 8), expected: value << (bit % 8) }
    }]]
};

static SYMMETRIES: [Pieces; 48] =
    const_array![Pieces::SOLVED; 48; |i| Pieces::of_symmetry(Symmetry::ALL[i])];

impl CosetEdges {
    pub fn new(edges: &[u8; 12]) -> Self {
        let holds = |&(slot, fact): &(u8, Fact)| u64::from(fact.holds(edges[usize::from(slot)]));
        Self(STORED_BITS.iter().rev().fold(0, |word, bit| word << 1 | holds(bit)))
    }
}

/// The map from the edges of `cube.compose(moves).transform(symmetry)` back to those of `cube`.
pub(super) struct Pullback {
    /// The slot that each slot's edge comes from, plus 16 if it is flipped on the way.
    origins: [u8; 12],
    facts: &'static [(Fact, bool); 6],
}

impl Pullback {
    /// `undo` is the inverse of the moves.
    pub fn new(undo: &Pieces, symmetry: Symmetry) -> Self {
        let origins = SYMMETRIES[symmetry.index()].compose(undo).edges;
        Self { origins, facts: &BEFORE_SYMMETRY[symmetry.inverse().index()] }
    }

    fn test(&self, (slot, fact): (u8, Fact)) -> BitTest {
        let origin = self.origins[usize::from(slot)];
        let (before, negated) = self.facts[fact.index()];
        let test = TESTS[usize::from(origin & 15)][before.index()];
        let negated = negated != (fact.is_flip() && origin >= 16);
        BitTest { expected: test.expected ^ (test.mask * u8::from(negated)), ..test }
    }

    fn selector(&self, bits: &[(u8, Fact); 32]) -> Selector {
        let mut selector = Selector::default();
        for (i, &bit) in bits.iter().enumerate() {
            let BitTest { source, mask, expected } = self.test(bit);
            (selector.sources[i], selector.masks[i], selector.expected[i]) =
                (source, mask, expected);
        }
        selector
    }

    pub fn to_keys(&self) -> ToKeys {
        ToKeys {
            bits: self.selector(&KEY_BITS),
            last_flip: self.test(Fact::of_bit(EdgeBit::LAST_FLIP)),
        }
    }

    pub fn to_edges(&self) -> ToEdges {
        ToEdges([0, 1].map(|half| self.selector(&STORED_BITS.as_chunks().0[half])))
    }
}

/// The most keys that [`ToKeys::map`] gives at once.
pub(super) const KEY_BATCH: usize = 256;

/// A [`Pullback`] that gives keys.
#[derive(Clone, Copy)]
pub(super) struct ToKeys {
    bits: Selector,
    last_flip: BitTest,
}

impl ToKeys {
    /// Visits the cosets in `runs` with their keys, a few hundred at a time. Several short loops over so
    /// many run far faster than one long chain of dependent steps for each.
    #[inline(always)]
    pub fn map(
        self,
        simd: impl Simd,
        runs: [&[CosetEdges]; 2],
        with_last_flip: bool,
        mut visit: impl FnMut(&[CosetEdges], &[Key]),
    ) {
        simd.run(
            #[inline(always)]
            move || {
                let (Self { bits: selector, last_flip }, [first, second]) = (self, runs);
                let (mut bits, mut keys) = ([0; KEY_BATCH], [Key(0); KEY_BATCH]);
                for cosets in first.chunks(KEY_BATCH).chain(second.chunks(KEY_BATCH)) {
                    let keys = &mut keys[..cosets.len()];
                    for (bits, edges) in bits.iter_mut().zip(cosets) {
                        *bits = simd.select(edges.0, &selector);
                    }
                    // The next cosets come from memory while these are dealt with.
                    for line in (0..KEY_BATCH).step_by(size_of::<Line>() / size_of::<CosetEdges>())
                    {
                        simd.prefetch(cosets.as_ptr().wrapping_add(KEY_BATCH + line).cast());
                    }
                    Key::fill(keys, &bits);
                    if with_last_flip {
                        let BitTest { source, mask, expected } = last_flip;
                        for (key, edges) in keys.iter_mut().zip(cosets) {
                            *key = key
                                .with_last_flip((edges.0 >> (8 * source)) as u8 & mask == expected);
                        }
                    }
                    visit(cosets, keys);
                }
            },
        );
    }
}

/// A [`Pullback`] that gives [`CosetEdges`], 32 bits with each selector.
pub(super) struct ToEdges([Selector; 2]);

impl ToEdges {
    #[inline(always)]
    pub fn map(&self, simd: impl Simd, edges: CosetEdges) -> CosetEdges {
        let (low, high) = (simd.select(edges.0, &self.0[0]), simd.select(edges.0, &self.0[1]));
        CosetEdges(u64::from(low) | u64::from(high) << 32)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_example_is_true() {
        let edges = CosetEdges::new(&Pieces::of_turn(crate::Turn::F).edges);
        assert_eq!(edges, CosetEdges(0x0f00_2244_1111_e88e));
    }
}
