//! The core's cube against the sticker model.

use std::collections::HashSet;

use nissy_core::format::facelets;
use nissy_core::{Coordinates, Corner, Cube, Edge, Move, Symmetry};
use nissy_tests::stickers::Stickers;
use rand::{Rng, RngCore, SeedableRng, seq::IndexedRandom};
use rand_pcg::Pcg64;

const CORNERS: [&str; 8] = ["URF", "UFL", "ULB", "UBR", "DFR", "DLF", "DBL", "DRB"];
const EDGES: [&str; 12] = ["UF", "UR", "UB", "UL", "DF", "DR", "DB", "DL", "FR", "FL", "BR", "BL"];

/// The same scrambles, of all 54 moves, in the core and in the model.
fn scrambles(seed: u64, count: usize) -> impl Iterator<Item = (Cube, Stickers)> {
    let mut rng = Pcg64::seed_from_u64(seed);
    (0..count).map(move |length| {
        let moves: Vec<_> =
            (0..length % 40).map(|_| *Move::ALL.choose(&mut rng).unwrap()).collect();
        let text: String = moves.iter().map(|next| format!("{next} ")).collect();
        (moves.into_iter().collect(), Stickers::scrambled(&text))
    })
}

#[track_caller]
fn assert_same(cube: Cube, model: Stickers) {
    assert_eq!(facelets::display(cube).to_string(), model.facelets());
    assert_eq!(facelets::parse(&model.facelets()), Ok(cube));
    assert_eq!(cube.is_solved(), model.is_solved());
}

#[test]
fn every_move_and_premove_agrees() {
    for (cube, model) in scrambles(1, 40) {
        for next in Move::ALL {
            let alone = Stickers::scrambled(&next.to_string());
            assert_same(cube.apply(next), model.then(alone));
            assert_same(cube.premove(next), alone.then(model));
        }
    }
}

#[test]
fn composition_and_inverse_agree() {
    for ((first, first_model), (second, second_model)) in scrambles(2, 400).zip(scrambles(3, 400)) {
        assert_same(first.compose(second), first_model.then(second_model));
        assert_same(first.inverse(), first_model.inverse());
    }
}

#[test]
fn every_transformation_agrees() {
    for symmetry in Symmetry::ALL {
        let name = symmetry.to_string();
        for (cube, model) in scrambles(4, 30) {
            assert_same(cube.transform(symmetry), model.transform(&name));
        }
        for next in Move::ALL {
            let image = Stickers::scrambled(&next.transform(symmetry).to_string());
            assert_eq!(image, Stickers::scrambled(&next.to_string()).transform(&name));
        }
    }
}

#[test]
fn solvability_agrees_on_cubes_taken_apart() {
    let mut rng = Pcg64::seed_from_u64(5);
    let mut verdicts = HashSet::new();
    for (_, mut model) in scrambles(6, 600) {
        assert!(model.is_solvable());
        for _ in 0..30 {
            let slots: &[&str] = if rng.random() { &CORNERS } else { &EDGES };
            let [first, second] = [(); 2].map(|()| *slots.choose(&mut rng).unwrap());
            let (head, tail) = second.split_at(rng.random_range(0..second.len()));
            model = model.reassembled(first, &format!("{tail}{head}"));
        }
        let verdict = facelets::parse(&model.facelets()).unwrap().check();
        assert_eq!(verdict.is_ok(), model.is_solvable(), "{}", model.facelets());
        verdicts.insert(verdict.err().map(|why| (why.twist(), why.flip(), why.has_parity())));
    }
    assert_eq!(verdicts.len(), 12, "all twelve orbits were met");
}

#[test]
fn random_cubes_are_solvable_and_evenly_spread() {
    const CUBES: usize = 48_000;
    let mut rng = Pcg64::seed_from_u64(7);
    let mut counts = [[0_u32; 24]; 20];
    for _ in 0..CUBES {
        let cube = Cube::random(|| rng.next_u64());
        assert_eq!(cube.check(), Ok(()));
        let corners = Corner::ALL.map(|slot| cube.corner(slot)).map(|(p, t)| 3 * p as u8 + t as u8);
        let edges = Edge::ALL.map(|slot| cube.edge(slot)).map(|(p, f)| 2 * p as u8 + f as u8);
        for (slot, content) in corners.into_iter().chain(edges).enumerate() {
            counts[slot][usize::from(content)] += 1;
        }
    }
    let expected = CUBES as f64 / 24.0;
    for slot in counts {
        let chi_squared: f64 =
            slot.iter().map(|&n| (f64::from(n) - expected).powi(2) / expected).sum();
        // 23 degrees of freedom pass 60 once in 25,000 tries.
        assert!(chi_squared < 60.0, "{slot:?}");
    }
}

#[test]
fn coordinates_number_distinct_cubes() {
    let zero = Coordinates::default();
    assert_eq!(Cube::from_coordinates(zero), Ok(Cube::SOLVED));
    let with = |corner_permutation, corner_orientation, edge_permutation, edge_orientation| {
        let all = Coordinates {
            corner_permutation,
            corner_orientation,
            edge_permutation,
            edge_orientation,
        };
        Cube::from_coordinates(all)
    };
    let distinct = |cubes: &mut dyn Iterator<Item = Result<Cube, _>>| {
        cubes.map_while(Result::ok).collect::<HashSet<_>>().len()
    };
    assert_eq!(distinct(&mut (0..).map(|n| with(n, 0, 0, 0))), 40_320);
    assert_eq!(distinct(&mut (0..).map(|n| with(0, n, 0, 0))), 2187);
    assert_eq!(distinct(&mut (0..).map(|n| with(0, 0, 0, n))), 2048);
    let reversed = with(0, 0, 479_001_599, 0).unwrap();
    assert!(Edge::ALL.iter().rev().copied().eq(Edge::ALL.map(|slot| reversed.edge(slot).0)));
    let error = with(0, 0, 479_001_600, 0).unwrap_err().to_string();
    assert_eq!(error, "the edge permutation is 479001600, but must be below 479001600");
}
