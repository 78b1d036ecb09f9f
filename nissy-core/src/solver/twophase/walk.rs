//! A depth-first search that can pause: the canonical sequences of one exact cost.

use crate::Metric;
use crate::coord::{Stroke, Strokes};

/// The moves of a walk.
#[derive(Clone, Copy, Debug)]
pub(super) struct Rules {
    pub strokes: Strokes,
    /// Those that a sequence may end with.
    pub endings: Strokes,
    pub metric: Metric,
}

impl Rules {
    #[inline(always)]
    pub fn after(&self, stroke: Stroke) -> Strokes {
        stroke.successors(Strokes::has_pairs(self.metric))
    }

    /// The strokes that fit into `left`, and are endings if they use it up.
    #[inline(always)]
    fn within(&self, left: u8) -> Strokes {
        let twos = Strokes::costing_two(self.metric);
        match left {
            1 => (self.strokes & self.endings) - twos,
            2 => self.strokes - (twos - self.endings),
            _ => self.strokes,
        }
    }
}

/// What a walk moves through.
pub(super) trait Terrain<S> {
    fn step(&self, from: &S, stroke: Stroke) -> S;

    /// Those of `strokes` that may start a path of cost `left` to the goal.
    fn promising(&self, from: &S, strokes: Strokes, left: u8) -> Strokes;
}

/// Why a walk returned.
pub(super) enum Stop<S> {
    /// It is at the end of a sequence, in this state.
    Leaf(S),
    OutOfFuel,
    Exhausted,
}

/// The work that a search may still do, and has done.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Meter {
    pub fuel: u32,
    pub lookups: u64,
}

#[derive(Clone, Copy, Debug)]
struct Frame<S> {
    state: S,
    left: u8,
    /// The stroke that the current path takes from here, and those still to try.
    taken: Stroke,
    untried: Strokes,
}

/// Visits sequences that cost at most `N`.
#[derive(Clone, Debug)]
pub(super) struct Walk<S, const N: usize> {
    frames: [Frame<S>; N],
    depth: usize,
    /// How many strokes the path has kept since the leaf before.
    kept: usize,
    /// The state of an empty sequence that is yet to be reported.
    empty: Option<S>,
}

impl<S: Copy, const N: usize> Walk<S, N> {
    /// A walk that is exhausted.
    pub fn new(state: S) -> Self {
        let frame = Frame { state, left: 0, taken: Stroke::default(), untried: Strokes::NONE };
        Self { frames: [frame; N], depth: 0, kept: 0, empty: None }
    }

    /// Starts on the sequences from `state` that cost `cost` and begin with one of `first`.
    #[inline(never)]
    pub fn start(
        &mut self,
        terrain: &impl Terrain<S>,
        rules: &Rules,
        (state, first): (S, Strokes),
        cost: u8,
        meter: &mut Meter,
    ) {
        (self.depth, self.kept, self.empty) = (0, 0, (cost == 0).then_some(state));
        if cost > 0 {
            self.expand(terrain, state, first & rules.within(cost), cost, meter);
        }
    }

    #[inline(never)]
    fn expand(
        &mut self,
        terrain: &impl Terrain<S>,
        state: S,
        strokes: Strokes,
        left: u8,
        meter: &mut Meter,
    ) {
        meter.fuel = meter.fuel.saturating_sub(1);
        meter.lookups += u64::from(strokes.len());
        let untried = terrain.promising(&state, strokes, left);
        if let Some(frame) = self.frames.get_mut(self.depth) {
            *frame = Frame { state, left, taken: Stroke::default(), untried };
            self.depth += usize::from(!untried.is_empty());
        }
    }

    #[inline(never)]
    pub fn advance(
        &mut self,
        terrain: &impl Terrain<S>,
        rules: &Rules,
        meter: &mut Meter,
    ) -> Stop<S> {
        if let Some(state) = self.empty.take() {
            return Stop::Leaf(state);
        }
        loop {
            let Some(frame) = self.frames.get_mut(self.depth.wrapping_sub(1)) else {
                return Stop::Exhausted;
            };
            if meter.fuel == 0 {
                return Stop::OutOfFuel;
            }
            let Some(stroke) = frame.untried.pop() else {
                self.depth -= 1;
                continue;
            };
            frame.taken = stroke;
            self.kept = self.kept.min(self.depth - 1);
            let (state, left) =
                (terrain.step(&frame.state, stroke), frame.left - stroke.cost(rules.metric));
            if left == 0 {
                meter.fuel -= 1;
                return Stop::Leaf(state);
            }
            self.expand(terrain, state, rules.after(stroke) & rules.within(left), left, meter);
        }
    }

    /// The sequence that leads to the last leaf.
    pub fn path(&self) -> impl DoubleEndedIterator<Item = Stroke> + ExactSizeIterator {
        self.frames[..self.depth].iter().map(|frame| frame.taken)
    }

    /// How many strokes at the start of the path are as they were at the last call.
    pub fn take_kept(&mut self) -> usize {
        core::mem::replace(&mut self.kept, self.depth)
    }
}
