//! Each reduced table against a search that knows nothing of symmetry.

use core::ops::ControlFlow;
use std::{vec, vec::Vec};

use super::pair::{Pair, Part};
use super::{Guide, parts};
use crate::buffer::{self, Block};
use crate::coord::{Coordinate, Symmetric};
use crate::schedule::Serial;
use crate::table::pruning::FAR;

type Node<P> = (<P as Part>::Row, <P as Part>::Column);

fn generate<P: Part>() -> Vec<u8> {
    let mut bytes = vec![0x5a; Pair::<P>::LEN];
    let mut scratch = vec![Block::ZERO; buffer::blocks_for(Pair::<P>::SCRATCH_LEN)];
    let scratch = buffer::as_bytes_mut(&mut scratch);
    Pair::<P>::fill(&mut bytes, scratch, &Serial, &mut |_| ControlFlow::Continue(())).unwrap();
    bytes
}

/// Compares every value within `radius` of the goal, and returns how many are at each distance.
fn matches_a_plain_search<P: Part>(pair: &Pair<'_, P>, radius: u8) -> Vec<usize> {
    let mut seen = vec![0_u64; Node::<P>::COUNT.div_ceil(64)];
    let mut is_new = |node: &Node<P>| {
        let (word, bit) = (&mut seen[node.index() / 64], 1 << (node.index() % 64));
        core::mem::replace(word, *word | bit) & bit == 0
    };
    let mut frontier: Vec<_> = [Node::<P>::solved()].into_iter().filter(&mut is_new).collect();
    for expanded in 0.. {
        let Some(&goal) = frontier.get(expanded) else { break };
        frontier.extend(P::FREE_MOVES.into_iter().map(|turn| goal.turn(turn)).filter(&mut is_new));
    }
    let mut counts = Vec::new();
    for distance in 0..=radius {
        assert!(frontier.iter().all(|&node| pair.distance(node) == distance.min(FAR)));
        counts.extend(Some(frontier.len()).filter(|&count| count > 0));
        let next =
            frontier.iter().flat_map(|node| P::MOVES.into_iter().map(|turn| node.turn(turn)));
        frontier = next.take_while(|_| distance < radius).filter(&mut is_new).collect();
    }
    counts
}

/// The number of values and the greatest distance, once all have matched.
fn size_and_depth<P: Part>() -> (usize, usize) {
    let counts = matches_a_plain_search(&Pair::<P>::new(&generate::<P>()), 20);
    (counts.iter().sum(), counts.len() - 1)
}

/// Checks the equation that only true distances satisfy, at a spread of columns in every class
/// that is its own image and in some others. The neighbours are found without symmetry.
fn is_consistent_on_a_sample<P: Part>(pair: &Pair<'_, P>) {
    let mut symmetric_rows = 0;
    for row in (0..P::Row::COUNT).map(P::Row::from_index) {
        let is_symmetric = P::SYMMETRIES[1..].iter().any(|&other| row.transform(other) == row);
        symmetric_rows += usize::from(is_symmetric);
        let stride = if is_symmetric { P::Column::COUNT / 60 } else { P::Column::COUNT / 3 };
        for column in (row.index() % stride..P::Column::COUNT).step_by(stride) {
            let node = (row, P::Column::from_index(column));
            let nearest = P::MOVES.into_iter().map(|turn| pair.distance(node.turn(turn))).min();
            let expected = if node == Node::<P>::solved() { 0 } else { nearest.unwrap() + 1 };
            assert_eq!(pair.distance(node), expected.min(FAR));
        }
    }
    assert!(symmetric_rows > 1000);
}

#[test]
fn small_tables_match_everywhere_and_have_the_published_depths() {
    // Thistlethwaite's four phases take 7, 10, 13 and 15 moves.
    assert_eq!(size_and_depth::<parts::Eo>(), (2048, 7));
    assert_eq!(size_and_depth::<parts::DrFromEo>(), (1_082_565, 10));
    assert_eq!(size_and_depth::<parts::Htr>(), (96 * 29_400, 13));
    assert_eq!(size_and_depth::<parts::HtrFinish>(), (663_552, 15));
    assert_eq!(size_and_depth::<parts::Co>(), (2187, 6));
    assert_eq!(size_and_depth::<parts::Middle>(), (40_320 * 24, 14));
}

#[test]
fn the_corner_table_matches_near_the_goal_and_on_a_sample() {
    let bytes = generate::<parts::Corners>();
    let pair = Pair::<parts::Corners>::new(&bytes);
    let published = [1, 18, 243, 2874, 28_000, 205_416, 1_168_516];
    assert_eq!(matches_a_plain_search(&pair, 6), published);
    is_consistent_on_a_sample(&pair);
}

#[test]
fn the_finish_table_matches_near_the_goal_and_on_a_sample() {
    let bytes = generate::<parts::Layers>();
    let pair = Pair::<parts::Layers>::new(&bytes);
    assert_eq!(matches_a_plain_search(&pair, 7).len(), 8);
    is_consistent_on_a_sample(&pair);
}
