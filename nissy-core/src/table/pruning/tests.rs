//! Reduced tables against a plain search, entry by entry, and against Dik Winter's depths of 1992.

use core::ops::ControlFlow;
use std::{vec, vec::Vec};

use super::*;
use crate::Metric;
use crate::buffer::{self, Block};
use crate::coord::*;
use crate::moves::MoveSet;
use crate::schedule::Serial;

/// Every value's distance, by Dijkstra's algorithm without symmetry.
fn plain<C: Coordinate>(moves: MoveSet, metric: Metric) -> Vec<u8> {
    let mut distances = vec![u8::MAX; C::COUNT];
    let mut queues = vec![Vec::new(); 64];
    distances[C::solved().index()] = 0;
    queues[0].push(C::solved());
    for distance in 0..62 {
        for value in core::mem::take(&mut queues[usize::from(distance)]) {
            for mv in moves & MoveSet::of(metric) {
                let (next, further) = (value.apply(mv), distance + mv.cost(metric));
                if further < distances[next.index()] {
                    distances[next.index()] = further;
                    queues[usize::from(further)].push(next);
                }
            }
        }
    }
    distances
}

/// The greatest distance, once the generated table has matched the plain search everywhere.
fn depth<R: Symmetric, C: Coordinate>(
    symmetries: &[UdSymmetry],
    moves: MoveSet,
    metric: Metric,
    transform: impl Fn(R, C, UdSymmetry) -> C + Sync,
) -> u8 {
    let mut entries = vec![0; Classes::<R>::LEN];
    let classes = Classes::<R>::fill(&mut entries, symmetries);
    let rows = classes.representatives().count();
    let mut table = vec![0; Distances::<C>::len(rows)];
    let mut scratch = vec![Block::ZERO; buffer::blocks_for(scratch_len::<C>(rows))];
    let scratch = buffer::as_bytes_mut(&mut scratch);
    scratch.fill(0xa5);
    let (goals, halved) = (&[(R::solved(), C::solved())], metric == Metric::QuarterTurn);
    let (transform, moves) = (&transform, moves & MoveSet::of(metric));
    let generator =
        Generator { classes, symmetries, transform, goals, moves, metric, halved, reach: u8::MAX };
    generator.fill(&mut table, scratch, &Serial, &mut |_| ControlFlow::Continue(())).unwrap();

    let expected = plain::<(R, C)>(moves, metric);
    for (index, &expected) in expected.iter().enumerate() {
        let (row, column) = <(R, C)>::from_index(index);
        let class = classes.get(row);
        let found =
            Distances::new(&table).get(class.number, transform(row, column, class.symmetry));
        assert_eq!(found, (expected >> u8::from(halved)).min(FAR));
    }
    expected.into_iter().max().unwrap()
}

fn pair<R: Symmetric, C: Symmetric>(symmetries: &[UdSymmetry], moves: MoveSet) -> u8 {
    depth(symmetries, moves, Metric::HalfTurn, |_: R, column: C, s| column.transform(s))
}

fn alone<C: Symmetric>(moves: MoveSet) -> u8 {
    pair::<(), C>(UdSymmetry::TRIVIAL, moves)
}

fn flips_beside(slice: Slice, flips: Flips, symmetry: UdSymmetry) -> Flips {
    flips.transform_beside(slice, symmetry)
}

#[test]
fn phase_1_has_winters_depths() {
    assert_eq!(alone::<Twists>(MoveSet::ALL), 6);
    assert_eq!(alone::<Flips>(MoveSet::ALL), 7);
    assert_eq!(alone::<Slice>(MoveSet::ALL), 5);
    assert_eq!(pair::<Slice, Twists>(&UdSymmetry::ALL, MoveSet::ALL), 9);
    assert_eq!(pair::<Flips, Twists>(UdSymmetry::AXIS_KEEPING, MoveSet::ALL), 9);
    assert_eq!(depth(&UdSymmetry::ALL, MoveSet::ALL, Metric::HalfTurn, flips_beside), 9);
}

#[test]
fn phase_2_has_winters_depths() {
    assert_eq!(alone::<CornerOrder>(MoveSet::DOMINO), 13);
    assert_eq!(alone::<EdgeOrder>(MoveSet::DOMINO), 8);
    assert_eq!(alone::<SliceOrder>(MoveSet::DOMINO), 4);
    assert_eq!(pair::<CornerOrder, SliceOrder>(&UdSymmetry::ALL, MoveSet::DOMINO), 14);
    assert_eq!(pair::<EdgeOrder, SliceOrder>(&UdSymmetry::ALL, MoveSet::DOMINO), 12);
}

#[test]
fn other_metrics_match_the_plain_search() {
    let slice_order = |_: CornerOrder, order: SliceOrder, symmetry| order.transform(symmetry);
    for metric in [Metric::QuarterTurn, Metric::Axial, Metric::AxialQuarterTurn] {
        depth(&UdSymmetry::ALL, MoveSet::ALL, metric, flips_beside);
        depth(&UdSymmetry::ALL, MoveSet::DOMINO, metric, slice_order);
    }
}
