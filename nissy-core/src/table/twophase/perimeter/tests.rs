//! The filters against random walks from the goal, whose way back they must never prune.

use rand_pcg::rand_core::{RngCore, SeedableRng};

use crate::Metric;
use crate::coord::Coordinate;
use crate::moves::{AxialMove, MoveSet};
use crate::table::twophase::{Phase1, Phase2, Size, Spec, Table, generated};

/// Calls `check` at each step of many walks, with the state, the move back and the cost so far.
fn walk<C: Coordinate>(moves: MoveSet, metric: Metric, mut check: impl FnMut(C, AxialMove, u8)) {
    let mut rng = rand_pcg::Pcg32::seed_from_u64(1);
    for _ in 0..5000 {
        let (mut state, mut last, mut cost) = (C::solved(), None, 0);
        while cost < 18 {
            let next = moves & MoveSet::after(last, metric);
            let mv = next.into_iter().nth((rng.next_u32() % next.len()) as usize).unwrap();
            (state, last, cost) = (state.apply(mv), Some(mv), cost + mv.cost(metric));
            check(state, mv.inverse(), cost);
        }
    }
}

#[test]
fn no_way_to_the_goal_is_pruned() {
    let quick = Spec::all().filter(|spec| matches!(spec.size(), Size::Kib256 | Size::Mib2));
    for spec in quick.chain([Spec::new(Size::Mib16, Metric::HalfTurn)]) {
        let bytes = generated(spec);
        let (table, metric) = (Table::new(&bytes).unwrap(), spec.metric());
        let moves = MoveSet::of(metric);
        walk(moves, metric, |state: Phase1, back, cost| {
            assert!(table.phase1_bound(state) <= cost, "{spec}");
            assert!(table.prune_phase_1(&state, moves, cost).contains(back), "{spec}");
        });
        let moves = moves & MoveSet::DOMINO;
        walk(moves, metric, |state: Phase2, back, cost| {
            assert!(table.phase2_bound(state, u8::MAX) <= cost, "{spec}");
            assert!(table.prune_phase_2(&state, moves, cost, 0).contains(back), "{spec}");
        });
    }
}

/// Of all states of phase 1, 0.05% are within 6 moves and 0.6% within 7.
#[test]
fn few_far_states_pass() {
    for (size, depth, most) in
        [(Size::Kib256, 6, 0.18), (Size::Mib1, 7, 0.2), (Size::Mib2, 7, 0.07)]
    {
        let bytes = generated(Spec::new(size, Metric::HalfTurn));
        let table = Table::new(&bytes).unwrap();
        let mut rng = rand_pcg::Pcg32::seed_from_u64(1);
        let states =
            (0..10_000).map(|_| Phase1::from_index(rng.next_u32() as usize % Phase1::COUNT));
        let passed = states.filter(|&state| table.admits_phase_1(state, depth)).count();
        assert!((passed as f64) < most * 1e4, "{size}: {passed}");
    }
}
