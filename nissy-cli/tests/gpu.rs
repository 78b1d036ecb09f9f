//! `--device gpu`, in a build that has it. Any GPU will do, and so will lavapipe.

mod common;

use common::{Run, nissy, run, run_with};

const CUBES: &str = "R U R' U R U2 R'\nR Q\nR U F' D2 L B' U2 R' F D L2 B\n";

#[test]
fn a_batch_lists_what_it_does_on_the_cpu() {
    let [cpu, gpu] = ["cpu", "gpu"].map(|device| {
        let run =
            run_with(&["solve", "-s", "h48h0", "-O", "2", "--json", "--device", device], CUBES);
        let solutions = |line: &str| {
            let object: serde_json::Value = serde_json::from_str(line).unwrap();
            let solutions = object["solutions"].as_array().into_iter().flatten();
            let mut moves = Vec::from_iter(solutions.map(|it| it["moves"].to_string()));
            moves.sort();
            (moves, object["lower_bound"].as_u64())
        };
        (run.code, Vec::from_iter(run.stdout.lines().map(solutions)))
    });
    assert_eq!(gpu, cpu);
    assert!(gpu.0 == Some(2) && gpu.1[0].0.len() > 1 && gpu.1[2].1 == Some(12), "{gpu:?}");
}

#[test]
fn bench_names_the_gpu_and_gives_its_floor() {
    let bench = ["bench", "-s", "h48h0", "--length", "12", "--batch", "--device", "gpu", "--json"];
    let figures: serde_json::Value = serde_json::from_str(&run(&bench).ok()).unwrap();
    assert!(figures["gpu"].is_string() && figures["solved"] == 10, "{figures}");
    let number = |name: &str| figures[name].as_f64().unwrap();
    let of_lookups = number("ns_per_lookup") * number("lookups") / 1e9;
    assert!(number("random_read_ns") > 0.0 && (of_lookups / number("seconds") - 1.0).abs() < 1e-6);
}

#[test]
fn the_shell_copies_a_table_once() {
    let run = run_with(&["shell"], "solve -s h48h0 --device gpu R U\n".repeat(2));
    assert_eq!(run.stderr.matches("to the GPU").count(), 1, "{run:?}");
    assert_eq!(run.ok(), "U' R'\nU' R'\n");
}

#[cfg(target_os = "linux")]
#[test]
fn no_driver_is_an_error() {
    let mut command = nissy(&["solve", "--device", "gpu", "R"]);
    command.envs(["VK_DRIVER_FILES", "VK_ICD_FILENAMES"].map(|name| (name, "none.json")));
    let run = Run::of(&mut command, b"").fails(5, "no GPU was found");
    assert!(run.stdout.is_empty() && run.stderr.contains("--device cpu"));
}

#[test]
fn a_cube_that_cannot_be_solved_is_refused_before_any_table() {
    let run = run(&["solve", "-s", "h48h11", "--device", "gpu", "ABCDEFGH=BACDEFGHIJKL=A"]);
    assert!(!run.fails(3, "").stderr.contains("table"));
}

/// There is room for the driver and a few searches, and not for 64.
#[cfg(target_os = "linux")]
#[test]
fn a_batch_under_ulimit_searches_fewer_cubes_at_once() {
    let solve = nissy(&["solve", "-s", "h48h0", "-t", "2", "--device", "gpu"]);
    let script = "ulimit -d 500000; LP_NUM_THREADS=2 exec \"$@\"";
    let cubes = "R U F' D2 L B' U2 R' F D L2 B\n".repeat(100);
    let run = Run::of(&mut common::wrapped(&["sh", "-c", script, "sh"], &solve), cubes.as_bytes());
    assert_eq!(run.ok().lines().filter(|line| line.split(' ').count() == 12).count(), 100);
}
