//! The search of one unit: premoves, then phase 1 after each, then phase 2 after each of those.

use super::plan::{Problem, Unit};
use super::walk::{Meter, Rules, Stop, Terrain, Walk};
use crate::alg::merge;
use crate::coord::{Coordinate, Stroke, Strokes};
use crate::cube::{Pieces, validity};
use crate::solver::Solution;
use crate::table::twophase::{Phase1, Phase2, Table};
use crate::{Metric, Turn};

/// The most strokes in each part. No search that reaches these would end in a lifetime.
const PREMOVES: usize = 10;
const PHASE_1: usize = 26;
const PHASE_2: usize = 24;

/// Premoves, where nothing is pruned.
struct Open;

impl Terrain<Pieces> for Open {
    fn step(&self, from: &Pieces, stroke: Stroke) -> Pieces {
        stroke.apply(from)
    }

    fn promising(&self, _: &Pieces, strokes: Strokes, _: u8) -> Strokes {
        strokes
    }
}

impl Terrain<Phase1> for Table<'_> {
    #[inline(always)]
    fn step(&self, from: &Phase1, stroke: Stroke) -> Phase1 {
        from.stroke(stroke)
    }

    #[inline(always)]
    fn promising(&self, from: &Phase1, strokes: Strokes, left: u8) -> Strokes {
        // To leave the goal and come back takes five turns on three strokes, as `R L U2 R L` does.
        if *from == Phase1::default()
            && left < if Strokes::has_pairs(self.spec().metric()) { 3 } else { 5 }
        {
            return Strokes::NONE;
        }
        self.phase1_strokes(from, strokes, left)
    }
}

impl Terrain<Phase2> for Table<'_> {
    #[inline(always)]
    fn step(&self, from: &Phase2, stroke: Stroke) -> Phase2 {
        from.stroke(stroke)
    }

    #[inline(always)]
    fn promising(&self, from: &Phase2, strokes: Strokes, left: u8) -> Strokes {
        self.phase2_strokes(from, strokes, left)
    }
}

/// Why an explorer returned.
pub(super) enum Event {
    /// A solution and its cost.
    Found(Solution, u8),
    OutOfFuel,
    /// The unit is done.
    Idle,
}

/// What the explorer does next.
#[derive(Clone, Copy, Debug)]
enum Stage {
    Idle,
    Premoves,
    Phase1,
    /// Tries the next of the first premoves that share this phase 1.
    Variant,
    /// Starts a phase 2 of this cost.
    Deepen(u8),
    Phase2(u8),
}

/// The whole state of one worker's search.
#[derive(Clone, Debug)]
pub(super) struct Explorer {
    stage: Stage,
    unit: Unit,
    /// The cube and the strokes, in the unit's view.
    cube: Pieces,
    rules: Rules,
    premoves: Walk<Pieces, PREMOVES>,
    phase_1: Walk<Phase1, PHASE_1>,
    /// The cube after the premoves and each prefix of phase 1, brought up to date at its leaves.
    trail: [Pieces; PHASE_1 + 1],
    /// A half turn before the premoves changes only phase 2, so `R` and `R'` share their phase 1.
    /// These are the other first premoves that share this one's, and those of them left to try.
    sharing: Strokes,
    variants: Strokes,
    /// The first premove that goes with `start`.
    variant: Option<Stroke>,
    start: Phase2,
    phase_2: Walk<Phase2, PHASE_2>,
}

/// The strokes that can replace `stroke` as the first premove, itself included.
fn variants(stroke: Stroke, rules: &Rules) -> Strokes {
    let (alike, twos) = (stroke.variants() & rules.strokes, Strokes::costing_two(rules.metric));
    if twos.contains(stroke) { alike & twos } else { alike - twos }
}

impl Explorer {
    pub fn new(problem: &Problem) -> Self {
        Self {
            stage: Stage::Idle,
            unit: Unit::default(),
            cube: Pieces::SOLVED,
            rules: Rules { strokes: Strokes::NONE, endings: Strokes::ALL, metric: problem.metric },
            premoves: Walk::new(Pieces::SOLVED),
            phase_1: Walk::new(Phase1::default()),
            trail: [Pieces::SOLVED; PHASE_1 + 1],
            sharing: Strokes::NONE,
            variant: None,
            variants: Strokes::NONE,
            start: Phase2::default(),
            phase_2: Walk::new(Phase2::default()),
        }
    }

    /// The round of the unit, unless it is done.
    pub fn unfinished_round(&self) -> Option<u8> {
        (!matches!(self.stage, Stage::Idle)).then_some(self.unit.round)
    }

    pub fn begin(&mut self, problem: &Problem, unit: Unit, meter: &mut Meter) {
        (self.cube, self.rules.strokes) = problem.seen(unit.view);
        (self.unit, self.stage) = (unit, Stage::Premoves);
        meter.fuel = meter.fuel.saturating_sub(1);
        let mut first = Strokes::NONE;
        if unit.premoves > 0 {
            first = (unit.first - Strokes::DOMINO)
                .filter(|stroke| variants(stroke, &self.rules).pop() == Some(stroke));
        }
        self.premoves.start(&Open, &self.rules, (Pieces::SOLVED, first), unit.premoves, meter);
    }

