//! Detection only chooses a parser, and never takes a cube state for a scramble.

#![no_main]

use nissy_core::Cube;
use nissy_core::format::Format;
use nissy_fuzz::{bare_symbols, read};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let format = Format::detect(text);
    assert_eq!(text.parse::<Cube>().ok(), read(text, format));

    if format == Format::Moves {
        let has_suffix = text.contains(|c: char| c.is_ascii_digit() || "'`^iv".contains(c));
        assert!(has_suffix || bare_symbols(text).is_none_or(|letters| letters.len() < 40));
        assert!(has_suffix || !text.is_ascii() || read(text, Format::Reid).is_none());
    }
});
