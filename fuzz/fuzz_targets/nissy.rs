//! A nissy string that is accepted has the same digits as the one written for its cube.

#![no_main]

use nissy_core::format::{Format, nissy};
use nissy_fuzz::{bare_symbols, read};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let (Some(cube), Some(typed)) = (read(text, Format::Nissy), bare_symbols(text)) {
        assert_eq!(Some(typed), bare_symbols(&nissy::display(cube).to_string()));
    }
});
