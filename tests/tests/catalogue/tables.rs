//! Tables are known by their headers.

use std::num::NonZeroUsize;
use std::ops::ControlFlow;

use nissy_core::buffer::{Block, as_bytes_mut};
use nissy_core::catalogue::Error;
use nissy_core::schedule::Serial;
use nissy_core::solver::Options;
use nissy_core::table::{AnySpec, GenerateError, Header, TableError, TableSpec, h48};
use nissy_std::{State, Store};
use xxhash_rust::xxh3::xxh3_64;

use super::{TWELVE, dirty, replayed, solve, solver, tables};

/// An aligned copy of a table, after `change`, with the header's own checksum made right again.
fn forged(table: &str, change: impl FnOnce(&mut [u8])) -> Vec<Block> {
    let sound = &tables(&[table])[0];
    let mut blocks = dirty(sound.len());
    let bytes = as_bytes_mut(&mut blocks);
    bytes.copy_from_slice(sound);
    change(bytes);
    let (fields, checksum) = bytes[..Header::LEN].split_at_mut(Header::LEN - 8);
    checksum.copy_from_slice(&xxh3_64(fields).to_le_bytes());
    blocks
}

fn rename(bytes: &mut [u8], name: &str) {
    bytes[16..56].fill(0);
    bytes[16..][..name.len()].copy_from_slice(name.as_bytes());
}

/// As if an earlier release had recommended exact distances at the smallest size.
#[test]
fn a_name_that_has_since_been_retuned_still_opens() {
    let mut blocks = forged("h48h0k4", |bytes| rename(bytes, "h48h0"));
    let bytes = &*as_bytes_mut(&mut blocks);
    let today = h48::Spec::recommended(h48::Size::H0);
    assert_ne!(bytes.len() as u64, today.table_len());
    assert_eq!(h48::Table::new(bytes).unwrap().spec().to_string(), "h48h0");
    let (found, _) = solve(&solver("h48h0", Options::new()), TWELVE, &[bytes][..]).unwrap();
    assert_eq!(replayed(TWELVE, &found[0]), 12);

    let folder = tempfile::tempdir().unwrap();
    let store = Store::at(folder.path());
    std::fs::write(store.path(today), bytes).unwrap();
    assert!(*store.load(today).unwrap() == *bytes);
    assert_eq!(store.state(today).unwrap(), State::Verified);
}

#[test]
fn the_base_is_the_headers_and_one_that_cannot_be_read_is_refused() {
    let (encoding, base) = (12, 14);
    let hard = super::HARD.parse().unwrap();
    let bound = |blocks: &mut [Block]| {
        h48::Table::new(as_bytes_mut(blocks)).map(|table| table.lower_bound(&hard).get())
    };
    let sound = bound(&mut forged("h48h0", |_| ())).unwrap();
    assert_eq!(bound(&mut forged("h48h0", |bytes| bytes[base] += 1)), Ok(sound + 1));
    for (place, value) in [(base, 7), (base, 11), (base + 1, 1), (encoding, 0), (encoding, 4)] {
        let refusal = bound(&mut forged("h48h0", |bytes| bytes[place] = value));
        assert_eq!(refusal, Err(TableError::WrongTable), "byte {place}");
    }
    let refusal = bound(&mut forged("h48h0k4", |bytes| rename(bytes, "h48h0k2")));
    assert_eq!(refusal, Err(TableError::WrongTable));
}

#[test]
fn an_error_names_the_table_that_is_missing_or_bad() {
    let chain = solver("eo,dr-eo", Options::new());
    let loaded = tables(&["step-dr-eo", "step-eo"]);
    let [dr, eo] = [0, 1].map(|place| &loaded[place][..]);
    let second = loaded[0].name().spec();
    assert!(solve(&chain, TWELVE, &[dr, eo][..]).is_ok());
    assert_eq!(solve(&chain, TWELVE, &[eo][..]), Err(Error::NoTable(second)));
    let cut_short = TableError::WrongLength { expected: dr.len() as u64, found: 300 };
    assert_eq!(
        solve(&chain, TWELVE, &[eo, &dr[..300]][..]),
        Err(Error::BadTable(second, cut_short))
    );
}

#[test]
fn a_failed_replay_is_an_error() {
    // The table now says that every other flip is solved.
    let mut blocks = forged("step-eo", |bytes| bytes[Header::LEN + 64..].fill(0x10));
    let options = Options::new().with_max_length(nissy_core::Length::new(3));
    let answer = solve(&solver("eo", options), TWELVE, &[&*as_bytes_mut(&mut blocks)][..]);
    assert_eq!(answer, Err(Error::FailedReplay));
}

#[test]
fn no_buffer_or_number_of_workers_makes_a_spec_panic() {
    let go_on = &mut |_| ControlFlow::Continue(());
    let mut blocks = dirty(640);
    let (buffer, workspace) = as_bytes_mut(&mut blocks).split_at_mut(320);
    for spec in AnySpec::all() {
        for len in [AnySpec::generate_workspace_len, AnySpec::stream_workspace_len] {
            assert!(len(spec, NonZeroUsize::MAX) >= len(spec, NonZeroUsize::MIN), "{spec}");
        }
        let generated = spec.generate(buffer, workspace, &Serial, go_on);
        assert!(matches!(generated, Err(GenerateError::Buffer(_))), "{spec}");
        let streamed = spec.stream(workspace, &Serial, go_on, &mut |_| ControlFlow::Continue(()));
        assert!(matches!(streamed, Err(GenerateError::Buffer(_))), "{spec}");
        assert_eq!(spec.verify(buffer, go_on), Err(TableError::Foreign));
    }
}
