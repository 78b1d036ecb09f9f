//! Who may use a planner's memory.
//!
//! C can copy a planner, or give its memory to another, so the answer is kept in the memory itself.

use core::cell::Cell;
use core::sync::atomic::{AtomicU32, Ordering::Relaxed};

/// Tells one initialisation of a planner from all others.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Generation(u32);

impl Generation {
    fn fresh() -> Self {
        static COUNT: AtomicU32 = AtomicU32::new(1);
        #[cfg(target_has_atomic = "32")]
        let count = COUNT.fetch_add(1, Relaxed);
        // A Cortex-M0 cannot add atomically. If two tasks race here, a misuse may go unseen.
        #[cfg(not(target_has_atomic = "32"))]
        let count = {
            let count = COUNT.load(Relaxed);
            COUNT.store(count.wrapping_add(1), Relaxed);
            count
        };
        Self(count)
    }
}

/// Leave for a plan to take its next step. Plans write to the memory, so only the latest holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Ticket(Generation, u32);

/// The first word of the memory.
pub struct Stamp {
    generation: Cell<Generation>,
    tickets: Cell<u32>,
}

impl Stamp {
    pub fn fresh() -> Self {
        Self { generation: Generation::fresh().into(), tickets: 0.into() }
    }
}

/// The right to the memory, until it is stamped again.
#[derive(Clone, Copy)]
pub struct Lease<'a> {
    stamp: &'a Stamp,
    generation: Generation,
}

impl<'a> Lease<'a> {
    pub fn new(stamp: &'a Stamp) -> Self {
        Self { stamp, generation: stamp.generation.get() }
    }

    pub fn has_ended(self) -> bool {
        self.stamp.generation.get() != self.generation
    }

    /// A new ticket, in place of all earlier ones.
    pub fn issue(self) -> Ticket {
        self.stamp.tickets.update(|count| count.wrapping_add(1));
        Ticket(self.generation, self.stamp.tickets.get())
    }

    pub fn honours(self, Ticket(generation, number): Ticket) -> bool {
        generation == self.generation && !self.has_ended() && number == self.stamp.tickets.get()
    }
}
