//! Solves that run to their end in one call.

use std::collections::HashSet;
use std::ops::ControlFlow;

use nissy_core::buffer::{self, Block};
use nissy_core::schedule::{Scheduler, Serial};
use nissy_core::solver::twophase::{Effort, Solver};
use nissy_core::solver::{Count, Options, Outcome, Report, Setting, Solution, SolveError};
use nissy_core::table::twophase::Size;
use nissy_core::{Face, FaceSet, Length, Metric, Turn};
use nissy_std::Threads;
use nissy_tests::stickers::Stickers;
use nissy_tests::vectors;

use super::{assert_solves, cube, scrambles, solver, table};

fn solve_on(
    scheduler: &impl Scheduler,
    solver: Solver<'_>,
    scramble: &str,
    options: Options,
) -> Result<(Vec<Solution>, Report), SolveError> {
    let mut found = Vec::new();
    let mut keep = |solution: &Solution| {
        found.push(*solution);
        ControlFlow::Continue(())
    };
    let mut blocks = vec![Block::ZERO; buffer::blocks_for(Solver::workspace_len(&options))];
    let workspace = buffer::as_bytes_mut(&mut blocks);
    let report = solver.solve(&cube(scramble), &options, workspace, scheduler, &mut keep)?;
    Ok((found, report))
}

fn solve(solver: Solver<'_>, scramble: &str, options: Options) -> (Solution, Report) {
    let (found, report) = solve_on(&Serial, solver, scramble, options).unwrap();
    assert_eq!((found.len(), report.outcome), (1, Outcome::Found), "{scramble}");
    (found[0], report)
}

#[test]
fn easy_cubes_get_their_plain_answers() {
    for size in [Size::Tiny, Size::Small, Size::Kib256, Size::Mib2] {
        let table = table(size, Metric::HalfTurn);
        let answer = |scramble, options| solve(solver(&table), scramble, options).0.to_string();
        assert_eq!(answer("", Options::new()), "");
        assert_eq!(answer("R U F", Options::new()), "F' U' R'");
        assert_eq!(answer("R U x", Options::new()), "B' R'");
        assert_eq!(answer("R U", Options::new().with_target(cube("R F2"))), "U' F2");
    }
}

#[test]
fn random_cubes_take_at_most_20_moves() {
    for size in [Size::Small, Size::Mib1, Size::Mib16, Size::Large] {
        let table = table(size, Metric::HalfTurn);
        for scramble in scrambles(50, 100) {
            let (solution, report) = solve(solver(&table), &scramble, Options::new());
            assert_solves(&scramble, &solution);
            assert!(solution.turns().len() <= 20, "{solution}");
            assert_eq!(report.stats.failed_replays, 0);
        }
    }
}

#[test]
fn every_metric_works_without_any_one_face() {
    let caps = Metric::ALL.iter().zip([26, 37, 22, 32]);
    for size in [Size::Tiny, Size::Small, Size::Kib256, Size::Mib2] {
        for (&metric, cap) in caps.clone() {
            let table = table(size, metric);
            for (missing, scramble) in Face::ALL.into_iter().zip(scrambles(6, 100)) {
                let options = Options::new().with_metric(metric).with_max_length(Length::new(cap));
                let options = options.with_faces(FaceSet::ALL.without(missing));
                let (solution, _) = solve(solver(&table), &scramble, options);
                assert_solves(&scramble, &solution);
                assert!(solution.turns().iter().all(|turn| turn.face() != missing), "{solution}");
                assert!(solution.length(metric).get() <= cap, "{solution}");
            }
        }
    }
}

#[test]
fn left_to_finish_it_proves_the_lengths_of_the_vectors() {
    #[derive(serde::Deserialize)]
    struct Vector {
        scramble: String,
        length: u8,
        solutions: Vec<String>,
    }
    let threads = Threads::new(2.try_into().unwrap()).unwrap();
    for (size, reach) in
        [(Size::Tiny, 8), (Size::Kib256, 9), (Size::Small, 9), (Size::Mib16, 11), (Size::Large, 10)]
    {
        let table = table(size, Metric::HalfTurn);
        let solver = solver(&table).with_effort(Effort::Optimal);
        for vector in vectors::load::<Vector>("optimal").iter().filter(|v| v.length <= reach) {
            let (found, report) =
                solve_on(&threads, solver, &vector.scramble, Options::new()).unwrap();
            assert!(report.optimal && vector.solutions.contains(&found[0].to_string()));
        }
    }
}

