//! Cubes that are far from random, on which a search that is tuned for random ones could hang.
//!
//! Each must be answered in a second, or three for the superflip. Time is counted in nodes.

use std::ops::ControlFlow;

use nissy_core::buffer::{self, Block};
use nissy_core::schedule::{Progress, Scheduler, Serial};
use nissy_core::solver::twophase::{Budget, Effort, Status};
use nissy_core::solver::{Collector, Count, Observer, Options, Outcome, Report, Solution};
use nissy_core::table::twophase::Size;
use nissy_core::{Face, FaceSet, Length, Metric};
use nissy_std::Threads;

use super::{SUPERFLIP, assert_solves, cube, solver, table};

const T_PERM: &str = "R U R' U' R' F R2 U' R' U' R U R' F'";
const SUNE_ON_F: &str = "R F R' F R F2 R'";
const CUBE_IN_A_CUBE: &str = "F L F U' R U F2 L2 U' L' B D' B' L2 U";
const SIX_SPOTS: &str = "U D' R L' F B' U D'";
const DR: &str = "U R2 D' F2 U2 L2 D B2 U' R2 F2 D2 L2 U B2 D R2 U' F2 D";
const HTR: &str = "R2 U2 F2 L2 D2 B2 R2 F2 U2 L2 F2 D2 R2";

/// Fewer nodes than one thread of a desktop expands in a second. `docs/twophase.md` has the rates.
fn one_second(size: Size, metric: Metric) -> u64 {
    match (size, metric) {
        (Size::Tiny, Metric::AxialQuarterTurn) => 6_000_000,
        (Size::Tiny, _) => 4_500_000,
        (_, Metric::HalfTurn | Metric::QuarterTurn) => 3_200_000,
        _ => 1_600_000,
    }
}

/// Every metric in the sizes that are quick to generate, and the others in one.
fn tables() -> impl Iterator<Item = (Size, Metric)> {
    let quick = [Size::Tiny, Size::Kib256, Size::Small, Size::Mib1];
    let each = Metric::ALL.iter().flat_map(move |&metric| quick.map(|size| (size, metric)));
    each.chain([Size::Mib2, Size::Mib16, Size::Large].map(|size| (size, Metric::HalfTurn)))
}

fn without_b(metric: Metric) -> Options {
    Options::new().with_metric(metric).with_faces(FaceSet::ALL.without(Face::B))
}

fn assert_fits(scramble: &str, options: &Options, solution: &Solution) {
    assert_solves(scramble, solution);
    assert!(solution.turns().iter().all(|turn| options.faces().contains(turn.face())));
}

/// Keeps the solutions, and stops a search that would otherwise hang the test.
struct Watchdog {
    visits_left: u64,
    found: Vec<Solution>,
}

impl Observer for Watchdog {
    fn solution(&mut self, solution: &Solution) -> ControlFlow<()> {
        self.found.push(*solution);
        ControlFlow::Continue(())
    }

