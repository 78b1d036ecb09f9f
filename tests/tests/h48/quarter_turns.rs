//! The optimal solvers in quarter turns, against a breadth-first search and against each other.

use std::collections::HashMap;
use std::ops::ControlFlow;

use nissy_core::buffer;
use nissy_core::schedule::Serial;
use nissy_core::solver::h48::Backend;
use nissy_core::solver::{Collector, Options, Outcome, Setting, Solution, SolveError, simple};
use nissy_core::table::h48::Table;
use nissy_core::{Cube, Length, Metric, Symmetry, Turn};
use nissy_tests::stickers::Stickers;
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg64;

use crate::support::{ALL, list, solver, table, threads, workspace};

const ONE: Options = Options::new().with_metric(Metric::QuarterTurn);
const EVERY: Options = ALL.with_metric(Metric::QuarterTurn);

/// The positions at each distance, from cube20.org.
const PUBLISHED: [usize; 7] = [1, 12, 114, 1068, 10_011, 93_840, 878_880];

fn quarter_turns() -> impl Iterator<Item = Turn> {
    Turn::ALL.into_iter().filter(|turn| !turn.to_string().ends_with('2'))
}

fn length(moves: &str) -> u8 {
    moves.split_whitespace().map(|turn| 1 + u8::from(turn.ends_with('2'))).sum()
}

fn scramble(rng: &mut Pcg64, turns: usize) -> Cube {
    Cube::from_iter((0..turns).map(|_| *Turn::ALL.choose(rng).unwrap()))
}

fn list_simply(cube: Cube, options: Options) -> Vec<String> {
    let mut found = Vec::new();
    let mut keep = |solution: &Solution| {
        found.push(solution.to_string());
        ControlFlow::Continue(())
    };
    simple::solve(&cube, &options, &mut vec![0; simple::WORKSPACE_LEN], &mut keep).unwrap();
    found.sort();
    found
}

/// The cubes at each distance, and the distance of each.
fn breadth_first() -> (Vec<Vec<Cube>>, HashMap<Cube, u8>) {
    let (mut levels, mut distances) =
        (vec![vec![Cube::SOLVED]], HashMap::from([(Cube::SOLVED, 0)]));
    let turns: Vec<Turn> = quarter_turns().collect();
    for distance in 1..PUBLISHED.len() {
        let children =
            levels[distance - 1].iter().flat_map(|cube| turns.iter().map(|&turn| cube.apply(turn)));
        let is_new = |cube: &Cube| {
            let known = distances.len();
            distances.entry(*cube).or_insert(distance as u8);
            distances.len() > known
        };
        levels.push(children.filter(is_new).collect());
    }
    (levels, distances)
}

/// Every shortest way home, with equal quarter turns joined and parallel turns in order.
fn geodesics(cube: Cube, distances: &HashMap<Cube, u8>, last: Option<Turn>) -> Vec<String> {
    let distance = distances[&cube];
    if distance == 0 {
        return vec![String::new()];
    }
    let follows = |turn: &Turn| {
        let (face, last) = (turn.face() as u8, last.map_or(9, |last| last.face() as u8));
        face / 2 != last / 2 || face > last
    };
    let mut found = Vec::new();
    for turn in Turn::ALL.into_iter().filter(follows) {
        let child = cube.apply(turn);
        if distances.get(&child).is_some_and(|left| left + length(&turn.to_string()) == distance) {
            let rests = geodesics(child, distances, Some(turn));
            found.extend(rests.iter().map(|rest| format!("{turn} {rest}").trim().to_owned()));
        }
    }
    found.sort();
    found
}

#[test]
fn lengths_and_solution_sets_are_those_of_a_breadth_first_search() {
    let (levels, distances) = breadth_first();
    assert_eq!(Vec::from_iter(levels.iter().map(Vec::len)), PUBLISHED);

    let (bytes, mut blocks) = (table("h48h0-qtm"), workspace(&Serial));
    let (workspace, bounds) = (buffer::as_bytes_mut(&mut blocks), Table::new(&bytes).unwrap());
    for (distance, level) in (0..).zip(&levels) {
        assert!(level.iter().all(|cube| bounds.lower_bound(cube).get() <= distance));
        // Every cube up to distance 4, and about as many at each distance beyond.
        for (nth, cube) in level.iter().step_by(level.len().div_ceil(PUBLISHED[4])).enumerate() {
            let (mut of_h48, mut of_simple) = (Collector::<1>::new(), Collector::<1>::new());
            let reports = [
                solver(&bytes).solve(cube, &ONE, workspace, &Serial, &mut of_h48).unwrap(),
                simple::solve(cube, &ONE, workspace, &mut of_simple).unwrap(),
            ];
            for (found, report) in [of_h48, of_simple].iter().zip(reports) {
                assert_eq!(length(&found.solutions()[0].to_string()), distance, "{cube}");
                assert!(report.optimal && report.lower_bound.get() == distance);
            }
            if nth % 200 == 0 {
                let expected = geodesics(*cube, &distances, None);
                assert_eq!(list(solver(&bytes), *cube, EVERY, &Serial).0, expected);
                assert_eq!(list_simply(*cube, EVERY), expected);
            }
        }
    }
}

