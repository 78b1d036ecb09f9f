//! Reading and writing cubes, telling the formats apart, and saying what is wrong.

use nissy_core::alg::Doubt;
use nissy_core::format::{Fault, Format, InvalidStickers, Layout, ParseError, Parser, Slot};
use nissy_core::format::{net, twizzle};
use nissy_core::{Amount, Corner, Cube, Edge, Face, Move};
use nissy_tests::stickers::Stickers;
use nissy_tests::vectors;
use rand::{Rng, RngCore, SeedableRng, seq::IndexedRandom};
use rand_pcg::Pcg64;
use serde::Deserialize;

const SCRAMBLE: &str = "F' D' B2 U L' F2 U2 R' D'";

fn cube(text: &str) -> Cube {
    text.parse().unwrap_or_else(|error| panic!("{text}: {error}"))
}

fn written(cube: Cube, format: Format) -> String {
    format.display(cube).unwrap().to_string()
}

/// Random cubes, held in random ways.
fn cubes(seed: u64, count: usize) -> impl Iterator<Item = Cube> {
    let mut rng = Pcg64::seed_from_u64(seed);
    (0..count).map(move |_| {
        let rotations = [(); 3].map(|()| *Move::ALL[45..].choose(&mut rng).unwrap());
        Cube::random(|| rng.next_u64()).compose(rotations.into_iter().collect())
    })
}

fn invalid(text: &str) -> InvalidStickers {
    match text.parse::<Cube>() {
        Err(ParseError::Stickers(invalid)) => invalid,
        other => panic!("{text}: {other:?}"),
    }
}

/// `text` with other letters at some indices.
fn edited(text: &str, changes: &[(usize, char)]) -> String {
    let mut letters: Vec<char> = text.chars().collect();
    changes.iter().for_each(|&(index, letter)| letters[index] = letter);
    letters.into_iter().collect()
}

#[test]
fn format_vectors() {
    #[derive(Deserialize)]
    struct Vector {
        moves: String,
        facelets: String,
        nissy: String,
        twizzle: String,
        reid: Option<String>,
    }
    for Vector { moves, facelets, nissy, twizzle, reid } in vectors::load("formats") {
        assert_eq!(Stickers::scrambled(&moves).facelets(), facelets);
        let texts =
            [(Format::Facelets, facelets), (Format::Nissy, nissy), (Format::Twizzle, twizzle)];
        for (format, text) in texts.into_iter().chain(reid.map(|text| (Format::Reid, text))) {
            assert_eq!(written(cube(&moves), format), text);
            assert_eq!((Format::detect(&text), cube(&text)), (format, cube(&moves)));
        }
    }
}

#[test]
fn input_vectors() {
    #[derive(Deserialize)]
    struct Vector {
        input: String,
        same_as: Option<String>,
        exit: Option<u8>,
        mentions: Option<Vec<String>>,
    }
    for Vector { input, same_as, exit, mentions } in vectors::load("inputs") {
        let message = match (input.parse::<Cube>(), exit) {
            (Ok(read), None) => {
                assert_eq!(read.to_string(), Stickers::scrambled(&same_as.unwrap()).facelets());
                continue;
            }
            (Err(error), Some(2)) => error.to_string(),
            (Ok(read), Some(3)) => read.check().unwrap_err().to_string(),
            other => panic!("{input}: {other:?}"),
        };
        assert!(mentions.unwrap().iter().all(|word| message.contains(word)), "{message}");
    }
}

#[test]
fn whatever_is_written_reads_back() {
    for original in cubes(1, 200) {
        for format in [Format::Facelets, Format::Net, Format::Nissy, Format::Twizzle] {
            assert_eq!(cube(&written(original, format)), original);
            assert_eq!(cube(&format!("7. {} // R U", written(original, format))), original);
        }
        for format in [Format::Colors, Format::Reid] {
            assert_eq!(cube(&written(original, format)), original.as_held());
        }
        assert_eq!(cube(&net::display_colored(original).to_string()), original);
        assert_eq!(cube(written(original, Format::Net).trim()), original);
    }
}

