//! The scanner, on seeded synthetic scans.

use std::array::from_fn;

use nissy_core::format::{Layout, Parser, Slot};
use nissy_core::scan::{Calibration, Facelet, Reading, Rgb, ScanError, Scanner, scan, text};
use nissy_core::{Amount, Cube, Face};
use nissy_tests::mishaps::Mishap;
use nissy_tests::stickers::Stickers;
use nissy_tests::synthetic::{Conditions, PALETTES, Palette, Rig, Tally, baseline, read_dimly};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;

const SCRAMBLE: &str = "R U F' L2 D B R' F U2 L D' B2 R F' U";

fn clean(facelets: &str) -> [Reading; 54] {
    Conditions::MIXED.times(0.4).read(facelets, &mut Pcg64::seed_from_u64(7)).map(Reading::from)
}

#[test]
fn is_right_where_nearest_centre_matching_fails_half_the_time() {
    const CUBES: usize = 300;
    let (mut wrong, mut total) = (0, 0);
    for (kind, conditions) in Conditions::KINDS {
        for (colours, palette) in PALETTES {
            let conditions = Conditions { palette, ..conditions }.halving_the_baseline(200);
            let scans = || conditions.scans(1).take(CUBES);
            assert!((CUBES / 3..2 * CUBES / 3).contains(&baseline(scans())));
            let tally: Tally = scans().collect();
            assert!(100 * tally.right >= 99 * CUBES, "{kind} {colours}: {tally:?}");
            (wrong, total) = (wrong + tally.wrong, total + CUBES);
        }
    }
    assert!(1000 * wrong < total, "{wrong} of {total}");
}

#[test]
fn refuses_rather_than_errs_when_the_readings_are_hopeless() {
    let tally: Tally = Conditions::MIXED.times(3.5).scans(2).take(300).collect();
    assert!(tally.refused > 100 && tally.wrong <= 2, "{tally:?}");

    let mut rng = Pcg64::seed_from_u64(3);
    for _ in 0..20 {
        assert!(scan(&[(); 54].map(|()| Rgb::from(rng.random::<[u8; 3]>()))).is_err());
    }
    for level in [0, 128, 255] {
        assert_eq!(scan(&[Rgb::new(level, level, level); 54]), Err(ScanError::NoCube));
    }
}

#[test]
fn a_toss_up_names_the_pieces_in_doubt() {
    // Two solvable cubes that differ only in four red and orange stickers.
    let swapped = Stickers::solved().reassembled("UR", "UL").reassembled("DR", "DL");
    let starts = [Stickers::solved(), swapped];
    let [one, other] = starts.map(|start| start.after("R U F' L2 D B R' F U2 L").facelets());
    let mut readings = Conditions::MIXED.times(0.5).read(&one, &mut Pcg64::seed_from_u64(4));
    for place in (0..54).filter(|&place| one.as_bytes()[place] != other.as_bytes()[place]) {
        readings[place] = Rgb::new(220, 79, 40);
    }
    let result = scan(&readings);
    let Err(error @ ScanError::TossUp(best)) = result else { panic!("{result:?}") };
    let [one, other] = [one, other].map(|facelets| facelets.parse::<Cube>().unwrap());
    for slot in Slot::ALL {
        let in_doubt = matches!(slot, Slot::Edge(edge) if one.edge(edge) != other.edge(edge));
        assert_eq!(best.piece_confidence(slot) < 0.99, in_doubt, "{slot}");
        assert_eq!(error.to_string().contains(&slot.to_string()), in_doubt, "{slot}");
    }
    assert_eq!(Scanner::new().with_sure(0.3).scan(&readings), Ok(best));

    // A second reading settles it either way, and is asked only of those four edges.
    for cube in [one, other] {
        let second = clean(&cube.to_string());
        let mut asked = 0;
        let read = |facelet: Facelet| {
            asked += 1;
            second[facelet.index()]
        };
        let result = Scanner::new().rescan(&mut readings.map(Reading::from), &best, read);
        assert_eq!((result.map(|scan| scan.cube()), asked), (Ok(cube), 8));
    }
    let blind = Scanner::new().rescan(&mut readings.map(Reading::from), &best, |_| Reading::UNSEEN);
    assert_eq!(blind, result);
}

