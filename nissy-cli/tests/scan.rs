//! `nissy scan`, on synthetic readings.

mod common;

use common::{run, run_with};

const CUBE: &str = "BDBDUBDURBLLURBDBRBLDFFFFFFRLLUDULBURLLFLDFRDURUDBRFRU";

fn readings(facelets: &str, write: fn([usize; 3]) -> String) -> Vec<String> {
    let palette = [
        [220, 220, 215],
        [200, 40, 45],
        [40, 170, 70],
        [220, 210, 50],
        [230, 110, 35],
        [30, 80, 190],
    ];
    let reading = |(place, letter): (usize, char)| {
        write(palette["URFDLB".find(letter).unwrap()].map(|channel| channel + place * 7 % 13))
    };
    facelets.chars().enumerate().map(reading).collect()
}

fn hex([red, green, blue]: [usize; 3]) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

#[test]
fn readings_come_in_many_forms() {
    let forms: [fn([usize; 3]) -> String; 3] =
        [hex, |rgb| format!("{rgb:?}"), |[r, g, b]| format!("rgb({r} {g} {b})")];
    for form in forms {
        let readings = readings(CUBE, form);
        let faces: Vec<_> = readings.chunks(9).map(|face| face.join(",")).collect();
        let scans = [readings.join(" "), readings.join("\r\n"), faces.join(" // a face\n")];
        let file = format!("# three scans\n{}\n", scans.join("\n\n"));
        assert_eq!(run_with(&["scan"], file).ok(), format!("{CUBE}\n").repeat(3));
        assert_eq!(run(&["scan", &scans[0]]).fails(0, "confidence").stdout.trim(), CUBE);
    }
    let swapped = [&CUBE[9..18], &CUBE[..9], &CUBE[18..]].concat();
    let json = run(&["scan", "--json", "--layout=RUFDLB", &readings(&swapped, hex).join(" ")]).ok();
    let json: serde_json::Value = serde_json::from_str(&json).unwrap();
    assert_eq!(json["cube"], CUBE);
    assert!(json["pieces"]["UFR"].as_f64().unwrap() > 0.99);
}

#[test]
fn bad_scans_are_refused_one_by_one() {
    let good = readings(CUBE, hex).join(" ");
    let flipped = readings("BDBDUBDLRBLLURBDBRBUDFFFFFFRLLUDULBURLLFLDFRDURUDBRFRU", hex).join(" ");
    let file = [&good[8..], &good, &flipped, &"#808080 ".repeat(54), &good.replacen('#', "#g", 1)];
    let result = run_with(&["scan"], file.join("\n"))
        .fails(3, "line 1: a scan has 54 readings, and this has 53");
    let result = result.fails(3, "line 3: the cube cannot be solved: an edge is flipped");
    let result = result.fails(3, "line 4: the readings fit no cube").fails(3, "line 5: reading 1");
    assert_eq!(result.stdout.lines().nth(1), Some(CUBE));
    run(&["scan", "1", "2", "256"]).fails(2, "from 0 to 255");
}
