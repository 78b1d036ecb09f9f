//! Phase 1 against Dik Winter's count of 1992.

use core::num::NonZeroUsize;
use core::ops::ControlFlow;
use std::vec;

use super::walk::{Meter, Rules, Stop, Walk};
use crate::Metric;
use crate::buffer::{Block, as_bytes_mut, blocks_for};
use crate::coord::{Coordinate, Strokes};
use crate::cube::Pieces;
use crate::schedule::Serial;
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
    let endings = Strokes::ALL - Strokes::DOMINO;
    let rules = Rules { strokes: Strokes::TURNS, endings, metric: Metric::HalfTurn };
    let mut meter = Meter { fuel: u32::MAX, lookups: 0 };
    let mut walk = Walk::<Phase1, 12>::new(Phase1::default());
    walk.start(&table, &rules, (Phase1::of(&superflip), Strokes::ALL), 12, &mut meter);
    let mut count = 0;
    while let Stop::Leaf(state) = walk.advance(&table, &rules, &mut meter) {
        assert_eq!(state, Phase1::solved());
        count += 1;
    }
    assert_eq!(count, 792_256);
}
