//! H48 on a GPU, against the vectors, the simple solver and H48 on the CPU. Any GPU will do, and so
//! will lavapipe.

use std::num::{NonZeroU64, NonZeroUsize};
use std::ops::ControlFlow;
use std::time::Duration;

use nissy_core::schedule::Progress;
use nissy_core::solver::{Count, Observer, Options};
use nissy_core::{Cube, Length, Metric};
use nissy_std::gpu::{Gpu, GpuError};
use nissy_std::{Answer, Control, Error, Event, Found, Solver, Store, Task, Threads, Verdict};
use nissy_tests::stickers::Stickers;
use nissy_tests::vectors;

const ALL: Options = Options::new().with_count(Count::All);
const QUARTERS: Options = ALL.with_metric(Metric::QuarterTurn);

/// It takes 18 moves.
const HARD: &str = "D2 F' L2 U2 F R2 B' U2 B' L2 F2 R' U' B' D L' F' R2 D' U2 R";

/// With symmetries that keep the order of moves, that reverse it, both and neither.
const SHORT: [&str; 9] =
    ["", "U", "U2", "U D'", "U2 D2", "R U R'", "R L U", "R U F2", "F R U R2 U' R' F'"];

#[derive(serde::Deserialize)]
struct Vector {
    scramble: String,
    solutions: Vec<String>,
}

fn store() -> Store {
    Store::at(concat!(env!("CARGO_TARGET_TMPDIR"), "/tables"))
}

fn on_cpu(name: &str) -> Solver {
    store().solver(name.parse().unwrap())
}

/// The smaller its queue, the shorter the lengths that it searches itself.
fn gpu(nodes: u64) -> Gpu {
    Gpu::open().unwrap().with_queue_memory(48 * nodes)
}

fn cube(scramble: &str) -> Cube {
    scramble.parse().unwrap()
}

fn up_to(length: u8, options: Options) -> Options {
    options.with_max_length(Length::new(length))
}

/// The solutions, sorted, after a check that they came shortest first.
fn sorted(answer: &Answer, options: &Options) -> Vec<String> {
    assert!(answer.solutions.is_sorted_by_key(|found| found.length(options.metric())));
    let mut solutions = Vec::from_iter(answer.solutions.iter().map(Found::to_string));
    solutions.sort();
    solutions
}

fn list(solver: &Solver, scramble: &str, options: Options) -> Vec<String> {
    sorted(&solver.solve(&cube(scramble), &options).unwrap(), &options)
}

#[test]
fn lists_the_vectors_alone_and_in_a_batch() {
    let (gpu, vectors) = (gpu(1 << 17), vectors::load::<Vector>("optimal"));
    let solver = on_cpu("h48h3").with_gpu(gpu.clone());
    let check = |vector: &Vector, answer: Answer| {
        let mut expected = vector.solutions.clone();
        expected.sort();
        assert_eq!(sorted(&answer, &ALL), expected, "{}", vector.scramble);
        assert!(answer.summary.optimal);
        answer.summary.stats.lookups
    };
    let alone = |vector| check(vector, solver.solve(&cube(&vector.scramble), &ALL).unwrap());
    let lookups: u64 = vectors.iter().map(alone).sum();
    let work = gpu.work();
    assert!(work.lookups > lookups / 100 * 99, "{work:?} of {lookups}");

    let cubes = vectors.iter().map(|vector| (vector, Ok::<_, Error>(cube(&vector.scramble))));
    let mut in_batch = 0;
    let answered = |vector, answer: Result<Answer, _>| {
        in_batch += check(vector, answer.unwrap());
        ControlFlow::Continue(())
    };
    solver.solve_batch(cubes, &ALL, answered).unwrap();
    assert!(in_batch > lookups / 100 * 99 && gpu.work().rounds > work.rounds);
}

