//! The solution sets that are short enough for an emulator, on every back end of the processor.

#[path = "h48/support.rs"]
mod support;

use nissy_core::solver::h48::Backend;
use support::{Vector, check_vector, solver, table, threads};

const THREADS: usize = if cfg!(target_family = "wasm") { 1 } else { 2 };

#[test]
fn every_back_end_lists_the_short_vectors() {
    let mut vectors = nissy_tests::vectors::load::<Vector>("optimal");
    vectors.retain(|vector| vector.length <= 13);
    for name in ["h48h0", "h48h3"] {
        let table = table(name);
        for backend in Backend::available() {
            println!("{name} on {backend}");
            for vector in &vectors {
                check_vector(solver(&table).with_backend(backend), vector, &threads(THREADS));
            }
        }
    }
}
