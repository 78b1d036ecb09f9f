//! A position in the search: a cube and its inverse, which are equally far from solved.
//!
//! A move can be made on either, as in NISS. One on the scramble adds to the front of the solution,
//! and one on its inverse adds to the back. A [`Node`] always moves its `cube`; to work on the other
//! end it **switches sides**, so that `cube` and `inverse` change places.

use bytemuck::{Pod, Zeroable};

use super::iteration::Iteration;
use super::order::ScoreIndex;
use super::prefix::Prefix;
use super::probe::Probe;
use super::sequence::{MAX_LENGTH, Sequence};
use crate::arch::{Packed, Simd};
use crate::cube::Pieces;
use crate::{Face, Metric, Turn};

/// A place in [`Turn::ALL`]. The tables below have room for any five bits, which spares a check.
pub(super) type TurnIndex = u8;
const TURN_MASK: u8 = 31;

/// Marks the side that comes from the inverse of the scramble, and in a path the turns made on it.
const SWITCHED: u8 = 64;
const ALL_FACES: u8 = 0b11_1111;

/// Each turn and its inverse.
static TURNS: [[Packed; 2]; 32] = const_array![[Packed::SOLVED; 2]; 32; |i| {
    let turn = Turn::ALL[i % 18];
    [Packed::new(Pieces::of_turn(turn)), Packed::new(Pieces::of_turn(turn.inverse()))]
}];

/// For each entry of a path, the `next` of its side. Switched, the solution grows backwards, so
/// parallel faces come in the opposite order.
static FOLLOWERS: [u8; 256] = const_array![0; 256; |entry| {
    let (last, switched) = (Turn::ALL[entry % 32 % 18].face(), entry as u8 & SWITCHED);
    let (mut faces, mut index) = (0, 0);
    while index < 6 {
        let next = Face::ALL[index];
        let fits = if switched == 0 { next.may_follow(last) } else { last.may_follow(next) };
        faces |= (fits as u8) << index;
        index += 1;
    }
    faces | switched
}];

static FACE_COUNTS: [u8; 256] =
    const_array![0; 256; |next| (next as u8 & ALL_FACES).count_ones() as u8];

/// For each set of faces, their clockwise turns; then padding.
static FACE_TURNS: [[u32; 8]; 64] = const_array![[0; 8]; 64; |faces| {
    let mut rest = faces;
    const_array![0; 8; |_place| {
        let turn = 3 * (rest.trailing_zeros() % 8);
        rest &= rest.wrapping_sub(1);
        turn
    }]
}];

/// The inverses of those turns, ready to be premoves. Only a few of the sets occur.
static FACE_PREMOVES: [[Packed; 6]; 64] = const_array![[Packed::SOLVED; 6]; 64; |faces| {
    const_array![Packed::SOLVED; 6; |place| TURNS[FACE_TURNS[faces][place] as usize][1]]
}];

/// What is known of the cube, or of its inverse.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Side {
    /// A bit for each face that may turn next, and perhaps [`SWITCHED`]. After R it is `0b11_1011`.
    next: u8,
    bound: u8,
}

impl Side {
    /// A bit for each face that may turn next.
    #[inline(always)]
    pub fn faces(self) -> u8 {
        self.next & ALL_FACES
    }

    #[inline(always)]
    pub fn face_count(self) -> usize {
        FACE_COUNTS[usize::from(self.next)].into()
    }

    /// The clockwise turn of each of those faces; then padding.
    #[inline(always)]
    pub fn turns(self) -> &'static [u32; 8] {
        &FACE_TURNS[usize::from(self.faces())]
    }

    #[inline(always)]
    pub fn bound(self) -> u8 {
        self.bound
    }
}

/// How a node chooses its side. For each bound of one side, it has the work for each face of the other.
pub(super) struct Switching([u8; 16]);

impl Switching {
    pub const NEVER: Self = Self([0; 16]);

    /// A bound of `no_halves` or more rules out the other side's half turns. They are a third of the
    /// moves but, being the likeliest to pass, about half of the work.
    pub fn new(no_halves: u8) -> Self {
        Self(core::array::from_fn(|bound| 1 + u8::from(bound < no_halves.into())))
    }

