//! Tables that are read through [`Storage`].

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use nissy_core::Metric;
use nissy_core::buffer::BufferError;
use nissy_core::solver::twophase::{Budget, Solver, Status};
use nissy_core::solver::{Options, Solution, Stats};
use nissy_core::table::twophase::{
    External, LEAST_CACHE_LEN, ReadFailed, Size, Storage, StorageError, Table,
};
use nissy_core::table::{Header, TableError};
use rand::{Rng, SeedableRng};

use super::{assert_solves, cube, scrambles, table};

/// Counts its reads, and fails one in `fails_every` once the table is open.
struct Chip<'a> {
    bytes: &'a [u8],
    reads: AtomicU64,
    fails_every: u64,
}

impl<'a> Chip<'a> {
    fn new(bytes: &'a [u8]) -> Self {
        Self { bytes, reads: AtomicU64::new(0), fails_every: u64::MAX }
    }
}

impl Storage for Chip<'_> {
    fn read(&self, offset: u32, buffer: &mut [u8]) -> Result<(), ReadFailed> {
        if (self.reads.fetch_add(1, Relaxed) + 1).is_multiple_of(self.fails_every) {
            // A driver may leave anything there, and zeros would prune every move.
            buffer.fill(0);
            return Err(ReadFailed);
        }
        assert!(buffer.len() != 4 || offset.is_multiple_of(4));
        let bytes = self.bytes.get(offset as usize..offset as usize + buffer.len());
        buffer.copy_from_slice(bytes.ok_or(ReadFailed)?);
        Ok(())
    }
}

fn first_solution(table: Table<'_>, scramble: &str) -> (Solution, Stats) {
    let options = Options::new().with_metric(table.spec().metric());
    let mut search = Solver::new(table).search(&cube(scramble), &options).unwrap();
    let Status::Found(solution) = search.step(Budget::nodes(5_000_000)) else {
        panic!("no solution of {scramble}");
    };
    (solution, search.stats())
}

#[test]
fn it_searches_just_as_a_mapped_table_does_and_a_cache_saves_reads() {
    for (size, metric) in [(Size::Kib256, Metric::HalfTurn), (Size::Mib2, Metric::Axial)] {
        let bytes = table(size, metric);
        let reads = [LEAST_CACHE_LEN, LEAST_CACHE_LEN + 52_001, 3_000_000].map(|len| {
            let (chip, mut cache) = (Chip::new(&bytes), vec![0; len]);
            let external = External::open(&chip, &mut cache).unwrap();
            external.verify().unwrap();
            chip.reads.store(0, Relaxed);
            for scramble in scrambles(5, 100) {
                let mapped = first_solution(Table::new(&bytes).unwrap(), &scramble);
                assert_eq!(first_solution(external.table(), &scramble), mapped);
            }
            chip.reads.load(Relaxed)
        });
        assert!(reads[0] > reads[1] && reads[1] > 0 && reads[2] == 0, "{reads:?}");
    }
}

#[test]
fn failed_reads_lose_no_solution() {
    let bytes = table(Size::Kib256, Metric::HalfTurn);
    let (chip, mut cache) = (Chip { fails_every: 7, ..Chip::new(&bytes) }, [0; LEAST_CACHE_LEN]);
    let external = External::open(&chip, &mut cache).unwrap();
    assert_eq!(external.verify(), Err(StorageError::Read(ReadFailed)));
    let shortest = |table, scramble| {
        let mut search = Solver::new(table).search(&cube(scramble), &Options::new()).unwrap();
        while search.step(Budget::nodes(10_000)) != Status::Finished {}
        search.best().unwrap()
    };
    for scramble in &scrambles(20, 9) {
        let mapped = shortest(Table::new(&bytes).unwrap(), scramble);
        assert_eq!(shortest(external.table(), scramble), mapped);
    }
}

#[test]
fn what_cannot_serve_is_refused_with_the_cause() {
    let bytes = table(Size::Kib256, Metric::HalfTurn);
    let open = |bytes: &[u8], len| External::open(Chip::new(bytes), &mut vec![0; len]).map(drop);
    let too_small = BufferError::TooSmall { needed: LEAST_CACHE_LEN as u64, given: 100 };
    assert_eq!(open(&bytes, 100), Err(StorageError::Cache(too_small)));
    for (bytes, cause) in [
        (&[0xff; 4096][..], StorageError::Table(TableError::Foreign)),
        (&bytes[..bytes.len() - 1], StorageError::Read(ReadFailed)),
        (&table(Size::Tiny, Metric::HalfTurn), StorageError::NeedsMapping),
    ] {
        assert_eq!(open(bytes, LEAST_CACHE_LEN), Err(cause));
    }
    let in_a_partition = [&bytes[..], &[0xff; 1000]].concat();
    assert_eq!(open(&in_a_partition, LEAST_CACHE_LEN), Ok(()));
}

#[test]
fn damage_fails_the_checksum_and_never_gives_a_wrong_answer() {
    let (scramble, mut rng) = (&scrambles(1, 12)[0], rand_pcg::Pcg64::seed_from_u64(1));
    let whole = table(Size::Kib256, Metric::HalfTurn);
    let flipped = [1, 1000, 100_000].map(|count| {
        let mut bytes = whole.to_vec();
        (0..count).for_each(|_| bytes[rng.random_range(Header::LEN..whole.len())] ^= 0xff);
        bytes
    });
    // What a write that was cut short leaves.
    let blank = [0, 0xff].map(|byte| {
        let mut bytes = whole.to_vec();
        bytes[Header::LEN..].fill(byte);
        bytes
    });
    let mut answers = 0;
    for bytes in flipped.iter().chain(&blank) {
        let mut cache = [0; LEAST_CACHE_LEN];
        let external = External::open(Chip::new(bytes), &mut cache).unwrap();
        assert_eq!(external.verify(), Err(StorageError::Table(TableError::Checksum)));
        let mut search =
            Solver::new(external.table()).search(&cube(scramble), &Options::new()).unwrap();
        if let Status::Found(solution) = search.step(Budget::nodes(300_000)) {
            assert_solves(scramble, &solution);
            answers += 1;
        }
    }
    assert!(answers > 0);
}
