//! A sequence's cube, found without writing it out, is the model's cube of its written-out moves.

#![no_main]

use nissy_core::alg::{Commas, Notation, Parentheses};
use nissy_core::format::Parser;
use nissy_core::{Metric, Move};
use nissy_fuzz::{check_error, model::Stickers};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let other = Parser::new().with_parentheses(Parentheses::Group).with_commas(Commas::Commutator);
    for parser in [Parser::new(), other] {
        match parser.notation(text) {
            Ok(notation) if notation.len() <= 2000 => check(notation),
            Ok(notation) => assert_eq!(notation.cube().check(), Ok(())),
            Err(error) => check_error(text, &error.into()),
        }
    }
});

fn check(notation: Notation<'_>) {
    let mut moves = vec![Move::ALL[0]; notation.len()];
    let mut alg = notation.expand(&mut moves).unwrap();
    assert_eq!(alg.cube(), notation.cube());
    if notation.len() <= 12 {
        assert_eq!(Stickers::scrambled(&alg.to_string()).facelets(), alg.cube().to_string());
    }

    let mut moves = vec![Move::ALL[0]; alg.cleanup_len()];
    let clean = alg.cleanup(&mut moves).unwrap();
    assert!(clean.same_effect(&alg) && clean.cube() == alg.cube());
    assert!(clean.count(Metric::HalfTurn) <= alg.count(Metric::HalfTurn));

    alg.invert();
    assert_eq!(alg.cube(), notation.cube().inverse());

    let printed = alg.to_string();
    let mut moves = vec![Move::ALL[0]; notation.len()];
    assert_eq!(Parser::new().notation(&printed).unwrap().expand(&mut moves), Ok(alg));
}
