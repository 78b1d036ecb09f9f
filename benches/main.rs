//! `cargo bench` runs these, and `cargo bench -- solve` those whose names match.
//!
//! They are for comparing two versions of the code. To time a solver on a large table or on many
//! threads, use `nissy bench`.

mod cube;
mod solve;
mod text;

use nissy_core::Cube;
use rand_pcg::Pcg64;
use rand_pcg::rand_core::{RngCore, SeedableRng};

/// The same uniformly random cubes in every run.
fn random_cubes<const N: usize>() -> [Cube; N] {
    let mut random = Pcg64::seed_from_u64(1);
    std::array::from_fn(|_| Cube::random(|| random.next_u64()))
}

fn main() {
    divan::main();
}
