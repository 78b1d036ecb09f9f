//! The search for a robot's cheapest solution.

use std::num::{NonZeroU64, NonZeroUsize};
use std::time::Duration;

use nissy_core::buffer::{Block, as_bytes_mut, blocks_for};
use nissy_core::robot::{self, Planner};
use nissy_core::solver::twophase::{self, Budget, Status};
use nissy_core::solver::{Count, Options, Setting, Solution, SolveError};
use nissy_core::table::twophase::{Size, Spec, Table};
use nissy_core::{Cube, Length, Metric, Turn};
use nissy_std::robot::Robot;
use nissy_std::{Error, Found, Solver, SolverName, Store, Threads, Verdict};
use nissy_tests::stickers::Stickers;
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg64;

use crate::{Start, built_in};

const SUPERFLIP: &str = "F B U2 R F2 R2 B2 U' D F U2 R' L' U B2 D R2 U B2 U";

fn store() -> Store {
    Store::at(concat!(env!("CARGO_TARGET_TMPDIR"), "/tables"))
}

fn solver(robot: &Robot, threads: usize) -> Solver {
    let threads = Threads::new(NonZeroUsize::new(threads).unwrap()).unwrap();
    let solver = store().with_threads(threads).solver(SolverName::TwoPhase(Some(Size::Small)));
    solver.with_robot(robot.clone())
}

fn scramble(rng: &mut Pcg64) -> String {
    (0..60).map(|_| Turn::ALL.choose(rng).unwrap().to_string()).collect::<Vec<_>>().join(" ")
}

fn with_planner(
    robot: robot::Robot<'_>,
    test: impl FnOnce(twophase::Solver<'_>, &mut Planner<'_>),
) {
    let table = store().load(Spec::new(Size::Small, Metric::HalfTurn)).unwrap();
    let mut workspace = vec![Block::ZERO; blocks_for(Planner::workspace_len(&robot))];
    let mut planner = Planner::new(robot, as_bytes_mut(&mut workspace)).unwrap();
    test(twophase::Solver::new(Table::new(&table).unwrap()), &mut planner);
}

/// The solutions that steps of `size` find within `nodes`.
fn found(search: &mut twophase::RobotSearch<'_>, size: u32, nodes: u64) -> Vec<Solution> {
    let mut solutions = Vec::new();
    while let left @ 1.. = nodes - search.stats().nodes {
        let (before, budget) = (search.stats().nodes, left.min(size.into()));
        let status = search.step(Budget::nodes(budget as u32));
        assert!(search.stats().nodes - before <= budget);
        match status {
            Status::Found(solution) => solutions.push(solution),
            Status::Paused => {}
            Status::Finished => break,
        }
    }
    assert_eq!(solutions.last(), search.best().as_ref());
    solutions
}

#[test]
fn every_robot_solves_from_any_start_cheapest_first() {
    let mut rng = Pcg64::seed_from_u64(1);
    for ((name, robot, model), threads) in built_in().zip([1, 2, 3, 1, 2]) {
        let ((start, robot), scramble) = (Start::random(&robot, &mut rng), scramble(&mut rng));
        let metric = if name == "six-motors" { Metric::Axial } else { Metric::HalfTurn };
        let count = Count::AtMost(NonZeroU64::new(3).unwrap());
        let options = Options::new().with_count(count).with_metric(metric);
        let answer = solver(&robot, threads).solve(&scramble.parse().unwrap(), &options).unwrap();
        assert_eq!((answer.summary.verdict, answer.summary.optimal), (Verdict::Solved, false));
        let cost = |found: &Found| {
            let Found::Planned(solution, plan) = found else { panic!("{found} has no plan") };
            assert!(Stickers::scrambled(&scramble).after(&solution.to_string()).is_solved());
            start.assert_solves(Stickers::scrambled(&scramble), plan, &robot, &model);
            plan.cost()
        };
        let costs: Vec<_> = answer.solutions.iter().map(cost).collect();
        assert!(costs.len() == 3 && costs.is_sorted(), "{name}: {costs:?}");
    }
}

