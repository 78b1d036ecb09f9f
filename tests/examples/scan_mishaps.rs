//! What the scanner makes of synthetic scans with a mishap, of rigs, and of second readings. The
//! arguments are the scans a row and a seed.
//!
//! With `print` after those, it writes the scans with mishaps, and as many of noise, for the firmware.

use std::error::Error;

use nissy_core::scan::{ScanError, Scanner};
use nissy_tests::mishaps::Mishap;
use nissy_tests::synthetic::{Conditions, Rig, Tally};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;

const RIGS: u64 = 10;

fn main() -> Result<(), Box<dyn Error>> {
    let mut args = std::env::args().skip(1);
    let count = args.next().map_or(Ok(5000), |text| text.parse())?;
    let seed = args.next().map_or(Ok(1), |text| text.parse())?;
    if args.next().is_some_and(|word| word == "print") {
        print(count, seed);
        return Ok(());
    }

    println!("| Mishap | Right | Refused, with the cause | Refused otherwise | Wrong |");
    println!("|---|---:|---:|---:|---:|");
    for mishap in Mishap::ALL {
        let (mut tally, mut named) = (Tally::default(), 0);
        for (cube, readings) in mishap.scans(seed).take(count) {
            let result = Scanner::new().scan(&readings);
            named += usize::from(result.is_err_and(|error| mishap.is_named(&readings, &error)));
            tally.add(cube, result);
        }
        let Tally { right, refused, wrong } = tally;
        println!("| {mishap:?} | {right} | {named} | {} | {wrong} |", refused - named);
    }

    println!();
    for learnt in [0, 3, 5, 10] {
        let mut tally = Tally::default();
        for rig in (0..RIGS).map(|index| Rig::random(seed * RIGS + index)) {
            let old: Vec<_> = rig.scans(!seed).take(learnt).map(|scan| scan.1).collect();
            let (plain, calibration) = (Scanner::new(), Scanner::new().learn(&old));
            let scanner = calibration.as_ref().map_or(plain, |rig| plain.with_calibration(rig));
            for (cube, readings) in rig.scans(seed).take(count / RIGS as usize) {
                tally.add(cube, scanner.scan(&readings));
            }
        }
        println!("Rigs, after learning from {learnt} scans: {tally:?}");
    }
    println!("Toss-ups, read again: {:?}", Conditions::POOR.second_readings(seed, count));
    Ok(())
}

fn print(count: usize, seed: u64) {
    let mut rng = Pcg64::seed_from_u64(seed);
    let noise = (0..count).map(|_| [(); 54].map(|()| rng.random::<[u8; 3]>().map(u16::from)));
    let mishaps = Mishap::ALL.into_iter().flat_map(|mishap| mishap.scans(seed).take(count));
    for readings in mishaps.map(|scan| scan.1).chain(noise) {
        readings.iter().for_each(|[red, green, blue]| println!("{red} {green} {blue}"));
        // The firmware asks for the doubtful stickers again, and here does not see them.
        if let Err(ScanError::TossUp(toss_up)) = Scanner::new().scan(&readings) {
            toss_up.doubtful().iter().for_each(|_| println!("?"));
        }
    }
}
