//! Goals that the moves cannot reach.

use std::collections::HashSet;

use nissy_core::goal::{Goal, Requirement};
use nissy_core::solver::{Options, SolveError};
use nissy_core::{Edge, Length, Metric};
use nissy_std::{Error, Solver};
use nissy_tests::stickers::Stickers;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;

use super::model::{self, AUFS, Model};
use super::{T_PERM, general, solve, with_moves};

/// Why the solver refuses, if it does. It is not left to search.
fn refusal(solver: &Solver, scramble: &str, options: Options) -> Option<String> {
    match solve(solver, scramble, &options.with_max_length(Length::new(0)).with_memory(1 << 9)) {
        Err(Error::Solve(SolveError::Unreachable(why))) => Some(why.to_string()),
        answer => answer.map(|_| None).unwrap(),
    }
}

/// All that `moves` can make, unless that is over 1,200 cubes.
pub fn small_group(moves: &[model::Move]) -> Option<Vec<Stickers>> {
    let (mut group, mut seen) = (vec![Stickers::solved()], HashSet::from([Stickers::solved()]));
    for next in 0..1200 {
        let Some(&cube) = group.get(next) else { return Some(group) };
        group.extend(moves.iter().map(|mv| cube.then(mv.effect)).filter(|&it| seen.insert(it)));
    }
    None
}

#[test]
fn in_a_small_group_just_what_no_member_reaches_is_refused() {
    let cases = std::env::var("NISSY_CASES").map_or(150, |cases| cases.parse().unwrap());
    let (rng, solver, mut verdicts) = (&mut Pcg64::seed_from_u64(3), general(1), [0; 2]);
    while verdicts[0] + verdicts[1] < cases {
        let layers = rng.random_range(2..=4);
        let (names, others) = (model::random_list(rng, layers), model::random_list(rng, 2));
        let moves = model::moves(&names, Metric::HalfTurn);
        let Some(group) = small_group(&moves) else { continue };
        let stray = rng.random_range(0..3);
        let stray = model::scramble(rng, &model::moves(&others, Metric::HalfTurn), stray);
        let scramble = format!("{stray} {}", model::scramble(rng, &moves, 9));
        let (goal, auf) = (Model::random(rng, &Stickers::solved()), rng.random_bool(0.2));

        let (cube, aufs) = (Stickers::scrambled(&scramble), &AUFS[..if auf { 4 } else { 1 }]);
        let is_possible = group.iter().any(|&member| {
            let ends = aufs
                .iter()
                .flat_map(|a| aufs.iter().map(|b| cube.then(a.1).then(member).then(b.1)));
            ends.into_iter().any(|end| goal.holds(&end))
        });
        let why =
            refusal(&solver, &scramble, with_moves(&names).with_goal(goal.goal()).with_auf(auf));
        assert_eq!(
            why.is_none(),
            is_possible,
            "{scramble} with {names} to {goal:?}, {auf}: {why:?}"
        );
        verdicts[usize::from(is_possible)] += 1;
    }
    assert!(verdicts.iter().all(|&count| count > cases / 5), "{verdicts:?}");
}

#[test]
fn in_any_group_what_a_member_reaches_is_not_refused() {
    let cases = std::env::var("NISSY_CASES").map_or(200, |cases| cases.parse().unwrap());
    let (rng, solver, mut refused) = (&mut Pcg64::seed_from_u64(4), general(1), 0);
    let faces = model::moves("U D R L F B", Metric::HalfTurn);
    for _ in 0..cases {
        let layers = rng.random_range(2..=6);
        let names = model::random_list(rng, layers);
        let member = model::scramble(rng, &model::moves(&names, Metric::HalfTurn), 40);
        let goal = Model::random(rng, &Stickers::solved());
        let options = with_moves(&names).with_goal(goal.goal());
        assert_eq!(refusal(&solver, &member, options), None, "{member} with {names} to {goal:?}");
        // A near miss is where a search of the chain could go on for ever.
        let misses = [
            T_PERM,
            "R U R' U R U2 R'",
            "M' U M' U M' U2 M U M U M U2",
            "R U' R U R U R U' R' U' R2",
        ];
        let miss = format!(
            "{} {}",
            misses[rng.random_range(0..4)],
            model::scramble(rng, &faces, layers % 2)
        );
        refused += usize::from(refusal(&solver, &format!("{miss} {member}"), options).is_some());
    }
    assert!(refused > cases / 5, "{refused}");
}

#[test]
fn a_refusal_gives_its_reason() {
    let solver = general(1);
    let why = |scramble: &str, options| refusal(&solver, scramble, options).unwrap_or_default();
    let solved = Stickers::solved();
    let flipped = solved.reassembled("UF", "FU").reassembled("UB", "BU").facelets();
    let stickers = |text: &str| Model::Pattern(format!("{text:?<54}")).goal();
    let all_edges = Edge::ALL
        .into_iter()
        .fold(Goal::ANYTHING, |it, edge| it.with_edge(edge, Requirement::Oriented));
    let two_slices = solved.reassembled("UF", "FU").reassembled("FR", "RF").facelets();
    for (scramble, options, reason) in [
        ("F", with_moves("R U"), "bring the right piece to the DFL corner"),
        (&flipped, with_moves("R U"), "orient the UF edge"),
        (T_PERM, with_moves("R U"), "arrange the corners in that way"),
        (
            "R U' R U R U R U' R' U' R2",
            with_moves("R2 U2 F2 D2 L2 B2").with_goal("UF UB".parse().unwrap()),
            "bring the right piece",
        ),
        (&two_slices, with_moves("M U D E").with_goal(all_edges), "arrange the edges in that way"),
        ("", with_moves("R U").with_goal(stickers("????F")), "bring the centres into place"),
        (
            "",
            Options::new().with_goal(stickers("UUUUUUUUUU")),
            "no piece has the stickers that are given for the UFR",
        ),
        (
            "",
            Options::new().with_goal(stickers("UUUUUUUUU??????????????????U")),
            "no cube has all those stickers",
        ),
    ] {
        assert!(why(scramble, options).contains(reason), "{scramble}: {}", why(scramble, options));
    }
    // Nothing but the chain would end these searches.
    let strays = stickers("????U??U?????R????????F????????D????????L??L?????B");
    let answer = solve(&solver, "D R U", &with_moves("R U").with_goal(strays));
    assert!(matches!(answer, Err(Error::Solve(SolveError::Unreachable(_)))));
    for options in [with_moves("R U"), with_moves("R U D L F2 B2").with_auf(true)] {
        let answer = solve(&solver, &flipped, &options);
        assert!(matches!(answer, Err(Error::Solve(SolveError::Unreachable(_)))));
    }
}
