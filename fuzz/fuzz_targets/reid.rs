//! A Reid string that is accepted has the same letters as the one written for its cube.

#![no_main]

use nissy_core::format::{Format, reid};
use nissy_fuzz::{bare_symbols, read};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let (Some(cube), Some(typed)) = (read(text, Format::Reid), bare_symbols(text)) {
        assert_eq!(
            Some(typed.to_ascii_uppercase()),
            bare_symbols(&reid::display(cube).to_string())
        );
    }
});
