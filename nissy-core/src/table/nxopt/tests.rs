use std::collections::HashSet;
use std::vec::Vec;

use rand_pcg::rand_core::{RngCore, SeedableRng};

use super::Spec;
use super::action::Action;
use super::block::Block;
use super::corners::{self, CLASSES, Class, Corners};
use crate::Turn;
use crate::arch::{Packed, Portable};
use crate::coord::{Coordinate, UdSymmetry};
use crate::cube::Pieces;

fn random_walk() -> impl Iterator<Item = Pieces> {
    let mut rng = rand_pcg::Pcg32::seed_from_u64(1);
    let step = move |cube: &Pieces| Some(cube.turn(Turn::ALL[rng.next_u32() as usize % 18]));
    core::iter::successors(Some(Pieces::SOLVED), step)
}

#[test]
fn the_corners_have_the_published_number_of_classes() {
    let mut classes: Vec<Class> = std::vec![bytemuck::Zeroable::zeroed(); Corners::COUNT];
    let mut representatives = [0; CLASSES];
    corners::classify(&mut classes, &mut representatives);
    assert_eq!(HashSet::<_>::from_iter(classes.iter().map(|class| class.number())).len(), 9930);
    for cube in random_walk().take(2000) {
        let class = classes[corners::index_of(&Packed::new(&cube))];
        let image = Corners::of(&cube.transform(class.symmetry().symmetry()));
        assert_eq!(image.index(), representatives[class.number()] as usize);
    }
}

/// So the keys of the tables that are too large to test are coordinates too.
#[test]
fn turns_and_symmetries_act_on_every_kind_of_key_as_on_the_pieces() {
    let mut action: std::boxed::Box<Action> = std::boxed::Box::new(bytemuck::Zeroable::zeroed());
    for Spec { edges, .. } in Spec::all() {
        let key = |cube: &Pieces| edges.key(Portable, &Packed::new(cube));
        let mut check = |act: &dyn Fn(&Pieces) -> Pieces| {
            action.fill(edges, act);
            for cube in random_walk().take(200) {
                let (mut image, flips) = action.at(key(&cube));
                image.flips = flips(key(&cube).flips);
                assert_eq!(image, key(&act(&cube)));
                assert_eq!(edges.key_at(edges.index(image)), image);
            }
        };
        Turn::ALL.into_iter().for_each(|turn| check(&|cube| cube.turn(turn)));
        for symmetry in UdSymmetry::ALL.map(UdSymmetry::symmetry) {
            check(&|cube| cube.transform(symmetry));
        }
    }
}

#[test]
fn a_block_gives_its_least_distance_for_those_up_to_the_base() {
    let (mut block, base) = (Block::BLANK, 7);
    for (entries, distance) in [(0b1, 5), (0b11, 7), (0b111, 8), (1 << 61 | 1, 9)] {
        block.reach(entries, distance, base);
    }
    assert_eq!([0, 1, 2, 3, 61].map(|entry| block.bound(entry, base)), [5, 5, 8, 10, 9]);
    assert_eq!(block.counts(), [2, 1, 1, 58]);
}
