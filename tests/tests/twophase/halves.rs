//! A search that two cores share. They take turns here, so that nothing depends on timing.

use nissy_core::buffer::{Block, as_bytes_mut, blocks_for};
use nissy_core::robot::{Planner, Robot};
use nissy_core::solver::twophase::{Budget, Half, Search, Solver, Status};
use nissy_core::solver::{Options, Solution};
use nissy_core::table::twophase::Size;
use nissy_core::{Face, FaceSet, Length, Metric};
use nissy_tests::vectors;

use super::{SUPERFLIP, assert_solves, cube, scrambles, solver, table};

fn halves<'a>(solver: Solver<'a>, scramble: &str, options: &Options) -> [Search<'a>; 2] {
    [Half::First, Half::Second].map(|half| {
        let mut search = solver.search(&cube(scramble), options).unwrap();
        search.take_half(half);
        search
    })
}

/// Gives each core a step, and passes on what it finds. Tells whether both have finished.
fn step_both(cores: &mut [Search<'_>; 2]) -> bool {
    [0, 1]
        .map(|core| {
            let status = cores[core].step(Budget::nodes(100));
            if let Status::Found(solution) = status {
                cores[1 - core].beat(solution.length(Metric::HalfTurn));
            }
            status
        })
        .eq(&[Status::Finished; 2])
}

fn best(cores: &[Search<'_>; 2]) -> Option<Solution> {
    cores.iter().filter_map(Search::best).min_by_key(|solution| solution.turns().len())
}

#[test]
fn together_they_prove_the_lengths_of_the_vectors() {
    #[derive(serde::Deserialize)]
    struct Vector {
        scramble: String,
        length: u8,
        solutions: Vec<String>,
    }
    let table = table(Size::Mib16, Metric::HalfTurn);
    for vector in vectors::load::<Vector>("optimal").iter().filter(|vector| vector.length <= 11) {
        let mut cores = halves(solver(&table), &vector.scramble, &Options::new());
        while !step_both(&mut cores) {}
        assert!(vector.solutions.contains(&best(&cores).unwrap().to_string()));
    }
}

#[test]
fn no_work_is_lost_or_done_twice() {
    let table = table(Size::Mib16, Metric::HalfTurn);
    // Long enough for units that are split by their first move, and too short for a solution.
    let (scramble, options) =
        (&scrambles(1, 100)[0], Options::new().with_max_length(Length::new(13)));
    let mut whole = solver(&table).search(&cube(scramble), &options).unwrap();
    assert_eq!(whole.step(Budget::nodes(u32::MAX)), Status::Finished);
    let [first, second] = halves(solver(&table), scramble, &options).map(|mut core| {
        assert_eq!(core.step(Budget::nodes(u32::MAX)), Status::Finished);
        core.stats().nodes
    });
    assert_eq!(first + second, whole.stats().nodes);
    assert!(first.max(second) * 100 < whole.stats().nodes * 55, "{first}, {second}");
}

#[test]
fn each_does_about_half_the_work_for_a_first_solution() {
    let (table, options) = (table(Size::Kib256, Metric::HalfTurn), Options::new());
    let (mut alone, mut shared) = (0, 0);
    for scramble in scrambles(100, 100) {
        let mut whole = solver(&table).search(&cube(&scramble), &options).unwrap();
        whole.step(Budget::nodes(u32::MAX));
        let mut cores = halves(solver(&table), &scramble, &options);
        while best(&cores).is_none() {
            step_both(&mut cores);
        }
        assert_solves(&scramble, &best(&cores).unwrap());
        alone += whole.stats().nodes;
        shared += cores[0].stats().nodes.max(cores[1].stats().nodes);
    }
    println!("{alone} nodes alone, {shared} on each of two cores");
    assert!(shared * 100 < alone * 65, "{shared} of {alone}");
}

#[test]
fn they_share_a_detour() {
    let table = table(Size::Kib256, Metric::HalfTurn);
    let options = Options::new().with_faces(FaceSet::ALL.without(Face::B));
    let found = halves(solver(&table), SUPERFLIP, &options).map(|mut core| {
        core.step(Budget::nodes(3_000_000));
        core.best().unwrap()
    });
    found.iter().for_each(|solution| assert_solves(SUPERFLIP, solution));
    assert_ne!(found[0], found[1]);
}

#[test]
fn a_robot_gets_from_two_cores_what_one_gives_in_twice_the_time() {
    let (table, options) = (table(Size::Mib1, Metric::HalfTurn), Options::new());
    let mut blocks = [Block::ZERO; blocks_for(Planner::workspace_len(&Robot::FLIPPER))];
    let mut planner = Planner::new(Robot::FLIPPER, as_bytes_mut(&mut blocks)).unwrap();
    let mut totals = [0; 3];
    for scramble in scrambles(30, 100) {
        let search = solver(&table).search_for(&planner, &cube(&scramble), &options).unwrap();
        let alone = |steps| {
            let mut search = search.clone();
            (0..steps).for_each(|_| _ = search.step(Budget::nodes(100)));
            search.best()
        };
        let mut cores = [search.clone(), search.clone()];
        cores[0].take_half(Half::First);
        cores[1].take_half(Half::Second);
        for core in [0, 1].repeat(500) {
            if let Status::Found(solution) = cores[core].step(Budget::nodes(100)) {
                cores[1 - core].beat(&solution);
            }
        }
        assert_eq!(cores[0].best(), cores[1].best());
        for (total, best) in totals.iter_mut().zip([alone(500), alone(1000), cores[0].best()]) {
            assert_solves(&scramble, &best.unwrap());
            *total += planner.plan(best.unwrap().turns().iter().copied()).unwrap().cost().get();
        }
    }
    let [once, twice, shared] = totals;
    assert!(shared < (once + twice) / 2, "{totals:?}");
}