#[test]
fn any_symbols_and_separators_serve() {
    let alphabets = [
        "w r g y o b",
        "0 1 2 3 4 5",
        "A B C 1 2 3",
        "a A b B c C",
        "# * + . @ x",
        "⬜️ 🟥 🟩 🟨 🟧 🟦",
        "白 红 绿 黄 橙 蓝",
        // Face letters in mirror order are mere symbols.
        "U L F D R B",
    ];
    let spell = |alphabet: &str| -> Vec<String> {
        let symbols: Vec<_> = alphabet.split(' ').collect();
        let letters = cube(SCRAMBLE).to_string();
        letters.chars().map(|letter| symbols["URFDLB".find(letter).unwrap()].into()).collect()
    };
    for stickers in alphabets.map(spell) {
        for separator in ["", " ", ", ", "\t", "\r\n", "-", "|", "//", "、"] {
            for group in [1, 3, 9] {
                let groups: Vec<_> = stickers.chunks(group).map(<[_]>::concat).collect();
                assert_eq!(cube(&groups.join(separator)), cube(SCRAMBLE));
            }
        }
    }
    assert_eq!(cube(&format!("['{}']", spell("U R F D L B").join("', '"))), cube(SCRAMBLE));
    assert_eq!(cube(&spell("0 1 2 3 4 5").join(". ")), cube(SCRAMBLE));
    assert_eq!(cube(&format!("{:?}", spell("white red green yellow orange blue"))), cube(SCRAMBLE));
    let mixed_case = edited(&cube("x").to_string(), &[(0, 'f'), (4, 'f'), (13, 'r')]);
    assert_eq!(cube(&mixed_case), cube("x"));
}

#[test]
fn a_near_miss_is_never_a_scramble() {
    for original in cubes(2, 12).chain([Cube::SOLVED]) {
        for &format in &Format::ALL[..6] {
            let text = written(original, format);
            let is_mark = |&(_, mark): &(usize, char)| mark.is_alphanumeric();
            for (at, mark) in text.char_indices().filter(is_mark) {
                let (before, after) = (&text[..at], &text[at + 1..]);
                for miss in [format!("{before}{after}"), format!("{before}{mark}{mark}{after}")] {
                    assert_ne!(Format::detect(&miss), Format::Moves, "{miss}");
                    assert!(miss.parse::<Cube>().is_err(), "{miss}");
                }
            }
            let separator = if format == Format::Net { "\n" } else { " " };
            let parts: Vec<_> = text.split(separator).collect();
            for at in (0..parts.len()).filter(|_| parts.len() > 1) {
                let miss = [&parts[..at], &parts[at + 1..]].concat().join(separator);
                assert_eq!(Format::detect(&miss), format, "{miss}");
                assert!(miss.parse::<Cube>().is_err(), "{miss}");
            }
        }
    }
}

#[test]
fn a_reid_string_cut_short_is_counted() {
    let text = written(cube(SCRAMBLE), Format::Reid) + " U L F R B D";
    for found in (11..26).filter(|&found| found != 20) {
        let words: Vec<_> = text.split(' ').take(found).collect();
        assert_eq!(words.join(" ").parse::<Cube>(), Err(ParseError::PieceCount { found }));
    }
}

#[test]
fn a_reid_string_with_centres_tells_how_the_cube_is_held() {
    let after_x = "FD FR FU FL BD BR BU BL DR DL UR UL FDR FRU FUL FLD BRD BDL BLU BUR F L D R U B";
    let after_m = "BU UR BD UL FU DR FD DL FR FL BR BL UFR URB UBL ULF DRF DFL DLB DBR B L U R D F";
    assert_eq!(cube(after_x).to_string(), Stickers::scrambled("x").facelets());
    assert_eq!(cube(after_m).to_string(), Stickers::scrambled("M").facelets());
    assert!(after_m.replace("B L U R D F", "B R U L D F").parse::<Cube>().is_err());
}

/// The stickers of the corners, of 54 in the order URFDLB.
fn corners(facelets: &str) -> String {
    let stickers = facelets.chars().enumerate();
    stickers.filter(|(at, _)| [0, 2, 6, 8].contains(&(at % 9))).map(|(_, letter)| letter).collect()
}

#[test]
fn the_stickers_of_a_2x2x2_become_corners() {
    let pocket = Parser::new().with_pocket_cube();
    for original in cubes(5, 50) {
        let typed = corners(&original.to_string());
        let read = pocket.parse(&typed).unwrap().cube();
        assert_eq!((corners(&read.to_string()), read.check()), (typed.clone(), Ok(())));
        assert!(Parser::new().parse(&typed).unwrap().doubts().eq([Doubt::PocketCube]));
        assert_eq!(pocket.parse(&typed[1..]), Err(ParseError::NoPocketCube));
    }
    // These moves leave the DBL corner alone, which names the colours.
    let scrambled = cube("R U2 F' R");
    let read = pocket.parse(&corners(&written(scrambled, Format::Colors))).unwrap().cube();
    assert_eq!(corners(&read.to_string()), corners(&scrambled.to_string()));
    assert_eq!(Parser::new().parse(&"R U F D ".repeat(6)).unwrap().doubts().count(), 0);
}

