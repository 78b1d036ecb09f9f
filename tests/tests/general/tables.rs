//! Tables that are made on demand.

use std::fs;
use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::sync::{Arc, Mutex};

use nissy_core::buffer::{Block, as_bytes_mut, blocks_for};
use nissy_core::goal::Goal;
use nissy_core::schedule::{Scheduler, Serial};
use nissy_core::solver::{Collector, Options, Setting, SolveError, general};
use nissy_core::table::perimeter::Spec;
use nissy_core::table::{Header, TableError, TableSpec};
use nissy_core::{Cube, Metric};
use nissy_std::{Event, Store, Threads};

use super::{T_PERM, list, up_to, with_moves};

/// In buffers that are not zero, since no generator may count on that.
fn generate(spec: Spec, scheduler: &impl Scheduler) -> Vec<Block> {
    let [mut table, mut scratch] =
        [spec.table_len() as usize, spec.generate_workspace_len(scheduler.workers())]
            .map(|len| vec![Block::ZERO; blocks_for(len)]);
    let (bytes, scratch) = (as_bytes_mut(&mut table), as_bytes_mut(&mut scratch));
    bytes.fill(0xa5);
    scratch.fill(0xa5);
    spec.generate(bytes, scratch, scheduler, &mut |_| ControlFlow::Continue(())).unwrap();
    table
}

fn first_table(options: Options) -> Spec {
    general::table(&Cube::SOLVED, &options).unwrap()
}

/// A released file must stay valid: its name stands for these bytes.
#[test]
fn tables_keep_their_names_and_bytes() {
    let pattern =
        super::model::Model::Pattern(format!("{:?<54}", "UUUUUUUUUR???R????F???F")).goal();
    let pinned = [
        Options::new().with_goal(Goal::CROSS),
        with_moves("R U F2").with_goal(Goal::OLL).with_auf(true).with_metric(Metric::QuarterTurn),
        with_moves("M U r").with_metric(Metric::SliceTurn),
        with_moves("R U M").with_goal(pattern),
    ]
    .map(|options| {
        let header =
            Header::parse(as_bytes_mut(&mut generate(first_table(options), &Serial))).unwrap();
        format!("{} {:016x}", header.name(), header.checksum())
    });
    assert_eq!(
        pinned,
        [
            "goal-r5-970a321bf22e0b1a 70ea9510ec85e218",
            "goal-r12-01573ba9a2dc48c2 1ff81f7ef461c866",
            "goal-r8-e165a83c999462c9 d66565b3fe490a85",
            "goal-r8-d8791018a3bde2b5 6f3f7db53c036dc2"
        ]
    );
}

#[test]
fn the_first_table_is_small_even_if_it_could_have_any_radius() {
    let strays = super::model::Model::Pattern(
        "U???UUUU??RR???R???F?F???FFD??DDD?D???LL????L?B?B?BB??".into(),
    );
    assert!(first_table(with_moves("U D").with_goal(strays.goal())).table_len() <= 3 << 20);
}

#[test]
fn a_table_serves_only_its_own_subject_and_no_bytes_make_it_lie_or_panic() {
    let (cube, options) = ("R F D".parse().unwrap(), Options::new().with_goal(Goal::CROSS));
    let spec = first_table(options.with_memory(4 << 10));
    assert!((2 << 10..=4 << 10).contains(&spec.table_len()));
    let mut blocks = generate(spec, &Serial);
    let bytes = as_bytes_mut(&mut blocks);
    let solve = |bytes: &[u8], options: &Options| {
        let mut found = Collector::<99, general::GoalSolution>::new();
        let solver = general::Solver::new(bytes)?;
        let report = solver.solve(&cube, &up_to(*options, 3), &mut [], &Serial, &mut found);
        Ok::<_, TableError>(
            report.map(|_| Vec::from_iter(found.solutions().iter().map(ToString::to_string))),
        )
    };
    let expected = solve(bytes, &options).unwrap().unwrap();
    assert!(expected.contains(&"D' F' R'".into()));
    let refusal = Err(SolveError::Unsupported(Setting::Goal));
    assert_eq!(solve(bytes, &options.with_auf(true)), Ok(refusal));
    for place in (0..640).chain([bytes.len() - 1]) {
        bytes[place] ^= 0xFF;
        match solve(bytes, &options) {
            Ok(found) => assert!(
                place >= Spec::HEAD_LEN && found.unwrap().iter().all(|it| expected.contains(it))
            ),
            Err(_) => assert!(place < Spec::HEAD_LEN),
        }
        assert!(spec.verify(bytes, &mut |_| ControlFlow::Continue(())).is_err());
        bytes[place] ^= 0xFF;
    }
}

#[test]
fn only_a_slow_table_is_stored_and_a_damaged_one_is_done_without() {
    let (folder, warnings) = (tempfile::tempdir().unwrap(), Arc::new(Mutex::new(Vec::new())));
    let store = |threads| {
        let (warnings, threads) = (warnings.clone(), NonZeroUsize::new(threads).unwrap());
        Store::at(folder.path()).with_threads(Threads::new(threads).unwrap()).with_listener(
            move |event| {
                if let Event::Bypassed(error) = event {
                    warnings.lock().unwrap().push(error.to_string());
                }
            },
        )
    };
    let solutions = |options| list(&store(2).solver("optimal".parse().unwrap()), T_PERM, &options);
    let (short, long) = (up_to(with_moves("R U F"), 14), up_to(with_moves("R U F"), 19));
    assert!(!solutions(short).is_empty());
    solutions(up_to(with_moves("R U F"), 17).with_memory(1 << 20));
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);

    let expected = solutions(long);
    let [table] = store(1).goal_tables()[..] else { panic!("one table is stored") };
    let (path, mut bytes) = (store(1).path(table), fs::read(store(1).path(table)).unwrap());
    store(1).remove(table).unwrap();
    store(1).generate(table).unwrap();
    assert!(fs::read(&path).unwrap() == bytes, "its bytes depend on the threads");

    bytes[1 << 20..2 << 20].fill(0);
    fs::remove_file(&path).unwrap();
    fs::write(&path, &bytes).unwrap();
    assert_eq!(solutions(long), expected);
    assert!(matches!(&warnings.lock().unwrap()[..], [only] if only.contains("damaged")));
}
