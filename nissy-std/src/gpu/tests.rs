//! What takes a device that has other limits than its own, or that fails.

use std::ops::ControlFlow;
use std::sync::LazyLock;

use nissy_core::schedule::Progress;
use nissy_core::solver::{Count, Observer, Options};
use nissy_core::table::h48::{self, Size, Spec};
use nissy_core::{Cube, Length};

use super::{Gpu, GpuError, probes};
use crate::{Error, Found, SolverName, Store, Table};

const SPEC: Spec = Spec::recommended(Size::H0);
const HARD: &str = "D2 F' L2 U2 F R2 B' U2 B' L2 F2 R' U' B' D L' F' R2 D' U2 R";

static TABLE: LazyLock<Table> =
    LazyLock::new(|| Store::at(tempfile::tempdir().unwrap().path()).load(SPEC).unwrap());

/// A store that has the table, and its folder.
fn store() -> (Store, tempfile::TempDir) {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::at(folder.path());
    std::fs::write(store.path(SPEC), &**TABLE).unwrap();
    (store, folder)
}

fn with_buffers_of(len: u64, as_array: bool) -> Gpu {
    let mut gpu = Gpu::open().unwrap().with_queue_memory(1 << 20);
    gpu.adapter.buffer_len = len;
    gpu.adapter.has_buffer_arrays &= as_array;
    gpu
}

#[test]
fn a_table_in_many_buffers_gives_the_same_search() {
    let ((store, _folder), cube) = (store(), HARD.parse().unwrap());
    let options = Options::new().with_count(Count::All).with_max_length(Length::new(13));
    let solver = || store.solver(SolverName::H48(SPEC));
    let expected = solver().solve(&cube, &options).unwrap().summary.stats;
    for as_array in [false, true] {
        let gpu = with_buffers_of(2_000_000, as_array);
        let stats = solver().with_gpu(gpu.clone()).solve(&cube, &options).unwrap().summary.stats;
        assert_eq!(stats, expected);
        assert!(gpu.work().lookups > expected.lookups / 2);
    }
}

#[test]
fn a_table_beyond_the_limits_is_refused_before_it_is_generated() {
    let folder = tempfile::tempdir().unwrap();
    let solver = Store::at(folder.path()).solver("h48h3".parse().unwrap());
    let refusal = solver.with_gpu(with_buffers_of(70_000, false)).prepare(&Options::new());
    assert!(matches!(refusal, Err(Error::Gpu(GpuError::TooLarge { .. }))), "{refusal:?}");
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}

#[test]
fn a_device_that_reads_other_bounds_is_not_used() {
    let ((store, _folder), gpu) = (store(), Gpu::open().unwrap().with_queue_memory(0));
    let loaded = gpu.load(&store, SPEC, || store.load(SPEC)).unwrap();
    let mut other = crate::map::zeroed(TABLE.len()).unwrap();
    other.copy_from_slice(&TABLE);
    other[TABLE.len() - 1_000_000..].fill(0);
    let other = h48::Table::new(&other).unwrap();
    let fault = probes::check_bounds(&loaded.kernels, &loaded.runner(), &other).unwrap_err();
    assert!(fault.to_string().contains("differently from the CPU"), "{fault}");
    let solver = store.solver(SolverName::H48(SPEC)).with_gpu(gpu);
    assert!(
        matches!(solver.solve(&Cube::SOLVED, &Options::new()), Err(Error::Gpu(it)) if it == fault)
    );
}

/// `optimal` must not take that for a timeout, and answer with two-phase.
#[test]
fn a_device_that_is_lost_in_a_search_is_an_error_and_gives_no_answer() {
    struct Unplug(Gpu);
    impl Observer<Found> for Unplug {
        fn solution(&mut self, found: &Found) -> ControlFlow<()> {
            panic!("{found} is not proved");
        }

        fn progress(&mut self, _: Length, _: Progress) -> ControlFlow<()> {
            if self.0.work().rounds >= 3 {
                self.0.adapter.device.destroy();
            }
            ControlFlow::Continue(())
        }
    }
    let ((store, _folder), gpu) = (store(), Gpu::open().unwrap().with_queue_memory(1 << 20));
    let solver = store.solver(SolverName::Optimal).with_gpu(gpu.clone());
    for _ in 0..2 {
        let ending =
            solver.solve_with(&HARD.parse().unwrap(), &Options::new(), &mut Unplug(gpu.clone()));
        let error = ending.unwrap_err();
        assert!(matches!(error, Error::Gpu(GpuError::Failed { .. })));
        assert!(error.to_string().ends_with("the device was lost"), "{error}");
    }
    assert!(gpu.has_failed() && !Gpu::open().unwrap().has_failed());
}
