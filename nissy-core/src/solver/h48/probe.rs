//! Children that are not yet nodes.
//!
//! Most children fail a look-up, so each starts as a four-byte [`Probe`] that names its parent and
//! its turn. Only those that pass on both sides are built.

use bytemuck::{Pod, Zeroable};

use crate::arch::{LANES, Lanes, MARK, Simd};

/// A turn of a queued node, with the child's bounds as they become known.
///
/// From the lowest, its bytes are the node's place in its queue, the turn, the cube's bound and the
/// inverse's. The highest bit stays set until a bound rules the child out. So R2 (turn 7) of node 5,
/// with bounds of 9 and 10, is `0x8a_09_07_05`. As one word it can be changed in a vector,
/// and bounds are signed because most vectors compare only so.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(transparent)]
pub(super) struct Probe(u32);

impl Probe {
    #[inline(always)]
    pub const fn new(node: u8, turn: u8, inverse_bound: u8) -> Self {
        Self(node as u32 | (turn as u32) << 8 | (inverse_bound as u32) << 24 | MARK)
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
    pub fn cube_bound(self) -> i32 {
        self.0.cast_signed() >> 16 & 15
    }

    #[inline(always)]
    pub fn inverse_bound(self) -> i32 {
        self.0.cast_signed() >> 24 & 15
    }

    /// The probe for the turn that comes `turns` later in [`Turn::ALL`](crate::Turn::ALL).
    #[inline(always)]
    pub fn plus_turns(self, turns: u32) -> Self {
        Self(self.0.wrapping_add(turns << 8))
    }

    #[inline(always)]
    pub fn with_cube_bound(self, bound: i32) -> Self {
        Self(self.0 | bound.cast_unsigned() << 16)
    }

    #[inline(always)]
    pub fn with_inverse_bound(self, bound: i32) -> Self {
        Self(self.0 & 0xf0ff_ffff | bound.cast_unsigned() << 24)
    }

    /// This probe, ruled out unless it `passes`.
    #[inline(always)]
    pub fn only_if(self, passes: bool) -> Self {
        Self(if passes { self.0 } else { 0 })
    }

    /// This probe, whose turn must be 0, with each of `turns`.
    #[inline(always)]
    pub fn for_turns<const N: usize>(self, turns: &[u32; N]) -> [Self; N] {
        let mut probes = [self; N];
        for (probe, &turns) in probes.iter_mut().zip(turns) {
            *probe = probe.plus_turns(turns);
        }
        probes
    }
}

/// What `check` makes of each of `probes` and its bound.
#[inline(always)]
pub(super) fn checked<const N: usize>(
    probes: &[Probe; LANES],
    bounds: &Lanes,
    check: impl Fn(Probe, i32) -> [Probe; N],
) -> [[Probe; N]; LANES] {
    let mut checked = [[Probe::zeroed(); N]; LANES];
    for i in 0..LANES {
        checked[i] = check(probes[i], bounds[i].cast_signed());
    }
    checked
}

/// A list that is filtered as it is filled, without branches. It needs [`LANES`] places to spare.
pub(super) struct ProbeList<'a> {
    items: &'a mut [Probe],
    len: usize,
}

impl<'a> ProbeList<'a> {
    pub fn new(items: &'a mut [Probe]) -> Self {
        Self { items, len: 0 }
    }

    /// The places after the last probe.
    #[inline(always)]
    fn next(&mut self) -> &mut [Probe; LANES] {
        self.items[self.len..].first_chunk_mut().expect("the list has places to spare")
    }

    /// Adds `probe`, unless it is ruled out.
    #[inline(always)]
    pub fn push(&mut self, probe: Probe) {
        self.items[self.len] = probe;
        self.len += (probe.0 / MARK) as usize;
    }

    /// Adds those of `probes` that are not ruled out.
    #[inline(always)]
    pub fn push_all<const N: usize>(&mut self, simd: impl Simd, probes: &[[Probe; N]; LANES]) {
        for vector in probes.as_flattened().as_chunks::<LANES>().0 {
            let kept = bytemuck::must_cast_mut(self.next());
            self.len += simd.compress(bytemuck::must_cast_ref(vector), kept);
        }
    }

    /// What its memory holds at a `vector` that the list has not reached, to filter a list in place.
    #[inline(always)]
    pub fn unreached(&self, vector: usize) -> [Probe; LANES] {
        self.items.as_chunks().0[vector]
    }

    /// The same for one `place`.
    #[inline(always)]
    pub fn unreached_probe(&self, place: usize) -> Probe {
        self.items[place]
    }

    /// Counts the probes. It pads them to whole [`Lanes`] with some that are ruled out.
    #[inline(always)]
    pub fn finish(mut self) -> usize {
        *self.next() = [Probe::zeroed(); LANES];
        self.len
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_example_is_true() {
        assert_eq!(Probe::new(5, crate::Turn::R2 as u8, 10).with_cube_bound(9).0, 0x8a_09_07_05);
    }
}
