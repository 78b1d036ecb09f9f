//! Random cubes from subsets.

use std::collections::HashMap;

use nissy_core::Metric;
use nissy_core::goal::{Goal, Requirement, Subset};
use nissy_tests::stickers::Stickers;
use rand::{RngCore, SeedableRng};
use rand_pcg::Pcg64;

use super::model::{self, Model};
use super::reach::small_group;

const CUBES: u128 = 43_252_003_274_489_856_000;

fn made_by(moves: &str) -> Subset {
    Subset::made_by(moves.parse().unwrap())
}

#[test]
fn subsets_have_their_published_sizes() {
    for (name, count) in [
        ("corners", 44_089_920),
        ("edges", 490_497_638_400),
        ("eo", CUBES / 2048),
        ("dr", 19_508_428_800),
        ("htr", 663_552),
        ("last-layer", 62_208),
        ("f2l", 62_208),
        ("oll", 288),
        ("solved", 1),
        ("cross", CUBES / 190_080),
        ("222", CUBES / 253_440),
    ] {
        assert_eq!(name.parse::<Subset>().unwrap().count(), count, "{name}");
    }
    for (moves, count) in [
        ("R U", 73_483_200),
        ("M U", 184_320),
        ("R U F", 170_659_735_142_400),
        ("R U F D L", CUBES),
        ("R U F D L B M E S", 24 * CUBES),
    ] {
        assert_eq!(made_by(moves).count(), count, "{moves}");
    }
}

/// Draws 100 times as many cubes as there are, and expects each about 100 times.
fn assert_uniform(subset: Subset, is_member: impl Fn(&str) -> bool) {
    let (mut rng, mut tally) = (Pcg64::seed_from_u64(5), HashMap::new());
    for _ in 0..100 * subset.count() {
        let cube = subset.random(|| rng.next_u64());
        assert!(cube.check().is_ok());
        *tally.entry(cube.to_string()).or_insert(0) += 1;
    }
    assert_eq!(tally.len() as u128, subset.count());
    assert!(tally.iter().all(|(cube, count)| is_member(cube) && (55..=150).contains(count)));
}

#[test]
fn each_member_of_a_group_is_as_likely() {
    for moves in ["R2 U2", "M2 U", "M E2"] {
        let group = small_group(&model::moves(moves, Metric::HalfTurn)).unwrap();
        let members: Vec<_> = group.iter().map(Stickers::facelets).collect();
        assert_eq!(made_by(moves).count(), members.len() as u128);
        assert_uniform(made_by(moves), |cube| members.iter().any(|member| member == cube));
    }
}

#[test]
fn each_cube_at_a_goal_is_as_likely() {
    use Requirement::{Ignored, InPlace, Oriented, Solved};
    // The last swap falls to the edges in the first, and to the corners in the second.
    for (corners, edges, count) in [
        ([Ignored, Oriented, InPlace], [Ignored, Ignored, Oriented], 36),
        ([Ignored, Ignored, Oriented], [InPlace, InPlace, Ignored], 36),
    ] {
        let mut needs = [Solved; 20];
        needs[..3].copy_from_slice(&corners);
        needs[8..11].copy_from_slice(&edges);
        let goal = Model::Pieces(needs).goal();
        assert_eq!(Subset::meeting(goal).unwrap().count(), count);
        assert_uniform(Subset::meeting(goal).unwrap(), |cube| {
            goal.is_met_by(&cube.parse().unwrap())
        });
    }
    assert_eq!(Subset::meeting(Goal::of_stickers([None; 54])), None);
}

#[test]
fn the_named_goals_are_those_of_the_manual() {
    for &(name, goal) in Goal::NAMED {
        assert_eq!((name.to_uppercase().parse(), Model::named(name).goal()), (Ok(goal), goal));
    }
    assert_eq!(["X-Cross", "2x2x3"].map(str::parse), [Ok(Goal::XCROSS), Ok(Goal::BLOCK_223)]);
    assert_eq!("cross, rf frd".parse(), Ok(Goal::XCROSS));
    for text in ["", "UD", "cross cross", "DF DFF", "F"] {
        assert!(text.parse::<Goal>().is_err(), "{text}");
    }
}
