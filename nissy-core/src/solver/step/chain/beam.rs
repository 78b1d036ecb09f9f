//! A beam search over the steps of a chain, run again and again with a wider beam.

use core::ops::ControlFlow;

use bytemuck::Zeroable;
use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::outline::{ChainSolution, Outline};
use super::pool::{Candidate, Pool};
use crate::cube::Pieces;
use crate::schedule::Progress;
use crate::solver::step::StepSolution;
use crate::solver::step::path::{self, Path};
use crate::solver::step::plan::{Plan, Plans};
use crate::solver::step::search::{Finds, Sides, search};
use crate::solver::{
    Count, Niss, Observer, Options, Outcome, Report, Solution, Stats, report_each,
};
use crate::{Length, Metric};

/// Three pools, each with room for twice its width: the last step's, this one's, and the results.
pub(super) const SLOTS_PER_CANDIDATE: usize = 6;

/// The most candidates in a beam. The observer is not heard while they are sorted.
pub(super) const WIDEST: usize = 1 << 16;

/// How much wider each round is than the one before.
const GROWTH: usize = 3;

/// How many solutions of a step are weighed for each one that is kept.
const SELECTIVITY: u64 = 4;

/// How many turns a mixed solution is expected to save at most, against the better side alone.
const MIXED_SAVING: u8 = 1;

pub(super) struct Beam<'a, 'o> {
    stages: &'a [Plans<'a>],
    start: Pieces,
    options: &'a Options,
    observer: &'o mut dyn Observer<ChainSolution>,
    progress: Progress,
    /// The length that is being tried, with all the steps so far.
    depth: u8,
    /// How many more solutions of the current step may be weighed.
    budget: u64,
    /// The observer's last word.
    flow: ControlFlow<()>,
}

impl<'a, 'o> Beam<'a, 'o> {
    pub fn new(
        stages: &'a [Plans<'a>],
        start: Pieces,
        options: &'a Options,
        observer: &'o mut dyn Observer<ChainSolution>,
    ) -> Self {
        let (progress, flow) = (Progress::default(), ControlFlow::Continue(()));
        Self { stages, start, options, observer, progress, depth: 0, budget: 0, flow }
    }

    pub fn run(mut self, workspace: &mut [u8]) -> Report {
        let widest = workspace.len() / (SLOTS_PER_CANDIDATE * size_of::<Candidate>());
        let widest = widest.min(WIDEST);
        let used = widest * SLOTS_PER_CANDIDATE * size_of::<Candidate>();
        let (results, beams) =
            bytemuck::cast_slice_mut(&mut workspace[..used]).split_at_mut(2 * widest);
        let count = match self.options.count() {
            Count::AtMost(count) => count.get().min(widest as u64) as usize,
            Count::All => widest,
        };
        let longest = self.options.max_length().map_or(u8::MAX, Length::get);
        let mut results = Pool::new(results, count, longest.min(Solution::CAPACITY as u8) + 1);
        let mut stats = Stats::default();

        let rounds = widest.ilog(GROWTH);
        let flow =
            (0..=rounds).rev().map(|later| widest / GROWTH.pow(later)).try_for_each(|width| {
                self.progress = Progress::new((width / GROWTH) as u64, widest as u64);
                self.round(width, beams, &mut results, &mut stats)
            });

        let best = results.best();
        let solutions = best.iter().filter_map(|candidate| unpack(self.stages, candidate));
        let cut_short = report_each(self.observer, solutions).is_break();
        Report::new(Outcome::of(flow.is_break() || cut_short, !best.is_empty()), false, stats)
    }

    /// Carries `width` candidates through all the steps, into `results`.
    fn round(
        &mut self,
        width: usize,
        beams: &mut [Candidate],
        results: &mut Pool<'_>,
        stats: &mut Stats,
    ) -> ControlFlow<()> {
        let (mut parents, mut children) = beams.split_at_mut(beams.len() / 2);
        let Pieces { corners, edges } = self.start;
        parents[0] = Candidate { corners, edges, ..Candidate::zeroed() };
        let (mut count, last) = (1, self.stages.len() - 1);
        for stage in 0..last {
            let mut pool = Pool::new(children, width, results.bar());
            self.budget = SELECTIVITY * width as u64;
            self.advance(stage, &parents[..count], &mut pool, stats)?;
            count = pool.best().len();
            (parents, children) = (children, parents);
        }
        self.budget = u64::MAX;
        self.advance(last, &parents[..count], results, stats)
    }

    /// Offers `pool` the ways to do one more step after `parents`, the shortest in all first, until
    /// the budget is spent or none can be kept.
    fn advance(
        &mut self,
        stage: usize,
        parents: &[Candidate],
        pool: &mut Pool<'_>,
        stats: &mut Stats,
    ) -> ControlFlow<()> {
        let niss = niss_for(&self.stages[stage], self.options);
        let saving = if matches!(niss, Niss::Mixed | Niss::All) { MIXED_SAVING } else { 0 };
        for total in 0..=Solution::CAPACITY as u8 {
            self.depth = total;
            for parent in parents.iter().take_while(|parent| parent.promise <= total + saving) {
                if total >= pool.bar() || self.budget == 0 {
                    return ControlFlow::Continue(());
                }
                if let Some(length @ ..=path::CAPACITY) = total.checked_sub(parent.length) {
                    Brood { beam: self, pool, stage, parent, plan: 0, outline: None }
                        .raise(length, stats);
                    self.flow?;
                }
            }
            if stage + 1 == self.stages.len() {
                // Lowers the bar as soon as there are enough results.
                pool.best();
            }
        }
        ControlFlow::Continue(())
    }
}

