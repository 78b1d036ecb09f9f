//! Children that are not yet nodes.
//!
//! Most children fail a look-up, so each starts as a four-byte [`Probe`] that names its parent and
//! its turn. Only those that pass on both sides are built.

use bytemuck::{Pod, Zeroable};

/// A turn of a queued node, with the child's bounds as they become known.
///
/// From the lowest, its bytes are the node's place in its queue, the turn, the cube's bound and the
/// inverse's. So R2 (turn 7) of node 5, with bounds of 9 and 10, is `0x0a_09_07_05`. As one word it
/// takes an instruction or two to change.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(transparent)]
pub(super) struct Probe(u32);

impl Probe {
    #[inline(always)]
    pub const fn new(node: u8, turn: u8, inverse_bound: u32) -> Self {
        Self(node as u32 | (turn as u32) << 8 | inverse_bound << 24)
    }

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

    /// This probe, whose turn must be 0, with the clockwise turn of each of `faces`; then padding.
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

/// A list that is filtered as it is filled, without branches.
pub(super) struct ProbeList<'a, const N: usize> {
    items: &'a mut [Probe; N],
    kept: usize,
}

impl<'a, const N: usize> ProbeList<'a, N> {
    pub fn new(items: &'a mut [Probe; N]) -> Self {
        Self { items, kept: 0 }
    }

    /// Writes all of `probes`, for which there must be room, but keeps only the first `keep`.
    #[inline(always)]
    pub fn push_first<const M: usize>(self, probes: [Probe; M], keep: usize) -> Self {
        self.items[self.kept.min(N - M)..][..M].copy_from_slice(&probes);
        Self { kept: self.kept + keep, ..self }
    }

    pub fn len(&self) -> usize {
        self.kept
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_example_is_true() {
        assert_eq!(Probe::new(5, crate::Turn::R2 as u8, 10).with_cube_bound(9).0, 0x0a_09_07_05);
    }
}
