//! Searches with fewer than the 18 turns, which only this crate can ask for.

use core::ops::ControlFlow;
use std::collections::HashMap;
use std::sync::OnceLock;
use std::{vec, vec::Vec};

use rand_pcg::Pcg32;
use rand_pcg::rand_core::{RngCore, SeedableRng};

use super::Solver;
use crate::Turn::{B2, D2, F, F2, F3, L2, R, R2, R3, U, U2, U3};
use crate::buffer::{self, Block};
use crate::cube::Pieces;
use crate::moves::MoveSet;
use crate::schedule::{Scheduler, Serial};
use crate::solver::{Count, Options, Solution};
use crate::table::TableSpec;
use crate::table::h48::{Size, Spec, Table};
use crate::{Cube, Length, Metric, Turn};

const TWO_FACES: MoveSet = MoveSet::of_turns(&[U, U2, U3, R, R2, R3]);

fn memory(len: usize) -> Vec<Block> {
    vec![Block::ZERO; buffer::blocks_for(len)]
}

fn table(metric: Metric) -> Table<'static> {
    static TABLES: [OnceLock<&[u8]>; 2] = [const { OnceLock::new() }; 2];
    let bytes = TABLES[usize::from(metric.counts_quarters())].get_or_init(|| {
        let spec = Spec::recommended(Size::H0).for_metric(metric).unwrap();
        let table = buffer::as_bytes_mut(memory(spec.table_len() as usize).leak());
        let mut scratch = memory(spec.generate_workspace_len(Serial.workers()));
        let scratch = buffer::as_bytes_mut(&mut scratch);
        spec.generate(table, scratch, &Serial, &mut |_| ControlFlow::Continue(())).unwrap()
    });
    Table::new(bytes).unwrap()
}

fn solve(moves: MoveSet, cube: Pieces, options: Options) -> Vec<Vec<Turn>> {
    let mut found = Vec::new();
    let mut keep = |solution: &Solution| {
        found.push(solution.turns().to_vec());
        ControlFlow::Continue(())
    };
    let mut workspace = memory(Solver::workspace_len(Serial.workers()));
    let workspace = buffer::as_bytes_mut(&mut workspace);
    let solver = Solver::new(table(options.metric())).with_moves(moves);
    let report = solver.solve(&Cube::upright(cube), &options, workspace, &Serial, &mut keep);
    assert_eq!(report.unwrap().stats.failed_replays, 0);
    found.sort();
    found
}

/// Every canonical sequence of `length` of `moves`.
fn sequences(moves: MoveSet, length: u8) -> Vec<Vec<Turn>> {
    (0..length).fold(vec![vec![]], |shorter: Vec<Vec<Turn>>, _| {
        let longer = shorter.iter().flat_map(|start| {
            let next = MoveSet::turns_after(start.last().map(|&turn| turn.into())) & moves;
            next.turns().map(move |turn| [start, &[turn][..]].concat())
        });
        longer.collect()
    })
}

/// Every solution of up to `longest` turns, by meeting in the middle.
fn without_a_table(moves: MoveSet, cube: Pieces, longest: u8) -> Vec<Vec<Turn>> {
    let mut found = Vec::new();
    for length in 0..=longest {
        let mut ends = HashMap::<_, Vec<_>>::new();
        for end in sequences(moves, length / 2) {
            ends.entry(Pieces::of_turns(end.iter().copied()).inverse()).or_default().push(end);
        }
        for start in sequences(moves, length.div_ceil(2)) {
            let middle = start.iter().fold(cube, |cube, &turn| cube.turn(turn));
            let whole =
                ends.get(&middle).into_iter().flatten().map(|end| [&start[..], end].concat());
            found.extend(whole.filter(|turns| {
                turns.windows(2).all(|pair| pair[1].face().may_follow(pair[0].face()))
            }));
        }
    }
    found.sort();
    found
}

fn scrambled(moves: MoveSet, length: u8, rng: &mut Pcg32) -> Pieces {
    let mut last: Option<Turn> = None;
    Pieces::of_turns((0..length).map(|_| {
        let next: Vec<_> = (MoveSet::turns_after(last.map(Into::into)) & moves).turns().collect();
        *last.insert(next[rng.next_u32() as usize % next.len()])
    }))
}

fn check_lists(moves: MoveSet, cube: Pieces, longest: u8) {
    let mut expected = without_a_table(moves, cube, longest);
    assert!(!expected.is_empty());
    let all = Options::new().with_count(Count::All).with_max_length(Length::new(longest));
    assert_eq!(solve(moves, cube, all), expected, "{moves:?} {cube:?}");

    let quarters =
        |turns: &Vec<Turn>| turns.iter().map(|t| t.cost(Metric::QuarterTurn)).sum::<u8>();
    expected.retain(|turns| quarters(turns) <= longest);
    let found = solve(moves, cube, all.with_metric(Metric::QuarterTurn));
    assert_eq!(found, expected, "{moves:?} {cube:?}");
}

#[test]
fn fewer_moves_give_all_their_solutions_and_no_others() {
    let mut rng = Pcg32::seed_from_u64(1);
    let keeping_eo = MoveSet::TURNS - MoveSet::of_turns(&[F, F3, Turn::B, Turn::B3]);
    let cases = [
        (keeping_eo, 10),
        (TWO_FACES, 17),
        (MoveSet::DOMINO & MoveSet::TURNS, 11),
        (MoveSet::of_turns(&[U2, D2, R2, L2, F2, B2]), 11),
        (MoveSet::of_turns(&[U, U3, R, R2, R3, F2]), 14),
    ];
    for (moves, longest) in cases {
        for length in [1, longest / 2, longest - 2, longest] {
            check_lists(moves, scrambled(moves, length, &mut rng), longest);
        }
    }
}

/// These cubes have symmetries that the moves lack, and some that they share.
#[test]
fn a_symmetric_cube_gets_no_images_with_other_moves() {
    let three_faces = TWO_FACES | MoveSet::of_turns(&[F, F2, F3]);
    let swaps = Pieces::of_turns([R2, U2, R2, U2, R2, U2]);
    check_lists(TWO_FACES, swaps, 17);
    check_lists(three_faces, swaps, 12);
    check_lists(TWO_FACES, Pieces::of_turns([U2]), 17);
    check_lists(TWO_FACES, Pieces::SOLVED, 16);
    let checkers = Pieces::of_turns([U2, D2, R2, L2, F2, B2]);
    check_lists(MoveSet::DOMINO & MoveSet::TURNS, checkers, 11);
}

/// A search for one solution makes guesses at these lengths.
#[test]
fn one_solution_is_a_shortest_with_those_moves() {
    let mut rng = Pcg32::seed_from_u64(2);
    let moves = TWO_FACES;
    for _ in 0..12 {
        let cube = scrambled(moves, 18, &mut rng);
        let all = without_a_table(moves, cube, 18);
        let [found] = &solve(moves, cube, Options::new())[..] else { panic!("{cube:?}") };
        assert!(all.contains(found), "{found:?}");
        assert_eq!(all.iter().map(Vec::len).min(), Some(found.len()));
    }
}

#[test]
fn a_move_without_its_inverse_is_left_out() {
    let (cube, few) = (Pieces::of_turns([U3]), Options::new().with_max_length(Length::new(3)));
    assert_eq!(solve(MoveSet::of_turns(&[U, U3]), cube, few), [[U]]);
    assert!(solve(MoveSet::of_turns(&[U, R2]), cube, few).is_empty());
    assert!(solve(MoveSet::NONE, cube, Options::new()).is_empty());
}
