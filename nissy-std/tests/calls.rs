//! Controlling one call, while others use the same solver.

use std::ops::ControlFlow::Continue;
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex};
use std::{fs, iter, thread};

use nissy_core::Cube;
use nissy_core::solver::Options;
use nissy_std::{Answer, Control, Error, Event, Solver, SolverName, Store, Task, Verdict};
use tempfile::TempDir;

fn hard() -> Cube {
    "D2 F' L2 U2 F R2 B' U2 B' L2 F2 R' U' B' D L' F' R2 D' U2 R".parse().unwrap()
}

fn solve(solver: &Solver, control: &Control) -> Result<Answer, Error> {
    solver.clone().with_control(control.clone()).solve(&hard(), &Options::new())
}

fn is_solved(answer: Result<Answer, Error>) -> bool {
    answer.unwrap().summary.verdict == Verdict::Solved
}

/// A store with no tables, which pauses `first` as its first task starts, and tells of every task.
fn pausing(first: &Control) -> (TempDir, Store, Receiver<Task>) {
    let (folder, (tell, tasks)) = (tempfile::tempdir().unwrap(), mpsc::channel());
    let first = Arc::new(Mutex::new(Some(first.clone())));
    let store = Store::at(folder.path()).with_listener(move |event| {
        if let Event::Started(task, _) = event {
            first.lock().unwrap().take().inspect(Control::pause);
            tell.send(task).unwrap();
        }
    });
    (folder, store, tasks)
}

fn with_a_table(store: &Store) -> Solver {
    store.solver("eofb".parse().unwrap())
}

#[test]
fn a_generation_that_one_call_stops_is_done_by_the_next() {
    let control = Control::new();
    let (folder, store, tasks) = pausing(&control);
    let solver = with_a_table(&store);
    thread::scope(|scope| {
        let call = scope.spawn(|| solve(&solver, &control));
        assert_eq!(tasks.recv(), Ok(Task::Generate));
        control.stop();
        assert!(matches!(call.join().unwrap(), Err(Error::Stopped)));
    });
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
    assert!(matches!(solve(&solver, &control), Err(Error::Stopped)));
    assert_eq!(tasks.try_iter().count(), 0);

    assert!(is_solved(solver.solve(&hard(), &Options::new())));
    // Clones share the table, so this one needs no file.
    fs::remove_dir_all(folder.path()).unwrap();
    assert!(is_solved(solve(&solver, &Control::new())));
    assert_eq!(Vec::from_iter(tasks.try_iter()), [Task::Generate]);
}

#[test]
fn a_call_that_waits_for_a_table_can_stop_and_leaves_the_generation_alone() {
    let (generating, waiting) = (Control::new(), Control::new());
    let (_folder, store, tasks) = pausing(&generating);
    let (solver, unrelated) = (with_a_table(&store), with_a_table(&store));
    thread::scope(|scope| {
        let first = scope.spawn(|| solve(&solver, &generating));
        assert_eq!(tasks.recv(), Ok(Task::Generate));
        // One waits for its solver's slot, and the other for the lock on the file.
        let calls = [&solver, &unrelated].map(|solver| scope.spawn(|| solve(solver, &waiting)));
        assert_eq!(tasks.recv(), Ok(Task::Wait));
        waiting.stop();
        for call in calls {
            assert!(matches!(call.join().unwrap(), Err(Error::Stopped)));
        }
        generating.resume();
        assert!(is_solved(first.join().unwrap()));
    });
    assert!(is_solved(unrelated.solve(&hard(), &Options::new())));
}

#[test]
fn a_call_that_waits_takes_over_a_generation_that_is_stopped() {
    let control = Control::new();
    let (_folder, store, tasks) = pausing(&control);
    let solver = with_a_table(&store);
    thread::scope(|scope| {
        let first = scope.spawn(|| solve(&solver, &control));
        assert_eq!(tasks.recv(), Ok(Task::Generate));
        let others = [(); 3].map(|()| scope.spawn(|| solve(&solver, &Control::new())));
        control.stop();
        assert!(matches!(first.join().unwrap(), Err(Error::Stopped)));
        assert!(others.into_iter().all(|call| is_solved(call.join().unwrap())));
    });
    assert_eq!(Vec::from_iter(tasks.try_iter()), [Task::Generate]);
}

#[test]
fn either_control_stops_a_call_that_the_other_has_paused() {
    for paused in [0, 1] {
        let (controls, (tell, signs)) = ([Control::new(), Control::new()], mpsc::channel());
        let store = Store::at("unused").with_listener(move |_| tell.send(()).unwrap());
        let solver = store.with_control(controls[0].clone()).solver(SolverName::Simple);
        controls[paused].pause();
        thread::scope(|scope| {
            let call = scope.spawn(|| solve(&solver, &controls[1]));
            signs.recv().unwrap();
            controls[1 - paused].stop();
            assert_eq!(call.join().unwrap().unwrap().summary.verdict, Verdict::Stopped);
        });
        assert_eq!(signs.try_iter().count(), 0);
    }
}

#[test]
fn an_endless_batch_stops_and_its_solver_goes_on() {
    let (solver, control) = (Store::at("unused").solver(SolverName::Simple), Control::new());
    let cubes = iter::once(Cube::SOLVED).chain(iter::repeat(hard())).map(Ok::<_, Error>);
    let call = solver.clone().with_control(control.clone());
    let stop = |_, _| {
        control.stop();
        Continue(())
    };
    call.solve_batch(cubes.enumerate(), &Options::new(), stop).unwrap();
    assert!(is_solved(solver.solve(&"R U".parse().unwrap(), &Options::new())));
}
