//! Counts the reads that a two-phase table in external storage takes, on 1,000 seeded random cubes.
//!
//! ```sh
//! cargo run --release -p nissy-tests --example storage_reads
//! ```

use std::error::Error;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use nissy_core::solver::Options;
use nissy_core::solver::twophase::{Budget, Solver};
use nissy_core::table::twophase::{External, LEAST_CACHE_LEN, ReadFailed, Size, Spec, Storage};
use nissy_core::{Cube, Length, Metric};
use rand::{RngCore, SeedableRng};

const CUBES: u64 = 1000;

struct Counting<'a> {
    bytes: &'a [u8],
    reads: AtomicU64,
}

impl Storage for Counting<'_> {
    fn read(&self, offset: u32, buffer: &mut [u8]) -> Result<(), ReadFailed> {
        self.reads.fetch_add(1, Relaxed);
        let bytes = self.bytes.get(offset as usize..offset as usize + buffer.len());
        buffer.copy_from_slice(bytes.ok_or(ReadFailed)?);
        Ok(())
    }
}

/// The mean reads until a solution of at most `length` moves.
fn reads(bytes: &[u8], cache_len: usize, length: u8) -> Result<u64, Box<dyn Error>> {
    let (storage, mut cache) = (Counting { bytes, reads: AtomicU64::new(0) }, vec![0; cache_len]);
    let external = External::open(&storage, &mut cache)?;
    let options = Options::new().with_max_length(Length::new(length));
    let mut rng = rand_pcg::Pcg64::seed_from_u64(1);
    storage.reads.store(0, Relaxed);
    for _ in 0..CUBES {
        let cube = Cube::random(|| rng.next_u64());
        Solver::new(external.table()).search(&cube, &options)?.step(Budget::nodes(u32::MAX));
    }
    Ok(storage.reads.load(Relaxed) / CUBES)
}

fn main() -> Result<(), Box<dyn Error>> {
    for size in [Size::Kib256, Size::Mib1, Size::Mib2, Size::Mib16] {
        let bytes = nissy_std::Store::open()?.load(Spec::new(size, Metric::HalfTurn))?;
        for cache_len in [LEAST_CACHE_LEN, 64 * 1024] {
            let [first, twenty] = [reads(&bytes, cache_len, 30)?, reads(&bytes, cache_len, 20)?];
            println!(
                "{size:>4}, cache {cache_len:>5}: {first} to a solution, {twenty} to 20 moves"
            );
        }
    }
    Ok(())
}
