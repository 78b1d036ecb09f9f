//! The types that were released without `#[non_exhaustive]`. Programs match on them as below, so a
//! new variant or field would break those programs, and stops this file from compiling.

use std::num::NonZeroU64;

use nissy_core::solver::twophase::Status;
use nissy_core::solver::{Count, Outcome, Solution};
use nissy_core::table::TableError;
use nissy_std::{Answer, Found, State, Summary, Verdict};

const _: fn(Vec<Found>, Summary) -> Answer = |solutions, summary| Answer { solutions, summary };

const _: fn(Verdict) = |verdict| match verdict {
    Verdict::Solved | Verdict::NoSolution | Verdict::TimedOut | Verdict::Stopped => {}
};

const _: fn(Outcome) = |outcome| match outcome {
    Outcome::Found | Outcome::NoSolution | Outcome::Stopped => {}
};

const _: fn(Count) -> Option<NonZeroU64> = |count| match count {
    Count::AtMost(most) => Some(most),
    Count::All => None,
};

const _: fn(Status) -> Option<Solution> = |status| match status {
    Status::Found(solution) => Some(solution),
    Status::Paused | Status::Finished => None,
};

const _: fn(State) -> Option<TableError> = |state| match state {
    State::Unsound(cause) => Some(cause),
    State::Absent | State::Verified | State::Unverified => None,
};
