//! The two-phase solver, against the sticker model and the vectors.

mod steps;
mod whole;

use nissy_core::solver::Solution;
use nissy_core::solver::twophase::Solver;
use nissy_core::table::Header;
use nissy_core::table::twophase::{Size, Spec, Table};
use nissy_core::{Cube, Metric, Turn};
use nissy_tests::stickers::Stickers;
use rand::SeedableRng;
use rand::seq::IndexedRandom;

fn table(size: Size, metric: Metric) -> nissy_std::Table {
    let store = nissy_std::Store::at(concat!(env!("CARGO_TARGET_TMPDIR"), "/tables"));
    store.load(Spec::new(size, metric)).unwrap()
}

fn solver(table: &[u8]) -> Solver<'_> {
    Solver::new(Table::new(table).unwrap())
}

fn cube(scramble: &str) -> Cube {
    scramble.parse().unwrap()
}

/// Files outlive releases, so a change to any of these needs a new encoding number.
#[test]
fn the_bytes_of_the_tables_are_pinned() {
    let specs =
        Spec::all().filter(|spec| spec.size() < Size::Large || spec.metric() == Metric::HalfTurn);
    let checksum =
        |spec: Spec| Header::parse(&table(spec.size(), spec.metric())).unwrap().checksum();
    assert_eq!(
        Vec::from_iter(specs.map(checksum)),
        [
            0x0fc9_e1a4_bc2b_79ba,
            0xa84c_1cb8_acde_e66a,
            0x8060_5ab4_4be9_45a8,
            0x0c98_a614_63b5_c9b5,
            0x0700_6f1e_efcd_f05b,
            0xe246_3bf0_169d_7c2c,
            0x6c69_24ed_df89_6168,
            0x8de9_c69e_01bb_f4b1,
            0xa565_bd99_4812_6694
        ]
    );
}

/// Seeded scrambles of `length` random turns.
fn scrambles(count: usize, length: usize) -> Vec<String> {
    let mut rng = rand_pcg::Pcg64::seed_from_u64(length as u64);
    let mut turn = move || Turn::ALL.choose(&mut rng).unwrap().to_string();
    (0..count).map(|_| (0..length).map(|_| turn()).collect::<Vec<_>>().join(" ")).collect()
}

/// Checks that `solution` solves the sticker model, and that none of its turns could merge.
fn assert_solves(scramble: &str, solution: &Solution) {
    assert!(Stickers::scrambled(scramble).after(&solution.to_string()).is_solved(), "{solution}");
    for on_one_axis in solution.turns().chunk_by(|a, b| a.face().axis() == b.face().axis()) {
        assert!(on_one_axis.is_sorted_by(|a, b| a.face() < b.face()), "{solution}");
    }
}
