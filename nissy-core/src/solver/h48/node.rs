//! A position in the search: a cube and its inverse, which are equally far from solved.
//!
//! A move can be made on either, as in NISS. One on the scramble adds to the front of the solution,
//! and one on its inverse adds to the back. A [`Node`] always moves its `cube`; to work on the other
//! end it **switches sides**, so that `cube` and `inverse` change places.

use bytemuck::{Pod, Zeroable};

use super::prefix::{Prefix, SplitDepth};
use super::probe::Probe;
use super::sequence::{MAX_LENGTH, Sequence};
use crate::arch::{Packed, Simd};
use crate::cube::Pieces;
use crate::{Face, Turn};

/// A place in [`Turn::ALL`]. The tables below have room for any five bits, which spares a check.
pub(super) type TurnIndex = u8;
const TURN_MASK: u8 = 31;

/// Added to a turn that is made while the sides are switched, to give an entry of a path.
const SWITCHED: u8 = 32;

/// Each turn and its inverse.
static TURNS: [[Packed; 2]; 32] = const_array![[Packed::SOLVED; 2]; 32; |i| {
    let turn = Turn::ALL[i % 18];
    [Packed::new(Pieces::of_turn(turn)), Packed::new(Pieces::of_turn(turn.inverse()))]
}];

/// For each entry of a path, the faces that may turn next on the same side. Switched, the solution
/// grows backwards, so parallel faces come in the opposite order.
static FOLLOWERS: [u8; 64] = const_array![0; 64; |entry| {
    let last = Turn::ALL[entry % 32 % 18].face();
    let (mut faces, mut index) = (0, 0);
    while index < 6 {
        let next = Face::ALL[index];
        let fits = if entry < SWITCHED as usize { next.may_follow(last) } else { last.may_follow(next) };
        faces |= (fits as u8) << index;
        index += 1;
    }
    faces
}];

static FACE_COUNTS: [u8; 64] = const_array![0; 64; |faces| faces.count_ones() as u8];

/// What is known of the cube, or of its inverse: its bound in the high byte, and in the low one a bit
/// for each face that may turn next. After R, with a bound of 9, it is `9 << 8 | 0b11_1011`.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(transparent)]
pub(super) struct Side(u16);

impl Side {
    #[inline(always)]
    fn new(faces: u8, bound: u32) -> Self {
        Self(u16::from(faces) | (bound as u16) << 8)
    }

    /// A bit for each face that may turn next.
    #[inline(always)]
    pub fn faces(self) -> u8 {
        self.0 as u8
    }

    #[inline(always)]
    pub fn face_count(self) -> usize {
        FACE_COUNTS[usize::from(self.faces() & 63)].into()
    }

    #[inline(always)]
    pub fn bound(self) -> u32 {
        u32::from(self.0) >> 8
    }
}

/// A position, and the way to it, in 96 bytes.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Node {
    /// The side that the next move is made on.
    pub cube: Packed,
    pub inverse: Packed,
    /// The turns so far, each at the number of moves that were left after it.
    ///
    /// R, then F and U while switched, then B2 are `[B2, SWITCHED + U, SWITCHED + F, R]`, and make the
    /// solution `R B2 U' F'`.
    path: [u8; MAX_LENGTH],
    /// Of `cube`, then of `inverse`.
    sides: [Side; 2],
    /// Which score this node adds to.
    pub score_index: u16,
    /// [`SWITCHED`] if `cube` comes from the inverse of the scramble, or else 0.
    switched: u16,
}

impl Node {
    #[inline(always)]
    pub fn cube_side(&self) -> Side {
        self.sides[0]
    }

    #[inline(always)]
    pub fn inverse_side(&self) -> Side {
        self.sides[1]
    }

    pub fn with_inverse_bound(self, bound: u32) -> Self {
        Self { sides: [self.cube_side(), Side::new(self.inverse_side().faces(), bound)], ..self }
    }

    /// The node that `prefix` starts from in a search of `depth` moves, without bounds.
    #[inline(always)]
    pub fn of_prefix(
        simd: impl Simd,
        root: &[Packed; 2],
        prefix: Prefix,
        split: SplitDepth,
        depth: u8,
    ) -> Self {
        let open = Side::new(0b11_1111, 0);
        let [cube, inverse] = *root;
        let mut node = Self { cube, inverse, sides: [open; 2], ..Self::zeroed() };
        let mut left = depth;
        for turn in prefix.head() {
            left -= 1;
            node.advance(simd, turn, split, left);
        }
        if split.tail > 0 {
            node.switch_sides();
            for turn in prefix.tail().rev() {
                left -= 1;
                node.advance(simd, turn.inverse(), split, left);
            }
        }
        node
    }

