//! How often the scanner is right on files of real scans, whose paths are the arguments.
//!
//! A line is an object with 54 `rgb` readings, the true `facelets`, and perhaps whose `label` that is.

use std::collections::BTreeMap;
use std::error::Error;

use nissy_core::scan::Scanner;
use nissy_tests::synthetic::Tally;
use serde::Deserialize;

#[derive(Deserialize)]
struct Labelled {
    rgb: Vec<[u16; 3]>,
    facelets: String,
    #[serde(default)]
    label: String,
}

fn main() -> Result<(), Box<dyn Error>> {
    for path in std::env::args().skip(1) {
        let (mut scans, mut truths) = (Vec::<[[u16; 3]; 54]>::new(), Vec::new());
        for line in std::fs::read_to_string(&path)?.lines() {
            let Labelled { rgb, facelets, label } = serde_json::from_str(line)?;
            scans.push(rgb.try_into().or(Err("a scan has 54 readings"))?);
            truths.push((facelets.parse()?, label));
        }
        let (mut alone, mut learnt) = (BTreeMap::<_, Tally>::new(), Tally::default());
        for (index, (cube, label)) in truths.into_iter().enumerate() {
            let (scanner, readings) = (Scanner::new(), &scans[index]);
            alone.entry(label).or_default().add(cube, scanner.scan(readings));
            let rig = scanner.learn(&[&scans[..index], &scans[index + 1..]].concat())?;
            learnt.add(cube, scanner.with_calibration(&rig).scan(readings));
        }
        println!("{path}");
        alone.iter().for_each(|(label, tally)| println!("  labelled {label:?}: {tally:?}"));
        println!("  each after learning from the others, as if from one rig: {learnt:?}");
    }
    Ok(())
}