/// `text` with the nine stickers of a face a quarter turn anticlockwise.
fn with_face_turned(text: &str, face: usize) -> String {
    let sticker = |row: usize, column: usize| text.as_bytes()[9 * face + 3 * row + column] as char;
    let turned = (0..9).map(|at| (9 * face + at, sticker(at % 3, 2 - at / 3)));
    edited(text, &turned.collect::<Vec<_>>())
}

#[test]
fn turned_faces_and_other_layouts_are_found() {
    let order = [Face::U, Face::R, Face::F, Face::D, Face::L, Face::B];
    for (round, original) in cubes(6, 12).enumerate() {
        let (face, other) = (round % 5, 5);
        let one = with_face_turned(&original.to_string(), face);
        let found = invalid(&one).rearrangement().unwrap();
        assert!(found.is_solvable() && found.turns().eq([(order[face], Amount::Clockwise)]));

        let two = with_face_turned(&with_face_turned(&one, other), other);
        let turns = [(order[face], Amount::Clockwise), (order[other], Amount::Half)];
        assert!(invalid(&two).rearrangement().unwrap().turns().eq(turns));
    }
    let twisted = Stickers::scrambled(SCRAMBLE).reassembled("DBL", "BLD").facelets();
    let face = |letter| &twisted[9 * "URFDLB".find(letter).unwrap()..][..9];
    let found = invalid(&"ULFRBD".chars().map(face).collect::<String>()).rearrangement().unwrap();
    assert_eq!((found.layout(), found.is_solvable()), ("ULFRBD".parse().ok(), false));
    assert_eq!(invalid(&edited(&cube(SCRAMBLE).to_string(), &[(0, 'L')])).rearrangement(), None);
}

#[test]
fn scrambles_that_look_like_states_are_scrambles() {
    let bare = "R U F ".repeat(13);
    for text in ["F2 B2 D2 F2 B2 D2 F2 B2 D2 F2 B2", "F2B2D2F2B2D2F2B2D2F2B2", "RU FD LB", &bare] {
        assert_eq!(Format::detect(text), Format::Moves, "{text}");
    }
    assert_eq!(Format::detect(&format!("{bare} R")), Format::Facelets);
    assert_eq!(Format::detect(&format!("{bare} R U F R U F R U F R U F R2")), Format::Moves);
    assert_eq!(cube(&"Ri Ui ".repeat(14)), cube("(R' U')14"));
    assert_eq!(cube(&format!("R // {}", Cube::SOLVED)), cube("R"));
    let forced = Parser::new().with_format(Format::Moves).parse(&Cube::SOLVED.to_string());
    assert_eq!(forced.unwrap().cube(), cube("U R F D L B"));
}

#[test]
fn another_layout_is_read_on_request_and_else_named() {
    let original = cube(SCRAMBLE);
    for format in [Format::Facelets, Format::Colors] {
        let text = written(original, format);
        let face = |letter| &text[9 * "URFDLB".find(letter).unwrap()..][..9];
        let rows = (0..3).flat_map(|row| "LFRB".chars().map(move |f| &face(f)[3 * row..][..3]));
        let net_rows = [face('U'), &rows.collect::<String>(), face('D')].concat();
        let orders =
            ["ULFRBD", "UDFBLR", "BLDFRU"].map(|name| (name, name.chars().map(face).collect()));
        for (name, text) in orders.into_iter().chain([("net", net_rows)]) {
            let layout: Layout = name.parse().unwrap();
            assert_eq!(Parser::new().with_layout(layout).parse(&text).unwrap().cube(), original);
            assert_eq!(invalid(&text).likely_layout(), Some(layout));
            assert!(invalid(&text).to_string().ends_with(&format!("layout {name}")));
        }
    }
    assert!("URFDLU".parse::<Layout>().is_err() && "URF".parse::<Layout>().is_err());
}

#[test]
fn every_fault_is_named() {
    let faults = |text: &str| invalid(text).faults().collect::<Vec<_>>();
    let count = |symbol, count| Fault::ColorCount { symbol, count };
    let solved = Cube::SOLVED.to_string();
    let [uf, ur] = [Edge::UF, Edge::UR].map(Slot::Edge);
    assert_eq!(
        faults(&edited(&solved, &[(19, 'D')])),
        [count('F', 8), count('D', 10), Fault::Impossible(uf)]
    );
    assert_eq!(
        faults(&edited(&solved, &[(19, 'R')])),
        [count('R', 10), count('F', 8), Fault::Repeated(uf, ur), Fault::Missing(uf)]
    );
    assert_eq!(faults(&edited(&solved, &[(13, 'U')]))[2], Fault::SharedCentre(Face::U, Face::R));

    let flipped = Stickers::solved().reassembled("DB", "BD").facelets();
    let several = edited(&flipped, &[(9, 'F'), (20, 'R')]);
    assert_eq!(
        invalid(&several).to_string(),
        "the stickers make no cube: the UFR corner reads URF, a mirrored piece; \
         an edge is flipped (flip DB, or any other)"
    );
    assert_eq!(faults(&several)[0], Fault::Mirrored(Corner::UFR));

    for text in [
        "UF UF UB UL DF DR DB DL FR FL BR BL UFR URB UBL ULF DRF DFL DLB DBR",
        "ABCDEFGH=ABCDAFGHIJKL=A",
    ] {
        assert!(faults(text).contains(&Fault::Repeated(uf, ur)));
    }
}

