//! Notation, and the operations on sequences, against the sticker model.

use std::fmt::{Debug, Display};
use std::ops::ControlFlow;
use std::str::FromStr;

use nissy_core::alg::{self, Alg, Commas, Doubt, Notation, Parentheses, Syntax};
use nissy_core::format::Parser;
use nissy_core::{Axis, Corner, Cube, Edge, Face, FaceSet, Layer, Length, Metric, Move};
use nissy_core::{Orientation, Symmetry, Turn};
use nissy_tests::stickers::Stickers;
use rand::{Rng, SeedableRng, seq::IndexedRandom};
use rand_pcg::Pcg64;

fn with_reading<T>(text: &str, reading: Parentheses, use_it: impl FnOnce(Alg<'_>) -> T) -> T {
    let notation = Notation::parse(text, reading).unwrap_or_else(|error| panic!("{text}: {error}"));
    let mut buffer = vec![Move::ALL[0]; notation.len()];
    let alg = notation.expand(&mut buffer).unwrap();
    assert_eq!(alg.cube(), notation.cube(), "{text}");
    use_it(alg)
}

fn with<T>(text: &str, use_it: impl FnOnce(Alg<'_>) -> T) -> T {
    with_reading(text, Parentheses::Niss, use_it)
}

fn rewritten(text: &str, rewrite: impl FnOnce(&mut Alg<'_>)) -> String {
    with(text, |mut alg| {
        rewrite(&mut alg);
        alg.to_string()
    })
}

fn cleaned(text: &str) -> String {
    with(text, |alg| alg.cleanup(&mut vec![Move::ALL[0]; alg.cleanup_len()]).unwrap().to_string())
}

fn refusal(text: &str) -> (Syntax, usize) {
    let error = Notation::parse(text, Parentheses::Niss).unwrap_err();
    (error.kind(), error.position())
}

fn random_moves(rng: &mut Pcg64, from: &[Move]) -> String {
    (0..rng.random_range(0..12)).map(|_| format!("{} ", from.choose(rng).unwrap())).collect()
}

#[test]
fn spellings_expand_to_plain_moves() {
    for (typed, plain) in [
        ("", ""),
        ("R2' U'2 F^2 B^-1 L7 D4 R6 U5' F² B1 L3", "R2 U2 F2 B' L' R2 U' F2 B L'"),
        ("r Rw' u2 M E' S2 x Y' Z2", "Rw Rw' Uw2 M E' S2 x y' z2"),
        ("RU'F2Lw", "R U' F2 Lw"),
        ("\u{FEFF}12) R,\u{A0}U\u{2009}F\u{3000}，Ｄ２\u{200B}\t", "R U F D2"),
        ("R // it's (a [comment\r\nU //", "R U"),
        ("[R, U]2", "R U R' U' R U R' U'"),
        ("[F R: [U, D2]']", "F R D2 U D2 U' R' F'"),
        ("(R U)3 (F D)' (L B)2' (x)*2 (y) × 2", "R U R U R U D' F' B' L' B' L' x x y y"),
        ("[(R, U)1, F]", "R U F U' R' F'"),
        ("(R U) F (D (L B)2) x2", "F x2 (R U D L B L B)"),
        ("() [,] ()9", ""),
        ("[F: R, U]", "F R U R' U' F'"),
        ("[R, F: U]", "R F U F' R' F U' F'"),
        ("F: D: R, U2", "F D R U2 R' U2 D' F'"),
        ("F R: [U, D2]", "F R U D2 U' D2 R' F'"),
        ("[U'/R D] [M2: U/M]", "U' R D U2 D' R' U' M2 U M U2 M' U M2"),
        ("[U2] R [F D]2 [U']", "U2 R F D F D U'"),
        ("R . U.F ... D /* (a, \n b */ L", "R U F D L"),
        ("L ^(D B) R^(U)2 ^(y)", "L R (D B U U y)"),
        ("(y) R (x' z2) (U y)", "y R x' z2 (U y)"),
        ("R ^(y)", "R ^(y)"),
        ("R U (2f)", "R U"),
        ("R (21f*, 24q) // one\nU (7 HTM)\nF (5-1/14)\nD (6)", "R U F D"),
        ("R (2F) (2f) U", "R U (S Fw)"),
        ("Ri U2i Fwi ri RW LW'", "R' U2 Fw' Rw' Rw Lw'"),
        ("2R 2L 2U' 2D2 2F 2B 3R 1R", "M' M E E2 S S' L' R"),
        ("2Rw 2l' 3Rw 3Dw 1Rw 2-3Rw 2-2Fw", "Rw Lw' x y' R Lw' S"),
        ("Rv Lv Uv2 Dv' Fv Bv", "x x' y2 y z z'"),
    ] {
        assert_eq!(rewritten(typed, |_| ()), plain);
    }
    for prime in "'`´‘’‛′ʹʻʼˈ＇ꞌ\u{301}".chars() {
        assert_eq!(rewritten(&format!("R{prime} U2{prime}"), |_| ()), "R' U2");
    }
}

#[test]
fn bare_parentheses_have_two_readings() {
    assert_eq!("R (U F)".parse::<Cube>(), "F' U' R".parse());
    let grouped = |text| with_reading(text, Parentheses::Group, |alg| alg.to_string());
    assert_eq!(grouped("R (U F)"), "R U F");
    assert_eq!(grouped("[F: (R (U))]"), "F R U F'");
    let is_bare = |text| Notation::parse(text, Parentheses::Niss).unwrap().has_bare_parentheses();
    assert!(is_bare("(R)") && !is_bare("(R)2 [R, U]"));
}

#[test]
fn a_comma_without_brackets_has_two_readings() {
    let read = |commas, text| {
        let notation = Parser::new().with_commas(commas).notation(text).unwrap();
        (notation.cube().to_string(), notation.doubts().collect::<Vec<_>>())
    };
    let model = |moves| Stickers::scrambled(moves).facelets();
    assert_eq!(read(Commas::Separator, "R D, U"), (model("R D U"), vec![Doubt::Comma]));
    assert_eq!(read(Commas::Commutator, "R D, U"), (model("R D U D' R' U'"), vec![]));
    assert_eq!(read(Commas::Commutator, "(R, U)2").0, model("R U R' U' R U R' U'"));
    assert_eq!(read(Commas::Commutator, "U/M").0, model("U M U2 M' U"));
    for text in ["R, U, F", "R U,", "[R, U]", "F: R, U", "(y) ^(R)"] {
        assert_eq!(read(Commas::Separator, text).1, [], "{text}");
    }
    assert_eq!(read(Commas::Separator, "R (U)").1, [Doubt::Niss]);
}

#[test]
fn faults_are_named_with_their_place() {
    for (text, kind, position) in [
        ("R’ Q2", Syntax::UnknownMove('Q'), 5),
        ("R / U", Syntax::UnknownMove('/'), 2),
        ("R 2", Syntax::Misplaced('2'), 2),
        ("3BLD", Syntax::Misplaced('3'), 0),
        ("2M", Syntax::Misplaced('2'), 0),
        ("U 4Rw", Syntax::NoSuchLayer, 2),
        ("R (3) U", Syntax::Misplaced('3'), 3),
        ("R /* U", Syntax::UnknownMove('/'), 2),
        ("E1. R U", Syntax::Misplaced('.'), 2),
        ("Mix", Syntax::UnknownMove('i'), 1),
        ("F:", Syntax::Misplaced(':'), 1),
        ("[U/U']", Syntax::Misplaced('/'), 2),
        ("[U2/M]", Syntax::Misplaced('/'), 3),
        ("[F: R, U, D]", Syntax::Misplaced(','), 8),
        ("R (U): F", Syntax::NestedNiss, 2),
        ("F: R ^(U)", Syntax::NestedNiss, 5),
        ("R''", Syntax::Misplaced('\''), 2),
        ("R 2. U", Syntax::Misplaced('2'), 2),
        ("R U)", Syntax::Misplaced(')'), 3),
        ("(R U]", Syntax::Misplaced(']'), 4),
        ("[R, U, F]", Syntax::Misplaced(','), 5),
        ("R (U F", Syntax::Unclosed('('), 2),
        ("[R", Syntax::Unclosed('['), 0),
        ("F [r'] U", Syntax::RotationOrWide, 2),
        ("[F: (R U)]", Syntax::NestedNiss, 4),
        ("(R U)x2", Syntax::RepeatOrRotation, 5),
        ("(R U)0", Syntax::BadCount, 5),
        ("U^", Syntax::BadCount, 2),
        ("R99999999999999999999", Syntax::BadCount, 1),
    ] {
        assert_eq!(refusal(text), (kind, position), "{text}");
    }
    let message = "R \x1B[2J".parse::<Cube>().unwrap_err().to_string();
    assert_eq!(message, "'\\u{1b}' is not a move (at byte 2)");
}

#[test]
fn limits_are_exact() {
    let nested = |depth| "(".repeat(depth) + "R" + &")1".repeat(depth);
    assert_eq!(rewritten(&nested(alg::MAX_NESTING), |_| ()), "R");
    assert_eq!(refusal(&nested(alg::MAX_NESTING + 1)).0, Syntax::TooDeep);
    assert_eq!(refusal(&("R: ".repeat(100_000) + "U")).0, Syntax::TooDeep);

    let most = Notation::parse("((R U)1000000)5", Parentheses::Niss).unwrap();
    assert_eq!(most.len(), alg::MAX_MOVES);
    assert_eq!(Ok(most.cube()), "R U ".repeat(5_000_000 % 105).replace('U', "U1").parse());
    assert_eq!(most.expand(&mut []).unwrap_err().needed(), alg::MAX_MOVES);
    assert_eq!(refusal("((R U)1000000)5 F"), (Syntax::TooManyMoves, 16));
    assert_eq!(refusal("(((R U)9999)9999)9999").0, Syntax::TooManyMoves);
    assert_eq!(refusal(&("[R, ".repeat(30) + "U" + &"]".repeat(30))).0, Syntax::TooManyMoves);
    assert_eq!(refusal(&" ".repeat(alg::MAX_TEXT_LEN + 1)).0, Syntax::TooLong);

    assert_eq!("R U R' U' ".repeat(30_000).parse(), Ok(Cube::SOLVED));
}

/// Random nested notation, and what the model makes of it.
fn random_tree(rng: &mut Pcg64, depth: u32) -> (String, Stickers) {
    if depth == 0 {
        let moves = random_moves(rng, &Move::ALL);
        return (moves.clone(), Stickers::scrambled(&moves));
    }
    let [(a, first), (b, second)] = [(); 2].map(|()| random_tree(rng, depth - 1));
    let (both, undo) = (first.then(second), first.inverse());
    match rng.random_range(0..6) {
        0 => (format!("[{a}, {b}]"), both.then(undo).then(second.inverse())),
        1 => (format!("[{a}: {b}]"), both.then(undo)),
        2 => (format!("({a} {b})3"), both.then(both).then(both)),
        3 => (format!("({a})2' {b}"), undo.then(undo).then(second)),
        4 => {
            let commutator = both.then(undo).then(second.inverse());
            (format!("[{b}: {a}, {b}]"), second.then(commutator).then(second.inverse()))
        }
        _ => (format!("{a} {b}"), both),
    }
}

#[test]
fn nested_notation_agrees_with_the_model() {
    let mut rng = Pcg64::seed_from_u64(1);
    for round in 0..200 {
        let [(a, first), (b, second), (c, third), (d, fourth)] =
            [(); 4].map(|()| random_tree(&mut rng, round % 3));
        let expected = first.then(third).inverse().then(second).then(fourth);
        with(&format!("^({a}) {b} ({c} U4) {d}"), |alg| {
            assert_eq!(alg.cube().to_string(), expected.facelets());
            assert_eq!(Stickers::scrambled(&alg.to_string()), expected);
        });
    }
}

#[test]
fn rewriting_agrees_with_the_model() {
    let mut rng = Pcg64::seed_from_u64(2);
    for round in 0..600 {
        let pool = if round % 2 == 0 { &Move::ALL[..] } else { &Move::ALL[..9] };
        let [normal, inverse] = [(); 2].map(|()| random_moves(&mut rng, pool));
        let text = if round % 3 == 0 { normal.clone() } else { format!("{normal}^({inverse})") };
        let model = Stickers::scrambled(&text);
        assert_eq!(Stickers::scrambled(&rewritten(&text, |alg| alg.invert())), model.inverse());

        let symmetry = Symmetry::ALL[round % 48];
        let image = rewritten(&text, |alg| alg.transform(symmetry));
        assert_eq!(Stickers::scrambled(&image), model.transform(&symmetry.to_string()));

        let clean = cleaned(&text);
        assert_eq!(Stickers::scrambled(&clean), model);
        assert_eq!(cleaned(&clean), clean);
        with(&clean, |alg| {
            let turns = alg.moves().iter().take_while(|m| matches!(m.layer(), Layer::Face(_)));
            let rest = &alg.moves()[turns.count()..];
            assert!(
                rest.len() <= 2 && rest.iter().all(|m| matches!(m.layer(), Layer::Rotation(_)))
            );
        });
    }
}

#[test]
fn operations_give_the_documented_results() {
    assert_eq!(rewritten("R (U F)", |alg| alg.unniss()), "R F' U'");
    assert_eq!(rewritten("R (U F)", |alg| alg.invert()), "U F (R)");
    for (symmetry, image) in [("rotation UR", "B"), ("mirrored UF", "L'"), ("mirrored BL", "U'")] {
        assert_eq!(rewritten("R", |alg| alg.transform(symmetry.parse().unwrap())), image);
    }
    for (axis, image) in
        [(Axis::RL, "L' U' F' M"), (Axis::UD, "R' D' F' M'"), (Axis::FB, "R' U' B' M'")]
    {
        assert_eq!(rewritten("R U F M", |alg| alg.transform(Symmetry::reflection(axis))), image);
    }
    for (text, clean) in [
        ("R U U' R'", ""),
        ("R L R", "R2 L"),
        ("U R L R' L' U", "U2"),
        ("M", "R L' x'"),
        ("x U x'", "F"),
        ("Rw U y y", "L F x y2"),
        ("R R (U D U')", "R2 (D)"),
    ] {
        assert_eq!(cleaned(text), clean);
    }
    with("M2 x Rw R L' (U)", |alg| assert_eq!((alg.count_stm(), alg.count_etm()), (5, 6)));
    for (text, counts) in [("R L2 U", [3, 4, 2, 3]), ("M2 x Rw", [3, 5, 2, 3]), ("R (L)", [2; 4])] {
        with(text, |alg| assert!(Metric::ALL.iter().map(|&m| alg.count(m)).eq(counts), "{text}"));
    }
}

#[test]
fn comparing_tells_moves_from_effect() {
    for (first, second, expected) in [
        ("R U D F", "R D U F", (true, true)),
        ("R M x", "x R M", (true, true)),
        ("R U", "U R", (false, false)),
        ("R R", "R2", (false, true)),
        ("R (U F)", "R F' U'", (false, true)),
        ("R (U F)", "F' U' R", (false, false)),
        ("Rw", "L", (false, false)),
    ] {
        let found = with(first, |a| with(second, |b| (a.same_moves(&b), a.same_effect(&b))));
        assert_eq!(found, expected, "{first} and {second}");
    }
}

#[test]
fn variations_turn_the_last_quarter_turns_both_ways() {
    let variations = |text| {
        let mut all = Vec::new();
        let after = rewritten(text, |alg| {
            let _ = alg.variations(|alg| {
                all.push(alg.to_string());
                ControlFlow::<()>::Continue(())
            });
        });
        assert_eq!(after, text);
        all
    };
    assert_eq!(variations(""), [""]);
    assert_eq!(variations("R U2"), ["R U2"]);
    assert_eq!(variations("R F B"), ["R F B", "R F B'", "R F' B", "R F' B'"]);
    assert_eq!(variations("R (U F)"), ["R (U F)", "R' (U F)", "R (U F')", "R' (U F')"]);
    assert_eq!(variations("R L (U D)").len(), 16);
}

#[test]
fn names_read_back() {
    fn check<T: Copy + Debug + Display + FromStr<Err: Debug> + PartialEq>(values: &[T]) {
        for &value in values {
            assert_eq!(value.to_string().parse::<T>().unwrap(), value);
            assert!(format!("{value}?").parse::<T>().is_err());
        }
    }
    check(&Turn::ALL);
    check(&Move::ALL);
    check(&Move::ALL.map(Move::layer));
    check(&Face::ALL);
    check(&Axis::ALL);
    check(&Corner::ALL);
    check(&Edge::ALL);
    check(&Orientation::ALL);
    check(&Symmetry::ALL);
    check(Metric::ALL);
    check(&[Length::new(0), Length::new(255)]);
    check(&[FaceSet::ALL, FaceSet::ALL.without(Face::B)]);
    check(&[Parentheses::Niss, Parentheses::Group]);
    assert_eq!("urfdl".parse(), Ok(FaceSet::ALL.without(Face::B)));
    assert!("URU".parse::<FaceSet>().is_err() && "Rw".parse::<Turn>().is_err());
    assert!("R U".parse::<Move>().is_err() && "rotation UD".parse::<Symmetry>().is_err());
}
