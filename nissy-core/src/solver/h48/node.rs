//! A position in the search, seen from both ends of its solution.

use bytemuck::{Pod, Zeroable};

use super::probe::Probe;
use super::seed::{Seed, Shape};
use super::word::{MAX_LENGTH, Word};
use crate::arch::{Packed, Simd};
use crate::cube::Pieces;
use crate::{Face, Turn};

/// A turn's index, padded so that any five bits are in range of the tables below.
pub(super) type TurnIndex = u8;
const TURN_MASK: u8 = 31;

/// Added to a turn that is made on the inverse.
const INVERTED: u8 = 32;

/// Each turn and its inverse.
static TURNS: [[Packed; 2]; 32] = const_array![[Packed::SOLVED; 2]; 32; |i| {
    let turn = Turn::ALL[i % 18];
    [Packed::new(Pieces::of_turn(turn)), Packed::new(Pieces::of_turn(turn.inverse()))]
}];

/// The faces that may come next on the same side, for each step. On the inverse the solution grows
/// backwards, so there the order of commuting faces is reversed.
static FOLLOWERS: [u8; 64] = const_array![0; 64; |step| {
    let last = Turn::ALL[step % 32 % 18].face();
    let (mut faces, mut index) = (0, 0);
    while index < 6 {
        let next = Face::ALL[index];
        let fits = if step < INVERTED as usize { next.may_follow(last) } else { last.may_follow(next) };
        faces |= (fits as u8) << index;
        index += 1;
    }
    faces
}];

static FACE_COUNTS: [u8; 64] = const_array![0; 64; |faces| faces.count_ones() as u8];

/// What is known of the cube, or of its inverse.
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

    /// Its table value.
    #[inline(always)]
    pub fn bound(self) -> u32 {
        u32::from(self.0) >> 8
    }
}

/// A cube and its inverse. The near one is the one that the next move is made on.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Node {
    pub near_cube: Packed,
    pub far_cube: Packed,
    /// The steps so far, each at the number of moves that were left after it.
    steps: [u8; MAX_LENGTH],
    /// Near, then far.
    sides: [Side; 2],
    /// Which score this node adds to.
    pub account: u16,
    /// [`INVERTED`] if the near cube is the inverse.
    inverted: u16,
}

impl Node {
    #[inline(always)]
    pub fn near(&self) -> Side {
        self.sides[0]
    }

    #[inline(always)]
    pub fn far(&self) -> Side {
        self.sides[1]
    }

    pub fn with_far_bound(self, bound: u32) -> Self {
        Self { sides: [self.near(), Side::new(self.far().faces(), bound)], ..self }
    }

    /// The node that `seed` starts from in a search of `depth` moves, without bounds.
    #[inline(always)]
    pub fn of_seed(
        simd: impl Simd,
        root: &[Packed; 2],
        seed: Seed,
        shape: Shape,
        depth: u8,
    ) -> Self {
        let open = Side::new(0b11_1111, 0);
        let [near_cube, far_cube] = *root;
        let mut node = Self { near_cube, far_cube, sides: [open; 2], ..Self::zeroed() };
        let mut left = depth;
        for turn in seed.head() {
            left -= 1;
            node.advance(simd, turn, shape, left);
        }
        if shape.tail > 0 {
            node.switch_sides();
            for turn in seed.tail().rev() {
                left -= 1;
                node.advance(simd, turn.inverse(), shape, left);
            }
        }
        node
    }

    /// Makes one turn of a seed.
    #[inline(always)]
    fn advance(&mut self, simd: impl Simd, turn: Turn, shape: Shape, left: u8) {
        (self.near_cube, self.far_cube) =
            (self.near_after(simd, turn as u8), self.far_after(simd, turn as u8));
        self.record(turn as u8, left);
        if shape.whole_axes {
            self.sides[0] = Side::new(0b11_1111 ^ 0b11 << (2 * turn.face().axis().index()), 0);
        }
    }

    /// The near cube after `turn`.
    #[inline(always)]
    pub fn near_after(&self, simd: impl Simd, turn: TurnIndex) -> Packed {
        simd.compose(&self.near_cube, &TURNS[usize::from(turn & TURN_MASK)][0])
    }

    /// The far cube after `turn` on the near one, which to it is a premove.
    #[inline(always)]
    pub fn far_after(&self, simd: impl Simd, turn: TurnIndex) -> Packed {
        simd.compose(&TURNS[usize::from(turn & TURN_MASK)][1], &self.far_cube)
    }

    /// Notes that `turn` was made on the near side, with `left` moves to go.
    #[inline(always)]
    fn record(&mut self, turn: TurnIndex, left: u8) {
        let step = turn | self.inverted as u8;
        self.steps[usize::from(left)] = step;
        self.sides[0] = Side::new(FOLLOWERS[usize::from(step & 63)], 0);
    }

    fn switch_sides(&mut self) {
        core::mem::swap(&mut self.near_cube, &mut self.far_cube);
        self.sides.reverse();
        self.inverted ^= u16::from(INVERTED);
    }

    /// Makes this the child of `parent` that `probe` found, with `left` moves to go, facing the side
    /// that has fewer moves to try.
    #[inline(always)]
    pub fn become_child(&mut self, simd: impl Simd, parent: &Self, probe: Probe, left: u8) {
        let step = probe.turn() | parent.inverted as u8;
        let near = Side::new(FOLLOWERS[usize::from(step & 63)], probe.near_bound());
        let far = Side::new(parent.far().faces(), probe.far_bound());
        // A half turn leaves the other side's bound as it is, so a tight bound rules them all out.
        // They are a third of the moves, but being the likeliest to pass, about half of the work.
        let moves =
            |side: Side, other: Side| side.face_count() << u8::from(other.bound() != left.into());
        let switch = moves(far, near) < moves(near, far);

        // Choosing between addresses costs less than choosing between cubes.
        let cubes: &mut [Packed; 3] = bytemuck::must_cast_mut(self);
        cubes[usize::from(switch)] = parent.near_after(simd, probe.turn());
        cubes[usize::from(!switch)] = parent.far_after(simd, probe.turn());
        cubes[2] = bytemuck::must_cast_ref::<_, [Packed; 3]>(parent)[2];
        self.steps[usize::from(left)] = step;
        self.sides[usize::from(switch)] = near;
        self.sides[usize::from(!switch)] = far;
        self.inverted = parent.inverted ^ (u16::from(INVERTED) * u16::from(switch));
    }

    /// The solution of `depth` moves that `turn` completes.
    pub fn solution(mut self, turn: TurnIndex, depth: u8) -> Word {
        self.record(turn, 0);
        let steps = &self.steps[..depth.into()];
        let turn = |step: &u8| Turn::ALL[usize::from(step & TURN_MASK)];
        let front = steps.iter().rev().filter(|&step| step & INVERTED == 0).map(turn);
        let back = steps.iter().filter(|&step| step & INVERTED != 0).map(turn);
        front.chain(back.map(Turn::inverse)).collect()
    }
}
