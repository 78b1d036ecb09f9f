//! Whatever is printed is detected, and reads back; with a symbol short it is refused.

#![no_main]

use nissy_core::alg::{Alg, Notation, Parentheses};
use nissy_core::format::{Format, net};
use nissy_core::{Cube, Move, Symmetry};

libfuzzer_sys::fuzz_target!(|input: (Cube, Format, Symmetry, u8, Vec<Move>)| {
    let (cube, format, symmetry, cut, mut moves) = input;
    assert_eq!(symmetry.to_string().parse(), Ok(symmetry));

    let Some(mut text) = format.display(cube).map(|text| text.to_string()) else {
        let mut again = moves.clone();
        let alg = Alg::new(&mut moves);
        let text = alg.to_string();
        let notation = Notation::parse(&text, Parentheses::Niss).unwrap();
        return assert_eq!(notation.expand(&mut again), Ok(alg));
    };
    let keeps_orientation = !matches!(format, Format::Colors | Format::Reid);
    assert_eq!(text.parse(), Ok(if keeps_orientation { cube } else { cube.as_held() }));
    if format == Format::Net {
        assert_eq!(net::display_colored(cube).to_string().parse(), Ok(cube));
    }

    let symbols: Vec<_> = text.match_indices(char::is_alphanumeric).map(|(at, _)| at).collect();
    text.remove(symbols[usize::from(cut) % symbols.len()]);
    assert!(text.parse::<Cube>().is_err(), "{text}");
});
