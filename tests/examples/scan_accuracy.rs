//! How often the scanner is right on synthetic scans that defeat nearest-centre matching half the
//! time. The arguments are the cubes a row, a seed, and a factor that makes the scans worse.

use std::error::Error;

use nissy_tests::synthetic::{Conditions, PALETTES, Tally, baseline};

fn main() -> Result<(), Box<dyn Error>> {
    let mut args = std::env::args().skip(1);
    let cubes = args.next().map_or(Ok(10_000), |text| text.parse())?;
    let seed = args.next().map_or(Ok(1), |text| text.parse())?;
    let factor = args.next().map_or(Ok(1.0), |text| text.parse())?;
    println!("| Light | Colours | Noise | Nearest centre right | Right | Refused | Wrong |");
    println!("|---|---|---|---|---|---|---|");
    for (kind, conditions) in Conditions::KINDS {
        for (colours, palette) in PALETTES {
            let conditions = Conditions { palette, ..conditions };
            let conditions = conditions.halving_the_baseline(cubes.min(2000)).times(factor);
            let scans = || conditions.scans(seed).take(cubes);
            let Tally { right, refused, wrong } = scans().collect();
            let (noise, naive) = (conditions.noise, baseline(scans()));
            println!(
                "| {kind} | {colours} | {noise:.1} | {naive} | {right} | {refused} | {wrong} |"
            );
        }
    }
    Ok(())
}