#[test]
fn an_unsolvable_cube_is_not_mended_in_silence() {
    let mut rng = Pcg64::seed_from_u64(5);
    for (first, second) in [("UFR", "FRU"), ("UF", "FU"), ("UF", "DB")] {
        let facelets = Stickers::scrambled("R U F' L2 D B").reassembled(first, second).facelets();
        let why = facelets.parse::<Cube>().unwrap().check().unwrap_err();
        let readings = Conditions::MIXED.times(0.3).read(&facelets, &mut rng);
        assert_eq!(scan(&readings), Err(ScanError::Unsolvable(why)));
    }
}

#[test]
fn glare_and_a_logo_are_overruled() {
    let spoilt =
        Conditions::MIXED.times(0.5).scans(6).enumerate().map(|(round, (cube, mut readings))| {
            readings[4] = Rgb::new(150, 160, 200);
            readings[round % 6 * 9 + round % 4] = Rgb::new(255, 255, 255);
            (cube, readings)
        });
    let tally: Tally = spoilt.take(200).collect();
    assert!(tally.right >= 195 && tally.wrong == 0, "{tally:?}");
}

#[test]
fn overruled_stickers_are_named() {
    let facelets = Stickers::scrambled(SCRAMBLE).facelets();
    let mut readings = clean(&facelets);
    assert!(Scanner::new().scan(&readings).unwrap().overruled().is_empty());
    // F2 shows the colour of the centre behind it, and D7 none at all.
    assert_ne!(&facelets[19..20], "B");
    (readings[19], readings[33]) = (readings[49], Reading::new(250.0, 20.0, 250.0));
    let scan = Scanner::new().scan(&readings).unwrap();
    assert_eq!((scan.cube().to_string(), scan.overruled().to_string()), (facelets, "F2 D7".into()));
}

#[test]
fn a_mishap_is_named_or_mended_and_never_misread() {
    for mishap in Mishap::ALL {
        let mut unexplained = 0;
        for (cube, readings) in mishap.scans(3).take(300) {
            match Scanner::new().scan(&readings) {
                Ok(scan) => assert_eq!(scan.cube(), cube, "{mishap:?}"),
                Err(error) => unexplained += usize::from(!mishap.is_named(&readings, &error)),
            }
        }
        assert!(unexplained <= 15, "{mishap:?}: {unexplained}");
    }
}

#[test]
fn a_logo_does_not_lead_a_dim_sensor_astray() {
    let readings = text::parse(
        "23,12,3 64,103,73 4,19,19 32,16,6 61,99,72 20,8,4 36,18,6 5,31,12 53,85,60
         3,25,9 25,33,5 39,59,42 19,23,3 17,7,3 4,12,14 20,9,2 27,13,5 3,16,17
         25,31,7 23,11,5 39,17,5 6,14,15 8,37,14 6,30,12 35,18,6 40,66,46 4,29,12
         3,24,9 21,8,4 28,33,6 33,14,5 29,37,4 51,82,58 7,16,17 38,18,7 22,10,3
         5,28,10 6,26,9 6,15,18 4,25,11 4,10,59 21,8,4 28,15,5 26,33,8 25,29,4
         25,10,5 7,21,22 52,85,59 30,37,7 5,18,17 45,71,50 28,36,5 5,17,17 43,68,49",
    );
    let cube = Scanner::new().scan(&readings.unwrap()).unwrap().cube();
    assert_eq!(cube.to_string(), "RUBLURLFUFDUDRBRLBDRLBFFLUFFRDLDUBLRFFBFLRLDDRBUDBUDBU");

    let mut rng = Pcg64::seed_from_u64(10);
    let mut tally = Tally::default();
    for round in 0..2000 {
        let cube = Cube::random(|| rng.random());
        let mut readings = read_dimly(&cube.to_string(), 1.0, &mut rng);
        // Red and orange are the colours that can be taken for each other.
        readings[[13, 40][round % 2]] = [(); 3].map(|()| rng.random_range(2..60)).into();
        tally.add(cube, scan(&readings));
    }
    assert!(tally.right > 1700 && tally.wrong == 0, "{tally:?}");
}

#[test]
fn one_bright_reading_does_not_capture_a_dark_colour() {
    for (seed, index) in [(1, 4691), (3, 1898)] {
        let (cube, readings) = Mishap::Glint.scans(seed).nth(index).unwrap();
        assert_eq!(Scanner::new().scan(&readings).map(|scan| scan.cube()), Ok(cube));
    }
}

