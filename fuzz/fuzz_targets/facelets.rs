//! Facelets that are accepted are the stickers of the cube that they give.

#![no_main]

use nissy_core::format::Format;
use nissy_fuzz::{assert_same_pattern, bare_symbols, read};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Some(cube) = read(text, Format::Facelets)
        && let Some(typed) = bare_symbols(text).filter(|typed| typed.len() == 54)
    {
        assert_same_pattern(&typed, &cube.to_string());
    }
});
