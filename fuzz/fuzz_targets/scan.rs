//! Readings and calibrations read back as they print, and whatever they are, a scan is a solvable cube
//! that agrees with the confidence asked for.

#![no_main]

use nissy_core::format::Layout;
use nissy_core::scan::text::{self, Reader};
use nissy_core::scan::{Calibration, Reading, Scanner};

fn check_message(error: impl ToString) {
    let message = error.to_string();
    assert!(!message.is_empty() && !message.contains(char::is_control), "{message:?}");
}

fn check_scan(scanner: Scanner<'_>, readings: &[Reading; 54]) {
    match scanner.scan(readings) {
        Ok(scan) => {
            assert!(scan.cube().check().is_ok() && (0.99..=1.0001).contains(&scan.confidence()));
            let is_unseen = |index: usize| readings[index] == Reading::UNSEEN;
            assert_eq!(scan.unseen().len(), (0..54).filter(|&index| is_unseen(index)).count());
            assert!(scan.overruled().iter().all(|facelet| !is_unseen(facelet.index())));
        }
        Err(error) => {
            check_message(error);
            assert_ne!(scanner.likely_layout(readings), Some(Layout::STANDARD));
        }
    }
}

fn finish(reader: &mut Reader) {
    let Ok(readings) = reader.finish().map_err(check_message) else { return };
    // `{:?}` always has a point or an exponent, so six digits are not taken for a colour.
    let written = readings.map(|each| each.channels().map_or("?".into(), |rgb| format!("{rgb:?}")));
    assert_eq!(text::parse(&written.join(" ")), Ok(readings));
    check_scan(Scanner::new(), &readings);
}

libfuzzer_sys::fuzz_target!(|input: &str| {
    let mut reader = Reader::new();
    for line in input.lines() {
        if reader.is_full() || reader.ends_before(line) {
            finish(&mut reader);
        }
        reader.push(line);
    }
    finish(&mut reader);

    if let Ok(rig) = input.parse::<Calibration>().map_err(check_message) {
        assert_eq!(rig.to_string().parse().as_ref(), Ok(&rig));
        let readings = text::parse(include_str!("../seeds/readings")).expect("the seed is a scan");
        check_scan(Scanner::new().with_calibration(&rig), &readings);
    }
});
