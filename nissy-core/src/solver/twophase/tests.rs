//! Phase 1 against Dik Winter's count of 1992, the rounds that a proof rests on, and what becomes of a failed replay.

use std::vec::Vec;

use super::problem::Problem;
use super::rounds::{Rounds, Unit};
use super::solve::solve;
use super::{Budget, Effort, Search, Status, trees};
use crate::coord::Coordinate;
use crate::cube::Pieces;
use crate::moves::MoveSet;
use crate::schedule::Serial;
use crate::solver::dfs::{Dfs, NodeBudget, Stop};
use crate::solver::{Collector, Options};
use crate::table::twophase::{Phase1, Size, Spec, Table, generated};
use crate::{Face, FaceSet, Length, Metric};

const FIVE_FACES: FaceSet = FaceSet::ALL.without(Face::U);

#[test]
fn the_superflip_has_792_256_phase_1_solutions_of_12_moves() {
    for size in [Size::Small, Size::Mib2] {
        assert_eq!(phase_1_solutions_of_the_superflip(size), 792_256, "{size}");
    }
}

fn phase_1_solutions_of_the_superflip(size: Size) -> u32 {
    let bytes = generated(Spec::new(size, Metric::HalfTurn));
    let table = Table::new(&bytes).unwrap();
    let superflip = Pieces { edges: Pieces::SOLVED.edges.map(|edge| edge | 16), ..Pieces::SOLVED };
    let (tree, mut budget) = (trees::phase_1(&table, MoveSet::TURNS), NodeBudget::new(u32::MAX));
    let mut dfs = Dfs::<Phase1, 12>::new(Phase1::default());
    dfs.start(&tree, Phase1::of(&superflip), MoveSet::ALL, 12, &mut budget);
    let mut count = 0;
    while let Stop::Leaf(state) = dfs.advance(&tree, &mut budget) {
        assert_eq!(state, Phase1::solved());
        count += 1;
    }
    count
}

/// A proof rests on this: whatever is guessed or put off, a solution of length `n` is in a unit that
/// is searched in full, in round `n` or before.
#[test]
fn the_rounds_cover_every_split_of_a_length() {
    const LIMIT: u8 = 36;
    for (spec, faces) in Spec::all().flat_map(|spec| [(spec, FaceSet::ALL), (spec, FIVE_FACES)]) {
        let options = Options::new().with_metric(spec.metric()).with_faces(faces);
        let problem = Problem::new(spec, &"R U2 F".parse().unwrap(), &options).unwrap();
        let mut rounds = Rounds::new(&problem);
        let units: Vec<_> = core::iter::from_fn(|| rounds.next(&problem, LIMIT)).collect();
        let plain: Vec<_> = units.iter().filter(|unit| unit.premoves == 0).collect();
        for (first, second) in (0..LIMIT).flat_map(|a| (0..LIMIT - a).map(move |b| (a, b))) {
            let covers = |unit: &&Unit| {
                let (least, most) = (unit.phase_2.0, unit.phase_2.1.min(unit.thorough));
                unit.phase_1 == first
                    && (least..=most).contains(&second)
                    && unit.round <= first + second
            };
            assert!(plain.iter().any(covers), "{spec} on {faces}: {first} + {second}");
        }
    }
}

/// No table can make a replay fail, so this hands the search a cube that nothing solves: one of
/// its edges is flipped, and no coordinate reads that one.
#[test]
fn a_failed_replay_is_counted_and_proves_nothing() {
    let bytes = generated(Spec::new(Size::Tiny, Metric::HalfTurn));
    let (table, options) =
        (Table::new(&bytes).unwrap(), Options::new().with_max_length(Length::new(3)));
    let mut problem = Problem::new(table.spec(), &"R U F".parse().unwrap(), &options).unwrap();
    problem.pieces.edges[11] ^= 16;

    let mut search = Search::new(table, problem, None);
    assert_eq!(search.step(Budget::nodes(u32::MAX)), Status::Finished);
    assert!(search.best().is_none() && search.stats().failed_replays > 0);

    let (mut found, records) = (Collector::<1>::new(), &mut [[0; _]]);
    let solver = (&table, Effort::Optimal, u64::MAX);
    let report = solve(solver, (&problem, &options), records, &Serial, &mut found);
    assert_eq!(report.stats.failed_replays, search.stats().failed_replays);
    assert_eq!((found.solutions(), report.lower_bound), (&[][..], Length::new(0)));
}
