//! Threads under `ulimit -v`. The limit holds for the whole process, so this test has its own.

#![cfg(target_os = "linux")]

use std::fs;
use std::num::NonZeroUsize;

use nissy_core::schedule::Scheduler;
use nissy_std::Threads;
use rayon::ThreadPoolBuilder;
use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

fn mapped_bytes() -> u64 {
    let status = fs::read_to_string("/proc/self/status").unwrap();
    let size = status.lines().find_map(|line| line.strip_prefix("VmSize:")).unwrap();
    size.trim_end_matches("kB").trim().parse::<u64>().unwrap() << 10
}

/// A thread that gets its stack, and then has no room to start in, aborts the process.
#[test]
fn a_pools_thread_works_alone_until_there_is_room_for_another() {
    let threads = Threads::new(NonZeroUsize::new(2).unwrap()).unwrap();
    let workers = || {
        let mut workers = 0;
        threads.run(&mut workers, &|shared| shared.with(|workers| *workers += 1));
        workers
    };
    // This also waits for the helper to start, which maps memory.
    assert_eq!(workers(), 2);

    let before = getrlimit(Resource::As);
    let workers_within = |room: u64| {
        setrlimit(Resource::As, Rlimit { current: Some(mapped_bytes() + room), ..before }).unwrap();
        scopeguard::defer!(setrlimit(Resource::As, before).unwrap());
        workers()
    };
    let pool = ThreadPoolBuilder::new().num_threads(1).build().unwrap();
    let mut rooms = (1 << 20..8 << 20).step_by(4096);
    let enough = pool.install(|| rooms.find(|&room| workers_within(room) == 2));
    assert!(enough > Some(2 << 20), "{enough:?}");
}