#[test]
fn an_unsolvable_cube_names_its_pieces() {
    let broken = Stickers::scrambled("R").reassembled("DBL", "BLD").reassembled("FL", "LF");
    assert_eq!(
        cube(&broken.reassembled("UB", "UL").facelets()).check().unwrap_err().to_string(),
        "the cube cannot be solved: a corner is twisted clockwise (twist DBL, or any other, \
         anticlockwise); an edge is flipped (flip FL, or any other); the parity is odd, so two \
         pieces are swapped (swap UB and UL, or any two edges or corners)"
    );
}

#[test]
fn one_or_two_misread_stickers_are_found() {
    let mut rng = Pcg64::seed_from_u64(3);
    let mut found_pairs = 0;
    for (round, original) in cubes(4, 400).enumerate() {
        let text = original.to_string();
        let mut misread =
            || (rng.random_range(0..54), *b"URFDLBX".choose(&mut rng).unwrap() as char);
        let changes = [misread(), misread()];
        let text = edited(&text, &changes[..1 + round % 2]);
        let Err(ParseError::Stickers(invalid)) = text.parse::<Cube>() else { continue };
        let repairs: Vec<_> = invalid.repairs().collect();
        let distance =
            |cube: Cube| cube.to_string().chars().zip(text.chars()).filter(|(a, b)| a != b).count();
        assert!(repairs.iter().all(|repair| repair.cube().check().is_ok()));
        if repairs.iter().any(|repair| repair.cube() == original) {
            found_pairs += usize::from(distance(original) == 2);
        } else {
            assert!(repairs[0].changes().count() < distance(original), "{text}");
        }
    }
    assert!(found_pairs > 100);

    let unread = edited(&cube(SCRAMBLE).to_string(), &[(3, '?'), (53, '?')]);
    assert!(invalid(&unread).repairs().map(|repair| repair.cube()).eq([cube(SCRAMBLE)]));

    let zero_for_o = edited(&written(Cube::SOLVED, Format::Colors), &[(37, '0')]);
    let advice = "change sticker 38 (the L side of the UL edge) from '0' to 'O'";
    assert!(invalid(&zero_for_o).to_string().ends_with(advice));
}

#[test]
fn color_sums_do_not_tell_solvability() {
    let sums =
        |text: &str| Face::ALL.map(|face| Parser::new().stickers(text).unwrap().color_sum(face));
    let filler = |letter: &str| letter.repeat(9);
    for faces in [["W", "R", "Y", "O", "B"], ["Y", "O", "W", "R", "B"]] {
        let [u, r, d, l, b] = faces.map(filler);
        assert_eq!(sums(&format!("{u}{r} B G R O G O Y W O {d}{l}{b}")), [0, 0, 0, 0, 2, 0]);
    }
    // A face's own colour and its opposite both count 0.
    let swapped = Stickers::solved().reassembled("UF", "UB");
    assert!(!swapped.is_solvable());
    assert_eq!(sums(&swapped.facelets()), sums(""));
}

#[test]
fn twizzle_fields_are_checked() {
    let read = |text: &str| twizzle::parse(text);
    assert_eq!(read("ff ff ff f8 00 00 00 00 00 00 00"), Err(ParseError::EdgesOutOfRange));
    assert_eq!(read("00 00 00 00 00 7f ff 80 00 00 00"), Err(ParseError::CornersOutOfRange));
    assert_eq!(read("00 00 00 00 00 00 00 7f fc 00 00"), Err(ParseError::CornersOutOfRange));
    assert_eq!(read("00 00 00 00 00 00 00 00 03 00 00"), Err(ParseError::CentresOutOfRange));
    // No orientation, and twisted centres.
    assert_eq!(read("00 00 00 00 00 00 00 00 03 90 01"), Ok(Cube::SOLVED));
    assert_eq!(cube("14EFEC00000B7C00000000"), cube("U"));
    assert_eq!(
        cube("[0x14, 0xef, 0xec, 0x00, 0x00, 0x0b, 0x7c, 0x00, 0x00, 0x00, 0x00]"),
        cube("U")
    );
}