/// The sticker model's cubes at each distance up to `reach`, with a way to each.
fn near_solved(metric: Metric, faces: FaceSet, reach: usize) -> Vec<Vec<(Stickers, String)>> {
    let turns = || Turn::ALL.into_iter().filter(|turn| faces.contains(turn.face()));
    let pairs = turns().flat_map(|first| {
        let opposite = turns().filter(move |turn| turn.face() == first.face().opposite());
        opposite.map(move |second| format!("{first} {second}"))
    });
    let axial = matches!(metric, Metric::Axial | Metric::AxialQuarterTurn);
    let quarters = matches!(metric, Metric::QuarterTurn | Metric::AxialQuarterTurn);
    let moves: Vec<_> = (turns().map(|turn| turn.to_string()).chain(pairs.filter(|_| axial)))
        .map(|text| {
            (Stickers::scrambled(&text), 1 + usize::from(quarters && text.contains('2')), text)
        })
        .collect();
    let mut seen = HashSet::from([Stickers::solved()]);
    let mut shells = vec![vec![(Stickers::solved(), String::new())]];
    for distance in 1..=reach {
        let mut shell = Vec::new();
        for (step, cost, text) in moves.iter().filter(|(_, cost, _)| *cost <= distance) {
            let reached = shells[distance - cost].iter().map(|(from, way)| (from.then(*step), way));
            let new = reached.filter(|(cube, _)| seen.insert(*cube));
            shell.extend(new.map(|(cube, way)| (cube, format!("{way} {text}"))));
        }
        shells.push(shell);
    }
    shells
}

#[test]
fn its_proofs_hold_in_every_metric() {
    for (&metric, reach) in Metric::ALL.iter().zip([4, 5, 3, 3]) {
        for faces in [FaceSet::ALL, FaceSet::ALL.without(Face::F)] {
            let options = Options::new().with_metric(metric).with_faces(faces);
            let tables =
                [Size::Tiny, Size::Small, Size::Kib256, Size::Mib2].map(|size| table(size, metric));
            for (distance, shell) in near_solved(metric, faces, reach).iter().enumerate() {
                let sample = shell.iter().step_by(shell.len().div_ceil(30));
                for ((_, way), table) in sample.zip(tables.iter().cycle()) {
                    let (solution, report) =
                        solve(solver(table).with_effort(Effort::Optimal), way, options);
                    assert_solves(way, &solution);
                    assert_eq!(usize::from(solution.length(metric).get()), distance, "{way}");
                    assert!(report.optimal);
                }
            }
        }
    }
}

#[test]
fn several_solutions_differ_and_come_shortest_first() {
    let (table, threads) =
        (table(Size::Small, Metric::HalfTurn), Threads::new(2.try_into().unwrap()));
    let options = Options::new().with_count(Count::AtMost(30.try_into().unwrap()));
    let (options, threads) = (options.with_max_length(Length::new(22)), threads.unwrap());
    for scramble in scrambles(3, 100) {
        let (found, _) = solve_on(&threads, solver(&table), &scramble, options).unwrap();
        found.iter().for_each(|solution| assert_solves(&scramble, solution));
        assert!(found.is_sorted_by_key(|solution| solution.turns().len()));
        assert_eq!(found.iter().collect::<HashSet<_>>().len(), 30);
    }
}

#[test]
fn a_slack_that_too_few_solutions_are_within_does_not_hold_it_up() {
    let table = table(Size::Large, Metric::HalfTurn);
    let options = Options::new().with_count(Count::AtMost(1000.try_into().unwrap()));
    let (scramble, options) = (&scrambles(1, 100)[0], options.with_slack(Length::new(0)));
    let (found, report) = solve_on(&Serial, solver(&table), scramble, options).unwrap();
    assert_eq!((report.outcome, report.optimal), (Outcome::Found, false));
    assert!(found.iter().all(|solution| solution.turns().len() == found[0].turns().len()));
}

#[test]
fn refuses_what_it_cannot_do_before_searching() {
    let table = table(Size::Tiny, Metric::HalfTurn);
    let refusal = |cube, options| solve_on(&Serial, solver(&table), cube, options).unwrap_err();
    let twisted = Stickers::solved().reassembled("UFR", "FRU").facelets();
    assert!(matches!(refusal(&twisted, Options::new()), SolveError::Unsolvable(_)));
    let four_faces = FaceSet::ALL.without(Face::U).without(Face::R);
    for (options, setting) in [
        (Options::new().with_faces(four_faces), Setting::Faces),
        (Options::new().with_metric(Metric::Axial), Setting::Metric),
        (Options::new().with_count(Count::All), Setting::All),
    ] {
        assert_eq!(refusal("R", options), SolveError::Unsupported(setting));
    }
}
