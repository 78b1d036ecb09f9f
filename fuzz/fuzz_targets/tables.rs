//! A damaged table is refused by its view, or else fails `verify` and still gives no wrong solution.

#![no_main]

use std::ops::ControlFlow;
use std::sync::{LazyLock, Mutex};

use libfuzzer_sys::arbitrary::{Result, Unstructured};
use nissy_core::solver::h48::Backend;
use nissy_core::solver::{Options, Solution, step, twophase};
use nissy_core::table::{self, Header, TableSpec};
use nissy_core::{Length, Turn};
use nissy_fuzz::solvers::{self, Impatient, load, scrambled};
use xxhash_rust::xxh3::xxh3_64;

const NAMES: [&str; 4] = ["step-eo", "twophase-tiny-htm", "twophase-256k-htm", "h48h0"];

struct State {
    intact: [&'static [u8]; 4],
    scratch: [&'static mut [u8]; 4],
    workspace: &'static mut [u8],
}

static STATE: LazyLock<Mutex<State>> = LazyLock::new(|| {
    let intact = NAMES.map(|name| &*load(name));
    Mutex::new(State { intact, scratch: NAMES.map(load), workspace: solvers::workspace() })
});

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    damage_and_use(&mut Unstructured::new(data)).expect("numbers can be made of any bytes");
});

fn damage_and_use(input: &mut Unstructured<'_>) -> Result<()> {
    let state = &mut *STATE.lock().unwrap();
    let which = input.choose_index(NAMES.len())?;
    let (intact, bytes) = (state.intact[which], &mut *state.scratch[which]);
    let turns = &input.arbitrary::<[Turn; 8]>()?[..input.int_in_range(0..=8)?];
    let (resealed, cut) = (input.arbitrary::<bool>()?, input.arbitrary::<Option<u32>>()?);

    let mut damaged = Vec::new();
    while !input.is_empty() && damaged.len() < 8 {
        let (last, longest) =
            if input.arbitrary()? { (Header::LEN, 8) } else { (bytes.len(), 1 << 20) };
        let start = input.choose_index(last)?;
        let range = start..last.min(start + input.int_in_range(1..=longest)?);
        bytes[range.clone()].fill(input.arbitrary()?);
        damaged.push(range);
    }
    // No mutation would get past the header's own checksum.
    if resealed {
        let (fields, checksum) = bytes[..Header::LEN].split_at_mut(Header::LEN - 8);
        checksum.copy_from_slice(&xxh3_64(fields).to_le_bytes());
    }

    let len = cut.map_or(bytes.len(), |cut| cut as usize % bytes.len());
    if let Ok(header) = Header::parse(&bytes[..len]) {
        assert_eq!(Header::parse(&header.to_bytes()), Ok(header));
    }
    let was_used = use_table(&bytes[..len], intact, turns, state.workspace);
    assert!(was_used || len < intact.len() || bytes[..Header::LEN] != intact[..Header::LEN]);
    assert!(!was_used || len == intact.len());

    for range in damaged.into_iter().chain(std::iter::once(0..Header::LEN)) {
        bytes[range.clone()].copy_from_slice(&intact[range]);
    }
    Ok(())
}

/// Offers `bytes` to every view, and searches with one that takes them.
fn use_table(bytes: &[u8], intact: &[u8], turns: &[Turn], workspace: &mut [u8]) -> bool {
    let (cube, model) = scrambled(turns);
    let solves = |solution: &Solution| model.after(&solution.to_string()).is_solved();
    let options = Options::new().with_max_length(Length::new(5));
    let step = solvers::edge_orientation();

    if let Ok(solver) = step::Solver::new(step, bytes) {
        let verdict = step.table().verify(bytes, &mut |_| ControlFlow::Continue(()));
        let is_intact = Header::parse(bytes) == Header::parse(intact)
            && bytes[Header::LEN..] == intact[Header::LEN..];
        assert_eq!(verdict.is_ok(), is_intact);
        let mut found = Impatient::default();
        solver.solve(&cube, &options, workspace, &mut found).unwrap();
        for solution in found.solutions {
            solvers::assert_edges_oriented(model.after(&solution.to_string()));
        }
    } else if let Ok(table) = table::twophase::Table::new(bytes) {
        assert!(
            solvers::twophase(twophase::Solver::new(table), &cube, &Options::new())
                .iter()
                .all(solves)
        );
    } else if let Ok(table) = table::h48::Table::new(bytes) {
        assert!(
            solvers::h48(table, Backend::best(), &cube, &options, workspace).0.iter().all(solves)
        );
    } else {
        return false;
    }
    true
}
