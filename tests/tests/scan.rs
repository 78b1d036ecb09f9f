//! The scanner, on seeded synthetic scans.

use nissy_core::Cube;
use nissy_core::format::Slot;
use nissy_core::scan::{Rgb, ScanError, scan};
use nissy_tests::stickers::Stickers;
use nissy_tests::synthetic::{Conditions, PALETTES, Tally, baseline};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;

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
