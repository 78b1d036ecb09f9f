//! What the search lists.

use std::num::NonZeroU64;
use std::ops::ControlFlow;

use nissy_core::buffer::as_bytes_mut;
use nissy_core::schedule::{Progress, Scheduler, Serial};
use nissy_core::solver::h48::Backend;
use nissy_core::solver::nxopt::{self, Solver};
use nissy_core::solver::{
    Count, Niss, Observer, Options, Outcome, Setting, Solution, SolveError, simple,
};
use nissy_core::table::nxopt::Spec;
use nissy_core::{Cube, Length, Metric, Turn};
use nissy_tests::vectors;
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg64;

use super::{dirty, list, load, solver, threads};

const ALL: Options = Options::new().with_count(Count::All);

fn cube(scramble: &str) -> Cube {
    scramble.parse().unwrap()
}

fn lists_the_vectors(solver: Solver<'_>, longest: u8, scheduler: &impl Scheduler) {
    #[derive(serde::Deserialize)]
    struct Vector {
        scramble: String,
        length: u8,
        solutions: Vec<String>,
    }
    let vectors = vectors::load::<Vector>("optimal").into_iter();
    for mut vector in vectors.filter(|vector| vector.length <= longest) {
        let (found, report) = list(solver, cube(&vector.scramble), ALL, scheduler);
        vector.solutions.sort();
        assert_eq!(found, vector.solutions, "{solver:?}: {}", vector.scramble);
        assert_eq!((report.optimal, report.lower_bound.get()), (true, vector.length));
    }
}

/// A search is split among threads from 14 moves up.
#[test]
fn lists_the_vectors_on_every_back_end_and_on_threads() {
    let table = load(Spec::NXOPT11);
    lists_the_vectors(solver(&table), 15, &threads(3));
    for backend in Backend::available() {
        lists_the_vectors(solver(&table).with_backend(backend), 13, &Serial);
    }
}

#[test]
#[ignore = "generates 3.4 GB of tables"]
fn every_table_lists_the_vectors() {
    for spec in Spec::all() {
        lists_the_vectors(solver(&load(spec)), u8::MAX, &threads(2));
    }
}

/// Longer solutions close their gap in every way, and pass through the solved cube.
#[test]
fn lists_what_the_simple_solver_does() {
    let (table, rng) = (load(Spec::NXOPT11), &mut Pcg64::seed_from_u64(7));
    let scramble = |length| Cube::from_iter((0..length).map(|_| *Turn::ALL.choose(rng).unwrap()));
    let special = ["U", "U D'", "U2 D2", "R U R'", "R L U", "R2 L2 U2 D2 F2 B2"].map(cube);
    let options = ALL.with_max_length(Length::new(10));
    let mut scratch = vec![0; simple::WORKSPACE_LEN];
    for cube in (0..8).map(scramble).chain(special) {
        let mut expected = Vec::new();
        let mut keep = |solution: &Solution| {
            expected.push(solution.to_string());
            ControlFlow::Continue(())
        };
        simple::solve(&cube, &options, &mut scratch, &mut keep).unwrap();
        expected.sort();
        assert!(!expected.is_empty());
        assert_eq!(list(solver(&table), cube, options, &Serial).0, expected, "{cube}");
    }
}

#[test]
fn honours_count_lengths_slack_and_target() {
    let table = load(Spec::NXOPT11);
    let list = |scramble, options| list(solver(&table), cube(scramble), options, &Serial);
    let (u_perm, five) = ("R U' R U R U R U' R' U' R2", NonZeroU64::new(5).unwrap());

    let (found, report) = list(u_perm, Options::new().with_count(Count::AtMost(five)));
    assert_eq!((found.len(), report.outcome), (5, Outcome::Found));
    let (_, report) = list(u_perm, ALL.with_max_length(Length::new(8)));
    assert_eq!((report.outcome, report.lower_bound.get()), (Outcome::NoSolution, 9));
    let (found, report) = list(u_perm, Options::new().with_min_length(Length::new(11)));
    assert_eq!((found[0].split(' ').count(), report.optimal), (11, false));
    assert_eq!(
        list(u_perm, ALL.with_slack(Length::new(2))).0,
        list(u_perm, ALL.with_max_length(Length::new(11))).0
    );
    assert_eq!(list("", ALL).0, [""]);
    assert_eq!(list("R U", ALL.with_target(cube("R F"))).0, ["U' F"]);
    assert_eq!(list("R y", ALL).0, ["F'"]);
}

/// At the greatest length too, where every queue may be in use.
#[test]
fn stops_when_the_observer_says_so() {
    struct StopWithin(Length);
    impl Observer for StopWithin {
        fn solution(&mut self, _: &Solution) -> ControlFlow<()> {
            ControlFlow::Continue(())
        }

        fn progress(&mut self, depth: Length, progress: Progress) -> ControlFlow<()> {
            assert!(depth <= self.0);
            match depth == self.0 && progress.done() > 3 {
                true => ControlFlow::Break(()),
                false => ControlFlow::Continue(()),
            }
        }
    }
    let (table, threads) = (load(Spec::NXOPT11), threads(2));
    let hard = cube("D2 F' L2 U2 F R2 B' U2 B' L2 F2 R' U' B' D L' F' R2 D' U2 R");
    let mut blocks = dirty(Solver::workspace_len(threads.workers()));
    let mut stop_within = |length, options| {
        let (workspace, observer) = (as_bytes_mut(&mut blocks), &mut StopWithin(length));
        let report = solver(&table).solve(&hard, &options, workspace, &threads, observer).unwrap();
        assert_eq!((report.outcome, report.optimal), (Outcome::Stopped, false));
        report.lower_bound
    };
    let (short, long) = (Length::new(14), Length::new(24));
    assert_eq!(stop_within(short, ALL), short);
    assert!(stop_within(long, ALL.with_min_length(long)) < short);
}

#[test]
fn refuses_what_it_cannot_do() {
    let refusal = |options| nxopt::check(&options).unwrap_err();
    assert_eq!(refusal(ALL.with_niss(Niss::All)), SolveError::Unsupported(Setting::Niss));
    let quarter_turns = ALL.with_metric(Metric::QuarterTurn);
    assert_eq!(refusal(quarter_turns), SolveError::Unsupported(Setting::Metric));
    let too_long = SolveError::TooLong { limit: Length::new(24) };
    assert_eq!(refusal(ALL.with_min_length(Length::new(25))), too_long);
}
