//! The group operations.

use divan::{Bencher, black_box};
use nissy_core::{Symmetry, Turn};

use crate::random_cubes;

#[divan::bench]
fn apply(bencher: Bencher) {
    let [cube] = random_cubes();
    bencher.bench(|| black_box(cube).apply(black_box(Turn::R2)));
}

#[divan::bench]
fn compose(bencher: Bencher) {
    let [first, second] = random_cubes();
    bencher.bench(|| black_box(first).compose(black_box(second)));
}

#[divan::bench]
fn inverse(bencher: Bencher) {
    let [cube] = random_cubes();
    bencher.bench(|| black_box(cube).inverse());
}

#[divan::bench]
fn all_48_transforms(bencher: Bencher) {
    let [cube] = random_cubes();
    bencher.bench(|| black_box(Symmetry::ALL).map(|symmetry| black_box(cube).transform(symmetry)));
}

#[divan::bench]
fn check(bencher: Bencher) {
    let [cube] = random_cubes();
    bencher.bench(|| black_box(cube).check());
}
