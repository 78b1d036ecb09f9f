//! Whole lists, against brute force.

use std::collections::BTreeSet;

use nissy_core::goal::Goal;
use nissy_core::solver::{Count, Options, SolveError};
use nissy_core::{Face, FaceSet, Length, Metric};
use nissy_std::Error;
use nissy_tests::stickers::Stickers;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;

use super::model::{self, AUFS, Model, Move, ROTATIONS};
use super::{T_PERM, general, list, solve, up_to, with_moves};

/// What `path` is listed as, if it is.
fn listed(
    cube: Stickers,
    path: &[&Move],
    goal: &Model,
    aufs: usize,
    is_partial: bool,
) -> Option<String> {
    let end = |start: Stickers, path: &[&Move]| {
        let end = path.iter().fold(start, |cube, mv| cube.then(mv.effect));
        AUFS[..aufs].iter().find(|(_, auf)| goal.holds(&end.then(*auf))).map(|(name, _)| *name)
    };
    let run = path.iter().rev().take_while(|mv| mv.axis == path[path.len() - 1].axis).count();
    let (body, last) = path.split_at(path.len() - run);
    let turns_u = |mv: Option<&&Move>| mv.is_some_and(|mv| (mv.axis, mv.layer) == (0, 0));
    let with_some = |chosen: u32| {
        let some = (0..run).filter(|place| chosen >> place & 1 == 1).map(|place| last[place]);
        body.iter().copied().chain(some).collect::<Vec<_>>()
    };
    let shorter =
        (0..body.len()).map(|len| body[..len].to_vec()).chain((0..(1 << run) - 1).map(with_some));
    if aufs > 1 && (turns_u(path.first()) || turns_u(last.first())) {
        return None;
    }
    let (before, after) = AUFS[..aufs].iter().find_map(|(name, auf)| {
        let (start, after) = (cube.then(*auf), end(cube.then(*auf), path)?);
        let is_padded = is_partial && shorter.clone().any(|path| end(start, &path).is_some());
        (!is_padded).then_some((*name, after))
    })?;
    let words = [before].into_iter().chain(path.iter().map(|mv| &*mv.name)).chain([after]);
    Some(words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" "))
}

#[test]
fn any_goal_moves_and_metric_give_the_list_of_brute_force() {
    let cases = std::env::var("NISSY_CASES").map_or(250, |cases| cases.parse().unwrap());
    let (rng, solver, mut solutions) = (&mut Pcg64::seed_from_u64(14), general(2), 0);
    for _ in 0..cases {
        let metric =
            *[Metric::HalfTurn, Metric::QuarterTurn, Metric::SliceTurn].choose(rng).unwrap();
        let layers = rng.random_range(1..=5);
        let names = model::random_list(rng, layers);
        let moves = model::moves(&names, metric);
        let reach =
            (1..=6).take_while(|&cost| model::sequences(&moves, cost).len() < 1500).last().unwrap();
        let setup = format!(
            "{} {}",
            ["", "x", "y z2"].choose(rng).unwrap(),
            model::scramble(rng, &moves, 1)
        );
        let goal = Model::random(rng, &Stickers::scrambled(&setup));
        let scramble = format!("{setup} {}", model::scramble(rng, &moves, 2));
        // Tables of every radius from 0.
        let options = with_moves(&names).with_metric(metric).with_goal(goal.goal());
        let options =
            options.with_auf(rng.random_bool(0.3)).with_memory(1 << rng.random_range(8..16));
        let case = format!("{scramble} with {names} in {metric} to {goal:?}: {options:?}");

        // Only a whole solve may go on past its goal, and then it needs more than six of these moves.
        let (cube, aufs) = (Stickers::scrambled(&scramble), if options.auf() { 4 } else { 1 });
        let expected = |is_partial| -> BTreeSet<_> {
            let cost = |path: &[&Move]| path.iter().map(|mv| mv.cost).sum::<u8>();
            let each = model::sequences(&moves, reach).into_iter();
            each.filter_map(|(path, _)| {
                Some((cost(&path), listed(cube, &path, &goal, aufs, is_partial)?))
            })
            .collect()
        };
        let found: Vec<_> = match solve(&solver, &scramble, &up_to(options, reach)) {
            Err(Error::Solve(SolveError::Unreachable(_))) => Vec::new(),
            answer => answer
                .unwrap()
                .solutions
                .iter()
                .map(|it| (it.length(metric).get(), it.to_string()))
                .collect(),
        };
        assert!(found.is_sorted_by_key(|(length, _)| length), "{case}");
        let distinct = BTreeSet::from_iter(found.clone());
        assert_eq!(distinct.len(), found.len(), "{case}");
        let may_be_whole = !matches!(&goal, Model::Pattern(text) if text.matches('?').count() > 30);
        if !(may_be_whole && distinct == expected(false)) {
            assert_eq!(distinct, expected(true), "{case}");
        }
        solutions += found.len();
    }
    assert!(solutions > 2 * cases, "{solutions}");
}

