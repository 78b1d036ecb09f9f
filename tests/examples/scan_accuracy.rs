//! How often the scanner is right on synthetic scans that defeat nearest-centre matching half the
//! time, and on ones half as bad again. The arguments are the cubes a row, and a seed.

use std::error::Error;

use nissy_tests::synthetic::{Conditions, Tally, baseline};

fn main() -> Result<(), Box<dyn Error>> {
    let mut args = std::env::args().skip(1);
    let cubes = args.next().map_or(Ok(20_000), |text| text.parse())?;
    let seed = args.next().map_or(Ok(1), |text| text.parse())?;
    let percent = |count: usize| 100.0 * count as f64 / cubes as f64;
    println!(
        "| Conditions | Nearest centre right | Right | Refused | Wrong |\n|---|---|---|---|---|"
    );
    for (name, conditions) in [
        ("mixed", Conditions::MIXED),
        ("noisy", Conditions::NOISY),
        ("shaded", Conditions::SHADED),
        ("tinted", Conditions::TINTED),
    ] {
        let conditions = conditions.halving_the_baseline(cubes.min(2000));
        eprintln!("{name}: {conditions:.3?}");
        for factor in [1.0, 1.5] {
            let scans = || conditions.times(factor).scans(seed).take(cubes);
            let Tally { right, refused, wrong } = scans().collect();
            let [naive, right, refused, wrong] =
                [baseline(scans()), right, refused, wrong].map(percent);
            println!(
                "| {name} x {factor} | {naive:.1}% | {right:.2}% | {refused:.2}% | {wrong:.3}% |"
            );
        }
    }
    Ok(())
}
