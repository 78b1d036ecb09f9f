//! Stopping, pausing and resuming searches, batches and generation.

use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::mpsc::{self, Sender};
use std::time::{Duration, Instant};
use std::{fs, iter, thread};

use nissy_core::schedule::Progress;
use nissy_core::solver::{Observer, Options};
use nissy_core::table::h48::{Size, Spec};
use nissy_core::{Cube, Length};
use nissy_std::{Control, Error, Event, Found, SolverName, Store, Summary, Verdict};

fn hard() -> Cube {
    "D2 F' L2 U2 F R2 B' U2 B' L2 F2 R' U' B' D L' F' R2 D' U2 R".parse().unwrap()
}

/// Pauses the search at its first sign of life, and passes on every sign.
struct Pauser(Option<Control>, Sender<()>);

impl Observer<Found> for Pauser {
    fn solution(&mut self, _: &Found) -> ControlFlow<()> {
        Continue(())
    }

    fn progress(&mut self, _: Length, _: Progress) -> ControlFlow<()> {
        self.0.take().inspect(Control::pause);
        self.1.send(()).unwrap();
        Continue(())
    }
}

const PAUSE: Duration = Duration::from_millis(400);

/// Holds a search paused, and then does `release`. It gives the summary, and the time that passed.
fn after_a_pause(release: fn(&Control)) -> (Summary, Duration) {
    let (start, control) = (Instant::now(), Control::new());
    let solver = Store::at("unused").with_control(control.clone()).solver(SolverName::Simple);
    let (sign, signs) = mpsc::channel();
    let mut pauser = Pauser(Some(control.clone()), sign);
    let cube = "R U F D".parse().unwrap();
    let search = thread::spawn(move || solver.solve_with(&cube, &Options::new(), &mut pauser));
    signs.recv().unwrap();
    assert_eq!(signs.recv_timeout(PAUSE), Err(mpsc::RecvTimeoutError::Timeout));
    release(&control);
    (search.join().unwrap().unwrap(), start.elapsed())
}

/// However long the search itself takes, its clock shows less than has passed.
#[test]
fn a_paused_search_resumes_with_its_time_unspent() {
    let (summary, passed) = after_a_pause(Control::resume);
    assert_eq!(summary.verdict, Verdict::Solved);
    assert!(summary.elapsed + PAUSE / 4 < passed, "{:?} of {passed:?}", summary.elapsed);
}

#[test]
fn a_paused_search_can_be_stopped() {
    assert_eq!(after_a_pause(Control::stop).0.verdict, Verdict::Stopped);
}

#[test]
fn the_generation_of_a_table_is_not_on_the_clock() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::at(folder.path()).with_listener(|event| {
        if matches!(event, Event::Started(..)) {
            thread::sleep(PAUSE);
        }
    });
    let start = Instant::now();
    let answer = store.solver("eofb".parse().unwrap()).solve(&hard(), &Options::new());
    assert!(answer.unwrap().summary.elapsed + PAUSE <= start.elapsed());
}

#[test]
fn an_endless_batch_of_endless_searches_ends_on_a_break_or_a_stop() {
    for stops in [false, true] {
        let control = Control::new();
        let solver = Store::at("unused").with_control(control.clone()).solver(SolverName::Simple);
        let cubes = iter::once(Cube::SOLVED).chain(iter::repeat(hard())).map(Ok::<_, Error>);
        let mut answered = Vec::new();
        let batch = solver.solve_batch(cubes.enumerate(), &Options::new(), |index, _| {
            answered.push(index);
            stops.then(|| control.stop()).map_or(Break(()), Continue)
        });
        batch.unwrap();
        assert_eq!(answered, [0]);
    }
}

#[test]
fn a_stopped_generation_leaves_nothing() {
    let (folder, control) = (tempfile::tempdir().unwrap(), Control::new());
    let store =
        Store::at(folder.path()).with_control(control.clone()).with_listener(move |event| {
            if matches!(event, Event::Advanced(..)) {
                control.stop();
            }
        });
    assert!(matches!(store.generate(Spec::recommended(Size::H0)), Err(Error::Stopped)));
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}