#[test]
fn a_glint_of_any_size_is_overruled() {
    let facelets = Stickers::scrambled(SCRAMBLE).facelets();
    for level in [600.0, 1023.0, 65535.0, 3e38] {
        let mut readings = clean(&facelets);
        readings[1] = Reading::new(level, level, level);
        let scan = Scanner::new().scan(&readings).unwrap();
        assert_eq!(
            (scan.cube().to_string(), scan.overruled().to_string()),
            (facelets.clone(), "U2".into())
        );
        assert!(scan.unseen().is_empty());
    }
}

/// A solved cube in these colours, with some shade and a little noise.
fn shaded(palette: Palette) -> [Reading; 54] {
    from_fn(|place| {
        let level = |channel: usize| {
            let noisy = usize::from(palette[place / 9][channel]) + (place * 7 + channel * 5) % 13;
            (noisy * (100 - place * 17 % 30) / 100) as u16
        };
        from_fn(level).into()
    })
}

#[rustfmt::skip]
const PALETTE: Palette =
    [[220, 220, 215], [200, 40, 45], [40, 170, 70], [220, 210, 50], [230, 110, 35], [30, 80, 190]];

#[test]
fn a_dark_grey_reading_does_not_settle_a_piece() {
    let mut palette = PALETTE;
    palette[5] = [30, 40, 60];
    let mut readings = shaded(palette);
    // Three edges could go round, unless B2 is believed to be blue.
    (readings[10], readings[19]) = (Reading::UNSEEN, Reading::UNSEEN);
    assert!(Scanner::new().scan(&readings).is_ok());
    readings[46] = [35, 38, 48].into();
    assert!(matches!(Scanner::new().scan(&readings), Err(ScanError::TossUp(_))));
}

#[test]
fn a_swap_that_misreading_could_explain_is_not_mended() {
    // The red sticker is nearer to orange, and the orange one to red.
    let mut readings = shaded(PALETTE);
    (readings[10], readings[37]) = ([222, 83, 45].into(), [219, 78, 46].into());
    let result = Scanner::new().scan(&readings);
    let Err(ScanError::TossUp(best)) = result else { panic!("{result:?}") };
    assert_eq!(best.doubtful().to_string(), "U4 U6 R2 L2");
}

#[test]
fn a_mirrored_face_is_named() {
    let facelets = Stickers::scrambled(SCRAMBLE).facelets();
    let mut readings = clean(&facelets);
    readings[18..27].chunks_mut(3).for_each(<[Reading]>::reverse);
    assert_eq!(Scanner::new().scan(&readings), Err(ScanError::MirroredFace(Face::F)));
}

#[test]
fn covered_stickers_on_a_pattern_are_not_blamed_on_the_layout() {
    let mut rng = Pcg64::seed_from_u64(13);
    for moves in ["U", "U D'", "U2 D2", "R2 L2 U2 D2 F2 B2", "U D' R L' F B' U D'"] {
        for _ in 0..200 {
            let mut readings = clean(&Stickers::scrambled(moves).facelets());
            let level = rng.random_range(10.0..230.0);
            for _ in 0..4 {
                let place = 9 * rng.random_range(0..6) + [1, 3, 4, 5, 7][rng.random_range(0..5)];
                readings[place] = Reading::new(level, level, level);
            }
            assert_eq!(Scanner::new().likely_layout(&readings), None, "{moves}");
        }
    }
}

#[test]
fn parsed_cubes_are_equal_in_any_colours() {
    let solved = |centres: &str| centres.chars().flat_map(|each| [each; 9]).collect::<String>();
    let parsed = ["WRGYOB", "WBRYGO"].map(|centres| Parser::new().parse(&solved(centres)).unwrap());
    assert_eq!(std::collections::HashSet::from(parsed).len(), 1);
}

#[test]
fn the_advice_on_a_turned_face_mends_it() {
    let facelets = Stickers::scrambled(SCRAMBLE).facelets();
    for (side, face) in
        [Face::U, Face::R, Face::F, Face::D, Face::L, Face::B].into_iter().enumerate()
    {
        let mut readings = clean(&facelets);
        for amount in Amount::ALL {
            // The top right corner goes to the top left: a quarter turn anticlockwise.
            let grid = &mut readings.as_chunks_mut::<9>().0[side];
            *grid = [2, 5, 8, 1, 4, 7, 0, 3, 6].map(|from| grid[from]);
            assert_eq!(Scanner::new().scan(&readings), Err(ScanError::TurnedFace(face, amount)));
        }
    }
}

