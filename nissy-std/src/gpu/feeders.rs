//! The threads that gather the units of many searches into rounds.
//!
//! Each takes the units that are waiting, as many as should fit its queue, and runs them. There
//! are two, so that the device has one's round while the other hands out findings and gathers more.

use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::JoinHandle;

use nissy_core::solver::h48::device::{MOST_SCORES, MOST_UNITS};

use super::GpuError;
use super::kernels::Kernels;
use super::round::{Order, Outcome, Runner};
use crate::{Error, limits};

pub(super) const FEEDERS: usize = 2;

/// What a GPU has done.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Work {
    /// Its rounds. Each takes a part of the search of one or more cubes.
    pub rounds: u64,
    /// The parts that did not fit the queue, and were searched again.
    pub overflows: u64,
    /// Its reads of the main table in the other parts. A search's shortest lengths stay on the CPU.
    pub lookups: u64,
}

struct Request {
    order: Order,
    reply: Sender<Outcome>,
}

struct Inbox {
    requests: Receiver<Request>,
    /// One that did not fit the last round.
    put_back: Option<Request>,
}

pub(super) struct Feeders {
    requests: Option<Sender<Request>>,
    threads: Vec<JoinHandle<()>>,
}

impl Feeders {
    pub fn start(kernels: &Arc<Kernels>, runners: &[Arc<Mutex<Runner>>]) -> Result<Self, Error> {
        let (sender, requests) = mpsc::channel();
        let inbox = Arc::new(Mutex::new(Inbox { requests, put_back: None }));
        let mut feeders = Self { requests: Some(sender), threads: Vec::new() };
        for runner in runners {
            let (kernels, runner, inbox) = (kernels.clone(), runner.clone(), inbox.clone());
            let gather =
                move |room| inbox.lock().unwrap_or_else(PoisonError::into_inner).gather(room);
            let feed = move || {
                while let Some(requests) = gather(kernels.queue_len / 2) {
                    // After a failure the requests are dropped, which wakes their searches.
                    let runner = runner.lock().unwrap_or_else(PoisonError::into_inner);
                    let _ = serve(&kernels, &runner, requests);
                }
            };
            let thread = limits::thread(runners.len()).and_then(|builder| builder.spawn(feed));
            feeders.threads.push(thread.map_err(Error::resources)?);
        }
        Ok(feeders)
    }

    /// Waits for the round that has `order`. `None` if the device has failed.
    pub fn search(&self, order: Order) -> Option<Outcome> {
        let (reply, outcome) = mpsc::channel();
        self.requests.as_ref()?.send(Request { order, reply }).ok()?;
        outcome.recv().ok()
    }
}

/// A feeder that outlived the program's end could crash in the graphics driver.
impl Drop for Feeders {
    fn drop(&mut self) {
        self.requests = None;
        self.threads.drain(..).for_each(|thread| drop(thread.join()));
    }
}

impl Inbox {
    /// Waits for a request, and adds those that are waiting while their nodes should fit `room`.
    fn gather(&mut self, room: u32) -> Option<Vec<Request>> {
        let mut round = vec![self.put_back.take().or_else(|| self.requests.recv().ok())?];
        let (mut nodes, mut scores) = (round[0].order.expected_nodes, round[0].order.scores);
        while round.len() < MOST_UNITS
            && let Ok(next) = self.requests.try_recv()
        {
            (nodes, scores) = (nodes + next.order.expected_nodes, scores + next.order.scores);
            if nodes > room || scores > MOST_SCORES {
                self.put_back = Some(next);
                break;
            }
            round.push(next);
        }
        Some(round)
    }
}

/// Answers `requests`. An overflow may be another unit's fault, so it is an answer only to a unit that
/// has had a round to itself.
fn serve(kernels: &Kernels, runner: &Runner, requests: Vec<Request>) -> Result<(), GpuError> {
    let orders = Vec::from_iter(requests.iter().map(|request| &request.order));
    let outcomes = runner.run(kernels, &orders)?;
    kernels.adapter.count(|work| {
        work.rounds += 1;
        for Outcome { tally, .. } in &outcomes {
            match tally.has_overflowed() {
                true => work.overflows += 1,
                false => work.lookups += u64::from(tally.lookups()),
            }
        }
    });
    let (is_alone, mut again) = (requests.len() == 1, Vec::new());
    for (request, outcome) in requests.into_iter().zip(outcomes) {
        if outcome.tally.has_overflowed() && !is_alone {
            again.push(request);
        } else {
            let _ = request.reply.send(outcome);
        }
    }
    let halves = [again.split_off(again.len() / 2), again];
    halves
        .into_iter()
        .filter(|half| !half.is_empty())
        .try_for_each(|half| serve(kernels, runner, half))
}
