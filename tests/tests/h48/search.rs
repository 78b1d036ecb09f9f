//! What the search lists.

use std::num::NonZeroU64;
use std::ops::ControlFlow;

use nissy_core::buffer::{self, BufferError};
use nissy_core::schedule::{Progress, Serial};
use nissy_core::solver::h48::Backend;
use nissy_core::solver::{
    Collector, Count, Niss, Observer, Options, Outcome, Setting, Solution, SolveError, simple,
};
use nissy_core::{Cube, Length, Metric, Turn};
use nissy_tests::stickers::Stickers;
use nissy_tests::vectors;
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg64;

use crate::support::{ALL, Vector, check_vector, list, solver, table, threads, workspace};

fn cube(scramble: &str) -> Cube {
    scramble.parse().unwrap()
}

fn lists_the_vectors(name: &str, backends: &[Backend], thread_counts: &[usize]) {
    let table = table(name);
    for vector in vectors::load::<Vector>("optimal") {
        for &backend in backends {
            for &count in thread_counts {
                check_vector(solver(&table).with_backend(backend), &vector, &threads(count));
            }
        }
    }
}

#[test]
fn h0_lists_the_vectors() {
    // The smallest table is the slowest to search, so it leaves any third back end to h3.
    lists_the_vectors("h48h0", &[Backend::best(), "portable".parse().unwrap()], &[1, 2]);
}

#[test]
fn h3_lists_the_vectors() {
    lists_the_vectors("h48h3", &Vec::from_iter(Backend::available()), &[1, 2]);
}

#[test]
fn the_exact_table_lists_the_vectors() {
    lists_the_vectors("h48h0k4", &[Backend::best()], &[3]);
}

#[test]
#[ignore = "needs a large table: name it in NISSY_TEST_TABLE, or else it is h48h7"]
fn a_large_table_lists_the_vectors_and_solves_the_random_cubes() {
    #[derive(serde::Deserialize)]
    struct Random {
        scramble: String,
        length: usize,
    }
    let name = std::env::var("NISSY_TEST_TABLE").unwrap_or("h48h7".into());
    lists_the_vectors(&name, &[Backend::best()], &[2]);
    let (table, threads) = (table(&name), threads(2));
    for Random { scramble, length } in vectors::load("random") {
        let (found, _) = list(solver(&table), cube(&scramble), Options::new(), &threads);
        assert_eq!(found[0].split(' ').count(), length, "{scramble}");
        assert!(Stickers::scrambled(&scramble).after(&found[0]).is_solved());
    }
}

/// The deep part of the search: long prefixes, their scores, and guesses.
#[test]
fn proves_a_cube_of_18_moves() {
    #[derive(serde::Deserialize)]
    struct Random {
        scramble: String,
        length: u8,
    }
    let Random { scramble, length } = vectors::load("random").remove(0);
    let (found, report) =
        list(solver(&table("h48h3")), cube(&scramble), Options::new(), &threads(2));
    assert_eq!((length, found[0].split(' ').count()), (18, 18));
    assert!(report.optimal && Stickers::scrambled(&scramble).after(&found[0]).is_solved());
}

/// The half turns are at each place that a guess reaches, after R and after R', from both ends.
#[test]
fn a_run_of_half_turns_is_found_long_before_its_length_is_exhausted() {
    let table = table("h48h3");
    let lookups = |cube, options| list(solver(&table), cube, options, &Serial).1.stats.lookups;
    for solution in [
        "U2 R2 F2 D L' B R U' F L D' B' R' U F' L",
        "F U2 R2 F2 D L' B R U' F L D' B' R' U F'",
        "L F' U2 R2 F2 D L' B R U' F L D' B' R' U",
        "D2 L F U2 R2 F2 D L' B R U' F L D' B' R'",
        "B D' L F' U2 R2 F2 D L' B R U' F L D' B'",
    ] {
        for cube in [cube(solution), cube(solution).inverse()] {
            let (found, report) = list(solver(&table), cube, Options::new(), &Serial);
            assert!(cube.compose(self::cube(&found[0])).is_solved());
            assert_eq!((found[0].split(' ').count(), report.optimal), (16, true));
            // To exhaust 16 moves would take 13 times as many as the proof.
            let proof = lookups(cube, Options::new().with_max_length(Length::new(15)));
            assert!(report.stats.lookups - proof < proof / 4, "{solution}: {report:?}, {proof}");
        }
    }
}

/// The spare lanes of a batch decode whatever the workspace held.
#[test]
fn lists_the_same_whatever_the_workspace_held() {
    let mut blocks = workspace(&Serial);
    let workspace = buffer::as_bytes_mut(&mut blocks);
    for (name, metric) in [("h48h3", Metric::HalfTurn), ("h48h0-qtm", Metric::QuarterTurn)] {
        let table = table(name);
        for byte in 0..=u8::MAX {
            workspace.fill(byte);
            let (options, mut found) = (ALL.with_metric(metric), Collector::<2>::new());
            solver(&table).solve(&cube("R U'"), &options, workspace, &Serial, &mut found).unwrap();
            assert!(
                found.solutions().iter().map(Solution::to_string).eq(["U R'"]),
                "{name}, {byte}"
            );
        }
    }
}

