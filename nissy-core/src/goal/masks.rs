//! What each slot may hold.

use core::ops::Range;

use crate::cube::Pieces;

/// Corners or edges. A value of either is a piece with its twist or flip, as in [`Pieces`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Corners,
    Edges,
}

impl Kind {
    pub const BOTH: [Self; 2] = [Self::Corners, Self::Edges];

    /// The kind at a place in `Slot::ALL`.
    pub const fn at(slot: usize) -> Self {
        if slot < 8 { Self::Corners } else { Self::Edges }
    }

    /// Its places in `Slot::ALL`.
    pub const fn slots(self) -> Range<usize> {
        if matches!(self, Self::Corners) { 0..8 } else { 8..20 }
    }

    /// The ways for a piece to sit in a slot.
    pub const fn ways(self) -> u8 {
        if matches!(self, Self::Corners) { 3 } else { 2 }
    }

    const fn unit(self) -> u8 {
        if matches!(self, Self::Corners) { 8 } else { 16 }
    }

    pub const fn piece(self, value: u8) -> u8 {
        value & (self.unit() - 1)
    }

    pub const fn twist(self, value: u8) -> u8 {
        value / self.unit()
    }

    pub const fn twisted(self, value: u8, by: u8) -> u8 {
        self.piece(value) + (self.twist(value) + by) % self.ways() * self.unit()
    }

    /// The mask of `pieces`, which have a bit each, however they are twisted.
    pub const fn any_way(self, pieces: u32) -> u32 {
        pieces * if matches!(self, Self::Corners) { 0x01_0101 } else { 0x1_0001 }
    }

    /// The mask of every value.
    pub const fn anything(self) -> u32 {
        self.any_way((1 << (self.slots().end - self.slots().start)) - 1)
    }

    /// A bit for each piece that `mask` has in some way.
    pub const fn pieces_in(self, mask: u32) -> u32 {
        match self {
            Self::Corners => (mask | mask >> 8 | mask >> 16) & 0xFF,
            Self::Edges => (mask | mask >> 16) & 0xFFF,
        }
    }

    /// `mask`, with every value twisted.
    pub const fn twisted_mask(self, mask: u32, by: u8) -> u32 {
        let shifted = (mask as u64) << (by * self.unit());
        (shifted | shifted >> (self.ways() * self.unit())) as u32 & self.anything()
    }
}

impl Pieces {
    /// The value at a place in `Slot::ALL`.
    pub(crate) const fn at(&self, slot: usize) -> u8 {
        if slot < 8 { self.corners[slot] } else { self.edges[slot - 8] }
    }

    pub(crate) const fn of_kind(&mut self, kind: Kind) -> &mut [u8] {
        if matches!(kind, Kind::Corners) { &mut self.corners } else { &mut self.edges }
    }
}

/// The places of the bits that are set.
pub(crate) fn bits(mut mask: u32) -> impl Iterator<Item = u8> + Clone {
    core::iter::from_fn(move || {
        let first = (mask != 0).then(|| mask.trailing_zeros() as u8);
        mask &= mask.wrapping_sub(1);
        first
    })
}

/// For each slot of `Slot::ALL`, a bit for each value that it may hold. It stands for all the cubes
/// that fit.
///
/// A slot that must hold the edge UB (1), either way up, has bits 1 and 17.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Masks(pub [u32; 20]);

impl Masks {
    pub fn from_fn(mut mask: impl FnMut(Kind, usize) -> u32) -> Self {
        Self(core::array::from_fn(|slot| mask(Kind::at(slot), slot)))
    }

    /// Those that `pieces` alone fit.
    pub fn only(pieces: &Pieces) -> Self {
        Self::from_fn(|_, slot| 1 << pieces.at(slot))
    }

    pub fn of_kind(&self, kind: Kind) -> &[u32] {
        &self.0[kind.slots()]
    }

    pub fn admit(&self, pieces: &Pieces) -> bool {
        (0..20).all(|slot| self.0[slot] >> pieces.at(slot) & 1 == 1)
    }

    /// These cubes, each followed by `next`.
    pub fn then(&self, next: &Pieces) -> Self {
        Self::from_fn(|kind, slot| {
            let source = usize::from(kind.piece(next.at(slot)));
            kind.twisted_mask(self.of_kind(kind)[source], kind.twist(next.at(slot)))
        })
    }

    /// `first`, followed by each of these cubes.
    pub fn after(&self, first: &Pieces) -> Self {
        Self::from_fn(|kind, slot| {
            bits(self.0[slot]).fold(0, |mask, value| {
                let source = kind.slots().start + usize::from(kind.piece(value));
                mask | 1 << kind.twisted(first.at(source), kind.twist(value))
            })
        })
    }

    /// The same cubes, without the values that plainly cannot occur: if some slots have only as many
    /// pieces to choose from as there are of them, no other slot gets one of those.
    pub fn tightened(mut self) -> Self {
        loop {
            let before = self;
            for kind in Kind::BOTH {
                let masks = &mut self.0[kind.slots()];
                for slot in 0..masks.len() {
                    let pieces = kind.pieces_in(masks[slot]);
                    let taken = kind.any_way(pieces);
                    let takers = masks.iter().filter(|&&mask| mask & !taken == 0).count();
                    if takers == pieces.count_ones() as usize {
                        masks.iter_mut().filter(|m| **m & !taken != 0).for_each(|m| *m &= !taken);
                    }
                }
            }
            if self == before {
                return self;
            }
        }
    }

    /// Whether every slot of `kind` can have a piece of its own, by Kuhn's matching algorithm.
    pub fn can_be_filled(&self, kind: Kind) -> bool {
        /// Finds `slot` a piece, taking one from another slot if that can find a new one.
        fn fill(choices: &[u32], slot: u8, owners: &mut [Option<u8>], tried: &mut u32) -> bool {
            bits(choices[usize::from(slot)]).any(|piece| {
                let is_new = core::mem::replace(tried, *tried | 1 << piece) >> piece & 1 == 0;
                let owner = owners[usize::from(piece)];
                let is_free = is_new && owner.is_none_or(|own| fill(choices, own, owners, tried));
                if is_free {
                    owners[usize::from(piece)] = Some(slot);
                }
                is_free
            })
        }
        let (choices, mut owners) = (self.0.map(|mask| kind.pieces_in(mask)), [None; 12]);
        kind.slots().all(|slot| fill(&choices, slot as u8, &mut owners, &mut 0))
    }
}