    fn progress(&mut self, _: Length, _: Progress) -> ControlFlow<()> {
        self.visits_left = self.visits_left.saturating_sub(1);
        if self.visits_left == 0 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}

/// Solves until the watchdog has heard `visits` times, which is once in 1,024 nodes or more often.
fn solve(
    (size, effort): (Size, Effort),
    scramble: &str,
    options: &Options,
    scheduler: &impl Scheduler,
    visits: u64,
) -> (Vec<Solution>, Report) {
    let (table, mut blocks) = (table(size, options.metric()), [Block::ZERO; 8]);
    let mut watchdog = Watchdog { visits_left: visits, found: Vec::new() };
    let (solver, workspace) =
        (solver(&table).with_effort(effort), buffer::as_bytes_mut(&mut blocks));
    let report = solver.solve(&cube(scramble), options, workspace, scheduler, &mut watchdog);
    watchdog.found.iter().for_each(|solution| assert_fits(scramble, options, solution));
    (watchdog.found, report.unwrap())
}

/// The length of a quick solve's answer, which must come within `seconds`.
fn quick(size: Size, scramble: &str, options: &Options, seconds: u64) -> u8 {
    let (found, report) = solve((size, Effort::Quick), scramble, options, &Serial, 50_000);
    let case = format!("{size}, {options:?}, {scramble}: {report:?}");
    assert_eq!(report.outcome, Outcome::Found, "{case}");
    assert!(report.stats.nodes <= seconds * one_second(size, options.metric()), "{case}");
    found[0].length(options.metric()).get()
}

#[test]
fn a_robot_soon_has_a_solution_of_a_sensible_length() {
    for (size, metric) in tables() {
        let table = table(size, metric);
        let longest = match metric {
            Metric::HalfTurn => 28,
            Metric::QuarterTurn if size == Size::Kib256 => 39,
            Metric::AxialQuarterTurn if size == Size::Kib256 => 34,
            Metric::QuarterTurn => 37,
            Metric::Axial => 23,
            _ => 32,
        };
        for options in [Options::new().with_metric(metric), without_b(metric)] {
            for scramble in ["B", T_PERM, SUNE_ON_F, CUBE_IN_A_CUBE, SIX_SPOTS, DR, HTR, SUPERFLIP]
            {
                let seconds = if scramble == SUPERFLIP { 3 } else { 1 };
                let budget = Budget::nodes((seconds * one_second(size, metric)) as u32);
                let mut search = solver(&table).search(&cube(scramble), &options).unwrap();
                let Status::Found(solution) = search.step(budget) else {
                    panic!("no solution of {scramble} with {size}, {options:?}");
                };
                assert_fits(scramble, &options, &solution);
                assert!(solution.length(metric).get() <= longest, "{size}, {metric}: {solution}");
            }
        }
    }
}

#[test]
fn a_quick_solve_does_not_improve_for_ever() {
    for (size, metric) in tables() {
        quick(size, T_PERM, &Options::new().with_metric(metric), 1);
        quick(size, "B", &without_b(metric), 1);
    }
    // The well-known way to turn the sixth face with the other five has 13 turns.
    assert!(quick(Size::Small, "B", &without_b(Metric::HalfTurn), 1) <= 13);
    assert!(quick(Size::Small, DR, &without_b(Metric::Axial), 1) <= 18);
}

#[test]
fn the_superflip_gets_the_best_that_three_seconds_bring() {
    assert_eq!(quick(Size::Large, SUPERFLIP, &Options::new(), 3), 20);
    assert!(quick(Size::Small, SUPERFLIP, &Options::new(), 3) <= 22);
    quick(Size::Tiny, SUPERFLIP, &without_b(Metric::QuarterTurn), 3);
    quick(Size::Small, SUPERFLIP, &without_b(Metric::Axial), 3);
}

#[test]
fn a_symmetric_pattern_does_not_wait_for_20_moves_and_a_self_inverse_cube_does() {
    let with_four_spots = format!("{SUPERFLIP} F2 B2 U D' R2 L2 U D'");
    assert!(quick(Size::Small, &with_four_spots, &Options::new(), 1) <= 22);
    let self_inverse = "RILSPWNU=UKSYQVWXTbBZ=A".parse().unwrap();
    let (table, mut blocks) = (table(Size::Tiny, Metric::HalfTurn), [Block::ZERO]);
    let mut found = Collector::<1>::new();
    let workspace = buffer::as_bytes_mut(&mut blocks);
    solver(&table).solve(&self_inverse, &Options::new(), workspace, &Serial, &mut found).unwrap();
    assert!(found.solutions()[0].turns().len() <= 20);
}

#[test]
fn a_greatest_length_is_never_given_up() {
    let options = without_b(Metric::HalfTurn).with_max_length(Length::new(20));
    let (found, report) = solve((Size::Small, Effort::Quick), SUPERFLIP, &options, &Serial, 2000);
    assert!(
        found.is_empty() && report.outcome == Outcome::Stopped && report.stats.nodes > 1_000_000
    );
}

#[test]
fn a_detour_gives_every_solution_that_is_asked_for_and_proves_nothing() {
    let options = without_b(Metric::HalfTurn).with_count(Count::AtMost(3.try_into().unwrap()));
    let threads = Threads::new(2.try_into().unwrap()).unwrap();
    // This limit is too tight for a detour, so all its nodes go to the rounds.
    let tight = options.with_max_length(Length::new(20));
    let (_, plain) = solve((Size::Small, Effort::Optimal), SUPERFLIP, &tight, &Serial, 1000);
    for effort in [Effort::Quick, Effort::Optimal] {
        let (found, report) = solve((Size::Small, effort), SUPERFLIP, &options, &threads, 1000);
        assert_eq!((found.len(), report.optimal), (3, false));
        assert!(report.lower_bound <= plain.lower_bound, "{report:?}");
    }
}