/// Longer solutions meet in the middle in every way, and pass through the solved cube.
#[test]
fn lists_what_the_simple_solver_does() {
    let (table, threads) = (table("h48h3"), threads(2));
    let rng = &mut Pcg64::seed_from_u64(7);
    let mut scramble =
        |length| Cube::from_iter((0..length).map(|_| *Turn::ALL.choose(rng).unwrap()));
    let mut cubes: Vec<Cube> = (0..8).map(&mut scramble).collect();
    // Their own inverses, with no other symmetry.
    cubes.extend(
        [2, 3].map(&mut scramble).map(|setup| setup.apply(Turn::R2).compose(setup.inverse())),
    );
    // With symmetries that keep the order of moves, that reverse it, and both.
    cubes.extend(
        ["U", "U2", "U D'", "U2 D2", "R U R'", "R L U", "R U F", "R2 L2 U2 D2 F2 B2"].map(cube),
    );
    let options = ALL.with_max_length(Length::new(10));
    let mut scratch = vec![0; simple::WORKSPACE_LEN];
    for cube in cubes {
        let mut expected = Vec::new();
        let mut keep = |solution: &Solution| {
            expected.push(solution.to_string());
            ControlFlow::Continue(())
        };
        simple::solve(&cube, &options, &mut scratch, &mut keep).unwrap();
        expected.sort();
        assert!(!expected.is_empty());
        assert_eq!(list(solver(&table), cube, options, &threads).0, expected, "{cube}");
    }
}

#[test]
fn honours_count_lengths_slack_and_target() {
    let table = table("h48h0");
    let list = |scramble, options| list(solver(&table), cube(scramble), options, &Serial);
    let (u_perm, nine) = ("R U' R U R U R U' R' U' R2", Length::new(9));

    let (found, report) =
        list(u_perm, Options::new().with_count(Count::AtMost(NonZeroU64::new(5).unwrap())));
    assert_eq!((found.len(), report.outcome), (5, Outcome::Found));
    let (found, report) = list(u_perm, ALL.with_max_length(Length::new(8)));
    assert_eq!((found.len(), report.outcome), (0, Outcome::NoSolution));
    let (found, report) = list(u_perm, Options::new().with_min_length(Length::new(11)));
    assert_eq!((found[0].split(' ').count(), report.optimal), (11, false));
    assert_eq!(
        list(u_perm, ALL.with_slack(Length::new(2))).0,
        list(u_perm, ALL.with_max_length(Length::new(11))).0
    );
    assert_eq!(list(u_perm, ALL.with_min_length(nine)).0, ["F2 U R' L F2 R L' U F2"]);

    assert_eq!(list("", ALL).0, [""]);
    assert_eq!(list("R U", ALL.with_target(cube("R F"))).0, ["U' F"]);
    assert_eq!(list("R y", ALL).0, ["F'"]);
}

#[test]
fn stops_when_the_observer_says_so() {
    struct StopWithin(Length, Vec<Length>);
    impl Observer for StopWithin {
        fn solution(&mut self, solution: &Solution) -> ControlFlow<()> {
            panic!("{solution} is too short");
        }

        fn progress(&mut self, depth: Length, progress: Progress) -> ControlFlow<()> {
            self.1.push(depth);
            if depth == self.0 && progress.done() > 0 {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        }
    }
    let (table, threads) = (table("h48h0"), threads(2));
    let hard = cube("D2 F' L2 U2 F R2 B' U2 B' L2 F2 R' U' B' D L' F' R2 D' U2 R");
    let (mut observer, mut blocks) = (StopWithin(Length::new(15), Vec::new()), workspace(&threads));
    let workspace = buffer::as_bytes_mut(&mut blocks);
    let report = solver(&table).solve(&hard, &ALL, workspace, &threads, &mut observer).unwrap();
    assert_eq!((report.outcome, report.optimal), (Outcome::Stopped, false));
    assert!(observer.1.is_sorted() && observer.1.last() == Some(&observer.0));
}

#[test]
fn refuses_what_it_cannot_do() {
    let (table, mut blocks) = (table("h48h0"), workspace(&Serial));
    let workspace = buffer::as_bytes_mut(&mut blocks);
    let refusal = |text, options: Options, workspace: &mut [u8]| {
        solver(&table)
            .solve(&cube(text), &options, workspace, &Serial, &mut Collector::<1>::new())
            .unwrap_err()
    };
    assert_eq!(
        refusal("R", ALL.with_niss(Niss::All), workspace),
        SolveError::Unsupported(Setting::Niss)
    );
    assert!(matches!(
        refusal("R", ALL.with_min_length(Length::new(25)), workspace),
        SolveError::TooLong { .. }
    ));
    assert!(matches!(
        refusal("ABCDEFGH=BACDEFGHIJKL=A", ALL, workspace),
        SolveError::Unsolvable(_)
    ));
    assert!(matches!(
        refusal("R", ALL, &mut workspace[..640]),
        SolveError::Workspace(BufferError::TooSmall { .. })
    ));
}

#[test]
fn stays_within_its_stated_stack() {
    let table = table("h48h0");
    let deep_and_symmetric = || {
        list(
            solver(&table),
            cube("R2 L2 U2 D2 F2 B2"),
            Options::new().with_min_length(Length::new(12)),
            &Serial,
        )
    };
    let small_stack = std::thread::Builder::new().stack_size(64 << 10);
    let (found, _) = std::thread::scope(|scope| {
        small_stack.spawn_scoped(scope, deep_and_symmetric).unwrap().join().unwrap()
    });
    assert_eq!(found[0].split(' ').count(), 12);
}
