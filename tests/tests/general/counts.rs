//! Lengths that are known from elsewhere.

use std::collections::HashSet;

use nissy_core::solver::Options;
use nissy_core::{Cube, Metric};
use nissy_tests::stickers::{Stickers, slot};
use nissy_tests::vectors;
use serde::Deserialize;

use super::model::{self, Model};
use super::{H_PERM, T_PERM, general, solve, store, with_moves};

#[derive(Debug, Deserialize)]
struct Vector {
    scramble: String,
    goal: String,
    moves: String,
    metric: String,
    auf: bool,
    length: u8,
}

#[test]
fn the_vectors_get_their_lengths() {
    for name in ["general", "optimal"] {
        let solver = store(2).solver(name.parse().unwrap());
        for vector in vectors::load::<Vector>("goals") {
            let metric = vector.metric.parse().unwrap();
            let options = with_moves(&vector.moves).with_goal(vector.goal.parse().unwrap());
            let options = options.with_metric(metric).with_auf(vector.auf);
            let answer = solve(&solver, &vector.scramble, &options).unwrap();
            let found = &answer.solutions[0];
            assert_eq!((found.length(metric).get(), answer.summary.optimal), (vector.length, true));
            let end = Stickers::scrambled(&vector.scramble).after(&found.to_string());
            assert!(Model::named(&vector.goal).holds(&end), "{vector:?}: {found}");
        }
    }
}

#[test]
fn two_permutations_take_their_known_lengths() {
    let length = |scramble, options| {
        solve(&general(2), scramble, &options).unwrap().summary.lower_bound.get()
    };
    assert_eq!(length(T_PERM, Options::new()), 11);
    assert_eq!(length(T_PERM, Options::new().with_auf(true)), 10);
    assert_eq!(length(H_PERM, Options::new().with_metric(Metric::SliceTurn)), 7);
}

/// Solves a cube for each way that `pieces` can lie, which a breadth-first search of the model finds,
/// and counts them by length.
fn census(goal: &str, pieces: [&str; 4]) -> Vec<usize> {
    let (solver, options) = (general(1), Options::new().with_goal(goal.parse().unwrap()));
    let (moves, places) =
        (model::moves("U D R L F B", Metric::HalfTurn), pieces.map(|it| slot(it)[0]));
    let key = |cube: &Stickers| places.map(|place| cube.place_of(place));
    let mut seen = HashSet::from([key(&Stickers::solved())]);
    let (mut frontier, mut counts) = (vec![(Stickers::solved(), Cube::SOLVED)], Vec::new());
    let effects: Vec<Cube> = moves.iter().map(|mv| mv.name.parse().unwrap()).collect();
    while !frontier.is_empty() {
        for (_, cube) in &frontier {
            let found = &solver.solve(cube, &options).unwrap().solutions[0];
            assert_eq!(usize::from(found.length(Metric::HalfTurn).get()), counts.len(), "{cube}");
        }
        counts.push(frontier.len());
        let next = frontier.iter().flat_map(|(model, cube)| {
            moves
                .iter()
                .zip(&effects)
                .map(|(mv, &effect)| (model.then(mv.effect), cube.compose(effect)))
        });
        frontier = next.filter(|(model, _)| seen.insert(key(model))).collect();
    }
    counts
}

#[test]
fn every_cross_takes_its_distance() {
    let counts = census("cross", ["DF", "DR", "DB", "DL"]);
    assert_eq!(counts, [1, 15, 158, 1394, 9809, 46_381, 97_254, 34_966, 102]);
}

#[test]
fn every_2x2x2_block_takes_its_distance() {
    let counts = census("222", ["DB", "DL", "BL", "DLB"]);
    assert_eq!(counts, [1, 9, 90, 852, 7169, 44_182, 131_636, 68_940, 561]);
}
