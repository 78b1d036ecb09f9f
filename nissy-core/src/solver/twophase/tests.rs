//! Phase 1 against Dik Winter's count of 1992, and what becomes of a failed replay.

use core::num::NonZeroUsize;
use core::ops::ControlFlow;
use std::{vec, vec::Vec};

use super::problem::Problem;
use super::solve::solve;
use super::{Budget, Effort, Search, Status, trees};
use crate::buffer::{Block, as_bytes_mut, blocks_for};
use crate::coord::Coordinate;
use crate::cube::Pieces;
use crate::moves::MoveSet;
use crate::schedule::Serial;
use crate::solver::dfs::{Dfs, NodeBudget, Stop};
use crate::solver::{Collector, Options};
use crate::table::TableSpec;
use crate::table::twophase::{Phase1, Size, Spec, Table};
use crate::{Length, Metric};

fn generated(size: Size) -> Vec<u8> {
    let spec = Spec::new(size, Metric::HalfTurn);
    let mut buffer = vec![Block::ZERO; blocks_for(spec.table_len() as usize)];
    let mut scratch = vec![Block::ZERO; blocks_for(spec.generate_workspace_len(NonZeroUsize::MIN))];
    let (buffer, scratch) = (as_bytes_mut(&mut buffer), as_bytes_mut(&mut scratch));
    spec.generate(buffer, scratch, &Serial, &mut |_| ControlFlow::Continue(())).unwrap().to_vec()
}

#[test]
fn the_superflip_has_792_256_phase_1_solutions_of_12_moves() {
    let bytes = generated(Size::Small);
    let table = Table::new(&bytes).unwrap();
    let superflip = Pieces { edges: Pieces::SOLVED.edges.map(|edge| edge | 16), ..Pieces::SOLVED };
    let (tree, mut budget) = (trees::phase_1(&table, MoveSet::TURNS), NodeBudget::new(u32::MAX));
    let mut dfs = Dfs::<Phase1, 12>::new(Phase1::default());
    dfs.start(&tree, Phase1::of(&superflip), MoveSet::ALL, 12, &mut budget);
    let mut count = 0;
    while let Stop::Leaf(state) = dfs.advance(&tree, &mut budget) {
        assert_eq!(state, Phase1::solved());
        count += 1;
    }
    assert_eq!(count, 792_256);
}

/// No table can make a replay fail, so this hands the search a cube that nothing solves: one of
/// its edges is flipped, and no coordinate reads that one.
#[test]
fn a_failed_replay_is_counted_and_proves_nothing() {
    let bytes = generated(Size::Tiny);
    let (table, options) =
        (Table::new(&bytes).unwrap(), Options::new().with_max_length(Length::new(3)));
    let mut problem = Problem::new(table.spec(), &"R U F".parse().unwrap(), &options).unwrap();
    problem.pieces.edges[11] ^= 16;

    let mut search = Search::new(table, problem, None);
    assert_eq!(search.step(Budget::nodes(u32::MAX)), Status::Finished);
    assert!(search.best().is_none() && search.stats().failed_replays > 0);

    let (mut found, records) = (Collector::<1>::new(), &mut [[0; _]]);
    let solver = (&table, Effort::Optimal, u64::MAX);
    let report = solve(solver, (&problem, &options), records, &Serial, &mut found);
    assert_eq!(report.stats.failed_replays, search.stats().failed_replays);
    assert_eq!((found.solutions(), report.lower_bound), (&[][..], Length::new(0)));
}
