//! Twizzle bytes that are accepted are written back, but for the centres' twists; and hexadecimal
//! text reads like its bytes.

#![no_main]

use nissy_core::format::{Format, twizzle};
use nissy_fuzz::read;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    read(&String::from_utf8_lossy(data), Format::Twizzle);

    let Some(&bytes) = data.first_chunk() else { return };
    let cube = twizzle::from_bytes(bytes);
    assert_eq!(twizzle::parse(&format!("{bytes:02x?}")), cube);
    if let Ok(cube) = cube {
        let bits = |bytes: [u8; twizzle::LEN]| bytes.iter().fold(0, |n, &b| n << 8 | u128::from(b));
        let has_orientation = bits(bytes) >> 15 & 7 != 7;
        let skipped = if has_orientation { 13 } else { 18 };
        assert_eq!(bits(twizzle::to_bytes(cube)), bits(bytes) >> skipped << skipped);
    }
});
