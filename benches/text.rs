//! Reading cubes, with the detection of their format.

use divan::black_box;
use nissy_core::Cube;

fn parse(text: &str) -> Cube {
    black_box(text).parse().unwrap()
}

#[divan::bench]
fn scramble() -> Cube {
    parse("D2 F' L2 U2 F R2 B' U2 B' L2 F2 R' U' B' D L' F' R2 D' U2 R")
}

#[divan::bench]
fn commutators() -> Cube {
    parse("[F: [R, U]] (Rw U2 M')3 [x: [R U R', D2]]")
}

#[divan::bench]
fn facelets() -> Cube {
    parse("BDBDUBDURBLLURBDBRBLDFFFFFFRLLUDULBURLLFLDFRDURUDBRFRU")
}

#[divan::bench]
fn nissy() -> Cube {
    parse("TVOAHJSM=FHLZKGEBQTYC=A")
}
