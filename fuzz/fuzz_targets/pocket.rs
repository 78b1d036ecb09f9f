//! The accepted stickers of a 2x2x2 are those on the corners of its cube, which has no parity.

#![no_main]

use nissy_core::format::Parser;
use nissy_fuzz::{assert_same_pattern, bare_symbols, check_error};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let cube = match Parser::new().with_pocket_cube().parse(text) {
        Ok(parsed) => parsed.cube(),
        Err(error) => return check_error(text, &error),
    };
    assert!(!cube.check().is_err_and(|why| why.has_parity()));
    if let Some(typed) = bare_symbols(text).filter(|_| !text.contains('?')) {
        let facelets = cube.to_string();
        let corners =
            facelets.chars().enumerate().filter(|(at, _)| [0, 2, 6, 8].contains(&(at % 9)));
        assert_same_pattern(&typed, &corners.map(|(_, letter)| letter).collect::<String>());
    }
});
