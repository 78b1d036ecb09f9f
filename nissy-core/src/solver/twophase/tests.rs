//! Phase 1 against Dik Winter's count of 1992.

use core::num::NonZeroUsize;
use core::ops::ControlFlow;
use std::vec;

use super::trees;
use crate::Metric;
use crate::buffer::{Block, as_bytes_mut, blocks_for};
use crate::coord::Coordinate;
use crate::cube::Pieces;
use crate::moves::MoveSet;
use crate::schedule::Serial;
use crate::solver::dfs::{Dfs, NodeBudget, Stop};
use crate::table::TableSpec;
use crate::table::twophase::{Phase1, Size, Spec, Table};

#[test]
fn the_superflip_has_792_256_phase_1_solutions_of_12_moves() {
    let spec = Spec::new(Size::Small, Metric::HalfTurn);
    let mut buffer = vec![Block::ZERO; blocks_for(spec.table_len() as usize)];
    let mut scratch = vec![Block::ZERO; blocks_for(spec.generate_workspace_len(NonZeroUsize::MIN))];
    let (buffer, scratch) = (as_bytes_mut(&mut buffer), as_bytes_mut(&mut scratch));
    let bytes = spec.generate(buffer, scratch, &Serial, &mut |_| ControlFlow::Continue(()));
    let table = Table::new(bytes.unwrap()).unwrap();

    let superflip = Pieces { edges: Pieces::SOLVED.edges.map(|edge| edge | 16), ..Pieces::SOLVED };
    let (tree, mut budget) = (trees::phase_1(&table, MoveSet::TURNS), NodeBudget::new(u32::MAX));
    let mut dfs = Dfs::<Phase1, 12>::new(Phase1::default(), ());
    dfs.start(&tree, Phase1::of(&superflip), MoveSet::ALL, 12, &mut budget);
    let mut count = 0;
    while let Stop::Leaf(state) = dfs.advance(&tree, &mut budget) {
        assert_eq!(state, Phase1::solved());
        count += 1;
    }
    assert_eq!(count, 792_256);
}
