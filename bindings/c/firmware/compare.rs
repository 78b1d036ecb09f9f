//! Runs the robot in C and that of `tests/firmware` on the same readings in QEMU, replays their
//! actions on the sticker model, and fails if C takes over 5% more flash or instructions.
//!
//! Its arguments are the number of cubes, the two programs, and then QEMU's machine.

use std::io::Write;
use std::process::{Command, ExitCode, Stdio};
use std::{env, thread};

use nissy_core::scan::{Reading, ScanError, Scanner};
use nissy_core::table::twophase::{Size, Spec};
use nissy_core::{Metric, format::facelets};
use nissy_tests::stickers::Stickers;
use nissy_tests::synthetic::Conditions;

const MOST: f64 = 1.05;
const TABLE_LEN: f64 = Spec::new(Size::Kib256, Metric::HalfTurn).table_len() as f64;

/// The stickers of UF and UR. Without them, both edges could be flipped.
const TWO_EDGES: [usize; 4] = [5, 7, 10, 19];

/// What the sensor gives, and the stickers of its cubes. The first scan is dark, and the second is
/// a toss-up.
fn readings(count: usize) -> (String, Vec<String>) {
    let (mut readings, mut cubes) = (vec![Reading::new(0.0, 0.0, 0.0); 54], Vec::new());
    for (cube, seen) in Conditions::MIXED.times(0.5).scans(1).take(count) {
        let mut first = seen.map(Reading::from);
        if cubes.is_empty() {
            TWO_EDGES.into_iter().for_each(|place| first[place] = Reading::UNSEEN);
        }
        readings.extend(first);
        if let Err(ScanError::TossUp(scan)) = Scanner::new().scan(&first) {
            readings.extend(scan.doubtful().iter().map(|it| Reading::from(seen[it.index()])));
        }
        cubes.push(facelets::display(cube).to_string());
    }
    (readings.iter().map(|reading| format!("{reading}\n").replace(',', " ")).collect(), cubes)
}

/// All that a robot printed.
struct Output(String);

impl Output {
    fn of(program: &str, machine: &[String], input: &str) -> Self {
        let mut qemu = Command::new("qemu-system-arm")
            .args(machine)
            .args(["-display", "none", "-monitor", "none", "-serial", "none"])
            .args(["-semihosting-config", "enable=on,target=native"])
            .args(["-icount", "shift=0,sleep=off", "-kernel", program])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .expect("QEMU starts");
        let mut stdin = qemu.stdin.take().expect("it is piped");
        let output = thread::scope(|scope| {
            scope.spawn(move || stdin.write_all(input.as_bytes()));
            qemu.wait_with_output().expect("QEMU runs")
        });
        let text = String::from_utf8(output.stdout).expect("it prints text");
        assert!(output.status.success(), "{program} failed:\n{text}");
        Self(text)
    }

    fn remarks(&self, name: &str) -> impl Iterator<Item = &str> {
        let start = format!("// {name} ");
        self.0.lines().filter_map(move |line| line.strip_prefix(&start))
    }

    fn sum(&self, name: &str) -> f64 {
        self.remarks(name).map(|value| value.parse::<f64>().expect("a number")).sum()
    }

    fn assert_solves(&self, cubes: &[String]) {
        let plans = Vec::from_iter(self.0.lines().filter(|line| !line.starts_with("//")));
        assert_eq!(plans.len(), cubes.len(), "{}", self.0);
        for (plan, stickers) in plans.into_iter().zip(cubes) {
            let (moved, stickers) = (Stickers::scrambled(plan.trim()), stickers.as_bytes());
            let mut faces = [0; 54];
            (0..54).for_each(|origin| faces[moved.place_of(origin)] = stickers[origin]);
            let is_plain = |face: &[u8]| face.iter().all(|&colour| colour == face[0]);
            assert!(faces.chunks(9).all(is_plain), "`{plan}` solves nothing");
        }
    }
}

fn main() -> ExitCode {
    let arguments = Vec::from_iter(env::args().skip(1));
    let [count, c, rust, machine @ ..] = &arguments[..] else { panic!("too few arguments") };
    let (input, cubes) = readings(count.parse().expect("a number of cubes"));
    let [c, rust] = [c, rust].map(|program| Output::of(program, machine, &input));
    c.assert_solves(&cubes);
    rust.assert_solves(&cubes);
    for remark in ["error:", "again:"] {
        let [ours, theirs] = [&c, &rust].map(|output| Vec::from_iter(output.remarks(remark)));
        assert!(!ours.is_empty() && ours == theirs, "{ours:?} and {theirs:?}");
    }

    println!("{:<24}{:>10}{:>10}", "", "C", "Rust");
    let row = |what: &str, most: f64, measure: &dyn Fn(&Output) -> f64| {
        let (ours, theirs) = (measure(&c), measure(&rust));
        let is_within = ours / theirs <= most;
        let (excess, verdict) =
            (100.0 * (ours / theirs - 1.0), if is_within { "" } else { " OVER" });
        println!("{what:<24}{ours:>10.0}{theirs:>10.0}{excess:>+7.1}%{verdict}");
        is_within
    };
    // Both think for a fixed number of instructions, so what can differ is how far that takes them.
    let is_within = row("bytes of flash", MOST, &|it| it.sum("flash"))
        & row("without the table", MOST, &|it| it.sum("flash") - TABLE_LEN)
        & row("instructions a scan", MOST, &|it| it.sum("scan") / (cubes.len() + 1) as f64)
        & row("instructions a node", MOST, &|it| it.sum("instructions") / it.sum("nodes"))
        & row("bytes of RAM", 1.15, &|it| it.sum("statics") + it.sum("stack"));
    if is_within { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