#[test]
fn a_partial_goal_stops_when_it_is_reached_and_a_whole_solve_need_not() {
    let (solver, cross) = (general(1), Options::new().with_goal(Goal::CROSS));
    assert_eq!(list(&solver, "F", &up_to(cross, 2)), ["F'", "U F'", "U2 F'", "U' F'"]);
    assert_eq!(list(&solver, "U", &up_to(cross, 9)), [""]);
    let identities = list(&solver, "", &up_to(with_moves("R2 U2"), 12));
    assert_eq!(identities, ["", &["U2 R2"; 6].join(" "), &["R2 U2"; 6].join(" ")]);
    // Nearly every sequence this long passes the goal on its way.
    let one_edge = Options::new().with_goal("DF".parse().unwrap()).with_min_length(Length::new(16));
    assert_eq!(list(&solver, "F", &one_edge)[0].split(' ').count(), 16);
}

#[test]
fn the_order_depends_on_neither_the_threads_nor_the_table() {
    let cross = Options::new().with_goal(Goal::CROSS);
    // The solutions of the first are rare, and those of the second overflow the workers' notes.
    for (scramble, options, memory) in [
        (T_PERM, up_to(with_moves("R U F").with_auf(true), 14), 64 << 10),
        ("R F D2 L' B U F2", up_to(cross, 7), 1 << 9),
        ("R F D2 L' B U F2", cross.with_min_length(Length::new(7)), 1 << 9),
    ] {
        let expected = list(&general(1), scramble, &options);
        assert!(!expected.is_empty());
        for threads in [1, 2, 5] {
            assert_eq!(list(&general(threads), scramble, &options.with_memory(memory)), expected);
        }
    }
}

#[test]
fn a_neutral_search_is_the_best_of_every_way_to_hold_the_cube() {
    let (rng, solver) = (&mut Pcg64::seed_from_u64(6), general(2));
    let faces = model::moves("U D R L F B", Metric::HalfTurn);
    let white_or_yellow = FaceSet::from_iter([Face::U, Face::D]);
    for (name, moves, bottoms, searches) in [
        ("cross", "U D R L F B", FaceSet::ALL, 6),
        ("cross", "U D R L F B", white_or_yellow, 2),
        ("222", "U D R L F B", FaceSet::ALL, 8),
        ("xcross", "U D R L F B", FaceSet::ALL, 24),
        ("cross", "U D R L F", FaceSet::ALL, 24),
    ] {
        let (scramble, goal) = (model::scramble(rng, &faces, 30), Model::named(name));
        let options = with_moves(moves).with_goal(goal.goal()).with_count(Count::All);
        let cube = Stickers::scrambled(&scramble);
        let held = ROTATIONS.iter().map(|rotation| cube.then(*rotation));
        let held = held.filter(|cube| bottoms.contains(cube.piece("D").parse().unwrap()));
        let answers: Vec<_> =
            held.map(|cube| solve(&solver, &cube.facelets(), &options).unwrap().summary).collect();
        let best = answers.iter().map(|it| it.lower_bound).min().unwrap();
        let ties: u64 = answers.iter().filter(|it| it.lower_bound == best).map(|it| it.found).sum();

        let neutral = solve(&solver, &scramble, &options.with_neutral(bottoms)).unwrap();
        assert_eq!(neutral.summary.lower_bound, best);
        assert_eq!(neutral.summary.found * answers.len() as u64, ties * searches, "{name}");
        assert!(neutral.solutions.iter().all(|it| goal.holds(&cube.after(&it.to_string()))));
    }
}

#[test]
fn the_face_turns_of_a_solution_solve_the_cube_too() {
    let options = with_moves("M Rw U").with_metric(Metric::SliceTurn).with_auf(true);
    let scramble = "U Rw U2 M' U Rw2 U'";
    let found = solve(&general(1), scramble, &options).unwrap().solutions.remove(0);
    assert_eq!(found.to_string(), "U Rw2 U' M U2 Rw' U'");
    assert_eq!(found.length(Metric::SliceTurn).get(), 5);
    assert!(Stickers::scrambled(scramble).after(&found.solution().to_string()).is_solved());
}