    #[inline(always)]
    fn work(&self, side: Side, other: Side) -> u8 {
        FACE_COUNTS[usize::from(side.next)] * self.0[usize::from(other.bound % 16)]
    }
}

/// A position, and the way to it, in 96 bytes.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Node {
    /// The side that the next move is made on.
    pub cube: Packed,
    pub inverse: Packed,
    /// The turns so far, each at one less than the moves that were left before it.
    ///
    /// R, then F and U while switched, then B2 are `[B2, SWITCHED + U, SWITCHED + F, R]`, and make the
    /// solution `R B2 U' F'`. In quarter turns, the place after a half turn holds anything.
    path: [u8; MAX_LENGTH],
    /// Of `cube`, then of `inverse`.
    sides: [Side; 2],
    /// Which score this node adds to.
    pub score_index: ScoreIndex,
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

    pub fn with_inverse_bound(mut self, bound: u8) -> Self {
        self.sides[1].bound = bound;
        self
    }

    /// Lets the next move turn only `faces`, which has a bit for each.
    pub fn keep_to_faces(&mut self, faces: u8) {
        self.sides[0].next &= faces | SWITCHED;
    }

    /// Both sides, as a device holds them.
    pub fn sides_word(&self) -> u32 {
        u32::from_le_bytes(bytemuck::must_cast(self.sides))
    }

    /// The node before any turn.
    #[inline(always)]
    pub fn root(iteration: &Iteration) -> Self {
        let sides = [ALL_FACES, ALL_FACES | SWITCHED].map(|next| Side { next, bound: 0 });
        let [cube, inverse] = iteration.root;
        Self { cube, inverse, sides, ..Self::zeroed() }
    }

    /// The node that `prefix` leads to, without bounds.
    #[inline(always)]
    pub fn of_prefix(simd: impl Simd, iteration: &Iteration, prefix: Prefix) -> Self {
        let mut node = Self::root(iteration);
        if iteration.guess.is_some_and(|guess| guess.inverted) {
            node.switch_sides();
        }
        node.make_prefix(simd, iteration, prefix, &mut { iteration.depth });
        node
    }

    /// Makes the turns of `prefix`, and counts them off the moves that are `left`.
    #[inline(always)]
    pub fn make_prefix(
        &mut self,
        simd: impl Simd,
        iteration: &Iteration,
        prefix: Prefix,
        left: &mut u8,
    ) {
        for turn in prefix.head() {
            self.advance(simd, turn, iteration, left);
        }
        if iteration.split.tail > 0 || iteration.guess.is_some() {
            self.switch_sides();
            for turn in prefix.tail().rev() {
                self.advance(simd, turn.inverse(), iteration, left);
            }
        }
    }

    /// Makes one turn of a prefix.
    #[inline(always)]
    fn advance(&mut self, simd: impl Simd, turn: Turn, iteration: &Iteration, left: &mut u8) {
        (self.cube, self.inverse) =
            (self.cube_after(simd, turn as u8), self.inverse_after(simd, turn as u8));
        self.record(turn as u8, *left);
        *left -= turn.cost(iteration.metric);
        if iteration.split.whole_axes {
            self.sides[0].next &= !(0b11 << (2 * turn.face().axis().index()));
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

    /// The inverse after the `nth` of the [turns](Side::turns) of the cube's side.
    #[inline(always)]
    pub fn inverse_after_nth(&self, simd: impl Simd, nth: usize) -> Packed {
        simd.compose(&FACE_PREMOVES[usize::from(self.cube_side().faces())][nth], &self.inverse)
    }

    /// Notes that `turn` was made when there were `left` moves to go.
    #[inline(always)]
    fn record(&mut self, turn: TurnIndex, left: u8) {
        let entry = turn | self.sides[0].next & SWITCHED;
        self.path[usize::from(left) - 1] = entry;
        self.sides[0].next = FOLLOWERS[usize::from(entry)];
    }

    fn switch_sides(&mut self) {
        core::mem::swap(&mut self.cube, &mut self.inverse);
        self.sides.reverse();
    }

    /// Makes this the child that `probe` found of `parent`, which has `left` moves to go. It switches
    /// sides if the other has fewer moves to try.
    #[inline(always)]
    pub fn become_child(
        &mut self,
        simd: impl Simd,
        (parent, left): (&Self, u8),
        probe: &Probe,
        switching: &Switching,
    ) {
        let entry = probe.turn() | parent.cube_side().next & SWITCHED;
        let cube_side =
            Side { next: FOLLOWERS[usize::from(entry)], bound: probe.cube_bound() as u8 };
        let inverse_side = Side { bound: probe.inverse_bound() as u8, ..parent.inverse_side() };
        let switch =
            switching.work(inverse_side, cube_side) < switching.work(cube_side, inverse_side);

        // The node is written as three blocks of 32 bytes. Choosing where each cube goes costs less
        // than choosing which cube goes there.
        let cubes: &mut [Packed; 3] = bytemuck::must_cast_mut(self);
        cubes[usize::from(switch)] = parent.cube_after(simd, probe.turn());
        cubes[usize::from(!switch)] = parent.inverse_after(simd, probe.turn());
        cubes[2] = bytemuck::must_cast_ref::<_, [Packed; 3]>(parent)[2];
        self.path[usize::from(left) - 1] = entry;
        self.sides[usize::from(switch)] = cube_side;
        self.sides[usize::from(!switch)] = inverse_side;
    }

    /// Reverses the last turn that was made on the other side, which must be a clockwise one. That
    /// leaves the cube's coset as it is.
    #[inline(always)]
    pub fn become_twin(&mut self, simd: impl Simd, depth: u8, metric: Metric) {
        let (other, mut at) = (self.inverse_side().next & SWITCHED, usize::from(depth) - 1);
        // The head was made first, and a turn on this side follows it.
        loop {
            let next =
                at - usize::from(Turn::ALL[usize::from(self.path[at] & TURN_MASK)].cost(metric));
            if self.path[next] & SWITCHED != other {
                break;
            }
            at = next;
        }
        let half = &TURNS[usize::from((self.path[at] + 1) & TURN_MASK)][0];
        (self.cube, self.inverse) =
            (simd.compose(half, &self.cube), simd.compose(&self.inverse, half));
        self.path[at] += 2;
    }

    /// The solution of length `depth` that `last` completes.
    pub fn solution(mut self, last: Turn, depth: u8, metric: Metric) -> Sequence {
        self.record(last as u8, last.cost(metric));
        self.turns(depth, metric)
    }

    /// The solution that `entries` of a path complete, if they are turns that use up what is `left`.
    pub fn solution_by(
        mut self,
        entries: &[u8],
        mut left: u8,
        iteration: &Iteration,
    ) -> Option<Sequence> {
        for &entry in entries {
            let cost = Turn::ALL.get(usize::from(entry & !SWITCHED))?.cost(iteration.metric);
            self.path[usize::from(left.checked_sub(1)?)] = entry;
            left = left.checked_sub(cost)?;
        }
        (left == 0).then(|| self.turns(iteration.depth, iteration.metric))
    }

    /// The turns of a complete path.
    fn turns(&self, depth: u8, metric: Metric) -> Sequence {
        let (mut front, mut back, mut left) = (Sequence::new(), Sequence::new(), depth);
        while left > 0 {
            let entry = self.path[usize::from(left) - 1];
            let turn = Turn::ALL[usize::from(entry & TURN_MASK)];
            if entry & SWITCHED == 0 { &mut front } else { &mut back }.extend([turn]);
            left -= turn.cost(metric);
        }
        front.extend(back.iter().rev().map(|turn| turn.inverse()));
        front
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_examples_are_true() {
        assert_eq!(size_of::<Node>(), 96);
        assert_eq!(FOLLOWERS[Turn::R.index()], 0b11_1011);

        let mut node = Node::zeroed();
        node.sides[1].next = SWITCHED;
        node.record(Turn::R as u8, 4);
        node.switch_sides();
        node.record(Turn::F as u8, 3);
        node.record(Turn::U as u8, 2);
        node.switch_sides();
        let path = [SWITCHED + Turn::U as u8, SWITCHED + Turn::F as u8, Turn::R as u8];
        assert_eq!(node.path[1..4], path);
        let solution = node.solution(Turn::B2, 4, Metric::HalfTurn);
        assert_eq!(solution, [Turn::R, Turn::B2, Turn::U3, Turn::F3]);
    }
}
