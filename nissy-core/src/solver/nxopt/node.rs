//! A cube with moves made at both ends of its solution, and what its six bounds allow next.
//!
//! A node has two **sides**, the cube and its inverse. A move on the one is a premove on the other,
//! and a premove about an axis leaves the bound on that axis as it is. So if that bound has no move
//! to spare, the other side cannot turn about that axis next. If this holds on all three, the node is
//! dead, which is the rule that three equal bounds prove one move more.

use core::hint::select_unpredictable;

use bytemuck::{Pod, Zeroable};

use super::MAX_LENGTH;
use crate::arch::{Packed, Simd};
use crate::cube::Pieces;
use crate::table::nxopt::Table;
use crate::{Axis, Orientation, Symmetry, Turn};

/// The side that a node moves on, and the other one.
pub(super) const NEAR: usize = 0;
pub(super) const FAR: usize = 1;

/// For each axis, a rotation that takes it to U/D, the only one that the table knows.
const TO_UD: [Symmetry; 3] = const_array![Symmetry::IDENTITY; 3; |axis| {
    let [top, front] = [Axis::ALL[axis].faces()[0], Axis::ALL[(axis + 2) % 3].faces()[0]];
    Symmetry::rotation(Orientation::new(top, front).unwrap()).inverse()
}];

/// A bit for each of the 18 turns.
type Turns = u32;

const ALL_TURNS: Turns = (1 << 18) - 1;

const fn turns_about(axis: usize) -> Turns {
    0o77 << (6 * axis)
}

/// A turn, made ready for the search.
#[derive(Clone, Copy)]
struct Step {
    /// For each side and axis, what to compose the view with: after it if near, and before it if far.
    factors: [[Packed; 3]; 2],
    /// The turn's own axis, and then the other two.
    axes: [u8; 3],
    /// What may come next in a canonical solution, if the turn is on the cube or on the inverse.
    followers: [Turns; 2],
}

impl Step {
    const fn new(turn: Turn) -> Self {
        let (own, axis) = (0o7 << (3 * turn.face().index()), turn.face().axis().index());
        let [first, _] = turn.face().axis().faces();
        let both = turns_about(axis);
        // Turns on the inverse are written backwards, so there D comes before U.
        let barred = if turn.face().is(first) { [own, both] } else { [both, own] };
        Self {
            factors: const_array![[Packed::SOLVED; 3]; 2; |side| {
                let turn = if side == NEAR { turn } else { turn.inverse() };
                const_array![Packed::SOLVED; 3; |axis| {
                    Packed::new(Pieces::of_turn(turn.transform(TO_UD[axis])))
                }]
            }],
            axes: const_array![0; 3; |nth| ((axis + nth) % 3) as u8],
            followers: [ALL_TURNS & !barred[0], ALL_TURNS & !barred[1]],
        }
    }
}

/// The padding saves checks on the indices.
static STEPS: [Step; 32] = const_array![Step::new(Turn::U); 32; |i| Step::new(Turn::ALL[i % 18])];

/// The cube and its inverse, each seen along the three axes.
fn views(cube: &Pieces) -> [[Packed; 3]; 2] {
    [*cube, cube.inverse()].map(|side| TO_UD.map(|rotation| Packed::new(&side.transform(rotation))))
}

/// A length that no solution of `cube` is shorter than.
pub(super) fn lower_bound(table: &Table<'_>, cube: &Pieces) -> u8 {
    if *cube == Pieces::SOLVED {
        return 0;
    }
    let of_side = |views: [Packed; 3]| {
        let [a, b, c] = views.map(|view| table.bound(&view));
        a.max(b).max(c).max(a.min(b).min(c) + 1)
    };
    views(cube).map(of_side).into_iter().fold(0, u8::max)
}

/// What is known so far of the moves from a node.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Outlook {
    /// For each side, the turns that it can make next.
    open: [Turns; 2],
    /// For each side, a byte for the bound on each axis.
    bounds: [u32; 2],
}

impl Outlook {
    /// Takes a bound into account, and tells whether `left` moves may still be enough.
    #[inline(always)]
    fn admit(&mut self, side: usize, axis: usize, bound: u8, left: u8) -> bool {
        self.bounds[side] |= u32::from(bound) << (8 * axis);
        self.open[side ^ 1] &= !select_unpredictable(bound == left, turns_about(axis), 0);
        (bound <= left) & (self.open[side ^ 1] != 0)
    }

    /// The side to move on: the one with fewer turns to try.
    #[inline(always)]
    fn narrower_side(&self) -> usize {
        usize::from(self.open[FAR].count_ones() < self.open[NEAR].count_ones())
    }
}

/// A node whose bounds are all known.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Node {
    views: [[Packed; 3]; 2],
    /// The solution so far, with a gap in the middle. Each byte is the number of a turn.
    path: [u8; MAX_LENGTH],
    /// Those turns of the near side that are yet to be tried.
    untried: Turns,
    /// The turns of the far side that keep the solution canonical.
    far_canonical: Turns,
    /// A byte for the far side's bound on each axis.
    far_bounds: u32,
    /// Where the gap starts.
    head_len: u8,
    /// 1 if the near side is the inverse, whose moves are at the end of the solution.
    is_inverted: u8,
    padding: [u8; 26],
}

/// A child whose bounds are being looked up. Most never become nodes.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Candidate {
    outlook: Outlook,
    /// Where its parent is in its queue.
    pub parent: u16,
    turn: u16,
}

