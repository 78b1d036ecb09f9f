//! The finish from EO, at lengths that trying every sequence cannot reach.

use std::collections::HashMap;
use std::ops::ControlFlow;

use nissy_core::buffer::{self, Block};
use nissy_core::schedule::{Scheduler, Serial};
use nissy_core::solver::step::{Solver, StepSolution};
use nissy_core::solver::{Count, Solution, h48};
use nissy_core::table::TableError;
use nissy_core::table::h48::{Size, Spec, Table};
use nissy_core::{Length, Turn};
use nissy_tests::stickers::Stickers;
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg32;

use crate::brute_force::{may_follow, text, turn, walk};
use crate::model::{Model, State};
use crate::{ALL, list, solve, solve_in, step, table};

const NAMES: [&str; 3] = ["eoudfin", "eorlfin", "eofbfin"];

fn scramble(turns: &[usize], length: usize, rng: &mut Pcg32) -> String {
    let mut side = Vec::new();
    while side.len() < length {
        let next = *turns.choose(rng).unwrap();
        side.extend(may_follow(next, &side).then_some(next));
    }
    text(&side, &[])
}

#[test]
fn lists_what_meeting_in_the_middle_finds_on_the_stickers() {
    let mut rng = Pcg32::seed_from_u64(1);
    for name in NAMES {
        let model = Model::new(name);
        let solved = State::scrambled("");
        let mut undoing = HashMap::<_, Vec<_>>::new();
        walk(&model.turns, &turn, (&solved, &mut vec![]), 5, &mut |_, end| {
            let back = end.iter().rev().map(|&t| t / 3 * 3 + 2 - t % 3);
            let state = back.fold(solved, |state, t| turn(&state, t));
            undoing.entry(state).or_default().push(end.clone());
        });
        // The first is symmetric, and all its moves are half turns, which the table cannot see.
        let long = [8, 10, 10].map(|length| scramble(&model.turns, length, &mut rng));
        for scramble in ["U2 D2 R2 L2 F2 B2"].into_iter().chain(long.iter().map(|s| &**s)) {
            let (cube, mut expected) = (State::scrambled(scramble), Vec::new());
            walk(&model.turns, &turn, (&cube, &mut vec![]), 5, &mut |middle, start| {
                let ends = undoing.get(middle).into_iter().flatten();
                let joining = ends.filter(|end| end.first().is_none_or(|&t| may_follow(t, start)));
                expected.extend(joining.map(|end| [&start[..], end].concat()));
            });
            expected.sort_by_key(|side| (side.len(), side.clone()));
            expected.dedup();
            expected.retain(|side| {
                let after = |turns: &[usize]| turns.iter().fold(cube, |state, &t| turn(&state, t));
                !(0..side.len()).any(|made| model.is_goal(&after(&side[..made])))
            });
            let expected: Vec<_> = expected.iter().map(|side| text(side, &[])).collect();
            assert!(!expected.is_empty());
            let found = list(name, scramble, ALL.with_max_length(Length::new(10)));
            assert_eq!(found, expected, "{name} {scramble}");
        }
    }
}

