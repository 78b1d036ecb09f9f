//! The whole robot: it gets synthetic readings, and its actions are replayed on the sticker model.

use nissy_core::Metric;
use nissy_core::scan::{Reading, ScanError, Scanner};
use nissy_core::table::twophase::{Size, Spec};
use nissy_tests::stickers::Stickers;
use nissy_tests::synthetic::Conditions;
use rand::SeedableRng;
use rand_pcg::Pcg64;

use crate::qemu::{Build, answers};
use crate::{ANY, MILLION, report};

/// Where `build.rs` puts the table's partition.
const PARTITION: usize = 160 * 1024;

/// The stickers of UF and UR. Without them, both edges could be flipped.
const TWO_EDGES: [usize; 4] = [7, 19, 5, 10];

fn line(reading: Reading) -> String {
    reading.channels().map_or("?".into(), |[r, g, b]| format!("{r} {g} {b}"))
}

/// What a sensor gives for `cube`, with the second readings that the robot will ask for.
fn sensor(cube: &Stickers, unseen: &[usize], rng: &mut Pcg64) -> Vec<String> {
    let mut read = || Conditions::MIXED.times(0.5).read(&cube.facelets(), rng).map(Reading::from);
    let (mut first, second) = (read(), read());
    unseen.iter().for_each(|&place| first[place] = Reading::UNSEEN);
    let mut readings = first.to_vec();
    if let Err(ScanError::TossUp(toss_up)) = Scanner::new().scan(&first) {
        readings.extend(toss_up.doubtful().iter().map(|facelet| second[facelet.index()]));
    }
    readings.into_iter().map(line).collect()
}

/// Checks that the flipper's tray stays within half a circle, from one cube to the next too.
fn assert_within_travel<'a>(actions: impl Iterator<Item = &'a str>) {
    actions.fold(0_i32, |tray, action| {
        let next = match action {
            "D" | "y'" => tray + 1,
            "D'" | "y" => tray - 1,
            "D2" | "y2" if tray != 0 => -tray,
            "x" => tray,
            _ => panic!("the flipper cannot make {action} at {tray}"),
        };
        assert!(next.abs() <= 1, "{action} at {tray}");
        next
    });
}

/// `seconds` is the greatest mean that the plans may take.
pub fn check(build: Build, cubes: &[Stickers], seconds: f64) -> bool {
    let rng = &mut Pcg64::seed_from_u64(1);
    let mut lines = vec!["0 0 0".to_owned(); 54];
    for (index, cube) in cubes.iter().enumerate() {
        lines.extend(sensor(cube, if index == 0 { &TWO_EDGES } else { &[] }, rng));
    }

    let folder = tempfile::tempdir().expect("a folder for the table");
    let mut arguments = Vec::new();
    if build.has("partition") {
        let (file, spec) = (folder.path().join("table"), Spec::new(Size::Mib2, Metric::HalfTurn));
        let table = nissy_std::Store::at(folder.path()).load(spec).expect("it is generated");
        std::fs::write(&file, &*table).expect("it is written");
        arguments =
            vec!["-device".into(), format!("loader,file={},addr={PARTITION}", file.display())];
    }
    let arguments: Vec<&str> = arguments.iter().map(String::as_str).collect();
    let output = build.run("nissy-firmware", &arguments, lines.join("\n").as_bytes());

    let answers = answers(&output);
    let [dark, solves @ .., closing] = &answers[..] else { panic!("{output}") };
    assert!(dark.is_error() && solves.len() == cubes.len(), "{output}");
    assert!(solves[0].all("again:").count() >= TWO_EDGES.len(), "{output}");
    for (cube, answer) in cubes.iter().zip(solves) {
        let moves: Vec<_> =
            answer.text.split(' ').filter(|word| !word.starts_with("regrip")).collect();
        assert!(cube.after(&moves.join(" ")).is_solved(), "`{}` solves nothing", answer.text);
    }
    if !build.has("two-grippers") {
        assert_within_travel(solves.iter().flat_map(|answer| answer.text.split_whitespace()));
    }

    let each = |name, unit| solves.iter().map(move |answer| answer.last(name) / unit);
    let to_scan = if build.target == crate::M4 { [5.0; 2] } else { ANY };
    report("modelled seconds", each("cost", 1000.0), [seconds, f64::MAX])
        & report("M instructions to scan", each("scan", MILLION), to_scan)
        & report("M instructions to solve and plan", each("instructions", MILLION), ANY)
        // The linker holds the whole program to the size of the part.
        & report("KiB of flash", closing.kib(&["flash"]), ANY)
        & report("KiB of RAM", closing.kib(&["statics", "stack"]), [20.0; 2])
}