impl Node {
    /// `cube` after `prefix`, on the way to a solution of `length` moves. If there is none, it has no
    /// turns to try.
    pub fn after(table: &Table<'_>, cube: &Pieces, prefix: &[Turn], length: u8) -> Self {
        let views = views(&cube.compose(&Pieces::of_turns(prefix.iter().copied())));
        let followers = prefix.last().map_or(ALL_TURNS, |last| STEPS[last.index()].followers[0]);
        let (canonical, left) = ([followers, ALL_TURNS], length - prefix.len() as u8);
        let (mut outlook, mut is_alive) = (Outlook { open: canonical, bounds: [0; 2] }, true);
        for (side, views) in views.iter().enumerate() {
            for (axis, view) in views.iter().enumerate() {
                is_alive &= outlook.admit(side, axis, table.bound(view), left);
            }
        }
        let side = outlook.narrower_side();
        Self {
            views: [views[side], views[side ^ 1]],
            path: core::array::from_fn(|at| prefix.get(at).map_or(0, |turn| turn.index() as u8)),
            untried: if is_alive { outlook.open[side] } else { 0 },
            far_canonical: canonical[side ^ 1],
            far_bounds: outlook.bounds[side ^ 1],
            head_len: prefix.len() as u8,
            is_inverted: side as u8,
            padding: [0; _],
        }
    }

    #[inline(always)]
    pub fn untried(&self) -> usize {
        self.untried.count_ones() as usize
    }

    /// Its children, given its place in its queue and the moves that they will have left.
    #[inline(always)]
    pub fn candidates(&self, parent: usize, left: u8) -> impl Iterator<Item = Candidate> {
        self.turns().map(move |turn| {
            let step = &STEPS[turn % 32];
            let open = [step.followers[usize::from(self.is_inverted & 1)], self.far_canonical];
            let (mut outlook, axis) = (Outlook { open, bounds: [0; 2] }, usize::from(step.axes[0]));
            // The turn was open, so this one bound, which it does not change, is within reach.
            outlook.admit(FAR, axis, (self.far_bounds >> (8 * axis)) as u8, left);
            Candidate { outlook, parent: parent as u16, turn: turn as u16 }
        })
    }

    #[inline(always)]
    fn turns(&self) -> impl Iterator<Item = usize> {
        let mut rest = self.untried;
        core::iter::from_fn(move || {
            let turn = (rest != 0).then(|| rest.trailing_zeros() as usize);
            rest &= rest.wrapping_sub(1);
            turn
        })
    }

    #[inline(always)]
    fn view_after(&self, simd: impl Simd, step: &Step, side: usize, axis: usize) -> Packed {
        let (view, factor) = (&self.views[side][axis], &step.factors[side][axis]);
        if side == NEAR { simd.compose(view, factor) } else { simd.compose(factor, view) }
    }

    /// Where in the path its next turn goes and how it is written, if `left` more are to come.
    #[inline(always)]
    fn entry(&self, turn: usize, left: u8) -> (usize, u8) {
        let (turn, head_len) = (Turn::ALL[turn % 18], usize::from(self.head_len));
        match self.is_inverted {
            0 => (head_len, turn.index() as u8),
            _ => (head_len + usize::from(left), turn.inverse().index() as u8),
        }
    }

    /// Makes `child` the node that `candidate` stands for, with `left` moves to go.
    #[inline(always)]
    pub fn bear(&self, simd: impl Simd, candidate: &Candidate, left: u8, child: &mut Self) {
        let (Candidate { outlook, .. }, step) = (candidate, candidate.step());
        let next = outlook.narrower_side();
        for side in [NEAR, FAR] {
            for axis in 0..3 {
                child.views[side ^ next][axis] = self.view_after(simd, step, side, axis);
            }
        }
        let (at, turn) = self.entry(candidate.turn.into(), left);
        child.path = self.path;
        child.path[at] = turn;
        let canonical = [step.followers[usize::from(self.is_inverted & 1)], self.far_canonical];
        (child.untried, child.far_canonical) = (outlook.open[next], canonical[next ^ 1]);
        child.far_bounds = outlook.bounds[next ^ 1];
        child.head_len = self.head_len + (self.is_inverted ^ 1);
        child.is_inverted = self.is_inverted ^ next as u8;
    }

    /// The solution of a node that has one move left, padded at the end.
    pub fn finish(&self, simd: impl Simd) -> Option<[Turn; MAX_LENGTH]> {
        // That move closes the gap, so it must suit the turns at both ends.
        let mut turns = self.turns().filter(|turn| self.far_canonical >> turn & 1 == 1);
        let solves = |&turn: &usize| self.view_after(simd, &STEPS[turn], NEAR, 0) == Packed::SOLVED;
        let ((at, turn), mut path) = (self.entry(turns.find(solves)?, 0), self.path);
        path[at] = turn;
        Some(path.map(|turn| Turn::ALL[usize::from(turn)]))
    }
}

/// One of the five bounds of a candidate that its parent does not know.
#[derive(Clone, Copy)]
pub(super) struct Probe {
    pub side: usize,
    /// Which axis, counting from that of the candidate's turn.
    pub nth_axis: usize,
}

impl Candidate {
    #[inline(always)]
    fn step(&self) -> &'static Step {
        &STEPS[usize::from(self.turn) % 32]
    }

    #[inline(always)]
    fn axis(&self, probe: Probe) -> usize {
        usize::from(self.step().axes[probe.nth_axis]).min(2)
    }

    /// The cube to look up for `probe`.
    #[inline(always)]
    pub fn view(&self, simd: impl Simd, parent: &Node, probe: Probe) -> Packed {
        parent.view_after(simd, self.step(), probe.side, self.axis(probe))
    }

    /// Takes the result of `probe`, and tells whether `left` moves may still be enough.
    #[inline(always)]
    pub fn admit(&mut self, probe: Probe, bound: u8, left: u8) -> bool {
        self.outlook.admit(probe.side, self.axis(probe), bound, left)
    }
}
