//! `nissy-std` on one thread. `.ci/wasi` runs this under WASI, and it passes anywhere.

use std::cell::Cell;
use std::num::NonZeroUsize;
use std::ops::ControlFlow::{self, Break, Continue};
use std::path::Path;
use std::sync::{Arc, Mutex};
use std::time::Duration;
use std::{env, fs, iter};

use nissy_core::Cube;
use nissy_core::solver::{Count, Options};
use nissy_std::{BatchObserver, Control, Error, Event, Found, RandomCubes, SolverName, State};
use nissy_std::{Store, Summary, TableName, Task, Threads, Verdict};
use nissy_tests::stickers::Stickers;

const HARD: &str = "D2 F' L2 U2 F R2 B' U2 B' L2 F2 R' U' B' D L' F' R2 D' U2 R";

fn cube(scramble: &str) -> Cube {
    scramble.parse().unwrap()
}

fn solves(scramble: &str, found: &Found) -> bool {
    Stickers::scrambled(scramble).after(&found.to_string()).is_solved()
}

/// A store in an empty folder. WASI has no place for temporary ones.
fn fresh_store(name: &str) -> Store {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("wasi").join(name);
    let _ = fs::remove_dir_all(&folder);
    Store::at(folder).with_threads(Threads::new(NonZeroUsize::MIN).unwrap())
}

#[test]
fn a_table_is_generated_once_and_reopened_and_damage_is_found() {
    let (store, table) = (fresh_store("files"), "twophase-small-htm".parse::<TableName>().unwrap());
    let tasks = Arc::new(Mutex::new(Vec::new()));
    let solve_afresh = || {
        let tasks = Arc::clone(&tasks);
        let store = Store::at(store.folder()).with_listener(move |event| {
            if let Event::Started(task, _) = event {
                tasks.lock().unwrap().push(task);
            }
        });
        store.solver("twophase".parse().unwrap()).solve(&cube(HARD), &Options::new())
    };
    assert!((0..2).all(|_| solves(HARD, &solve_afresh().unwrap().solutions[0])));
    assert_eq!(*tasks.lock().unwrap(), [Task::Generate]);
    assert_eq!(store.state(table).unwrap(), State::Verified);
    // The table and the record of its verification, and no draft or lock.
    assert_eq!(fs::read_dir(store.folder()).unwrap().count(), 2);

    let mut bytes = fs::read(store.path(table)).unwrap();
    bytes[500_000] ^= 1;
    store.remove(table).unwrap();
    fs::write(store.path(table), bytes).unwrap();
    assert!(matches!(solve_afresh(), Err(Error::Unsound { .. })));
    store.generate(table).unwrap();
    assert!(solves(HARD, &solve_afresh().unwrap().solutions[0]));
}

#[test]
#[cfg_attr(not(target_os = "wasi"), ignore = "`.ci/wasi` has the command fill $NISSY_TABLES")]
fn tables_are_those_of_the_native_command_and_serve_as_well() {
    let (native, own) = (Store::open().unwrap(), fresh_store("native"));
    for name in env::var("WASI_TABLES").unwrap().split_whitespace() {
        let table: TableName = name.parse().unwrap();
        own.generate(table).unwrap();
        let [own, native] = [&own, &native].map(|store| fs::read(store.path(table)).unwrap());
        assert!(own == native, "{table} differs");
    }

    // Twelve moves at the fewest, by `simple`.
    let scramble = "R U F' D2 L B' U2 R' F D L2 B";
    let answer =
        native.solver(SolverName::Optimal).solve(&cube(scramble), &Options::new()).unwrap();
    assert!(solves(scramble, &answer.solutions[0]));
    assert_eq!(answer.summary.solver.to_string(), "h48h0");
    assert_eq!((answer.summary.optimal, answer.summary.lower_bound.get()), (true, 12));
}

#[test]
#[cfg(target_pointer_width = "32")]
fn a_table_that_no_pointer_could_span_is_refused() {
    for name in ["h48h7", "h48h11"] {
        let refusal = fresh_store("large").generate(name.parse::<TableName>().unwrap());
        assert!(matches!(refusal, Err(Error::NoMemory { .. })), "{refusal:?}");
    }
}