    /// Searches on for a solution that costs less than `limit`.
    pub fn explore(
        &mut self,
        table: &Table<'_>,
        problem: &Problem,
        limit: u8,
        meter: &mut Meter,
    ) -> Event {
        let rules_1 = Rules { endings: Strokes::ALL - Strokes::DOMINO, ..self.rules };
        let rules_2 = Rules { strokes: self.rules.strokes & Strokes::DOMINO, ..self.rules };
        let spent = self.unit.premoves + self.unit.phase_1;
        // In quarter turns, every solution has the parity of the corners' order.
        let quarters = problem.metric == Metric::QuarterTurn;
        let odd = quarters && validity::is_odd(&self.cube.corners.map(|corner| corner & 7));
        let rounded = |cost: u8| cost + u8::from(quarters && (spent + cost) % 2 != u8::from(odd));
        let (least, most) = (rounded(self.unit.phase_2.0), self.unit.phase_2.1);
        let fits = |cost: u8| cost <= most && spent + cost < limit;
        let shortest = |start| Stage::Deepen(rounded(table.phase2_bound(start)).max(least));
        if !fits(least) {
            self.stage = Stage::Idle;
        }
        loop {
            self.stage = match self.stage {
                Stage::Idle => return Event::Idle,
                Stage::Premoves => match self.premoves.advance(&Open, &self.rules, meter) {
                    Stop::Leaf(premoves) => self.start_phase_1(table, &rules_1, &premoves, meter),
                    Stop::OutOfFuel => return Event::OutOfFuel,
                    Stop::Exhausted => Stage::Idle,
                },
                Stage::Phase1 => match self.phase_1.advance(table, &rules_1, meter) {
                    Stop::Leaf(state) if state == Phase1::default() => {
                        self.end_phase_1();
                        shortest(self.start)
                    }
                    Stop::Leaf(_) => Stage::Phase1,
                    Stop::OutOfFuel => return Event::OutOfFuel,
                    Stop::Exhausted => Stage::Premoves,
                },
                Stage::Variant => self.next_variant().map_or(Stage::Phase1, shortest),
                Stage::Deepen(cost) | Stage::Phase2(cost) if !fits(cost) => Stage::Variant,
                Stage::Deepen(cost) => {
                    let last = self.phase_1.path().next_back();
                    let first = last.map_or(Strokes::ALL, |last| rules_2.after(last));
                    self.phase_2.start(table, &rules_2, (self.start, first), cost, meter);
                    Stage::Phase2(cost)
                }
                Stage::Phase2(cost) => match self.phase_2.advance(table, &rules_2, meter) {
                    Stop::Leaf(state) => {
                        match (state == Phase2::solved()).then(|| self.solution(problem)).flatten()
                        {
                            Some(solution) => return Event::Found(solution, spent + cost),
                            None => Stage::Phase2(cost),
                        }
                    }
                    Stop::OutOfFuel => return Event::OutOfFuel,
                    Stop::Exhausted => Stage::Deepen(rounded(cost + 1)),
                },
            };
        }
    }

    fn start_phase_1(
        &mut self,
        table: &Table<'_>,
        rules: &Rules,
        premoves: &Pieces,
        meter: &mut Meter,
    ) -> Stage {
        self.trail[0] = premoves.compose(&self.cube);
        let state = Phase1::of(&self.trail[0]);
        meter.lookups += 1;
        if table.phase1_bound(state) > self.unit.phase_1 {
            return Stage::Premoves;
        }
        let first = self.premoves.path().next();
        self.sharing = first.map_or(Strokes::NONE, |first| variants(first, rules) - first.into());
        let first = if first.is_none() { self.unit.first } else { Strokes::ALL };
        self.phase_1.start(table, rules, (state, first), self.unit.phase_1, meter);
        Stage::Phase1
    }

    fn end_phase_1(&mut self) {
        let kept = self.phase_1.take_kept();
        for (depth, stroke) in self.phase_1.path().enumerate().skip(kept) {
            self.trail[depth + 1] = stroke.apply(&self.trail[depth]);
        }
        (self.variant, self.variants) = (self.premoves.path().next(), self.sharing);
        self.start = Phase2::of(&self.trail[self.phase_1.path().len()]);
    }

    /// Moves on to the next variant, if there is one, and returns where its phase 2 starts.
    fn next_variant(&mut self) -> Option<Phase2> {
        let (variant, first) = (self.variants.pop()?, self.premoves.path().next()?);
        let change = first.inverse().apply(&variant.apply(&Pieces::SOLVED));
        self.start = Phase2::of(&change.compose(&self.trail[self.phase_1.path().len()]));
        self.variant = Some(variant);
        Some(self.start)
    }

    /// The three parts as turns of the cube itself, unless they cancel where the premoves start.
    /// Then they are a shorter solution, which is found as that.
    #[inline(never)]
    fn solution(&self, problem: &Problem) -> Option<Solution> {
        let both_phases = || self.phase_1.path().chain(self.phase_2.path());
        if let (Some(last), Some(next)) = (both_phases().next_back(), self.variant)
            && !self.rules.after(last).contains(next)
        {
            return None;
        }
        let (view, mut turns) =
            (self.unit.view, heapless::Vec::<Turn, { Solution::CAPACITY }>::new());
        for stroke in both_phases().chain(self.variant).chain(self.premoves.path().skip(1)) {
            let (first, second) = stroke.turns();
            for turn in [Some(first), second].into_iter().flatten() {
                let turn = turn.transform(view.rotation.inverse());
                turns.push(if view.inverted { turn.inverse() } else { turn }).ok()?;
            }
        }
        if view.inverted {
            turns.reverse();
        }
        merge::order_parallel(&mut turns);
        let replayed = turns.iter().fold(problem.pieces, |pieces, &turn| pieces.turn(turn));
        Solution::new(&turns, &[]).filter(|_| replayed == Pieces::SOLVED)
    }
}