/// A bound that differed anywhere, even in the small tables, would show in the counts.
#[test]
fn makes_the_same_nodes_and_lookups_as_the_cpu_in_each_encoding() {
    let gpu = Gpu::open().unwrap();
    for (name, options, deep, shallow) in [
        ("h48h0", ALL, 14, 11),
        ("h48h0k4", ALL, 13, 11),
        ("h48h3", ALL, 15, 12),
        ("h48h0", QUARTERS, 17, 14),
    ] {
        let solvers = [on_cpu(name), on_cpu(name).with_gpu(gpu.clone())];
        for (scramble, length) in [
            (HARD, deep),
            ("R U R' U R U2 R'", shallow),
            ("U2 D2 R2 L2 F2 B2", shallow),
            ("F R U R2 U' R' F'", shallow),
        ] {
            let (options, before) = (up_to(length, options), gpu.work());
            let [expected, found] = solvers.each_ref().map(|solver| {
                let answer = solver.solve(&cube(scramble), &options).unwrap();
                (answer.summary.stats, answer.summary.lower_bound, sorted(&answer, &options))
            });
            assert_eq!(found, expected, "{name}: {scramble}");
            assert!(gpu.work().lookups - before.lookups > found.0.lookups / 2);
        }
    }
}

/// The least queue has room for 64 nodes and 4 solutions.
#[test]
fn a_full_queue_loses_nothing() {
    for (nodes, options) in [(0, up_to(9, ALL)), (0, up_to(11, QUARTERS)), (500, up_to(10, ALL))] {
        let gpu = gpu(nodes);
        let solver = on_cpu("h48h0").with_gpu(gpu.clone());
        for scramble in SHORT {
            let expected = list(&on_cpu("simple"), scramble, options);
            assert!(!expected.is_empty());
            assert_eq!(list(&solver, scramble, options), expected, "{scramble}");
        }
        assert!(gpu.work().overflows > 10, "{:?}", gpu.work());
    }
}

#[test]
fn cubes_that_overflow_one_queue_lose_nothing_of_each_other() {
    let (gpu, options) = (gpu(300), up_to(10, ALL));
    let cubes = SHORT.into_iter().map(|scramble| (scramble, Ok::<_, Error>(cube(scramble))));
    let mut answers = Vec::new();
    let answered = |scramble, answer: Result<Answer, _>| {
        answers.push((scramble, sorted(&answer.unwrap(), &options)));
        ControlFlow::Continue(())
    };
    on_cpu("h48h0").with_gpu(gpu.clone()).solve_batch(cubes, &options, answered).unwrap();
    assert_eq!(
        answers,
        SHORT.map(|scramble| (scramble, list(&on_cpu("simple"), scramble, options)))
    );
    assert!(gpu.work().overflows > 10, "{:?}", gpu.work());
}

#[test]
fn honours_count_lengths_slack_and_target() {
    let (cpu, gpu) = (on_cpu("h48h0"), on_cpu("h48h0").with_gpu(gpu(2000)));
    let u_perm = "R U' R U R U R U' R' U' R2";
    for options in [
        up_to(8, ALL),
        ALL.with_slack(Length::new(2)),
        ALL.with_min_length(Length::new(11)),
        ALL.with_target(cube("R F")),
    ] {
        assert_eq!(list(&gpu, u_perm, options), list(&cpu, u_perm, options), "{options:?}");
    }
    let five = list(&gpu, u_perm, ALL.with_count(Count::AtMost(NonZeroU64::new(5).unwrap())));
    let all = list(&cpu, u_perm, up_to(11, ALL));
    assert!(five.len() == 5 && five.iter().all(|solution| all.contains(solution)));
}