#[test]
fn a_timeout_ends_a_search_that_would_take_years() {
    let solver = fresh_store("timeout").solver(SolverName::Simple);
    let timeout = Duration::from_millis(20);
    let summary = solver.with_timeout(timeout).solve(&cube(HARD), &Options::new()).unwrap().summary;
    assert_eq!(summary.verdict, Verdict::TimedOut);
    assert!(summary.elapsed >= timeout);
}

#[test]
fn a_listener_stops_a_generation_and_the_next_call_does_it() {
    let (store, control) = (fresh_store("stop"), Control::new());
    let stopping = control.clone();
    let store = store.with_listener(move |_| {
        stopping.pause();
        assert_eq!(stopping.is_paused(), cfg!(not(target_os = "wasi")));
        stopping.stop();
    });
    let solver = store.solver("eofb".parse().unwrap());
    let stopped = solver.clone().with_control(control).solve(&cube(HARD), &Options::new());
    assert!(matches!(stopped, Err(Error::Stopped)));
    assert_eq!(fs::read_dir(store.folder()).unwrap().count(), 0);
    assert_eq!(solver.solve(&cube(HARD), &Options::new()).unwrap().solutions.len(), 1);
}

#[test]
fn a_random_scramble_makes_its_cube() {
    let cube = RandomCubes::new().unwrap().draw();
    let scramble = fresh_store("random").scramble(&cube).unwrap();
    assert_eq!(Stickers::scrambled(&scramble.to_string()).facelets(), cube.to_string());
}

/// Notes all that it hears, and breaks once it has so many lines. Its tags are not `Sync`.
struct Log(Vec<String>, usize);

impl Log {
    fn note(&mut self, line: String) -> ControlFlow<()> {
        self.0.push(line);
        if self.0.len() < self.1 { Continue(()) } else { Break(()) }
    }
}

impl BatchObserver<Cell<usize>> for Log {
    fn solution(&mut self, tag: &Cell<usize>, found: &Found) -> ControlFlow<()> {
        self.note(format!("{} {found}", tag.get()))
    }

    fn answered(&mut self, tag: Cell<usize>, summary: Result<Summary, Error>) -> ControlFlow<()> {
        let ending = summary.map_or_else(|why| why.to_string(), |it| it.verdict.to_string());
        self.note(format!("{} {ending}", tag.get()))
    }
}

#[test]
fn an_endless_batch_is_answered_in_order_until_its_observer_breaks() {
    let solver = fresh_store("batch").solver(SolverName::Simple);
    let expected = ["0 U' R'", "0 solved", "1 stopped", "2 U2 D2 F2 B2"];
    for lines in 1..=expected.len() {
        let first = [Ok(cube("R U")), Err(Error::Stopped), Ok(cube("F2 B2 U2 D2"))];
        let cubes = first.into_iter().chain(iter::repeat(Ok(cube("F"))));
        let (mut log, options) = (Log(Vec::new(), lines), Options::new().with_count(Count::All));
        solver.solve_batch_with((0..).map(Cell::new).zip(cubes), &options, &mut log).unwrap();
        assert_eq!(log.0, expected[..lines]);
    }
}

#[test]
fn a_batch_tells_which_cube_it_is_on_and_ends_on_a_stop() {
    let control = Control::new();
    let store = fresh_store("progress").with_control(control.clone()).with_listener(move |event| {
        if matches!(event, Event::Searching { cube: 2, .. }) {
            control.stop();
        }
    });
    let scrambles = ["R", "U F"].into_iter().chain(iter::repeat(HARD));
    let cubes = scrambles.map(|scramble| (scramble, Ok::<_, Error>(cube(scramble))));
    let mut solved = Vec::new();
    let batch =
        store.solver(SolverName::Simple).solve_batch(cubes, &Options::new(), |text, answer| {
            solved.push(solves(text, &answer.unwrap().solutions[0]));
            Continue(())
        });
    batch.unwrap();
    assert_eq!(solved, [true, true]);
}