#[test]
fn the_true_layout_is_named_whichever_was_set() {
    let facelets = Stickers::scrambled(SCRAMBLE).facelets();
    let layouts = ["URFDLB", "ULFRBD", "net", "BDLFRU"].map(|name| name.parse::<Layout>().unwrap());
    for truth in layouts {
        let mut readings = [Reading::UNSEEN; 54];
        let indices = truth.to_standard(&from_fn(|index| index));
        indices.into_iter().zip(clean(&facelets)).for_each(|(index, each)| readings[index] = each);
        for given in layouts {
            let scanner = Scanner::new().with_layout(given);
            let cube = scanner.scan(&readings).map(|scan| scan.cube().to_string()).ok();
            assert_eq!(cube, (given == truth).then(|| facelets.clone()), "{given}");
            assert_eq!(scanner.likely_layout(&readings), (given != truth).then_some(truth));
        }
    }
}

#[test]
fn any_unit_and_encoding_gives_the_same_cube() {
    for (cube, readings) in Conditions::MIXED.times(0.7).scans(8).take(30) {
        for (unit, power) in [(1.0, 1.0), (1e-20, 1.0), (3e38, 1.0), (1023.0, 2.2), (65535.0, 2.2)]
        {
            let readings = readings.map(|reading| {
                let level = |channel| unit * (f32::from(channel) / 255.0).powf(power);
                let [red, green, blue] = <[u8; 3]>::from(reading).map(level);
                Reading::new(red, green, blue)
            });
            assert_eq!(Scanner::new().scan(&readings).map(|scan| scan.cube()), Ok(cube), "{unit}");
        }
    }
}

#[test]
fn unseen_stickers_are_settled_only_if_the_rest_does_so() {
    let hiding = |facelets: &str, places: &[usize]| {
        let mut readings = clean(facelets);
        places.iter().for_each(|&place| readings[place] = Reading::UNSEEN);
        Scanner::new().scan(&readings)
    };
    let facelets = Stickers::scrambled(SCRAMBLE).facelets();
    // A whole corner, a whole edge, a centre, and two centres.
    for places in [&[8, 9, 20][..], &[7, 19], &[4], &[13, 40], &[22, 31]] {
        let scan = hiding(&facelets, places).unwrap();
        assert_eq!(scan.cube().to_string(), facelets);
        assert!(scan.unseen().iter().map(Facelet::index).eq(places.iter().copied()));
    }
    // Three edges with white on top could go round.
    let error = hiding(&Stickers::solved().facelets(), &[10, 19, 37]).unwrap_err();
    assert!(error.to_string().contains("does not settle the unseen R2 F2 L2"), "{error}");
    // Nothing tells which way the cube is turned about its two centres.
    let result = hiding(&facelets, &[13, 22, 40, 49]);
    assert!(matches!(result, Err(ScanError::Centres(set)) if set.len() == 4), "{result:?}");
}

#[test]
fn second_readings_settle_many_toss_ups() {
    let tally = Conditions::POOR.second_readings(9, 1000);
    assert!(tally.right > 10 && tally.right > tally.refused && tally.wrong == 0, "{tally:?}");
}

#[test]
fn a_rig_is_learnt_without_labels() {
    let (mut before, mut after) = (Tally::default(), Tally::default());
    for rig in (0..4).map(Rig::random) {
        let old: Vec<_> = rig.scans(1).take(10).map(|scan| scan.1).collect();
        let calibration = Scanner::new().learn(&old).unwrap();
        assert_eq!(calibration.to_string().parse().as_ref(), Ok(&calibration));
        for (cube, readings) in rig.scans(2).take(50) {
            before.add(cube, scan(&readings));
            after.add(cube, Scanner::new().with_calibration(&calibration).scan(&readings));
        }
    }
    assert!(before.right < 170 && after.right >= 196, "{before:?} {after:?}");
    assert_eq!(before.wrong + after.wrong, 0);
    assert!(Scanner::new().learn(&[[Rgb::new(9, 9, 9); 54]; 5]).is_err());
}

#[test]
fn a_calibration_is_both_text_and_rust() {
    const RIG: Calibration = Calibration::new(include!("../vectors/rig.txt"));
    let text = include_str!("../vectors/rig.txt");
    assert_eq!(format!("{RIG}\n"), text);
    assert_eq!(format!("\u{FEFF}{}", text.replace('\n', "\r\n")).parse(), Ok(RIG));
    for cut in [&text[3..], &text[..text.len() - 13], &text.replacen("],", ", 1],", 1)] {
        assert!(cut.parse::<Calibration>().is_err(), "{cut}");
    }
}
