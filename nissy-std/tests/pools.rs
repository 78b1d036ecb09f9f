//! Solving from the caller's own threads and rayon pools.

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, mpsc};
use std::thread;
use std::time::Duration;

use nissy_core::schedule::Scheduler;
use nissy_core::solver::Options;
use nissy_std::{Event, Store, Task, Threads};
use rayon::ThreadPoolBuilder;
use rayon::prelude::*;

fn threads(count: usize) -> Threads {
    Threads::new(NonZeroUsize::new(count).unwrap()).unwrap()
}

/// A deadlock must fail the test, not hang it.
fn without_deadlock<R: Send + 'static>(work: impl FnOnce() -> R + Send + 'static) -> R {
    let (done, result) = mpsc::channel();
    thread::spawn(move || done.send(work()));
    result.recv_timeout(Duration::from_secs(300)).expect("the work ends")
}

#[test]
fn a_pools_thread_runs_none_of_its_tasks_while_it_waits_for_helpers() {
    let (pool, threads) = (ThreadPoolBuilder::new().num_threads(1).build().unwrap(), threads(2));
    let has_run = AtomicBool::new(false);
    let wait_for_a_slow_helper = || {
        threads.run(&mut (), &|shared| {
            shared.with(|()| ());
            let is_helper =
                pool.current_thread_index().is_none() && rayon::current_thread_index().is_some();
            if is_helper {
                thread::sleep(Duration::from_millis(100));
            }
        });
        has_run.load(SeqCst)
    };
    let (ran_meanwhile, ()) = pool.join(wait_for_a_slow_helper, || has_run.store(true, SeqCst));
    assert!(!ran_meanwhile);
}

#[test]
fn a_parallel_iterator_can_solve_with_no_table_yet() {
    // One solver waits on its own lock, and several wait on the file's.
    for shares_a_solver in [true, false] {
        let folder = tempfile::tempdir().unwrap();
        let generations = Arc::new(AtomicUsize::new(0));
        let count = Arc::clone(&generations);
        let store = Store::at(folder.path()).with_threads(threads(3)).with_listener(move |event| {
            count.fetch_add(matches!(event, Event::Started(Task::Generate, _)).into(), SeqCst);
        });
        let answers: Vec<String> = without_deadlock(move || {
            let new_solver = || Arc::new(store.solver("twophase-tiny".parse().unwrap()));
            let shared = new_solver();
            let solve = |_| {
                let solver = if shares_a_solver { Arc::clone(&shared) } else { new_solver() };
                let answer = solver.solve(&"R U F".parse().unwrap(), &Options::new());
                answer.unwrap().solutions[0].to_string()
            };
            let pool = ThreadPoolBuilder::new().num_threads(2).build().unwrap();
            pool.install(|| (0..64).into_par_iter().map(solve).collect())
        });
        assert_eq!(answers, ["F' U' R'"; 64]);
        assert_eq!(generations.load(SeqCst), 1);
    }
}
