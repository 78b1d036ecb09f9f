//! The search for a robot's cheapest solution, rather than the shortest.
//!
//! It goes through the usual [rounds](super::rounds), but keeps a solution if that is
//! estimated to cost less than the best, however long it is. So its bound
//! is a cost, and the [filter](filter::CostFilter) turns that into a length for each phase 2: a cheap
//! phase 1 gets a long one, and a dear one a short one or none.
//!
//! To cut dear branches inside a phase does not pay. Most nodes are near the root of phase 1, where
//! little of the cost is known, and a cut sends the search on to a longer round sooner.

mod filter;
mod odds;
mod search;
mod solve;

pub use search::RobotSearch;
pub(super) use solve::solve;
