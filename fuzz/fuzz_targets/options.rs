//! Any options read back, and any solver either refuses them cleanly or says what it needs for them.

#![no_main]

use nissy_core::catalogue::{NO_TABLES, Name, Solver};
use nissy_core::schedule::{Scheduler, Serial};
use nissy_core::solver::Options;
use nissy_fuzz::{check_message, read_back};

libfuzzer_sys::fuzz_target!(|input: (Name, Options, &[u8])| {
    let (name, options, data) = input;
    read_back(&(name.clone(), options));
    match Solver::new(name, options) {
        Ok(solver) => {
            assert!(solver.tables(NO_TABLES).all(|table| table.table_len() > 0));
            std::hint::black_box(solver.workspace_len(Serial.workers()));
        }
        Err(why) => check_message(&why),
    }

    // Whatever is accepted must print without a panic, and read back.
    if let Ok(options) = postcard::from_bytes::<Options>(data) {
        read_back(&options);
    }
    if let Ok(found) = postcard::from_bytes::<nissy_std::Found>(data) {
        read_back(&found);
        if let nissy_std::Found::Chain(chain) = found {
            assert_eq!(chain.write_up().to_string().lines().count(), chain.steps().len() + 1);
        }
    }
});
