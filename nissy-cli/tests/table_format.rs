//! Pins the file format of `docs/table-format.md`, reading it without the library.

mod common;

use std::fs;

use xxhash_rust::xxh3::xxh3_64;

#[test]
fn the_edge_orientation_table_is_as_documented() {
    let folder = tempfile::tempdir().unwrap();
    common::run(&["tables", "gen", "eo", "--tables", folder.path().to_str().unwrap()]).ok();
    let file = fs::read(folder.path().join("step-eo.tbl")).unwrap();
    let (header, body) = file.split_at(256);
    let number = |at: usize, len: usize| {
        header[at..at + len].iter().rev().fold(0, |number, &byte| number << 8 | u64::from(byte))
    };

    assert_eq!(&header[..8], b"NISSYTBL");
    let (version, encoding, base) = (number(8, 4), number(12, 2), number(14, 2));
    assert_eq!((version, encoding, base), (1, 1, 0));
    assert_eq!(header[16..56], *format!("{:\0<40}", "step-eo").as_bytes());
    assert_eq!(number(56, 8), 2048, "entries");
    assert_eq!(number(64, 8), body.len() as u64);
    assert_eq!(number(72, 8), xxh3_64(body));
    // The published number of edge orientations at each distance.
    let counts: Vec<u64> = (0..16).map(|value| number(80 + 8 * value, 8)).collect();
    assert_eq!(counts, [1, 2, 25, 202, 620, 900, 285, 13, 0, 0, 0, 0, 0, 0, 0, 0]);
    assert_eq!(header[208..248], [0; 40]);
    assert_eq!(number(248, 8), xxh3_64(&header[..248]));

    // If this changes, files from earlier releases mean something else: take a new encoding number.
    assert_eq!((body.len(), xxh3_64(body)), (1088, 1_202_575_359_311_193_550));
}
