//! Moves to try, and lists of them that are filtered without branches.

use bytemuck::{Pod, Zeroable};

/// A turn of a queued node, with the child's bounds as they become known. Its four bytes are one
/// word, so that each change is an instruction or two.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(transparent)]
pub(super) struct Probe(u32);

impl Probe {
    #[inline(always)]
    pub const fn new(node: u8, turn: u8, inverse_bound: u32) -> Self {
        Self(node as u32 | (turn as u32) << 8 | inverse_bound << 24)
    }

    /// The node's place in its queue.
    #[inline(always)]
    pub fn node(self) -> usize {
        self.0 as usize & 0xff
    }

    #[inline(always)]
    pub fn turn(self) -> u8 {
        (self.0 >> 8) as u8
    }

    #[inline(always)]
    pub fn cube_bound(self) -> u32 {
        self.0 >> 16 & 0xff
    }

    #[inline(always)]
    pub fn inverse_bound(self) -> u32 {
        self.0 >> 24
    }

    /// The probe for the turn that comes `turns` later in [`Turn::ALL`](crate::Turn::ALL).
    #[inline(always)]
    pub fn plus_turns(self, turns: u32) -> Self {
        Self(self.0.wrapping_add(turns << 8))
    }

    #[inline(always)]
    pub fn with_cube_bound(self, bound: u32) -> Self {
        Self(self.0 | bound << 16)
    }

    #[inline(always)]
    pub fn with_inverse_bound(self, bound: u32) -> Self {
        Self(self.0 & 0x00ff_ffff | bound << 24)
    }

    /// This probe for the clockwise turn of each of `faces`, and then some padding.
    #[inline(always)]
    pub fn for_faces(self, faces: u8) -> [Self; 8] {
        static TURNS: [[u32; 8]; 64] = const_array![[0; 8]; 64; |faces| {
            let mut rest = faces;
            const_array![0; 8; |_place| {
                let turn = 3 * (rest.trailing_zeros() % 8);
                rest &= rest.wrapping_sub(1);
                turn
            }]
        }];
        let mut probes = [self; 8];
        for (probe, &turns) in probes.iter_mut().zip(&TURNS[usize::from(faces & 63)]) {
            *probe = probe.plus_turns(turns);
        }
        probes
    }
}

/// A list that is being filled. Items are always written, and only counted if they are to be kept.
pub(super) struct ProbeList<'a, const N: usize> {
    items: &'a mut [Probe; N],
    kept: usize,
}

impl<'a, const N: usize> ProbeList<'a, N> {
    pub fn new(items: &'a mut [Probe; N]) -> Self {
        Self { items, kept: 0 }
    }

    /// Keeps the first `keep` of `probes`. There must be room for all.
    #[inline(always)]
    pub fn push_first<const M: usize>(self, probes: [Probe; M], keep: usize) -> Self {
        self.items[self.kept.min(N - M)..][..M].copy_from_slice(&probes);
        Self { kept: self.kept + keep, ..self }
    }

    pub fn len(&self) -> usize {
        self.kept
    }
}