    /// Makes one turn of a prefix.
    #[inline(always)]
    fn advance(&mut self, simd: impl Simd, turn: Turn, split: SplitDepth, left: u8) {
        (self.cube, self.inverse) =
            (self.cube_after(simd, turn as u8), self.inverse_after(simd, turn as u8));
        self.record(turn as u8, left);
        if split.whole_axes {
            self.sides[0] = Side::new(0b11_1111 ^ 0b11 << (2 * turn.face().axis().index()), 0);
        }
    }

    /// The cube after `turn`.
    #[inline(always)]
    pub fn cube_after(&self, simd: impl Simd, turn: TurnIndex) -> Packed {
        simd.compose(&self.cube, &TURNS[usize::from(turn & TURN_MASK)][0])
    }

    /// The inverse of that: `inverse`, with the inverse of `turn` as a premove.
    #[inline(always)]
    pub fn inverse_after(&self, simd: impl Simd, turn: TurnIndex) -> Packed {
        simd.compose(&TURNS[usize::from(turn & TURN_MASK)][1], &self.inverse)
    }

    /// Notes that `turn` was made, with `left` moves to go.
    #[inline(always)]
    fn record(&mut self, turn: TurnIndex, left: u8) {
        let entry = turn | self.switched as u8;
        self.path[usize::from(left)] = entry;
        self.sides[0] = Side::new(FOLLOWERS[usize::from(entry & 63)], 0);
    }

    fn switch_sides(&mut self) {
        core::mem::swap(&mut self.cube, &mut self.inverse);
        self.sides.reverse();
        self.switched ^= u16::from(SWITCHED);
    }

    /// Makes this the child of `parent` that `probe` found, with `left` moves to go. It switches sides
    /// if the other has fewer moves to try.
    #[inline(always)]
    pub fn become_child(&mut self, simd: impl Simd, parent: &Self, probe: Probe, left: u8) {
        let entry = probe.turn() | parent.switched as u8;
        let cube_side = Side::new(FOLLOWERS[usize::from(entry & 63)], probe.cube_bound());
        let inverse_side = Side::new(parent.inverse_side().faces(), probe.inverse_bound());
        // A half turn leaves the other side's bound as it is, so if that bound has no move to spare,
        // it rules out every half turn.
        // They are a third of the moves but, being the likeliest to pass, about half of the work.
        let moves =
            |side: Side, other: Side| side.face_count() << u8::from(other.bound() != left.into());
        let switch = moves(inverse_side, cube_side) < moves(cube_side, inverse_side);

        // The node is written as three blocks of 32 bytes. Choosing where each cube goes costs less
        // than choosing which cube goes there.
        let cubes: &mut [Packed; 3] = bytemuck::must_cast_mut(self);
        cubes[usize::from(switch)] = parent.cube_after(simd, probe.turn());
        cubes[usize::from(!switch)] = parent.inverse_after(simd, probe.turn());
        cubes[2] = bytemuck::must_cast_ref::<_, [Packed; 3]>(parent)[2];
        self.path[usize::from(left)] = entry;
        self.sides[usize::from(switch)] = cube_side;
        self.sides[usize::from(!switch)] = inverse_side;
        self.switched = parent.switched ^ (u16::from(SWITCHED) * u16::from(switch));
    }

    /// The solution of `depth` moves that `turn` completes.
    pub fn solution(mut self, turn: TurnIndex, depth: u8) -> Sequence {
        self.record(turn, 0);
        let path = &self.path[..depth.into()];
        let turn = |entry: &u8| Turn::ALL[usize::from(entry & TURN_MASK)];
        let front = path.iter().rev().filter(|&entry| entry & SWITCHED == 0).map(turn);
        let back = path.iter().filter(|&entry| entry & SWITCHED != 0).map(turn);
        front.chain(back.map(Turn::inverse)).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_examples_are_true() {
        assert_eq!(size_of::<Node>(), 96);
        assert_eq!(Side::new(FOLLOWERS[Turn::R.index()], 9).0, 9 << 8 | 0b11_1011);

        let mut node = Node::zeroed();
        node.record(Turn::R as u8, 3);
        node.switch_sides();
        node.record(Turn::F as u8, 2);
        node.record(Turn::U as u8, 1);
        node.switch_sides();
        let path = [SWITCHED + Turn::U as u8, SWITCHED + Turn::F as u8, Turn::R as u8];
        assert_eq!(node.path[1..4], path);
        assert_eq!(node.solution(Turn::B2 as u8, 4), [Turn::R, Turn::B2, Turn::U3, Turn::F3]);
    }
}