fn niss_for(plans: &Plans<'_>, options: &Options) -> Niss {
    if plans[0].step.allows_niss() { options.niss() } else { Niss::Normal }
}

/// What `candidate` does in each of `stages`.
fn steps_of(stages: &[Plans<'_>], candidate: &Candidate) -> impl Iterator<Item = StepSolution> {
    stages.iter().zip(candidate.keys.map(u128::from_le_bytes)).map(|(plans, key)| StepSolution {
        step: plans[path::plan_of(key)].step,
        solution: path::decode(key),
    })
}

fn outline_of(stages: &[Plans<'_>], candidate: &Candidate) -> Option<Outline> {
    steps_of(stages, candidate)
        .try_fold(Outline::default(), |so_far, step| so_far.then(&step.solution))
}

fn unpack(stages: &[Plans<'_>], candidate: &Candidate) -> Option<ChainSolution> {
    let solution = outline_of(stages, candidate)?.finished(&candidate.pieces())?;
    Some(ChainSolution { steps: steps_of(stages, candidate).collect(), solution })
}

/// Makes the candidates that follow one parent.
struct Brood<'a, 'b, 'o, 'p> {
    beam: &'a mut Beam<'b, 'o>,
    pool: &'a mut Pool<'p>,
    stage: usize,
    parent: &'a Candidate,
    /// The place in its stage of the plan that is being searched.
    plan: usize,
    /// The parent's, once it is needed.
    outline: Option<Outline>,
}

impl Brood<'_, '_, '_, '_> {
    /// Offers the pool each step of `length` turns, until the beam's budget is spent or it stops.
    fn raise(mut self, length: u8, stats: &mut Stats) {
        let plans = &self.beam.stages[self.stage];
        // A step that is already done needs no turns, whatever sides were asked for.
        let niss = if length == 0 { Niss::Normal } else { niss_for(plans, self.beam.options) };
        for (index, plan) in plans.iter().enumerate() {
            self.plan = index;
            let Some(start) = plan.start(&self.parent.pieces()) else { continue };
            if plan.is_done(&start) == (length == 0) {
                for &sides in Sides::allowed(niss, length) {
                    if search(plan, &start, sides, length, stats, &mut self).is_break() {
                        return;
                    }
                }
            }
        }
    }

    fn child(&mut self, key: u128) -> Option<Candidate> {
        let (Beam { stages, options, start, .. }, step) = (&*self.beam, path::decode(key));
        let pieces = replay(&self.parent.pieces(), &step);
        if self.outline.is_none() {
            self.outline = outline_of(&stages[..self.stage], self.parent);
        }
        let outline = self.outline.clone()?.then(&step)?;
        let Pieces { corners, edges } = pieces;
        let mut child = Candidate { corners, edges, ..*self.parent };
        child.keys[self.stage] = key.to_le_bytes();

        let fingerprint = if let Some(next) = stages.get(self.stage + 1) {
            child.length = outline.len();
            child.promise = child.length.checked_add(least_length(next, &pieces, options)?)?;
            xxh3_64_with_seed(&edges, u64::from_le_bytes(corners))
        } else {
            let (plan, solution) = (&stages[self.stage][self.plan], outline.finished(&pieces)?);
            plan.start(&replay(start, &solution)).filter(|end| plan.is_done(end))?;
            child.length = solution.length(Metric::HalfTurn).get();
            child.promise = child.length;
            let turns = solution.turns().iter().chain(solution.inverse_turns());
            let bytes: heapless::Vec<u8, { Solution::CAPACITY }> =
                turns.map(|&turn| turn as u8).collect();
            xxh3_64_with_seed(&bytes, solution.turns().len() as u64)
        };
        child.fingerprint = fingerprint.to_le_bytes();
        Some(child)
    }
}

/// `pieces` after both sides of `solution`.
fn replay(pieces: &Pieces, solution: &Solution) -> Pieces {
    let premoved = match solution.inverse_turns() {
        [] => *pieces,
        turns => Pieces::of_turns(turns.iter().rev().map(|turn| turn.inverse())).compose(pieces),
    };
    solution.turns().iter().fold(premoved, |pieces, &turn| pieces.turn(turn))
}

/// The least that a step takes from `pieces` on one side, if they are ready for it.
fn least_length(plans: &Plans<'_>, pieces: &Pieces, options: &Options) -> Option<u8> {
    let niss = niss_for(plans, options);
    let on_axis = |plan: &Plan<'_>| {
        let start = plan.start(pieces)?;
        Some(match niss {
            Niss::Normal => plan.distance(&start),
            Niss::Inverse => plan.distance(&start.inverse()),
            _ => plan.distance(&start).min(plan.distance(&start.inverse())),
        })
    };
    plans.iter().filter_map(on_axis).min()
}

impl Finds for Brood<'_, '_, '_, '_> {
    fn wants(&self, _: Path) -> bool {
        true
    }

    fn take(&mut self, path: Path) -> ControlFlow<()> {
        if let Some(child) = self.child(path.key(self.plan)) {
            self.pool.offer(child);
        }
        self.beam.budget -= 1;
        if self.beam.budget == 0 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    fn pulse(&mut self) -> ControlFlow<()> {
        let Beam { observer, depth, progress, flow, .. } = self.beam;
        *flow = observer.progress(Length::new(*depth), *progress);
        *flow
    }
}