#[test]
fn it_beats_planning_the_shortest_solution() {
    for (robot, least_gain) in [(robot::Robot::FLIPPER, 500), (robot::Robot::TWO_GRIPPERS, 800)] {
        with_planner(robot, |solver, planner| {
            let (mut rng, mut gain) = (Pcg64::seed_from_u64(2), 0);
            for _ in 0..30 {
                let cube: Cube = scramble(&mut rng).parse().unwrap();
                let mut shortest = solver.search(&cube, &Options::new()).unwrap();
                while shortest.stats().nodes < 60_000 {
                    shortest.step(Budget::nodes(1000));
                }
                let mut cheapest = solver.search_for(planner, &cube, &Options::new()).unwrap();
                found(&mut cheapest, 1000, 60_000);
                let [shortest, cheapest] = [shortest.best(), cheapest.best()].map(|best| {
                    let plan = planner.plan(best.unwrap().turns().iter().copied());
                    i64::from(plan.unwrap().cost().get())
                });
                gain += shortest - cheapest;
            }
            assert!(gain / 30 >= least_gain, "{} ms", gain / 30);
        });
    }
}

#[test]
fn the_size_of_the_steps_changes_nothing() {
    with_planner(robot::Robot::TWO_GRIPPERS, |solver, planner| {
        let mut rng = Pcg64::seed_from_u64(3);
        for _ in 0..10 {
            let scramble = scramble(&mut rng);
            let search = solver.search_for(planner, &scramble.parse().unwrap(), &Options::new());
            let [by_one, at_once] =
                [1, u32::MAX].map(|size| found(&mut search.clone().unwrap(), size, 30_000));
            assert!(!by_one.is_empty() && by_one == at_once);
            for solution in by_one {
                assert!(Stickers::scrambled(&scramble).after(&solution.to_string()).is_solved());
                for parallel in solution.turns().chunk_by(|a, b| a.face().axis() == b.face().axis())
                {
                    assert!(parallel.is_sorted_by(|a, b| a.face() < b.face()), "{solution}");
                }
            }
        }
    });
}

#[test]
fn easy_cubes_finish_and_hard_ones_get_an_answer() {
    with_planner(robot::Robot::FLIPPER, |solver, planner| {
        let best = |scramble: &str, options, nodes| {
            let mut search =
                solver.search_for(planner, &scramble.parse().unwrap(), &options).unwrap();
            found(&mut search, 1000, nodes).pop().map(|solution| solution.to_string())
        };
        assert_eq!(best("", Options::new(), u64::MAX).unwrap(), "");
        assert_eq!(best("R U F", Options::new(), u64::MAX).unwrap(), "F' U' R'");
        assert_eq!(best("R U F", Options::new().with_max_length(Length::new(2)), u64::MAX), None);
        let moves = best(SUPERFLIP, Options::new(), 500_000).unwrap();
        assert!(Stickers::scrambled(SUPERFLIP).after(&moves).is_solved());
    });
    let solver = solver(&Robot::new(robot::Robot::FLIPPER).unwrap(), 2);
    let answer = solver.solve(&SUPERFLIP.parse().unwrap(), &Options::new()).unwrap();
    assert!(Stickers::scrambled(SUPERFLIP).after(&answer.solutions[0].to_string()).is_solved());
    assert!(answer.summary.stats.nodes < 1_000_000);
}

#[test]
fn a_hard_cube_gets_as_many_solutions_as_are_asked_for() {
    let options = Options::new().with_count(Count::AtMost(NonZeroU64::new(30).unwrap()));
    let solver = solver(&Robot::new(robot::Robot::FLIPPER).unwrap(), 1);
    let answer = solver.solve(&SUPERFLIP.parse().unwrap(), &options).unwrap();
    assert_eq!(answer.solutions.len(), 30);
}

#[test]
fn a_timeout_stops_it_and_other_solvers_refuse_a_robot() {
    let robot = Robot::new(robot::Robot::TURNTABLE).unwrap();
    let cube: Cube = SUPERFLIP.parse().unwrap();
    let answer = solver(&robot, 2).with_timeout(Duration::ZERO).solve(&cube, &Options::new());
    assert_eq!(answer.unwrap().summary.verdict, Verdict::TimedOut);

    let refusal = |solver: Solver, options| match solver.solve(&cube, &options) {
        Err(Error::Solve(SolveError::Unsupported(setting))) => setting,
        other => panic!("{other:?}"),
    };
    for name in SolverName::all().filter(|name| !matches!(name, SolverName::TwoPhase(_))) {
        let solver = store().solver(name).with_robot(robot.clone());
        assert_eq!(refusal(solver, Options::new()), Setting::Robot);
    }
    assert_eq!(
        refusal(solver(&robot, 1), Options::new().with_slack(Length::new(1))),
        Setting::Slack
    );
}