/// The device's scores order the prefixes as the CPU's do. In their own order they take a third longer.
#[test]
fn the_last_length_starts_with_its_most_promising_prefixes() {
    let one_thread = store().with_threads(Threads::new(NonZeroUsize::MIN).unwrap());
    let solvers =
        [one_thread.solver("h48h3".parse().unwrap()), on_cpu("h48h3").with_gpu(gpu(1 << 15))];
    let [on_cpu, on_gpu] = solvers.map(|solver| {
        let lookups = |random: &serde_json::Value| {
            let turns = random["scramble"].as_str().unwrap().split(' ');
            let cube = cube(&Vec::from_iter(turns.take(15)).join(" "));
            solver.solve(&cube, &Options::new()).unwrap().summary.stats.lookups
        };
        vectors::load("random").iter().take(24).map(lookups).sum::<u64>()
    });
    assert!(on_gpu < on_cpu + on_cpu / 8, "{on_gpu} against {on_cpu}");
}

/// At these lengths one prefix has more below it than any queue holds.
#[test]
fn finds_a_solution_that_is_far_from_the_shortest() {
    let solver = on_cpu("h48h0").with_gpu(gpu(1 << 15));
    for (options, length) in
        [(Options::new(), 18), (Options::new().with_metric(Metric::QuarterTurn), 26)]
    {
        let options = options.with_min_length(Length::new(length));
        let found = &solver.solve(&cube("U R"), &options).unwrap().solutions[0];
        assert_eq!(found.length(options.metric()).get(), length);
        assert!(Stickers::scrambled("U R").after(&found.to_string()).is_solved());
    }
}

#[test]
fn a_call_that_is_stopped_in_the_upload_leaves_the_solver_whole() {
    let control = Control::new();
    let stopper = control.clone();
    let store = store().with_listener(move |event| {
        if matches!(event, Event::Started(Task::Upload, _)) {
            stopper.stop();
        }
    });
    let solver = store.solver("h48h0".parse().unwrap()).with_gpu(gpu(1 << 12));
    let stopped = solver.clone().with_control(control).solve(&cube("R U F"), &ALL);
    assert!(matches!(stopped, Err(Error::Stopped)), "{stopped:?}");
    assert_eq!(sorted(&solver.solve(&cube("R U F"), &ALL).unwrap(), &ALL), ["F' U' R'"]);
}

#[test]
fn tells_its_progress_and_stops() {
    struct StopWithin(Control, Vec<(Length, u64)>);
    impl Observer<Found> for StopWithin {
        fn solution(&mut self, found: &Found) -> ControlFlow<()> {
            panic!("{found} is too short");
        }

        fn progress(&mut self, depth: Length, progress: Progress) -> ControlFlow<()> {
            self.1.push((depth, progress.done()));
            if depth.get() == 15 && progress.done() > 0 {
                self.0.stop();
            }
            ControlFlow::Continue(())
        }
    }
    let (gpu, mut observer) = (gpu(1 << 15), StopWithin(Control::new(), Vec::new()));
    let solver = store().with_control(observer.0.clone()).solver("h48h3".parse().unwrap());
    let summary =
        solver.with_gpu(gpu.clone()).solve_with(&cube(HARD), &ALL, &mut observer).unwrap();
    assert_eq!((summary.verdict, summary.lower_bound.get()), (Verdict::Stopped, 15));
    assert!(observer.1.is_sorted() && observer.1.last().unwrap().0.get() == 15);

    // The device is none the worse, and the clock too can stop it.
    let solver = on_cpu("h48h3").with_gpu(gpu).with_timeout(Duration::from_millis(100));
    let endless = ALL.with_min_length(Length::new(24));
    assert_eq!(solver.solve(&cube(HARD), &endless).unwrap().summary.verdict, Verdict::TimedOut);
}

#[test]
fn refuses_what_is_not_h48() {
    let gpu = Gpu::open().unwrap();
    let cross = Options::new().with_goal("cross".parse().unwrap());
    for (name, options) in
        [("twophase", Options::new()), ("eofin", Options::new()), ("optimal", cross)]
    {
        let refusal = on_cpu(name).with_gpu(gpu.clone()).solve(&cube("R"), &options);
        assert!(matches!(refusal, Err(Error::Gpu(GpuError::NotH48))), "{name}");
    }
}
