//! Every back end searches exactly as the portable one does.

#![no_main]

use std::sync::{LazyLock, Mutex};

use nissy_core::solver::h48::Backend;
use nissy_core::solver::{Count, Options};
use nissy_core::table::h48::Table;
use nissy_core::{Cube, Length, Turn};
use nissy_fuzz::solvers::{h48, load, workspace};

static TABLE: LazyLock<Table<'static>> = LazyLock::new(|| Table::new(load("h48h0")).unwrap());
static WORKSPACE: LazyLock<Mutex<&mut [u8]>> = LazyLock::new(|| Mutex::new(workspace()));

libfuzzer_sys::fuzz_target!(|input: (u8, Vec<Turn>)| {
    let cube = Cube::from_iter(input.1);
    let options = Options::new().with_count(Count::All).with_max_length(Length::new(input.0 % 13));
    let workspace = &mut WORKSPACE.lock().unwrap();
    let search = |backend| (backend, h48(*TABLE, backend, &cube, &options, workspace));
    let results: Vec<_> = Backend::available().map(search).collect();
    let (portable, expected) = results.last().unwrap();
    assert_eq!(portable.to_string(), "portable");
    for (backend, found) in &results {
        assert_eq!(found, expected, "{backend}");
    }
});