#[test]
fn lists_those_of_the_optimal_solver_that_keep_eo() {
    const LENGTH: u8 = 14;
    let options = ALL.with_max_length(Length::new(LENGTH));
    let optimal = h48::Solver::new(Table::new(table(step("eofin"))).unwrap());
    let len = h48::Solver::workspace_len(Serial.workers());
    let mut workspace = vec![Block::ZERO; buffer::blocks_for(len)];
    let (mut rng, mut dropped) = (Pcg32::seed_from_u64(2), 0);
    for name in NAMES {
        let model = Model::new(name);
        let random = [13, 14, 14].map(|length| scramble(&model.turns, length, &mut rng));
        // This cycle of edges has EO on two axes, and shorter solutions that break it.
        let cycle = (name != "eoudfin").then_some("R2 U F B' R2 F' B U R2");
        for scramble in random.iter().map(|s| &**s).chain(cycle) {
            let mut expected = Vec::new();
            let mut keep = |found: &Solution| {
                let place = |turn: &Turn| Turn::ALL.iter().position(|t| t == turn).unwrap();
                if found.turns().iter().all(|turn| model.turns.contains(&place(turn))) {
                    expected.push(*found);
                } else {
                    dropped += 1;
                }
                ControlFlow::Continue(())
            };
            let (cube, workspace) =
                (scramble.parse().unwrap(), buffer::as_bytes_mut(&mut workspace));
            optimal.solve(&cube, &options, workspace, &Serial, &mut keep).unwrap();
            expected.sort_by_key(|found| (found.turns().len(), found.turns().to_vec()));
            let found: Vec<_> =
                solve(name, scramble, options).iter().map(|s| *s.solution()).collect();
            assert!(!found.is_empty(), "{name} {scramble}");
            assert_eq!(found, expected, "{name} {scramble}");
        }
    }
    assert!(dropped > 0);
}

#[test]
fn the_first_few_are_the_start_of_the_whole_list_and_cost_less() {
    const SCRAMBLE: &str = "D2 R D2 R' B' U2 B2 D2 L2 B L B R B R' F";
    let len = Solver::WORKSPACE_LEN + step("eofin").extra_workspace_len();
    let misaligned = &mut vec![0xa5; 1 + len][1..];
    let all = ALL.with_max_length(Length::new(17));
    let (whole, of_whole) = solve_in(misaligned, "eofin", SCRAMBLE, all).unwrap();
    assert!(whole.len() > 3, "{whole:?}");
    for count in [1, 3] {
        let options = all.with_count(Count::AtMost(count.try_into().unwrap()));
        let (first, of_first) = solve_in(misaligned, "eofin", SCRAMBLE, options).unwrap();
        assert_eq!(first, whole[..count as usize]);
        assert!(of_first.stats.lookups < of_whole.stats.lookups);
    }
}

#[test]
fn a_small_workspace_gives_the_same_list_by_another_search() {
    let scramble = scramble(&Model::new("eorlfin").turns, 14, &mut Pcg32::seed_from_u64(3));
    let run = |len| solve_in(&mut vec![0; len], "eorlfin", &scramble, ALL).unwrap();
    let [slow, fast] = [31, 32].map(|len| run(len + step("eofin").extra_workspace_len()));
    assert_eq!(slow.0, fast.0);
    assert!(slow.1.optimal && fast.1.optimal);
    assert_ne!(slow.1.stats.lookups, fast.1.stats.lookups);
}

#[test]
fn any_h48_table_in_half_turns_will_do() {
    const SCRAMBLE: &str = "R U F2 D' L B2 R2 U' L' D2 R";
    let store = nissy_std::Store::at(concat!(env!("CARGO_TARGET_TMPDIR"), "/tables"));
    let (mut found, small) = (Vec::new(), store.load(Spec::recommended(Size::H0)).unwrap());
    let mut keep = |solution: &StepSolution| {
        found.push(*solution);
        ControlFlow::Continue(())
    };
    let workspace = &mut vec![0; 64 + step("eofin").extra_workspace_len()];
    let solver = Solver::new(step("eofin"), small.as_ref()).unwrap();
    solver.solve(&SCRAMBLE.parse().unwrap(), &ALL, workspace, &mut keep).unwrap();
    assert_eq!(found, solve("eofin", SCRAMBLE, ALL));
    assert!(Stickers::scrambled(SCRAMBLE).after(&found[0].to_string()).is_solved());

    let in_quarters = store.load(Spec::quarter_turn(Size::H0)).unwrap();
    for wrong in [in_quarters.as_ref(), table(step("eo"))] {
        assert_eq!(Solver::new(step("eofin"), wrong).unwrap_err(), TableError::WrongTable);
    }
}