/// Longer solutions meet in the middle in every way, and pass through the solved cube.
#[test]
fn h48_lists_what_the_simple_solver_does() {
    let (table, threads, rng) = (table("h48h0-qtm"), threads(2), &mut Pcg64::seed_from_u64(7));
    let mut cubes: Vec<Cube> = (0..7).map(|turns| scramble(rng, turns)).collect();
    let setup = scramble(rng, 2);
    cubes.push(setup.apply(Turn::R2).compose(setup.inverse()));
    let symmetric = ["U", "U2", "U D'", "U2 D2", "R U R'", "R L U", "R U F", "R2 L2 U2 D2 F2 B2"];
    cubes.extend(symmetric.map(|moves| moves.parse::<Cube>().unwrap()));
    let options = EVERY.with_max_length(Length::new(13));
    for cube in cubes {
        let expected = list_simply(cube, options);
        assert!(!expected.is_empty());
        for backend in Backend::available() {
            let solver = solver(&table).with_backend(backend);
            assert_eq!(list(solver, cube, options, &threads).0, expected, "{cube}");
        }
    }
}

/// A solution of 15 quarter turns has at most 15 face turns, so the half-turn table finds it too.
#[test]
fn long_solutions_are_those_of_the_half_turn_table() {
    let (halves, threads) = (table("h48h3"), threads(2));
    for scramble in [
        "R U F' L D B' R' U F2 L' B D' R U'",
        "F R' U L D' B R F' U' L B' D R U F",
        "R U R' U' R' F R2 U' R' U' R U R' F'",
        "R L U D F B R L U D F B U",
    ] {
        let (cube, longest) = (scramble.parse().unwrap(), Length::new(15));
        let (mut expected, _) = list(solver(&halves), cube, ALL.with_max_length(longest), &threads);
        expected.retain(|moves| length(moves) <= 15);
        assert!(!expected.is_empty());
        for name in ["h48h0-qtm", "h48h3-qtm"] {
            let (found, _) =
                list(solver(&table(name)), cube, EVERY.with_max_length(longest), &threads);
            assert_eq!(found, expected, "{name}: {scramble}");
        }
    }
}

/// At this length the prefixes are scored, guesses come first, and the top of the table prunes.
#[test]
fn every_image_of_a_deep_cube_has_one_length() {
    let moves = "R U2 F' L D B' R' U F2 L' B D' R U' F2";
    let (table, threads) = (table("h48h3-qtm"), threads(2));
    let cube: Cube = moves.parse().unwrap();
    let (all, report) = list(solver(&table), cube, EVERY, &threads);
    assert!(report.optimal && report.lower_bound.get() == length(moves));
    assert!(all.iter().all(|found| Stickers::scrambled(moves).after(found).is_solved()));
    for symmetry in Symmetry::ALL.into_iter().step_by(11) {
        for image in [cube.transform(symmetry), cube.transform(symmetry).inverse()] {
            let (found, report) = list(solver(&table), image, ONE, &Serial);
            assert_eq!((length(&found[0]), report.optimal), (length(moves), true));
        }
    }
}

#[test]
fn only_every_other_length_is_searched() {
    let (table, cube) = (table("h48h0-qtm"), "R U2 F".parse().unwrap());
    let within = |length| EVERY.with_max_length(Length::new(length));
    let (found, report) = list(solver(&table), cube, within(2), &Serial);
    assert_eq!(
        (found.len(), report.outcome, report.lower_bound.get()),
        (0, Outcome::NoSolution, 4)
    );
    assert_eq!(list(solver(&table), cube, within(5), &Serial).0, ["F' U2 R'"]);
}

#[test]
fn a_table_serves_its_own_metric_alone() {
    let mut blocks = workspace(&Serial);
    let mut refusal = |name, options| {
        let (workspace, found) = (buffer::as_bytes_mut(&mut blocks), &mut Collector::<1>::new());
        solver(&table(name)).solve(&Cube::SOLVED, &options, workspace, &Serial, found).unwrap_err()
    };
    let axial = Options::new().with_metric(Metric::AxialQuarterTurn);
    for (name, options) in [("h48h0", ONE), ("h48h0-qtm", Options::new()), ("h48h0-qtm", axial)] {
        assert_eq!(refusal(name, options), SolveError::Unsupported(Setting::Metric));
    }
    let too_long = refusal("h48h0-qtm", ONE.with_min_length(Length::new(27)));
    assert_eq!(too_long, SolveError::TooLong { limit: Length::new(26) });
}

/// To find nothing there would be no proof: an odd cube has solutions of 27.
#[test]
fn a_least_length_that_parity_takes_past_the_limit_is_refused() {
    let (odd, mut blocks) = ("R".parse().unwrap(), workspace(&Serial));
    let (workspace, found) = (buffer::as_bytes_mut(&mut blocks), &mut Collector::<1>::new());
    let from = |length| ONE.with_min_length(Length::new(length));
    let refusal = solver(&table("h48h0-qtm")).solve(&odd, &from(26), workspace, &Serial, found);
    assert_eq!(refusal, Err(SolveError::TooLong { limit: Length::new(25) }));
    let refusal = simple::solve(&odd, &from(62), workspace, found);
    assert_eq!(refusal, Err(SolveError::TooLong { limit: Length::new(61) }));
}
